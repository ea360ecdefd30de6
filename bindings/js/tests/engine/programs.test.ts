// The built package and the example programs, run as a user runs them.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { installPackage, packageRoot, run, runExamples, scratch } from '../installed.js';
import { meadow, native, root } from './support.js';

const hashIn = (output: string): string => (JSON.parse(output) as { state: { hash: string } }).state.hash;

test('installed elsewhere, the package plays the examples in docs/javascript.md and a recording', async () => {
  const project = await installPackage();
  native('bake', 'examples/lanes', '-o', join(project, 'lanes.json'));
  const preamble = `
    import { readFile } from 'node:fs/promises';
    import { loadEngine, SandtableError } from 'sandtable';
    const engine = await loadEngine();
    const game = engine.game<'defense'>(await readFile('lanes.json'));
  `;
  await runExamples(project, 'javascript.md', 5, preamble);

  const hash = hashIn(native('run', 'examples/cards', '--bot', 'random', '--json', '--record', join(project, 'duel')));
  copyFileSync(join(packageRoot, 'examples/replay.mjs'), join(project, 'replay.mjs'));
  expect(await run(project, process.execPath, 'replay.mjs', 'duel')).toBe(`${hash}\n`);
  const refusal = spawnSync(process.execPath, ['replay.mjs', 'lanes.json'], { cwd: project, encoding: 'utf8' });
  expect([refusal.status, refusal.stdout]).toEqual([2, '']);
  expect(refusal.stderr).toContain('recording');
});

test('the server and two clients, each a process, end on one hash', async () => {
  const [pack, recording] = [join(scratch(), 'pack.json'), join(scratch(), 'recording')];
  const grunt = { ...meadow.templates.grunt, motion: { speed: 5 } };
  const level = { ...meadow.levels.meadow, waves: [{ groups: [{ spawns: [{ template: 'grunt' }] }] }] };
  const changes = { templates: { ...meadow.templates, grunt }, levels: { level }, rules: { auto_start_first: true } };
  writeFileSync(pack, JSON.stringify({ ...meadow, ...changes }));
  const cwd = join(root, 'examples/netplay');
  const tsx = join(cwd, 'node_modules/.bin/tsx');

  const server = spawn(tsx, ['serve.ts', pack, '--port', '0', '--record', recording], { cwd });
  onTestFinished(() => void server.kill());
  const exit = once(server, 'exit');
  const url = /ws:\S+/.exec(String((await once(server.stdout, 'data'))[0]))?.[0] ?? expect.unreachable();
  const player = (): Promise<{ stdout: string }> =>
    promisify(execFile)(tsx, ['join.ts', url, '--auto', '--delay', '300'], { cwd, timeout: 100_000 });
  const outputs = await Promise.all([player(), player()]);
  expect((await exit)[0]).toBe(0);
  const hash = hashIn(native('replay', recording, '--json'));
  for (const { stdout } of outputs) expect(stdout.trimEnd().split('\n').at(-1)).toBe(`victory ${hash}`);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
] as const)('%s ends the server with its recording saved', async (signal, status) => {
  const [pack, recording] = [join(scratch(), 'pack.json'), join(scratch(), 'recording')];
  writeFileSync(pack, JSON.stringify(meadow));
  const serve = ['--import', 'tsx', 'serve.ts', pack, '--port', '0', '--record'];
  const cwd = join(root, 'examples/netplay');
  const server = spawn(process.execPath, [...serve, recording], { cwd });
  onTestFinished(() => void server.kill());
  let output = '';
  server.stdout.on('data', (data) => (output += String(data)));
  await once(server.stdout, 'data');
  server.kill(signal);
  expect((await once(server, 'close'))[0]).toBe(status);
  expect(output).toContain(`playing ${hashIn(native('replay', recording, '--json'))}`);

  const refusal = spawnSync(process.execPath, [...serve, pack], { cwd, encoding: 'utf8' });
  expect(refusal.stderr).toContain('not a recording');
  expect(readFileSync(pack, 'utf8')).toBe(JSON.stringify(meadow));
});

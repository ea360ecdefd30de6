// The package as a user installs it: packed, unpacked elsewhere, and used by every example in the manual.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));

function run(cwd: string, program: string, ...words: string[]): string {
  try {
    return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    // tsc prints its findings on standard output, which the error's message leaves out.
    throw new Error(`${program} failed\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

function installPackage(project: string): void {
  const installed = join(project, 'node_modules/sandtable');
  mkdirSync(installed, { recursive: true });
  const archive = run(root, 'npm', 'pack', '--silent', '--pack-destination', project).trim();
  run(project, 'tar', '-xzf', archive, '--strip-components=1', '-C', installed);
  for (const name of ['planck', '@types'])
    symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name));
}

test('the examples in docs/blocks.md compile strictly and run', () => {
  const project = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  installPackage(project);
  const page = readFileSync(join(root, '../../docs/blocks.md'), 'utf8');
  const names = [...page.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, source], index) => {
    writeFileSync(
      join(project, `example${String(index)}.mts`),
      `import { strict as assert } from 'node:assert';\n${source ?? ''}`,
    );
    return `example${String(index)}`;
  });
  expect(names.length).toBeGreaterThan(10);
  const options = ['--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'nodenext', '--types', 'node'];
  run(project, join(root, 'node_modules/.bin/tsc'), ...options, ...names.map((name) => `${name}.mts`));
  run(
    project,
    process.execPath,
    '--input-type=module',
    '--eval',
    names.map((name) => `import './${name}.mjs';`).join(''),
  );
});

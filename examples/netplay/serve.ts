// Serves one game to two players, and ends when it is decided and they have left.
import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { loadEngine } from 'sandtable';
import { everyFrame, run, userPath } from './program.js';
import { Server } from './server.js';

const USAGE = 'usage: serve PACK [--level ID] [--seed N] [--record FILE] [--port N] [--host ADDRESS] [--origin URL]...';

run(async () => {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { level: text, seed: text, record: text, port: text, host: text, origin: { ...text, multiple: true } },
  });
  const [pack] = positionals;
  if (pack === undefined) throw new Error(USAGE);
  const engine = await loadEngine();
  // Whoever knows the seed knows the order of every deck.
  const seed = values.seed === undefined ? randomBytes(8).readBigUInt64LE() : BigInt(values.seed);
  const start = engine.game(await readFile(userPath(pack))).start({ level: values.level, seed, record: true });
  const port = Number(values.port ?? 7640);
  const server = await Server.listen(engine, start, { host: values.host, port, origins: values.origin });
  console.log(`Serving at ${server.url}`);
  await everyFrame((milliseconds) => {
    server.update(milliseconds);
    return server.state.outcome() === 'playing' || server.connections > 0;
  });
  server.close();
  console.log(`${server.state.outcome()} ${server.state.hash()}`);
  if (values.record === undefined) return;
  const path = userPath(values.record);
  await writeFile(`${path}.part`, server.state.recording());
  await rename(`${path}.part`, path);
});

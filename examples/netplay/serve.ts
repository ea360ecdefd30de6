// Serves one game to two players, and ends when it is decided and they have left, or on Ctrl+C.
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { parseArgs } from 'node:util';
import { loadEngine } from 'sandtable';
import { everyFrame, run, userPath } from './program.js';
import { checkRecordingPath, saveRecording } from './record.js';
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
  const record = values.record === undefined ? undefined : userPath(values.record);
  if (record !== undefined) checkRecordingPath(record);
  const engine = await loadEngine();
  // Whoever knows the seed knows the order of every deck.
  const seed = values.seed === undefined ? randomBytes(8).readBigUInt64LE() : BigInt(values.seed);
  const start = engine.game(await readFile(userPath(pack))).start({ level: values.level, seed, record: true });
  const port = Number(values.port ?? 7640);
  const server = await Server.listen(engine, start, { host: values.host, port, origins: values.origin });
  const finish = (): void => {
    if (record !== undefined) saveRecording(record, server.state.recording());
    server.close();
    console.log(`${server.state.outcome()} ${server.state.hash()}`);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      finish();
      process.exit(128 + constants.signals[signal]);
    });
  }
  console.log(`Serving at ${server.url}`);
  try {
    await everyFrame((milliseconds) => {
      server.update(milliseconds);
      return server.state.outcome() === 'playing' || server.connections > 0;
    });
  } finally {
    finish();
  }
});

#!/usr/bin/env node
// Plays a recording and prints its final hash. Usage: node replay.mjs FILE
import { readFile } from 'node:fs/promises';
import process from 'node:process';
import { loadEngine } from 'sandtable';

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error('usage: replay.mjs FILE');
  const engine = await loadEngine();
  const replay = engine.replay(await readFile(file));
  replay.seek(replay.length);
  process.stdout.write(`${replay.state.hash()}\n`);
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = error.code === 'desync' ? 1 : 2;
}

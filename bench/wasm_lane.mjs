// Plays a workload in WebAssembly as `playtest --bot idle` does. Usage: node wasm_lane.mjs GAME SCRIPT GAMES
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { loadEngine } from '../bindings/js/dist/index.js';

const [pack, script, games] = process.argv.slice(2);
const game = (await loadEngine()).game(readFileSync(pack));
const commands = JSON.parse(readFileSync(script, 'utf8'));
const hashes = [];
let steps = 0;
for (let seed = 1; seed <= Number(games); seed++) {
  const state = game.start({ seed, events: false });
  for (const command of commands) state.send(command);
  steps += state.step(Infinity);
  hashes.push(state.hash());
  state.free();
}
process.stdout.write(JSON.stringify({ steps, hash: hashes[0] }));

// Plays one match to full time and prints what happens. main.c prints the same.
import { Match } from './match.js';

const match = new Match(Number(process.argv[2] ?? 1));
while (match.phase.current !== 'ended') {
  match.step();
  for (const { kind, bot } of match.events.items) {
    console.log(`tick ${String(match.tick)}: ${kind}${bot ? ` by bot ${String(bot)}` : ''}`);
  }
}

// Plays one of tests/platforms/run.py's jobs. It runs in Node.js, in a page and in a worker.
function step(state, bots) {
  for (const [seat, bot] of bots.entries()) {
    for (let command; (command = bot.choose(state, seat));) {
      state.send(command);
      if (!state.game.tickRate) return;
    }
  }
  state.step();
}

export function play(engine, { pack, level, bot, seats, seed, steps, snapshot }) {
  const game = engine.game(pack);
  const state = game.start({ level, seed, events: false });
  if (snapshot) state.load(new Uint8Array(snapshot));
  const bots = Array.from({ length: seats }, () => game.bot(bot, seed));
  for (let left = steps; left > 0 && state.outcome() === 'playing'; left--) step(state, bots);
  const result = { hash: state.hash(), snapshot: [...state.save()] };
  game.free();
  return result;
}

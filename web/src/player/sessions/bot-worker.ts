// Bots think here, so that the page never waits for them.
import { loadEngine, type Bot, type Command, type Game, type State } from 'sandtable';
import type { Answer, Opening, Question } from './bots';

interface Desk {
  game: Game;
  state: State;
  seed: bigint;
  /** A bot may keep a plan from one question to the next. */
  bots: Map<string, Bot>;
}

let desk: Promise<Desk>;

async function open({ wasm, recording, seed }: Opening): Promise<Desk> {
  const { game, state } = (await loadEngine({ wasm })).replay(recording);
  return { game, state: state.clone({ events: false }), seed, bots: new Map() };
}

function think({ game, state, seed, bots }: Desk, { snapshot, seat, bot: spec, advice }: Question): Command[] {
  state.load(snapshot);
  const key = `${String(seat)} ${spec}`;
  const bot = (advice ? undefined : bots.get(key)) ?? game.bot(spec, seed);
  const commands: Command[] = [];
  for (let command; (command = bot.choose(state, seat)); state.send(command)) {
    commands.push(command);
    if (advice || !game.tickRate) break;
  }
  if (advice) bot.free();
  else bots.set(key, bot);
  return commands;
}

onmessage = ({ data }: MessageEvent<Opening | Question>) => {
  if ('wasm' in data) {
    desk = open(data);
    return;
  }
  const reply = (answer: Answer): void => postMessage(answer);
  desk.then((ready) => reply({ commands: think(ready, data) })).catch((error: unknown) => reply({ error }));
};

// Whatever would crash a C host, or be misread on its way into WebAssembly, is an ordinary error.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadEngine, SandtableError, type Engine, type State } from 'sandtable';
import { expect, test } from 'vitest';
import { baked, BUILD, CALL, engine, failure, meadow } from './support.js';

const MIB = 2 ** 20;

test('a bad pack names its fault', () => {
  const error = failure(() =>
    // @ts-expect-error The types catch it too.
    engine.game({ ...meadow, templates: { ...meadow.templates, bat: { helth: {} } } }),
  );
  expect(error.code).toBe('data');
  expect(error.message).toMatch(/^templates\.bat.*"helth".*"health"/);
  expect(error.problems[0]).toMatchObject({ code: 'unknown_field', severity: 'error' });
  for (const pack of ['', '{', '[]', new Uint8Array([255, 0, 1]), '['.repeat(100_000), undefined as never])
    expect(['data', 'limit']).toContain(failure(() => engine.game(pack)).code);
  expect(failure(() => engine.game({ ...meadow, rules: { tick_rate: NaN } })).message).toContain('"tick_rate" is NaN');
  expect(failure(() => engine.game(meadow, { variants: ['rihc'] })).message).toContain('rich');
});

test('the deepest nesting allowed fits the stack', () => {
  const amount = Array.from({ length: 27 }).reduce<unknown>((inner) => ({ add: [inner, 1] }), 3);
  const abilities = [{ trigger: 'spawn', do: [{ damage: { amount } }] }];
  const pack = { ...meadow, templates: { ...meadow.templates, grunt: { ...meadow.templates.grunt, abilities } } };
  const state = engine.game(JSON.stringify(pack)).start();
  state.send(CALL);
  state.step(Infinity);
  expect(state.get('kills')).toBe(5);
});

test('bad arguments are refused, and change nothing', () => {
  const game = engine.game(meadow);
  const state = game.start();
  const before = state.hash();
  const calls: [string, () => unknown][] = [
    ['argument', () => state.step(-1)],
    ['argument', () => state.step(0.5)],
    ['argument', () => state.entities(2 ** 32)],
    ['argument', () => state.get('gold\0en')],
    ['argument', () => state.load({} as never)],
    ['argument', () => state.copyFrom({} as never)],
    ['argument', () => state.recording()],
    ['argument', () => game.start({ seed: 2n ** 64n })],
    ['argument', () => game.start({ seed: NaN })],
    ['argument', () => engine.clock(30).advance(NaN)],
    ['not_found', () => game.start({ level: 'moon' })],
    ['not_found', () => game.start({ level: 'grunt' })],
    ['not_found', () => state.query('weather' as never)],
    ['data', () => game.bot('genius')],
    ['data', () => state.send({ do: 'dance' } as never)],
    ['data', () => state.send({ ...BUILD, seat: 1 }, 0)],
    ['data', () => state.load(state.save().subarray(0, 40))],
    ['data', () => engine.replay('{}')],
    ['wrong_game', () => state.copyFrom(engine.game(meadow).start())],
  ];
  for (const [code, call] of calls) expect(failure(call).code, String(call)).toBe(code);
  expect(state.hash()).toBe(before);
});

test("another engine's state is refused", async () => {
  const foreign = (await loadEngine({ wasm: engine.module })).game(meadow).start();
  expect(failure(() => engine.game(meadow).bot('random').choose(foreign)).code).toBe('wrong_game');
});

function methodsOf(value: object): string[] {
  const parent = Object.getPrototypeOf(value) as object;
  if (parent === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(parent))
    .filter(([name, member]) => typeof member.value === 'function' && !['constructor', 'free'].includes(name))
    .map(([name]) => name);
  return [...own, ...methodsOf(parent)];
}

test('every method of a freed handle throws, and so do those of what was made from it', () => {
  const game = engine.game(meadow);
  const state = game.start({ record: true });
  const match = game.match(state);
  const replay = engine.replay(state.recording());
  const handles = [game, state, match, match.present, game.bot('idle'), game.campaign() ?? expect.unreachable()];
  const all = [...handles, replay, replay.game, replay.state, replay.state.clone()];
  game.free();
  game.free();
  replay[Symbol.dispose]();
  for (const handle of all) {
    expect(handle.freed).toBe(true);
    for (const name of methodsOf(handle)) {
      const method = Reflect.get(handle, name) as (argument?: unknown) => unknown;
      expect(failure(() => method.call(handle, name === 'match' ? state : undefined)).code, name).toBe('freed');
    }
  }
  const living = engine.game(meadow).start();
  expect(failure(() => living.copyFrom(state)).code).toBe('freed');
});

// Returns how many calls succeeded before memory ran out.
function countUntilFull(make: () => unknown): number {
  for (let count = 0; ; count++) {
    try {
      make();
    } catch (error) {
      if (error instanceof SandtableError && error.code === 'memory') return count;
      throw error;
    }
  }
}

function playSome(small: Engine, pack: string): string {
  using game = small.game(pack);
  const state = game.start({ record: true });
  const bot = game.bot('greedy');
  for (let step = 0; step < 20; step++) {
    const command = bot.choose(state);
    if (command) state.send(command);
    state.step(20);
    state.entities();
    state.events();
    state.describe();
  }
  state.load(state.save());
  using replay = small.replay(state.clone({ record: true }).recording());
  return replay.state.hash();
}

test.each(['lanes', 'cards', 'tactics'])('%s survives running out of memory at any point', async (example) => {
  const pack = baked(example);
  const small = await loadEngine({ wasm: engine.module, memoryLimit: 6 * MIB });
  const ballast: State[] = [];
  const filler = small.game(meadow);
  expect(countUntilFull(() => ballast.push(filler.start()))).toBeGreaterThan(100);
  expect(failure(() => small.game(new Uint8Array(8 * MIB))).code).toBe('memory');
  let hash: string | undefined;
  let failures = 0;
  while (hash === undefined) {
    expect(ballast.length).toBeGreaterThan(0);
    for (const state of ballast.splice(-5)) state.free();
    try {
      hash = playSome(small, pack);
    } catch (error) {
      expect(error).toMatchObject({ name: 'SandtableError', code: 'memory' });
      failures++;
    }
  }
  expect(failures).toBeGreaterThan(10);
  expect(hash).toBe(playSome(engine, pack));
});

test('what is forgotten is freed once collected, but not a game whose state is still held', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const small = await loadEngine({ wasm: engine.module, memoryLimit: 4 * MIB });
  const held = small.game(meadow).start({ record: true });
  const watched = small.replay(held.recording()).state;
  const campaign = small.game(meadow).campaign();
  const room = countUntilFull(() => small.game(meadow));
  // Finalizers run some time after a collection.
  const roomAfterCollection = (): number => {
    collect();
    return countUntilFull(() => small.game(meadow));
  };
  await expect.poll(roomAfterCollection, { timeout: 60_000 }).toBeGreaterThan(room / 2);
  expect([held.get('gold'), watched.get('gold'), campaign?.progress().stars]).toEqual([150, 150, 0]);
});

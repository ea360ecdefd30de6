// The package against the native program, and its struct readers against the library's own JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ALL_SEEING, loadEngine, type State } from 'sandtable';
import { expect, test } from 'vitest';
import { scratch } from '../installed.js';
import { baked, engine, native, root } from './support.js';

function playOut(state: State): void {
  const bots = Array.from({ length: state.game.tickRate ? 1 : 2 }, () => state.game.bot('greedy', 5));
  while (state.outcome() === 'playing') {
    for (const [seat, bot] of bots.entries())
      for (let command; (command = bot.choose(state, seat));) state.send(command);
    state.step();
  }
}

test.each(['lanes', 'maze', 'cards', 'tactics'])('%s is the game that the program plays', (example) => {
  const [theirs, ours] = [join(scratch(), 'theirs'), join(scratch(), 'ours')];
  const words = ['--bot', 'greedy', '--seed', '5', '--json', '--events', '--record', theirs];
  const expected: unknown = JSON.parse(native('run', `examples/${example}`, ...words));
  const state = engine.game(baked(example)).start({ seed: 5, record: true });
  playOut(state);
  expect({ state: state.describe(), events: state.events() }).toEqual(expected);
  for (const viewer of [0, 1]) expect(state.events(viewer)).toEqual(state.query('events', {}, viewer));

  writeFileSync(ours, state.recording());
  expect(JSON.parse(native('replay', ours, '--json'))).toMatchObject({ state: { hash: state.hash() } });
  const replay = engine.replay(readFileSync(theirs));
  replay.seek(Math.floor(replay.length / 2));
  for (const viewer of [ALL_SEEING, 1]) {
    const described = new Map(replay.state.describe(viewer).entities.map((entity) => [entity.id, entity]));
    const entities = replay.state.entities(viewer).filter(({ template }) => template);
    expect(entities.length).toBeGreaterThan(1);
    for (const { id, template, health, x, y } of entities) {
      const { position = [x, y], ...fields } = described.get(id) ?? expect.unreachable();
      expect([template, health, [x, y]]).toEqual([fields.template, fields.health ?? health, position]);
    }
  }
});

test('the module is under 450 KB gzipped', () => {
  expect(gzipSync(readFileSync(join(root, 'bindings/js/sandtable.wasm'))).length).toBeLessThan(450_000);
});

test('a module with one ruleset is under 250 KB gzipped, plays the same game, and refuses another', async () => {
  const wasm = readFileSync(join(root, 'build/wasm/sandtable-cards.wasm'));
  expect(gzipSync(wasm).length).toBeLessThan(250_000);
  const small = await loadEngine({ wasm });
  const states = [small, engine].map((each) => each.game(baked('cards')).start({ seed: 5 }));
  states.forEach(playOut);
  expect(new Set(states.map((state) => state.hash())).size).toBe(1);
  expect(() => small.game(baked('lanes'))).toThrow(/defense/);
});

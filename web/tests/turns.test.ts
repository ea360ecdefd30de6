// The parts of the turn-based views that need no browser, against the engine itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadEngine } from '../../bindings/js/src/index';
import { duelOf } from '../src/rulesets/cards/duel';
import type { CardCommand, CardTable } from '../src/rulesets/cards/duel';
import { beginUse, offersOf, usesOf } from '../src/rulesets/cards/plan';
import type { Offers, Step } from '../src/rulesets/cards/plan';
import { Grid } from '../src/rulesets/tactics/grid';
import type { Hex } from '../src/rulesets/tactics/grid';
import { schedule } from '../src/rulesets/tactics/show';
import { ROOT, sandtable } from './browser';

const engine = await loadEngine({ wasm: readFileSync(join(ROOT, 'bindings/js/sandtable.wasm')) });

const spell = (command: CardCommand): string =>
  JSON.stringify(command, ['do', 'entity', 'ability', 'option', 'slot', 'target']);

/** What a click sends first. Anything after that answers a question that this command asks. */
function commandsFrom(table: CardTable, step: Step): CardCommand[] {
  if (Array.isArray(step)) return step.slice(0, 1);
  return stepsOf(offersOf(table, step)).flatMap((next) => commandsFrom(table, next));
}

function stepsOf({ targets, slots, actions, choice }: Offers): Step[] {
  return choice?.steps ?? [...targets.values(), ...[...slots, ...actions].map((offer) => offer.step)];
}

/** All that clicks can send, besides ending the turn and the mulligan, which have buttons of their own. */
function clickable(table: CardTable): CardCommand[] {
  const { choice, cards } = duelOf(table);
  const uses = usesOf(table).filter(({ commands }) => commands.length);
  const steps = choice
    ? stepsOf(offersOf(table, undefined))
    : [...[...cards.keys()].map((entity) => ({ entity })), ...uses.map(beginUse)];
  return steps.flatMap((step) => commandsFrom(table, step));
}

test.each([
  ['examples/cards', 'lamps_and_ink', ['attack', 'choose', 'move', 'play', 'use']],
  ['examples/cards', 'mire_and_kites', ['attack', 'move', 'play', 'use']],
  ['examples/market', 'market_day', ['buy', 'play', 'use']],
])('in %s, %s, clicks reach every legal command and no other', (folder, level, kinds) => {
  const game = engine.game<'cards'>(sandtable('bake', folder));
  const [state, bot] = [game.start({ level, events: false }), game.bot('random')];
  const met = new Set<string>();
  for (let version = 0; version < 150 && state.outcome() === 'playing'; version++) {
    const viewer = state.get('seat') ?? 0;
    const table = { state, viewer, version, canAct: true, looks: { name: String } } as unknown as CardTable;
    // These have buttons of their own.
    const legal = state
      .legal(viewer)
      .filter((command) => !['end_turn', 'mulligan', 'play_all'].includes(command.do))
      .filter((command) => command.do !== 'choose' || command.target !== undefined || command.option !== undefined);
    const offered = clickable(table);
    expect(offered.map(spell)).toEqual(expect.arrayContaining(legal.map(spell)));
    expect(offered.filter((command) => state.preview(command, viewer).reason)).toEqual([]);
    for (const command of legal) met.add(command.do);
    state.send(bot.choose(state, viewer) ?? { do: 'end_turn' });
  }
  expect([...met]).toEqual(expect.arrayContaining(kinds));
  game.free();
});

test.each(['odd_rows', 'even_rows', 'odd_columns', 'even_columns'] as const)(
  'with %s, hexes are drawn beside those that the engine lets a unit step to',
  (stagger) => {
    const grid = new Grid(stagger, 4, 4);
    const hexes = grid.within(grid.bounds);
    expect(hexes).toHaveLength(16);
    for (const at of hexes) {
      const game = engine.game({
        format: 1,
        ruleset: 'tactics',
        rules: { rounds_per_turn: 1 },
        templates: { scout: { actor: {} } },
        levels: {
          field: {
            grid: { stagger, rows: Array<string>(4).fill('....') },
            units: [{ template: 'scout', seat: 0, at }],
          },
        },
      });
      const steps = (game.start().query('reachable') as { at: Hex }[]).map((step) => step.at.join());
      const { x, y } = grid.centre(at);
      const beside = hexes.filter(
        (hex) => hex !== at && Math.hypot(grid.centre(hex).x - x, grid.centre(hex).y - y) < 2,
      );
      expect(beside.map((hex) => hex.join()).sort()).toEqual(steps.sort());
      for (const corner of grid.corners)
        expect(grid.nearest({ x: x + corner.x * 0.95, y: y + corner.y * 0.95 })).toEqual(at);
      game.free();
    }
  },
);

test('steps are shown one after another, and a batch all at once', () => {
  const burn = { event: 'damaged', batch: true } as const;
  const [first, second, ...batch] = schedule([
    { event: 'moved' },
    { event: 'moved' },
    burn,
    { ...burn, event: 'moved' },
    burn,
  ]);
  expect(first?.end).toBeGreaterThan(0);
  expect(second?.start).toBe(first?.end);
  expect(batch[0]?.start).toBeGreaterThan(second?.end ?? Infinity);
  expect(batch).toEqual([batch[0], batch[0], batch[0]]);
});

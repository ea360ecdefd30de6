// Tactics, played in Chromium by mouse, keys and touch.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Grid } from '../src/rulesets/tactics/grid';
import { clickWorld, fromMenu, open, PHONE, press, scratch, serve, verifyRecording, WIDE } from './support';

const HOSTILE = '</title><script>alert(1)</script><img src=x onerror=alert(2)>';

// Walls leave one way east, through the water at [1, 1] and the lava at [2, 1].
const GAME = `
format: 1
ruleset: tactics
terrain: {"~": {cost: 2}}
statuses:
  burning: {abilities: [{trigger: round, do: [{damage: 1}]}]}
grounds:
  lava: {abilities: [{trigger: enter, target: occupant, do: [{damage: 3}]}]}
templates:
  mage:
    name: '${HOSTILE}'
    health: {max: 20}
    actor: {initiative: 1}
    abilities:
      - id: blaze
        trigger: activate
        cost: 3
        range: 3
        cooldown: 50
        target: area
        area: {radius: 1}
        do: [{status: {id: burning, duration: 12}}]
      - {id: dart, trigger: activate, range: 4, target: chosen, do: [{damage: 4}]}
  ogre: {health: {max: 20}, actor: {}}
  door: {health: {max: 30}}
  coin: {loot: {cost: 1, gives: {gold: 2}}}
levels:
  hall:
    grid: {stagger: odd_columns, rows: [".##....", ".~.....", ".##...."]}
    seat_stats: {gold: 0}
    grounds: [{ground: lava, at: [2, 1]}]
    units:
      - {template: mage, seat: 0, at: [0, 1]}
      - {template: ogre, seat: 1, at: [6, 1]}
      - {template: door, at: [6, 2]}
      - {template: coin, at: [3, 0]}
    goals: [{collect: {gold: 3}}]
`;

const grid = new Grid('odd_columns', 7, 3);

async function start(options?: BrowserContextOptions): Promise<Page> {
  const page = await open(await serve(scratch({ 'game.yaml': GAME }), '--level', 'hall'), options);
  await page.getByText('collect gold (3 more)').waitFor();
  return page;
}

function click(page: Page, column: number, row: number, touch = false): Promise<void> {
  const { x, y } = grid.centre([column, row]);
  return clickWorld(page, x, y, touch);
}

/** Each test makes the same first turn: to [3, 1], harvest, a blaze on the ogre and the door, and a dart. */
async function expectFirstTurn(page: Page): Promise<void> {
  await page.getByText('Turn 2').first().waitFor();
  const { state, events } = await verifyRecording(page);
  expect(state).toMatchObject({ seats: [{ stats: { gold: 2 } }, {}] });
  expect(events.filter(({ event }) => event === 'ability_used')).toMatchObject([
    { ability: 'blaze' },
    { ability: 'dart' },
  ]);
  expect(state.entities).toMatchObject([
    { template: 'mage', at: [3, 1], health: 17 },
    { template: 'ogre', health: 6 },
    { template: 'door', health: 20 },
  ]);
}

test('a mouse plays a turn, and a hostile name stays text', async () => {
  const page = await start();
  await click(page, 3, 1);
  await press(page, /^Harvest Coin/);
  await page.getByText('collect gold (1 more)').waitFor();
  await press(page, /^Blaze/);
  await click(page, 6, 1);
  await page.getByRole('button', { name: /^Blaze.*in 47 rounds/ }).waitFor();
  await press(page, /^Dart/);
  await click(page, 6, 1);
  await press(page, 'End go');
  // The door has no go, so its ten rounds pass in the batch.
  await page.getByText('Door takes 10 damage from Burning').waitFor();
  await page.getByText(`${HOSTILE} uses Dart on Ogre`).waitFor();
  expect(await page.locator('.stage :is(script, img)').count()).toBe(0);
  await expectFirstTurn(page);

  // A replay's dialog has no size until it opens, and the map must still start as Fit shows it.
  await fromMenu(page, 'Watch the replay');
  await page.getByRole('dialog').getByText('Turn 2').first().waitFor();
  const camera = (): Promise<string | null> => page.locator('canvas').getAttribute('data-camera');
  const opening = await camera();
  await press(page, 'Show the whole map');
  expect(await camera()).toBe(opening);
  await click(page, 6, 2);
  await page
    .getByRole('dialog')
    .getByText(/^ ?Door health/)
    .waitFor();
  expect(await page.getByRole('button', { name: 'End go' }).count()).toBe(0);
});

test('keys play the same turn, with reduced motion', async () => {
  const page = await start({ ...WIDE, reducedMotion: 'reduce' });
  const type = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type('ArrowRight', 'ArrowRight', 'ArrowRight');
  await page.getByText('Move for 4 points, through Lava').waitFor();
  await type('Enter', 'g', '1');
  await page.getByText(/^Blaze: .*burning for 12 rounds.*Reaches Ogre, Door$/).waitFor();
  await type('Enter', '2', 'Enter', 'e');
  await expectFirstTurn(page);
});

test('a finger previews with one tap and commits with another, on a phone', async () => {
  const page = await start(PHONE);
  const tap = (name: RegExp): Promise<void> => page.getByRole('button', { name }).tap();
  await click(page, 3, 1, true);
  await page.getByText('Move for 4 points, through Lava').waitFor();
  await click(page, 3, 1, true);
  await tap(/^Harvest Coin/);
  await tap(/^Zoom out/);
  await tap(/^Blaze/);
  await click(page, 6, 1, true);
  await tap(/^Use$/);
  await tap(/^Dart/);
  await click(page, 6, 1, true);
  await click(page, 6, 1, true);
  await tap(/^End go$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectFirstTurn(page);
});

// One row: the archer, lava that deals 2 to 4, a wall behind it, and two enemies.
const RANGE = `
format: 1
ruleset: tactics
statuses:
  st_07: {name: Dazed, held: true}
grounds:
  gr_02: {name: Lava, abilities: [{trigger: enter, target: occupant, do: [{damage: {min: 2, max: 4}}]}]}
templates:
  archer:
    health: 20
    actor: {initiative: 1}
    abilities:
      - id: ab_01
        name: Bow
        trigger: activate
        min_range: 2
        range: 4
        target: chosen
        where: [{not: {trait: flying}}]
        do: [{roll: 1}, {status: st_07}]
        then: [{id: ab_09, name: Barb, target: chosen, do: [{damage: rolled}]}]
      - {id: ab_02, name: Bandage, trigger: activate, if: [damaged], do: [{heal: 3}]}
      - {id: ab_03, name: Volley, trigger: activate, cost: 11, target: chosen, do: [{damage: 9}]}
  golem: {health: 20, actor: {}, immune: [st_07]}
  bat: {health: 5, actor: {}, traits: [flying]}
levels:
  range:
    grid: {stagger: odd_columns, rows: ["#.......", "........", "########"]}
    grounds: [{ground: gr_02, at: [2, 0]}, {ground: gr_02, at: [2, 1]}]
    units:
      - {template: archer, seat: 0, at: [1, 1]}
      - {template: golem, seat: 1, at: [0, 1]}
      - {template: golem, seat: 1, at: [4, 1]}
      - {template: golem, seat: 1, at: [7, 1]}
      - {template: bat, seat: 1, at: [4, 0]}
`;

async function startRange(options = PHONE): Promise<Page> {
  const page = await open(await serve(scratch({ 'game.yaml': RANGE }), '--level', 'range'), options);
  await page.getByText('defeat all enemies (4 left)').waitFor();
  return page;
}

async function expectPrompt(page: Page, text: string): Promise<void> {
  await page.locator('.tactics-prompt').getByText(text).waitFor();
}

test('a move shows its harm before it is made, and each refusal gives its reason', async () => {
  const page = await startRange();
  await click(page, 3, 1, true);
  await expectPrompt(page, 'It loses 2–4 health to Lava');
  await click(page, 0, 0, true);
  await expectPrompt(page, 'That hex is blocked');
  await page.getByRole('button', { name: /^Bow/ }).tap();
  for (const [column, row, text] of [
    [0, 1, 'Too near: it is 1 hex away, and must be at least 2'],
    [7, 1, 'Too far: it is 6 hexes away, and the range is 4'],
    [4, 0, 'It must be aimed at a non-flying target'],
    [4, 1, 'Golem (immune to Dazed)'],
  ] as const) {
    await click(page, column, row, true);
    await expectPrompt(page, text);
  }
  await page.getByRole('button', { name: /^Bandage/ }).tap();
  await expectPrompt(page, 'Only if it is damaged');
  await page.getByRole('button', { name: /^Volley/ }).tap();
  await expectPrompt(page, 'Too few points: it takes 11, with 10 left');
  expect((await verifyRecording(page)).events.filter(({ event }) => event === 'moved')).toEqual([]);
});

test('a refused click keeps the ability in hand, and the log has rolls and no ids', async () => {
  const page = await startRange(WIDE);
  await press(page, /^Bow/);
  await click(page, 7, 1);
  await click(page, 4, 1);
  await page.getByText('Archer rolls 1').waitFor();
  await page.getByText('Golem takes 1 damage from Barb').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/\b(ab|st|gr)[_ ]0\d/i);
});

test('four seats and their resources fit a phone, with readable text and controls for a finger', async () => {
  const address = await serve('tests/games/tactics_league.yaml', '--level', 'lake');
  const page = await open(address, { ...PHONE, viewport: { width: 390, height: 844 } });
  const players = page.getByRole('list', { name: 'The players' }).getByRole('listitem');
  await players.first().waitFor();
  expect(await players.allInnerTexts()).toEqual(
    ['Player 1', 'Player 2', 'Player 3 (ally)', 'Player 4'].map((name) => `${name} Mana 2 Relics 0 Score 0`),
  );
  await page.getByRole('button', { name: /^Shard.*2 Mana/ }).waitFor();

  const fonts = await page.evaluate(async () => {
    const drawn: number[] = [];
    const context = document.querySelector<HTMLCanvasElement>('.tactics-map canvas')?.getContext('2d');
    if (context) context.fillText = () => drawn.push(Number(/(\d+)px/.exec(context.font)?.[1]));
    document.querySelector<HTMLElement>('[aria-label="Zoom in"]')?.click();
    while (!drawn.length) await new Promise(requestAnimationFrame);
    const written = [...document.querySelectorAll('.tactics-table *')].filter((element) => element.checkVisibility());
    return [...drawn, ...written.map((element) => parseFloat(getComputedStyle(element).fontSize))];
  });
  expect(Math.min(...fonts)).toBeGreaterThanOrEqual(12);
  for (const button of await page.locator('.tactics-table button').all()) {
    const { width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

// The boar has announced a blow at the farmer, who can step round it and shove it into the well.
const SQUARES = `
format: 1
ruleset: tactics
rules: {turns: sides, rounds_per_turn: 1}
terrain: {"~": {pit: true}}
templates:
  slinger:
    health: 6
    actor: {moves: 1}
    abilities: [{id: sling, trigger: activate, range: 4, target: chosen, fight: {strikes: 2, accuracy: 0.5}, do: [{damage: 2}]}]
  farmer: {health: 8, actor: {moves: 3}, abilities: [{id: shove, trigger: activate, target: chosen, do: [{push: 1}]}]}
  boar: {health: 4, actor: {moves: 0}, abilities: [{id: gore, trigger: activate, announced: true, target: tile, do: [{damage: 3}]}]}
  toad: {health: 4, actor: {moves: 0}, abilities: [{id: lick, trigger: activate, target: chosen, do: [{damage: 1}]}]}
levels:
  yard:
    first_seat: 1
    grid: {neighbours: 4, rows: ["...~#", "....."]}
    units:
      - {template: slinger, seat: 0, at: [0, 0]}
      - {template: farmer, seat: 0, at: [2, 1]}
      - {template: boar, seat: 1, at: [2, 0]}
      - {template: toad, seat: 1, at: [4, 1]}
`;

test('a side plays its units in any order on squares, with undo, threats and a forecast', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': SQUARES }), '--level', 'yard'), {
    viewport: { width: 760, height: 590 },
  });
  const squares = new Grid(undefined, 5, 2);
  const clickSquare = (column: number, row: number): Promise<void> => {
    const { x, y } = squares.centre([column, row]);
    return clickWorld(page, x, y);
  };
  await page.getByText('an ability, or another unit').waitFor();
  await page.keyboard.press('1');
  await page.getByText(/Boar cannot strike back; −0–4 health \(4 to 2 on average\), dies \(25%\)/).waitFor();
  await page.keyboard.press('Escape');
  await clickSquare(2, 1);
  await page.getByText('Boar’s Gore will land here').waitFor();
  await clickSquare(3, 1);
  await page.getByText('threatened by Toad').waitFor();
  await press(page, /^Undo/);
  await clickSquare(1, 0);
  await press(page, /^Shove/);
  await clickSquare(2, 0);
  await press(page, 'End turn');
  await page.getByText('Turn 2').first().waitFor();
  const { state, events } = await verifyRecording(page);
  expect(events.filter(({ event }) => event === 'move_undone')).toHaveLength(1);
  expect(state.entities).toMatchObject([{ template: 'slinger' }, { at: [1, 0], health: 8 }, { template: 'toad' }]);
});

// The tower defence board, played by mouse, touch and keys. The native program checks what each game really sent.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { TALL_PHONE, tooSmall } from './phone';
import { clickWorld, fromMenu, open, PHONE, press, scratch, serve, verifyRecording, type Replayed } from './support';

/** Small, as every pixel is drawn in software. */
const DESK: BrowserContextOptions = { viewport: { width: 760, height: 590 } };
const HOSTILE = '<script>alert(1)</script><img src=x onerror=alert(2)>';

// An archer alone cannot stop the ogre: it has time for three arrows of 2, and a marksman needs one.
const GAME = `
format: 1
ruleset: defense
templates:
  rat: {health: {max: 2}, motion: {speed: 6}, bounty: {gold: 3}}
  ogre: {health: {max: 30}, motion: {speed: 6}}
  archer: {tower: {cost: 10, upgrades: [marksman]}, ranged: {range: 3, cooldown: 0.25, damage: {amount: 2}}}
  marksman:
    tower: {cost: 20}
    ranged: {range: 4, cooldown: 0.25, damage: {amount: 30}}
    abilities: [{id: barbs, name: Barbs, ranks: [{price: 5}], trigger: hit, target: victim, do: [{damage: 1}]}]
  camp: {tower: {cost: 15}, barracks: {soldier: guard, count: 1, rally_range: 3}}
  guard: {health: {max: 9}, motion: {speed: 3}, soldier: {}}
  knight: {base: guard, hero: {}}
  meteor: {spell: {cooldown: 60}, abilities: [{trigger: cast, target: near, range: 1, do: [{damage: 5}]}]}
  wall: {tower: {cost: 1}}
levels:
  lane:
    gold: 35
    lives: 1
    towers: [archer, camp]
    slots: [[4, 1.5], [9, 1.5]]
    paths: {road: {points: [[0, 0], [12, 0]]}}
    waves:
      - groups: [{spawns: [{template: rat, interval: 0}]}]
      - {auto_delay: 600, early_gold_per_second: 0.01, groups: [{spawns: [{template: ogre, interval: 0}]}]}
  field:
    base: lane
    gold: 100
    heroes: [{template: knight, at: [11, -1]}]
    spells: [meteor]
  maze:
    gold: 20
    towers: [wall, archer]
    grid: {rows: [".....", ".....", "....."]}
    paths: {way: {from: [0, 1], to: [[4, 1]]}}
    waves: [{groups: [{spawns: [{template: rat, interval: 0}]}]}]
`;

async function start(level: string, options = DESK, game = GAME): Promise<Page> {
  const page = await open(await serve(scratch({ 'game.yaml': game }), '--level', level), options);
  await page.locator('canvas[data-camera]').waitFor();
  await page.keyboard.press('Space');
  return page;
}

/** The canvas has y downwards. */
const clickAt = (page: Page, x: number, y: number, touch = false): Promise<void> => clickWorld(page, x, -y, touch);
const clickCell = (page: Page, column: number, row: number): Promise<void> => clickAt(page, column + 0.5, 2.5 - row);
const total = (page: Page, name: string): Promise<string> => page.locator(`[data-total=${name}]`).innerText();
const choose = (page: Page, name: string): Promise<void> => page.locator('.td-card').getByLabel(name).click();
const entity = ({ state }: Replayed, template: string): unknown =>
  state.entities.find((one) => one.template === template);
const near = (x: number, y: number): unknown[] => [expect.closeTo(x, 0.8), expect.closeTo(y, 0.8)];

async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function finish(page: Page): Promise<Replayed> {
  await type(page, '] ] Space');
  await page.getByRole('region', { name: 'Result' }).waitFor();
  return verifyRecording(page);
}

test('a lane level is won by clicking', async () => {
  const page = await start('lane');
  await clickAt(page, 4, 1.5);
  expect(await page.locator('.td-card').getByLabel('Archer').innerText()).toMatch(
    /10[^]*2\sphysical\s\/\s0.25\ss, range\s3/,
  );
  await choose(page, 'Archer');
  await clickAt(page, 4, 1.5);
  await choose(page, 'Marksman');
  await choose(page, 'Barbs');
  await choose(page, 'Aim: first');
  await expect.poll(() => total(page, 'gold')).toBe('0');
  await press(page, 'Start');
  await type(page, '.');
  // 600 seconds early, at a hundredth each.
  await expect.poll(() => page.getByLabel('Call wave').innerText()).toContain('+6');
  await press(page, 'Call wave');

  const replayed = await finish(page);
  expect(replayed.state).toMatchObject({ outcome: 'victory', kills: 2, gold: 6 + 3 });
  expect(entity(replayed, 'marksman')).toMatchObject({
    slot: 0,
    priority: 'last',
    abilities: [{ id: 'barbs', rank: 1 }],
  });
});

test('a maze is built by clicking, and a tower that would block the way is refused', async () => {
  const page = await start('maze');
  await press(page, 'Wall');
  for (const row of [0, 1, 2]) await clickCell(page, 2, row);
  await page.getByRole('status').getByText('It would leave enemies no way out').waitFor();
  expect(await total(page, 'gold')).toBe('18');
  await press(page, /Cancel/);
  await clickCell(page, 2, 2);
  expect(await page.locator('.td-card').getByLabel('Archer').innerText()).toContain('no way out');
  await page.locator('.td-card').getByLabel('Close').click();
  await clickCell(page, 3, 0);
  await choose(page, 'Archer');
  await press(page, 'Start');

  const { state } = await finish(page);
  // Down, four across, and up again.
  expect(state).toMatchObject({ outcome: 'victory', kills: 1, paths: { way: { length: 6 } } });
  expect(state.entities.map(({ cell }) => cell)).toEqual([
    [2, 0],
    [2, 1],
    [3, 0],
  ]);
});

test('a finger builds, rallies, sends a hero and casts, on a phone', async () => {
  const page = await start('field', PHONE);
  const camp = page.locator('.td-card').getByLabel('Camp');
  await clickAt(page, 4, 1.5, true);
  await camp.tap();
  await camp.getByText('Tap again').waitFor();
  expect(await total(page, 'gold')).toBe('100');
  await camp.tap();
  await clickAt(page, 4, 1.5, true);
  await page.getByLabel('Rally').tap();
  await clickAt(page, 2.5, 0.5, true);
  await page.locator('.td-card').getByLabel('Close').tap();
  await page.getByRole('button', { name: 'Knight' }).tap();
  await clickAt(page, 7, -1, true);
  await page.getByRole('button', { name: 'Meteor' }).tap();
  await clickAt(page, 6, -4, true);
  await page.getByRole('status').getByText('That is too far from any path').waitFor();
  await clickAt(page, 6, 0, true);
  await expect.poll(() => page.locator('.td-wait').innerText()).toBe('60');

  const replayed = await verifyRecording(page);
  expect(entity(replayed, 'camp')).toMatchObject({ rally: near(2.5, 0) });
  expect(entity(replayed, 'knight')).toMatchObject({ action: 'walking', facing: near(-1, 0) });
  expect(replayed.events.filter(({ event }) => event === 'spell_cast')).toMatchObject([{ position: near(6, 0) }]);
});

test('a whole game is played by keys, its names are only ever text, and its replay takes no orders', async () => {
  const named = GAME.replace(/^ {2}(rat|camp|meteor): \{/gm, `  $1: {name: "${HOSTILE}", view: {text: "${HOSTILE}"}, `);
  const page = await start('field', DESK, named);
  await page.locator('.td-spawn').focus();
  expect(await page.getByRole('tooltip').locator('h3, p').allInnerTexts()).toEqual([HOSTILE, HOSTILE]);
  await type(page, 'ArrowRight Enter 1 Enter 1 ArrowRight 2');
  expect(await page.locator('.td-prompt b').innerText()).toBe(`Place ${HOSTILE}`);
  await type(page, 'Enter Enter');
  expect(await page.locator('.td-card h3').innerText()).toBe(HOSTILE);
  expect(await page.locator('.td-board img, .td-board script').count()).toBe(0);
  expect(await total(page, 'gold')).toBe(String(100 - 10 - 20 - 15));
  // The sale, before the first wave, returns everything. Then the meteor goes three half steps down from that slot.
  await type(page, 'x w ArrowDown ArrowDown ArrowDown Enter n . n');

  const { state, events } = await finish(page);
  expect(state).toMatchObject({ outcome: 'victory', gold: 70 + 6 + 3 });
  expect(events.filter(({ event }) => event === 'spell_cast')).toMatchObject([{ position: [9, 0] }]);

  await fromMenu(page, 'Watch the replay');
  await page.getByLabel('Timeline').fill(String(Number(state.tick) - 1));
  await clickAt(page, 4, 1.5);
  expect(await page.locator('.td-card h3').innerText()).toBe('Marksman');
  expect(await page.locator('.td-offer, .td-command, .td-call, [data-choice=build]').count()).toBe(0);
});

test('each refused button says why', async () => {
  const game = GAME.replace('spell: {cooldown: 60}', 'spell: {cooldown: 60, unlock_wave: 2}');
  const page = await start('field', DESK, game.replace('gold: 100', 'gold: 37'));
  const refusal = async (name: string): Promise<void> =>
    page.getByRole('button', { name }).first().click({ force: true });
  const notice = (): Promise<string> => page.locator('.notice').innerText();
  await refusal('Meteor');
  await expect.poll(notice).toMatch(/wave 2/);
  await clickAt(page, 4, 1.5);
  await choose(page, 'Archer');
  await clickAt(page, 4, 1.5);
  await choose(page, 'Marksman');
  await choose(page, 'Barbs');
  await expect.poll(() => page.locator('.td-card').getByLabel('Barbs').innerText()).toMatch(/highest rank/);
  await page.keyboard.press('Escape');
  await clickAt(page, 9, 1.5);
  await refusal('Camp');
  // 15, less the 37 - 10 - 20 - 5 that is left.
  await expect.poll(notice).toMatch(/13 more gold/);
});

test('on a phone, a tap low on the screen only opens a card, which leaves its tower in sight', async () => {
  const page = await start('field', TALL_PHONE);
  const canvas = page.locator('canvas[data-camera]');
  const slotOnScreen = async (): Promise<[number, number]> => {
    const { x, y, scale } = JSON.parse((await canvas.getAttribute('data-camera')) ?? '') as Record<string, number>;
    return [(x ?? 0) + 4 * (scale ?? 0), (y ?? 0) - 1.5 * (scale ?? 0) + ((await canvas.boundingBox())?.y ?? 0)];
  };
  // Just above the bar of towers, where the card's rows will be.
  async function tapLow(): Promise<void> {
    await page.mouse.move(...(await slotOnScreen()));
    await page.mouse.down();
    await page.mouse.move(195, 685);
    await page.mouse.up();
    await page.touchscreen.tap(...(await slotOnScreen()));
    const card = await page.locator('.td-card').boundingBox();
    expect(card?.y).toBeLessThan(685);
    expect((await slotOnScreen())[1]).toBeLessThan(card?.y ?? 0);
    expect(await page.locator('.td-asking').count()).toBe(0);
    expect(await tooSmall(page, '.td-board')).toEqual([]);
  }
  await page.mouse.move(...(await slotOnScreen()));
  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -100);
  await tapLow();
  expect(await total(page, 'gold')).toBe('100');
  await type(page, '1');
  await tapLow();
  expect(await total(page, 'gold')).toBe('90');
});

test('a declared resource is counted, priced and refunded, and an immune target says so', async () => {
  const hex = '{id: hex, trigger: activate, target: chosen, where: [{not: {template: rat}}], do: [{damage: 1}]}';
  const game = `resources: {wood: {name: Timber, start: 3}}${GAME}`
    .replace('tower: {cost: 15}', 'tower: {cost: {gold: 15, wood: 2}}')
    .replace('spells: [meteor]', `abilities: [${hex}]`)
    .replace('max: 2}, motion: {speed: 6}', 'max: 2}, motion: {speed: 0.01}');
  const page = await start('field', TALL_PHONE, game);
  expect(await total(page, 'wood')).toBe('3');
  expect(await page.locator('.td-dock').getByLabel('Camp').getByTitle('Timber').innerText()).toBe('2');
  await type(page, 'ArrowRight Enter 2 ArrowRight Enter 2');
  await page.getByRole('status').getByText('It needs 1 more Timber').waitFor();
  expect([await total(page, 'gold'), await total(page, 'wood')]).toEqual(['85', '1']);
  expect(await tooSmall(page, '.td-board')).toEqual([]);
  await type(page, 'ArrowLeft Enter');
  expect(await page.getByLabel('Sell').getByTitle('Timber').innerText()).toBe('+2');

  await type(page, 'Escape n . . w');
  await clickAt(page, 0, 0.2);
  await page
    .getByRole('status')
    .getByText(/cannot be used on rat/i)
    .waitFor();
});

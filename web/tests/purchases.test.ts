// Tower defence beyond slots and upgrades: free placement, paths, offers, waiting waves, seats and the new attacks.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, DESK, doubleClick, letFramesPass, logOf, play, showTab } from './games';
import { TALL_PHONE, tooSmall } from './phone';
import { clickWorld, open, press, sandtable, scratch, verifyRecording } from './support';

const GAME = `
format: 1
ruleset: defense
rules: {range_y_scale: 1}
resources: {ore: {start: 1}}
templates:
  rat: {health: 2, motion: 6}
  ogre: {health: 900, motion: 3, melee: {cooldown: 0.1, damage: 5}}
  sling:
    ranged: {range: 3, cooldown: 0.2, damage: 2}
    tower:
      cost: {add: [10, {mul: [5, {owned: sling}]}]}
      max_tiers: [2, 1]
      paths:
        reach: {tiers: [{name: Long cord, cost: 1, modify: [{stat: range, add: 1}]}, {name: Staff, cost: 2, modify: [{stat: range, add: 1}]}]}
        haste: {tiers: [{name: Oil, cost: {ore: 1}, modify: [{stat: cooldown, mul: 0.5}]}, {name: Spring, cost: 4, modify: [{stat: cooldown, mul: 0.5}]}]}
  raft: {tower: {cost: 7, ground: [water], recharge: 30, limit: 2}}
  stump: {tower: {cost: 1}, health: 10}
  prism: {view: {color: "#ff00ff"}, tower: {cost: 1}, ranged: {range: 4, cooldown: 0.1, beam: {}, damage: 1}}
levels:
  green:
    gold: 100
    towers: [sling, raft]
    areas: [{points: [[0, -3], [12, 5]]}, {ground: water, points: [[8, 2], [12, 5]]}]
    paths: {road: {points: [[0, 0], [12, 0]]}}
    waves:
      - {groups: [{spawns: [{template: rat, interval: 0}]}]}
      - {waits_for: [clear, call], groups: [{spawns: [{template: rat, interval: 0}]}]}
  stall: {base: green, offers: {count: 1, reroll: 3}}
  together: {base: green, seats: 2, by_seat: [{towers: [sling]}, {gold: 50}]}
  row:
    gold: 2
    towers: [stump, prism]
    slots: [[3, 0], [6, 3]]
    paths: {road: {points: [[0, 0], [12, 0]]}}
    waves: [{groups: [{spawns: [{template: ogre, interval: 0}]}]}]
`;

async function start(level: string, screen = DESK): Promise<Page> {
  const { page } = await play(GAME, ['--level', level], screen);
  await press(page, 'Pause');
  return page;
}

/** The canvas has y downwards. */
const clickAt = (page: Page, x: number, y: number, touch = false): Promise<void> => clickWorld(page, x, -y, touch);
const total = (page: Page, name: string): Promise<string> => page.locator(`[data-total="${name}"]`).innerText();
const row = (page: Page, name: string): Locator => page.locator('.td-card').getByLabel(name);
const tile = (page: Page, name: string): Locator => page.locator('.td-dock').getByLabel(name);
const said = (page: Page, text: string | RegExp): Promise<void> => page.getByRole('status').getByText(text).waitFor();
const near = (x: number, y: number): unknown[] => [expect.closeTo(x, 0.8), expect.closeTo(y, 0.8)];

test('towers go where they fit, at the price and after the wait that the shop gives', async () => {
  const page = await start('green');
  await tile(page, 'Sling').click();
  await clickAt(page, 3, 0.6);
  await said(page, 'too close to the path');
  await clickAt(page, 10, 3.5);
  await said(page, 'cannot stand on that ground');
  await clickAt(page, 3.3, 1.7);
  await expect.poll(() => tile(page, 'Sling').locator('.td-price').innerText()).toBe('15');
  await tile(page, 'Sling').click();
  await clickAt(page, 4, 1.7);
  await said(page, 'Another tower is in the way');
  await tile(page, 'Raft').click();
  await clickAt(page, 10, 3.5);
  await expect.poll(() => tile(page, 'Raft').locator('.td-wait').innerText()).toBe('30');
  expect(await tile(page, 'Raft').locator('.td-owned').innerText()).toBe('1/2');
  await tile(page, 'Raft').click({ force: true });
  await said(page, /ready in/i);

  const { state } = await verifyRecording(page);
  expect(state.gold).toBe(100 - 10 - 7);
  expect(state.entities).toMatchObject([
    { template: 'sling', position: near(3.3, 1.7) },
    { template: 'raft', position: near(10, 3.5) },
  ]);
});

test('a finger builds on open ground and climbs two paths, until one locks the other', async () => {
  const page = await start('green', TALL_PHONE);
  await clickAt(page, 3, 2, true);
  expect(await row(page, 'Raft').innerText()).toContain('cannot stand on that ground');
  await row(page, 'Sling').tap();
  await row(page, 'Sling').getByText('Tap again').waitFor();
  await row(page, 'Sling').tap();
  await page.keyboard.press('i');
  await doubleClick(page, row(page, 'Long cord'), row(page, 'Staff'));
  expect(await total(page, 'gold')).toBe('89');
  await row(page, 'Staff').click();
  await row(page, 'Oil').click();
  await expect.poll(() => row(page, 'Spring').innerText()).toContain('locked');
  expect(await page.locator('.td-stats').innerText()).toMatch(/Range\s+3 5/);
  expect(await tooSmall(page, '.td-board')).toEqual([]);
  expect([await total(page, 'gold'), await total(page, 'ore')]).toEqual(['87', '0']);
  expect((await verifyRecording(page)).state.entities).toMatchObject([{ tiers: { reach: 2, haste: 1 } }]);
  await showTab(page, 'Log');
  expect((await logOf(page))[0]).toBe('Sling gained Oil');
});

test('the bar holds what is on offer, and a wave waits for a clear field and then for the player', async () => {
  const page = await start('stall');
  expect(await page.locator('.td-dock [data-choice=build]').count()).toBe(1);
  await tile(page, 'New offers').click();
  await page.keyboard.press('o');
  await expect.poll(() => total(page, 'gold')).toBe('94');
  await press(page, 'Start');
  await page.keyboard.press('.');
  await expect.poll(() => total(page, 'countdown')).toBe('once clear');
  expect(await button(page, 'Start').isDisabled()).toBe(true);
  await press(page, '3×');
  await press(page, 'Resume');
  await expect.poll(() => total(page, 'countdown')).toBe('waits');
  await press(page, 'Start');
  await expect.poll(() => total(page, 'wave')).toBe('2');
});

test('two people share the controls, and each has their own gold, shop and towers', async () => {
  const { page } = await play(GAME, [], TALL_PHONE);
  await page.getByLabel('Player 2').selectOption('person');
  await press(page, /Together/);
  await press(page, 'Pause');
  expect(await tile(page, 'Raft').count()).toBe(0);
  expect(await button(page, 'Bot plays').evaluate((bot) => bot.scrollWidth - bot.clientWidth)).toBe(0);
  await tile(page, 'Sling').click();
  await clickAt(page, 3, 2);
  await press(page, 'Player 2');
  expect([await total(page, 'gold'), await total(page, 'gold of 0')]).toEqual(['50', '90']);
  await tile(page, 'Raft').click();
  await clickAt(page, 10, 3.5);
  await clickAt(page, 3, 2);
  await page.locator('.td-card').getByText('Player 1’s').waitFor();
  expect(await page.locator('.td-offer, .td-command').count()).toBe(0);
  await page.keyboard.press('s');
  await expect.poll(() => total(page, 'gold of 1')).toBe('43');
  expect((await verifyRecording(page)).state.entities).toMatchObject([{ seat: 0 }, { seat: 1 }]);
  await showTab(page, 'Log');
  expect(await logOf(page)).toEqual(['Player 2: Built Raft', 'Built Sling']);
});

test('a wall shows its health and is eaten, and a beam is drawn once it holds', async () => {
  const page = await start('row');
  await tile(page, 'Prism').click();
  await clickAt(page, 6, 3);
  await tile(page, 'Stump').click();
  await clickAt(page, 3, 0);
  await clickAt(page, 3, 0);
  expect(await page.locator('.td-gauge').innerText()).toBe('10 / 10');
  await showTab(page, 'Log');
  await press(page, 'Start');

  const beams = await page.evaluateHandle(() => {
    const drawn = { count: 0 };
    const pen = document.querySelector<HTMLCanvasElement>('.td-field')?.getContext('2d');
    const stroke = pen?.stroke.bind(pen);
    if (pen)
      pen.stroke = (path?: Path2D) => {
        if (/^rgba\(255, 0, 255/.test(pen.strokeStyle as string)) drawn.count++;
        if (path) stroke?.(path);
      };
    return drawn;
  });
  const beamsDrawn = (): Promise<number> => beams.evaluate(({ count }) => count);
  await letFramesPass(page);
  expect(await beamsDrawn()).toBe(0);
  // One tick at a time, until the ogre is past the stump and in range.
  await page.evaluate(() => {
    for (let tick = 0; tick < 75; tick++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '.', bubbles: true }));
  });
  await expect.poll(() => logOf(page)).toContain('Stump was destroyed');
  await expect.poll(beamsDrawn).toBeGreaterThan(0);
});

test('the plan of a report numbers freely placed towers in the order built', async () => {
  const folder = scratch({ 'game.yaml': GAME.replace('rat: {health: 2', 'rat: {bounty: {lives: 99}, health: 2') });
  const options = ['--level', 'green', '--bot', 'greedy', '--search', '--games', '4', '--jobs', '1'];
  sandtable('playtest', folder, ...options, '--out', join(folder, 'out'));
  const page = await open(pathToFileURL(join(folder, 'out/report.html')).href, DESK);
  await page.locator('.plan').getByText('numbered in the order built').waitFor();
  expect(await page.locator('.plan svg').first().textContent()).toMatch(/wave1Sling/);
});

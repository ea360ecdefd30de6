// One gesture acts once, on every kind of control, and quick play on purpose still works.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, centreOf, doubleClick, DUEL, inRegion, letBotFinish, play, RATS, sitDown } from './games';
import { clickWorld, fromMenu, PHONE, press, verifyRecording } from './support';

const TIERS = `
format: 1
ruleset: defense
templates:
  rat: {health: {max: 5}, motion: {speed: 2}}
  hut: {tower: {cost: 1, upgrades: [house]}}
  house: {tower: {cost: 10, upgrades: [castle]}}
  castle: {tower: {cost: 100, upgrades: [palace]}}
  palace: {tower: {cost: 1000}}
levels:
  first:
    gold: 1111
    towers: [hut]
    slots: [[2, 1]]
    paths: {road: {points: [[0, 0], [8, 0]]}}
    waves: [{groups: [{spawns: [{template: rat, count: 1, interval: 0}]}]}]
`;

const SQUAD = `
format: 1
ruleset: tactics
templates:
  scout: {health: {max: 5}, actor: {initiative: 1}}
  ogre: {health: {max: 5}, actor: {}}
levels:
  field:
    grid: {rows: ["......"]}
    units:
      - {template: scout, seat: 0, at: [0, 0]}
      - {template: scout, seat: 0, at: [1, 0]}
      - {template: scout, seat: 0, at: [2, 0]}
      - {template: scout, seat: 0, at: [3, 0]}
      - {template: ogre, seat: 1, at: [5, 0]}
`;

const gold = async (page: Page): Promise<unknown> => (await verifyRecording(page)).state.gold;
const offer = (page: Page, name: string): Locator => page.locator('.td-card').getByLabel(name);

test('neither a double click nor a held key lifts the cover', async () => {
  const { page } = await play(DUEL.replace('start_hand: 2', 'start_hand: 2, mulligan: true'));
  await sitDown(page);
  await doubleClick(page, button(page, 'Keep this hand'), button(page, 'I am Player 2'));
  expect(await page.locator('.stage').innerText()).not.toContain('Moonmoth');
  await press(page, 'I am Player 2');
  await press(page, 'Keep this hand');
  await press(page, 'I am Player 1');

  await button(page, 'End turn').focus();
  await page.keyboard.down('Enter');
  await page.locator('button:focus:has-text("I am Player 2")').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.locator('.stage').innerText()).not.toContain('Moonmoth');
  await page.keyboard.press('Enter');
  await page.getByText('Moonmoth').first().waitFor();
});

test('a double click buys one tier, the keys keep their place, and Space pauses after a click', async () => {
  const { page } = await play(TIERS, ['--level', 'first']);
  await press(page, '2×');
  await page.keyboard.press('Space');
  await button(page, 'Resume').waitFor();
  await clickWorld(page, 2, -1);
  await offer(page, 'Hut').click();
  await clickWorld(page, 2, -1);
  await doubleClick(page, offer(page, 'House'), offer(page, 'Castle'));
  expect(await gold(page)).toBe(1100);
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();

  await offer(page, 'Castle').focus();
  await page.keyboard.press('Enter');
  await offer(page, 'Palace').and(page.locator(':focus')).waitFor();
});

test('a tap does not press what it opens under the finger', async () => {
  const { page } = await play(TIERS, ['--level', 'first'], PHONE);
  await press(page, 'Pause');
  await clickWorld(page, 2, -1, true);
  // To the side of the tower bar.
  const [x, y] = [70, (await centreOf(offer(page, 'Hut')))[1]];
  await page.locator('.td-card').getByLabel('Close').tap();

  // Zooms in, and drags the slot to where its card's row will be.
  for (let step = 0; step < 6; step++) await page.keyboard.press('+');
  const canvas = page.locator('canvas[data-camera]');
  const camera = JSON.parse((await canvas.getAttribute('data-camera')) ?? '') as Record<'x' | 'y' | 'scale', number>;
  const top = (await canvas.boundingBox())?.y ?? 0;
  await page.mouse.move(20, 200);
  await page.mouse.down();
  await page.mouse.move(20 + x - (camera.x + 2 * camera.scale), 200 + y - (top + camera.y - camera.scale));
  await page.mouse.up();
  await page.touchscreen.tap(x, y);
  await offer(page, 'Hut').waitFor();
  expect(await offer(page, 'Hut').getByText('Tap again').isVisible()).toBe(false);
  expect(await gold(page)).toBe(1111);
});

test('a double click or a held key ends one go, and separate presses end one each', async () => {
  const { page } = await play(SQUAD, ['--level', 'field']);
  const active = async (): Promise<unknown> => (await verifyRecording(page)).state.active;
  await button(page, 'End go').dblclick();
  expect(await active()).toBe(2);
  await page.keyboard.down('e');
  await page.keyboard.down('e');
  await page.keyboard.up('e');
  await button(page, 'End go').click();
  expect(await active()).toBe(4);

  // What only moves the view or the timeline counts every click.
  await fromMenu(page, 'Watch the replay');
  await page.getByLabel('Timeline').fill('3');
  await button(page, 'Step back').dblclick();
  await expect.poll(() => page.getByLabel('Timeline').inputValue()).toBe('1');
});

test('a double click in the shop buys one rank', async () => {
  const { page } = await play(RATS);
  await inRegion(page, 'Campaign', 'First').click();
  await letBotFinish(page);
  await inRegion(page, 'Result', 'Back to the campaign').click();
  const purse = inRegion(page, 'Campaign', 'Purse');
  await purse.dblclick();
  expect(await purse.innerText()).toContain('Rank 1 of 2');
  await page.keyboard.press('Enter');
  await expect.poll(() => purse.innerText()).toContain('Rank 2 of 2');
  expect(await purse.evaluate((element) => element === document.activeElement)).toBe(true);
});

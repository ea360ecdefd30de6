// Card battles, played in Chromium by mouse, keys and touch.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, PHONE, press, scratch, serve, verifyRecording } from './support';

const HOSTILE = '</title><script>alert(1)</script><img src=x onerror=alert(2)>';

const GAME = `
format: 1
ruleset: cards
rules:
  start_hand: 2
  mulligan: true
  movement: once
  stats: {gold: 1}
  actions:
    - {id: buy, cost: {gold: 1}, target: market, pick: {ask: 1}, do: [{send: hand}]}
templates:
  wolf: {name: '${HOSTILE}', attack: 2, health: 2}
  lord:
    health: 3
    abilities:
      - {trigger: ongoing, target: board, where: [ally, {not: self}], do: [{add: {attack: 1}}]}
      - {id: curse, trigger: activate, exhaust: true, target: chosen, where: [enemy], do: [{damage: 1}]}
  archer: {cost: 1, health: 1, abilities: [{trigger: play, target: chosen, do: [{damage: 1}]}]}
  fork:
    type: spell
    abilities:
      - trigger: play
        choose:
          - {text: Rest., target: owner, do: [{heal: 1}]}
          - {text: Stab., target: opponent, do: [{damage: 2}]}
  scout: {type: spell, abilities: [{trigger: play, target: deck, pick: {ask: 1}, do: [{send: hand}]}]}
  axe: {type: equipment, abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 4}}]}]}
  sunbolt: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 2}]}]}
  moontrap: {type: secret, abilities: [{trigger: before_attack, target: triggerer, do: [destroy]}]}
decks:
  sun: {cards: {sunbolt: 6}}
  moon: {cards: {moontrap: 6}}
levels:
  raid: {position: [{mana: 1, board: [lord, wolf], hand: [archer, fork]}, {health: 10}]}
  fair: {position: [{board: [wolf], hand: [scout], deck: [fork, archer], market: [axe, sunbolt]}, {health: 8}]}
  duel: {first: 0, seats: [{deck: sun}, {deck: moon, health: 4}]}
`;

const start = (...options: string[]): Promise<string> => serve(scratch({ 'game.yaml': GAME }), ...options);

const within = (page: Page, group: string, name: string): Locator =>
  page.getByRole('group', { name: group }).getByRole('button').filter({ hasText: name }).first();
const inHand = (page: Page, name: string): Locator => within(page, "Player 1's hand", name);
const onBoard = (page: Page, name: string): Locator => within(page, "Player 1's board", name);
const enemy = (page: Page): Locator => page.getByRole('region', { name: 'Player 2' }).getByRole('button').first();
const result = (page: Page): Promise<string> =>
  page.getByRole('region', { name: 'Result' }).getByRole('heading').innerText();
const damage = (events: Record<string, unknown>[]): unknown[] =>
  events.filter(({ event }) => event === 'damaged').map(({ value }) => value);

async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await expect.poll(() => to.getAttribute('data-offer')).toBe('target');
  await page.mouse.up();
}

test('a mouse wins against a bot, and a hostile name stays text', async () => {
  const page = await open(await start('--level', 'raid'));
  await inHand(page, 'Archer').click();
  await press(page, 'Player 1, column 5, row 1');
  await enemy(page).click();
  await onBoard(page, HOSTILE).hover();
  await page.getByText('Attack 3: 2 printed, +1 from Lord').waitFor();
  await drag(page, onBoard(page, HOSTILE), enemy(page));
  await page.getByText(`${HOSTILE} attacks Player 2`).waitFor();
  await press(page, 'End turn');

  await press(page, 'Lord: Curse');
  await enemy(page).click();
  await inHand(page, 'Fork').click();
  await press(page, 'Play');
  await press(page, 'Stab.');
  await onBoard(page, HOSTILE).click();
  await press(page, 'Player 1, column 3, row 1');
  await press(page, 'Suggest');
  await page.locator('.cards-table [data-hint]').first().waitFor();
  await onBoard(page, HOSTILE).click();
  await enemy(page).click();
  expect(await result(page)).toBe('Victory');
  expect(await page.locator('.stage :is(script, img)').count()).toBe(0);

  const { state, events } = await verifyRecording(page);
  expect(state.outcome).toBe('victory');
  expect(damage(events)).toEqual([1, 3, 1, 2, 3]);
  const board = state.entities.filter(({ zone }) => zone === 'board');
  expect(board).toMatchObject([{ slot: [0, 0] }, { template: 'wolf', slot: [2, 0] }, { slot: [4, 0] }]);
});

test('two people finish a game by keys at one screen, and neither sees a hidden card', async () => {
  const page = await open(await start());
  await page.getByLabel('Opponent').selectOption('person');
  await press(page, /Duel/);
  const shown = (): Promise<string> => page.locator('.stage').innerHTML();
  const type = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function handOver(player: string): Promise<void> {
    await page.locator(`button:focus:has-text("I am ${player}")`).waitFor();
    expect(await shown()).not.toMatch(/sunbolt|moontrap/i);
    await type('Enter');
    await page.locator('.cards-card').first().waitFor();
    const [own, other] = player === 'Player 1' ? [/sunbolt/i, /moontrap/i] : [/moontrap/i, /sunbolt/i];
    expect(await shown()).toMatch(own);
    expect(await shown()).not.toMatch(other);
  }

  await page.getByRole('button', { name: 'Keep this hand' }).waitFor();
  await type('1', '2', '1');
  await page.getByRole('button', { name: 'Replace 1 card' }).waitFor();
  await type('e');
  await handOver('Player 2');
  await type('e');
  await handOver('Player 1');
  await type('e');
  await handOver('Player 2');
  await type('1', 'Enter', 'e');
  await handOver('Player 1');
  await page.getByText('Secrets 1').waitFor();
  await page.getByText('Player 2 lays a secret').waitFor();
  await type('1', 'Enter', '1', 'ArrowRight', 'Enter');
  expect(await result(page)).toBe('Player 1 wins');

  const { state, events } = await verifyRecording(page);
  expect(state.outcome).toBe('victory');
  expect(damage(events)).toEqual([2, 2]);
  // Two dealt, one replaced, and one drawn in the third turn.
  expect(events.filter(({ event, seat }) => event === 'drawn' && seat === 0)).toHaveLength(4);
});

test('a finger buys from the market, searches the deck and equips, on a phone', async () => {
  const page = await open(await start('--level', 'fair'), PHONE);
  await page.getByRole('button', { name: 'Buy' }).tap();
  await within(page, 'Market', 'Axe').tap();
  await inHand(page, 'Axe').tap();
  await onBoard(page, HOSTILE).tap();
  await inHand(page, 'Scout').tap();
  await inHand(page, 'Scout').tap();
  await page.locator('.cards-tray').getByText('Fork').tap();
  await inHand(page, 'Fork').tap();
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await page.getByRole('button', { name: 'Stab.' }).tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await onBoard(page, HOSTILE).tap();
  await enemy(page).tap();
  expect(await result(page)).toBe('Victory');
  expect(damage((await verifyRecording(page)).events)).toEqual([2, 6]);
});

// Several people at one screen: each sees their own hand and no other, whatever they press.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, DUEL, play, sitDown } from './games';
import { fromMenu, press, verifyRecording } from './support';

const cards = async (page: Page): Promise<string[]> => [
  ...new Set((await page.locator('.stage').innerText()).match(/Sunbolt|Moonmoth/g)),
];

async function menuOf(page: Page): Promise<string[]> {
  await press(page, 'Menu');
  const labels = await page.getByRole('dialog', { name: 'Menu' }).getByRole('button').allInnerTexts();
  await press(page, 'Close');
  return labels;
}

test('no replay, bot, edit, restart or Continue shows a hand to the other person', async () => {
  const { page, edit } = await play(DUEL);
  await sitDown(page);
  await fromMenu(page, 'Watch the replay');
  expect(await button(page, 'Take over').isDisabled()).toBe(true);
  expect(await menuOf(page)).not.toContain('Download the recording');
  await press(page, 'Close the replay');
  expect(await menuOf(page)).not.toContain('Download the recording');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).not.toContain('seed');

  await press(page, /End turn/);
  await page.getByText('Pass the screen').waitFor();
  await page.keyboard.press('b');
  await fromMenu(page, 'Watch the replay');
  await page.getByText('Take the screen first').waitFor();
  expect(await cards(page)).toEqual([]);
  await press(page, 'I am Player 2');
  await fromMenu(page, 'Watch the replay');
  await page.getByLabel('Timeline').fill('1');
  expect(await cards(page)).toEqual(['Moonmoth']);
  expect(await button(page, 'Take over').isDisabled()).toBe(true);
  await press(page, 'Close the replay');
  await press(page, /End turn/);
  edit(DUEL.replace('attack: 1', 'attack: 2'));
  await page.getByText('Reloaded').waitFor();
  expect(await cards(page)).toEqual([]);
  await press(page, 'I am Player 1');
  await page.reload();
  await press(page, 'Continue Duel');
  await button(page, 'I am Player 1').waitFor();
  expect(await cards(page)).toEqual([]);
  await press(page, 'I am Player 1');
  await press(page, /End turn/);
  await press(page, 'I am Player 2');
  await fromMenu(page, 'Restart');
  await press(page, 'Discard it and restart');
  await press(page, 'I am Player 1');
  await expect.poll(() => cards(page)).toEqual(['Sunbolt']);
});

test('a bot plays only the seat of the person who asked for it, until that person plays again', async () => {
  // Neither can ever afford a card, so each stays in its hand.
  const { page } = await play(DUEL.replaceAll('attack: 1', 'cost: 9, attack: 1'));
  await sitDown(page);
  await press(page, '3×');
  await press(page, 'Bot plays');
  await press(page, 'I am Player 2');
  expect(await button(page, 'Bot plays').getAttribute('aria-pressed')).toBe('false');
  await press(page, /End turn/);
  await page.getByText('Turn 4').first().waitFor();
  expect(await cards(page)).toEqual(['Moonmoth']);
  await fromMenu(page, 'Player 1 plays again');
  await press(page, /End turn/);
  await button(page, 'I am Player 1').waitFor();
});

test('four seats in two teams take any mix of people and bots, and each has its result', async () => {
  const table = 'seats: [sun, moon, moon, {deck: moon, health: 1}], teams: [[0, 3], [1, 2]]';
  const { page } = await play(DUEL.replace(/seats: .*]/, table).replaceAll('attack: 1', 'cost: 9, attack: 1'));
  await page.getByLabel('Player 3').selectOption('person');
  await press(page, /Duel/);
  await press(page, '3×');
  await press(page, /End turn/);
  await press(page, 'I am Player 3');
  expect(await cards(page)).toEqual(['Moonmoth']);
  await fromMenu(page, 'Concede');
  await press(page, 'Give up the game');
  await press(page, 'I am Player 1');
  expect(await cards(page)).toEqual(['Sunbolt']);

  // A team is out only with its last seat, so the bots in seats 2 and 4 play on.
  await fromMenu(page, 'Concede');
  await press(page, 'Give up the game');
  const result = page.getByRole('region', { name: 'Result' });
  const winners = (await result.getByRole('heading').innerText()).match(/\d/g)?.map(Number);
  const { results } = (await verifyRecording(page)).state as unknown as { results: string[] };
  expect(winners).toEqual([1, 2, 3, 4].filter((player) => results[player - 1] === 'victory'));
  expect(winners).toHaveLength(2);
  expect((await result.locator('li b').allInnerTexts()).map((text) => text.toLowerCase())).toEqual(results);
});

test('people who hide nothing need no cover, but may not try out the dice to come', async () => {
  const { page } = await play(`
format: 1
ruleset: tactics
templates: {scout: {health: {max: 5}, actor: {}}}
levels:
  field:
    grid: {rows: ["...."]}
    units: [{template: scout, seat: 0, at: [0, 0]}, {template: scout, seat: 1, at: [3, 0]}]
`);
  await sitDown(page);
  await press(page, 'End go');
  await press(page, 'End go');
  expect((await verifyRecording(page)).state.turn).toBe(2);
  await fromMenu(page, 'Watch the replay');
  expect(await button(page, 'Take over').isDisabled()).toBe(true);
});

// Each seat holds cards of its own kind, and playing one puts it in a zone that only that seat sees.
const VAULTS = `
format: 1
ruleset: cards
zones: {vault: {seen_by: owner}, stock: {shared: true, seen_by: none}}
rules: {start_hand: 2, played_to: vault}
templates: {amber: &gem {type: spell}, beryl: *gem, coral: *gem, garnet: *gem, onyx: *gem}
decks: {a: {cards: {amber: 5}}, b: {cards: {beryl: 5}}, c: {cards: {coral: 5}}, d: {cards: {garnet: 5}}}
levels:
  table: {first: 0, seats: [a, b, c, d], piles: [{zone: stock, cards: {onyx: 3}}]}
`;

test('four people see their own declared zones, and only the size of the rest', async () => {
  const { page } = await play(VAULTS);
  for (const player of [2, 3, 4]) await page.getByLabel(`Player ${String(player)}`).selectOption('person');
  await press(page, /Table/);
  const gems = async (): Promise<string[]> => [
    ...new Set((await page.locator('.stage').innerHTML()).match(/Amber|Beryl|Coral|Garnet|Onyx/g)),
  ];
  for (const [seat, gem] of ['Amber', 'Beryl', 'Coral', 'Garnet'].entries()) {
    if (seat) await press(page, `I am Player ${String(seat + 1)}`);
    await page
      .getByRole('group', { name: `Player ${String(seat + 1)}'s hand` })
      .getByRole('button')
      .last()
      .click();
    await press(page, 'Play');
    await page
      .getByRole('group', { name: `Player ${String(seat + 1)}'s vault` })
      .getByText(gem)
      .waitFor();
    expect(await gems()).toEqual([gem]);
    await press(page, /End turn/);
    await page.getByText('Pass the screen').waitFor();
    expect(await gems()).toEqual([]);
  }
});

// Several people at one screen: each sees their own hand and no other, whatever they press.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, DUEL, play, sitDown } from './games';
import { fromMenu, press } from './support';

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

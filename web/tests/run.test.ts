// Runs: the map, a battle on its ruleset's own board, offers, a shop and a selection, and their report.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { button, DESK, doubleClick, inRegion, letBotFinish, showTab } from './games';
import { TALL_PHONE, tooSmall } from './phone';
import { open, press, sandtable, scratch, serve, verifyRecording } from './support';

const CARDS = 'tests/games/run_cards.yaml';

test('a run is played on a phone from its map, through a battle, a draft and a shop', async () => {
  const page = await open(await serve(CARDS), TALL_PHONE);
  const strip = page.getByRole('group', { name: 'Run' });
  expect(await page.getByLabel('Helper').locator('option').allInnerTexts()).toHaveLength(4);
  await press(page, /Chain/);
  await strip.getByText('Health 18 / 18').waitFor();
  expect(await inRegion(page, 'Map', 'Camp, floor 2').isDisabled()).toBe(true);
  await press(page, 'Fight, floor 1');
  await strip.getByText('Cellar').waitFor();
  const rat = page.getByRole('group', { name: "Enemy's board" }).getByRole('button');
  expect(await rat.locator('.cards-intent b').innerText()).toBe('4');
  for (let jab = 0; jab < 2; jab++) {
    await page.keyboard.press('1');
    await rat.click();
  }
  await inRegion(page, 'Stop', /Thorn/).click();
  await press(page, 'Stall, floor 2');
  expect(await tooSmall(page, '.run')).toEqual([]);
  // Of 3 + 10 coins, the purge takes 4 and the hook 6, which leaves too few for a nap.
  await inRegion(page, 'Stop', /Purge/).click();
  await page.getByRole('group', { name: 'Select' }).getByRole('button', { name: /Jab/ }).click();
  await inRegion(page, 'Stop', /Hook/).click();
  await strip.getByText('Coins 3', { exact: true }).waitFor();
  expect(await button(page, /Nap/).isDisabled()).toBe(true);
  const carried = await page.getByRole('region', { name: 'Carried' }).locator('b').allInnerTexts();
  expect(carried).toEqual(['Thorn', '1 × Jab', '1 × Hook']);
  expect((await verifyRecording(page)).state.run).toMatchObject({ floor: 2, purse: { coins: 3 } });
});

test('a run outlives a reload in a battle and in a shop, and a double click takes one thing', async () => {
  const page = await open(await serve(CARDS), DESK);
  await press(page, /Chain/);
  const resume = async (): Promise<void> => {
    await page.goto(page.url());
    await press(page, 'Continue Chain');
  };
  const rat = page.getByRole('group', { name: "Enemy's board" }).getByRole('button');
  await press(page, 'Fight, floor 1');
  await rat.waitFor();
  await page.keyboard.press('1');
  await rat.click();
  await resume();
  await rat.getByRole('img', { name: 'health 2' }).waitFor();
  await page.keyboard.press('1');
  await rat.click();
  await doubleClick(page, inRegion(page, 'Stop', /Thorn/), page.locator('.run-node:enabled').first());
  await press(page, 'Stall, floor 2');
  await resume();
  // The 13 coins would buy both.
  await doubleClick(page, inRegion(page, 'Stop', /Hook/), inRegion(page, 'Stop', /Nap/));
  expect((await verifyRecording(page)).state.run).toMatchObject({ floor: 2, purse: { coins: 7 } });
  await showTab(page, 'Log');
  expect(await page.locator('.log li').first().innerText()).toMatch(/^F2\s+Took Hook$/);
});

test.each(['tactics', 'defense'])('a bot plays a %s run to its end on the board', async (ruleset) => {
  const page = await open(await serve(`tests/games/run_${ruleset}.yaml`, '--seed', '1'), DESK);
  await press(page, /Patrol|March/);
  await page.locator('.run-node:enabled').first().click();
  await page.locator('.run-battle canvas[data-camera]').waitFor();
  const result = await letBotFinish(page);
  expect(await page.getByRole('region', { name: 'Result' }).innerText()).toMatch(/Floor \d of \d/);
  expect((await verifyRecording(page)).state.outcome).toBe(result.toLowerCase());
});

test('the report of a run has its floors in order, its battles and its rewards, and a game to watch', async () => {
  const out = join(scratch(), 'out');
  sandtable('playtest', CARDS, '--level', 'chain', '--bot', 'greedy', '--games', '10', '--jobs', '1', '--out', out);
  const page = await open(pathToFileURL(join(out, 'report.html')).href, DESK);
  const names = async (figure: string): Promise<string[]> => {
    await page.getByRole('figure', { name: figure }).waitFor();
    return page.getByRole('figure', { name: figure }).locator('.name').allInnerTexts();
  };
  expect(await names('Deaths by floor')).toEqual(['Floor 1', 'Floor 2', 'Floor 3', 'Floor 4']);
  expect((await names('Deaths by battle')).join()).toMatch(/Cellar/);
  expect(await names('What is taken')).toContain('Thorn');
  await press(page, /Best/);
  await page.getByLabel('Timeline').fill('1');
  await page.getByRole('group', { name: "Enemy's board" }).getByText('Rat').waitFor();
});

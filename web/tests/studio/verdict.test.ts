// The live verdict, on games whose true win rates are known.
import { expect, test } from 'vitest';
import { press } from '../support';
import { COIN, enter, goTo, openGame, openStudio } from './support';

test('an edit moves the verdict, and a finding leads to its game and its piece', async () => {
  const { page } = await openStudio({ 'game.yaml': COIN.replace('max: 51', 'max: 1') });
  const verdict = page.getByRole('region', { name: 'Toss' });
  const standing = (): Promise<string> => verdict.locator('.standing').innerText();
  await expect.poll(standing).toMatch(/^100%\s+won/);
  await goTo(page, 'Rat');
  await enter(page, 'Max', '101');
  await expect.poll(standing).toMatch(/^100% →\s+0%\s+won\s+0–0\.\d+% · 800 games/);
  expect(await verdict.locator('.change').innerText()).toContain('Win rate is lower');

  const finding = verdict.getByRole('listitem').filter({ hasText: 'Never won' });
  await finding.getByRole('button', { name: 'Watch' }).click();
  await page.getByRole('dialog').locator('canvas').first().waitFor();
  await page.keyboard.press('Escape');
  await finding.getByRole('button', { name: 'Toss' }).click();
  await page.getByRole('heading', { name: 'Toss' }).waitFor();
  await goTo(page, 'Enemies');
  expect(await page.getByRole('gridcell', { name: 'rat Lives lost in the lab' }).innerText()).toBe('100%');
});

test('a number is swept, and tuned to a target', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Rat');
  await press(page, 'Sweep or tune Max');
  await press(page, 'Sweep');
  await page.frameLocator('iframe').getByText('templates.rat.health.max: 26 to 102').waitFor();
  await page.getByLabel('Target').fill('0.2');
  await press(page, 'Tune to the target');
  await press(page, /^Use \d/);
  await expect.poll(read).not.toBe(COIN);
  const health = Number(/max: ([\d.]+)\} {3}#/.exec(read())?.[1]);
  expect(Math.abs((101 - health) / 99 - 0.2)).toBeLessThan(0.06);
});

test('a level is played in place, and so is one battle of a run', async () => {
  const run = 'stops: {fight: {battle: toss}}\nruns: {trip: {floors: [fight]}}\ngoals: [{level: trip, min: 0.1}]\n';
  const { page } = await openGame(COIN + run);
  await enter(page, 'Gold', '1234');
  await page.getByText('Saved', { exact: true }).waitFor();
  await press(page, 'Play');
  await page.frameLocator('iframe').getByText('1,234').first().waitFor();
  await press(page, 'Back to the studio');
  await press(page, 'Play Trip');
  await page.frameLocator('iframe').getByText('Fight').first().waitFor();
});

// Runs in the player: the map, a battle on its ruleset's own board, offers, a shop and a selection.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, inRegion, letBotFinish } from './games';
import { open, PHONE, press, ROOT, serve, verifyRecording, WIDE } from './support';

test.each([WIDE, PHONE])('a run is played from its map, through a battle, a draft and a shop', async (screen) => {
  const page = await open(await serve(join(ROOT, 'tests/games/run_cards.yaml')), screen);
  const strip = page.getByRole('group', { name: 'Run' });
  await press(page, /Chain/);
  await strip.getByText('Health 18 / 18').waitFor();
  expect(await inRegion(page, 'Map', 'Camp, floor 2').isDisabled()).toBe(true);
  await press(page, 'Fight, floor 1');
  await strip.getByText('Cellar').waitFor();
  for (let jab = 0; jab < 2; jab++) {
    await press(page, 'Suggest');
    await press(page, 'Do it');
  }
  await inRegion(page, 'Stop', /Thorn/).click();
  await press(page, 'Stall, floor 2');
  // Of 3 + 10 coins, the purge takes 4 and the hook 6, which leaves too few for a nap.
  await inRegion(page, 'Stop', /Purge/).click();
  await page.getByRole('group', { name: 'Select' }).getByRole('button', { name: /Jab/ }).click();
  await inRegion(page, 'Stop', /Hook/).click();
  await strip.getByText('3 coins', { exact: true }).waitFor();
  expect(await button(page, /Nap/).isDisabled()).toBe(true);
  expect(await page.getByRole('region', { name: 'Carried' }).locator('b').allInnerTexts()).toEqual([
    'Thorn',
    '1 × Jab',
    '1 × Hook',
  ]);
  await verifyRecording(page);
});

test.each(['tactics', 'defense'])('a bot plays a %s run to its end on the board', async (ruleset) => {
  const page = await open(await serve(join(ROOT, `tests/games/run_${ruleset}.yaml`)));
  await press(page, /Patrol|March/);
  expect(await letBotFinish(page)).toMatch(/Victory|Defeat/);
  expect(await page.locator('.notice.failed').count()).toBe(0);
  await verifyRecording(page);
});

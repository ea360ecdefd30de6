// Editing a game's files while it is played.
import { expect, test } from 'vitest';
import { button, field, inRegion, letBotFinish, letFramesPass, logOf, play, RATS, showTab, takeAdvice } from './games';
import { clickWorld, fromMenu, press, verifyRecording } from './support';

test('an edit keeps the game, its log and its zoom, and a bad one shows its errors clear of the board', async () => {
  const { page, edit } = await play(RATS, ['--level', 'first']);
  edit(RATS.replace('gold: 10', 'gold: 12'));
  await page.getByText('Reloaded, from the start').waitFor();
  await showTab(page, 'Inspector');
  expect(await field(page, 'Gold')).toBe('12');

  await press(page, 'Pause');
  await takeAdvice(page);
  await expect.poll(() => field(page, 'Gold')).toBe('2');
  await page.keyboard.press('+');
  const camera = (): Promise<string | null> => page.locator('canvas[data-camera]').getAttribute('data-camera');
  const zoomed = await camera();
  edit(RATS.replace('range:', 'rnage:'));
  await page.getByText('did you mean "range"').waitFor();
  expect(await page.locator('.problems code').first().innerText()).toMatch(/game\.yaml:7:\d+$/);
  const [board, problems] = await Promise.all(['.board', '.problems'].map((part) => page.locator(part).boundingBox()));
  expect(board && board.y + board.height).toBeLessThanOrEqual(problems?.y ?? 0);
  edit(RATS.replace('gold+=20', 'glod+=20'));
  await page.locator('.problems.errors').getByText('glod').waitFor();
  expect(await field(page, 'Gold')).toBe('2');

  edit(RATS.replace('gold: 10', 'gold: 99'));
  await page.getByText('Reloaded', { exact: true }).waitFor();
  expect(await page.locator('.problems').count()).toBe(0);
  await expect.poll(camera).toBe(zoomed);
  await showTab(page, 'Log');
  expect((await logOf(page)).join()).toContain('Archer');
  expect((await verifyRecording(page)).state.gold).toBe(2);
});

test('a tower keeps its slot when another is put in front of it', async () => {
  const rich = RATS.replace('gold: 10', 'gold: 20');
  const { page, edit } = await play(rich, ['--level', 'first']);
  await press(page, 'Pause');
  await takeAdvice(page);
  edit(rich.replace('slots: [', 'slots: [[6, 1], '));
  await page.getByText('Reloaded', { exact: true }).waitFor();
  await clickWorld(page, 6, -1);
  await page.locator('.td-card').getByLabel('Archer').click();
  const towers = (await verifyRecording(page)).state.entities.filter(({ template }) => template === 'archer');
  expect(towers).toMatchObject([
    { slot: 1, position: [2, 1] },
    { slot: 0, position: [6, 1] },
  ]);
});

test('an edit leaves a result up, and is in the next game', async () => {
  const { page, edit } = await play(RATS, ['--level', 'first']);
  await letBotFinish(page);
  edit(RATS.replace('gold: 10', 'gold: 12'));
  await page.getByText('Reloaded').waitFor();
  await inRegion(page, 'Result', 'Play again').click();
  expect((await verifyRecording(page)).state.gold).toBe(12);
});

test('a game outlives an edit that it does not fit, and the first screen forgets what is gone', async () => {
  const { page, edit } = await play(RATS);
  await page.getByLabel('Variant').selectOption('rich');
  await inRegion(page, 'Levels', 'Second').click();
  await showTab(page, 'Inspector');
  await press(page, 'Menu');
  const tick = await field(page, 'Tick');
  await letFramesPass(page);
  expect(await field(page, 'Tick')).toBe(tick);
  await press(page, 'Turn sound off');
  await press(page, 'Pause');
  await takeAdvice(page);
  edit(RATS.replace('[[2, 1]]', '[]'));
  await button(page, 'Discard it and start again').waitFor();
  await press(page, 'Play on');
  edit(RATS.replace('second:', 'third:'));
  await page.getByText('no level "second" now').waitFor();
  edit(RATS);
  await page.getByText('Reloaded', { exact: true }).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await field(page, 'Gold')).toBe('20');
  expect(await page.getByRole('table', { name: 'Paths' }).locator('td').allInnerTexts()).toEqual(['road', '8']);

  await press(page, 'Back to the levels');
  edit(RATS.replace('second:', 'third:').replace(/variants:.*/s, ''));
  await inRegion(page, 'Levels', 'Third').click();
  expect(await button(page, 'Continue').count()).toBe(0);
  await press(page, 'Discard it and start');
  await fromMenu(page, 'Turn sound on');
  expect((await verifyRecording(page)).state.gold).toBe(10);
});

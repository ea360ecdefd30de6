// A game in progress is kept by itself, and nothing discards one without asking.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, DUEL, field, inRegion, letBotFinish, logOf, play, RATS, showTab, takeAdvice } from './games';
import { fromMenu, press, ROOT, verifyRecording } from './support';

async function continues(page: Page): Promise<(string | null)[]> {
  await page.getByRole('region', { name: 'Levels' }).waitFor();
  const buttons = await page.getByRole('button', { name: /^Continue/ }).all();
  return Promise.all(buttons.map((each) => each.getAttribute('aria-label')));
}

async function buildIn(page: Page, region: string, level: string): Promise<void> {
  await inRegion(page, region, level).click();
  await press(page, 'Pause');
  await takeAdvice(page);
}

/** What the page keeps under a name, whichever game it is of. */
const stored = (page: Page, name: string): Promise<string | undefined> =>
  page.evaluate((end) => Object.entries<string>(localStorage).find(([key]) => key.endsWith(end))?.[1], name);

/** The game of a release's fixtures, in a browser that holds what that release stored. */
async function openSaves(release: string, name: string): Promise<Page> {
  const read = (file: string): string => readFileSync(join(ROOT, `web/tests/saves-${release}`, file), 'utf8');
  const { page } = await play(read('game.yaml'));
  const items = JSON.parse(read(`${name}.json`)) as Record<string, string>;
  await page.evaluate((all) => {
    const { key } = JSON.parse(document.getElementById('data')?.textContent ?? '') as { key: string };
    for (const [item, value] of Object.entries(all)) localStorage.setItem(`sandtable ${key} ${item}`, value);
  }, items);
  await page.reload();
  return page;
}

test('a game and its log outlive the back arrow, a reload and Back, and whatever discards it asks', async () => {
  const { page } = await play(RATS);
  await buildIn(page, 'Levels', 'Second');
  const { state } = await verifyRecording(page);
  expect(state).toMatchObject({ level: 'second', gold: 0 });
  await press(page, 'Back to the levels');
  await inRegion(page, 'Levels', 'First').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Continue Second' }).click();
  await fromMenu(page, 'Restart');
  await press(page, 'Cancel');
  await page.reload();
  await press(page, 'Continue Second');
  expect((await verifyRecording(page)).state).toEqual(state);
  await showTab(page, 'Log');
  expect((await logOf(page)).join()).toContain('Archer');

  // While it runs, it is saved as the page is left.
  await showTab(page, 'Inspector');
  await press(page, 'Resume');
  await expect.poll(async () => Number(await field(page, 'Tick'))).toBeGreaterThan(Number(state.tick));
  const address = page.url();
  await page.goBack();
  await page.goto(address);
  await press(page, 'Continue Second');
  expect((await verifyRecording(page)).state.tick).toBeGreaterThan(Number(state.tick));
  await fromMenu(page, 'Restart');
  await press(page, 'Discard it and restart');
  await press(page, 'Back to the levels');
  expect(await continues(page)).toEqual([]);
});

test('each slot keeps its own battle, at its own difficulty, until it is over or erased', async () => {
  const { page } = await play(RATS);
  await page.getByLabel('Difficulty').selectOption('hard');
  await buildIn(page, 'Campaign', 'First');
  await press(page, 'Back to the campaign');
  await page.getByLabel('Difficulty').selectOption('easy');
  await page.getByLabel('Save slot').selectOption('2');
  await page.getByLabel('Difficulty').selectOption('easy');
  await buildIn(page, 'Campaign', 'First');
  await press(page, 'Back to the campaign');
  await buildIn(page, 'Levels', 'Second');
  await page.reload();
  const [free, easy, hard] = ['Continue Second', 'Continue First, Save 2, Easy', 'Continue First, Save 1, Hard'];
  expect(await continues(page)).toEqual([free, easy, hard]);

  await press(page, 'Erase');
  await press(page, 'Erase it');
  expect(await continues(page)).toEqual([free, hard]);
  await press(page, hard);
  await press(page, 'Resume');
  expect(await letBotFinish(page)).toBe('Victory');
  expect((await verifyRecording(page)).state.lives).toBe(1);
  await inRegion(page, 'Result', 'Back to the campaign').click();
  expect(await continues(page)).toEqual([free]);
  expect(await page.getByLabel('Save slot').inputValue()).toBe('1');
  const { progress } = JSON.parse(JSON.parse((await stored(page, 'campaign 1')) ?? '') as string) as {
    progress: object;
  };
  expect(progress).toMatchObject({ difficulty: 'easy', won: [{ id: 'first', difficulty: 'hard' }] });
});

test('a battle whose slot another tab erases says so, and puts nothing back', async () => {
  const { page } = await play(RATS);
  await buildIn(page, 'Campaign', 'First');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Erase');
  await press(other, 'Erase it');
  await page.bringToFront();
  await press(page, 'Back to the campaign');
  await page.getByRole('dialog').getByText('another tab').waitFor();
  await press(page, 'Cancel');
  await press(page, 'Resume');
  expect(await letBotFinish(page)).toBe('Victory');
  expect([await stored(page, 'campaign 1'), await stored(page, 'battle 1')]).toEqual([undefined, undefined]);
});

test('a game that cannot be kept is not left without asking, and neither is one given up', async () => {
  const { page } = await play(DUEL, ['--level', 'duel']);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await press(page, /End turn/);
  await page.getByText('not being saved').waitFor();
  await press(page, 'Back to the levels');
  await press(page, 'Cancel');
  await page.getByText('Turn 3').first().waitFor();
  await fromMenu(page, 'Concede');
  await press(page, 'Give up the game');
  await inRegion(page, 'Result', 'Watch the replay').click();

  await page.getByLabel('Timeline').fill('0');
  await press(page, 'Take over from here');
  await press(page, /End turn/);
  await press(page, 'Back to the replay');
  await press(page, 'Cancel');
  const isHeld = (): boolean => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(isHeld)).toBe(true);
  await press(page, 'Back to the replay');
  await press(page, 'Discard it and leave');
  await button(page, 'Take over').waitFor();
  expect(await page.evaluate(isHeld)).toBe(false);
});

// Each is all that 0.1.0 kept in the browser, after an archer was built and the game saved. In the campaign, slot 2 had
// won the first level and bought a purse, and then began the second on hard.
test.each([
  { name: 'free', label: 'Continue Second', gold: 20, lives: 3, earned: '0 stars' },
  { name: 'campaign', label: 'Continue Second, Save 2, Hard', gold: 7, lives: 1, earned: '6 stars' },
  { name: 'erased', label: 'Continue Second, Free play, Hard', gold: 7, lives: 1, earned: '0 stars' },
])('the $name save of 0.1.0 opens whole, and plays on', async ({ name, label, gold, lives, earned }) => {
  const page = await openSaves('0.1.0', name);
  await press(page, label);
  const { state } = await verifyRecording(page);
  expect(state).toMatchObject({ level: 'second', gold, lives, entities: [{ template: 'archer' }] });
  await press(page, 'Resume');
  expect(await letBotFinish(page)).toBe('Victory');
  await page.reload();
  expect(await continues(page)).toEqual([]);
  await page.getByText(`${earned} earned`).waitFor();
});

// Slot 1 had won the first level and begun the second on hard, and free play had begun the first. Each built an archer.
test('the saves of 0.2.0 open whole, with their logs, and play on', async () => {
  const page = await openSaves('0.2.0', 'slots');
  const [free, campaign] = ['Continue First', 'Continue Second, Save 1, Hard'];
  expect((await continues(page)).sort()).toEqual([free, campaign]);
  await press(page, campaign);
  const { state } = await verifyRecording(page);
  expect(state).toMatchObject({ level: 'second', gold: 0, lives: 1, entities: [{ template: 'archer' }] });
  await showTab(page, 'Log');
  expect((await logOf(page)).join()).toContain('Archer');
  await press(page, 'Resume');
  expect(await letBotFinish(page)).toBe('Victory');
  await page.reload();
  expect(await continues(page)).toEqual([free]);
  await page.getByText('6 stars earned').waitFor();
});

test('a battle whose level is no longer open in its slot ends with no error and no stars', async () => {
  const { page, edit } = await play(RATS);
  await buildIn(page, 'Campaign', 'First');
  edit(RATS.replace('campaign:', 'campaign:\n  levels: [second, first]'));
  await press(page, 'Play on');
  await press(page, 'Resume');
  expect(await letBotFinish(page)).toBe('Victory');
  await inRegion(page, 'Result', 'Back to the campaign').click();
  expect(await continues(page)).toEqual([]);
  await page.getByText('0 stars earned').waitFor();
});

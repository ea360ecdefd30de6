// What every ruleset's board shares: reloading, saves, the campaign, bots, replays and the exported site.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { downloadRecording, fromMenu, open, press, sandtable, scratch, serve, verifyRecording } from './support';

const HOSTILE = '"</title></script><script>alert(1)</script><!--<img src=x onerror=alert(2)>';

// One archer, which the gold just buys, kills the one rat with its first arrow.
const GAME = `
format: 1
ruleset: defense
name: Rat run
templates:
  rat: {health: {max: 5}, motion: {speed: 2}}
  archer: {tower: {cost: 10}, ranged: {range: 3, cooldown: 0.5, damage: {amount: 5}}}
levels:
  first: &level
    gold: 10
    lives: 3
    towers: [archer]
    slots: [[2, 1]]
    paths: {road: {points: [[0, 0], [8, 0]]}}
    waves: [{groups: [{spawns: [{template: rat, count: 1, interval: 0}]}]}]
  second: *level
variants:
  savings: ['levels.*.gold+=7']
campaign:
  shop:
    purse: {name: Purse, ranks: [{cost: 1, variant: savings}]}
`;

const DUEL = `
format: 1
ruleset: cards
rules: {start_hand: 2}
templates:
  sunbolt: {attack: 1, health: 1}
  moonmoth: {attack: 1, health: 1}
decks:
  sun: {cards: {sunbolt: 6}}
  moon: {cards: {moonmoth: 6}}
levels:
  duel: {first: 0, seats: [{deck: sun}, {deck: moon}]}
`;

async function inspect(page: Page): Promise<void> {
  if (!(await page.getByRole('tab', { name: 'Inspector' }).count())) await press(page, 'Log and inspector');
  await page.getByRole('tab', { name: 'Inspector' }).click();
}

const field = (page: Page, name: string): Promise<string> =>
  page.locator(`.inspector dt:text-is("${name}") + dd`).innerText();

async function takeAdvice(page: Page): Promise<void> {
  await press(page, 'Suggest');
  await press(page, 'Do it');
}

async function letBotFinish(page: Page): Promise<string> {
  await press(page, '3×');
  await press(page, 'Bot plays');
  return page.getByRole('region', { name: 'Result' }).getByRole('heading').innerText();
}

test('an edit reloads, and a bad one keeps the last good game', async () => {
  const folder = scratch({ 'game.yaml': GAME });
  const save = (text: string): void => writeFileSync(join(folder, 'game.yaml'), text);
  const page = await open(await serve(folder, '--level', 'first'));
  save(GAME.replace('gold: 10', 'gold: 12'));
  await page.getByText('Reloaded, from the start').waitFor();
  await inspect(page);
  expect(await field(page, 'Gold')).toBe('12');

  await press(page, 'Pause');
  await takeAdvice(page);
  await expect.poll(() => field(page, 'Gold')).toBe('2');
  save(GAME.replace('range:', 'rnage:'));
  await page.getByText('did you mean "range"').waitFor();
  expect(await page.locator('.problems code').first().innerText()).toMatch(/game\.yaml:7:\d+$/);
  expect(await field(page, 'Gold')).toBe('2');

  save(GAME.replace('gold: 10', 'gold: 99'));
  await page.getByText('Reloaded', { exact: true }).waitFor();
  expect(await page.locator('.problems').count()).toBe(0);
  expect((await verifyRecording(page)).state.gold).toBe(2);
});

test('a game outlives an edit that takes its level away, and the first screen forgets what is gone', async () => {
  const folder = scratch({ 'game.yaml': GAME });
  const save = (text: string): void => writeFileSync(join(folder, 'game.yaml'), text);
  const page = await open(await serve(folder));
  const level = (name: string) => page.getByRole('region', { name: 'Levels' }).getByRole('button', { name });
  await page.getByLabel('Variant').selectOption('savings');
  await level('Second').click();
  await inspect(page);
  await press(page, 'Menu');
  const tick = await field(page, 'Tick');
  await page.waitForTimeout(300);
  expect(await field(page, 'Tick')).toBe(tick);
  await press(page, 'Turn sound off');
  await press(page, 'Pause');
  await takeAdvice(page);
  await fromMenu(page, 'Save');
  save(GAME.replace('second:', 'third:'));
  await page.getByText('no level "second" now').waitFor();
  save(GAME);
  await page.getByText('Reloaded', { exact: true }).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await field(page, 'Gold')).toBe('7');
  expect(await page.getByRole('table', { name: 'Paths' }).locator('td').allInnerTexts()).toEqual(['road', '8']);

  await press(page, 'Back to the levels');
  save(GAME.replace('second:', 'third:').replace(/variants:.*/s, ''));
  await level('Third').waitFor();
  expect(await page.getByRole('button', { name: 'Continue' }).count()).toBe(0);
  await level('Third').click();
  await fromMenu(page, 'Turn sound on');
  expect((await verifyRecording(page)).state.gold).toBe(10);
});

test('at one screen, no replay, bot, edit or restart shows a hand to the other person', async () => {
  const folder = scratch({ 'game.yaml': DUEL });
  const page = await open(await serve(folder));
  const cards = async (): Promise<string[]> => [
    ...new Set((await page.locator('.stage').innerText()).match(/Sunbolt|Moonmoth/g)),
  ];
  await page.getByLabel('Opponent').selectOption('person');
  await press(page, /Duel/);
  await press(page, /End turn/);
  await page.getByText('Pass the screen').waitFor();
  await page.keyboard.press('b');
  await fromMenu(page, 'Watch the replay');
  await page.getByText('Take the screen first').waitFor();
  expect(await cards()).toEqual([]);
  await press(page, 'I am Player 2');
  await fromMenu(page, 'Watch the replay');
  await page.getByLabel('Timeline').fill('1');
  expect(await cards()).toEqual(['Moonmoth']);
  expect(await page.getByRole('button', { name: 'Take over' }).isDisabled()).toBe(true);
  await press(page, 'Close the replay');
  await press(page, /End turn/);
  writeFileSync(join(folder, 'game.yaml'), DUEL.replace('attack: 1', 'attack: 2'));
  await page.getByText('Reloaded').waitFor();
  expect(await cards()).toEqual([]);
  await press(page, 'I am Player 1');
  await press(page, /End turn/);
  await press(page, 'I am Player 2');
  await fromMenu(page, 'Restart');
  await press(page, 'I am Player 1');
  await expect.poll(cards).toEqual(['Sunbolt']);
});

test('a saved game continues after the page is opened again', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': GAME })));
  await page.getByRole('region', { name: 'Levels' }).getByRole('button', { name: 'Second' }).click();
  await press(page, 'Pause');
  await takeAdvice(page);
  await fromMenu(page, 'Save');
  const { state } = await verifyRecording(page);
  expect(state).toMatchObject({ level: 'second', gold: 0 });
  await page.reload();
  await press(page, 'Continue Second');
  expect((await verifyRecording(page)).state).toEqual(state);
});

test('a victory opens the next level and pays for an upgrade, in its own save slot', async () => {
  const folder = scratch({ 'game.yaml': GAME });
  const page = await open(await serve(folder));
  const button = (name: string) => page.getByRole('region', { name: 'Campaign' }).getByRole('button', { name });
  expect(await button('Second').isDisabled()).toBe(true);
  expect(await button('Purse').isDisabled()).toBe(true);
  await button('First').click();
  expect(await letBotFinish(page)).toBe('Victory');
  await page.locator('button.primary:text("Back to the campaign")').click();
  await button('Purse').click();
  await page.reload();
  await button('Second').click();
  expect((await verifyRecording(page)).state.gold).toBe(17);
  await press(page, 'Back to the campaign');
  await page.getByLabel('Save slot').selectOption('2');
  await expect.poll(() => button('Second').isDisabled()).toBe(true);

  // What another tab does to the slot shows here, so it is not written over.
  await page.getByLabel('Save slot').selectOption('1');
  writeFileSync(join(folder, 'game.yaml'), GAME.replace('purse:', 'wallet:'));
  await page.getByText('no longer has rank 1 of "purse"').waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Erase');
  await press(other, 'Erase it');
  await expect.poll(() => button('Second').isDisabled()).toBe(true);
});

test('a replay is scrubbed, stepped, inspected and taken over', async () => {
  const folder = scratch({
    'game.yaml': GAME,
    'late.yaml': '[{do: call_wave}, {tick: 30, do: build, slot: 0, template: archer}]',
    'broken.replay': '{"format": 1',
  });
  const recording = join(folder, 'late.replay');
  sandtable('run', folder, '--script', join(folder, 'late.yaml'), '--record', recording);
  const page = await open(await serve(folder));
  await page.getByLabel('Watch a recording').setInputFiles(join(folder, 'broken.replay'));
  await page.getByRole('dialog', { name: 'This recording cannot be shown' }).getByLabel('Close').click();
  await page.getByLabel('Watch a recording').setInputFiles(recording);
  await page.getByLabel('Timeline').fill('10');
  await press(page, 'Step on');
  await page.getByLabel('Timeline').fill('30');
  await expect.poll(() => field(page, 'Tick')).toBe('30');
  expect(await field(page, 'Gold')).toBe('10');
  await press(page, 'Step on');
  await expect.poll(() => field(page, 'Gold')).toBe('0');
  await page.keyboard.press(',');
  await expect.poll(() => field(page, 'Gold')).toBe('10');
  await page.getByLabel('Entity').selectOption({ label: 'Rat #1' });
  expect(await field(page, 'Health')).toBe('5');
  expect(await field(page, 'Facing')).toBe('(1, 0)');
  expect(readFileSync(await downloadRecording(page))).toEqual(readFileSync(recording));

  // With nobody to build the archer, the rat gets through.
  await page.getByLabel('Timeline').fill('20');
  await press(page, 'Take over from here');
  await page.keyboard.press('Escape');
  await press(page, 'Resume');
  await press(page, '3×');
  await page.getByRole('region', { name: 'Result' }).waitFor();
  expect((await verifyRecording(page)).state).toMatchObject({ lives: 2, gold: 10 });
});

test('an exported site plays from the disk and from a folder of any host, with its names as text', async () => {
  const view = 'view: {sprite: art/rat.svg}';
  const folder = scratch({
    'game.yaml': GAME.replace('Rat run', JSON.stringify(HOSTILE))
      .replace('first: &level', `first: &level\n    name: ${JSON.stringify(HOSTILE)}`)
      .replace('rat: {', `rat: {${view}, name: ${JSON.stringify(HOSTILE)}, `)
      .replace('Purse', JSON.stringify(HOSTILE)),
    'art/rat.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4"/></svg>',
  });
  const site = join(folder, 'site');
  sandtable('export', folder, '-o', site);
  const asked: string[] = [];
  const host = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.setHeader('Content-Type', url.endsWith('.svg') ? 'image/svg+xml' : 'text/html');
    response.end(readFileSync(join(site, url.replace('/games/rat/', '') || 'index.html')));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await once(host, 'listening');

  const hosted = `http://127.0.0.1:${String((host.address() as AddressInfo).port)}/games/rat/`;
  for (const address of [hosted, pathToFileURL(join(site, 'index.html')).href]) {
    const page = await open(address);
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(HOSTILE);
    expect(await page.title()).toBe(HOSTILE);
    await page.getByRole('region', { name: 'Levels' }).getByRole('button', { name: HOSTILE }).first().click();
    await press(page, 'Log and inspector');
    expect(await letBotFinish(page)).toBe('Victory');
    expect((await verifyRecording(page)).state.outcome).toBe('victory');
  }
  const page = await open(hosted);
  await page.getByRole('region', { name: 'Levels' }).getByRole('button').first().click();
  await fromMenu(page, 'Save');
  expect([...new Set(asked)]).toEqual(['/games/rat/', expect.stringMatching(/^\/games\/rat\/assets\/\w+\.svg$/)]);
  await page.goto(`${hosted}index.html`);
  await press(page, /^Continue/);
});

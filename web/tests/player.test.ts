// What every ruleset's board shares: the first screen, the campaign, replays and the exported site.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { DESK, DUEL, field, inRegion, letBotFinish, logOf, play, RATS, showTab } from './games';
import { TALL_PHONE, tooSmall } from './phone';
import { downloadRecording, fromMenu, open, press, ROOT, sandtable, scratch, serve, verifyRecording } from './support';

const HOSTILE = '"</title></script><script>alert(1)</script><!--<img src=x onerror=alert(2)>';

test('the first screen takes only a whole seed, and offers no upgrade as a variant', async () => {
  const { page } = await play(RATS);
  expect(await page.getByLabel('Variant').locator('option').allInnerTexts()).toEqual(['None', 'Rich', 'Easy', 'Hard']);
  for (const seed of ['1.5', '-3', '1e3', '18446744073709551616']) {
    await page.getByLabel('Seed').clear();
    await page.getByLabel('Seed').pressSequentially(seed);
    await inRegion(page, 'Levels', 'First').click();
    expect(await page.getByRole('alert').innerText()).toMatch(/^A seed is/);
  }
  await page.getByLabel('Seed').fill(' 18446744073709551615 ');
  await inRegion(page, 'Levels', 'First').click();
  expect(readFileSync(await downloadRecording(page), 'utf8')).toContain('"seed":18446744073709551615,');
});

test('on a phone, all that is around the board can be read and pressed, and none of it is too wide', async () => {
  const { page, edit } = await play(RATS, [], TALL_PHONE);
  const expectRoomy = async (...parts: string[]): Promise<void> => {
    for (const part of parts) {
      const isTooWide = await page.locator(part).evaluate((element) => element.scrollWidth > 390);
      expect([await tooSmall(page, part), isTooWide], part).toEqual([[], false]);
    }
  };
  await expectRoomy('.menu');
  await inRegion(page, 'Levels', 'First').click();
  await showTab(page, 'Inspector');
  edit(RATS.replace('range:', 'rnage:'));
  await press(page, 'Menu');
  await expectRoomy('.stage > .bar', '.side', '.problems', 'dialog');
  await press(page, 'Watch the replay');
  await expectRoomy('.timeline', '.stage > .bar');
});

test('a victory opens the next level and pays for an upgrade, in its own save slot', async () => {
  const folder = scratch({ 'game.yaml': RATS });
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
  writeFileSync(join(folder, 'game.yaml'), RATS.replace('purse:', 'wallet:'));
  await page.getByText('no longer has rank 1 of "purse"').waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Erase');
  await press(other, 'Erase it');
  await expect.poll(() => button('Second').isDisabled()).toBe(true);
});

test('the log of a replay holds all that came before, however that moment was reached', async () => {
  const folder = scratch({ 'game.yaml': DUEL, 'turns.yaml': '[{do: end_turn}, {do: end_turn}, {do: end_turn}]' });
  sandtable('run', folder, '--script', join(folder, 'turns.yaml'), '--record', join(folder, 'duel.replay'));
  const page = await open(await serve(folder));
  await page.getByLabel('Watch a recording').setInputFiles(join(folder, 'duel.replay'));
  await showTab(page, 'Log');
  const turns = async (): Promise<number> => (await logOf(page)).filter((line) => line.endsWith('s turn')).length;
  await page.getByLabel('Timeline').fill('3');
  await expect.poll(turns).toBe(4);
  await press(page, 'Step back');
  await expect.poll(turns).toBe(3);
  await page.getByLabel('Timeline').fill('0');
  await press(page, 'Step on');
  await expect.poll(turns).toBe(2);
});

test('a recording of 0.1.0 is taken over under the rules of today', async () => {
  const { page } = await play(RATS);
  const old = join(ROOT, 'tests/formats/0.1.0/lanes.recording');
  const revisionOf = (path: string): number =>
    (JSON.parse(readFileSync(path, 'utf8')) as { revision: number }).revision;
  await page.getByLabel('Watch a recording').setInputFiles(old);
  await page.getByLabel('Timeline').fill('100');
  await showTab(page, 'Inspector');
  const gold = Number(await field(page, 'Gold'));
  await press(page, 'Take over from here');
  expect(revisionOf(await downloadRecording(page))).toBeGreaterThan(revisionOf(old));
  expect((await verifyRecording(page)).state.gold).toBe(gold);
});

test('a replay is scrubbed, stepped, inspected and taken over', async () => {
  const folder = scratch({
    'game.yaml': RATS,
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
  await showTab(page, 'Log');
  const built = await logOf(page);
  expect(built[0]).toContain('Archer');
  await page.keyboard.press(',');
  await expect.poll(() => logOf(page)).toEqual(built.slice(1));
  await showTab(page, 'Inspector');
  expect(await field(page, 'Gold')).toBe('10');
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
    'game.yaml': RATS.replace('Rat run', JSON.stringify(HOSTILE))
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
    const page = await open(address, DESK);
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(HOSTILE);
    expect(await page.title()).toBe(HOSTILE);
    await page.getByRole('region', { name: 'Levels' }).getByRole('button', { name: HOSTILE }).first().click();
    await press(page, 'Log and inspector');
    expect(await letBotFinish(page)).toBe('Victory');
    expect((await verifyRecording(page)).state.outcome).toBe('victory');
  }
  const page = await open(hosted, DESK);
  await page.getByRole('region', { name: 'Levels' }).getByRole('button').first().click();
  await fromMenu(page, 'Save');
  expect([...new Set(asked)]).toEqual(['/games/rat/', expect.stringMatching(/^\/games\/rat\/assets\/\w+\.svg$/)]);
  await page.goto(`${hosted}index.html`);
  await press(page, /^Continue/);
});

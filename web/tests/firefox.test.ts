// Each page, briefly, in a stock Firefox driven through WebDriver BiDi.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DUEL, RATS } from './games';
import { sandtable, scratch, serve } from './support';

// Firefox sends whatever is not for this machine to a proxy that hangs up.
const deadEnd = createServer((socket) => socket.destroy());
let firefox: Browser;

beforeAll(async () => {
  await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
  const { port } = deadEnd.address() as AddressInfo;
  const found = (): string => execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox']).toString();
  firefox = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? found().trim(),
    defaultViewport: { width: 900, height: 600 },
    timeout: 110_000,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disablePrefetch': true,
      'network.trr.mode': 5,
    },
  });
});

afterAll(async () => {
  deadEnd.close();
  await firefox.close();
});

async function open(address: string): Promise<Page> {
  const page = await firefox.newPage();
  page.setDefaultTimeout(60_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(address);
  return page;
}

const buttonOf = (name: string): string =>
  `xpath/(//button[not(@disabled)][contains(., "${name}") or @aria-label="${name}"])[last()]`;

async function press(page: Page, name: string, count = 1): Promise<void> {
  await (await page.waitForSelector(buttonOf(name)))?.click({ count });
}

async function textOf(page: Page, selector: string): Promise<string | null | undefined> {
  return (await page.waitForSelector(selector))?.evaluate(({ textContent }) => textContent);
}

async function coloursOnCanvas(page: Page): Promise<number> {
  await page.waitForSelector('canvas[data-camera]');
  return page.$eval('canvas[data-camera]', (canvas) => {
    const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return new Set(pixels && new Uint32Array(pixels)).size;
  });
}

test('the player draws a map, pauses with Space after a click, keeps the game, and lets a bot win it', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': RATS })));
  await press(page, 'Second');
  await expect.poll(() => coloursOnCanvas(page)).toBeGreaterThan(20);
  await press(page, '3×');
  await page.keyboard.press(' ');
  await page.waitForSelector(buttonOf('Resume'));
  await press(page, 'Suggest');
  await press(page, 'Do it');
  await page.reload();
  await press(page, 'Continue Second');
  await press(page, 'Resume');
  await press(page, 'Bot plays');
  expect(await textOf(page, '[aria-label=Result] h2')).toBe('Victory');
});

test('an exported card game plays from the disk, and a double click ends one turn', async () => {
  const folder = scratch({ 'game.yaml': DUEL });
  sandtable('export', folder, '-o', join(folder, 'site'));
  const page = await open(pathToFileURL(join(folder, 'site/index.html')).href);
  await (await page.waitForSelector('select'))?.select('person');
  await press(page, 'Duel');
  await press(page, 'End turn', 2);
  await press(page, 'I am Player 2');
  expect(await textOf(page, '.cards-hand.cards-near')).toContain('Moonmoth');
});

test('a hex map is drawn, and a bot has a move for it', async () => {
  const page = await open(await serve('examples/tactics'));
  await (await page.waitForSelector('[aria-label=Levels] button'))?.click();
  await expect.poll(() => coloursOnCanvas(page)).toBeGreaterThan(20);
  await press(page, 'Suggest');
  expect(await textOf(page, '.advice')).toMatch(/suggests: \w/);
});

test('a finding of a report is watched', async () => {
  const folder = scratch({ 'game.yaml': RATS.replace('max: 5', 'max: 500').replace('lives: 3', 'lives: 1') });
  sandtable('playtest', folder, '--games', '4', '--jobs', '1', '--out', join(folder, 'out'));
  const page = await open(pathToFileURL(join(folder, 'out/report.html')).href);
  await press(page, 'Watch');
  await expect.poll(() => coloursOnCanvas(page)).toBeGreaterThan(20);
});

test.each([
  ['playtest'],
  ['playtest', '--campaign'],
  ['compare', '--change', 'templates.rat.health.max=50'],
  ['sweep', '--vary', 'templates.rat.health.max=5..50', '--points', '3'],
])('the report of %s is drawn', async (verb, ...options) => {
  const folder = scratch({ 'game.yaml': RATS });
  sandtable(verb, folder, ...options, '--games', '4', '--jobs', '1', '--out', join(folder, 'out'));
  const page = await open(pathToFileURL(join(folder, 'out/report.html')).href);
  await page.waitForSelector('main figure');
  expect(await textOf(page, 'main')).not.toMatch(/undefined|NaN|\[object/);
});

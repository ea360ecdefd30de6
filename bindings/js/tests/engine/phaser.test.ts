// The Phaser starter as the manual sets it up: copied out of the checkout, with the packed package, in Chromium.
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import type * as Vite from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageRoot, packInto, run, scratch } from '../installed.js';
import { program } from './support.js';

async function installStarter(): Promise<string> {
  const project = scratch();
  cpSync(join(packageRoot, '../../examples/phaser'), project, { recursive: true });
  const archive = await packInto(project);
  await run(project, 'npm', 'install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund', archive);
  await run(project, program, 'init', 'defense', 'game');
  vi.stubEnv('PATH', `${dirname(program)}:${process.env.PATH ?? ''}`);
  vi.stubEnv('NODE_ENV', undefined); // with Vitest's, Vite would build the package's development edition
  try {
    await run(project, 'npm', 'run', 'build');
  } finally {
    vi.unstubAllEnvs();
  }
  return project;
}

// The level spans 16 by 5.5 units about (8, 2.75), at 54 pixels each, and its first slot is at (3, 1.5).
async function buildAnArcher(page: Page, server: Vite.ViteDevServer | Vite.PreviewServer): Promise<void> {
  onTestFinished(() => server.close());
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await page.getByText('gold 180, lives 10, wave 0').waitFor();
  await page.locator('canvas').click({ position: { x: 480 - 5 * 54, y: 240 - 1.25 * 54 }, delay: 50 });
  await page.getByText('gold 120, lives 10, wave 0').waitFor();
}

test('the Phaser starter plays a game whose recording the program accepts', async () => {
  const root = await installStarter();
  const vite = (await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')).href)) as typeof Vite;
  // Phaser then draws on a plain canvas, which is far quicker than WebGL with no graphics card.
  const args = ['--disable-3d-apis', '--disable-gpu'];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium', args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1000, height: 620 } });
  page.setDefaultTimeout(120_000);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await buildAnArcher(page, await vite.createServer({ root, logLevel: 'error' }).then((server) => server.listen()));
  await buildAnArcher(page, await vite.preview({ root, logLevel: 'error' }));
  await page.getByLabel('Speed').selectOption('16');
  await page.getByRole('button', { name: 'Call the next wave' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the recording').click()]);
  const { state } = JSON.parse(await run(root, program, 'replay', await download.path(), '--json')) as {
    state: { hash: string };
  };
  expect(await page.locator('#message').innerText()).toBe(`The game has ended in defeat, on the hash ${state.hash}.`);
  expect(errors).toEqual([]);
});

// What the tests share. Whatever these open is closed when the test ends, and any error in a page fails it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Description } from 'sandtable';
import { afterAll, expect, onTestFinished } from 'vitest';
import { makeFolder, sandtable, startBrowser, startServer } from './browser';

export { ROOT, sandtable } from './browser';

export const WIDE: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = makeFolder(files);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `sandtable play`, and returns its address. */
export async function serve(game: string, ...options: string[]): Promise<string> {
  const { address, stop } = await startServer(game, ...options);
  onTestFinished(() => stop());
  return address;
}

export async function open(address: string, options = WIDE): Promise<Page> {
  const context = await (await (browser ??= startBrowser())).newContext(options);
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ stack, message }) => errors.push(stack ?? message));
  page.on('dialog', (dialog) => errors.push(`a script opened a dialog: ${dialog.message()}`));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(address);
  // The player and the studio are drawn only once the engine has compiled, which is after the page's `load`.
  await page.locator('body > :not(script, noscript)').first().waitFor({ state: 'attached' });
  return page;
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name, exact: true }).last().click();
}

export async function fromMenu(page: Page, action: string): Promise<void> {
  await press(page, 'Menu');
  await page.getByRole('dialog', { name: 'Menu' }).getByRole('button', { name: action, exact: true }).click();
}

/** Clicks, or with `touch` taps, a point of the world on the canvas that has a camera. */
export async function clickWorld(page: Page, x: number, y: number, touch = false): Promise<void> {
  const canvas = page.locator('canvas[data-camera]');
  const camera = JSON.parse((await canvas.getAttribute('data-camera')) ?? '') as Record<'x' | 'y' | 'scale', number>;
  const position = { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
  await (touch ? canvas.tap({ position }) : canvas.click({ position }));
}

export interface Replayed {
  state: Description;
  events: Record<string, unknown>[];
}

export async function downloadRecording(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), fromMenu(page, 'Download the recording')]);
  const path = join(scratch(), 'game.replay');
  await download.saveAs(path);
  return path;
}

/** Downloads the recording, and returns what the native `replay` makes of it once it has checked every hash. */
export async function verifyRecording(page: Page): Promise<Replayed> {
  return JSON.parse(sandtable('replay', await downloadRecording(page), '--json', '--events')) as Replayed;
}

// Opens the studio on a game of its own, and works its controls.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { PROGRAM, startServerOf, type Served } from '../browser';
import { open, press, scratch } from '../support';

export interface Opened extends Pick<Served, 'stop'> {
  page: Page;
  folder: string;
  read: (name?: string) => string;
  write: (text: string, name?: string) => void;
}

export async function openStudio(files: Record<string, string> = {}): Promise<Opened> {
  const folder = scratch(files);
  const { address, stop } = await startServerOf(PROGRAM, folder, ['--jobs', '1'], 'studio');
  onTestFinished(() => stop());
  const page = await open(address, { viewport: { width: 1200, height: 720 } });
  const read = (name = 'game.yaml'): string => readFileSync(join(folder, name), 'utf8');
  const write = (text: string, name = 'game.yaml'): void => writeFileSync(join(folder, name), text);
  return { page, folder, read, write, stop };
}

/** With the bots paused, as they would only slow the test. */
export async function openGame(text: string): Promise<Opened> {
  const opened = await openStudio({ 'game.yaml': text });
  await press(opened.page, 'Pause');
  return opened;
}

export async function openStarter(title: string): Promise<Opened> {
  const opened = await openStudio();
  await opened.page.getByText(title, { exact: true }).click();
  await press(opened.page, 'Pause');
  return opened;
}

export function filesOf(folder: string): Record<string, string> {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(entries.map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export async function expectStatus(page: Page, status: string): Promise<void> {
  await expect.poll(() => page.getByRole('status', { name: 'Saving' }).innerText()).toBe(status);
}

export async function goTo(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('button', { name, exact: true }).last().click();
}

export const box = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true }).last();

export async function enter(page: Page, name: string, text: string): Promise<void> {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
}

/** Opens a list by its button, and chooses from it. */
export async function pick(page: Page, button: string, option: string): Promise<void> {
  await press(page, button);
  await page.getByRole('listbox').getByRole('option', { name: option, exact: true }).click();
}

/** Fills in the dialog of a new definition. */
export async function create(page: Page, name: string, kind?: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill(name);
  if (kind) await dialog.getByLabel(kind).check();
  await press(page, 'Create');
}

/** Presses at the first point of the map's drawing, and lets go at the last. Its y is downwards. */
export async function drag(page: Page, ...points: [number, number][]): Promise<void> {
  const places = await page
    .getByRole('application', { name: 'Map' })
    .evaluate(
      (map: SVGSVGElement, all) =>
        all.map(([x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM() ?? {})).map(({ x, y }) => ({ x, y })),
      points,
    );
  for (const [index, { x, y }] of places.entries()) {
    await page.mouse.move(x, y);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

/** One arrow of 2 to 100 damage meets one rat, so the level is won with the chance (101 - health) / 99. */
export const COIN = `# One shot decides.
format: 1
ruleset: defense
templates:
  rat:
    health: {max: 51}   # an even chance
    motion: {speed: 15}
  vole: {base: rat}
  archer:
    tower: {cost: 10}
    ranged: {range: 3, cooldown: 60, damage: {min: 1, max: 100}}
levels:
  toss:
    gold: 10
    lives: 1
    towers: [archer]
    slots: [[0, 1]]
    paths: {road: {points: [[0, 0], [2, 0]]}}
    waves: [{groups: [{spawns: [{template: rat, count: 1}]}]}]
`;

// Small games, and the steps that the tests of the player's shell share.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { open, press, scratch, serve } from './support';

/** Small, as every pixel is drawn in software. */
export const DESK: BrowserContextOptions = { viewport: { width: 900, height: 600 } };

// One archer, which the gold just buys, kills the one rat with its first arrow.
export const RATS = `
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
  rich: ['levels.*.gold+=20']
  easy: ['levels.*.lives+=1']
  hard: ['levels.*.lives=1']
campaign:
  difficulties: [easy, hard]
  shop:
    purse: {name: Purse, ranks: [{cost: 1, variant: savings}, {cost: 1, variant: savings}]}
`;

export const DUEL = `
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

export interface Played {
  page: Page;
  /** Saves the game's file, as its author would. */
  edit: (text: string) => void;
}

export async function play(game: string, options: string[] = [], screen = DESK): Promise<Played> {
  const folder = scratch({ 'game.yaml': game });
  const page = await open(await serve(folder, ...options), screen);
  return { page, edit: (text) => writeFileSync(join(folder, 'game.yaml'), text) };
}

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name }).last();

export const inRegion = (page: Page, region: string, name: string | RegExp): Locator =>
  page.getByRole('region', { name: region }).getByRole('button', { name }).last();

export async function showTab(page: Page, name: 'Log' | 'Inspector'): Promise<void> {
  await page.locator('.stage').waitFor();
  if (!(await page.getByRole('tab', { name }).count())) await press(page, 'Log and inspector');
  await page.getByRole('tab', { name }).click();
}

export const field = (page: Page, name: string): Promise<string> =>
  page.locator(`.inspector dt:text-is("${name}") + dd`).innerText();

/** Newest first. */
export const logOf = (page: Page): Promise<string[]> => page.locator('.log li > :last-child').allInnerTexts();

/** Enough of them for a running game to tick, and for its panels to show that. */
export const letFramesPass = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  });

export async function takeAdvice(page: Page): Promise<void> {
  await press(page, 'Suggest');
  await press(page, 'Do it');
}

export async function letBotFinish(page: Page): Promise<string> {
  await press(page, '3×');
  await press(page, 'Bot plays');
  return page.getByRole('region', { name: 'Result' }).getByRole('heading').innerText();
}

/** Starts the first level of a game of turns, for people alone. */
export async function sitDown(page: Page): Promise<void> {
  await page.getByLabel('Opponent').selectOption('person');
  await page.getByRole('region', { name: 'Levels' }).getByRole('button').last().click();
}

export async function centreOf(locator: Locator): Promise<[number, number]> {
  await locator.waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** The second click lands on whatever `next` finds, as it would on a screen where that came up under the mouse. */
export async function doubleClick(page: Page, first: Locator, next: Locator): Promise<void> {
  await first.click();
  await page.mouse.move(...(await centreOf(next)));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

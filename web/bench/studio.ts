// How long the studio takes to answer, with its bots playing: on examples/lanes, and on a game of 500 cards.
// Usage: npm run bench-studio
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { makeFolder, PROGRAM, ROOT, startBrowser, startServerOf } from '../tests/browser';

const [CARDS, REPEATS] = [500, 7];
/** So that an edit has a study to cancel. */
const BETWEEN_EDITS = 1500;

function cardGame(): string {
  const effects = ['{draw: 1}', '{summon: card_0}', '{mana: 1}'];
  const card = (at: number): string => {
    const ability = at % 2 ? `, abilities: [{trigger: play, do: [${effects[at % 3] ?? ''}]}]` : '';
    return `  card_${String(at)}: {cost: ${String(1 + (at % 7))}, attack: ${String(1 + (at % 6))}, health: ${String(1 + (at % 5))}${ability}}\n`;
  };
  const deck = (first: number): string =>
    Array.from({ length: 30 }, (_, at) => `card_${String(first + at)}`).join(', ');
  return `format: 1\nruleset: cards\ntemplates:\n${Array.from({ length: CARDS }, (_, at) => card(at)).join('')}decks:
  red: {cards: [${deck(0)}]}\n  blue: {cards: [${deck(30)}]}\nlevels:\n  duel: {seats: [red, blue]}\n`;
}

/** From the first key or press of `act` until a frame shows `selector` with `text` in it, by the page's own clock. */
async function timed(page: Page, act: () => Promise<unknown>, selector: string, text = ''): Promise<number> {
  const watch = await page.evaluateHandle(
    ([wanted, words]) => ({
      done: new Promise<number>((resolve) => {
        let start: number | undefined;
        const look = (): void => {
          const isShown = [...document.querySelectorAll(wanted)].some((one) => one.textContent.includes(words));
          if (isShown) setTimeout(() => resolve(performance.now() - (start ?? 0)));
          else requestAnimationFrame(look);
        };
        const begin = ({ timeStamp }: Event): void => {
          if (start === undefined) requestAnimationFrame(look);
          start ??= timeStamp;
        };
        for (const kind of ['keydown', 'click', 'mark']) addEventListener(kind, begin, { once: true, capture: true });
      }),
    }),
    [selector, text] as const,
  );
  await act();
  return watch.evaluate(({ done }) => done);
}

async function report(title: string, measure: (round: number) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < REPEATS; round++) times.push(Math.round(await measure(round)));
  times.sort((a, b) => a - b);
  console.log(`${title.padEnd(52)} median ${String(times[REPEATS >> 1])} ms, worst ${String(times.at(-1))} ms`);
}

async function inStudio(browser: Browser, folder: string, use: (page: Page) => Promise<void>): Promise<void> {
  const { address, stop } = await startServerOf(PROGRAM, folder, [], 'studio');
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  try {
    await page.goto(address);
    await page.locator('.standing').first().waitFor();
    await use(page);
  } finally {
    await page.close();
    await stop();
    rmSync(folder, { recursive: true });
  }
}

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true }).first();

async function timeVerdicts(page: Page, title: string, field: string): Promise<void> {
  const box = page.getByRole('textbox', { name: field, exact: true });
  await report(title, async () => {
    await page.waitForTimeout(BETWEEN_EDITS);
    await box.focus();
    const stale = page.locator('.verdict[aria-current=true]');
    // Only a verdict that has gone stale since, and come back, is of this edit.
    await stale.evaluate((card) => {
      card.removeAttribute('data-again');
      new MutationObserver(() => card.setAttribute('data-again', '')).observe(card, {
        attributeFilter: ['data-stale'],
      });
    });
    return timed(page, () => page.keyboard.press('ArrowUp'), '.verdict[data-again][data-stale=false] .change');
  });
}

const browser = await startBrowser();
const lanes = makeFolder();
cpSync(join(ROOT, 'examples/lanes'), lanes, { recursive: true });
await inStudio(browser, lanes, async (page) => {
  await button(page, 'Towers').click();
  await page.getByRole('rowheader').first().getByRole('button').click();
  await timeVerdicts(page, 'examples/lanes: the first verdict after an edit', 'Range');
  await report('examples/lanes: a change made outside', (round) => {
    const [path, name] = [join(lanes, 'game.yaml'), `Version ${String(round)}`];
    const change = async (): Promise<void> => {
      await page.evaluate(() => dispatchEvent(new Event('mark')));
      writeFileSync(path, readFileSync(path, 'utf8').replace(/^name: .*/m, `name: ${name}`));
    };
    return timed(page, change, '.top-bar h2', name);
  });
});
await inStudio(browser, makeFolder({ 'game.yaml': cardGame() }), async (page) => {
  await report('500 cards: opening their table', async () => {
    await button(page, 'Rules and settings').click();
    return timed(page, () => button(page, 'Cards').click(), '.sheet-box td');
  });
  await report('500 cards: sorting it', (round) => {
    const order = round % 2 ? 'descending' : 'ascending';
    return timed(page, () => button(page, 'Sort by cost').click(), `[aria-sort=${order}]`);
  });
  await report('500 cards: a cell typed in, saved and worked out', async (round) => {
    await page.getByRole('gridcell', { name: 'card_0 attack', exact: true }).dblclick();
    await page.getByLabel('Cell').fill(String(100 + round));
    return timed(page, () => page.keyboard.press('Enter'), 'td.derived', String(101 + round));
  });
  await button(page, 'Card 7').click();
  await report('500 cards: the list of effects that fit', async () => {
    const time = await timed(page, () => button(page, 'Do 1').click(), '.picker [role=option]');
    await page.keyboard.press('Escape');
    return time;
  });
  await timeVerdicts(page, '500 cards: the first verdict after an edit', 'Attack');
});
await browser.close();

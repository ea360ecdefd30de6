// Plays horde.yaml in Chromium with 20 enemies and with 2,000, and prints what a frame takes.
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { ROOT, startBrowser, startServer } from '../tests/browser';

const VIEWPORT = { width: 1280, height: 800 };
const MEASURED_MS = 6000;
/** Each of the four groups spawns one enemy a tick. */
const GROUPS = 4;
const SLOTS = { across: [4, 12, 20, 28, 36], up: [2, 6, 10, 14, 18] };

async function buildTowers(page: Page): Promise<void> {
  const canvas = page.locator('canvas[data-camera]');
  const camera = JSON.parse((await canvas.getAttribute('data-camera')) ?? '') as Record<'x' | 'y' | 'scale', number>;
  const top = (await canvas.boundingBox())?.y ?? 0;
  let built = 0;
  for (const y of SLOTS.up)
    for (const x of SLOTS.across) {
      await page.keyboard.press(String((built++ % 3) + 1));
      await page.mouse.click(camera.x + x * camera.scale, top + camera.y - y * camera.scale);
    }
  await page.mouse.move(0, 0);
}

/** Steps while paused, so that however slow the machine is, the measuring starts at the same tick. */
async function spawn(page: Page, ticks: number): Promise<void> {
  await page.keyboard.press('n');
  await page.evaluate((steps) => {
    for (let step = 0; step < steps; step++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '.', bubbles: true }));
  }, ticks);
}

function frameGaps(duration: number): Promise<number[]> {
  return new Promise((resolve) => {
    const times: number[] = [];
    requestAnimationFrame(function frame(now) {
      times.push(now);
      if (now - (times[0] ?? now) < duration) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - (times[index] ?? 0)));
    });
  });
}

/** The page's scripts; its main thread, which without a GPU also paints the canvas; and all of Chromium's processes. */
type Part = 'script' | 'page' | 'all';

/** Returns a reader of the processor time so far, in ms. */
async function meters(browser: Browser, page: Page): Promise<() => Promise<Record<Part, number>>> {
  const [own, whole] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await own.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const [{ metrics }, { processInfo }] = [
      await own.send('Performance.getMetrics'),
      await whole.send('SystemInfo.getProcessInfo'),
    ];
    const read = (metric: string): number => (metrics.find(({ name }) => name === metric)?.value ?? NaN) * 1000;
    return {
      script: read('ScriptDuration'),
      page: read('TaskDuration'),
      all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0),
    };
  };
}

async function measure(browser: Browser, enemies: number): Promise<string> {
  const edit = `levels.horde.waves.*.groups.*.spawns.*.count=${String(enemies / GROUPS)}`;
  const { address, stop } = await startServer(
    join(ROOT, 'web/bench/horde.yaml'),
    '--level',
    'horde',
    '--seed',
    '1',
    '--set',
    edit,
  );
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    await page.goto(address);
    await page.getByRole('button', { name: 'Pause' }).click();
    await buildTowers(page);
    await spawn(page, enemies / GROUPS + 10);
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.evaluate(frameGaps, 2000);
    const read = await meters(browser, page);
    const before = await read();
    const gaps = (await page.evaluate(frameGaps, MEASURED_MS)).sort((a, b) => a - b);
    const after = await read();
    if ((await page.locator('[data-total=lives]').innerText()) !== '20') throw new Error('Some enemies have left');
    const each = (part: Part): string => ((after[part] - before[part]) / gaps.length).toFixed(1);
    const gap = (share: number): string => (gaps[Math.floor(gaps.length * share)] ?? NaN).toFixed(1);
    return (
      `frames: ${String(enemies).padStart(4)} enemies: script ${each('script')} ms, page ${each('page')} ms, ` +
      `all of Chromium ${each('all')} ms ` +
      `of processor time a frame; ${gap(0.5)} ms between frames (95th percentile ${gap(0.95)})`
    );
  } finally {
    await page.close();
    await stop();
  }
}

const browser = await startBrowser('chromium', []);
try {
  for (const enemies of [20, 2000]) console.log(await measure(browser, enemies));
} finally {
  await browser.close();
}

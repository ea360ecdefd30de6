// A host's extension, and its ruleset that has no board, in the program that tests/packages/modules.py builds. That
// runs this file.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startServerOf } from './browser';
import { button, DESK, logOf } from './games';
import { fromMenu, open, press, ROOT, scratch } from './support';

const program = process.env.SANDTABLE_HOST ?? '';

test.skipIf(!program)('an exported game that needs the extension loads from a file', async () => {
  const site = join(scratch(), 'site');
  execFileSync(program, ['export', 'examples/plugin', '--out', site], { cwd: ROOT, stdio: 'pipe' });
  const page = await open(pathToFileURL(join(site, 'index.html')).href, DESK);
  await expect.poll(() => page.getByRole('button', { name: /Yard/ }).count()).toBe(1);
});

test.skipIf(!program)('nim is played against a bot and at one screen, and is kept and replayed', async () => {
  const { address, stop } = await startServerOf(program, 'examples/ruleset/nim.yaml');
  onTestFinished(() => stop());
  const page = await open(address, DESK);
  const sticks = (): Promise<string> => page.locator('dt:text-is("Sticks") + dd').first().innerText();
  const result = page.getByRole('region', { name: 'Result' });
  await page.getByText('Nim · 2 levels').waitFor();
  await press(page, /Classic/);
  await press(page, '3×');
  const commands = page.getByRole('group', { name: 'Commands' }).getByRole('button');
  expect(await commands.allInnerTexts()).toEqual(['Take 1', 'Take 2', 'Take 3']);

  // Whoever leaves a multiple of four each time takes the last stick.
  for (let move = 0; move < 6; move++) {
    await page.getByText('Player 1 to move').waitFor();
    await press(page, `Take ${String(Number(await sticks()) % 4)}`);
  }
  expect(await result.getByRole('heading').innerText()).toBe('Victory');
  expect((await logOf(page)).at(-1)).toBe('Player 1: Taken 1');
  await press(page, 'Back to the levels');

  await page.getByLabel('Opponent').selectOption('person');
  await press(page, /Classic/);
  await button(page, 'Take 3').dblclick();
  await page.getByText('Player 2 to move').waitFor();
  await page.reload();
  await press(page, 'Continue Classic');
  await press(page, 'Take 2');
  expect(await sticks()).toBe('16');
  expect(await logOf(page)).toEqual(['Player 2: Taken 2', 'Player 1: Taken 3']);
  await fromMenu(page, 'Watch the replay');
  await page.getByLabel('Timeline').fill('0');
  expect(await sticks()).toBe('18');
});

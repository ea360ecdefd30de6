// What reaches the files, what does not, and what comes from them.
import { expect, test } from 'vitest';
import { press } from '../support';
import { box, COIN, create, enter, expectStatus, goTo, openGame } from './support';

const withHealth = (health: number): string => COIN.replace('max: 51', `max: ${String(health)}`);

test('a form shows what is inherited, and an edit is undone and redone', async () => {
  const { page, read } = await openGame(COIN.replaceAll('\n', '\r\n'));
  const expectText = (text: string): Promise<void> => expect.poll(read).toBe(text.replaceAll('\n', '\r\n'));
  await goTo(page, 'Vole');
  expect(await page.getByRole('group', { name: 'Health', exact: true }).innerText()).toContain('inherited');
  expect(await box(page, 'Max').inputValue()).toBe('51');
  await enter(page, 'Max', '9');
  const own = COIN.replace('{base: rat}', '{base: rat, health: {max: 9}}');
  await expectText(own);
  await page.keyboard.press('Control+z');
  await expectText(COIN);
  await press(page, 'Redo');
  await expectText(own);
  await box(page, 'Max').hover();
  await press(page, 'Inherit Max: 51');
  await expectText(COIN);
});

test('a definition is copied, renamed with its references, and deleted; its name stays text', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Rat');
  await press(page, 'Rename');
  await enter(page, 'New id', 'mouse');
  const renamed = COIN.replaceAll(/\brat\b/g, 'mouse');
  await expect.poll(read).toBe(renamed);
  await page.getByRole('heading', { name: 'Mouse' }).waitFor();
  await press(page, 'Copy');
  const name = '<img src=x onerror=alert(1)>';
  await create(page, name);
  await page.getByRole('heading', { name }).waitFor();
  await expect.poll(read).toContain(`name: "${name}"`);
  await press(page, 'Delete');
  await expect.poll(read).toBe(renamed);

  await goTo(page, 'Mouse');
  await press(page, 'Delete');
  await expectStatus(page, 'Not saved');
  await page.getByRole('button', { name: 'templates.vole.base' }).waitFor();
  await press(page, 'Undo');
  await expectStatus(page, 'Saved');
  expect(read()).toBe(renamed);
});

test('an edit that does not check stays in the page, and is saved with the next once it does', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Rat');
  await enter(page, 'Max', '-5');
  await page.getByRole('group', { name: 'Max', exact: true }).locator('.complaint.error').waitFor();
  await enter(page, 'Speed', '14');
  await expectStatus(page, 'Not saved');
  expect(read()).toBe(COIN);
  await enter(page, 'Max', '5');
  await expectStatus(page, 'Saved');
  expect(read()).toBe(withHealth(5).replace('speed: 15', 'speed: 14'));
});

test('a change made outside appears, and an unsaved edit does not overwrite it', async () => {
  const { page, read, write } = await openGame(COIN);
  await goTo(page, 'Rat');
  write(withHealth(60));
  await expect.poll(() => box(page, 'Max').inputValue()).toBe('60');
  await enter(page, 'Max', '-5');
  await expectStatus(page, 'Not saved');
  write(withHealth(70));
  await page.getByText('no longer fits').waitFor();
  await enter(page, 'Max', '5');
  await press(page, 'Discard the edit');
  await expect.poll(() => box(page, 'Max').inputValue()).toBe('70');
  expect(read()).toBe(withHealth(70));
});

test('the YAML completes words, and the form follows it', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Archer');
  await press(page, 'YAML');
  await page.locator('.cm-line', { hasText: 'tower: {cost: 10}' }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(', prio');
  await page.getByRole('option', { name: 'priority' }).click();
  await page.keyboard.type('stro');
  await page.locator('.cm-tooltip').getByRole('option', { name: 'strongest' }).click();
  await expect.poll(read).toBe(COIN.replace('cost: 10', 'cost: 10, priority: strongest'));
  await page.getByRole('group', { name: 'Priority' }).getByText('Strongest').waitFor({ state: 'attached' });
  await enter(page, 'Cost', '7');
  await page.locator('.cm-line', { hasText: 'cost: 7' }).waitFor();
});

test('once the server is killed, the files hold what was shown as saved, and nothing more is', async () => {
  const { page, read, stop } = await openGame(COIN);
  await goTo(page, 'Rat');
  await enter(page, 'Max', '7');
  await expectStatus(page, 'Saved');
  page.removeAllListeners('console'); // The browser reports each request that fails.
  await stop('SIGKILL');
  await enter(page, 'Max', '8');
  await expectStatus(page, 'Not saved');
  expect(read()).toBe(withHealth(7));
});

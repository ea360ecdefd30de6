// Tables, abilities and maps.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { press } from '../support';
import { COIN, create, drag, enter, goTo, openGame, openStudio, pick } from './support';

const cell = (page: Page, name: string): Locator => page.getByRole('gridcell', { name, exact: true });

async function paste(page: Page, text: string): Promise<void> {
  await page.locator('.sheet-box').evaluate((sheet, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    sheet.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}

test('a table is typed in, pasted into, scaled and sorted', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Towers');
  await cell(page, 'archer ranged.cooldown').click();
  await page.keyboard.press('2');
  await enter(page, 'Cell', '2');
  // The mean of 2 and 100, every two seconds.
  await expect.poll(() => cell(page, 'archer Damage a second').innerText()).toBe('25.5');

  await goTo(page, 'Enemies');
  await cell(page, 'rat health.max').click();
  await paste(page, '20\t3\r\n40\t3\r\n');
  await cell(page, 'vole health.max').click({ modifiers: ['Shift'] });
  await page.getByLabel('Factor').fill('1.5');
  await press(page, 'Scale by');
  await paste(page, 'id\tbase\thealth.max\nmole\trat\t45');
  await press(page, 'Sort by health.max');
  await expect.poll(() => page.getByRole('rowheader').allInnerTexts()).toEqual([' Rat', ' Mole', ' Vole']);
  const wanted = COIN.replace('cooldown: 60', 'cooldown: 2')
    .replace('max: 51', 'max: 30')
    .replace('speed: 15', 'speed: 3')
    .replace('{base: rat}', '{base: rat, health: {max: 60}, motion: {speed: 3}}')
    .replace('levels:', '  mole:\n    base: rat\n    health: {max: 45}\nlevels:');
  await expect.poll(read).toBe(wanted);
});

test('an ability is offered only the words that fit, and is put into a sentence', async () => {
  const { page, read } = await openGame(COIN);
  await goTo(page, 'Archer');
  await pick(page, 'Add a field to Template', 'Abilities');
  await press(page, 'Add to Abilities');
  const offered = (name: string): Locator => page.getByRole('listbox').getByRole('option', { name, exact: true });
  await offered('Hit').waitFor();
  expect(await offered('Leak').count()).toBe(0);
  await offered('Hit').click();
  await enter(page, 'Amount', '3');
  await page.getByText('When this hits a unit, deal 3 damage to the victim.').waitFor();
  expect(read()).toContain('abilities: [{trigger: hit, target: victim, do: [{damage: 3}]}]');

  await goTo(page, 'Upgrade tree');
  await pick(page, 'Add an upgrade to Archer', 'A new tier…');
  await create(page, 'Sniper');
  await expect.poll(read).toContain('tower: {cost: 10, upgrades: [sniper]}');
});

test('areas and lanes are dragged out, a maze is painted, and a wave is delayed', async () => {
  const { page, read } = await openGame(COIN);
  await press(page, 'New level');
  await create(page, 'Field', 'with areas');
  await press(page, 'Area');
  await drag(page, [1, -5], [4, -6]);
  await press(page, 'Lane');
  await drag(page, [2, 2], [14, 2]);
  await page.getByText('of the way').waitFor();
  await expect.poll(read).toContain('lane_2: {points: [[2, -2], [14, -2]]}');
  expect(read()).toContain('{points: [[1, 5], [4, 6]]}');

  await press(page, 'New level');
  await create(page, 'Garden', 'A maze');
  await press(page, 'Wall');
  await drag(page, [2.5, 0.5], [5.5, 0.5]);
  await expect.poll(read).toContain('"=.####.....="');
  await page.getByRole('tab', { name: 'Waves' }).click();
  // Six enemies 1.5 s apart take 9 s, so a ninth of the bar is a second.
  const { x = 0, y = 0, width = 0 } = (await page.getByLabel('Wave 1, group 1').boundingBox()) ?? {};
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 5 + width / 9, y + 5);
  await page.mouse.up();
  await expect.poll(read).toContain('delay: 1}');
});

test('a level drawn in Tiled is shown, and left to Tiled', async () => {
  const map = `<map orientation="orthogonal" width="10" height="4" tilewidth="10" tileheight="10"><objectgroup>
    <object id="1" type="path" name="road" x="0" y="20"><polyline points="0,0 100,0"/></object>
    <object id="2" type="slot" x="30" y="10"><point/></object>
  </objectgroup></map>`;
  const game = COIN.replace(/ {4}slots:.*\n.*\n/, '    map: toss.tmx\n');
  const { page } = await openStudio({ 'game.yaml': game, 'toss.tmx': map });
  await page.getByText('This level is drawn in toss.tmx').waitFor();
  expect(await page.locator('.lane-slot').count()).toBe(1);
  expect(await page.getByRole('group', { name: 'Tools' }).count()).toBe(0);
});

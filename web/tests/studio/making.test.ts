// Making things from each starter, with no YAML typed. The files must gain those things and nothing else.
import { expect, test } from 'vitest';
import { press, sandtable } from '../support';
import { create, drag, enter, expectStatus, filesOf, goTo, openStarter, pick } from './support';

const lines = (...texts: string[]): string => texts.map((text) => `${text}\n`).join('');

test('a tower with a slow, and a lane level for it', async () => {
  const { page, folder, read } = await openStarter('Tower defence');
  const [files, before] = [filesOf(folder), read()];
  await press(page, 'New tower');
  await create(page, 'Frost');
  await page.getByText('No level uses this tower yet').waitFor();
  await enter(page, 'Cost', '80');
  await pick(page, 'Add a field to Ranged', 'On hit');
  await pick(page, 'Add to On hit', 'Status');
  await pick(page, 'Id', 'New status…');
  await create(page, 'Chilled', 'A slow');
  await enter(page, 'Duration', '2');

  await press(page, 'New level');
  await create(page, 'Pass', 'Lanes, with slots');
  await drag(page, [8, -4], [10, -5]);
  await press(page, 'Slot');
  await drag(page, [11, -3]);
  await page.getByRole('tab', { name: 'Waves' }).click();
  await press(page, 'Add a wave');
  await enter(page, 'Count', '9');
  await expect.poll(() => page.locator('.curve').first().textContent()).toContain(String(9 * 14));
  await expectStatus(page, 'Saved');
  await goTo(page, 'Frost');
  await page.getByRole('heading', { name: 'Frost' }).waitFor();
  expect(await page.getByText('No level uses').count()).toBe(0);

  const tower = lines(
    '  frost:',
    '    tower: {cost: 80}',
    '    ranged: {range: 3, cooldown: 1, damage: {min: 4, max: 8}, on_hit: [{status: {id: chilled, duration: 2}}]}',
  );
  const rest = lines(
    '  pass:',
    '    gold: 200',
    '    lives: 10',
    '    towers: [archer, mage, frost]',
    '    slots: [[6.5, 2], [11, 3]]',
    '    paths: {road: {points: [[0, 0], [8, 0], [10, 5], [16, 4]]}}',
    '    waves:',
    '      - {groups: [{spawns: [{template: raider, count: 6, interval: 1.5}]}]}',
    '      - {groups: [{spawns: [{template: raider, count: 9, interval: 1.5}]}]}',
    '',
    'statuses:',
    '  chilled: {modify: [{stat: speed, mul: 0.5}]}',
  );
  expect(filesOf(folder)).toEqual({ ...files, 'game.yaml': before.replace('\nlevels:', `${tower}\nlevels:`) + rest });
  expect(JSON.parse(sandtable('check', folder, '--json'))).toMatchObject({ problems: [] });
});

test('a card with an ability, in a deck', async () => {
  const { page, folder, read } = await openStarter('Card game');
  const [files, before] = [filesOf(folder), read()];
  await press(page, 'New card');
  await create(page, 'Owl', 'A character');
  await enter(page, 'Attack', '1');
  await pick(page, 'Add a field to Template', 'Abilities');
  await pick(page, 'Add to Abilities', 'Play');
  await pick(page, 'Do 1', 'Draw');
  await page
    .locator('.sentence', { hasText: /draw a card/i })
    .first()
    .waitFor();
  await goTo(page, 'Forest');
  await press(page, 'Add Owl');
  await press(page, 'One more Owl');
  await press(page, 'One less Cub');
  await page.getByText('21 cards').waitFor();
  await expectStatus(page, 'Saved');

  const card = lines(
    '  owl:',
    '    cost: 2',
    '    attack: 1',
    '    health: 2',
    '    abilities: [{trigger: play, do: [draw]}]',
  );
  const wanted = before
    .replace('\ndecks:', `${card}\ndecks:`)
    .replace('cub: 6', 'cub: 5')
    .replace('ambush: 4', 'ambush: 4, owl: 2');
  expect(filesOf(folder)).toEqual({ ...files, 'game.yaml': wanted });
  expect(JSON.parse(sandtable('check', folder, '--json'))).toMatchObject({ problems: [] });
});

test('a tactics map', async () => {
  const { page, folder, read } = await openStarter('Tactics');
  const [files, before] = [filesOf(folder), read()];
  const hex = (column: number, row: number): [number, number] => [Math.sqrt(3) * (column + (row % 2) / 2), 1.5 * row];
  await press(page, 'New level');
  await create(page, 'Marsh', 'On hexes');
  await enter(page, 'Rows', '4');
  await press(page, 'Wall');
  await drag(page, hex(3, 0), hex(6, 0));
  await press(page, 'Water');
  await drag(page, hex(4, 3));
  await page.getByLabel('Seat').selectOption('1');
  await page.getByRole('group', { name: 'Place' }).getByRole('button', { name: 'Bandit' }).click();
  await drag(page, hex(7, 1));
  await press(page, 'Move');
  await drag(page, hex(1, 2), hex(0, 1));
  await expectStatus(page, 'Saved');

  const level = lines(
    '  marsh:',
    '    grid:',
    '      rows:',
    '        - "...####..."',
    '        - ".........."',
    '        - ".........."',
    '        - "....~....."',
    '    units:',
    '      - {template: hero, seat: 0, at: [0, 1]}',
    '      - {template: bandit, seat: 1, at: [8, 3]}',
    '      - {template: bandit, seat: 1, at: [7, 1]}',
  );
  expect(filesOf(folder)).toEqual({ ...files, 'game.yaml': before + level });
  expect(JSON.parse(sandtable('check', folder, '--json'))).toMatchObject({ problems: [] });
});

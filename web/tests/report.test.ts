// The lab's reports, opened from a file with the network off.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Campaign, Compare, PageData, Playtest, Sweep, Tune } from '../src/report/data';
import { PROGRAM } from './browser';
import { TALL_PHONE, tooSmall } from './phone';
import { open, PHONE, sandtable, scratch, verifyRecording, WIDE } from './support';

const HOSTILE = '"</title></script><script>alert(1)</script><!--<img src=x onerror=alert(2)>';
const QUOTED = JSON.stringify(HOSTILE);

// The archer has one arrow for each rat, which kills it half the time. Nothing stops the bat of the third wave.
const DEFENSE = `
format: 1
ruleset: defense
name: ${QUOTED}
templates:
  rat: {health: {max: 51}, motion: {speed: 2}}
  bat: {name: ${QUOTED}, base: rat, flying: true, bounty: {lives: 5}}
  archer: {tower: {cost: 10}, ranged: {range: 2, cooldown: 15, targets: [ground], damage: {min: 1, max: 100}}}
levels:
  ${QUOTED}: &level
    gold: 10
    lives: 6
    towers: [archer]
    slots: [[2, 1]]
    paths: {road: {points: [[0, 0], [8, 0]]}}
    waves:
      - {groups: [{spawns: [{template: rat, count: 1}]}]}
      - {groups: []}
      - {groups: [{delay: 20, spawns: [{template: bat, count: 1}]}]}
  wall: {<<: *level, name: The wall, lives: 1}
campaign: {}
`;
const FIRST = ['--level', HOSTILE];

function write(verb: string, game: string, ...options: string[]): string {
  const out = join(scratch(), 'out');
  const printed = sandtable(verb, game, '--jobs', '1', ...options, '--out', out);
  expect(printed.trimEnd().split('\n').at(-1)).toBe(`The report is ${join(out, 'report.html')}`);
  return out;
}

const defense = (more = ''): string => scratch({ 'game.yaml': DEFENSE + more });
const read = (out: string, name: string): string => readFileSync(join(out, name), 'utf8');
const reportIn = (out: string): unknown => JSON.parse(read(out, 'report.json'));
const dataIn = (out: string): PageData =>
  JSON.parse(/id="data">(.*?)<\/script>/s.exec(read(out, 'report.html'))?.[1] ?? '') as PageData;

async function show(out: string, options = WIDE): Promise<Page> {
  const page = await open(pathToFileURL(join(out, 'report.html')).href, { ...options, offline: true });
  await page.getByText('Bots are not people.').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport?.width);
  expect(await page.locator('main').innerText()).not.toMatch(/undefined|NaN|null|\[object/);
  expect(await page.locator('main img, main script').count()).toBe(0);
  return page;
}

const figure = (page: Page, name: string): Locator => page.getByRole('figure', { name, exact: true });
const numberIn = (text = ''): number => parseFloat(text.replace('−', '-').replace(',', ''));

/** The rows of a figure's table, each as its cells. */
async function tableOf(chart: Locator): Promise<string[][]> {
  await chart.getByRole('button', { name: 'Table' }).click();
  await chart.getByRole('table').waitFor();
  return chart
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/** Where each mark of a chart of rows ends, as a share of its scale. */
function endsOf(chart: Locator, selector: string): Promise<number[]> {
  return chart.locator(`.track ${selector}`).evaluateAll((marks) =>
    marks.map((mark) => {
      const [own, track] = [mark, mark.parentElement].map((one) => one?.getBoundingClientRect()) as [DOMRect, DOMRect];
      return (own.right - track.left) / track.width;
    }),
  );
}

function expectNear(found: readonly number[], wanted: readonly (number | null | undefined)[], digits = 2): void {
  expect(wanted.length).toBeGreaterThan(0);
  expect(found).toEqual(wanted.map((value): unknown => expect.closeTo(value ?? NaN, digits)));
}

test('a report’s map draws the areas of a level', async () => {
  const areas = 'areas=[{points: [[0, -3], [8, 3]]}, {ground: water, points: [[5, 1], [7, 2]]}]';
  const edits = ['slots=[]', areas].flatMap((edit) => ['--set', `levels.wall.${edit}`]);
  const page = await show(
    write('playtest', defense(''), '--level', 'wall', '--games', '4', '--bot', 'greedy', ...edits),
  );
  const drawn = figure(page, 'Where enemies die and leak').locator('[aria-label=area] title');
  await expect.poll(() => drawn.allTextContents()).toEqual(['Land', 'Water']);
});

test('a defence report draws its JSON, and shows names as text', async () => {
  const people = scratch();
  const game = defense('goals: [{level: wall, bot: greedy, metric: lives, max: 0.5}]');
  sandtable('run', game, '--bot', 'greedy', '--record', join(people, '1'));
  const out = write('playtest', game, '--games', '40', '--bot', 'greedy', '--search', '--humans', people);
  const { levels } = reportIn(out) as Playtest;
  const page = await show(out);
  expect(await page.title()).toBe(HOSTILE);
  expect(await page.locator('.facts dd').allInnerTexts()).toEqual([
    'greedy',
    '80 (40 a level)',
    '1 to 40',
    '1 of 1 met',
  ]);
  const claims = await page.locator('.finding h3').allInnerTexts();
  expect(claims).toEqual(['No game is won', 'One wave does most of the harm', `${HOSTILE} takes most of the lives`]);

  const rates = [levels[HOSTILE]?.win_rate, levels.wall?.win_rate];
  const difficulty = figure(page, 'Wins by level and bot strength');
  const own = (_: number, index: number): boolean => index % 4 === 3;
  expectNear(
    (await endsOf(difficulty, '.fill')).filter(own),
    rates.map((rate) => rate?.estimate),
  );
  expectNear(
    (await endsOf(difficulty, '.whisker')).filter(own),
    rates.map((rate) => rate?.high),
  );

  // The page opens on the level of the first finding.
  await page.getByRole('navigation', { name: 'Levels' }).getByRole('button').first().click();
  const lost = 1 - (rates[0]?.estimate ?? NaN);
  const lives = figure(page, 'Lives lost by wave');
  const heights = await lives
    .locator('[aria-label=bar] rect')
    .evaluateAll((bars) => bars.map((bar) => Number(bar.getAttribute('height'))));
  expectNear(
    heights.map((height) => (5 * height) / Math.max(...heights)),
    [lost, 0, 5],
  );
  expectNear(
    (await tableOf(lives)).map(([, mean]) => numberIn(mean)),
    [lost, 0, 5],
    1,
  );

  // In a game the rat dies or leaks, and the bat leaks.
  const places = (await tableOf(figure(page, 'Where enemies die and leak'))).map(([what, ...rest]) => [
    what,
    ...rest.map(numberIn),
  ]);
  const [leaks, deaths, towers] = places as [string, number, number, number][];
  expect([leaks?.slice(0, 3), deaths?.[2], towers]).toEqual([['Leaks', 8, 0], 0, ['Towers built', 2, 1, 1]]);
  expect((leaks?.[3] ?? 0) + (deaths?.[3] ?? 0)).toBeCloseTo(2);
  expect((await tableOf(figure(page, 'Tower value')))[0]).toEqual(expect.arrayContaining(['Archer', '1', '100%']));
  expect(await tableOf(page.getByRole('figure', { name: 'People play most like greedy' }))).toHaveLength(11);

  await page.getByRole('button', { name: 'The wall' }).click();
  await expect.poll(() => page.locator('.summary dd').first().innerText()).toMatch(/^0%/);
});

test('a finding is watched in place, from just before it happens', async () => {
  const out = write('playtest', defense(), '--games', '60', '--bot', 'greedy', ...FIRST);
  const page = await show(out);
  await page.locator('.finding', { hasText: 'takes most of the lives' }).getByRole('button', { name: 'Watch' }).click();
  const position = Number(await page.getByRole('dialog').getByRole('slider').inputValue());
  const { events } = await verifyRecording(page);
  const leak = Number(events.find(({ event, template }) => event === 'leaked' && template === 'bat')?.tick);
  expect(dataIn(out).clips.map((clip) => clip.position)).toContain(leak - 3 * 30);
  expect(position).toBeGreaterThanOrEqual(leak - 3 * 30);
});

// The sniper always kills, with eight times the damage that is needed.
const BROKEN = `
format: 1
ruleset: defense
templates:
  rat: {health: {max: 50}, motion: {speed: 15}}
  archer: {tower: {cost: 10}, ranged: {range: 3, cooldown: 60, damage: {min: 1, max: 100}}}
  sniper: {name: Long gun, base: archer, ranged: {damage: {min: 400, max: 400}}}
levels:
  toss:
    gold: 10
    lives: 1
    towers: [archer, sniper]
    slots: [[40, 40], [0, 1]]
    paths: {road: {points: [[0, 0], [2, 0]]}}
    waves: [{groups: [{spawns: [{template: rat, count: 1}]}]}]
`;

test('a playtest leads with the broken piece, its remedy, and the best strategy on the map', async () => {
  const game = scratch({ 'game.yaml': BROKEN });
  const out = write('playtest', game, '--games', '40');
  const level = (reportIn(out) as Playtest).levels.toss;
  const page = await show(out, PHONE);
  expect(await page.locator('h1').innerText()).toBe('Long gun dominates');
  const [row] = await tableOf(figure(page, 'Typical against best'));
  expect(numberIn(row?.[2])).toBe(100);
  expect(Math.abs(numberIn(row?.[3]) / 8 - 1)).toBeLessThan(0.06);
  expect((await tableOf(figure(page, 'What each piece adds')))[0]?.[0]).toBe('Long gun');

  const best = figure(page, 'The best strategy');
  expect(await best.locator('.journey li').count()).toBe(level?.best?.sentences.length);
  expect(await best.locator('.plan svg').textContent()).toMatch(/1Long gun, before the first wave/);
  const remedy = (await page.locator('.remedy code').first().textContent()) ?? '';
  expect(JSON.parse(paste(`${remedy} --json --jobs 1`, game))).toMatchObject({ verb: 'tune' });
  await best.getByRole('button', { name: 'Watch it' }).click();
  expect((await verifyRecording(page)).state.outcome).toBe('victory');
});

test('the page is the same on any number of threads, and bounded however many levels there are', () => {
  const levels = Array.from({ length: 210 }, (_, index) => `  l${String(index)}: *level\n`).join('');
  const game = scratch({ 'game.yaml': DEFENSE.replace('campaign: {}\n', levels) });
  const [one, three] = ['1', '3'].map((jobs) =>
    write('playtest', game, '--games', '3', '--bot', 'greedy', '--jobs', jobs),
  ) as [string, string];
  expect(read(one, 'report.html') === read(three, 'report.html')).toBe(true);
  const { packs, clips, charts } = dataIn(one);
  expect([
    packs.length,
    clips.filter(({ take }) => take !== undefined).length,
    charts.filter(({ map }) => map).length,
  ]).toEqual([1, 600, 100]);
});

test('a report of cards has their values and the matchups', async () => {
  const out = write('playtest', 'examples/cards', '--level', 'lamps_and_ink', '--games', '20', '--bot', 'random');
  const { levels, overall } = reportIn(out) as Playtest;
  const page = await show(out, PHONE);
  expectNear(
    await endsOf(figure(page, 'Wins by seat'), '.fill'),
    levels.lamps_and_ink?.seats?.map(({ win_share }) => win_share.estimate) ?? [],
  );
  const cards = Object.values(levels.lamps_and_ink?.tables.cards?.rows ?? {});
  const rows = await tableOf(figure(page, 'Card value'));
  expectNear(
    rows.map((row) => numberIn(row[4])),
    cards.map(({ drawn }) => drawn as number),
  );
  const effects = cards.flatMap(({ effect }) => (effect && typeof effect === 'object' ? [effect.estimate] : []));
  expectNear(
    rows.slice(0, effects.length).map((row) => numberIn(row[1]) / 100),
    effects,
  );
  const cells = Object.values(overall?.tables.matchups?.rows ?? {}).flatMap((row) => Object.values(row));
  const rates = cells.flatMap((cell) => (cell && typeof cell === 'object' ? [cell.estimate] : []));
  const shown = await figure(page, 'Matchups').locator('td b', { hasText: '%' }).allInnerTexts();
  expectNear(
    shown.map((text) => numberIn(text) / 100),
    rates,
  );
});

test('a report of tactics has damage by source and ground, and what was never used', async () => {
  const out = write(
    'playtest',
    'examples/tactics',
    '--level',
    'tollhouse',
    '--games',
    '30',
    '--bot',
    'greedy:ban=shove',
  );
  const tables = (reportIn(out) as Playtest).levels.tollhouse?.tables;
  const page = await show(out, PHONE);
  for (const [title, table] of [
    ['source', tables?.sources],
    ['ground', tables?.grounds],
  ] as const) {
    const rows = await tableOf(figure(page, `Damage by ${title}`));
    expectNear(
      rows.map((row) => numberIn(row[1])),
      Object.values(table?.rows ?? {}).map((row) => row.to_seat_1 as number),
      0,
    );
  }
  expect(await figure(page, 'Unused abilities').innerText()).toMatch(/Shove\s+Warden/);
});

test('an ablation and a campaign lead with their verdicts', async () => {
  const game = defense();
  const ablation = await show(write('playtest', game, '--ablate', '--bot', 'greedy', '--games', '40', ...FIRST), PHONE);
  expect(await ablation.locator('h1').innerText()).toBe('Archer matters');
  await ablation.getByRole('button', { name: 'Banned' }).click();
  expect((await verifyRecording(ablation)).events.filter(({ event }) => event === 'tower_built')).toEqual([]);

  const out = write('playtest', game, '--campaign', '--bot', 'greedy', '--games', '10');
  const campaign = await show(out, PHONE);
  expect(await campaign.locator('h1').innerText()).toBe('The bot is stuck at The wall');
  const { battles } = (reportIn(out) as Campaign).campaign;
  expectNear(
    await endsOf(figure(campaign, 'Difficulty along the way'), '.whisker'),
    battles.map(({ win_rate }) => win_rate.high),
  );
});

test('a comparison gives its verdict, and the same seed in both versions', async () => {
  const out = write('compare', defense(), '--change', 'templates.rat.health.max=91', ...FIRST);
  const level = (reportIn(out) as Compare).levels[HOSTILE];
  const page = await show(out);
  const points = Math.round(-100 * (level?.difference.estimate ?? NaN));
  expect(await page.locator('h1').innerText()).toBe(`The change lowers the win rate by ${String(points)} points`);
  expectNear(await endsOf(figure(page, 'Win rate in each version'), '.whisker'), [
    level?.original.value.high,
    level?.changed.value.high,
  ]);
  await page.getByRole('button', { name: 'Changed' }).click();
  expect((await verifyRecording(page)).state.outcome).toBe('defeat');
});

test('a sweep draws curves or a heat map, and tuning says what to type', async () => {
  const game = defense();
  const health = 'templates.archer.ranged.damage.max';
  const options = ['--vary', `${health}=60..200`, '--games', '60', ...FIRST];
  const out = write('sweep', game, ...options, '--points', '4');
  const [curve] = (reportIn(out) as Sweep).levels[HOSTILE]?.curves ?? [];
  const curves = await show(out, PHONE);
  const half = String(Math.round(curve?.half?.estimate ?? NaN));
  expect(await curves.locator('h1').innerText()).toBe(`Half the games are won with ${health} at ${half}`);
  const dots = await figure(curves, 'Win rate').locator('[aria-label=dot] title').allTextContents();
  expectNear(
    dots.map((title) => numberIn(title.split(': ')[1]) / 100),
    curve?.points.map(({ value }) => value.estimate) ?? [],
    1,
  );

  const map = await show(write('sweep', game, ...options, '--vary', 'levels.*.gold=9..10', '--points', '2'));
  const cells = await figure(map, 'Win rate for planner').locator('.cells text').allTextContents();
  expect(cells.map((text) => numberIn(text) > 0)).toEqual([false, false, true, true]);

  const tuned = write('tune', game, ...options, '--target', 'win_rate=0.7', '--tolerance', '0.05');
  const { best, search } = reportIn(tuned) as Tune;
  const tuning = await show(tuned);
  expect(await tuning.locator('h1').innerText()).toBe(`Set ${health} to ${String(best[health])}`);
  expect(await figure(tuning, 'The search for the win rate').locator('circle').count()).toBe(search.length);
});

test('paper gets every level, goal and row, with seeds in place of buttons', async () => {
  const count = 30;
  const levels = Array.from({ length: count }, (_, index) => `  l${String(index)}: *level\n`).join('');
  const game = scratch({
    'game.yaml': `${DEFENSE.replace('campaign: {}\n', levels)}goals: [{bot: greedy, metric: lives, max: 9}]`,
  });
  const page = await show(write('playtest', game, '--games', '60', '--bot', 'greedy', '--seed', '700'), {
    ...WIDE,
    colorScheme: 'dark',
  });
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const all = count + 2;
  expect(await page.locator('.summary').count()).toBe(all);
  expect(await page.locator('.summary', { hasText: /Best: seed 7\d\d.*Worst: seed 7\d\d/ }).count()).toBe(all);
  expect(await figure(page, 'Goals').locator('tbody tr').count()).toBe(all);
  expect(await figure(page, 'Wins by level and bot strength').locator('.entry').count()).toBe(all);
  // At the wall, the rat may take the only life first.
  const sightings = page.locator('.finding', { hasText: 'takes most of the lives' }).locator('li');
  expect(await sightings.count()).toBeGreaterThanOrEqual(all - 1);
  const clipped = await page
    .locator('.scroll')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).length);
  expect(clipped).toBe(0);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(255, 255, 255)');

  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  expect(await page.locator('.summary').count()).toBe(1);
});

// Each rat that gets past the archer costs a life, and there are always more.
const ENDLESS = `
format: 1
ruleset: defense
templates:
  rat: {health: {max: 4}, motion: {speed: 2}, view: {sprite: rat.svg}}
  archer: {tower: {cost: 10}, ranged: {range: 2, cooldown: 0.5, damage: {amount: 4}}}
levels:
  siege:
    gold: 10
    lives: 5
    towers: [archer]
    slots: [[2, 1]]
    paths: {road: {points: [[0, 0], [8, 0]]}}
    waves: [{auto_delay: 5, groups: [{spawns: [{template: rat, count: wave, interval: 0.2}]}]}]
    repeat_from: 1
`;
const RAT =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#f0f"/></svg>';
const endless = (): string => scratch({ 'game.yaml': ENDLESS, 'rat.svg': RAT });

test('a comparison and a sweep headline the metric that was chosen or asked for', async () => {
  const compared = await show(write('compare', endless(), '--change', 'templates.rat.health.max=8'));
  expect(await compared.locator('h1').innerText()).toMatch(/^The change lowers the score by/);
  expect(await compared.locator('.lede').innerText()).toContain('An endless level cannot be won');

  // Nothing stops the bat, which takes five lives, and the rat never survives.
  const sure = ['--set', 'templates.rat.health.max=1', '--level', 'wall', '--games', '40', '--points', '3'];
  const swept = await show(
    write('sweep', defense(), ...sure, '--vary', 'levels.wall.lives=6..10', '--metric', 'lives'),
  );
  expect(await swept.locator('h1').innerText()).toBe('Lives rise from 1 to 5 as levels.wall.lives goes from 6 to 10');
  expect(await swept.locator('main').innerText()).not.toMatch(/wider range|half the games/i);
});

test('a map of two numbers marks their present values, even between cells', async () => {
  const ranges = ['--vary', 'levels.wall.gold=0..20', '--vary', 'templates.rat.health.max=26..126'];
  const page = await show(write('sweep', defense(), ...ranges, '--level', 'wall', '--points', '3', '--games', '2'));
  const centreOf = async (mark: Locator): Promise<[number, number]> => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await mark.boundingBox()) ?? {};
    return [x + width / 2, y + height / 2];
  };
  // 10 gold is the middle column, and 51 health is halfway from the first row, 26, to the second, 76.
  const [below, above] = await Promise.all([1, 4].map((cell) => centreOf(page.locator('.cells text').nth(cell))));
  const [x, y] = await centreOf(page.locator('.present > *'));
  expect(Math.abs(x - (below?.[0] ?? 0))).toBeLessThan(2);
  expect(Math.abs(y - ((below?.[1] ?? 0) + (above?.[1] ?? 0)) / 2)).toBeLessThan(2);
});

/** Runs what the page says to type, through a shell. */
function paste(line: string, game: string): string {
  const script = `sandtable() { "$0" "$@"; }; ${line.replace('GAME', '"$1"')}`;
  return execFileSync('sh', ['-c', script, PROGRAM, game], { encoding: 'utf8' });
}

test('what is copied from a page can be pasted: two edits, and a battle with its variants', async () => {
  const game = defense();
  const ranges = ['--vary', 'templates.*.health.max*=0.2..0.9', '--vary', 'levels.wall.lives=2..9'];
  const tuned = write('tune', game, ...ranges, '--level', 'wall', '--games', '200', '--target', 'win_rate=1');
  const edits = await (await show(tuned)).locator('.edits code').allTextContents();
  const baked = JSON.parse(paste(`sandtable bake GAME ${edits.join('')}`, game)) as {
    levels: { wall: { lives: number } };
  };
  expect(baked.levels.wall.lives).toBe((reportIn(tuned) as Tune).best['levels.wall.lives']);

  // The wall is won only with the lives that the shop sells.
  const shop =
    'variants: {sturdy: {edits: [levels.wall.lives=20]}}\ncampaign: {shop: {walls: {ranks: [{cost: 1, variant: sturdy}]}}}';
  const saga = scratch({ 'game.yaml': DEFENSE.replace('campaign: {}', shop) });
  const page = await show(write('playtest', saga, '--campaign', '--games', '10'));
  const command = await page.locator('.journey li', { hasText: 'The wall' }).locator('code').textContent();
  expect(command).toContain('--variant sturdy');
  expect(JSON.parse(paste(`${command ?? ''} --json`, saga))).toMatchObject({ state: { outcome: 'victory' } });
});

test('a replay has the game’s sprites, and a dark phone has nothing bright or too small', async () => {
  const page = await show(write('playtest', endless(), '--games', '2'), { ...TALL_PHONE, colorScheme: 'dark' });
  expect(await tooSmall(page, 'main')).toEqual([]);
  const lightness = await page.locator('body, .panel, .badge.warn, .chart text').evaluateAll((parts) =>
    parts.map((part) => {
      const { fill, backgroundColor } = getComputedStyle(part);
      const green = Number((part.matches('text') ? fill : backgroundColor).match(/[\d.]+/g)?.[1]);
      return part.matches('text') === green > 128;
    }),
  );
  expect(new Set(lightness)).toEqual(new Set([true]));

  await page.getByRole('button', { name: 'Best', exact: true }).tap();
  const middle = (canvas: HTMLCanvasElement): number[] => [
    ...(canvas.getContext('2d')?.getImageData(48, 48, 1, 1).data ?? []),
  ];
  await expect.poll(() => page.locator('.td-spawn canvas').evaluate(middle)).toEqual([255, 0, 255, 255]);
});

test('a playtest says what its search left out, and that a margin is out of range', async () => {
  // The line has 14 tiers, of which the search plans for 12. None can hit the bat, which takes the only life.
  const tiers = Array.from({ length: 14 }, (_, index) => {
    const upgrades = index < 13 ? `t${String(index + 1)}` : '';
    return `  t${String(index)}: {base: archer, tower: {cost: 10, upgrades: [${upgrades}]}}\n`;
  });
  const game = DEFENSE.replace('levels:', `${tiers.join('')}levels:`).replace('[archer]', '[t0]');
  const page = await show(write('playtest', scratch({ 'game.yaml': game }), '--level', 'wall', '--games', '20'));
  const text = await page.locator('main').innerText();
  expect(text).toContain('It left out 2 pieces');
  expect(text).toContain('does not win even against 1/32 of the enemy health');
  expect(text).not.toContain('No game is won');
  expect(await page.locator('body').innerText()).toContain('The search left out 2 pieces on The wall');
  expect((await tableOf(figure(page, 'Typical against best')))[0]?.at(-1)).toBe('under 1/32');
});

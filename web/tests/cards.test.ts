// Card battles, played in Chromium by mouse, keys and touch.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { logOf, showTab } from './games';
import { TALL_PHONE, tooSmall } from './phone';
import { open, PHONE, press, scratch, serve, verifyRecording } from './support';

const HOSTILE = '</title><script>alert(1)</script><img src=x onerror=alert(2)>';

const GAME = `
format: 1
ruleset: cards
rules:
  start_hand: 2
  mulligan: true
  movement: once
  stats: {gold: 1}
  actions:
    - {id: buy, cost: {gold: 1}, target: market, pick: {ask: 1}, do: [{send: hand}]}
templates:
  wolf: {name: '${HOSTILE}', attack: 2, health: 2}
  lord:
    health: 3
    abilities:
      - {trigger: ongoing, target: board, where: [ally, {not: self}], do: [{add: {attack: 1}}]}
      - {id: curse, trigger: activate, exhaust: true, target: chosen, where: [enemy], do: [{damage: 1}]}
  archer: {cost: 1, health: 1, abilities: [{trigger: play, target: chosen, do: [{damage: 1}]}]}
  fork:
    type: spell
    abilities:
      - trigger: play
        choose:
          - {text: Rest., target: owner, do: [{heal: 1}]}
          - {text: Stab., target: opponent, do: [{damage: 2}]}
  scout: {type: spell, abilities: [{trigger: play, target: deck, pick: {ask: 1}, do: [{send: hand}]}]}
  axe: {type: equipment, abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 4}}]}]}
  sunbolt: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 2}]}]}
  moontrap: {type: secret, abilities: [{trigger: before_attack, target: triggerer, do: [destroy]}]}
decks:
  sun: {cards: {sunbolt: 6}}
  moon: {cards: {moontrap: 6}}
levels:
  raid: {position: [{mana: 1, board: [lord, wolf], hand: [archer, fork]}, {health: 10}]}
  fair: {position: [{board: [wolf], hand: [scout], deck: [fork, archer], market: [axe, sunbolt]}, {health: 8}]}
  duel: {first: 0, seats: [{deck: sun}, {deck: moon, health: 4}]}
`;

const start = (...options: string[]): Promise<string> => serve(scratch({ 'game.yaml': GAME }), ...options);

const within = (page: Page, group: string, name: string): Locator =>
  page.getByRole('group', { name: group }).getByRole('button').filter({ hasText: name }).first();
const inHand = (page: Page, name: string): Locator => within(page, "Player 1's hand", name);
const onBoard = (page: Page, name: string): Locator => within(page, "Player 1's board", name);
const enemy = (page: Page): Locator => page.getByRole('region', { name: 'Player 2' }).getByRole('button').first();
const result = (page: Page): Promise<string> =>
  page.getByRole('region', { name: 'Result' }).getByRole('heading').innerText();
const damage = (events: Record<string, unknown>[]): unknown[] =>
  events.filter(({ event }) => event === 'damaged').map(({ value }) => value);

async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await expect.poll(() => to.getAttribute('data-offer')).toBe('target');
  await page.mouse.up();
}

test('a mouse wins against a bot, and a hostile name stays text', async () => {
  const page = await open(await start('--level', 'raid'));
  await inHand(page, 'Archer').click();
  await press(page, 'Player 1, column 5, row 1');
  await enemy(page).click();
  await onBoard(page, HOSTILE).hover();
  await page.getByText('Attack 3: 2 printed, +1 from Lord').waitFor();
  await drag(page, onBoard(page, HOSTILE), enemy(page));
  await page.getByText(`${HOSTILE} attacks Player 2`).waitFor();
  await press(page, 'End turn');

  await press(page, 'Lord: Curse');
  await enemy(page).click();
  await inHand(page, 'Fork').click();
  await press(page, 'Play');
  await press(page, 'Stab.');
  await onBoard(page, HOSTILE).click();
  await press(page, 'Player 1, column 3, row 1');
  await press(page, 'Suggest');
  await page.locator('.cards-table [data-hint]').first().waitFor();
  await onBoard(page, HOSTILE).click();
  await enemy(page).click();
  expect(await result(page)).toBe('Victory');
  expect(await page.locator('.stage :is(script, img)').count()).toBe(0);

  const { state, events } = await verifyRecording(page);
  expect(state.outcome).toBe('victory');
  expect(damage(events)).toEqual([1, 3, 1, 2, 3]);
  const board = state.entities.filter(({ zone }) => zone === 'board');
  expect(board).toMatchObject([{ slot: [0, 0] }, { template: 'wolf', slot: [2, 0] }, { slot: [4, 0] }]);
});

test('two people finish a game by keys at one screen, and neither sees a hidden card', async () => {
  const page = await open(await start());
  await page.getByLabel('Opponent').selectOption('person');
  await press(page, /Duel/);
  const shown = (): Promise<string> => page.locator('.stage').innerHTML();
  const type = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function handOver(player: string): Promise<void> {
    await page.locator(`button:focus:has-text("I am ${player}")`).waitFor();
    expect(await shown()).not.toMatch(/sunbolt|moontrap/i);
    await type('Enter');
    await page.locator('.cards-card').first().waitFor();
    const [own, other] = player === 'Player 1' ? [/sunbolt/i, /moontrap/i] : [/moontrap/i, /sunbolt/i];
    expect(await shown()).toMatch(own);
    expect(await shown()).not.toMatch(other);
  }

  await page.getByRole('button', { name: 'Keep this hand' }).waitFor();
  await type('1', '2', '1');
  await page.getByRole('button', { name: 'Replace 1 card' }).waitFor();
  await type('e');
  await handOver('Player 2');
  await type('e');
  await handOver('Player 1');
  await type('e');
  await handOver('Player 2');
  await type('1', 'Enter', 'e');
  await handOver('Player 1');
  await page.getByText('Secrets 1').waitFor();
  await page.getByText('Player 2 lays a secret').waitFor();
  await type('1', 'Enter', '1', 'ArrowRight', 'Enter');
  expect(await result(page)).toBe('Player 1 wins');

  const { state, events } = await verifyRecording(page);
  expect(state.outcome).toBe('victory');
  expect(damage(events)).toEqual([2, 2]);
  // Two dealt, one replaced, and one drawn in the third turn.
  expect(events.filter(({ event, seat }) => event === 'drawn' && seat === 0)).toHaveLength(4);
});

test('a finger buys from the market, searches the deck and equips, on a phone', async () => {
  const page = await open(await start('--level', 'fair'), PHONE);
  await page.getByRole('button', { name: 'Buy' }).tap();
  await within(page, 'Market', 'Axe').tap();
  await inHand(page, 'Axe').tap();
  await onBoard(page, HOSTILE).tap();
  await inHand(page, 'Scout').tap();
  await inHand(page, 'Scout').tap();
  await page.locator('.cards-tray').getByText('Fork').tap();
  await inHand(page, 'Fork').tap();
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await page.getByRole('button', { name: 'Stab.' }).tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await onBoard(page, HOSTILE).tap();
  await enemy(page).tap();
  expect(await result(page)).toBe('Victory');
  expect(damage((await verifyRecording(page)).events)).toEqual([2, 6]);
});

const SHOP = `
format: 1
ruleset: cards
rules:
  stats: {coin: 3}
  actions:
    - id: buy
      if: [{above: [{count: {target: market, where: [affordable]}}, 0]}]
      target: market
      where: [affordable]
      pick: {ask: 1}
      do: [{add: {owner.coin: {mul: [-1, target.price]}}}, {send: hand}]
    - {id: dig, target: deck, where: [ally], pick: {ask: 1}, do: [{send: hand}]}
    - {id: bribe, cost: {coin: 9}, target: opponent, do: [{damage: 1}]}
conditions:
  affordable: {at_most: [price, owner.coin]}
templates:
  pear: {type: spell, stats: {price: 1}}
  plum: {type: spell, stats: {price: 2}}
  pearl: {type: spell, stats: {price: 8}}
  giant: {cost: 7, attack: 7, health: 7}
  ghost: {attack: 1, health: 1, statuses: [spell_immune]}
  hawk: {attack: 1, health: 1, statuses: [flying], text: Flying things fear it.}
  bolt: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 1}]}]}
  gamble:
    type: spell
    text: Trust to luck, or to muscle.
    abilities:
      - trigger: play
        choose:
          - {text: Luck., do: [{roll: 1}]}
          - {text: Muscle., target: board, where: [ally], do: [{status: {id: add_attack, value: 2, duration: 2}}]}
levels:
  shop: {position: [{market: [pear, plum, pearl], deck: [giant]}, {}]}
  field:
    position:
      - {mana: 2, hand: [giant, bolt, gamble, gamble], board: [{template: hawk, exhausted: true}]}
      - {board: [ghost]}
  full:
    position:
      - {hand: [giant, giant, giant, gamble, giant, giant, giant, giant], board: [hawk, ghost], discard: [pear], market: [pear]}
      - {board: [ghost]}
`;

const shop = async (level: string, options?: typeof PHONE): Promise<Page> =>
  open(await serve(scratch({ 'game.yaml': SHOP }), '--level', level), options);
const forSale = (page: Page, name: string): Locator => within(page, 'Market', name);
const notice = (page: Page): Promise<string> => page.locator('.notice').innerText();

test('Buy can be cancelled, a card for sale is bought by clicking it, and the keys keep their place', async () => {
  const page = await shop('shop');
  await press(page, 'Buy');
  await forSale(page, 'Pearl').click();
  expect(await notice(page)).toMatch(/price.*coin/);
  await press(page, 'Cancel');
  await forSale(page, 'Plum').click();
  await page.keyboard.press('Escape');
  expect((await verifyRecording(page)).events.filter(({ event }) => event === 'ability_used')).toEqual([]);

  await forSale(page, 'Plum').click();
  await forSale(page, 'Plum').click();
  await inHand(page, 'Plum').waitFor();
  await page.getByRole('button', { name: 'Buy' }).focus();
  await page.keyboard.press('Enter');
  await page.locator('.cards-market :focus').waitFor();
  await page.keyboard.press('Enter');
  await inHand(page, 'Pear').waitFor();
  expect(await page.locator('.cards-table :focus').count()).toBe(1);
  await page.getByRole('region', { name: 'Player 1' }).getByText('Coin 0').waitFor();

  // Cancelling a search would be a free look at the deck.
  await press(page, 'Dig');
  await page.locator('.cards-tray').getByText('Giant').waitFor();
  expect(await page.getByRole('button', { name: 'Cancel' }).count()).toBe(0);
});

test('each refused click says why, and keeps the card in hand', async () => {
  const page = await shop('field');
  await inHand(page, 'Giant').click();
  await expect.poll(() => notice(page)).toMatch(/7 mana.* 2/);
  await page.getByRole('button', { name: 'Bribe' }).click({ force: true });
  await expect.poll(() => notice(page)).toMatch(/9 coin.* 3/);
  await onBoard(page, 'Hawk').click();
  await expect.poll(() => notice(page)).toMatch(/exhausted/i);
  await inHand(page, 'Bolt').click();
  await within(page, "Player 2's board", 'Ghost').click();
  await expect.poll(() => notice(page)).toMatch(/ghost.*immune/i);
  await enemy(page).click();
  expect(damage((await verifyRecording(page)).events)).toEqual([1]);
});

test('a card speaks in its own words, and the log has rolls and choices', async () => {
  const page = await shop('field');
  expect(await onBoard(page, 'Hawk').locator('.cards-rules').innerText()).toBe('Flying things fear it.');
  for (const option of ['Luck.', 'Muscle.']) {
    await inHand(page, 'Gamble').click();
    await press(page, 'Play');
    expect(await page.locator('.cards-tray h3').innerText()).toBe('Gamble: Trust to luck, or to muscle.');
    await press(page, option);
  }
  await onBoard(page, 'Hawk').hover();
  await page.getByText('+2 attack: Until the end of the next turn.').waitFor();
  const log = await page.locator('.log li > :last-child').allInnerTexts();
  expect(log.slice(0, 6).reverse()).toEqual([
    'Player 1 plays Gamble',
    'Player 1 chooses “Luck.”',
    'Gamble rolls 1',
    'Player 1 plays Gamble',
    'Player 1 chooses “Muscle.”',
    'Hawk gains +2 attack',
  ]);
});

test('on a phone everything can be read and pressed, and a tapped card is wholly visible', async () => {
  const page = await shop('full', TALL_PHONE);
  const cards = page.getByRole('group', { name: "Player 1's hand" }).getByRole('button');
  for (const place of [1, 2, 6]) {
    await cards.nth(place).tap({ position: { x: 8 + place * 3, y: 20 * place } });
    const isClear = (card: Element): boolean => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      return [left + 6, right - 6].every((x) =>
        [top + 6, bottom - 6].every((y) => document.elementFromPoint(x, y) === card),
      );
    };
    await expect.poll(() => cards.nth(place).evaluate(isClear)).toBe(true);
  }
  expect(await tooSmall(page, '.cards-table')).toEqual([]);
});

const DOUBLES = `
format: 1
ruleset: cards
resources: {gems: {name: Rubies, start: 3}}
templates:
  wolf: {cost: {mana: 1, gems: 2}, attack: 2, health: 2}
levels:
  doubles:
    teams: [[0, 2], [1, 3]]
    position:
      - {mana: 5, hand: [wolf, wolf], board: [wolf]}
      - {board: [wolf], hand: [wolf]}
      - {board: [wolf]}
      - {health: 2}
`;

test('four seats in teams fit a phone, with a declared resource', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': DOUBLES }), '--level', 'doubles'), TALL_PHONE);
  const plate = (seat: number): Locator => page.getByRole('region', { name: `Player ${String(seat)}` });
  await inHand(page, 'Wolf').getByRole('img', { name: '2 Rubies' }).waitFor();
  await inHand(page, 'Wolf').tap();
  await press(page, 'Play');
  await plate(1).getByText('Rubies 1').waitFor();
  await plate(3).getByText('Team 1').waitFor();
  await inHand(page, 'Wolf').tap();
  expect(await notice(page)).toMatch(/2 Rubies.* 1/);

  await onBoard(page, 'Wolf').tap();
  expect(await tooSmall(page, '.cards-table')).toEqual([]);
  await plate(3).getByRole('button').first().tap();
  await expect.poll(() => notice(page)).toMatch(/only an enemy/i);
  await plate(4).getByRole('button').first().tap();
  await expect.poll(() => plate(4).getAttribute('data-out')).toBe('true');
});

const FAIR = `
format: 1
ruleset: cards
resources: {coins: {refill: 0}}
zones: {table: {name: play area}, stock: {shared: true, seen_by: none}}
rules:
  start_hand: 3
  played_to: table
  play_all: true
  phases: [{id: main, allow: play}, {id: shop, allow: buy}]
score: coins
templates:
  copper: {type: spell, abilities: [{trigger: play, do: [{gain: {coins: 1}}]}]}
  pear: {type: spell, price: {coins: 1}}
  plum: {type: spell, price: {coins: 3}}
decks: {purse: {cards: {copper: 8}}}
levels:
  fair:
    first: 0
    seats: [purse, purse, purse, purse]
    piles: [{cards: {pear: 1, plum: 5}}, {zone: stock, cards: {pear: 7}}]
`;

test('a deck-builder for four has piles, zones and phases on a phone, and no slots or health', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': FAIR }), '--level', 'fair'), TALL_PHONE);
  const phase = page.getByRole('group', { name: 'Phases' }).locator('[aria-current]');
  await press(page, 'Play all');
  expect(await within(page, "Player 1's play area", 'Copper').innerText()).toContain('×3');
  expect(await page.getByRole('group', { name: 'Stock' }).innerText()).toMatch(/^Stock\s+7$/);
  expect(await phase.innerText()).toBe('Main');
  await forSale(page, 'Pear').tap();
  await press(page, 'Buy');
  await expect.poll(() => phase.innerText()).toBe('Shop');
  expect(await page.getByRole('group', { name: 'Market' }).getAttribute('data-title')).toContain('1 sold out');
  await forSale(page, 'Plum').tap();
  expect(await notice(page)).toMatch(/3 coins.* 2/i);
  expect(await page.locator('.cards-slot, .cards-life').count()).toBe(0);
  expect(await tooSmall(page, '.cards-table')).toEqual([]);
  await showTab(page, 'Log');
  expect(await logOf(page)).toEqual(expect.arrayContaining(['Player 1 plays 3 × Copper', 'Player 1 gains 3 Coins']));
});

const MELEE = `
format: 1
ruleset: cards
zones: {weapon: {}}
rules: {seats_attack: true, close_up: true}
templates:
  rat: {attack: 1, health: 3}
  ox: {attack: 2, health: 5}
  axe: {type: spell, played_to: weapon, abilities: [{trigger: ongoing, zone: weapon, target: owner, do: [{add: {attack: 3}}]}]}
  sift: {type: spell, abilities: [{trigger: play, target: hand, where: [own], pick: {ask: {min: 1, count: 3}}, do: [discard]}]}
  parry:
    type: spell
    abilities: [{trigger: {event: attack_resolved}, zone: hand, optional: true, target: owner, do: [{heal: 2}]}]
levels:
  melee: {position: [{health: 10, board: [ox, ox], hand: [axe, rat, sift, parry, ox, ox]}, {}]}
`;

test('a card goes in between, a seat attacks, a reaction is offered, and a choice stops early', async () => {
  const page = await open(await serve(scratch({ 'game.yaml': MELEE }), '--level', 'melee'));
  await inHand(page, 'Rat').click();
  await press(page, 'Before Ox, column 2');
  await inHand(page, 'Axe').click();
  await press(page, 'Play');
  await page.getByRole('region', { name: 'Player 1' }).getByRole('img', { name: 'attack 3' }).click();
  await enemy(page).click();
  await press(page, 'Use it');
  await inHand(page, 'Sift').click();
  await press(page, 'Play');
  expect(await page.getByRole('button', { name: 'Choose no more' }).count()).toBe(0);
  await inHand(page, 'Ox').click();
  await page.getByText('(up to 2 more)').waitFor();
  await press(page, 'Choose no more');

  const { state } = await verifyRecording(page);
  expect(state.entities.slice(0, 2)).toMatchObject([{ health: 12, hand: 2 }, { health: 17 }]);
  expect(state.entities.find(({ template }) => template === 'rat')).toMatchObject({ slot: [1, 0] });
});

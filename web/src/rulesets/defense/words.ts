// The engine's numbers, orders and events as a person reads them.
import type { GameEvent } from 'sandtable';
import { seatName } from '../../kit/seats';
import { count, number, sentence } from '../../kit/words';
import { amountsOf, rangedAttacks } from './model/answers';
import type { Ability, Attack, DefenseTable, Order, Pair, RangedAttack, Sheet, UpgradePath } from './model/answers';
import type { Scene } from './model/scene';

/** The `text` of a `view`, which describes its definition to the player. */
export function textOf(view: unknown): string | undefined {
  return typeof view === 'object' && view && 'text' in view && typeof view.text === 'string' ? view.text : undefined;
}

const percent = (share: number): string => `${number(share * 100)}%`;
const point = ([x, y]: Pair): string => `(${number(x)}, ${number(y)})`;
const damage = ({ damage: [low, high], kind }: Attack): string =>
  `${number(low)}${high > low ? `–${number(high)}` : ''} ${kind.replaceAll('_', ' ')}`;

const seconds = (value: number): string => `${number(value)} s`;
const blows = (attack: Attack): string => `${damage(attack)} / ${seconds(attack.cooldown)}`;

const volley = (attack: RangedAttack): string => {
  const shots = attack.shots * attack.count;
  return damage(attack) + (shots > 1 ? ` × ${String(shots)}` : '');
};

export const pathName = ({ name, path }: UpgradePath): string => name ?? sentence(path);

/** What the numbers of its attacks leave unsaid. */
export function attackNotes(sheet: Sheet): string {
  const attacks = rangedAttacks(sheet);
  const notes = attacks.map(
    ({ text }, index) => text && (attacks.length > 1 ? `Attack ${String(index + 1)}: ${text}` : text),
  );
  return [...notes, sheet.melee?.text].filter(Boolean).join(' ');
}

/** Labels and values, for those that are worth a line. */
export function statsOf({ table: { looks }, answers }: Scene, sheet: Sheet): Map<string, string> {
  const stats = new Map<string, string>();
  const add = (label: string, value: number | undefined, text: (value: number) => string = number): void => {
    if (value) stats.set(label, text(value));
  };

  const { melee, role } = sheet;
  const [ranged, ...further] = rangedAttacks(sheet);
  add('Health', sheet.max_health);
  if (ranged) {
    stats.set('Damage', volley(ranged));
    add('Reload', ranged.cooldown, seconds);
    stats.set('Range', (ranged.min_range ? `${number(ranged.min_range)}–` : '') + number(ranged.range));
    if ((ranged.hits ?? 1) > 1) add('A shot hits', ranged.hits, (hits) => `up to ${number(hits)}`);
    add('Splash', ranged.radius);
    add('Pierce', ranged.pierce, percent);
    if (!ranged.flying || !ranged.ground) stats.set('Hits', ranged.flying ? 'flyers only' : 'ground only');
  }
  further.forEach((attack, index) => {
    const numbers = `${volley(attack)} / ${seconds(attack.cooldown)}, range ${number(attack.range)}`;
    if (attack.allowed !== false) stats.set(`Attack ${String(index + 2)}`, numbers);
  });
  if (melee) stats.set('Melee', blows(melee));
  add('Soldiers', sheet.soldiers, (soldiers) => `${String(soldiers)} × ${looks.name(sheet.soldier)}`);
  const soldier = role === 'tower' && sheet.soldier ? answers.template(sheet.soldier) : undefined;
  add('Their health', soldier?.max_health);
  add('Their armour', soldier?.physical_armor, percent);
  if (soldier?.melee) stats.set('Their melee', blows(soldier.melee));
  add('Speed', sheet.speed, (speed) => number(speed) + (sheet.flying ? ', flying' : ''));
  add('Armour', sheet.physical_armor, percent);
  add('Magic armour', sheet.magical_armor, percent);
  for (const [kind, share] of Object.entries(sheet.armor ?? {}))
    add(`${looks.name(kind, 'damage_kinds')} armour`, share, percent);
  add('Evasion', sheet.evasion, percent);
  add('Melee evasion', sheet.melee_evasion, percent);
  if (sheet.ground?.some((ground) => ground !== 'land')) stats.set('Stands on', sheet.ground.join(' or '));
  add('Cooldown', sheet.cooldown, seconds);
  const bounty = Object.entries(amountsOf(sheet.bounty, sheet.bounties))
    .filter(([, amount]) => amount)
    .map(([resource, amount]) => `${number(amount)} ${looks.name(resource, 'resources').toLowerCase()}`);
  if (role === 'enemy' && bounty.length) stats.set('Bounty', bounty.join(', '));
  if (role === 'enemy') add('Costs', sheet.lives, (lives) => count(lives, 'life', 'lives'));
  if (sheet.traits) stats.set('Traits', sheet.traits.map(sentence).join(', '));
  return stats;
}

/** The designer's words for an ability, or else the engine's. */
export const abilityText = ({ view, text }: Ability): string => textOf(view) ?? text;

/** A tower in one line. */
export function summary({ answers, table }: Scene, template: string): string {
  const sheet = answers.template(template);
  const [{ soldier, soldiers = 0, abilities }, [ranged]] = [sheet, rangedAttacks(sheet)];
  const parts: string[] = [];
  if (ranged) {
    parts.push(`${volley(ranged)} / ${number(ranged.cooldown)} s`, `range ${number(ranged.range)}`);
    if (ranged.radius) parts.push('splash');
    if (!ranged.flying) parts.push('ground only');
  }
  if (soldier) {
    const health = answers.template(soldier).max_health ?? 0;
    parts.push(`${String(soldiers)} × ${table.looks.name(soldier)}`, `${number(health)} health`);
  }
  const innate = abilities.filter(({ ranks }) => !ranks);
  const plain = innate.map(abilityText).join(' ') || 'Does not attack';
  return (
    parts.map((part) => part.replaceAll(' ', '\u00a0')).join(', ') || (textOf(table.looks.of(template).view) ?? plain)
  );
}

function templateOf({ state }: DefenseTable, entity: number | string | undefined): string | undefined {
  if (typeof entity !== 'number') return entity;
  const isThere = state.get('age', entity) !== undefined;
  return isThere ? (state.query('entity', { entity }) as { template: string }).template : undefined;
}

function entityName(table: DefenseTable, entity: number | string | undefined): string | undefined {
  const template = templateOf(table, entity);
  return template && table.looks.name(template);
}

function abilityName({ state }: DefenseTable, template: string | undefined, ability = ''): string {
  const { abilities } = state.query('sheet', { template }) as Sheet;
  return abilities.find(({ id }) => id === ability)?.name ?? sentence(ability);
}

function tierName({ state }: DefenseTable, template: string | undefined, id = '', tier = 0): string {
  const path = (state.query('sheet', { template }) as Sheet).paths?.find((each) => each.path === id);
  if (!path) return sentence(id);
  return path.tiers[tier - 1]?.name ?? (tier ? `${pathName(path)} ${String(tier)}` : pathName(path));
}

const roles = new WeakMap<object, Map<string, Sheet['role']>>();

/** Asked at every death, so each answer is kept. */
function isTower({ game, state }: DefenseTable, template = ''): boolean {
  let known = roles.get(game);
  if (!known) roles.set(game, (known = new Map<string, Sheet['role']>()));
  if (template && !known.has(template)) known.set(template, (state.query('sheet', { template }) as Sheet).role);
  return known.get(template) === 'tower';
}

function placeText(order: Order): string {
  if ('slot' in order && order.slot !== undefined) return ` on slot ${String(order.slot)}`;
  if (order.do === 'build' && order.position) return ` at ${point(order.position)}`;
  return 'cell' in order && order.cell ? ` at ${point(order.cell)}` : '';
}

export function describeCommand(table: DefenseTable, order: Order): string {
  const named = 'entity' in order ? entityName(table, order.entity) : undefined;
  const tower = named ?? `the tower${placeText(order)}`;
  const at = 'position' in order && order.position ? ` at ${point(order.position)}` : '';
  const ability = (id: string | undefined): string =>
    abilityName(table, 'entity' in order ? templateOf(table, order.entity) : undefined, id);
  switch (order.do) {
    case 'build':
      return `Build ${table.looks.name(order.template)}${placeText(order)}`;
    case 'upgrade':
      return `Upgrade ${tower}${order.template ? ` to ${table.looks.name(order.template)}` : ''}`;
    case 'buy_tier':
      return `Upgrade ${tower}: ${tierName(table, templateOf(table, order.entity), order.path)}`;
    case 'reroll':
      return 'Draw new offers';
    case 'sell':
      return `Sell ${tower}`;
    case 'set_priority':
      return `Aim ${tower} at the ${order.priority} enemy`;
    case 'buy_ability':
      return `Buy ${ability(order.ability)} for ${tower}`;
    case 'set_rally':
      return `Rally ${tower}${at}`;
    case 'call_wave':
      return 'Call the next wave';
    case 'move_hero':
      return `Send ${named ?? 'the hero'} to ${point(order.position)}`;
    case 'cast':
      return `Cast ${entityName(table, order.spell) ?? 'the spell'}${at}`;
    case 'spend_point':
      return `Spend a point of ${named ?? 'the hero'} on ${ability(order.ability)}`;
    case 'use':
    case 'trigger':
      return `Use ${ability(order.ability)}${at}`;
    default:
      return order.do; // a run's choices are not made on this board
  }
}

function eventText(table: DefenseTable, event: GameEvent<'defense'>): string | undefined {
  const name = (): string => table.looks.name(event.template);
  const value = event.value ?? 0;
  // An event tells of gold alone, which may be only part of a price.
  const price = (table.game.info.resources as unknown[]).length ? '' : ` for ${number(value)} gold`;
  switch (event.event) {
    case 'wave_started':
      return `Wave ${String(event.wave)} began${value ? `, ${count(value, 'second')} early` : ''}`;
    case 'wave_cleared':
      return `Wave ${String(event.wave)} cleared`;
    case 'tier_bought':
      return `${name()} gained ${tierName(table, event.template, event.path, event.tier)}${price}`;
    case 'died':
      return isTower(table, event.template) ? `${name()} was destroyed` : undefined;
    case 'tower_built':
      return `Built ${name()}${price}`;
    case 'tower_upgraded':
      return `Upgraded ${table.looks.name(event.other_template)} to ${name()}${price}`;
    case 'tower_sold':
      return `Sold ${name()}${price}`;
    case 'ability_purchased':
      return `${name()} gained ${abilityName(table, event.template, event.ability)}, rank ${String(event.rank)}`;
    case 'leaked':
      return `${name()} got through, and cost ${count(value, 'life', 'lives')}`;
    case 'fell':
      return event.seat ? undefined : `${name()} fell, and returns in ${count(value, 'second')}`;
    case 'hero_level_changed':
      return `${name()} reached level ${String(value)}`;
    case 'spell_cast':
      return `Cast ${name()}`;
    case 'victory':
    case 'defeat':
      return sentence(event.event);
    default:
      return undefined;
  }
}

const PURCHASES = ['tower_built', 'tower_upgraded', 'tower_sold', 'tier_bought', 'ability_purchased'];

export function describeEvent(table: DefenseTable, event: GameEvent<'defense'>): string | undefined {
  const text = eventText(table, event);
  const buyer = PURCHASES.includes(event.event) ? event.seat : undefined;
  const isOthers = buyer !== undefined && buyer !== Math.max(table.viewer, 0);
  return text && isOthers ? `${seatName(buyer)}: ${text}` : text;
}

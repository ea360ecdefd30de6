// Commands, events, effects and goals as sentences.
import type { GameEvent } from 'sandtable';
import { count, number, sentence } from '../../kit/words';
import { battleOf, hexOf, legendOf, unitsAt } from './battle';
import type { Effect, Entry, Goal, TacticsCommand, TacticsTable, WrittenAbility } from './battle';
import type { Hex } from './grid';
import { terrainName } from './looks';

const WHEN: Record<string, string | undefined> = {
  round: 'each round',
  enter: 'on entering',
  go: 'as its go starts',
  turn_start: 'as a turn starts',
  turn_end: 'as a turn ends',
  expire: 'as it runs out',
  spawn: 'as it appears',
  hit: 'when it hits',
  hurt: 'when hurt',
  kill: 'when it kills',
  death: 'when it dies',
  harvest: 'when harvested',
};

const hexName = (hex: Hex): string => `[${hex.join(', ')}]`;

/** A unit's own ability, or one that a status lends it. */
export function writtenAbility(
  table: TacticsTable,
  template: string | undefined,
  id: string,
): WrittenAbility | undefined {
  const { templates, statuses } = legendOf(table);
  const owners = [templates.get(template ?? ''), ...statuses.values()];
  return owners.flatMap((owner) => owner?.abilities ?? []).find((ability) => ability.id === id);
}

function abilityName(table: TacticsTable, template: string | undefined, id = ''): string {
  return writtenAbility(table, template, id)?.name ?? sentence(id);
}

function describeEffect(table: TacticsTable, effect: Effect): string {
  const { looks } = table;
  const { min, max, amount, duration, turns } = effect;
  const names = (ids: string[] = [], section: string): string => ids.map((id) => looks.name(id, section)).join(' and ');
  switch (effect.effect) {
    case 'damage': {
      const range = min === undefined || max === undefined ? [] : [number(min) + (max > min ? `–${number(max)}` : '')];
      return [...range, effect.kind, 'damage'].join(' ');
    }
    case 'heal':
      return amount ? `heals ${number(amount)}` : 'heals';
    case 'knockback':
      return amount ? `knocks back ${count(amount, 'hex', 'hexes')}` : 'knocks back';
    case 'status':
      return looks.name(effect.status, 'statuses') + (duration ? ` for ${count(duration, 'round')}` : '');
    case 'ground':
      return `lays ${looks.name(effect.ground, 'grounds')}${turns ? ` for ${count(turns, 'turn')}` : ''}`;
    case 'summon':
      return `summons ${looks.name(effect.template)}${(effect.count ?? 0) > 1 ? ` ×${number(effect.count ?? 0)}` : ''}`;
    case 'terrain':
      return `leaves ${terrainName(table, effect.terrain ?? '')}`;
    case 'remove_status':
      return `ends ${names(effect.statuses, 'statuses')}`;
    case 'remove_ground':
      return `clears ${names(effect.grounds, 'grounds')}`;
    default:
      return sentence(effect.effect).toLowerCase();
  }
}

export function describeEffects(table: TacticsTable, ability: WrittenAbility | undefined): string {
  return (ability?.effects ?? []).map((effect) => describeEffect(table, effect)).join(', ');
}

/** What a ground, a status or a template does by itself. */
export function describeEntry(table: TacticsTable, entry: Entry | undefined): string {
  const passive = entry?.abilities.filter(({ trigger = '', effects }) => WHEN[trigger] && effects.length) ?? [];
  const clauses = passive.map((ability) => {
    const around = ability.target === 'neighbours' ? ' around it' : '';
    return `${describeEffects(table, ability)}${around} ${WHEN[ability.trigger ?? ''] ?? ''}`;
  });
  return [entry?.held && 'cannot move', entry?.disarmed && 'cannot use abilities', ...clauses]
    .filter(Boolean)
    .join('; ');
}

export function describeGoal(
  { looks }: TacticsTable,
  { enemies, collect = {}, destroy, left = 0, survive, reach }: Goal,
): string {
  const parts = [
    enemies !== undefined && `defeat all enemies (${number(enemies)} left)`,
    ...Object.entries(collect).map(([name, lacking]) => {
      const counter = sentence(name).toLowerCase();
      return lacking ? `collect ${counter} (${number(lacking)} more)` : `collect ${counter} ✓`;
    }),
    destroy && `destroy ${looks.name(destroy)}${left > 1 ? ` (${number(left)} left)` : left ? '' : ' ✓'}`,
    survive && `survive ${count(survive, 'turn')}`,
    reach && 'reach the flag',
  ];
  return parts.filter(Boolean).join(' and ');
}

export function describeCommand(table: TacticsTable, command: TacticsCommand): string {
  const battle = battleOf(table);
  const hex = hexOf(battle, command);
  const there = hex && unitsAt(battle, hex).find(({ loot = false }) => loot === (command.do === 'harvest'));
  const place = there ? table.looks.name(there.template) : hex && hexName(hex);
  if (command.do === 'move') return `Move ${table.looks.name(battle.active?.template)} to ${place ?? ''}`;
  if (command.do === 'harvest') return `Harvest ${place ?? ''}`;
  if (command.do === 'end_turn') return 'End the go';
  return `Use ${abilityName(table, battle.active?.template, command.ability)}${place ? ` on ${place}` : ''}`;
}

/** An event names the ground behind it, or else the ability, or else the status. */
function causeName(table: TacticsTable, { other_template: user }: GameEvent<'tactics'>, id: string): string {
  const { grounds, statuses } = legendOf(table);
  if (writtenAbility(table, user, id)) return abilityName(table, user, id);
  if (grounds.has(id)) return table.looks.name(id, 'grounds');
  return statuses.has(id) ? table.looks.name(id, 'statuses') : sentence(id);
}

/** For the log: a walk is its last step, and round after round of burning or mending is one sum. */
export function summarise(events: readonly GameEvent<'tactics'>[]): GameEvent<'tactics'>[] {
  const lines = new Map<unknown, GameEvent<'tactics'>>();
  for (const event of events) {
    const isSummed = event.event === 'damaged' || event.event === 'healed' || event.event === 'moved';
    const key = isSummed ? [event.event, event.turn, event.entity, event.other, event.ability].join() : event;
    const earlier = lines.get(key)?.value;
    lines.set(key, earlier === undefined ? event : { ...event, value: earlier + (event.value ?? 0) });
  }
  return [...lines.values()];
}

export function describeEvent(table: TacticsTable, event: GameEvent<'tactics'>): string | undefined {
  const { looks } = table;
  const [it, other] = [looks.name(event.template), looks.name(event.other_template)];
  const value = number(event.value ?? 0);
  const from = 'ability' in event && event.ability ? ` from ${causeName(table, event, event.ability)}` : '';
  switch (event.event) {
    case 'turn_started':
      return `Turn ${number(event.turn)}`;
    case 'ability_used':
      return `${it} uses ${abilityName(table, event.template, event.ability)}${event.other && event.other !== event.entity ? ` on ${other}` : ''}`;
    case 'moved':
      return event.position && `${it} moves to ${hexName(event.position)}`;
    case 'damaged':
      return `${it} takes ${value} damage${from}`;
    case 'healed':
      return `${it} heals ${value}${from}`;
    case 'died':
      return `${it} falls`;
    case 'status_added':
      return `${it} gains ${looks.name(event.status, 'statuses')}`;
    case 'status_removed':
      return `${it} loses ${looks.name(event.status, 'statuses')}`;
    case 'spawned':
      return event.other ? `${it} appears` : undefined;
    case 'roused':
      return `${it} wakes`;
    case 'harvested':
      return `${it} harvests ${other}`;
    case 'loop_detected':
      return 'Abilities set each other off without end';
    default:
      return undefined;
  }
}

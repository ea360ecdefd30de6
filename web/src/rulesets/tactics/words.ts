// Commands, events and goals as sentences. What an ability does comes from the engine in words already.
import type { GameEvent } from 'sandtable';
import { seatName } from '../../kit/seats';
import { count, number, sentence } from '../../kit/words';
import { battleOf, hexOf, legendOf, unitsAt } from './battle';
import type { Entry, Goal, TacticsCommand, TacticsTable, WrittenAbility } from './battle';
import type { Fighter, Forecast, UnitForecast } from './foresight';
import type { Hex } from './grid';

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

export function abilityName(table: TacticsTable, template: string | undefined, id = ''): string {
  return writtenAbility(table, template, id)?.name ?? legendOf(table).abilityNames.get(id)?.name ?? sentence(id);
}

/** A resource, a declared stat or any other counter. */
export function amountName({ looks }: TacticsTable, id: string): string {
  return (
    ['resources', 'stats'].map((section) => looks.name(id, section)).find((name) => name !== sentence(id)) ??
    sentence(id)
  );
}

/** "3", or "3–6". */
export function harmRange({ min, max }: { min: number; max: number }): string {
  return max > min ? `${number(min)}–${number(max)}` : number(max);
}

/** Only what is certain is 100%, and only what is impossible is 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${String(rounded)}%`;
}

/** "−3", "−0–6" or "+2"; empty if there can be none. */
export function healthChange({ health = 0, outcomes = [] }: UnitForecast): string {
  const [worst, best] = [(outcomes[0]?.health ?? health) - health, (outcomes.at(-1)?.health ?? health) - health];
  if (best <= 0) return worst ? `−${harmRange({ min: Math.abs(best), max: -worst })}` : '';
  return worst >= 0 ? `+${harmRange({ min: worst, max: best })}` : `−${number(-worst)} to +${number(best)}`;
}

function describeOdds(table: TacticsTable, odds: UnitForecast): string {
  const { outcomes = [], health = 0, mean_health: mean = 0, death, positions, statuses, promotion } = odds;
  const perhaps = (text: string, chance: number): string => (chance < 1 ? `${text} (${percent(chance)})` : text);
  const change = death < 1 && healthChange(odds);
  const average = outcomes.length > 1 ? ` (${number(health)} to ${number(Math.round(10 * mean) / 10)} on average)` : '';
  const clauses = [
    change && `${change} health${average}`,
    death && perhaps('dies', death),
    ...positions.map(({ at, chance }) => perhaps(`ends on ${hexName(at)}`, chance)),
    ...statuses.map(({ id, chance }) => perhaps(`gains ${table.looks.name(id, 'statuses')}`, chance)),
    promotion && perhaps('is promoted', promotion),
  ];
  return clauses.filter(Boolean).join(', ') || 'is unhurt';
}

function describeStrikes({ strikes, damage, hit_chance: chance = 0 }: Fighter, isFirst: boolean): string {
  if (!damage) return 'cannot strike back';
  return `strikes ${isFirst ? 'first, ' : ''}${number(strikes)} × ${harmRange(damage)} at ${percent(chance)}`;
}

/** What would become of one of its units. */
export function describeForecast(table: TacticsTable, { fight, exact }: Forecast, odds: UnitForecast): string {
  const fighter = [fight?.attacker, fight?.defender].find((side) => side?.entity === odds.entity);
  const strikes = fighter ? `${describeStrikes(fighter, fight?.first === odds.entity)}; ` : '';
  return strikes + describeOdds(table, odds) + (exact ? '' : ' (from a sample)');
}

/** What a ground, a status or a template does by itself. */
export function describeEntry(entry: Entry | undefined): string {
  const passive = entry?.abilities.filter(({ trigger }) => trigger !== 'activate') ?? [];
  const clauses = passive.map(({ text }) => text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, ''));
  return [
    entry?.held && 'cannot move',
    entry?.disarmed && 'cannot use abilities',
    entry?.zone_of_control && 'stops enemies that come next to it',
    ...clauses,
  ]
    .filter(Boolean)
    .join('; ');
}

export function describeGoal(table: TacticsTable, goal: Goal): string {
  const { enemies, collect = {}, destroy, left = 0, survive, reach, win, lose, end, named } = goal;
  const when = named ? ': ' : ' if ';
  const parts = [
    enemies !== undefined && `defeat all enemies (${number(enemies)} left)`,
    ...Object.entries(collect).map(([id, lacking]) => {
      const name = amountName(table, id).toLowerCase();
      return lacking ? `collect ${name} (${number(lacking)} more)` : `collect ${name} ✓`;
    }),
    destroy && `destroy ${table.looks.name(destroy)}${left > 1 ? ` (${number(left)} left)` : left ? '' : ' ✓'}`,
    survive && `survive ${count(survive, 'turn')}`,
    reach && 'reach the flag',
    win && (named ? win : `win if ${win}`),
    lose && `You lose${when}${lose}`,
    end && `The best score wins${when}${end}`,
  ];
  return parts.filter(Boolean).join(' and ');
}

export function describeCommand(table: TacticsTable, command: TacticsCommand): string {
  const battle = battleOf(table);
  const hex = hexOf(battle, command);
  const there = hex && unitsAt(battle, hex).find(({ loot = false }) => loot === (command.do === 'harvest'));
  const place = there ? table.looks.name(there.template) : hex && hexName(hex);
  const template = (('unit' in command ? battle.units.get(Number(command.unit)) : undefined) ?? battle.active)
    ?.template;
  if (command.do === 'move') return `Move ${table.looks.name(template)} to ${place ?? ''}`;
  if (command.do === 'harvest') return `Harvest ${place ?? ''}`;
  if (command.do === 'end_turn') return battle.ready ? 'End the turn' : 'End the go';
  if (command.do === 'wait') return `Let ${table.looks.name(template)} wait`;
  if (command.do === 'undo') return 'Take back the move';
  if (!('ability' in command)) return command.do; // a run's choices are not made on this board
  return `Use ${abilityName(table, template, command.ability)}${place ? ` on ${place}` : ''}`;
}

/** An event names the ground behind it, or else the ability, or else the status or the loot. */
export function causeName(table: TacticsTable, user: string | undefined, id: string): string {
  const { grounds, statuses, templates } = legendOf(table);
  if (writtenAbility(table, user, id)) return abilityName(table, user, id);
  if (grounds.has(id)) return table.looks.name(id, 'grounds');
  if (statuses.has(id)) return table.looks.name(id, 'statuses');
  return templates.has(id) ? table.looks.name(id) : abilityName(table, user, id);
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
  const cause = 'ability' in event && event.ability ? causeName(table, event.other_template, event.ability) : undefined;
  const from = (cause ?? event.other) ? ` from ${cause ?? other}` : '';
  const seat = seatName(event.seat ?? 0);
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
    case 'move_undone':
      return `${it} takes back its move`;
    case 'pushed':
      return event.other ? `${it} is moved by ${other}` : `${it} is moved`;
    case 'collided':
      return `${it} collides with ${event.other ? other : 'the terrain'}`;
    case 'announced':
      return event.position && `${it} aims at ${hexName(event.position)}`;
    case 'landed':
      return `${it}’s ${abilityName(table, event.template, event.ability)} lands`;
    case 'cancelled':
      return `${it}’s ${abilityName(table, event.template, event.ability)} comes to nothing`;
    case 'missed':
      return `${other} misses ${it}`;
    case 'promoted':
      return `${looks.name(event.from)} is promoted to ${it}`;
    case 'roused':
      return `${it} wakes`;
    case 'harvested':
      return `${it} harvests ${other}`;
    case 'rolled':
      return event.template ? `${it} rolls ${value}` : `A die shows ${value}`;
    case 'resource_changed': {
      const change = event.value ?? 0;
      return `${seat} ${change < 0 ? 'spends' : 'gains'} ${number(Math.abs(change))} ${amountName(table, event.resource ?? '')}`;
    }
    case 'eliminated':
      return `${seat} is out`;
    case 'loop_detected':
      return 'Abilities set each other off without end';
    default:
      return undefined;
  }
}

// Commands, events and goals as sentences. What an ability does comes from the engine in words already.
import type { GameEvent } from 'sandtable';
import { seatName } from '../../kit/seats';
import { count, number, sentence } from '../../kit/words';
import { battleOf, hexOf, legendOf, unitsAt } from './battle';
import type { Entry, Goal, TacticsCommand, TacticsTable, WrittenAbility } from './battle';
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

function abilityName(table: TacticsTable, template: string | undefined, id = ''): string {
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

/** What a ground, a status or a template does by itself. */
export function describeEntry(entry: Entry | undefined): string {
  const passive = entry?.abilities.filter(({ trigger }) => trigger !== 'activate') ?? [];
  const clauses = passive.map(({ text }) => text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, ''));
  return [entry?.held && 'cannot move', entry?.disarmed && 'cannot use abilities', ...clauses]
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
  if (command.do === 'move') return `Move ${table.looks.name(battle.active?.template)} to ${place ?? ''}`;
  if (command.do === 'harvest') return `Harvest ${place ?? ''}`;
  if (command.do === 'end_turn') return 'End the go';
  if (!('ability' in command)) return command.do; // a run's choices are not made on this board
  return `Use ${abilityName(table, battle.active?.template, command.ability)}${place ? ` on ${place}` : ''}`;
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

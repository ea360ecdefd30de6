// Commands and events as sentences.
import type { GameEvent } from 'sandtable';
import { seatName } from '../../kit/seats';
import { listed, number, sentence } from '../../kit/words';
import { duelOf, explain, holderOf, rulebookOf } from './duel';
import type { CardCommand, CardTable, ChoiceOption, Intent, Slot, Status } from './duel';
import { placeOfUse } from './plan';

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${number(Math.abs(amount))}`;

/** The built-in statuses that only add their value to a stat. */
export const isStatBonus = (status: string): boolean => /^add_(attack|health|cost)$/.test(status);

/** "Armor 2", or "+2 attack". */
export function statusName(table: CardTable, { id, value }: Pick<Status, 'id' | 'value'>): string {
  if (isStatBonus(id)) return `${signed(value)} ${id.slice('add_'.length)}`;
  const name = table.looks.name(id, 'statuses');
  return value === 1 ? name : `${name} ${number(value)}`;
}

/** A duration drops as any seat's turn ends. These are the words of the engine's rules text. */
export function durationText(turns: number): string {
  if (turns > 2) return `For ${number(turns)} turns, counting each player's.`;
  return `Until the end of ${turns === 1 ? 'this' : 'the next'} turn.`;
}

/** "4", or "4×2": the damage of an announced move. */
export function hitsText({ damage, times = 1 }: Intent): string | undefined {
  return damage === undefined ? undefined : `${number(damage)}${times > 1 ? `×${number(times)}` : ''}`;
}

const seatWithId = (table: CardTable, entity: number | undefined): number | undefined =>
  duelOf(table).seats.find(({ id }) => id === entity)?.seat;

/** A seat that content plays is nobody, so it goes by its side. */
export function nameOfSeat(table: CardTable, seat: number): string {
  const { seats, teams } = duelOf(table);
  const scripted = seats.filter((each) => each.scripted);
  if (!seats[seat]?.scripted) return seatName(seat);
  const side = teams.some((team) => team.includes(0) && team.includes(seat)) ? 'Ally' : 'Enemy';
  return scripted.length > 1 ? `${side} ${number(scripted.findIndex((each) => each.seat === seat) + 1)}` : side;
}

export function nameOf(table: CardTable, entity: number | string | undefined): string {
  if (typeof entity !== 'number') return table.looks.name(entity);
  const holder = holderOf(duelOf(table), entity);
  if (!holder) return 'a hidden card';
  return 'zone' in holder ? table.looks.name(holder.template) : nameOfSeat(table, holder.seat);
}

function slotName(table: CardTable, [column, row]: Slot): string {
  return `slot ${number(column + 1)}${rulebookOf(table).rows > 1 ? ` of row ${number(row + 1)}` : ''}`;
}

export function describeOption(table: CardTable, chosen: ChoiceOption): string {
  const { target, text, template, seat, slot, option } = chosen;
  if (duelOf(table).choice?.optional) return option ? 'Decline' : 'Use it';
  if (slot) return `${nameOfSeat(table, seat ?? 0)}'s ${slotName(table, slot)}`;
  return text ?? (seatWithId(table, target) === undefined ? table.looks.name(template) : nameOf(table, target));
}

export function describeCommand(table: CardTable, command: CardCommand): string {
  const on = 'target' in command && command.target ? ` on ${nameOf(table, command.target)}` : '';
  switch (command.do) {
    case 'play':
      return `Play ${nameOf(table, command.entity)}${on}`;
    case 'buy':
      return `Buy ${nameOf(table, command.entity)}`;
    case 'attack':
      return `Attack ${nameOf(table, command.target)} with ${nameOf(table, command.entity)}`;
    case 'move':
      return `Move ${nameOf(table, command.entity)} to ${slotName(table, command.slot)}`;
    case 'use': {
      const uses = explain(table, Number(command.entity))?.uses ?? [];
      const name = uses[placeOfUse(command, uses)]?.name ?? sentence(command.ability ?? '');
      return `Use ${name || nameOf(table, command.entity)}${on}`;
    }
    case 'choose': {
      const { options = [] } = duelOf(table).choice ?? {};
      const chosen = options.find(({ target, option }) => target === command.target && option === command.option);
      return chosen ? `Choose: ${describeOption(table, chosen)}` : 'Choose no more';
    }
    case 'mulligan':
      return command.entity ? `Replace ${nameOf(table, command.entity)}` : 'Keep the rest of the hand';
    default:
      return sentence(command.do);
  }
}

function chosenText(table: CardTable, { text, at }: { text?: string; at?: Slot }, other: string): string {
  if (text) return `“${text}”`;
  return at ? `${other}'s ${slotName(table, at)}` : other;
}

/** An event that stands for a run of its kind, with the names of all their cards. */
type Summary = GameEvent<'cards'> & { templates?: (string | undefined)[] };

/** A hand that is discarded, or played at one go, is one line. So is what it gains. */
export function summarise(events: readonly GameEvent<'cards'>[]): Summary[] {
  const lines: Summary[] = [];
  let start = 0;
  for (const event of events) {
    const isLike = (line: Summary): boolean =>
      line.event === event.event && line.seat === event.seat && line.other === event.other;
    const recent = lines.slice(start);
    if (event.event === 'resource_changed') {
      const sum = recent.find(
        (line) =>
          line.event === event.event &&
          line.seat === event.seat &&
          line.resource === event.resource &&
          (line.value ?? 0) * (event.value ?? 0) > 0,
      );
      if (sum) sum.value = (sum.value ?? 0) + (event.value ?? 0);
      else lines.push({ ...event });
    } else if (event.event === 'discarded' || (event.event === 'played' && event.template && !event.other)) {
      const like = recent.find(isLike);
      if (like) like.templates?.push(event.template);
      else lines.push({ ...event, templates: [event.template] });
    } else start = lines.push(event);
  }
  return lines;
}

/** "3 × Copper and Estate". */
function namesOf({ looks }: CardTable, templates: (string | undefined)[]): string {
  return listed(
    [...new Set(templates)].map((template) => {
      const copies = templates.filter((other) => other === template).length;
      if (!template) return copies > 1 ? `${number(copies)} cards` : 'a card';
      return copies > 1 ? `${number(copies)} × ${looks.name(template)}` : looks.name(template);
    }),
  );
}

/** The engine has left out of the event whatever its viewer may not know. */
export function describeEvent(table: CardTable, event: Summary): string | undefined {
  const { looks } = table;
  const party = (entity: number | undefined, template: string | undefined): string => {
    const seat = seatWithId(table, entity);
    if (seat !== undefined) return nameOfSeat(table, seat);
    return template ? looks.name(template) : 'a card';
  };
  const seat = nameOfSeat(table, event.seat ?? 0);
  const it = event.templates ? namesOf(table, event.templates) : party(event.entity, event.template);
  const other = party(event.other, event.other_template);
  const on = event.other ? ` on ${other}` : '';
  const value = number(event.value ?? 0);
  const status = (id = ''): string => statusName(table, { id, value: event.value ?? 1 });
  switch (event.event) {
    case 'turn_started':
      return `${seat}'s turn`;
    case 'played':
      return event.template ? `${seat} plays ${it}${on}` : `${seat} lays a secret`;
    case 'ability_used': {
      const { ability } = event;
      const name =
        ability &&
        (explain(table, event.entity ?? 0)?.uses.find(({ id }) => id === ability)?.name ?? sentence(ability));
      return `${it} uses ${name ?? 'an ability'}${on}`;
    }
    case 'bought':
      return `${seat} buys ${it}`;
    case 'attack_declared':
      return `${it} attacks ${other}`;
    case 'attack_redirected':
      return `${it}'s attack turns to ${other}`;
    case 'damaged':
      return `${it} takes ${value} damage${event.other && event.kind !== 'combat' ? ` from ${other}` : ''}`;
    case 'healed':
      return `${it} heals ${value}`;
    case 'died':
      return `${it} is destroyed`;
    case 'status_added':
      return `${it} gains ${status(event.status)}`;
    case 'status_removed':
      return `${it} loses ${status(event.status)}`;
    case 'rolled':
      return `${event.entity ? it : seat} rolls ${value}`;
    case 'chosen':
      return `${seat} chooses ${chosenText(table, event, other)}`;
    case 'resource_changed': {
      const change = event.value ?? 0;
      return `${seat} ${change < 0 ? 'spends' : 'gains'} ${number(Math.abs(change))} ${looks.name(event.resource, 'resources')}`;
    }
    case 'eliminated':
      return `${seat} is out`;
    case 'summoned':
      return `${seat} summons ${it}`;
    case 'created':
      return event.seat === undefined ? `${it} comes to the market` : `${seat} gets ${it}`;
    case 'sent': {
      const { cards, zones } = duelOf(table);
      const zone = cards.get(event.entity ?? 0)?.zone ?? '';
      const place = zone === 'discard' ? 'discard pile' : zones?.[zone]?.name.replaceAll('_', ' ');
      if (place) return `${it} goes to ${zones?.[zone]?.shared ? 'the' : `${seat}'s`} ${place}`;
      if (event.seat === undefined) return event.other ? `${other} moves ${it}` : `${it} comes to the market`;
      return `${seat} takes ${it}`;
    }
    case 'discarded':
      return `${seat} discards ${it}`;
    case 'transformed':
      return `A card becomes ${it}`;
    case 'owner_changed':
      return `${seat} takes control of ${it}`;
    case 'moved':
      return `${it} moves`;
    case 'secret_revealed':
      return `${seat}'s secret springs: ${it}`;
    case 'cancelled':
      return event.other ? `${it}'s attack is stopped` : `${seat}'s play of ${it} is cancelled`;
    case 'draw_failed':
      return `${seat} has no card to draw`;
    case 'loop_detected':
      return 'Abilities set each other off without end';
    default:
      return undefined;
  }
}

// What the engine says of a duel, as the viewer may know it.
import type { Command, StateView } from 'sandtable';
import { perState, perTable } from '../../kit/cached';
import type { Table } from '../../kit/table';

export type CardTable = Table<'cards'>;
export type CardCommand = Command<'cards'>;
export type Slot = readonly [column: number, row: number];

export interface Status {
  id: string;
  value: number;
  /** In turn ends, or 0 for ever. */
  duration: number;
}

/** What a card shows, whether it is in the game or only printed. */
export interface Face {
  template: string;
  type: string;
  cost: number;
  /** By resource, if it takes any besides mana. */
  costs?: Record<string, number>;
  costs_x?: boolean;
  /** In a game where cards are bought: the mana, and by resource if it takes any other. */
  price?: number;
  prices?: Record<string, number>;
  attack: number;
  health: number;
  text: string;
  /** The text without its opening keywords. */
  rules_text: string;
  traits: string[];
}

export interface Intent {
  name?: string;
  text: string;
  damage?: number;
  times?: number;
}

interface Holder {
  id: number;
  health: number;
  max_health: number;
  statuses: Status[];
  stats?: Record<string, number>;
  /** The move that it has announced. */
  intent?: Intent;
}

export interface Card extends Face, Holder {
  /** A card in the market has none. */
  seat?: number;
  zone: string;
  slot?: Slot;
  equipment?: number;
  exhausted: boolean;
  returning?: boolean;
}

export interface Seat extends Holder {
  seat: number;
  mana: number;
  mana_max: number;
  hand: number;
  deck: number;
  secrets: number;
  fatigue: number;
  scripted?: boolean;
  /** In a game where seats attack. */
  attack?: number;
  exhausted: boolean;
}

export interface ChoiceOption {
  target?: number;
  option?: number;
  text?: string;
  template?: string;
  seat?: number;
  slot?: Slot;
}

export interface Choice {
  entity?: number;
  text: string;
  left: number;
  may_stop?: boolean;
  /** The first option uses the ability, and the second declines. */
  optional?: boolean;
  options: ChoiceOption[];
}

interface Progress {
  outcome: string;
  /** To act, or to choose. */
  seat: number;
  /** Whose turn it is. */
  active: number;
  pending: boolean;
  /** "mulligan", "main" or one of the game's own. */
  phase: string;
  /** Those that the game declares. `counts` is by seat, unless the zone is shared. */
  zones?: Record<string, { name: string; shared: boolean; for_sale: boolean; counts: number[] }>;
  stats?: Record<string, number>;
  choice?: Choice;
  /** The seats of each. */
  teams: number[][];
  /** Seats that have lost while others play on. */
  eliminated?: number[];
  /** By seat, in a game that declares them. */
  resources?: Record<string, number>[];
  scores?: number[];
}

export interface Duel extends Progress {
  seats: Seat[];
  cards: ReadonlyMap<number, Card>;
  /** The seat at the near edge of the table. */
  near: number;
  /** Empty unless a person may act. */
  legal: CardCommand[];
}

export interface AbilityText {
  id?: string;
  name?: string;
  text: string;
  /** Where its opening question looks, if every seat can see there: "market", "board" and so on. */
  asks_among?: string;
}

export interface Modifier {
  status?: string;
  aura?: string | null;
  operation: string;
  amount: number;
}

export interface Explanation {
  resolved: Record<string, { base: number; modifiers: Modifier[]; value: number } | undefined>;
  abilities: AbilityText[];
  uses: AbilityText[];
}

interface Setup {
  columns: number;
  rows: number;
  phases: string[];
  scored: boolean;
}

export const duelOf = perState(({ state, viewer, canAct }: CardTable): Duel => {
  const { entities, ...progress } = state.query('state', {}, viewer) as Progress & { entities: (Card | Seat)[] };
  return {
    ...progress,
    seats: entities.filter((entity): entity is Seat => !('zone' in entity)),
    cards: new Map(entities.filter((entity) => 'zone' in entity).map((card) => [card.id, card])),
    near: Math.max(viewer, 0),
    legal: canAct ? state.legal(viewer) : [],
  };
});

/** What stays the same all game. */
export const rulebookOf = perTable(({ state, viewer }: CardTable) => {
  const { columns, rows, phases, scored } = state.query('seats', {}, viewer) as Setup;
  const faces = state.query('cards', {}, viewer) as Face[];
  return {
    columns,
    rows,
    phases,
    scored,
    hasBoard: faces.some(({ type }) => type === 'character' || type === 'artifact'),
    slots: Array.from({ length: columns * rows }, (_, index): Slot => [index % columns, Math.floor(index / columns)]),
    printed: new Map(faces.map((face) => [face.template, face])),
    hasCosts: faces.some((face) => face.cost > 0 || face.costs_x),
    statuses: new Map(Object.entries(state.query('statuses', {}, viewer) as Record<string, string[]>)),
  };
});

export function holderOf(duel: Duel, id: number): Card | Seat | undefined {
  return duel.cards.get(id) ?? duel.seats.find((seat) => seat.id === id);
}

/** Undefined for a hidden card. */
export function explain(table: CardTable, entity: number): Explanation | undefined {
  if (!holderOf(duelOf(table), entity)) return undefined;
  return table.state.query('entity', { entity }, table.viewer) as Explanation;
}

/** Reads a copy of the state in which the command has been sent. Only for commands that can uncover nothing. */
export function inTrial<Answer>(
  { state, viewer }: CardTable,
  command: CardCommand,
  read: (state: StateView<'cards'>) => Answer,
): Answer {
  const copy = state.clone({ events: false });
  try {
    copy.send(command, viewer);
    return read(copy);
  } finally {
    copy.free();
  }
}

export function cardsIn(duel: Duel, zone: string, seat?: number): Card[] {
  return [...duel.cards.values()].filter((card) => card.zone === zone && card.seat === seat);
}

/** Whether a seat is still in the game, and against the near one. */
export function isRival({ teams, eliminated, near }: Duel, seat: number | undefined): boolean {
  if (seat === undefined || eliminated?.includes(seat)) return false;
  return !teams.some((team) => team.includes(near) && team.includes(seat));
}

/** Mana has a place of its own, on cards and on plates. */
export function besidesMana(amounts: Record<string, number> = {}): [resource: string, amount: number][] {
  return Object.entries(amounts).filter(([resource]) => resource !== 'mana');
}

export function isSameSlot(a: Slot | undefined, b: Slot | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}

export const isForSale = (duel: Duel, zone: string): boolean =>
  zone === 'market' || (duel.zones?.[zone]?.for_sale ?? false);

/** A scripted seat that is only its board: it cannot be hit, and has nothing of its own to show. */
export const isOnlyBoard = ({ scripted, statuses, intent }: Seat): boolean =>
  scripted === true && !intent && statuses.some(({ id }) => id === 'invincible');

/** Health says nothing in a game that is played for a score, unless there is fighting too. */
export function showsHealth(table: CardTable): boolean {
  const { scored, hasBoard } = rulebookOf(table);
  return !scored || hasBoard || duelOf(table).seats.some(({ health, max_health }) => health !== max_health);
}

// What the engine says of a battle.
import type { Command } from 'sandtable';
import { perState, perTable } from '../../kit/cached';
import type { Table } from '../../kit/table';
import { Grid, isSameHex } from './grid';
import type { Hex } from './grid';

export type TacticsTable = Table<'tactics'>;
export type TacticsCommand = Command<'tactics'>;

export interface Unit {
  id: number;
  template: string;
  seat: number | null;
  at: Hex;
  points: number;
  /** Only if it walks on these, and not on its points. */
  moves?: number;
  max_moves?: number;
  statuses: { id: string; duration: number; value?: number; shield?: number }[];
  health?: number;
  max_health?: number;
  /** Only an actor has it. */
  asleep?: boolean;
  lifetime?: number;
  loot?: boolean;
  stats?: Record<string, number>;
}

export interface Ground {
  ground: string;
  at: Hex;
  /** 0 is for ever. */
  turns: number;
}

export interface Goal {
  seat: number;
  enemies?: number;
  reach?: Hex;
  survive?: number;
  destroy?: string;
  left?: number;
  /** What is still lacking. */
  collect?: Record<string, number>;
  /** A game's own way to end has one of these three: its name, or else its conditions in words. */
  win?: string;
  lose?: string;
  end?: string;
  named?: boolean;
  for_all?: boolean;
}

export interface Ability {
  id: string;
  name?: string;
  text: string;
  /** In points. */
  cost: number;
  /** By resource, if it takes any besides points. */
  costs?: Record<string, number>;
  range: number;
  /** The rounds that are left of it. */
  cooldown: number;
  ready: boolean;
  /** Why it cannot be used now, whatever its aim. */
  cause?: string;
  why?: string;
  aim: 'nothing' | 'unit' | 'hex';
  targets: { at: Hex; entity?: number }[];
}

/** An ability that will land as its user's next go starts. */
export interface Announced {
  entity: number;
  ability: string;
  at: Hex;
  area: Hex[];
}

interface Progress {
  outcome: string;
  turn: number;
  seat: number;
  /** The goes still to come. */
  order: number[];
  /** With turns by side, the units that can be commanded. */
  ready?: number[];
  can_undo?: boolean;
  announced?: Announced[];
  grounds: Ground[];
  seats: { stats?: Record<string, number> }[];
  teams?: number[][];
  eliminated?: number[];
  /** By seat, in a game that declares them. */
  resources?: Record<string, number>[];
  scores?: number[];
  stats?: Record<string, number>;
}

export interface Battle extends Progress {
  units: ReadonlyMap<number, Unit>;
  active: Unit | undefined;
  /** The terrain's symbols, by row and column. */
  terrain: string[][];
  /** Changes whenever the terrain does. */
  terrainKey: string;
  goals: Goal[];
  /** The active unit's. */
  abilities: Ability[];
  /** Empty unless a person may act. */
  legal: TacticsCommand[];
}

export interface WrittenAbility {
  id?: string;
  name?: string;
  text: string;
  trigger?: string;
  cooldown?: number;
  effects: { effect: string }[];
}

export interface Entry {
  id: string;
  abilities: WrittenAbility[];
  held?: boolean;
  disarmed?: boolean;
  zone_of_control?: boolean;
  promotion?: { to: string; experience: number };
}

export interface Terrain {
  id: string;
  cost: number;
  blocks: boolean;
  blocks_sight: boolean;
  pit?: boolean;
  /** What it does to stats, and what differs by kind of unit. */
  text?: string;
}

type Legend = Record<'grounds' | 'statuses' | 'templates', Entry[]> & {
  max_turns: number;
  terrain: Terrain[];
  ability_names: { id: string; name: string }[];
};

const byId = <Item extends { id: unknown }>(items: Item[]): Map<Item['id'], Item> =>
  new Map(items.map((item) => [item.id, item]));

function readGrid({
  state,
  viewer,
}: TacticsTable): Pick<Battle, 'terrain' | 'terrainKey'> & { stagger: string | undefined } {
  const { stagger, rows } = state.query('grid', {}, viewer) as { stagger?: string; rows: string[] };
  return { stagger, terrain: rows.map((row) => Array.from(row)), terrainKey: rows.join() };
}

export const battleOf = perState((table: TacticsTable): Battle => {
  const { state, viewer } = table;
  const described = state.query('state', {}, viewer) as Progress & { entities: Unit[]; active: number | null };
  const units = byId(described.entities);
  return {
    ...described,
    units,
    active: described.outcome === 'playing' ? units.get(described.active ?? 0) : undefined,
    ...readGrid(table),
    goals: state.query('goals', {}, viewer) as Goal[],
    abilities: state.query('abilities', {}, viewer) as Ability[],
    legal: table.canAct ? state.legal(viewer) : [],
  };
});

/** The battle as it is for one of the units that are ready, in place of the engine's active one. */
export function commanding({ state, viewer }: TacticsTable, battle: Battle, id: number | undefined): Battle {
  const active = battle.units.get(id !== undefined && battle.ready?.includes(id) ? id : 0) ?? battle.active;
  if (!battle.ready || !active) return battle;
  return {
    ...battle,
    active,
    abilities:
      active === battle.active
        ? battle.abilities
        : (state.query('abilities', { entity: active.id }, viewer) as Ability[]),
    legal: battle.legal.filter((command) => !('unit' in command) || command.unit === active.id),
  };
}

/** With turns by side, a command names its unit. */
export const unitPart = ({ ready, active }: Battle): { unit?: number } => (ready && active ? { unit: active.id } : {});

/** What stays the same all game. */
export const legendOf = perTable((table: TacticsTable) => {
  const legend = table.state.query('legend', {}, table.viewer) as Legend;
  const { stagger, terrain } = readGrid(table);
  return {
    grid: new Grid(stagger, terrain[0]?.length ?? 0, terrain.length),
    maxTurns: legend.max_turns,
    terrain: byId(legend.terrain),
    grounds: byId(legend.grounds),
    statuses: byId(legend.statuses),
    templates: byId(legend.templates),
    abilityNames: byId(legend.ability_names),
  };
});

export function terrainAt(table: TacticsTable, [column, row]: Hex): Terrain | undefined {
  return legendOf(table).terrain.get(battleOf(table).terrain[row]?.[column] ?? '');
}

/** The unit that stands there comes before any loot. */
export function unitsAt(battle: Battle, hex: Hex): Unit[] {
  const units = [...battle.units.values()].filter(({ at }) => isSameHex(at, hex));
  return units.sort((a, b) => Number(a.loot ?? false) - Number(b.loot ?? false));
}

export const isActor = (unit: Unit): boolean => unit.asleep !== undefined;

export function areAllied({ teams = [] }: Battle, seat: number, other: number | null): boolean {
  return seat === other || teams.some((team) => other !== null && team.includes(seat) && team.includes(other));
}

export function reachOf({ state, viewer }: TacticsTable, { id }: Unit): { at: Hex; cost: number }[] {
  return state.query('reachable', { entity: id }, viewer) as { at: Hex; cost: number }[];
}

/** The hex that a command is about, if any. */
export function hexOf(battle: Battle, command: TacticsCommand | undefined): Hex | undefined {
  if (!command || command.do === 'end_turn') return undefined;
  if (command.do === 'move') return command.to;
  if (command.do === 'harvest') return command.at;
  return command.do === 'use' ? (command.at ?? battle.units.get(Number(command.target))?.at) : undefined;
}

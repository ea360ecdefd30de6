// A run as the engine describes it.
import type { Command } from 'sandtable';
import { perState } from '../../kit/cached';
import type { Table } from '../../kit/table';

export interface MapNode {
  stop: string;
  kind: 'battle' | 'elite' | 'boss' | 'rest' | 'shop' | 'event' | 'treasure';
  floor: number;
  visited: boolean;
  next: number[];
}

export interface Member {
  template: string;
  text: string;
  wounds?: number;
  gains?: Record<string, number>;
  upgrade?: string;
  upgrade_text?: string;
}

export interface Offered {
  reward: string;
  name?: string;
  text: string;
  price: Record<string, number>;
  relic?: string;
  template?: string;
}

export interface Run {
  phase: 'map' | 'battle' | 'offer' | 'select';
  floor: number;
  floors: number;
  node?: number;
  stop?: string;
  text?: string;
  gives?: string;
  shop?: boolean;
  battle?: string;
  battle_turn?: number;
  battle_tick?: number;
  health?: number;
  max_health?: number;
  purse: Record<string, number>;
  members: Member[];
  members_name: string;
  relics: { status: string; text: string }[];
  offered: Offered[];
  takes: number;
  removals: number;
  upgrades: number;
  map: MapNode[];
}

export const runOf = perState(({ state, viewer }) => state.query('run', {}, viewer) as Run);

/** A battle's commands are its board's to list. */
export const choicesOf = perState((table): Command[] =>
  table.canAct && runOf(table).phase !== 'battle' ? table.state.legal(table.viewer) : [],
);

export const isHinted = ({ hint }: Table, command: Command | undefined): true | undefined =>
  (hint !== undefined && JSON.stringify(hint) === JSON.stringify(command)) || undefined;

// A run as the engine describes it, and the table that each of its battles is drawn from.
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
  health?: number;
  max_health?: number;
  purse: Record<string, number>;
  members: Member[];
  members_name: string;
  relics: { status: string; text: string }[];
  offered: Offered[];
  takes: number;
  removals: number;
  map: MapNode[];
}

export const runOf = perState(({ state, viewer }) => state.query('run', {}, viewer) as Run);

export const choicesOf = perState((table): Command[] => (table.canAct ? table.state.legal(table.viewer) : []));

type Subscribe = (listener: (...values: unknown[]) => void) => () => void;

const SUBSCRIPTIONS: readonly PropertyKey[] = ['onEvents', 'onJump', 'onFrame'];
const battleTables = new WeakMap<Table, { node: number | undefined; table: Table }>();

/** A board keeps what it knows of a level by its table, so each battle has one of its own, which goes quiet after it. */
export function battleTable(table: Table): Table {
  const { node } = runOf(table);
  const known = battleTables.get(table);
  if (known && known.node === node) return known.table;
  const isCurrent = (): boolean => runOf(table).node === node;
  const own = new Proxy(table, {
    get(target, key): unknown {
      const value = target[key as keyof Table] as unknown;
      if (!SUBSCRIPTIONS.includes(key)) return typeof value === 'function' ? (value.bind(target) as unknown) : value;
      const subscribe: Subscribe = (listener) =>
        (value as Subscribe)((...values) => {
          if (isCurrent()) listener(...values);
        });
      return subscribe;
    },
  });
  battleTables.set(table, { node, table: own });
  return own;
}

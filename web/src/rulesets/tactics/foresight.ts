// What the engine foresees: the odds of an action, what has been announced, and the tiles that enemies threaten.
import { perState } from '../../kit/cached';
import { battleOf } from './battle';
import type { TacticsCommand, TacticsTable } from './battle';
import type { Hex } from './grid';

export interface UnitForecast {
  entity: number;
  /** Now. The outcomes rise. */
  health?: number;
  outcomes?: { health: number; chance: number }[];
  mean_health?: number;
  death: number;
  positions: { at: Hex; chance: number }[];
  statuses: { id: string; chance: number }[];
  promotion: number;
}

export interface Fighter {
  entity: number;
  strikes: number;
  hit_chance?: number;
  damage?: { min: number; max: number };
}

export interface Forecast {
  exact: boolean;
  units: UnitForecast[];
  fight?: { attacker: Fighter; defender: Fighter; first: number; rounds: number };
}

export interface Threat {
  at: Hex;
  /** The units that could strike it in their next go, and those that have said that they will. */
  by: number[];
  announced: number[];
}

/** The engine refuses to foresee what is past its limits, and the map then goes without. */
function ask({ state, viewer }: TacticsTable, topic: 'forecast' | 'threats', question: object): unknown {
  try {
    return state.query(topic, { ...question }, viewer);
  } catch {
    return undefined;
  }
}

function askForecast(table: TacticsTable, question: object): Forecast | undefined {
  const answer = ask(table, 'forecast', question) as Forecast | { reason: string } | undefined;
  return answer && 'units' in answer ? answer : undefined;
}

export function forecastOf(table: TacticsTable, command: TacticsCommand): Forecast | undefined {
  if (command.do !== 'use') return undefined;
  return askForecast(table, { ability: command.ability, at: command.at, unit: command.unit });
}

/** Of all that is announced, if it landed now. */
export const landingOf = perState((table: TacticsTable) =>
  battleOf(table).announced?.length ? askForecast(table, {}) : undefined,
);

/** By the enemies of the seat that is to act. */
export const threatsOf = perState(
  (table: TacticsTable) => (ask(table, 'threats', { seat: battleOf(table).seat }) ?? []) as Threat[],
);

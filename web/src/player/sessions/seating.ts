// Who plays each seat, and what the seats may know.
import { ALL_SEEING, type StateView } from 'sandtable';

/** In place of a bot: another person, at the same screen. */
export const PERSON = 'person';
export const DEFAULT_BOT = 'greedy';

/** The first seat is always a person's. */
export interface Seating {
  /** Who plays the second seat: a bot, or PERSON. A bot here is also the one that helps people. */
  opponent: string;
  /** Who plays the third and the fourth, where that is not the same. */
  others?: string[];
}

export function seatsOf(state: StateView): number[] {
  return (state.describe().results as unknown[]).map((_, seat) => seat);
}

/** Those that content does not play. */
export function playedSeats(state: StateView): number[] {
  const scripted = state.describe().entities.flatMap((entity) => (entity.scripted ? [entity.seat] : []));
  return seatsOf(state).filter((seat) => !scripted.includes(seat));
}

export function playerOf({ opponent, others }: Seating, seat: number): string {
  if (!seat) return PERSON;
  return others?.[seat - 2] ?? opponent;
}

export function helperOf({ opponent }: Seating): string {
  return opponent === PERSON ? DEFAULT_BOT : opponent;
}

/** Whether one of the seats knows less than there is to know, leaving aside the dice. */
export function hidesFrom(state: StateView, seats: readonly number[]): boolean {
  const known = (viewer: number): string =>
    JSON.stringify({ ...state.describe(viewer), hash: undefined, seed: undefined });
  const all = known(ALL_SEEING);
  return seats.some((seat) => known(seat) !== all);
}

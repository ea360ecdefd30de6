// Why the engine refused a command, as a person reads it.
import type { Preview, Reason } from 'sandtable';
import { sentence } from './words';

const REFUSALS: Partial<Record<Reason, string>> = {
  not_available: 'Not now',
  invalid_target: 'Not a target',
  insufficient_gold: 'Not enough gold',
  slot_occupied: 'That place is taken',
  not_buildable: 'Cannot build here',
  cell_occupied: 'Something is in the way',
  blocks_path: 'Would block the way',
  invalid_point: 'Out of reach',
  insufficient_mana: 'Not enough mana',
  insufficient_points: 'Too few points',
  no_path: 'There is no way there',
};

export const refusalText = (reason: Reason): string => REFUSALS[reason] ?? sentence(reason);

/** The engine's own sentence, where its preview has one. Undefined for a command that would be accepted. */
export function whyRefused({ reason, why }: Preview): string | undefined {
  // It may begin with the id of something that has no name.
  return reason && (typeof why === 'string' ? why.charAt(0).toUpperCase() + why.slice(1) : refusalText(reason));
}

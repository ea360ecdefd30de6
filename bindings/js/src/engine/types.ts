// The shapes of what goes into the engine and comes out. Those of content, commands and events are generated.
import type { Rulesets } from '../generated/rulesets.js';

export type Ruleset = keyof Rulesets;
/** A whole game, as `sandtable bake` writes it. */
export type Content<R extends Ruleset = Ruleset> = Rulesets[R]['content'];
export type Command<R extends Ruleset = Ruleset> = Rulesets[R]['command'];
export type GameEvent<R extends Ruleset = Ruleset> = Rulesets[R]['event'];
/** Why a command is refused. */
export type Reason<R extends Ruleset = Ruleset> = Rulesets[R]['reason'];
export type Topic<R extends Ruleset = Ruleset> = Rulesets[R]['topic'];

/** The viewer from whom nothing is hidden. Any other is a seat. */
export const ALL_SEEING = -1;

export const OUTCOMES = ['playing', 'victory', 'defeat', 'draw', 'timeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a frame needs of an entity. Text that does not apply is empty. */
export interface Entity {
  id: number;
  template: string;
  zone: string;
  action: string;
  seat: number;
  /** An id, or 0. */
  target: number;
  x: number;
  y: number;
  previousX: number;
  previousY: number;
  facingX: number;
  facingY: number;
  health: number;
  maxHealth: number;
}

/** A state as `sandtable run --json` prints it, with the ruleset's own fields. */
export interface Description {
  /** As seat 0 sees it. */
  outcome: Outcome;
  level: string;
  /** Hidden from seats. */
  hash?: string;
  entities: { id: number; template?: string; [field: string]: unknown }[];
  [field: string]: unknown;
}

/** What would come of a command: any reason to refuse it, and facts such as its cost. */
export interface Preview<R extends Ruleset = Ruleset> {
  reason?: Reason<R>;
  [fact: string]: unknown;
}

export interface Definition {
  id: string;
  name?: string;
  view?: unknown;
  data?: unknown;
}

/** A game's definitions, by section and in authored order. */
export interface GameInfo<R extends Ruleset = Ruleset> {
  ruleset: R;
  revision: number;
  fingerprint: string;
  real_time: boolean;
  name?: string;
  view?: unknown;
  levels: Definition[];
  templates: Definition[];
  statuses: Definition[];
  variants: Definition[];
  [section: string]: unknown;
}

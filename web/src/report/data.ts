// What the program writes into the page: the verb's own JSON, and what src/lab/studies/page_data.c adds to it.
import type { GameInfo } from 'sandtable';

/** A bound is null where it is unknown or infinite. */
export interface Interval {
  estimate: number | null;
  low: number | null;
  high: number | null;
}

export type Value = Interval | number | null;
/** A difference is of two shares, and a change is of two numbers. */
export type Format = 'number' | 'share' | 'difference' | 'change';
export type ById<T> = Record<string, T>;

export interface Series {
  title: string;
  axis: string;
  format: Format;
  first: number;
  stride: number;
  values: (number | null)[];
}

export interface Table {
  title?: string;
  note?: string;
  columns: ById<Format>;
  titles?: ById<string>;
  /** The columns that are worth a chart. */
  bars?: string[];
  rows: ById<ById<Value>>;
}

export interface Finding {
  code: string;
  subject?: string;
  text: string;
  pieces?: string[];
  evidence?: Interval & { games: number; format: Format };
  /** What to change, and the arguments with which `tune` finds that change. */
  remedy?: string;
  tune?: { vary: string; target: string };
}

export interface Totals {
  games: number;
  outcomes: Record<'victory' | 'defeat' | 'draw' | 'timeout', number>;
  win_rate: Interval;
}

/** Its other members are figures, such as `length`. */
export interface Reading {
  figures?: ById<{ label?: string; format: Format }>;
  series: ById<Series>;
  tables: ById<Table>;
  findings: Finding[];
}

export interface Piece {
  verdict: 'harmful' | 'strong' | 'overlooked' | 'weak' | 'unused' | 'unclear';
  used: number;
  used_when_forced: number;
  banned: Interval;
  forced: Interval;
  setting?: 'ban' | 'force';
  /** Another piece with the very same rules. */
  same_as?: string;
  relied_on?: boolean;
}

export interface Ablation extends Measured {
  /** The least change that gets a verdict. */
  threshold: number;
  pieces: ById<Piece>;
}

export interface Humans extends Totals, Partial<Reading> {
  unfinished: number;
  other_content: number;
  nearest_bot?: string;
}

export interface SeatResult {
  win_share: Interval;
}

/** Has the end of the range that was searched, if a margin lies beyond it. */
export interface MarginRange {
  margin_below?: number;
  margin_above?: number;
}

/** The best strategy that the search found. */
export interface Best extends Totals, MarginRange {
  /** On an endless level. */
  score?: Interval;
  margin?: Interval;
  strategy: unknown;
  /** The same in sentences. */
  sentences: string[];
  pieces: string[];
  bots: string[];
  tried: { strategies: number; games: number; pieces_left_out: number; pieces_unweighed: number };
  /** The pieces that a limit kept the search from trying, if any. */
  left_out?: string[];
}

/** It has one of the two. */
export interface Worth {
  margin_ratio?: Interval;
  win_rate_lead?: Interval;
  /** Where one of the two margins is out of range. */
  bound?: 'at_least' | 'at_most';
}

export interface Level extends Totals, Reading {
  seats?: SeatResult[];
  score?: Interval;
  endless: boolean;
  best?: Best;
  worth?: ById<Worth>;
  ablation?: Ablation;
  humans?: Humans;
}

export interface Goal {
  level: string;
  metric: string;
  row?: string;
  min?: number;
  max?: number;
  format: Format;
  value: Interval;
  standing: 'met' | 'doubtful' | 'missed';
  bots: string[];
  variants: string[];
}

interface Common {
  ruleset: string;
  fingerprint: string;
  bots: string[];
  /** Present where each version was played by the best strategy found for it. */
  player?: 'best';
  variants: string[];
  edits: string[];
  interrupted: boolean;
}

export interface Playtest extends Common {
  verb: 'playtest';
  levels: ById<Level>;
  overall?: Reading;
  goals: Goal[];
}

export interface Battle extends Totals, Reading {
  level: string;
  won: boolean;
  endless: boolean;
  score?: Interval;
  stars_won: number;
  /** The difficulty, and then each rank bought so far. */
  variants: string[];
  bought: string[];
}

export interface Campaign extends Common {
  verb: 'playtest';
  campaign: {
    bought: string[];
    battles: Battle[];
    completed: boolean;
    stuck_at: string[];
    stars: number;
  };
}

/** What a level was measured by. */
export interface Measured {
  metric: string;
  /** Why the lab chose it in place of the win rate. */
  metric_reason?: 'endless' | 'always_won' | 'never_won';
  /** One that moves, where this one does not. */
  better_metric?: string;
}

export interface Comparison extends Measured {
  tolerance: number;
  games: number;
  difference: Interval;
  verdict: 'higher' | 'lower' | 'same' | 'inconclusive' | 'untested';
  /** What was changed, where no game used it. */
  unused?: string[];
  games_needed?: number | null;
  original: Totals & MarginRange & { value: Interval };
  changed: Totals & MarginRange & { value: Interval };
  looks: { games: number; difference: Interval }[];
}

export interface Compare extends Common {
  verb: 'compare';
  changes: string[];
  levels: ById<Comparison>;
}

export interface Knob {
  path: string;
  factor: boolean;
  low: number;
  high: number;
  step: number;
  current?: number;
}

export interface Curve {
  bots: string[];
  second?: number;
  half: Interval | null;
  trend: 'rises' | 'falls' | 'mixed' | 'flat';
  points: { at: number; games: number; value: Interval; win_rate: Interval }[];
}

export interface SweptLevel extends Measured {
  curves: Curve[];
  /** The game as it stands. */
  present?: { bots: string[]; value: Interval }[];
}

export interface Sweep extends Common {
  verb: 'sweep';
  vary: [Knob, Knob?];
  levels: ById<SweptLevel>;
}

export interface Target {
  format: Format;
  wanted: number;
  tolerance: number;
  before: Interval;
  confirmed: Interval;
  reached: boolean;
  /** Where the games were too few to tell. */
  games_needed?: number;
  /** The numbers tried do not move its metric. */
  flat?: boolean;
  better_metric?: string;
}

export interface Probe {
  /** Only the numbers that can bear on its level. */
  at: ById<number>;
  level: string;
  metric: string;
  games: number;
  value: Interval;
}

export interface Tune extends Common {
  verb: 'tune';
  vary: Knob[];
  best: ById<number>;
  changes: string[];
  reached: boolean;
  levels: ById<Totals & { targets: ById<Target> }>;
  search: Probe[];
  written?: string[];
}

export interface Strength {
  bot: string;
  games: number;
  win_rate: Interval;
  score: Interval;
}

export interface LevelCharts {
  level: string;
  endless: boolean;
  paired: boolean;
  /** Weaker bots, and last the playtest's own. */
  strengths: Strength[];
  /** Where things happen, in a form that the ruleset's panels know. */
  map?: unknown;
  /** The same, for one game of the best strategy. */
  plan?: unknown;
}

/** A game to watch. It has no take once the page holds as many as it may. */
export interface Clip {
  level: string;
  topic: string;
  seed: string;
  take?: number;
  position: number;
}

export interface PageData {
  title: string;
  seed: string;
  script?: string;
  other?: string;
  report: Playtest | Campaign | Compare | Sweep | Tune;
  game: GameInfo;
  charts: LevelCharts[];
  clips: Clip[];
  /** Pictures as data addresses, by the paths that views give. */
  assets?: ById<string>;
  packs: string[];
  takes: { before: string; pack: number; after: string }[];
}

// The engine's answers, typed, and kept for as long as they hold.
import type { Command, Definition, Preview, Reason, Topic } from 'sandtable';
import type { Table } from '../../../kit/table';

export type DefenseTable = Table<'defense'>;
export type Order = Command<'defense'>;
export type Refusal = Reason<'defense'>;
export type Priority = Extract<Order, { do: 'set_priority' }>['priority'];
/** A point of the engine's world, where y is upwards, or a column and a row. */
export type Pair = readonly [number, number];

/** By resource. */
export type Amounts = Readonly<Record<string, number>>;

export interface Terrain {
  cost: number;
  blocks: boolean;
  buildable: boolean;
}

/** Where towers may stand freely. A later area lies over an earlier one. */
export interface Area {
  ground: string;
  points: Pair[];
}

export interface Level {
  id: string;
  tick_rate: number;
  range_y_scale: number;
  lane_reach: number;
  lives: number;
  waves: number;
  endless: boolean;
  slots: Pair[];
  /** Only where each has its own wallet and towers. */
  seats?: number;
  areas?: Area[];
  clearance?: number;
  rows?: string[];
  terrain?: Record<string, Terrain>;
  paths: Record<string, { ground: boolean; flying: boolean; to: Pair[]; lane_of?: string }>;
  routes: Record<string, Pair[]>;
}

export interface Attack {
  kind: string;
  damage: Pair;
  pierce: number;
  radius: number;
  cooldown: number;
  /** Generated: its conditions, and how it differs from a plain one. */
  text?: string;
  /** Of a unit: whether its conditions hold now. */
  allowed?: boolean;
}

export interface RangedAttack extends Attack {
  range: number;
  min_range: number;
  shots: number;
  count: number;
  ground: boolean;
  flying: boolean;
  hits?: number;
  direction?: Pair;
  width?: number;
  beam?: boolean;
}

export interface Ability {
  id?: string;
  name?: string;
  view?: unknown;
  /** Generated from its rules. */
  text: string;
  trigger?: string;
  aimed: boolean;
  ranks: number;
  rank: number;
  cooldown: number;
  ready_in: number;
  range: number;
  area: number;
  at: Pair[];
}

export interface UpgradePath {
  path: string;
  name?: string;
  tiers: { name?: string; view?: unknown; text: string }[];
  /** Of a tower: how many it has bought. */
  tier?: number;
}

export interface Sheet {
  role: 'enemy' | 'tower' | 'soldier' | 'hero' | 'projectile' | 'spell' | 'object';
  max_health?: number;
  speed?: number;
  physical_armor?: number;
  magical_armor?: number;
  /** Against the game's own kinds of damage. */
  armor?: Record<string, number>;
  evasion?: number;
  melee_evasion?: number;
  bounty?: number;
  bounties?: Amounts;
  lives?: number;
  flying?: boolean;
  traits?: string[];
  ranged?: RangedAttack;
  /** Ranged ones besides the first. */
  attacks?: RangedAttack[];
  melee?: Attack;
  cost?: number;
  costs?: Amounts;
  size?: Pair;
  footprint?: number;
  ground?: string[];
  upgrades?: string[];
  paths?: UpgradePath[];
  soldier?: string;
  soldiers?: number;
  rally_range?: number;
  growth?: number[];
  cooldown?: number;
  unlock_wave?: number;
  aim?: 'lane' | 'anywhere' | 'none';
  arc?: number;
  /** The ticks in which a ballistic shot leaves and lands. */
  flight?: Pair;
  abilities: Ability[];
}

export interface Status {
  id: string;
  duration: number;
  shield?: number;
}

export interface Details {
  id: number;
  template: string;
  health?: number;
  max_health?: number;
  priority?: Priority;
  rally?: Pair;
  level?: number;
  xp?: number;
  points?: number;
  cooldown?: number;
  unlocked?: boolean;
  returns_in?: number;
  sold_in?: number;
  statuses?: Status[];
  /** Those that its template declares. */
  stats?: Record<string, number>;
  /** Whose it is, where seats have their own. */
  seat?: number;
  paths?: UpgradePath[];
  /** The entities that it holds in a beam. */
  beams?: number[];
  /** Where something thrown will land. */
  site?: Pair;
}

export interface Facts extends Preview<'defense'> {
  cost?: number;
  costs?: Amounts;
  refund?: number;
  refunds?: Amounts;
  seconds?: number;
  position?: Pair;
  gold_gain?: number;
  spells?: { template: string; cut: number }[];
}

export interface ShopTower extends Facts {
  template: string;
  recharge?: number;
  ready_in?: number;
  limit?: number;
  owned: number;
}

export interface Shop {
  towers: ShopTower[];
  /** How many random offers it holds when full. */
  places?: number;
  reroll?: Facts;
}

export interface Spawn {
  path: string;
  /** Where it takes one of several. */
  paths?: string[];
  template: string;
  count: number;
}

export interface NextWave {
  spawns: Spawn[];
  waits_for?: ('clear' | 'call')[];
  call: Facts;
}

export type Routes = Record<string, { length: number; points: Pair[] }>;

/** The engine gives gold as a number, and all the amounts only where there is more than gold. */
export function amountsOf(gold: number | undefined, all: Amounts | undefined): Amounts {
  return all ?? (gold === undefined ? {} : { gold });
}

export function rangedAttacks({ ranged, attacks = [] }: Sheet): RangedAttack[] {
  return ranged ? [ranged, ...attacks] : attacks;
}

export class Answers {
  readonly level: Level;
  /** Gold, and then those that the game declares. */
  readonly resources: readonly string[];
  readonly #table: DefenseTable;
  readonly #recent = new Map<string, unknown>();
  readonly #sheets = new Map<string, Sheet>();
  #version = -1;
  #wave = -1;

  constructor(table: DefenseTable) {
    this.#table = table;
    this.level = this.#ask('level') as Level;
    const declared = table.game.info.resources as Definition[];
    this.resources = [...new Set(['gold', ...declared.map(({ id }) => id)])];
  }

  /** The seat whose wallet and shop are shown. A replay shows the first. */
  get seat(): number {
    return Math.max(this.#table.viewer, 0);
  }

  /** A field of the state, such as "gold". */
  get(field: string, seat = this.seat): number {
    return this.#table.state.get(field, 0, seat) ?? 0;
  }

  /** A template's numbers may depend on the wave. */
  template(template: string): Sheet {
    this.#forgetStale();
    let sheet = this.#sheets.get(template);
    if (!sheet) this.#sheets.set(template, (sheet = this.#ask('sheet', { template }) as Sheet));
    return sheet;
  }

  /** The entity must exist. */
  sheet(entity: number): Sheet {
    return this.#ask('sheet', { entity }) as Sheet;
  }

  details(entity: number): Details {
    return this.#ask('entity', { entity }) as Details;
  }

  levelSheet(): { towers: string[]; abilities: Ability[] } {
    return this.#ask('sheet') as { towers: string[]; abilities: Ability[] };
  }

  shop(): Shop {
    return this.#ask('shop') as Shop;
  }

  nextWave(): NextWave {
    return this.#ask('next_wave') as NextWave;
  }

  routes(trial?: { template: string; column: number; row: number }): Routes {
    return this.#ask('routes', trial) as Routes;
  }

  /** By row and column, why a maze would refuse the tower. */
  refusals(template: string): (Refusal | null)[][] {
    return (this.#ask('buildable', { template }) as Record<string, (Refusal | null)[][]>)[template] ?? [];
  }

  statuses(): { entity: number; concealed: boolean; statuses: Status[] }[] {
    return this.#ask('statuses') as { entity: number; concealed: boolean; statuses: Status[] }[];
  }

  preview(order: Order): Facts {
    return this.#remember(JSON.stringify(order), () => this.#table.state.preview(order, this.seat)) as Facts;
  }

  #ask(topic: Topic<'defense'>, question: object = {}): unknown {
    const table = this.#table;
    return this.#remember(topic + JSON.stringify(question), () => table.state.query(topic, question, table.viewer));
  }

  #remember(key: string, answer: () => unknown): unknown {
    this.#forgetStale();
    if (!this.#recent.has(key)) this.#recent.set(key, answer());
    return this.#recent.get(key);
  }

  #forgetStale(): void {
    if (this.#version === this.#table.version) return;
    this.#version = this.#table.version;
    this.#recent.clear();
    const wave = this.get('wave');
    if (wave !== this.#wave) this.#sheets.clear();
    this.#wave = wave;
  }
}

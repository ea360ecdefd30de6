// The utility selector: a choice among scored options, with noise and inertia.
import { BlockError, Builder, refusal, type Named } from './builder.js';
import { operandValue, type Gate, type Operand } from './operand.js';

const { fround } = Math;

/** A RandomStream is one. */
export interface NoiseSource {
  gaussian(): number;
}

/** What one chooser stores. */
export interface Choice<Option> {
  current: Option;
  previous: Option;
  since: number;
}

/** By option, with noise and inertia; -Infinity if vetoed. */
export type Scores<Option extends string | number> = Record<Option, number>;

/** How a decision came about. A forced one leaves the scores as they were. */
export interface Decision<Option extends string | number> {
  forced: string | undefined;
  readonly scores: Scores<Option>;
}

export interface OptionSettings<Context> {
  readonly veto?: (context: Context, score: number) => boolean;
  /** True unless set. */
  readonly noisy?: boolean;
  /** Has no inertia, and the fallback stands in for it as the starting pick. */
  readonly transient?: boolean;
}

interface OptionEntry<Option, Context> extends Named {
  readonly stage: 'option';
  readonly option: Option;
  readonly score: Operand<Context>;
  readonly veto: OptionSettings<Context>['veto'];
  readonly noisy: boolean;
  readonly transient: boolean;
}

interface ForcedEntry<Option, Context> extends Named {
  readonly stage: 'force';
  readonly option: Option;
  readonly gate: Gate<Context>;
}

interface OverrideEntry<Option extends string | number, Context> extends Named {
  readonly stage: 'override';
  readonly override: (context: Context, best: Option, scores: Readonly<Scores<Option>>) => Option;
}

type Entry<Option extends string | number, Context> =
  OptionEntry<Option, Context> | ForcedEntry<Option, Context> | OverrideEntry<Option, Context>;

export interface Inertia<Context> {
  /** The current option is held while (tick - since) * tickSeconds < hold. */
  readonly hold: Operand<Context>;
  readonly tickSeconds: number;
  /** What it gains while held, and afterwards. */
  readonly heldBonus: number;
  readonly bonus: number;
}

interface Settings<Option, Context, Random> {
  readonly inertia: Inertia<Context>;
  readonly prepare?: (context: Context) => void;
  readonly noise?: { readonly scale: Operand<Context>; readonly draw: (random: Random) => number };
  readonly start?: Option;
  readonly fallback?: Option;
}

const UNKNOWN = 'is not an option';

function drawGaussian(random: NoiseSource): number {
  return random.gaussian();
}

export class UtilitySelectorBuilder<
  Option extends string | number,
  Context,
  Random extends NoiseSource,
> extends Builder<Entry<Option, Context>> {
  #settings: Settings<Option, Context, Random> = { inertia: { hold: 0, tickSeconds: 0, heldBonus: 0, bonus: 0 } };

  force(name: string, gate: Gate<Context>, option: Option): this {
    return this.insert({ stage: 'force', name, gate, option });
  }

  /** For editing, the entry's name is `option:` and then the option. */
  option(option: Option, score: Operand<Context>, settings: OptionSettings<Context> = {}): this {
    const { veto, noisy = true, transient = false } = settings;
    return this.insert({ stage: 'option', name: `option:${String(option)}`, option, score, veto, noisy, transient });
  }

  override(name: string, override: OverrideEntry<Option, Context>['override']): this {
    return this.insert({ stage: 'override', name, override });
  }

  prepare(prepare: (context: Context) => void): this {
    return this.#set({ prepare });
  }

  /** The scale is asked once in a decision. Without this call there is no noise stage, and nothing is drawn. */
  noise(scale: Operand<Context>, draw: (random: Random) => number = drawGaussian): this {
    return this.#set({ noise: { scale, draw } });
  }

  inertia(inertia: Inertia<Context>): this {
    return this.#set({ inertia: { ...inertia } });
  }

  /** The first option, unless set. */
  startWith(start: Option): this {
    return this.#set({ start });
  }

  /** The first option that is not transient, unless set. */
  fallbackTo(fallback: Option): this {
    return this.#set({ fallback });
  }

  build(): UtilitySelector<Option, Context, Random> {
    return new UtilitySelector(this.entries(), this.#settings);
  }

  #set(settings: Partial<Settings<Option, Context, Random>>): this {
    this.#settings = { ...this.#settings, ...settings };
    return this;
  }
}

/** A decision runs seven stages: forced rules, prepare, scores and vetoes, noise, inertia, best, overrides. */
export class UtilitySelector<Option extends string | number, Context, Random extends NoiseSource = NoiseSource> {
  static create<
    Option extends string | number,
    Context,
    Random extends NoiseSource = NoiseSource,
  >(): UtilitySelectorBuilder<Option, Context, Random> {
    return new UtilitySelectorBuilder();
  }

  readonly #forced: readonly ForcedEntry<Option, Context>[];
  readonly #options: readonly OptionEntry<Option, Context>[];
  readonly #overrides: readonly OverrideEntry<Option, Context>[];
  readonly #byOption: ReadonlyMap<Option, OptionEntry<Option, Context>>;
  readonly #settings: Settings<Option, Context, Random>;
  readonly #start: Option;
  readonly #fallback: Option;
  // Scratch space for callers who pass no decision, one for each level of a decision made inside another.
  readonly #spares: Decision<Option>[] = [];

  constructor(entries: readonly Entry<Option, Context>[], settings: Settings<Option, Context, Random>) {
    this.#forced = entries.filter((entry) => entry.stage === 'force');
    this.#options = entries.filter((entry) => entry.stage === 'option');
    this.#overrides = entries.filter((entry) => entry.stage === 'override');
    this.#byOption = new Map(this.#options.map((entry) => [entry.option, entry]));
    this.#settings = settings;
    const first = this.#options[0];
    if (!first) throw new BlockError('a selector needs an option');
    for (const rule of this.#forced) {
      if (!this.#byOption.has(rule.option)) throw refusal(rule.name, 'forces an unknown option');
    }
    const lasting = this.#options.find((entry) => !entry.transient) ?? first;
    this.#start = this.#find(settings.start ?? first.option).option;
    this.#fallback = this.#find(settings.fallback ?? lasting.option).option;
  }

  start(tick = 0): Choice<Option> {
    return { current: this.#start, previous: this.#start, since: tick };
  }

  /** A record for decide and select to fill in, to be made once and reused. */
  newDecision(): Decision<Option> {
    const scores = Object.fromEntries(this.#options.map((entry) => [entry.option, 0])) as Scores<Option>;
    return { forced: undefined, scores };
  }

  /** Returns the best option without choosing it. `random` may be undefined if there is no noise. */
  decide(
    choice: Readonly<Choice<Option>>,
    context: Context,
    random: Random | undefined,
    tick: number,
    decision?: Decision<Option>,
  ): Option {
    if (!decision) {
      const spare = this.#spares.pop() ?? this.newDecision();
      const best = this.decide(choice, context, random, tick, spare);
      this.#spares.push(spare);
      return best;
    }
    const current = this.#find(choice.current);
    if (this.#settings.noise && !random) throw new BlockError('a selector with noise needs a random stream');
    decision.forced = undefined;
    for (const rule of this.#forced) {
      if (!rule.gate(context)) continue;
      decision.forced = rule.name;
      return rule.option;
    }
    const { scores } = decision;
    this.#settings.prepare?.(context);
    this.#score(context, scores);
    if (random) this.#addNoise(context, random, scores);
    if (!current.transient) {
      scores[current.option] = fround(scores[current.option] + this.#inertia(context, tick - choice.since));
    }
    return this.#override(context, this.#best(current.transient ? this.#fallback : current.option, scores), scores);
  }

  /** True if the option is new. Otherwise nothing changes. */
  choose(choice: Choice<Option>, option: Option, tick: number): boolean {
    if (this.#find(option).option === choice.current) return false;
    choice.previous = choice.current;
    choice.current = option;
    choice.since = tick;
    return true;
  }

  /** Decides and chooses, and returns the option. */
  select(
    choice: Choice<Option>,
    context: Context,
    random: Random | undefined,
    tick: number,
    decision?: Decision<Option>,
  ): Option {
    const best = this.decide(choice, context, random, tick, decision);
    this.choose(choice, best, tick);
    return best;
  }

  /** Assigning to a Choice restores it too; this checks values that came from elsewhere. */
  restore(choice: Choice<Option>, current: Option, previous: Option, since: number): void {
    this.#find(current);
    this.#find(previous);
    choice.current = current;
    choice.previous = previous;
    choice.since = since;
  }

  #find(option: Option): OptionEntry<Option, Context> {
    const entry = this.#byOption.get(option);
    if (!entry) throw refusal(option, UNKNOWN);
    return entry;
  }

  #score(context: Context, scores: Scores<Option>): void {
    for (const entry of this.#options) {
      const score = operandValue(entry.score, context);
      scores[entry.option] = entry.veto?.(context, score) ? -Infinity : score;
    }
  }

  #addNoise(context: Context, random: Random, scores: Scores<Option>): void {
    const { noise } = this.#settings;
    if (!noise) return;
    const scale = operandValue(noise.scale, context);
    for (const { option, noisy } of this.#options) {
      if (noisy) scores[option] = fround(scores[option] + fround(fround(noise.draw(random)) * scale));
    }
  }

  #inertia(context: Context, ticks: number): number {
    const { hold, tickSeconds, heldBonus, bonus } = this.#settings.inertia;
    const elapsed = fround(fround(ticks | 0) * fround(tickSeconds));
    return fround(elapsed < operandValue(hold, context) ? heldBonus : bonus);
  }

  #best(start: Option, scores: Scores<Option>): Option {
    let best = start;
    for (const { option } of this.#options) {
      if (scores[option] > scores[best]) best = option;
    }
    return best;
  }

  #override(context: Context, start: Option, scores: Scores<Option>): Option {
    let best = start;
    for (const entry of this.#overrides) {
      best = entry.override(context, best, scores);
      if (!this.#byOption.has(best)) throw refusal(entry.name, `returned "${String(best)}", which ${UNKNOWN}`);
    }
    return best;
  }
}

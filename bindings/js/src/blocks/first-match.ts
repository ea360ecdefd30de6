// First match: the ladder of `if` and `else if`, with names.
import { BlockError, Builder, NO_INDEX, type Named } from './builder.js';
import type { Gate } from './operand.js';

/** What a rule returns to decline, and what tryEvaluate returns when nothing matched. */
export const NO_MATCH: unique symbol = Symbol('no match');
export type NoMatch = typeof NO_MATCH;

/** In place of a rule's index, when the default decided. */
export const DEFAULT_RULE = -2;

/** Receives which rule decided: an index, DEFAULT_RULE or NO_INDEX. The caller owns it, so blocks stay shareable. */
export interface MatchReport {
  rule: number;
}

type Attempt<Context, Result> = (context: Context) => Result | NoMatch;

interface Rule<Context, Result> extends Named {
  readonly attempt: Attempt<Context, Result>;
}

export class FirstMatchBuilder<Context, Result> extends Builder<Rule<Context, Result>> {
  #otherwise: ((context: Context) => Result) | undefined;

  when(name: string, gate: Gate<Context>, result: (context: Context) => Result): this {
    return this.try(name, (context) => (gate(context) ? result(context) : NO_MATCH));
  }

  whenValue(name: string, gate: Gate<Context>, value: Result): this {
    return this.try(name, (context) => (gate(context) ? value : NO_MATCH));
  }

  /** A rule that may decline with NO_MATCH. Its side effects stay. */
  try(name: string, attempt: Attempt<Context, Result>): this {
    return this.insert({ name, attempt });
  }

  /** Sets the default, which is always last. */
  otherwise(result: (context: Context) => Result): this {
    this.#otherwise = result;
    return this;
  }

  otherwiseValue(value: Result): this {
    return this.otherwise(() => value);
  }

  build(): FirstMatch<Context, Result> {
    return new FirstMatch(this.entries(), this.#otherwise);
  }
}

/** Picks a result, which it passes on untouched: round a number with Math.fround where C holds a float. */
export class FirstMatch<Context, Result> {
  static create<Context, Result>(): FirstMatchBuilder<Context, Result> {
    return new FirstMatchBuilder();
  }

  constructor(
    private readonly rules: readonly Rule<Context, Result>[],
    private readonly otherwise: ((context: Context) => Result) | undefined,
  ) {}

  tryEvaluate(context: Context, report?: MatchReport): Result | NoMatch {
    let index = 0;
    for (const rule of this.rules) {
      const result = rule.attempt(context);
      if (result !== NO_MATCH) {
        if (report) report.rule = index;
        return result;
      }
      index++;
    }
    const result = this.otherwise ? this.otherwise(context) : NO_MATCH;
    if (report) report.rule = this.otherwise ? DEFAULT_RULE : NO_INDEX;
    return result;
  }

  /** Throws if nothing matches. */
  evaluate(context: Context, report?: MatchReport): Result {
    const result = this.tryEvaluate(context, report);
    if (result === NO_MATCH) throw new BlockError('no rule matched, and there is no default');
    return result;
  }

  nameOf(index: number): string | undefined {
    return index === DEFAULT_RULE && this.otherwise ? 'otherwise' : this.rules[index]?.name;
  }
}

type Action<Context> = (context: Context) => void;

interface ActionRule<Context> extends Named {
  readonly gate: Gate<Context>;
  readonly action?: Action<Context>;
}

export class FirstMatchActionsBuilder<Context> extends Builder<ActionRule<Context>> {
  #otherwise: Action<Context> | undefined;

  when(name: string, gate: Gate<Context>, action: Action<Context>): this {
    return this.insert({ name, gate, action });
  }

  /** A rule that may decline by returning false. Its side effects stay. */
  try(name: string, attempt: Gate<Context>): this {
    return this.insert({ name, gate: attempt });
  }

  otherwise(action: Action<Context>): this {
    this.#otherwise = action;
    return this;
  }

  build(): FirstMatchActions<Context> {
    return new FirstMatchActions(this.entries(), this.#otherwise);
  }
}

/** Runs one action. */
export class FirstMatchActions<Context> {
  static create<Context>(): FirstMatchActionsBuilder<Context> {
    return new FirstMatchActionsBuilder();
  }

  constructor(
    private readonly rules: readonly ActionRule<Context>[],
    private readonly otherwise: Action<Context> | undefined,
  ) {}

  /** Returns the rule that acted, DEFAULT_RULE or NO_INDEX. */
  run(context: Context): number {
    let index = 0;
    for (const rule of this.rules) {
      if (rule.gate(context)) {
        rule.action?.(context);
        return index;
      }
      index++;
    }
    if (!this.otherwise) return NO_INDEX;
    this.otherwise(context);
    return DEFAULT_RULE;
  }

  nameOf(index: number): string | undefined {
    return index === DEFAULT_RULE && this.otherwise ? 'otherwise' : this.rules[index]?.name;
  }
}

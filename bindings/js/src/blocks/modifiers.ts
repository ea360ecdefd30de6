// The modifier stack: one float32 operation for each entry, in order.
import { BlockError, Builder, refusal, type Named } from './builder.js';
import { operandValue, type Gate, type Operand } from './operand.js';

type Mapping<Context> = (context: Context, value: number) => number;

interface Modifier<Context> extends Named {
  readonly map: Mapping<Context>;
  readonly when: Gate<Context> | undefined;
  readonly isElse: boolean;
}

export class ModifierStackBuilder<Context> extends Builder<Modifier<Context>> {
  #else = false;

  /** Joins the next entry to the chain before it, of which only the first to pass applies. */
  else(): this {
    this.#else = true;
    return this;
  }

  set(name: string, operand: Operand<Context>, when?: Gate<Context>): this {
    return this.map(name, (context) => operandValue(operand, context), when);
  }

  add(name: string, operand: Operand<Context>, when?: Gate<Context>): this {
    return this.map(name, (context, value) => value + operandValue(operand, context), when);
  }

  mul(name: string, operand: Operand<Context>, when?: Gate<Context>): this {
    return this.map(name, (context, value) => value * operandValue(operand, context), when);
  }

  /** A ceiling. */
  min(name: string, operand: Operand<Context>, when?: Gate<Context>): this {
    return this.map(name, (context, value) => Math.min(value, operandValue(operand, context)), when);
  }

  /** A floor. */
  max(name: string, operand: Operand<Context>, when?: Gate<Context>): this {
    return this.map(name, (context, value) => Math.max(value, operandValue(operand, context)), when);
  }

  map(name: string, map: Mapping<Context>, when?: Gate<Context>): this {
    const isElse = this.#else;
    // Spent even by a refused add, or it would attach itself to some later entry.
    this.#else = false;
    return this.insert({ name, map, when, isElse });
  }

  build(): ModifierStack<Context> {
    const modifiers = this.entries();
    if (this.#else) throw new BlockError('an else still waits for its entry');
    if (modifiers[0]?.isElse) throw refusal(modifiers[0].name, 'is an else with nothing before it');
    return new ModifierStack(modifiers);
  }
}

export class ModifierStack<Context> {
  static create<Context>(): ModifierStackBuilder<Context> {
    return new ModifierStackBuilder();
  }

  constructor(private readonly modifiers: readonly Modifier<Context>[]) {}

  apply(context: Context, start: number): number {
    let value = Math.fround(start);
    let chainApplied = false;
    for (const modifier of this.modifiers) {
      if (modifier.isElse && chainApplied) continue;
      chainApplied = !modifier.when || modifier.when(context);
      if (chainApplied) value = Math.fround(modifier.map(context, value));
    }
    return value;
  }
}

// Numbers that a block is given, either fixed or asked of the context.

export type Operand<Context> = number | ((context: Context) => number);
export type Gate<Context> = (context: Context) => boolean;

/** The operand's value as a float32, which is what C would be given. */
export function operandValue<Context>(operand: Operand<Context>, context: Context): number {
  return Math.fround(typeof operand === 'number' ? operand : operand(context));
}

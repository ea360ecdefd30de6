// The one error that the package throws, and the checks on what would be misread on its way into the library.

/** An error or a warning about a pack, a command or a stored file. */
export interface Problem {
  code: string;
  severity: 'error' | 'warning';
  /** The keys and indexes that lead to it. */
  path: (string | number)[];
  message: string;
}

/** By result: the first is -1. */
export const RESULT_CODES = [
  'argument',
  'memory',
  'data',
  'limit',
  'version',
  'wrong_game',
  'not_found',
  'desync',
] as const;

export type ErrorCode = (typeof RESULT_CODES)[number] | 'freed' | 'locked';

export class SandtableError extends Error {
  override name = 'SandtableError';
  readonly code: ErrorCode;
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, problems: readonly Problem[] = []) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

export const INT32_MAX = 2 ** 31 - 1;

/** WebAssembly would wrap or truncate any other number. */
export function whole(name: string, value: number, min = 0, max = INT32_MAX): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = `from ${String(min)} to ${String(max)}`;
  throw new SandtableError('argument', `${name} must be a whole number ${range}, not ${String(value)}`);
}

export function seedOf(seed: number | bigint): bigint {
  if (typeof seed !== 'bigint') return BigInt(whole('a seed', seed, 0, Number.MAX_SAFE_INTEGER));
  if (BigInt.asUintN(64, seed) === seed) return seed;
  throw new SandtableError('argument', `a seed must fit 64 bits with no sign, and ${String(seed)} does not`);
}

/** JSON.stringify would write NaN and Infinity as null, which the library takes for a default. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value ?? null, (key, item: unknown) => {
    if (typeof item !== 'number' || Number.isFinite(item)) return item;
    throw new SandtableError('data', `"${key}" is ${String(item)}, and only finite numbers are allowed`);
  });
}

// A game's document as plain values, which are never changed in place.

export type Value = null | boolean | number | string | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}
export type Key = string | number;
export type Path = readonly Key[];
export type Pair = [number, number];

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** An id may be any text, "constructor" included. */
export function own<T>(map: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function memberOf(value: Value | undefined, ...keys: string[]): Value | undefined {
  return keys.reduce<Value | undefined>((map, key) => own(fieldsOf(map), key), value);
}

/** `undefined` removes the member. */
export function withMember(map: Value | undefined, key: string, value: Value | undefined): Fields {
  if (value !== undefined) return { ...fieldsOf(map), [key]: value };
  return Object.fromEntries(Object.entries(fieldsOf(map)).filter(([other]) => other !== key));
}

export function withValue(tree: Value | undefined, path: Path, value: Value | undefined): Value | undefined {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (typeof key === 'string') return withMember(tree, key, withValue(memberOf(tree, key), rest, value));
  const list = Array.isArray(tree) ? [...tree] : [];
  list[key] = withValue(list[key], rest, value) ?? null;
  return list;
}

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isFields(a) || !isFields(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], own(b, key)));
}

export interface Difference {
  path: string[];
  was: Value | undefined;
  value: Value | undefined;
}

/** Maps are compared member by member, and lists whole. */
export function differences(was: Value | undefined, value: Value | undefined, path: string[] = []): Difference[] {
  if (was === value) return [];
  if (!isFields(was) || !isFields(value)) return isSame(was, value) ? [] : [{ path, was, value }];
  const keys = new Set([...Object.keys(value), ...Object.keys(was)]);
  return [...keys].flatMap((key) => differences(own(was, key), own(value, key), [...path, key]));
}

export function pairOf(value: Value | undefined): Pair {
  const [x, y] = Array.isArray(value) ? value : [];
  return [Number(x) || 0, Number(y) || 0];
}

/** To the four places that the engine keeps. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

export const textOf = (value: Value | undefined): string =>
  value === undefined || value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);

/** What was typed, as a number if it is one. Anything else stays text, for the engine to judge. */
export function numberOrText(typed: string): Value {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(typed) ? rounded(Number(typed)) : typed;
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((key, at) => String(key) === String(path[at]));

/** As edits and diagnostics spell it: templates."odd id".upgrades[0]. */
export function printPath(path: Path): string {
  const part = (key: Key): string =>
    typeof key === 'number' ? `[${String(key)}]` : `.${/^[\p{L}\p{N}_-]+$/u.test(key) ? key : JSON.stringify(key)}`;
  return path.map(part).join('').slice(1);
}

export function parsePath(text: string): Key[] {
  return Array.from(text.matchAll(/\[(\d+)\]|("(?:\\.|[^"\\])*")|[^.[\]"]+/g), ([whole, index, quoted]) =>
    index ? Number(index) : quoted ? (JSON.parse(quoted) as string) : whole,
  );
}

// Which definitions a level leads to, by the names that are written in it.
import { differences, fieldsOf, isFields, memberOf, type Fields, type Value } from './values';

/** Changes to these bear on no level by themselves. */
const LOOKS = ['name', 'view'];

function addNames(value: Value | undefined, names: Set<string>): void {
  if (typeof value === 'string') names.add(value);
  else if (Array.isArray(value)) for (const item of value) addNames(item, names);
  else if (isFields(value)) {
    for (const [key, member] of Object.entries(value)) {
      if (LOOKS.includes(key)) continue;
      names.add(key);
      addNames(member, names);
    }
  }
}

/** It may find more than is so, as any text counts as a name. */
export function namesReached(pack: Fields, ...levels: string[]): Set<string> {
  const names = new Set(levels);
  addNames(pack.rules, names);
  const sections = Object.values(pack).filter(isFields);
  // A set's loop also visits what is added to it on the way.
  for (const name of names) for (const section of sections) addNames(memberOf(section, name), names);
  return names;
}

export const namesInPlay = (pack: Fields): Set<string> =>
  namesReached(pack, ...[pack.levels, pack.runs, pack.variants].flatMap((section) => Object.keys(fieldsOf(section))));

/** All of them, for a change that none names: it may be a rule, or a piece that is picked by a condition. */
export function levelsTouched(before: Fields, after: Fields, levels: readonly string[]): string[] {
  const reached = levels.map((level) => ({ level, names: namesReached(after, level) }));
  const changed = differences(before, after).filter(({ path }) => !LOOKS.includes(path[2] ?? path[0] ?? ''));
  const touched = new Set<string>();
  for (const { path, value } of changed) {
    const [section = '', id] = path;
    const ids = id === undefined ? Object.keys(fieldsOf(value)) : [id];
    const users = reached.filter(({ names }) => ids.some((one) => names.has(one)));
    for (const { level } of users.length && section !== 'rules' ? users : reached) touched.add(level);
  }
  return levels.filter((level) => touched.has(level));
}

// A table's columns: every single value that one of its definitions has, and what the engine works out from them.
import { sentence } from '../../kit/words';
import { isScalar } from '../model/forms';
import type { Group, Project } from '../model/project';
import type { Slot } from '../model/slot';
import { isFields, numberOrText, printPath, textOf, type Value } from '../model/values';

export interface Column {
  /** As a spreadsheet's heading has it. */
  name: string;
  /** The struct that it is in, and its own title. */
  part: string;
  title: string;
  help?: string;
  /** From the definition. A derived column has none, and cannot be changed. */
  keys?: string[];
  read: (id: string) => Value | undefined;
  /** In place of the value as it is. */
  print?: (id: string) => string;
}

const UNTABLED = ['view', 'data', 'paths', 'grid', 'cards'];

const isWordList = ({ form }: Slot): boolean =>
  form.kind === 'list' && (form.item.form.kind === 'text' || form.item.form.kind === 'choice');

/** With each path, the places of its keys among their struct's fields, to sort by. */
function findLeaves(slot: Slot, keys: string[], order: number[], found: Map<string, [string[], number[]]>): void {
  const { form } = slot;
  if (isScalar(form) || isWordList(slot)) {
    if (!isFields(slot.value) && form.kind !== 'pair') found.set(printPath(keys), [keys, order]);
  } else if (form.kind === 'struct') {
    const fields = [...form.fields.keys()];
    for (const key of slot.keys) {
      const place = keys.length ? -1 : ['base', 'name'].indexOf(key);
      const rank = place < 0 ? fields.indexOf(key) : -2 - place;
      if (!UNTABLED.includes(key)) findLeaves(slot.member(key), [...keys, key], [...order, rank], found);
    }
  }
}

const compareOrders = (a: number[], b: number[]): number =>
  a.map((rank, at) => rank - (b[at] ?? -Infinity)).find(Boolean) ?? a.length - b.length;

export function columnsOf(project: Project, { section, ids }: Group): Column[] {
  const slots = new Map(ids.map((id) => [id, project.definition(section, id)]));
  const found = new Map<string, [string[], number[]]>();
  for (const slot of slots.values()) findLeaves(slot, [], [], found);
  found.delete('');
  const [first] = slots.values();
  const written = [...found]
    .sort(([, [, a]], [, [, b]]) => compareOrders(a, b))
    .map(([name, [keys]]): Column => ({
      name,
      keys,
      part: sentence(keys.slice(0, -1).join(' ')),
      title: sentence(keys.at(-1) ?? ''),
      help: first?.at(...keys).field.help,
      read: (id) => slots.get(id)?.at(...keys).value,
    }));
  const { loaded, ruleset } = project;
  const derived = new Map(ids.map((id) => [id, (loaded && ruleset.derive?.(loaded, section, id)) ?? {}]));
  const titles = new Set(
    [...derived.values()].flatMap((row) => Object.keys(row).filter((key) => row[key] !== undefined)),
  );
  const part = 'From the engine';
  return [
    ...written,
    ...[...titles].map((title) => ({ name: title, part, title, read: (id: string) => derived.get(id)?.[title] })),
  ];
}

export const cellText = (value: Value | undefined): string =>
  Array.isArray(value) ? value.map(textOf).join(', ') : textOf(value);

/** What a cell's text stands for in that place. Empty text leaves the field out. */
export function cellValue(slot: Slot, text: string): Value | undefined {
  if (!text) return undefined;
  if (isWordList(slot))
    return text
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean);
  if (slot.form.kind === 'bool') return /^(true|yes|1)$/i.test(text) || (/^(false|no|0)$/i.test(text) ? false : text);
  return slot.field.form.kind === 'text' ? text : numberOrText(text);
}

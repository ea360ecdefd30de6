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
  present?: (id: string) => { text: string; note?: string; isStale?: boolean };
}

const UNTABLED = ['view', 'data', 'paths', 'grid', 'cards'];

const isWordList = ({ form }: Slot): boolean =>
  form.kind === 'list' && (form.item.form.kind === 'text' || form.item.form.kind === 'choice');

/** A field that fewer of the rows have than this share comes after the engine's figures. */
const COMMON = 0.34;

interface Leaf {
  keys: string[];
  rows: number;
  /** For each key, what it sorts by among its struct's. */
  ranks: number[];
}

/** `parts` gathers the definitions' own fields, in the order that the files first have them. */
function findLeaves(slot: Slot, { keys, ranks }: Omit<Leaf, 'rows'>, parts: string[], found: Map<string, Leaf>): void {
  const { form } = slot;
  if (isScalar(form) || isWordList(slot)) {
    const name = printPath(keys);
    if (name && !isFields(slot.value) && form.kind !== 'pair')
      found.set(name, { keys, ranks, rows: (found.get(name)?.rows ?? 0) + 1 });
  } else if (form.kind === 'struct') {
    const order = keys.length ? [...form.fields.keys()] : parts;
    for (const key of slot.keys.filter((one) => !UNTABLED.includes(one))) {
      if (!order.includes(key)) order.push(key);
      findLeaves(slot.member(key), { keys: [...keys, key], ranks: [...ranks, order.indexOf(key)] }, parts, found);
    }
  }
}

const compareLeaves = ({ ranks: a }: Leaf, { ranks: b }: Leaf): number =>
  a.map((rank, at) => rank - (b[at] ?? -Infinity)).find(Boolean) ?? a.length - b.length;

function derivedColumns({ loaded, ruleset }: Project, { section, ids }: Group): Column[] {
  const derived = new Map(ids.map((id) => [id, (loaded && ruleset.derive?.(loaded, section, id)) ?? {}]));
  const titles = new Set(
    [...derived.values()].flatMap((row) => Object.keys(row).filter((key) => row[key] !== undefined)),
  );
  return [...titles].map((title) => ({
    name: title,
    part: 'From the engine',
    title,
    read: (id) => derived.get(id)?.[title],
  }));
}

export function columnsOf(project: Project, group: Group): Column[] {
  const slots = new Map(group.ids.map((id) => [id, project.definition(group.section, id)]));
  const [found, parts] = [new Map<string, Leaf>(), [] as string[]];
  for (const slot of slots.values()) findLeaves(slot, { keys: [], ranks: [] }, parts, found);
  const [first] = slots.values();
  const columnOf = ({ keys }: Leaf): Column => ({
    name: printPath(keys),
    keys,
    part: sentence(keys.slice(0, -1).join(' ')),
    title: sentence(keys.at(-1) ?? ''),
    help: first?.at(...keys).field.help,
    read: (id) => slots.get(id)?.at(...keys).value,
  });
  // Numbers are what a table is for, and they are narrow.
  const isLeading = ({ keys, rows }: Leaf): boolean =>
    rows >= COMMON * slots.size && [...slots.values()].some((slot) => typeof slot.at(...keys).value === 'number');
  const leaves = [...found.values()].sort(compareLeaves);
  const leading = leaves.filter(isLeading);
  const rest = leaves.filter((leaf) => !leading.includes(leaf));
  return [...leading.map(columnOf), ...derivedColumns(project, group), ...rest.map(columnOf)];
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

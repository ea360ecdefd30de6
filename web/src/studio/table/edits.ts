// Changes to many cells at once, each as one edit.
import { count } from '../../kit/words';
import type { Project } from '../model/project';
import { parsePath, rounded } from '../model/values';
import { cellText, cellValue, type Column } from './columns';

export interface Block {
  ids: readonly string[];
  columns: readonly Column[];
}

interface Typed {
  id: string;
  keys: string[] | undefined;
  text: string;
}

/** A cell that already shows its text is left alone, so that what it inherits stays inherited. */
function typeInto(project: Project, section: string, cells: readonly Typed[]): void {
  project.change(section, (definition) => {
    for (const { id, keys, text } of cells) {
      const slot = keys && definition(id).at(...keys);
      if (slot && cellText(slot.value) !== text && (text || slot.own !== undefined)) slot.set(cellValue(slot, text));
    }
  });
}

export function fill(project: Project, section: string, { ids, columns }: Block, text: string): void {
  typeInto(
    project,
    section,
    ids.flatMap((id) => columns.map(({ keys }) => ({ id, keys, text }))),
  );
}

/**
 * Under a row of headings that starts with `id`, cells go by id and field, and a new id makes a definition. Otherwise
 * they go by place, from the corner of `room`.
 */
export function paste(project: Project, section: string, room: Block, all: readonly Column[], rows: string[][]): void {
  const [[corner, ...headings] = [], ...body] = rows;
  if (corner?.toLowerCase() === 'id' && body.length) {
    const keysOf = (heading: string): string[] | undefined => {
      const column = all.find(({ name }) => name === heading);
      return column ? column.keys : heading ? parsePath(heading).map(String) : undefined;
    };
    const cells = body.flatMap(([id, ...texts]) =>
      id ? texts.map((text, at) => ({ id, keys: keysOf(headings[at] ?? ''), text })) : [],
    );
    typeInto(project, section, cells);
    return;
  }
  const cells = room.ids.flatMap((id, row) =>
    (rows[row] ?? []).map((text, at) => ({ id, keys: room.columns[at]?.keys, text })),
  );
  const lost = rows.flat().length - cells.filter(({ keys }) => keys).length;
  if (lost) project.store.say(`${count(lost, 'cell')} fell where nothing can be written`);
  typeInto(project, section, cells);
}

export function scale(project: Project, section: string, { ids, columns }: Block, factor: number): void {
  const chosen = new Set(ids);
  project.change(section, (definition) => {
    for (const id of ids) {
      const before = project.definition(section, id);
      for (const { keys } of columns) {
        const slot = keys && before.at(...keys);
        if (!keys || typeof slot?.value !== 'number') continue;
        // It follows its base, or the `amount` beside it, if that is scaled too.
        const holder = before.at(...keys.slice(0, -1));
        const source = holder.keys.find(
          (key) =>
            holder.member(key).own !== undefined && holder.member(key).field.shortFor?.includes(keys.at(-1) ?? ''),
        );
        const follows = source
          ? columns.some((other) => other.keys?.join() === [...keys.slice(0, -1), source].join())
          : chosen.has(before.member('base').text);
        if (slot.isInherited && follows) continue;
        const isWhole = slot.form.kind === 'number' && slot.form.isWhole;
        const value = slot.value * factor;
        definition(id)
          .at(...keys)
          .set(isWhole ? Math.sign(value) * Math.round(Math.abs(value)) : rounded(value));
      }
    }
  });
}

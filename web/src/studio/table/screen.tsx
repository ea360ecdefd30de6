// A group of definitions as a table, with the lab's worth beside each.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../kit/words';
import { useStudio } from '../context';
import type { Group } from '../model/project';
import type { Value } from '../model/values';
import { NewDefinition } from '../screens/naming';
import { Sign } from '../sign';
import type { Judge } from '../verdict/judge';
import { Tuning } from '../verdict/tuning';
import { cellText, columnsOf } from './columns';
import { scale } from './edits';
import { measuredColumns } from './measures';
import { blockOf, Sheet, type Selection } from './sheet';

/** Draws again when a search ends or goes stale, and not for the judge's every step. */
function useSearches(judge: Judge): void {
  const [, setSeen] = useState('');
  useEffect(
    () =>
      judge.watch(() =>
        setSeen([judge.focus, ...[...judge.levels.values()].map((one) => [one.search?.job, one.isSearchStale])].join()),
      ),
    [judge],
  );
}

function compare(a: Value, b: Value): number {
  return typeof a === 'number' && typeof b === 'number'
    ? a - b
    : cellText(a).localeCompare(cellText(b), 'en', { numeric: true });
}

export function TableScreen({ group }: { group: Group }): JSX.Element {
  const { project, judge, show } = useStudio();
  const { section, title, noun } = group;
  useSearches(judge);
  const [selection, setSelection] = useState<Selection>();
  const [factor, setFactor] = useState('1.1');
  const [filter, setFilter] = useState('');
  // The order stands until the next sort, so that a row does not move away while it is edited.
  const [sorted, setSorted] = useState<{ name: string; direction: number; ids: string[] }>();
  // So does the order of the columns, or the selection would come to mean other cells.
  const seen = useRef<string[]>([]);
  const own = useMemo(() => {
    const latest = columnsOf(project, group);
    seen.current = [...new Set([...seen.current, ...latest.map(({ name }) => name)])];
    return latest.sort((a, b) => seen.current.indexOf(a.name) - seen.current.indexOf(b.name));
  }, [project, group]);
  const columns = [...measuredColumns(project, judge, group), ...own];
  const present = new Set(group.ids);
  const ids = [...new Set([...(sorted?.ids ?? []), ...group.ids])].filter(
    (id) => present.has(id) && `${id} ${project.look(section, id).name}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const onSort = (name: string): void => {
    const direction = sorted?.name === name ? -sorted.direction : 1;
    const read =
      columns.find((column) => column.name === name)?.read ?? ((id: string) => project.look(section, id).name);
    const rows = group.ids.flatMap((id) => {
      const value = read(id);
      return value === undefined ? [] : [{ id, value }];
    });
    setSorted({ name, direction, ids: rows.sort((a, b) => direction * compare(a.value, b.value)).map(({ id }) => id) });
    setSelection(undefined);
  };
  const [headId, headKeys] = selection ? [ids[selection.head[0]], columns[selection.head[1]]?.keys] : [];
  const head = headId !== undefined && headKeys ? project.definition(section, headId).at(...headKeys) : undefined;
  const canScale = selection && factor.trim() !== '' && Number.isFinite(Number(factor));
  return (
    <article class="screen-body tabled">
      <header class="screen-head">
        <div>
          <h1>{title}</h1>
          <small class="muted">
            {group.ids.length ? count(group.ids.length, noun, title.toLowerCase()) : group.help || 'None yet'}
          </small>
        </div>
        <input
          type="text"
          aria-label="Filter"
          placeholder="Filter"
          value={filter}
          onInput={(event) => {
            setFilter(event.currentTarget.value);
            setSelection(undefined);
          }}
        />
        <span class="scaler">
          <button
            disabled={!canScale}
            onClick={() => selection && scale(project, section, blockOf({ ids, columns }, selection), Number(factor))}
          >
            Scale by
          </button>
          <input
            type="text"
            class="numeric"
            aria-label="Factor"
            value={factor}
            onInput={(event) => setFactor(event.currentTarget.value)}
          />
        </span>
        <button
          title="Sweep or tune the selected number"
          disabled={head?.number === undefined}
          onClick={() => head && show(<Tuning slot={head} />)}
        >
          <Sign name="tune" /> Tune
        </button>
        <button onClick={() => show(<NewDefinition group={group} />)}>
          <Sign name="add" /> New
        </button>
      </header>
      <Sheet {...{ section, ids, columns, selection, sorted, onSort }} onSelect={setSelection} />
      <small class="muted">
        Type in a cell, or drag to select. Copy and paste work with a spreadsheet. Grey values are inherited.
      </small>
    </article>
  );
}

// A group of definitions as a table, with the lab's worth beside each.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { count } from '../../kit/words';
import { showBoth } from '../../report/format';
import { useStudio } from '../context';
import type { Group } from '../model/project';
import type { Value } from '../model/values';
import { NewDefinition } from '../screens/naming';
import { Sign } from '../sign';
import type { Judge } from '../verdict/judge';
import { cellText, columnsOf, type Column } from './columns';
import { scale } from './edits';
import { blockOf, Sheet, type Selection } from './sheet';

function worthColumn(judge: Judge): Column {
  const intervalOf = (id: string) => {
    const { margin_ratio: ratio, win_rate_lead: lead } = judge.worthOf(id)?.worth ?? {};
    return { ratio, lead };
  };
  return {
    name: 'worth',
    part: 'From the lab',
    title: 'Worth',
    help: 'The best play with it against the best without it, on the level where it adds most: a ratio of margins, or points of win rate.',
    read: (id) => (intervalOf(id).ratio ?? intervalOf(id).lead)?.estimate ?? undefined,
    print: (id) => {
      const { ratio, lead } = intervalOf(id);
      const text = ratio ? `×${showBoth(ratio, 'number')}` : lead ? showBoth(lead, 'difference') : '';
      return judge.worthOf(id)?.isStale ? `${text} …` : text;
    },
  };
}

/** Draws again when a search ends or goes stale, and not for the judge's every step. */
function useSearches(judge: Judge): void {
  const [, setSeen] = useState('');
  useEffect(
    () =>
      judge.watch(() => setSeen([...judge.levels.values()].map((one) => [one.search?.job, one.isSearchStale]).join())),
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
  const own = useMemo(() => columnsOf(project, group), [project, group]);
  const columns = section === 'templates' ? [worthColumn(judge), ...own] : own;
  const present = new Set(group.ids);
  const ids = [...new Set([...(sorted?.ids ?? []), ...group.ids])].filter(
    (id) => present.has(id) && `${id} ${project.look(section, id).name}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const onSort = (name: string): void => {
    const direction = sorted?.name === name ? -sorted.direction : 1;
    const read = columns.find((column) => column.name === name)?.read ?? ((id: string) => id);
    const rows = group.ids.flatMap((id) => {
      const value = read(id);
      return value === undefined ? [] : [{ id, value }];
    });
    setSorted({ name, direction, ids: rows.sort((a, b) => direction * compare(a.value, b.value)).map(({ id }) => id) });
    setSelection(undefined);
  };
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
        <button onClick={() => show(<NewDefinition group={group} />)}>
          <Sign name="add" /> New {noun}
        </button>
      </header>
      <Sheet {...{ section, ids, columns, selection, sorted, onSort }} onSelect={setSelection} />
      <small class="muted">
        Type in a cell, or drag to select. Copy and paste work with a spreadsheet. Grey values are inherited.
      </small>
    </article>
  );
}

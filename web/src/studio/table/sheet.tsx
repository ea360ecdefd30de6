// The grid itself: selecting, typing and the clipboard. Only the rows in view are drawn.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../kit/icon';
import { number } from '../../kit/words';
import { useStudio } from '../context';
import { parseCells, printCells } from './clipboard';
import { cellText, type Column } from './columns';
import { fill, paste, type Block } from './edits';

const ROW_HEIGHT = 30;
const SPARE_ROWS = 8;

type Cell = readonly [row: number, column: number];
export interface Selection {
  anchor: Cell;
  head: Cell;
}

function span(selection: Selection, axis: 0 | 1): [number, number] {
  const ends = [selection.anchor[axis], selection.head[axis]];
  return [Math.min(...ends), Math.max(...ends) + 1];
}

export function blockOf({ ids, columns }: Block, selection: Selection): Block {
  return { ids: ids.slice(...span(selection, 0)), columns: columns.slice(...span(selection, 1)) };
}

interface Props extends Block {
  section: string;
  selection: Selection | undefined;
  onSelect: (selection: Selection) => void;
  sorted: { name: string; direction: number } | undefined;
  onSort: (name: string) => void;
}

function Headings({ columns, sorted, onSort }: Props): JSX.Element {
  const heading = (name: string, title: string, help?: string): JSX.Element => (
    <th
      key={name}
      title={help}
      aria-sort={sorted?.name !== name ? undefined : sorted.direction > 0 ? 'ascending' : 'descending'}
    >
      <button class="bare" aria-label={`Sort by ${name}`} onClick={() => onSort(name)}>
        {title}
      </button>
    </th>
  );
  const parts = columns.flatMap(({ part }, at) => (columns[at - 1]?.part === part ? [] : [at]));
  return (
    <thead>
      <tr class="parts">
        <th />
        {parts.map((at, index) => (
          <th key={at} colSpan={(parts[index + 1] ?? columns.length) - at}>
            {columns[at]?.part}
          </th>
        ))}
      </tr>
      <tr>
        {heading('id', 'Name')}
        {columns.map(({ name, title, help }) => heading(name, title, help))}
      </tr>
    </thead>
  );
}

export function Sheet(props: Props): JSX.Element {
  const { section, ids, columns, selection, onSelect } = props;
  const { project, reveal } = useStudio();
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => box.current?.querySelector('input')?.focus(), [typed === undefined]);
  useLayoutEffect(() => {
    box.current?.querySelector('[data-head]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selection]);

  const select = (head: Cell, extend: boolean): void =>
    onSelect({ anchor: extend && selection ? selection.anchor : head, head });
  const textAt = ([row, column]: Cell): string => cellText(columns[column]?.read(ids[row] ?? ''));
  const commit = (): void => {
    if (selection && typed !== undefined) fill(project, section, blockOf(props, selection), typed.trim());
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const isTyping = typed !== undefined;
    if (!isTyping && event.target !== box.current) return;
    const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
    const move = isTyping ? { Enter: [1, 0], Tab: [0, 1] }[key] : arrows;
    const [row, column] = selection?.head ?? [0, 0];
    const isWritable = selection && columns[column]?.keys;
    if (move) {
      commit();
      const within = (at: number, size: number): number => Math.min(Math.max(at, 0), size - 1);
      select(
        [within(row + (move[0] ?? 0), ids.length), within(column + (move[1] ?? 0), columns.length)],
        shiftKey && !isTyping,
      );
    } else if (isTyping && key === 'Escape') setTyped(undefined);
    else if (isTyping) return;
    else if (isCommand && key === 'a') onSelect({ anchor: [ids.length - 1, columns.length - 1], head: [0, 0] });
    else if (selection && (key === 'Delete' || key === 'Backspace'))
      fill(project, section, blockOf(props, selection), '');
    else if (isWritable && (key === 'Enter' || key === 'F2')) setTyped(textAt([row, column]));
    else if (isWritable && key.length === 1 && !isCommand) setTyped(key);
    else return;
    event.preventDefault();
    if (isTyping) box.current?.focus();
  };
  const onCopy = (event: ClipboardEvent): void => {
    if (!selection || typed !== undefined) return;
    const block = blockOf(props, selection);
    const rows = block.ids.map((id) => block.columns.map(({ read }) => cellText(read(id))));
    const isAll = block.columns.length === columns.length;
    const headed = [
      ['id', ...columns.map(({ name }) => name)],
      ...rows.map((row, at) => [block.ids[at] ?? '', ...row]),
    ];
    event.clipboardData?.setData('text/plain', printCells(isAll ? headed : rows));
    event.preventDefault();
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (typed !== undefined) return;
    event.preventDefault();
    const rows = parseCells(event.clipboardData?.getData('text/plain') ?? '');
    const [row, column] = selection ? [span(selection, 0)[0], span(selection, 1)[0]] : [0, 0];
    const [only, ...others] = rows.flat();
    if (selection && only !== undefined && !others.length) fill(project, section, blockOf(props, selection), only);
    else paste(project, section, { ids: ids.slice(row), columns: columns.slice(column) }, columns, rows);
  };

  const isSelected = (at: number, axis: 0 | 1): boolean =>
    selection !== undefined && at >= span(selection, axis)[0] && at < span(selection, axis)[1];
  const drawCell = (id: string, row: number, { name, keys, read, present }: Column, column: number): JSX.Element => {
    const [value, shown] = [read(id), present?.(id)];
    const slot = keys && project.definition(section, id).at(...keys);
    const problem = slot?.own === undefined ? undefined : project.problemsUnder(slot.path)[0];
    const isHead = selection?.head[0] === row && selection.head[1] === column;
    const kinds = [
      typeof value === 'number' && 'numeric',
      !keys && 'derived',
      slot?.isInherited && 'inherited',
      shown?.isStale && 'stale',
      problem?.severity,
    ];
    return (
      <td
        key={name}
        role="gridcell"
        class={kinds.filter(Boolean).join(' ')}
        title={
          problem?.message ??
          shown?.note ??
          (slot?.isInherited ? 'Inherited' : typeof value === 'string' ? value : undefined)
        }
        aria-label={`${id} ${name}`}
        aria-selected={isSelected(row, 0) && isSelected(column, 1)}
        data-head={isHead || undefined}
        onPointerDown={({ shiftKey }) => {
          if (isHead && typed !== undefined) return;
          commit();
          select([row, column], shiftKey);
        }}
        onPointerEnter={({ buttons }) => buttons === 1 && typed === undefined && select([row, column], true)}
        onDblClick={() => keys && setTyped(cellText(value))}
      >
        {shown?.text ?? (!keys && typeof value === 'number' ? number(value) : cellText(value))}
        {isHead && typed !== undefined && (
          <input
            type="text"
            aria-label="Cell"
            data-typing
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onBlur={({ relatedTarget }) => relatedTarget !== box.current && commit()}
          />
        )}
      </td>
    );
  };
  const first = Math.max(Math.min(Math.floor(top / ROW_HEIGHT), ids.length) - SPARE_ROWS, 0);
  const end = Math.min(first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS, ids.length);
  const gap = (rows: number): JSX.Element => (
    <tr aria-hidden="true" style={{ height: `${String(rows * ROW_HEIGHT)}px` }} />
  );
  return (
    <div
      ref={box}
      class="sheet-box"
      tabIndex={0}
      {...{ onKeyDown, onCopy, onPaste }}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      <table role="grid" aria-rowcount={ids.length}>
        <Headings {...props} />
        <tbody>
          {gap(first)}
          {ids.slice(first, end).map((id, at) => (
            <tr key={id}>
              <th scope="row" data-problem={project.problemsUnder([section, id])[0]?.severity}>
                <button class="bare" title={id} onClick={() => reveal([section, id])}>
                  <Icon look={project.look(section, id)} /> {project.look(section, id).name}
                </button>
              </th>
              {columns.map((column, index) => drawCell(id, first + at, column, index))}
            </tr>
          ))}
          {gap(ids.length - end)}
        </tbody>
      </table>
    </div>
  );
}

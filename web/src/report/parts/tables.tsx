// The lab's tables, as rows to chart and as numbers to read.
import { sentence } from '../../kit/words';
import type { ById, Table, Value } from '../data';
import { estimateOf } from '../format';
import { nameOf } from '../page';
import { Amount, type Numbers } from './figure';

/** The greatest first, and last those without the column. */
export function sortedRows(table: Table, ...columns: string[]): [string, ById<Value>][] {
  const size = (row: ById<Value>): number =>
    columns.reduce((total, column) => total + (row[column] === null ? -Number.MAX_VALUE : estimateOf(row[column])), 0);
  return Object.entries(table.rows).sort(([, a], [, b]) => size(b) - size(a));
}

export function numbersOf(
  table: Table,
  head: string,
  heads: ById<string> = {},
  name: (id: string) => string = nameOf,
): Numbers {
  const columns = Object.entries(table.columns);
  return {
    heads: [head, ...columns.map(([key]) => heads[key] ?? table.titles?.[key] ?? sentence(key))],
    rows: Object.entries(table.rows).map(([id, row]) => [
      name(id),
      ...columns.map(([key, format]) => <Amount value={row[key]} format={format} />),
    ]),
  };
}

// Asking the engine once for each state, or once for each table, however often a view is drawn.
import type { Ruleset } from 'sandtable';
import type { Table } from './table';

type Reader<R extends Ruleset, Answer> = (table: Table<R>) => Answer;

function cached<R extends Ruleset, Answer>(keyOf: Reader<R, string>, read: Reader<R, Answer>): Reader<R, Answer> {
  const answers = new WeakMap<Table<R>, { key: string; answer: Answer }>();
  return (table) => {
    const key = keyOf(table);
    let known = answers.get(table);
    if (known?.key !== key) answers.set(table, (known = { key, answer: read(table) }));
    return known.answer;
  };
}

export function perState<R extends Ruleset, Answer>(read: Reader<R, Answer>): Reader<R, Answer> {
  return cached((table) => [table.version, table.viewer, table.canAct].join(), read);
}

export function perTable<R extends Ruleset, Answer>(read: Reader<R, Answer>): Reader<R, Answer> {
  return cached(() => '', read);
}

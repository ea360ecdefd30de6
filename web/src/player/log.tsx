// A table's log, newest first.
import type { JSX } from 'preact';
import type { Table } from '../kit/table';
import { minutes } from '../kit/words';

export function Log({ table: { log, game } }: { table: Table }): JSX.Element {
  if (!log.length) return <p class="muted empty">What happens will be listed here.</p>;
  return (
    <ol class="log" aria-label="Log, newest first">
      {[...log].reverse().map(({ key, time, when, text }) => (
        <li key={key}>
          <span class="muted">{when ?? (game.tickRate ? minutes(time / game.tickRate) : `T${String(time)}`)}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

// The lines of a game's log.
import type { GameEvent } from 'sandtable';
import type { LogLine, RulesetView, Table } from '../../kit/table';

/** The most lines that are shown, or kept in a save. */
export const LOG_LENGTH = 300;

/** Adds what the view says of the events, as the table's viewer saw them and while its state still shows them. */
export function writeLog(lines: LogLine[], view: RulesetView, table: Table, events: readonly GameEvent[]): void {
  for (const event of view.summarise?.(events) ?? events) {
    const text = view.describeEvent(table, event);
    const time = 'tick' in event ? event.tick : event.turn;
    if (text) lines.push({ key: (lines.at(-1)?.key ?? 0) + 1, time, when: view.dateOf?.(table), text });
  }
}

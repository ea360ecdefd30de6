// The table that one battle of a run is drawn from. A board keeps what it knows of a level by its table, so each
// battle has its own, which takes no command once the battle is over and goes quiet once the run has moved on.
import type { Table } from '../../kit/table';
import { runOf } from './run';

const latest = new WeakMap<Table, { node: number | undefined; table: Table }>();

function makeTable(table: Table, node: number | undefined): Table {
  const whileCurrent =
    <Values extends unknown[]>(listener: (...values: Values) => void) =>
    (...values: Values): void => {
      if (runOf(table).node === node) listener(...values);
    };
  return {
    game: table.game,
    looks: table.looks,
    get state() {
      return table.state;
    },
    get viewer() {
      return table.viewer;
    },
    get canAct() {
      return table.canAct && runOf(table).phase === 'battle';
    },
    get time() {
      return runOf(table).battle_turn ?? runOf(table).battle_tick ?? 0;
    },
    get fraction() {
      return runOf(table).phase === 'battle' ? table.fraction : 1;
    },
    get selected() {
      return table.selected;
    },
    get hint() {
      return runOf(table).phase === 'battle' ? table.hint : undefined;
    },
    get version() {
      return table.version;
    },
    get log() {
      return table.log;
    },
    select: (entity) => table.select(entity),
    say: (notice) => table.say(notice),
    send: (command) => table.send(command),
    onEvents: (listener) => table.onEvents(whileCurrent(listener)),
    onJump: (listener) => table.onJump(whileCurrent(listener)),
    onFrame: (listener) => table.onFrame(whileCurrent(listener)),
  };
}

export function battleTable(table: Table): Table {
  const { node } = runOf(table);
  let known = latest.get(table);
  if (!known || known.node !== node) latest.set(table, (known = { node, table: makeTable(table, node) }));
  return known.table;
}

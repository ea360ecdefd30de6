// The view of a game of runs: its ruleset's own board in a battle, and the map and the stop's choices between them.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RulesetView, Table } from '../../kit/table';
import { number } from '../../kit/words';
import { Choices, Loadout } from './choices';
import { RunMap } from './map';
import { battleTable, runOf } from './run';
import { amounts, describeRunCommand, describeRunEvent } from './words';
import './run.css';

export function runView(battles: RulesetView): RulesetView {
  function Board({ table }: { table: Table }): JSX.Element {
    const run = runOf(table);
    const [lookedFrom, look] = useState<number>();
    const isFighting = run.phase === 'battle';
    const isLooking = isFighting && lookedFrom === run.node;
    const isShown = isFighting && !isLooking;
    return (
      <div class="run">
        <div class="run-strip" role="group" aria-label="Run">
          <b>{`Floor ${number(run.floor)} of ${number(run.floors)}`}</b>
          {isFighting && <span>{table.looks.name(run.battle, 'battles')}</span>}
          {!isFighting && run.max_health && <span>{`Health ${number(run.health ?? 0)} / ${number(run.max_health)}`}</span>}
          {!isFighting && <span>{amounts(run.purse)}</span>}
          {isFighting && (
            <button aria-pressed={isLooking} onClick={() => look(isLooking ? undefined : run.node)}>
              Map and {run.members_name}
            </button>
          )}
        </div>
        {isShown ? (
          <div class="run-battle">
            <battles.Board key={run.node} table={battleTable(table)} />
          </div>
        ) : (
          <div class={`run-between ${run.phase}`}>
            {!isFighting && <Choices table={table} />}
            <RunMap table={table} />
            <Loadout table={table} />
          </div>
        )}
      </div>
    );
  }
  return {
    ...battles,
    genre: `${battles.genre} run`,
    Board,
    describeCommand: (table, command) =>
      describeRunCommand(table, command) ?? battles.describeCommand(battleTable(table), command),
    describeEvent: (table, event) =>
      describeRunEvent(table, event) ?? (runOf(table).battle ? battles.describeEvent(battleTable(table), event) : undefined),
  };
}

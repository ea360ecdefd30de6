// The view of a game of runs: its ruleset's own board in a battle, and the map and the stop's choices between them.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Glyph } from '../../kit/glyph';
import { Icon } from '../../kit/icon';
import { useKeys } from '../../kit/keys';
import type { RulesetView, Table } from '../../kit/table';
import { number } from '../../kit/words';
import { battleTable } from './battle-table';
import { Choices, Loadout } from './choices';
import { RunMap } from './map';
import { runOf } from './run';
import { describeRunCommand, describeRunEvent } from './words';
import './run.css';

/** In ms: the last blow of a battle is seen before its rewards take the board's place. */
const LINGER = 900;

/** Whether the battle that was just on the screen is won, and still to be shown. */
function useLinger(table: Table): boolean {
  const { phase, node } = runOf(table);
  const fought = useRef<number>(undefined);
  const [left, leave] = useState<number>();
  if (phase === 'battle') fought.current = node;
  const lingers = phase !== 'battle' && node !== undefined && fought.current === node && left !== node;
  useEffect(() => {
    if (!lingers) return undefined;
    const timer = setTimeout(() => leave(node), LINGER);
    return () => clearTimeout(timer);
  }, [lingers, node]);
  return lingers;
}

function Holdings({ table }: { table: Table }): JSX.Element {
  const { health = 0, max_health: most, purse } = runOf(table);
  const { looks } = table;
  return (
    <>
      {most !== undefined && (
        <span class="run-health">
          <Glyph name="heart" /> Health <b>{`${number(health)} / ${number(most)}`}</b>
        </span>
      )}
      {Object.entries(purse).map(([resource, amount]) => (
        <span key={resource}>
          <Icon look={looks.of(resource, 'resources')} /> {looks.name(resource, 'resources')} <b>{number(amount)}</b>
        </span>
      ))}
    </>
  );
}

function Between({ table }: { table: Table }): JSX.Element {
  const { phase } = runOf(table);
  const root = useRef<HTMLDivElement>(null);
  useKeys(({ key }) => {
    const choices = root.current?.querySelectorAll<HTMLElement>('.run-choices button, .run-node:enabled');
    const chosen = /^[1-9]$/.test(key) ? choices?.[Number(key) - 1] : undefined;
    chosen?.click();
    return chosen !== undefined;
  });
  return (
    <div class="run-between" data-phase={phase} ref={root}>
      {phase !== 'battle' && <Choices table={table} />}
      <RunMap table={table} />
      <Loadout table={table} />
    </div>
  );
}

export function runView(battles: RulesetView): RulesetView {
  function Board({ table }: { table: Table }): JSX.Element {
    const run = runOf(table);
    const [lookedFrom, look] = useState<number>();
    const lingers = useLinger(table);
    const isFighting = run.phase === 'battle';
    const isLooking = isFighting && lookedFrom === run.node;
    return (
      <div class="run">
        <div class="run-strip" role="group" aria-label="Run">
          <b>{run.floor ? `Floor ${number(run.floor)} of ${number(run.floors)}` : `${number(run.floors)} floors`}</b>
          {isFighting ? <span>{table.looks.name(run.battle, 'levels')}</span> : <Holdings table={table} />}
          {isFighting && (
            <button aria-pressed={isLooking} onClick={() => look(isLooking ? undefined : run.node)}>
              Map and {run.members_name}
            </button>
          )}
        </div>
        {lingers || (isFighting && !isLooking) ? (
          <div class="run-battle">
            <battles.Board key={run.node} table={battleTable(table)} />
            {lingers && <p class="run-won">Battle won</p>}
          </div>
        ) : (
          <Between table={table} />
        )}
      </div>
    );
  }
  return {
    ...battles,
    Board,
    keys: [...battles.keys, ['1 to 9', 'Between battles: take that way, or that reward']],
    dateOf: (table) => `F${String(runOf(table).floor)}`,
    describeCommand: (table, command) =>
      describeRunCommand(table, command) ?? battles.describeCommand(battleTable(table), command),
    describeEvent: (table, event) =>
      describeRunEvent(table, event) ??
      (runOf(table).battle ? battles.describeEvent(battleTable(table), event) : undefined),
  };
}

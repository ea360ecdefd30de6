// The view of a ruleset that has no board: its state, its legal commands as buttons, and its log.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { perState } from '../../kit/cached';
import { seatColor, seatName } from '../../kit/seats';
import type { RulesetView, Table } from '../../kit/table';
import { count, listed, sentence } from '../../kit/words';
import { FieldList } from '../fields';
import { Log } from '../log';
import { describeCommand, describeEvent } from './words';
import './plain.css';

/** Past the first there is a box to search them, and past the second only a search finds the rest. */
const FEW_COMMANDS = 24;
const MOST_COMMANDS = 200;

const descriptionOf = perState(({ state, viewer }) => state.describe(viewer));

const commandsOf = perState((table) =>
  (table.canAct ? table.state.legal(table.viewer) : []).map((command) => ({
    command,
    key: JSON.stringify(command),
    label: describeCommand(table, command),
  })),
);

function Commands({ table }: { table: Table }): JSX.Element {
  const [search, setSearch] = useState('');
  const commands = commandsOf(table);
  const isLong = commands.length > FEW_COMMANDS;
  const found = commands.filter(({ label }) => !isLong || label.toLowerCase().includes(search.toLowerCase()));
  const hinted = JSON.stringify(table.hint);
  return (
    <div class="plain-commands" role="group" aria-label="Commands">
      {isLong && (
        <input
          type="text"
          aria-label="Search the commands"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {found.slice(0, MOST_COMMANDS).map(({ command, key, label }) => (
        <button
          key={key}
          class={`plain-command ${key === hinted ? 'primary' : ''}`}
          onClick={() => table.send(command)}
        >
          {label}
        </button>
      ))}
      {found.length > MOST_COMMANDS && <p class="muted">and {count(found.length - MOST_COMMANDS, 'other')}</p>}
    </div>
  );
}

function Prompt({ table: { state, game, canAct } }: { table: Table }): JSX.Element {
  if (state.outcome() !== 'playing') return <h2>The game is over</h2>;
  if (game.tickRate) return <h2>Commands</h2>;
  const seat = state.get('seat') ?? 0;
  return (
    <h2>
      <span style={{ color: seatColor(seat) }}>{seatName(seat)}</span> {canAct ? 'to move' : 'is playing'}
    </h2>
  );
}

function Board({ table }: { table: Table }): JSX.Element {
  const description = descriptionOf(table);
  const teams = (description.teams as number[][]).filter((team) => team.length > 1);
  const fields = {
    ...description,
    // The page says these in its own way.
    ...Object.fromEntries(['outcome', 'results', 'level', 'seat', 'hash', 'seed'].map((name) => [name, undefined])),
    teams: teams.map((team) => listed(team.map(seatName))).join('; '),
    eliminated: (description.eliminated as number[] | undefined)?.map(seatName),
  };
  return (
    <div class="plain-board">
      <section class="panel" aria-label="State">
        <h2>State</h2>
        <FieldList fields={fields} />
      </section>
      <section class="panel">
        <Prompt table={table} />
        <Commands table={table} />
      </section>
      <section class="panel plain-log" aria-label="Log">
        <h2>Log</h2>
        <Log table={table} />
      </section>
    </div>
  );
}

export function plainView(ruleset: string): RulesetView {
  const keys = [['Tab, Enter', 'Go to a command; send it']] as const;
  return { genre: sentence(ruleset), Board, describeCommand, describeEvent, showsLog: true, keys };
}

// Tactics in the browser.
import type { JSX } from 'preact';
import type { RulesetView } from '../../kit/table';
import { ActionBar, TopBar } from './bars';
import type { TacticsTable } from './battle';
import { Caption } from './caption';
import { useControls } from './controls';
import { KEYS } from './keys';
import { BattleMap } from './map';
import { describeCommand, describeEvent, summarise } from './words';
import './tactics.css';

function Board({ table }: { table: TacticsTable }): JSX.Element {
  const controls = useControls(table);
  return (
    <div class="tactics-table">
      <TopBar controls={controls} />
      <BattleMap controls={controls} />
      <Caption controls={controls} />
      <ActionBar controls={controls} />
    </div>
  );
}

export const view: RulesetView<'tactics'> = {
  genre: 'Tactics',
  Board,
  describeCommand,
  describeEvent,
  summarise,
  keys: KEYS,
};

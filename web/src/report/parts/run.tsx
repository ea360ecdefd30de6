// The charts of a game of runs, in any ruleset: where runs end, and what each reward does for them.
import type { JSX } from 'preact';
import { BLUE, VERMILION } from '../colors';
import type { Level, Table } from '../data';
import { show } from '../format';
import { nameOf } from '../page';
import type { ReportPanels } from '../ruleset';
import { Figure, type Key } from './figure';
import { ABOVE, BELOW, Rows, UNSURE } from './rows';
import { numbersOf, sortedRows } from './tables';

const REACHED: Key = { label: 'Runs that reach it', color: BLUE };
const LOST: Key = { label: 'Of those, lost there', color: VERMILION };
const PICKED: Key = { label: 'Taken when offered', color: BLUE };

const floorName = (floor: string): string => `Floor ${floor}`;
const battleName = (id: string): string => nameOf(id, 'battles');

function Floors({ table }: { table: Table }): JSX.Element {
  const rows = Object.entries(table.rows).map(([floor, row]) => ({
    label: floorName(floor),
    marks: [
      { value: row.reached, as: REACHED },
      { value: row.death_rate, as: LOST },
    ],
  }));
  const heads = { reached: 'Reached', deaths: 'Runs lost', death_rate: 'Lost there' };
  return (
    <Figure title="Deaths by floor" legend={[REACHED, LOST]} numbers={numbersOf(table, 'Floor', heads, floorName)}>
      <Rows rows={rows} format="share" domain={[0, 1]} most={16} />
    </Figure>
  );
}

function Battles({ table }: { table: Table }): JSX.Element {
  const rows = sortedRows(table, 'death_rate').map(([id, { death_rate, health_lost }]) => ({
    label: battleName(id),
    aside: typeof health_lost === 'number' && `A win costs ${show(health_lost, 'number')} health`,
    marks: [{ value: death_rate, as: LOST }],
  }));
  const heads = { fought: 'In a run', deaths: 'Runs lost', death_rate: 'Lost', health_lost: 'Health for a win' };
  return (
    <Figure
      title="Deaths by battle"
      note="The share of its fights that end the run."
      numbers={numbersOf(table, 'Battle', heads, battleName)}
      printsNumbers
    >
      <Rows rows={rows} format="share" domain={[0, 1]} />
    </Figure>
  );
}

function Rewards({ table }: { table: Table }): JSX.Element {
  const heads = { offered: 'Offers in a run', pick_rate: 'Taken', effect: 'Effect, points' };
  const effects = sortedRows(table, 'effect')
    .filter(([, { effect }]) => effect !== null)
    .map(([id, { effect }]) => ({ label: nameOf(id), marks: [{ value: effect }] }));
  const picks = sortedRows(table, 'pick_rate').map(([id, { pick_rate }]) => ({
    label: nameOf(id),
    marks: [{ value: pick_rate, as: PICKED }],
  }));
  return (
    <>
      <Figure
        title="What each reward does"
        note="Points of win rate where chance offered it, over where chance withheld it. Each interval is for its own reward, so among many a few miss 0 by luck."
        legend={[ABOVE, UNSURE, BELOW]}
        numbers={numbersOf(table, 'Reward', heads)}
        printsNumbers
      >
        {effects.length ? (
          <Rows rows={effects} format="difference" reference={0} />
        ) : (
          <p class="empty">No offer is left to chance, so no reward has an effect to measure.</p>
        )}
      </Figure>
      <Figure title="What is taken" note="The share of its offers in which the bot takes each reward.">
        <Rows rows={picks} format="share" domain={[0, 1]} />
      </Figure>
    </>
  );
}

function RunCharts({ level: { tables } }: { level: Level }): JSX.Element {
  const { floors, battles, rewards } = tables;
  return (
    <>
      {floors && <Floors table={floors} />}
      {battles && <Battles table={battles} />}
      {rewards && Object.keys(rewards.rows).length > 0 && <Rewards table={rewards} />}
    </>
  );
}

export const runPanels: ReportPanels = {
  Level: RunCharts,
  tables: ['floors', 'battles', 'rewards'],
  labels: { cleared: 'Floors cleared' },
  advice: {
    dominant_reward: {
      tone: 'bad',
      claim: (name) => `${name} decides runs`,
      meaning: 'Whether a run is won turns on whether chance offers it.',
    },
    harmful_reward: {
      tone: 'bad',
      claim: (name) => `${name} is a trap`,
      meaning: 'Runs that are offered it do worse than those that are not.',
    },
    deadly_battle: {
      tone: 'warn',
      section: 'battles',
      claim: (name) => `${name} ends most lost runs`,
      wording: ({ text, subject = '' }) => battleName(subject) + text.slice(subject.length),
      meaning: 'It comes before the last floor, so most players who fail never see what follows it.',
    },
  },
};

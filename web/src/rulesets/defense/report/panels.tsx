// The charts of a tower defence level.
import type { JSX } from 'preact';
import { ORANGE } from '../../../kit/palette';
import { count } from '../../../kit/words';
import { BLUE, VERMILION } from '../../../report/colors';
import type { Level, Table } from '../../../report/data';
import { intervalOf, show } from '../../../report/format';
import { chartsOf, nameOf } from '../../../report/page';
import { Figure, type Key } from '../../../report/parts/figure';
import { SeriesFigure } from '../../../report/parts/plot';
import { ABOVE, BELOW, Rows, UNSURE } from '../../../report/parts/rows';
import { numbersOf, sortedRows } from '../../../report/parts/tables';
import type { ReportPanels } from '../../../report/ruleset';
import { advice } from './advice';
import { MapFigure, type LevelMap } from './map';
import { Plan } from './plan';

const GOLD: Key = { label: 'Share of the gold', color: ORANGE };
const DAMAGE: Key = { label: 'Share of the damage', color: BLUE };
const GAMES: Key = { label: 'Share of the games', color: BLUE };
const LIVES: Key = { label: 'Share of the lives lost', color: VERMILION };

function Towers({ table }: { table: Table }): JSX.Element {
  const numbers = numbersOf(table, 'Tower', { uses: 'In a game', gold_share: 'Gold', damage_share: 'Damage' });
  const values = sortedRows(table, 'value')
    .filter(([, row]) => intervalOf(row.value).estimate !== null)
    .map(([id, row]) => ({ label: nameOf(id), marks: [{ value: row.value }] }));
  const shares = sortedRows(table, 'damage_share').map(([id, row]) => ({
    label: nameOf(id),
    marks: [
      { value: row.gold_share, as: GOLD },
      { value: row.damage_share, as: DAMAGE },
    ].filter(({ value }) => value !== null),
  }));
  return (
    <>
      <Figure
        title="Tower value"
        note="Damage for the gold, where the average tower is 1. Heroes and spells are left out, and slowing and blocking earn nothing."
        legend={[ABOVE, UNSURE, BELOW]}
        numbers={numbers}
        printsNumbers
      >
        {values.length ? (
          <Rows rows={values} format="number" reference={1} />
        ) : (
          <p class="empty">No tower that costs gold does damage.</p>
        )}
      </Figure>
      <Figure
        title="Gold and damage"
        note="A tower includes its upgrades, soldiers and summons."
        legend={[GOLD, DAMAGE]}
        numbers={numbers}
      >
        <Rows rows={shares} format="share" most={8} />
      </Figure>
    </>
  );
}

function Enemies({ table }: { table: Table }): JSX.Element {
  const rows = sortedRows(table, 'lives_share').map(([id, row]) => ({
    label: nameOf(id),
    marks: [{ value: row.lives_share, as: LIVES }],
  }));
  return (
    <Figure
      title="Who gets through"
      note="Each enemy’s share of the lives lost."
      numbers={numbersOf(table, 'Enemy', { lives_share: 'Lives lost' })}
    >
      {rows.length ? <Rows rows={rows} format="share" /> : <p class="empty">No life was lost.</p>}
    </Figure>
  );
}

function Stars({ shares }: { shares: (number | null)[] }): JSX.Element {
  const ratings = shares.map((share, stars) => ({ label: stars ? count(stars, 'star') : 'None', share })).reverse();
  const numbers = {
    heads: ['Rating', 'Games'],
    rows: ratings.map(({ label, share }) => [label, show(share, 'share')]),
  };
  const rows = ratings.map(({ label, share }) => ({ label, marks: [{ value: share, as: GAMES }] }));
  return (
    <Figure title="Stars" note="The share of games that earn each rating." numbers={numbers}>
      <Rows rows={rows} format="share" domain={[0, 1]} />
    </Figure>
  );
}

function DefenseCharts({ id, level: { series, tables } }: { id: string; level: Level }): JSX.Element {
  const map = chartsOf(id)?.map as LevelMap | undefined;
  return (
    <>
      <SeriesFigure
        series={series.lives_lost_by_wave}
        title="Lives lost by wave"
        note="The mean lost to each wave’s enemies."
        color={VERMILION}
        empty="No life was lost."
      />
      <SeriesFigure
        series={series.unspent_gold_by_wave}
        title="Gold by wave"
        note="The mean in hand as each wave starts."
        color={ORANGE}
        empty="No wave starts with gold in hand."
      />
      {map && <MapFigure map={map} />}
      {tables.towers && <Towers table={tables.towers} />}
      {tables.enemies && <Enemies table={tables.enemies} />}
      {chartsOf(id)?.endless ? (
        <SeriesFigure series={series.defeats_by_wave} title="Last wave" note="The share of games that end in each." />
      ) : (
        <Stars shares={series.games_by_stars?.values ?? []} />
      )}
    </>
  );
}

export const panels: ReportPanels = {
  Level: DefenseCharts,
  tables: ['towers', 'enemies'],
  Plan,
  advice,
  labels: { lives: 'Lives left', gold: 'Gold left', wave: 'Last wave' },
  idleWhenEndless: ['stars', 'lives'],
};

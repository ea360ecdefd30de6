// One level of a playtest: its figures, three games to watch, and its ruleset's charts.
import type { JSX } from 'preact';
import { seriesColor } from '../../kit/palette';
import { number, sentence } from '../../kit/words';
import type { Format, Interval, Level, Table } from '../data';
import { chartsOf, nameOf, page } from '../page';
import { Amount, Figure, Sheet } from '../parts/figure';
import { seedRange } from '../parts/frame';
import { SeriesFigure } from '../parts/plot';
import { Rows } from '../parts/rows';
import { numbersOf, sortedRows } from '../parts/tables';
import { Watch } from '../parts/watch';
import { panelsOf } from '../ruleset';
import { AblationFigure } from './ablation';
import { BestStrategy, WorthFigure } from './best';
import { HumansFigure } from './humans';
import { SeatsFigure } from './seats';

const LABELS: Record<string, string> = {
  win_rate: 'Won',
  first_win_rate: 'Won going first',
  length: page.game.real_time ? 'Seconds' : 'Turns',
};

const isInterval = (value: unknown): value is Interval =>
  typeof value === 'object' && value !== null && 'estimate' in value;

function figuresOf(level: Level, endless: boolean): [string, Interval, Format][] {
  const figures = Object.entries(level).filter((entry): entry is [string, Interval] => isInterval(entry[1]));
  const scoreRepeats = figures.some(([key, { estimate }]) => key !== 'score' && estimate === level.score?.estimate);
  const { labels, idleWhenEndless = [] } = panelsOf();
  const dull = endless ? ['win_rate', ...idleWhenEndless] : scoreRepeats || !level.score?.estimate ? ['score'] : [];
  return figures
    .filter(([key]) => !dull.includes(key))
    .map(([key, value]) => {
      const { label, format = key.endsWith('win_rate') ? 'share' : 'number' } = level.figures?.[key] ?? {};
      return [labels?.[key] ?? LABELS[key] ?? sentence(label ?? key), value, format];
    });
}

function Summary({ id, level }: { id: string; level: Level }): JSX.Element {
  const { victory, defeat, draw, timeout } = level.outcomes;
  const outcomes = Object.entries({ won: victory, lost: defeat, drawn: draw, 'out of time': timeout });
  return (
    <div class="panel wide summary">
      {level.best && <h3>Typical play</h3>}
      <dl>
        {figuresOf(level, chartsOf(id)?.endless ?? false).map(([label, value, format]) => (
          <div>
            <dt>{label}</dt>
            <dd>
              <Amount value={value} format={format} />
            </dd>
          </div>
        ))}
      </dl>
      <p>
        <span>
          {outcomes.flatMap(([outcome, games]) => (games ? [`${number(games)} ${outcome}`] : [])).join(', ')}; seeds{' '}
          {seedRange(level.games)}
        </span>
        <span class="buttons">
          {['best', 'median', 'worst'].map((sample) => (
            <Watch level={id} topic={`samples/${sample}`} label={sentence(sample)} about={`the ${sample} game`} />
          ))}
        </span>
      </p>
    </div>
  );
}

function PlainTable({ title, table }: { title: string; table: Table }): JSX.Element {
  const { bars = [], columns, titles } = table;
  const numbers = numbersOf(table, '');
  const format = columns[bars[0] ?? ''];
  if (!format || !numbers.rows.length) {
    return (
      <Figure title={title} note={table.note}>
        {numbers.rows.length ? <Sheet {...numbers} /> : <p class="empty">None in these games.</p>}
      </Figure>
    );
  }
  const legend = bars.map((bar, index) => ({ label: sentence(titles?.[bar] ?? bar), color: seriesColor(index) }));
  const rows = sortedRows(table, ...bars).map(([id, row]) => ({
    label: nameOf(id),
    marks: bars.map((bar, index) => ({ value: row[bar], as: legend[index] })),
  }));
  return (
    <Figure title={title} note={table.note} legend={legend} numbers={numbers} printsNumbers>
      <Rows rows={rows} format={format} />
    </Figure>
  );
}

/** For a ruleset that has no panels of its own. */
function PlainCharts({ level: { series } }: { level: Level }): JSX.Element {
  return (
    <>
      {Object.values(series).map((one) => (
        <SeriesFigure series={one} title={sentence(one.title)} note={`By ${one.axis}.`} />
      ))}
    </>
  );
}

export function LevelReport({ id, level }: { id: string; level: Level }): JSX.Element {
  const { Level: Charts = PlainCharts, tables: drawn = [] } = panelsOf();
  const others = Object.entries(level.tables).filter(([key]) => !drawn.includes(key));
  return (
    <>
      {level.best && <BestStrategy id={id} best={level.best} />}
      {level.worth && <WorthFigure worth={level.worth} />}
      <Summary id={id} level={level} />
      {level.seats && level.seats.length > 1 && !page.game.battles && <SeatsFigure seats={level.seats} />}
      {level.ablation && <AblationFigure ablation={level.ablation} />}
      {level.humans && <HumansFigure humans={level.humans} />}
      <Charts id={id} level={level} />
      {others.map(([key, table]) => (
        <PlainTable title={sentence(table.title ?? key)} table={table} />
      ))}
    </>
  );
}

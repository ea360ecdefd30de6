// One level of a playtest: its figures, three games to watch, and its ruleset's charts.
import type { JSX } from 'preact';
import { number, sentence } from '../../kit/words';
import { AblationFigure } from './ablation';
import { CardCharts } from '../../rulesets/cards/report/panels';
import type { Format, Interval, Level } from '../data';
import { DefenseCharts } from '../../rulesets/defense/report/panels';
import { Amount, Figure, Sheet } from '../parts/figure';
import { HumansFigure } from './humans';
import { chartsOf, page } from '../page';
import { SeriesFigure } from '../parts/plot';
import { numbersOf } from '../parts/tables';
import { TacticsCharts } from '../../rulesets/tactics/report/panels';
import { Watch } from '../parts/watch';

const LABELS: Record<string, string> = {
  win_rate: 'Won',
  first_win_rate: 'Won going first',
  lives: 'Lives left',
  gold: 'Gold left',
  wave: 'Last wave',
  length: page.game.real_time ? 'Seconds' : 'Turns',
};

const isInterval = (value: unknown): value is Interval =>
  typeof value === 'object' && value !== null && 'estimate' in value;

function figuresOf(level: Level, endless: boolean): [string, Interval, Format][] {
  const figures = Object.entries(level).filter((entry): entry is [string, Interval] => isInterval(entry[1]));
  const scoreRepeats = figures.some(([key, { estimate }]) => key !== 'score' && estimate === level.score?.estimate);
  const dull = endless ? ['win_rate', 'stars', 'lives'] : scoreRepeats || !level.score?.estimate ? ['score'] : [];
  return figures
    .filter(([key]) => !dull.includes(key))
    .map(([key, value]) => [LABELS[key] ?? sentence(key), value, key.endsWith('win_rate') ? 'share' : 'number']);
}

function Summary({ id, level }: { id: string; level: Level }): JSX.Element {
  const { victory, defeat, draw, timeout } = level.outcomes;
  const outcomes = Object.entries({ won: victory, lost: defeat, drawn: draw, 'out of time': timeout });
  return (
    <div class="panel wide summary">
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
        <span>{outcomes.flatMap(([outcome, games]) => (games ? [`${number(games)} ${outcome}`] : [])).join(', ')}</span>
        <span class="buttons">
          {['best', 'median', 'worst'].map((sample) => (
            <Watch level={id} topic={`samples/${sample}`} label={sentence(sample)} about={`the ${sample} game`} />
          ))}
        </span>
      </p>
    </div>
  );
}

/** For a ruleset that the page knows nothing of. */
function PlainCharts({ level: { series, tables } }: { level: Level }): JSX.Element {
  return (
    <>
      {Object.values(series).map((one) => (
        <SeriesFigure series={one} title={sentence(one.title)} note={`By ${one.axis}.`} />
      ))}
      {Object.entries(tables).map(([key, table]) => (
        <Figure title={sentence(key)}>
          <Sheet {...numbersOf(table, '')} />
        </Figure>
      ))}
    </>
  );
}

const CHARTS = new Map([
  ['defense', DefenseCharts],
  ['cards', CardCharts],
  ['tactics', TacticsCharts],
]);

export function LevelReport({ id, level }: { id: string; level: Level }): JSX.Element {
  const Charts = CHARTS.get(page.report.ruleset) ?? PlainCharts;
  return (
    <>
      <Summary id={id} level={level} />
      {level.ablation && <AblationFigure ablation={level.ablation} />}
      {level.humans && <HumansFigure humans={level.humans} />}
      <Charts id={id} level={level} />
    </>
  );
}

// The report of `compare`.
import type { JSX } from 'preact';
import { count, number, sentence } from '../../kit/words';
import { BLUE, GREY } from '../colors';
import type { Compare, Comparison } from '../data';
import {
  changeFormat,
  estimateOf,
  listed,
  metricFormat,
  theMetric,
  show,
  showChange,
  showOutOfRange,
  showRange,
  sum,
  whyChosen,
} from '../format';
import { byLevel, levelName, nameOf, page } from '../page';
import { Amount, Figure, type Key } from '../parts/figure';
import { Badge, Code, Frame, LevelPicker, levelsName, seedRange, type Fact } from '../parts/frame';
import { ABOVE, BELOW, Rows, UNSURE } from '../parts/rows';
import { Watch } from '../parts/watch';

const ORIGINAL: Key = { label: 'Original', color: GREY, shape: 'ring' };
const CHANGED: Key = { label: 'Changed', color: BLUE, shape: 'dot' };
const TONES = { higher: 'warn', lower: 'warn', same: 'good', inconclusive: 'note', untested: 'note' } as const;

type Levels = [string, Comparison][];

const metricsOf = (levels: Levels): string[] => [...new Set(levels.map(([, { metric }]) => metric))];

function verdictOf(levels: Levels): string {
  const only = levels.length === 1 ? levels[0]?.[1] : undefined;
  const clauses = metricsOf(levels).flatMap((metric) =>
    (['higher', 'lower'] as const).flatMap((verdict) => {
      const ids = levels.filter(([, one]) => one.metric === metric && one.verdict === verdict).map(([id]) => id);
      const extent = only ? `by ${showChange(estimateOf(only.difference), metric)}` : `on ${levelsName(ids)}`;
      return ids.length ? [`${verdict === 'higher' ? 'raises' : 'lowers'} ${theMetric(metric)} ${extent}`] : [];
    }),
  );
  if (clauses.length) return `The change ${clauses.join(', and ')}`;
  if (levels.every(([, { verdict }]) => verdict === 'untested')) return 'No game used what was changed';
  const what = listed(metricsOf(levels).map(theMetric));
  return levels.every(([, { verdict }]) => verdict === 'same')
    ? `The change leaves ${what} the same`
    : `These games show no clear change in ${what}`;
}

/** Why the metric is what it is, or which would tell more. */
function metricAdvice(level: Comparison): string {
  const { metric, better_metric: better } = level;
  return better ? `${sentence(theMetric(metric))} cannot move here: try --metric ${better}.` : whyChosen(level);
}

function story({
  metric,
  original,
  changed,
  difference,
  games,
  verdict,
  games_needed: needed,
  unused,
}: Comparison): string {
  const [before, after] = [original, changed].map(
    (side) => showOutOfRange(side) ?? show(side.value.estimate, metricFormat(metric)),
  );
  const points = metric === 'win_rate' ? ' points' : '';
  const opening = `From ${before ?? ''} to ${after ?? ''} in ${count(games, 'game')} of each: a change of ${showRange(difference, changeFormat(metric)) || 'unknown size'}${points}.`;
  if (unused)
    return `${listed(unused.map((id) => nameOf(id)))} had no part in these ${count(games, 'game')}, so they say nothing of the change.`;
  if (metric === 'margin') {
    const [won, wonAfter] = [original, changed].map(({ win_rate }) => show(win_rate.estimate, 'share'));
    if (showOutOfRange(original) ?? showOutOfRange(changed))
      return `The margin was ${before ?? ''}, and is now ${after ?? ''}. That is out of the range that is measured, so the true difference may be larger.`;
    return `Half the games were won against ${before ?? ''} times the enemy health, and now against ${after ?? ''} times. As the level stands, the win rate ${won === wonAfter ? 'stays at' : `goes from ${won ?? ''} to`} ${wonAfter ?? ''}.`;
  }
  if (verdict !== 'inconclusive') return opening;
  return `${opening} ${needed && needed < 1e12 ? `About ${count(Math.round(needed), 'game')} should settle it.` : 'More games will not settle it without a wider --tolerance.'}`;
}

function Detail({ id, level }: { id: string; level: Comparison }): JSX.Element {
  const { metric, tolerance } = level;
  const format = changeFormat(metric);
  const band: [number, number] = [-tolerance, tolerance];
  const rows = level.looks.map(({ games, difference }) => ({
    label: count(games, 'game'),
    marks: [{ value: difference }],
    band,
  }));
  const numbers = {
    heads: ['Games', 'Difference'],
    rows: level.looks.map(({ games, difference }) => [number(games), <Amount value={difference} format={format} />]),
  };
  const directions = (['higher', 'lower'] as const).filter((direction) => `${direction}_seed` in level);
  return (
    <>
      <Figure title="See the difference" note={`${story(level)} ${metricAdvice(level)}`}>
        <ul class="journey plain">
          {directions.map((direction) => (
            <li>
              <span class="what">Its greatest {direction === 'higher' ? 'rise' : 'fall'}</span>
              <span class="buttons">
                {['original', 'changed'].map((side) => (
                  <Watch level={id} topic={`${direction}/${side}`} label={sentence(side)} about={`the ${side} game`} />
                ))}
              </span>
            </li>
          ))}
        </ul>
        {!directions.length && <p class="empty">No seed came out differently.</p>}
      </Figure>
      <Figure
        title="As the games came in"
        note="The test looks at these counts, and stops once the answer is clear."
        numbers={numbers}
      >
        <Rows rows={rows} format={format} reference={0} />
      </Figure>
    </>
  );
}

/** The levels that share a metric, on one scale. */
function Overview({ metric, levels }: { metric: string; levels: Levels }): JSX.Element {
  const [format, gap] = [metricFormat(metric), changeFormat(metric)];
  const numbers = {
    heads: ['Level', 'Verdict', 'Games', 'Original', 'Changed', 'Difference'],
    rows: levels.map(([id, one]) => [
      levelName(id),
      sentence(one.verdict),
      number(one.games),
      <Amount value={one.original.value} format={format} />,
      <Amount value={one.changed.value} format={format} />,
      <Amount value={one.difference} format={gap} />,
    ]),
  };
  const differences = levels.map(([id, { difference, verdict, tolerance }]) => ({
    label: levelName(id),
    aside: <Badge tone={TONES[verdict]}>{sentence(verdict)}</Badge>,
    marks: [{ value: difference }],
    band: [-tolerance, tolerance] as [number, number],
  }));
  const sides = levels.map(([id, { original, changed }]) => ({
    label: levelName(id),
    marks: [
      { value: original.value, as: ORIGINAL },
      { value: changed.value, as: CHANGED },
    ],
  }));
  return (
    <section class="figures">
      <Figure
        title={`The difference in ${theMetric(metric)}`}
        note={`Changed minus original${gap === 'difference' ? ', in points' : ''}. The shaded band counts as the same.`}
        legend={[ABOVE, UNSURE, BELOW]}
        numbers={numbers}
      >
        <Rows rows={differences} format={gap} reference={0} most={30} />
      </Figure>
      <Figure
        title={`${sentence(metric)} in each version`}
        note="These can overlap even where the difference is clear."
        legend={[ORIGINAL, CHANGED]}
        numbers={numbers}
      >
        <Rows rows={sides} format={format} domain={format === 'share' ? [0, 1] : undefined} most={30} />
      </Figure>
    </section>
  );
}

function detailOf(levels: Levels): string {
  const only = levels.length === 1 ? levels[0]?.[1] : undefined;
  const tally = Object.keys(TONES).flatMap((verdict) => {
    const found = levels.filter(([, one]) => one.verdict === verdict).length;
    return found ? [`${verdict} on ${count(found, 'level')}`] : [];
  });
  const opening = only ? story(only) : tally.length ? `${sentence(tally.join(', '))}.` : '';
  const stuck = levels.filter(([, one]) => one.better_metric);
  const better = stuck[0]?.[1].better_metric;
  const advice = only ? [metricAdvice(only)] : [...new Set(levels.map(([, one]) => whyChosen(one)))];
  if (!only && better)
    advice.push(`On ${levelsName(stuck.map(([level]) => level))} it cannot move: try --metric ${better}.`);
  return [opening, ...advice].filter(Boolean).join(' ');
}

export function CompareReport({ report }: { report: Compare }): JSX.Element {
  const { changes } = report;
  const levels = byLevel(report.levels);
  const games = levels.map(([, one]) => one.games);
  const facts: Fact[] = [['Change', <Code lines={page.other ? [page.other, ...changes] : changes} />]];
  const tolerances = new Set(levels.map(([, { metric, tolerance }]) => showChange(tolerance, metric)));
  const band = tolerances.size === 1 ? `${[...tolerances].join()} of no change` : 'its level’s shaded band';
  return (
    <Frame
      kind="Comparison"
      verdict={levels.length ? verdictOf(levels) : 'Nothing was compared'}
      detail={detailOf(levels)}
      games={`${number(sum(games))} of each version`}
      seeds={seedRange(Math.max(0, ...games))}
      facts={facts}
      method={[
        [
          'Verdicts',
          `Both versions play the same seeds. “Same” means that the whole interval is within ${band}. The intervals allow for looking early. Each level is judged on its own, so one in twenty may stand out by luck.`,
        ],
      ]}
    >
      {metricsOf(levels).map((metric) => (
        <Overview metric={metric} levels={levels.filter(([, one]) => one.metric === metric)} />
      ))}
      <LevelPicker levels={levels} first={levels.findIndex(([, { verdict }]) => TONES[verdict] === 'warn')}>
        {(id, level) => <Detail id={id} level={level} />}
      </LevelPicker>
    </Frame>
  );
}

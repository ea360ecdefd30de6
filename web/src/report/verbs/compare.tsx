// The report of `compare`.
import type { JSX } from 'preact';
import { BLUE } from '../../kit/palette';
import { count, number, sentence } from '../../kit/words';
import type { Compare, Comparison } from '../data';
import { Amount, Figure, type Key } from '../parts/figure';
import { changeFormat, estimateOf, metricFormat, theMetric, show, showChange, showRange, sum } from '../format';
import { Badge, Code, Frame, LevelPicker, levelsName, seedRange, type Fact } from '../parts/frame';
import { byLevel, levelName, page } from '../page';
import { GREY } from '../parts/plot';
import { ABOVE, BELOW, Rows, UNSURE } from '../parts/rows';
import { Watch } from '../parts/watch';

const ORIGINAL: Key = { label: 'Original', color: GREY, shape: 'ring' };
const CHANGED: Key = { label: 'Changed', color: BLUE, shape: 'dot' };
const TONES = { higher: 'warn', lower: 'warn', same: 'good', inconclusive: 'note' } as const;

type Levels = [string, Comparison][];

function verdictOf({ metric }: Compare, levels: Levels): string {
  const having = (verdict: Comparison['verdict']): string[] =>
    levels.filter(([, one]) => one.verdict === verdict).map(([id]) => id);
  const what = theMetric(metric);
  const [higher, lower] = [having('higher'), having('lower')];
  const only = levels.length === 1 ? levels[0]?.[1] : undefined;
  if (!higher.length && !lower.length) {
    return having('same').length === levels.length
      ? `The change leaves ${what} the same`
      : `These games show no clear change in ${what}`;
  }
  if (only)
    return `The change ${higher.length ? 'raises' : 'lowers'} ${what} by ${showChange(estimateOf(only.difference), metric)}`;
  if (higher.length && lower.length)
    return `The change raises ${what} on ${levelsName(higher)}, and lowers it on ${levelsName(lower)}`;
  return `The change ${higher.length ? 'raises' : 'lowers'} ${what} on ${levelsName([...higher, ...lower])}`;
}

function story(
  metric: string,
  { original, changed, difference, games, verdict, games_needed: needed }: Comparison,
): string {
  const [before, after] = [original, changed].map(({ value }) => show(value.estimate, metricFormat(metric)));
  const points = metric === 'win_rate' ? ' points' : '';
  const opening = `From ${before ?? ''} to ${after ?? ''} in ${count(games, 'game')} of each: a change of ${showRange(difference, changeFormat(metric)) || 'unknown size'}${points}.`;
  if (verdict !== 'inconclusive') return opening;
  return `${opening} ${needed && needed < 1e12 ? `About ${count(Math.round(needed), 'game')} should settle it.` : 'More games will not settle it without a wider --tolerance.'}`;
}

function Detail({
  report: { metric, tolerance },
  id,
  level,
}: {
  report: Compare;
  id: string;
  level: Comparison;
}): JSX.Element {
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
      <Figure title="See the difference" note={story(metric, level)}>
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

export function CompareReport({ report }: { report: Compare }): JSX.Element {
  const { metric, tolerance, changes } = report;
  const levels = byLevel(report.levels);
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
  const differences = levels.map(([id, { difference, verdict }]) => ({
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
  const games = levels.map(([, one]) => one.games);
  const facts: Fact[] = [['Change', <Code lines={page.other ? [page.other, ...changes] : changes} />]];
  const only = levels.length === 1 ? levels[0]?.[1] : undefined;
  const tally = Object.keys(TONES).flatMap((verdict) => {
    const found = levels.filter(([, one]) => one.verdict === verdict).length;
    return found ? [`${verdict} on ${count(found, 'level')}`] : [];
  });
  return (
    <Frame
      kind="Comparison"
      verdict={verdictOf(report, levels)}
      detail={only ? story(metric, only) : levels.length ? `${sentence(tally.join(', '))}.` : ''}
      games={`${number(sum(games))} of each version`}
      seeds={seedRange(Math.max(0, ...games))}
      facts={facts}
      method={[
        [
          'Verdicts',
          `Both versions play the same seeds. “Same” means that the whole interval is within ${showChange(tolerance, metric)} of no change. The intervals allow for looking early. Each level is judged on its own, so one in twenty may stand out by luck.`,
        ],
      ]}
    >
      <section class="figures">
        <Figure
          title="The difference"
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
      <LevelPicker levels={levels} first={levels.findIndex(([, { verdict }]) => TONES[verdict] === 'warn')}>
        {(id, level) => <Detail report={report} id={id} level={level} />}
      </LevelPicker>
    </Frame>
  );
}

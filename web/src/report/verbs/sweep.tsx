// The report of `sweep`.
import type { JSX } from 'preact';
import { seriesColor } from '../../kit/palette';
import { number, sentence } from '../../kit/words';
import type { Curve, Knob, Sweep } from '../data';
import { Amount, Figure, Sheet, type Numbers } from '../parts/figure';
import { estimateOf, listed, metricFormat, showSetting, sum } from '../format';
import { botsName, Code, Frame, LevelPicker, seedRange } from '../parts/frame';
import { byLevel, levelName } from '../page';
import { Chart } from '../parts/plot';
import { drawCurves, drawHeat, near, SHAPES } from './sweep-charts';

function halfOf(knob: Knob, { half, points }: Curve): (JSX.Element | string)[] {
  if (!half) return [estimateOf(points[0]?.win_rate) < 0.5 ? 'Always under half' : 'Always half or more', ''];
  const [low, high] = [half.low, half.high].map((end) => (end === null ? undefined : near(knob, end)));
  const range = low && high ? `${low} to ${high}` : low ? `${low} or more` : high ? `${high} or less` : 'Unknown';
  return [<b>{near(knob, estimateOf(half))}</b>, range];
}

interface HalvesProps {
  knob: Knob;
  head: string;
  curves: [name: string, curve: Curve][];
}

function Halves({ knob, head, curves }: HalvesProps): JSX.Element {
  return (
    <Figure
      title="Where half the games are won"
      note="The range ends at the nearest values that are clearly on either side."
    >
      <Sheet
        heads={[head, 'Half won at', 'Range']}
        rows={curves.map(([name, curve]) => [name, ...halfOf(knob, curve)])}
      />
    </Figure>
  );
}

function LevelSweep({ report, curves }: { report: Sweep; curves: Curve[] }): JSX.Element {
  const {
    metric,
    vary: [across, down],
  } = report;
  const format = metricFormat(metric);
  const nameOf = ({ bots, second }: Curve): string =>
    down && second !== undefined ? showSetting(down, second) : botsName(bots);
  const numbersOf = (shown: Curve[]): Numbers => ({
    heads: [down?.path ?? 'Bots', across.path, 'Games', sentence(metric)],
    rows: shown.flatMap((curve) =>
      curve.points.map(({ at, games, value }) => [
        nameOf(curve),
        showSetting(across, at),
        number(games),
        <Amount value={value} format={format} />,
      ]),
    ),
  });
  if (!down) {
    const legend = curves.map((curve, index) => ({
      label: nameOf(curve),
      color: seriesColor(index),
      shape: SHAPES[index % SHAPES.length],
    }));
    return (
      <Figure
        title={sentence(metric)}
        note="The shading is the interval, and a dashed line marks where half the games are won."
        legend={legend}
        numbers={numbersOf(curves)}
        wide
      >
        <Chart draw={(width) => drawCurves(report, curves, width)} />
      </Figure>
    );
  }
  const maps = [...new Set(curves.map(({ bots }) => botsName(bots)))].map((bots) => {
    const own = curves.filter((curve) => botsName(curve.bots) === bots);
    const note = format === 'share' ? 'Blue is mostly won, and orange mostly lost.' : 'Darker is more.';
    return (
      <>
        <Figure title={`${sentence(metric)} for ${bots}`} note={note} numbers={numbersOf(own)}>
          <Chart draw={(width) => drawHeat(report, down, own, width)} />
        </Figure>
        <Halves knob={across} head={down.path} curves={[...own].reverse().map((curve) => [nameOf(curve), curve])} />
      </>
    );
  });
  return <>{maps}</>;
}

function verdictOf({ vary: [across, down] }: Sweep, levels: [string, { curves: Curve[] }][]): [string, string] {
  const all = levels.flatMap(([id, { curves }]) => curves.map((curve) => ({ id, ...curve })));
  const crossing = all.flatMap(({ half, ...curve }) =>
    typeof half?.estimate === 'number' ? [{ ...curve, at: half.estimate }] : [],
  );
  if (!crossing.length) {
    const above = all.filter(({ points }) => estimateOf(points[0]?.win_rate) >= 0.5).length;
    const side = above === all.length ? 'At least half' : 'Under half of';
    const verdict =
      above && above < all.length
        ? 'The win rate never crosses a half along this range'
        : `${side} the games are won throughout`;
    return [verdict, `Try a wider range of ${across.path}.`];
  }
  const values = crossing.map(({ at }) => at);
  const [least, most] = [Math.min(...values), Math.max(...values)].map((at) => near(across, at));
  const verdict = `Half the games are won with ${across.path} at ${[...new Set([least, most])].join(' to ')}`;
  if (down) return [verdict, `Where in that range depends on ${down.path}.`];
  const whose = ({ id, bots }: (typeof crossing)[number]): string =>
    levels.length < all.length
      ? `for ${botsName(bots)}${levels.length > 1 ? ` on ${levelName(id)}` : ''}`
      : `on ${levelName(id)}`;
  const each =
    all.length > 1 ? `That is ${listed(crossing.map((one) => `${near(across, one.at)} ${whose(one)}`))}.` : '';
  const now = across.current === undefined || across.factor ? '' : ` It is ${showSetting(across, across.current)} now.`;
  return [verdict, each + now];
}

export function SweepReport({ report }: { report: Sweep }): JSX.Element {
  const levels = byLevel(report.levels).filter(([, { curves }]) => curves.length);
  const curves = levels.flatMap(([, level]) => level.curves);
  const games = curves.flatMap(({ points }) => points.map((point) => point.games));
  const ranges = report.vary.flatMap((knob) =>
    knob ? [`${knob.path}: ${showSetting(knob, knob.low)} to ${showSetting(knob, knob.high)}`] : [],
  );
  const [verdict, detail] = report.interrupted ? ['The sweep had not finished', ''] : verdictOf(report, levels);
  return (
    <Frame
      kind="Sweep"
      verdict={verdict}
      detail={detail}
      bots={[...new Set(curves.map(({ bots }) => botsName(bots)))].join(', ')}
      games={`${number(sum(games))} (${number(games[0] ?? 0)} at each value)`}
      seeds={seedRange(games[0] ?? 0)}
      facts={[['Varied', <Code lines={ranges} />]]}
      method={[
        [
          'Curves',
          'Every value plays the same seeds. A bot’s results can jump, as when one more coin buys one more tower, so read the trend and not each point.',
        ],
      ]}
    >
      <LevelPicker levels={levels}>{(_, level) => <LevelSweep report={report} curves={level.curves} />}</LevelPicker>
      {!report.vary[1] && (
        <section>
          <Halves
            knob={report.vary[0]}
            head="Level and bots"
            curves={levels.flatMap(([id, level]) =>
              level.curves.map((curve): [string, Curve] => [`${levelName(id)}, ${botsName(curve.bots)}`, curve]),
            )}
          />
        </section>
      )}
    </Frame>
  );
}

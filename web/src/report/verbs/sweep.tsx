// The report of `sweep`.
import type { JSX } from 'preact';
import { seriesColor } from '../../kit/palette';
import { number, sentence } from '../../kit/words';
import type { Curve, Knob, Sweep, SweptLevel } from '../data';
import { estimateOf, metricFormat, showBoth, showSetting, sum, theMetric } from '../format';
import { byLevel, levelName } from '../page';
import { Amount, Figure, Sheet, type Numbers } from '../parts/figure';
import { botsName, Code, Frame, LevelPicker, seedRange } from '../parts/frame';
import { Chart } from '../parts/plot';
import { axesOf, drawCurves, drawHeat, near, placeAmong, SHAPES } from './sweep-charts';
import { answerOf } from './sweep-words';

function halfOf(knob: Knob, { half, points }: Curve): (JSX.Element | string)[] {
  if (!half) return [estimateOf(points[0]?.win_rate) < 0.5 ? 'Always under half' : 'Always half or more', ''];
  const [low, high] = [half.low, half.high].map((end) => (end === null ? undefined : near(knob, end)));
  const range = low && high ? `${low} to ${high}` : low ? `${low} or more` : high ? `${high} or less` : 'Unknown';
  return [<b>{near(knob, estimateOf(half))}</b>, range];
}

interface SummaryProps {
  metric: string;
  knob: Knob;
  head: string;
  curves: [name: string, curve: Curve][];
}

function Halves({ knob, head, curves }: SummaryProps): JSX.Element {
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

const TRENDS = { rises: 'Rises', falls: 'Falls', mixed: 'Up and down', flat: 'No clear change' };

function Trends({ knob, head, curves, metric }: SummaryProps): JSX.Element {
  const ends = ({ points }: Curve): JSX.Element[] =>
    [points[0], points.at(-1)].map((point) => <Amount value={point?.value} format={metricFormat(metric)} />);
  return (
    <Figure title={`The trend in ${theMetric(metric)}`} note={`As ${knob.path} grows.`}>
      <Sheet
        heads={[head, `At ${showSetting(knob, knob.low)}`, `At ${showSetting(knob, knob.high)}`, 'Trend']}
        rows={curves.map(([name, curve]) => [name, ...ends(curve), TRENDS[curve.trend]])}
      />
    </Figure>
  );
}

function Summary(props: SummaryProps): JSX.Element {
  return props.metric === 'win_rate' ? <Halves {...props} /> : <Trends {...props} />;
}

/** Says what the present values are, and whether the map marks them. */
function presentNote([across, down]: [Knob, Knob], curves: Curve[]): string {
  if (across.current === undefined || down.current === undefined)
    return 'No box marks the present values, as a path covers numbers that differ.';
  const [columns, rows] = axesOf(curves);
  const isMarked = placeAmong(columns, across.current) !== undefined && placeAmong(rows, down.current) !== undefined;
  const values = `${showSetting(across, across.current)} across and ${showSetting(down, down.current)} up`;
  return isMarked ? `The box marks the present values, ${values}.` : `The present values, ${values}, are off this map.`;
}

function LevelSweep({ report, level }: { report: Sweep; level: SweptLevel }): JSX.Element {
  const [across, down] = report.vary;
  const { metric, curves, present = [] } = level;
  const asItStands = (bots: string): string => {
    const value = present.find((one) => botsName(one.bots) === bots)?.value;
    return value ? `The game as it stands gives ${showBoth(value, metricFormat(metric))}.` : '';
  };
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
    const shading = `The shading is the interval${metric === 'win_rate' ? ', and a dashed line marks where half the games are won' : ''}.`;
    return (
      <Figure
        title={sentence(metric)}
        note={[shading, ...(curves.length === 1 ? legend.map(({ label }) => asItStands(label)) : [])].join(' ')}
        legend={legend}
        numbers={numbersOf(curves)}
        printsNumbers
        wide
      >
        <Chart draw={(width) => drawCurves(across, level, width)} />
      </Figure>
    );
  }
  const maps = [...new Set(curves.map(({ bots }) => botsName(bots)))].map((bots) => {
    const own = curves.filter((curve) => botsName(curve.bots) === bots);
    const colors = format === 'share' ? 'Blue is mostly won, and orange mostly lost.' : 'Bluer is more.';
    const note = [colors, presentNote([across, down], own), asItStands(bots)].join(' ');
    return (
      <>
        <Figure title={`${sentence(metric)} for ${bots}`} note={note} numbers={numbersOf(own)} printsNumbers>
          <Chart draw={(width) => drawHeat([across, down], metric, own, width)} />
        </Figure>
        <Summary
          metric={metric}
          knob={across}
          head={down.path}
          curves={[...own].reverse().map((curve) => [nameOf(curve), curve])}
        />
      </>
    );
  });
  return <>{maps}</>;
}

export function SweepReport({ report }: { report: Sweep }): JSX.Element {
  const levels = byLevel(report.levels).filter(([, { curves }]) => curves.length);
  const curves = levels.flatMap(([, level]) => level.curves);
  const games = curves.flatMap(({ points }) => points.map((point) => point.games));
  const ranges = report.vary.flatMap((knob) =>
    knob ? [`${knob.path}: ${showSetting(knob, knob.low)} to ${showSetting(knob, knob.high)}`] : [],
  );
  const namedCurves = (metric: string): [string, Curve][] =>
    levels
      .filter(([, level]) => level.metric === metric)
      .flatMap(([id, level]) =>
        level.curves.map((curve): [string, Curve] => [`${levelName(id)}, ${botsName(curve.bots)}`, curve]),
      );
  const [verdict, detail] = report.interrupted ? ['The sweep had not finished', ''] : answerOf(report, levels);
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
          'Every value plays the same seeds. A bot’s results can jump, as when a price comes within reach, so read the trend and not each point.',
        ],
      ]}
    >
      <LevelPicker levels={levels}>{(_, level) => <LevelSweep report={report} level={level} />}</LevelPicker>
      {!report.vary[1] &&
        [...new Set(levels.map(([, { metric }]) => metric))].map((metric) => (
          <section>
            <Summary metric={metric} knob={report.vary[0]} head="Level and bots" curves={namedCurves(metric)} />
          </section>
        ))}
    </Frame>
  );
}

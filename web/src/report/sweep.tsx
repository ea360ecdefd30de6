// The report of `sweep`: curves for one number, and heat maps for two.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { seriesColor } from '../kit/palette';
import { number, sentence } from '../kit/words';
import type { Curve, Knob, Sweep } from './data';
import { Amount, Figure, Sheet } from './figure';
import { estimateOf, listed, metricFormat, show, showBoth, showSetting, sum } from './format';
import { botsName, Code, Frame, LevelPicker, seedRange } from './frame';
import { DIVERGING } from './heat';
import { byLevel, levelName } from './page';
import { bottomAxis, Chart, GREY, INK, valueAxis } from './plot';

const SHAPES = ['dot', 'diamond', 'square', 'triangle'] as const;
const SYMBOLS = ['circle', 'diamond2', 'square', 'triangle'] as const;

type CurvePoint = Curve['points'][number];

/** To three figures, as a half is only found roughly. */
function near(knob: Knob, value: number | null): string {
  if (value === null) return '?';
  return showSetting(knob, Math.abs(value) < 1000 ? Number(value.toPrecision(3)) : Math.round(value));
}

function halfOf(knob: Knob, { half, points }: Curve): JSX.Element | string {
  if (!half)
    return estimateOf(points[0]?.win_rate) < 0.5 ? 'Wins under half throughout' : 'Wins half or more throughout';
  return (
    <span class="amount">
      <b>{near(knob, half.estimate)}</b>
      <small>
        {' '}
        {near(knob, half.low)} to {near(knob, half.high)}
      </small>
    </span>
  );
}

function drawCurves({ metric, vary: [knob] }: Sweep, curves: Curve[], width: number): Plot.PlotOptions {
  const format = metricFormat(metric);
  const isRate = format === 'share';
  const now = knob.current !== undefined && knob.current >= knob.low && knob.current <= knob.high ? [knob.current] : [];
  const y = (point: CurvePoint): number | null => point.value.estimate;
  const lines = curves.map(({ points, half }, index) => {
    const color = seriesColor(index);
    const halves = typeof half?.estimate === 'number' ? [half.estimate] : [];
    const title = (point: CurvePoint): string => `${showSetting(knob, point.at)}: ${showBoth(point.value, format)}`;
    return [
      Plot.areaY(points, {
        x: 'at',
        y1: (p: CurvePoint) => p.value.low,
        y2: (p: CurvePoint) => p.value.high,
        fill: color,
        fillOpacity: 0.14,
      }),
      Plot.ruleX(halves, {
        ...(isRate && { y1: 0, y2: 0.5 }),
        stroke: color,
        strokeDasharray: '3 3',
        strokeWidth: 1.5,
      }),
      Plot.line(points, { x: 'at', y, stroke: color, strokeWidth: 2 }),
      Plot.dot(points, {
        x: 'at',
        y,
        fill: color,
        stroke: '#fff',
        r: 4.5,
        symbol: SYMBOLS[index % SYMBOLS.length],
        title,
      }),
      Plot.text(halves, {
        x: (at: number) => at,
        frameAnchor: 'bottom',
        dy: -8 - 15 * index,
        text: (at: number) => near(knob, at),
        fill: INK,
        stroke: '#fff',
        strokeWidth: 5,
        fontWeight: 600,
      }),
    ];
  });
  return {
    height: width < 500 ? 260 : 340,
    x: { ...bottomAxis(knob.path), ticks: width < 500 ? 4 : 9, tickFormat: (at: number) => showSetting(knob, at) },
    y: valueAxis(format, isRate ? [0, 1] : undefined),
    marks: [
      isRate ? Plot.ruleY([0.5], { stroke: GREY }) : null,
      Plot.ruleX(now, { stroke: GREY }),
      Plot.text(now, { x: (at: number) => at, frameAnchor: 'top', dy: -15, text: () => 'Now', fill: INK }),
      lines,
    ],
  };
}

function drawHeat({ metric, vary: [across] }: Sweep, down: Knob, curves: Curve[], width: number): Plot.PlotOptions {
  const format = metricFormat(metric);
  const cells = curves.flatMap(({ second, points }) =>
    points.map(({ at, value }) => ({ at, second, value, estimate: value.estimate })),
  );
  type Cell = (typeof cells)[number];
  const columns = curves[0]?.points.map(({ at }) => at) ?? [];
  const rows = curves.map(({ second }) => second);
  const [cellWidth, cellHeight] = [(width - 70) / columns.length, Math.min(46, 460 / rows.length)];
  const every = (room: number) => (_: unknown, index: number) => index % Math.ceil(room) === 0;
  return {
    height: cellHeight * rows.length + 70,
    marginLeft: 56,
    marginTop: 28,
    padding: 0.04,
    x: {
      ...bottomAxis(across.path),
      ticks: columns.filter(every(44 / cellWidth)),
      tickFormat: (at: number) => showSetting(across, at),
    },
    y: {
      label: down.path,
      labelAnchor: 'top',
      reverse: true,
      tickSize: 0,
      ticks: rows.filter(every(18 / cellHeight)),
      tickFormat: (at: number) => showSetting(down, at),
    },
    color: {
      type: 'linear',
      interpolate: 'lab',
      ...(format === 'share' ? { domain: [0, 0.5, 1], range: DIVERGING } : { range: DIVERGING.slice(1) }),
    },
    marks: [
      Plot.cell(cells, {
        x: 'at',
        y: 'second',
        fill: 'estimate',
        r: 3,
        title: ({ value }: Cell) => showBoth(value, format),
      }),
      cellWidth > 34 && cellHeight > 16
        ? Plot.text(cells, {
            x: 'at',
            y: 'second',
            text: ({ estimate }: Cell) => show(estimate, format),
            fill: INK,
            pointerEvents: 'none',
          })
        : null,
    ],
  };
}

function LevelSweep({ report, curves }: { report: Sweep; curves: Curve[] }): JSX.Element {
  const {
    metric,
    vary: [across, down],
  } = report;
  const format = metricFormat(metric);
  const nameOf = ({ bots, second }: Curve): string =>
    down && second !== undefined ? showSetting(down, second) : botsName(bots);
  const numbersOf = (shown: Curve[]) => ({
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
  const halves = (shown: Curve[]): JSX.Element => (
    <Figure
      title="Where half the games are won"
      note="The range runs between the nearest values that are clearly on either side."
    >
      <Sheet
        heads={[down?.path ?? 'Bots', across.path]}
        rows={shown.map((curve) => [nameOf(curve), halfOf(across, curve)])}
      />
    </Figure>
  );
  if (!down) {
    const legend = curves.map((curve, index) => ({
      label: nameOf(curve),
      color: seriesColor(index),
      shape: SHAPES[index % SHAPES.length],
    }));
    return (
      <>
        <Figure
          title={sentence(metric)}
          note="The shading is the interval, and a dashed line marks where half the games are won."
          legend={legend}
          numbers={numbersOf(curves)}
          wide
        >
          <Chart draw={(width) => drawCurves(report, curves, width)} />
        </Figure>
        {halves(curves)}
      </>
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
        {halves([...own].reverse())}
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
  const verdict = `Half the games are won at ${least === most ? (least ?? '') : `${least ?? ''} to ${most ?? ''}`}`;
  if (down) return [verdict, `That is the value of ${across.path}, and it depends on ${down.path}.`];
  const whose = ({ id, bots }: (typeof crossing)[number]): string =>
    levels.length < all.length
      ? `for ${botsName(bots)}${levels.length > 1 ? ` on ${levelName(id)}` : ''}`
      : `on ${levelName(id)}`;
  const each = all.length > 1 ? `: ${listed(crossing.map((one) => `${near(across, one.at)} ${whose(one)}`))}` : '';
  const now = across.current === undefined || across.factor ? '' : ` It is ${showSetting(across, across.current)} now.`;
  return [verdict, `That is the value of ${across.path}${each}.${now}`];
}

export function SweepReport({ report }: { report: Sweep }): JSX.Element {
  const levels = byLevel(report.levels).filter(([, { curves }]) => curves.length);
  const curves = levels.flatMap(([, level]) => level.curves);
  const games = curves.flatMap(({ points }) => points.map((point) => point.games));
  const ranges = report.vary.flatMap((knob) =>
    knob ? [`${knob.path}: ${showSetting(knob, knob.low)} to ${showSetting(knob, knob.high)}`] : [],
  );
  const [verdict, detail] = verdictOf(report, levels);
  return (
    <Frame
      kind="Sweep"
      verdict={verdict}
      detail={detail}
      bots={[...new Set(curves.map(({ bots }) => botsName(bots)))].join(', ')}
      games={`${number(sum(games))}, or ${number(games[0] ?? 0)} at each value`}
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
    </Frame>
  );
}

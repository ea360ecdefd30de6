// Curves for one number, and heat maps for two.
import * as Plot from '@observablehq/plot';
import { seriesColor } from '../../kit/palette';
import type { Curve, Knob, Sweep } from '../data';
import { metricFormat, show, showBoth, showSetting } from '../format';
import { DIVERGING } from '../colors';
import { bottomAxis, GREY, INK, valueAxis } from '../parts/plot';

export const SHAPES = ['dot', 'diamond', 'square', 'triangle'] as const;
const SYMBOLS = ['circle', 'diamond2', 'square', 'triangle'] as const;

type CurvePoint = Curve['points'][number];

/** The nearest value that could be typed. */
export const near = (knob: Knob, value: number): string => showSetting(knob, Math.round(value / knob.step) * knob.step);

export function drawCurves({ metric, vary: [knob] }: Sweep, curves: Curve[], width: number): Plot.PlotOptions {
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

export function drawHeat(
  { metric, vary: [across] }: Sweep,
  down: Knob,
  curves: Curve[],
  width: number,
): Plot.PlotOptions {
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
      ticks: columns.filter(every(36 / cellWidth)),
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

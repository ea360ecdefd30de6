// Curves for one number, and heat maps for two.
import * as Plot from '@observablehq/plot';
import { seriesColor } from '../../kit/palette';
import { GREY, heat, INK, PAPER } from '../colors';
import type { Curve, Knob, SweptLevel } from '../data';
import { estimateOf, metricFormat, show, showBoth, showSetting } from '../format';
import { bottomAxis, valueAxis } from '../parts/plot';

export const SHAPES = ['dot', 'diamond', 'square', 'triangle'] as const;
const SYMBOLS = ['circle', 'diamond2', 'square', 'triangle'] as const;

type CurvePoint = Curve['points'][number];

/** The nearest value that could be typed. */
export const near = (knob: Knob, value: number): string => showSetting(knob, Math.round(value / knob.step) * knob.step);

export function drawCurves(knob: Knob, { metric, curves }: SweptLevel, width: number): Plot.PlotOptions {
  const format = metricFormat(metric);
  const isRate = format === 'share';
  const now = knob.current !== undefined && knob.current >= knob.low && knob.current <= knob.high ? [knob.current] : [];
  const y = (point: CurvePoint): number | null => point.value.estimate;
  const lines = curves.map(({ points, half }, index) => {
    const color = seriesColor(index);
    const halves = isRate && typeof half?.estimate === 'number' ? [half.estimate] : [];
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
        y1: 0,
        y2: 0.5,
        stroke: color,
        strokeDasharray: '3 3',
        strokeWidth: 1.5,
      }),
      Plot.line(points, { x: 'at', y, stroke: color, strokeWidth: 2 }),
      Plot.dot(points, {
        x: 'at',
        y,
        fill: color,
        stroke: PAPER,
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
        stroke: PAPER,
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

/** How far along the ascending values the present one is, counted in cells. Undefined if it is beyond them. */
export function placeAmong(values: readonly number[], present: number | undefined): number | undefined {
  if (present === undefined) return undefined;
  const next = values.findIndex((value) => value >= present);
  const [before, after] = [values[next - 1], values[next]];
  if (after === present) return next;
  return before === undefined || after === undefined ? undefined : next - (after - present) / (after - before);
}

/** The values across a heat map, and those up it. */
export function axesOf(curves: readonly Curve[]): [number[], number[]] {
  return [curves[0]?.points.map(({ at }) => at) ?? [], curves.map(({ second = 0 }) => second)];
}

/** The scales count cells, so that the present values can be marked between two of them. */
export function drawHeat(
  [across, down]: [Knob, Knob],
  metric: string,
  curves: Curve[],
  width: number,
): Plot.PlotOptions {
  const format = metricFormat(metric);
  const cells = curves.flatMap(({ points }, y) => points.map(({ value }, x) => ({ x, y, value })));
  type Cell = (typeof cells)[number];
  const estimates = cells.map(({ value }) => estimateOf(value));
  const [least, most] = [Math.min(...estimates), Math.max(...estimates)];
  const fill = ({ value }: Cell): string =>
    heat(format === 'share' ? estimateOf(value) : 0.5 + (estimateOf(value) - least) / (2 * (most - least) || 1));
  const [columns, rows] = axesOf(curves);
  const [cellWidth, cellHeight] = [(width - 70) / columns.length, Math.min(46, 460 / rows.length)];
  const axis = (knob: Knob, values: number[], stride: number): Plot.ScaleOptions => ({
    domain: [-0.5, values.length - 0.5],
    ticks: [...values.keys()].filter((place) => place % Math.ceil(stride) === 0),
    tickFormat: (place: number) => showSetting(knob, values[place] ?? 0),
  });
  type Place = Pick<Cell, 'x' | 'y'>;
  const square = {
    x1: ({ x }: Place) => x - 0.5,
    x2: ({ x }: Place) => x + 0.5,
    y1: ({ y }: Place) => y - 0.5,
    y2: ({ y }: Place) => y + 0.5,
    inset: 1,
    r: 3,
  };
  const [x, y] = [placeAmong(columns, across.current), placeAmong(rows, down.current)];
  const present = x === undefined || y === undefined ? [] : [{ x, y }];
  const text = ({ value }: Cell): string => show(value.estimate, format);
  return {
    height: cellHeight * rows.length + 70,
    marginLeft: 56,
    marginTop: 28,
    x: { ...bottomAxis(across.path), ...axis(across, columns, 36 / cellWidth) },
    y: { label: down.path, labelAnchor: 'top', tickSize: 0, ...axis(down, rows, 18 / cellHeight) },
    color: { type: 'identity' },
    marks: [
      Plot.rect(cells, { ...square, fill, title: ({ value }: Cell) => showBoth(value, format) }),
      Plot.rect(present, { ...square, stroke: INK, strokeWidth: 2, className: 'present' }),
      cellWidth > 34 && cellHeight > 16
        ? Plot.text(cells, { x: 'x', y: 'y', text, fill: INK, pointerEvents: 'none', className: 'cells' })
        : null,
      Plot.text(present, {
        x: 'x',
        y: square.y2,
        text: () => 'Now',
        fill: INK,
        stroke: PAPER,
        strokeWidth: 5,
        fontWeight: 600,
      }),
    ],
  };
}

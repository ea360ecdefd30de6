// A small chart of one series over whole numbers, as a line or as bars.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { Point } from '../../kit/camera';
import { number } from '../../kit/words';
import { Chart } from '../../report/parts/plot';

/** With more points than this, the axis alone gives their values. */
const MOST_LABELS = 14;

interface Props {
  title: string;
  axis: string;
  color: string;
  points: Point[];
  isBars?: boolean;
}

export function Curve({ title, axis, color, points, isBars }: Props): JSX.Element {
  const at = { x: 'x', y: 'y' };
  const draw = (width: number): Plot.PlotOptions => {
    const isLabelled = points.length <= Math.min(MOST_LABELS, width / 34);
    const every = Math.ceil(points.length / MOST_LABELS);
    return {
      height: 160,
      marginLeft: isLabelled ? 8 : 46,
      marginTop: 24,
      marginBottom: 34,
      x: {
        type: isBars ? 'band' : 'point',
        label: axis,
        tickSize: 0,
        tickFormat: (x: number, index: number) => (index % every ? '' : String(x)),
      },
      y: { label: null, zero: true, grid: true, ticks: 3, tickSize: 0, axis: isLabelled ? null : 'left' },
      marks: [
        isBars
          ? Plot.barY(points, { ...at, fill: color, rx: 3 })
          : [
              Plot.areaY(points, { ...at, fill: color, fillOpacity: 0.14 }),
              Plot.line(points, { ...at, stroke: color, marker: 'dot' }),
            ],
        Plot.text(isLabelled ? points : [], { ...at, dy: -10, text: ({ y }: Point) => number(Math.round(y)) }),
      ],
    };
  };
  return (
    <figure class="curve">
      <figcaption>{title}</figcaption>
      <Chart draw={draw} />
    </figure>
  );
}

// Observable Plot at the width of its box, in the page's own style.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sentence } from '../../kit/words';
import { BLUE, GREY, INK } from '../colors';
import type { Format, Series } from '../data';
import { show } from '../format';
import { isPrinting } from '../printing';
import { Figure } from './figure';

/** In CSS pixels: a figure's width on A4 or Letter. Paper is laid out only after the chart is drawn. */
const PRINTED_WIDTH = 640;

export function Chart({ draw }: { draw: (width: number) => Plot.PlotOptions }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let drawnAt = 0;
    const redraw = (): void => {
      const width = isPrinting() ? PRINTED_WIDTH : element.clientWidth;
      if (width === drawnAt) return;
      drawnAt = width;
      const margins = { marginLeft: 46, marginRight: 14, marginTop: 20, marginBottom: 42 };
      element.replaceChildren(Plot.plot({ width, height: 220, ...margins, ...draw(width) }));
    };
    redraw();
    // In the next frame, as a new height within the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(redraw));
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  }, [draw, isPrinting()]);
  return <div class="chart" ref={box} />;
}

export function valueAxis(format: Format, domain?: [number, number]): Plot.ScaleOptions {
  const tickFormat = (value: number): string => show(value, format);
  return { grid: true, label: null, ticks: 4, tickSize: 0, nice: true, domain, tickFormat };
}

export function bottomAxis(label: string): Plot.ScaleOptions {
  return { label, labelAnchor: 'center', labelArrow: false, labelOffset: 38, tickSize: 0, tickPadding: 7 };
}

interface SeriesProps {
  series: Series | undefined;
  title: string;
  note: string;
  color?: string;
  /** Said in place of a chart of nothing but zeros. */
  empty?: string;
  wide?: boolean;
}

export function SeriesFigure({ series, title, note, color = BLUE, empty, wide }: SeriesProps): JSX.Element | null {
  if (!series) return null;
  const { format, axis } = series;
  const points = series.values.map((y, index) => ({ x: series.first + series.stride * index, y }));
  const label = ({ y }: { y: number | null }): string => show(y, format);
  const draw = (width: number): Plot.PlotOptions => {
    const room = (width - 60) / points.length;
    const ticks = points.map(({ x }) => x).filter((_, index) => index % Math.ceil(28 / room) === 0);
    return {
      height: 200,
      x: { ...bottomAxis(sentence(axis)), type: 'band', ticks, padding: Math.max(0.22, 1 - 56 / room) },
      y: valueAxis(format, points.some(({ y }) => y) ? undefined : [0, 1]),
      marks: [
        Plot.barY(points, { x: 'x', y: 'y', fill: color, title: label }),
        room > 32
          ? Plot.text(
              points.filter(({ y }) => y),
              { x: 'x', y: 'y', text: label, dy: -9, fill: INK },
            )
          : null,
        Plot.ruleY([0], { stroke: GREY }),
      ],
    };
  };
  const numbers = { heads: [sentence(axis), sentence(series.title)], rows: points.map((p) => [p.x, label(p)]) };
  return (
    <Figure title={title} note={note} numbers={numbers} wide={wide}>
      {empty && !points.some(({ y }) => y) ? <p class="empty">{empty}</p> : <Chart draw={draw} />}
    </Figure>
  );
}

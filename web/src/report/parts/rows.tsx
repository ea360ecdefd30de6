// Named rows on one scale, as bars or as points with intervals. They are HTML, so that long names wrap.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { number } from '../../kit/words';
import { BLUE, GREY, VERMILION } from '../colors';
import type { Format, Value } from '../data';
import { intervalOf, show } from '../format';
import { isPrinting } from '../printing';
import { Amount, type Key } from './figure';

export interface Mark {
  value: Value | undefined;
  /** Its colour and shape; a square is drawn as a bar. Without one, they tell on which side of `reference` it lies. */
  as?: Key;
}

export interface Row {
  label: ComponentChildren;
  /** Under the label. */
  aside?: ComponentChildren;
  marks: Mark[];
  /** Shaded: what is wanted, or what counts as no change. */
  band?: [low: number | undefined, high: number | undefined];
}

interface RowsProps {
  rows: Row[];
  format: Format;
  reference?: number;
  /** Of a longer list, this many rows are shown at first: the top ones, or with `reference` those at both ends. */
  most?: number;
  domain?: [number, number];
}

export const ABOVE: Key = { label: 'Clearly above', color: BLUE, shape: 'dot' };
export const BELOW: Key = { label: 'Clearly below', color: VERMILION, shape: 'diamond' };
export const UNSURE: Key = { label: 'Could be either', color: GREY, shape: 'ring' };

function sideOf(value: Value | undefined, reference: number): Key {
  const { low, high } = intervalOf(value);
  return low !== null && low > reference ? ABOVE : high !== null && high < reference ? BELOW : UNSURE;
}

function domainOf({ rows, reference = 0 }: RowsProps): [number, number] {
  const values = rows.flatMap(({ marks, band = [] }) => [
    ...band,
    ...marks.flatMap(({ value }) => Object.values(intervalOf(value)) as (number | null)[]),
  ]);
  const known = values.filter((value) => typeof value === 'number');
  const low = known.reduce((a, b) => Math.min(a, b), reference);
  const high = known.reduce((a, b) => Math.max(a, b), reference);
  if (low === high) return [low, low + 1];
  const margin = (high - low) / 20;
  return [low === 0 ? 0 : low - margin, high + margin];
}

/** Two to four round numbers. */
function ticksWithin(low: number, high: number): number[] {
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = power * ([1, 2, 5].find((factor) => (high - low) / (factor * power) < 4) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function Rows(props: RowsProps): JSX.Element {
  const { rows, format, reference, most = 12 } = props;
  const [showsAll, setShowsAll] = useState(false);
  const [first, last] = props.domain ?? domainOf(props);
  const ticks = ticksWithin(first, last);
  const place = (value: number): number => Math.min(Math.max((100 * (value - first)) / (last - first), 0), 100);
  const at = (value: number): Record<string, string> => ({ left: `${String(place(value))}%` });
  const between = (low = first, high = last): Record<string, string> => ({
    ...at(low),
    width: `${String(place(high) - place(low))}%`,
  });

  const drawMark = ({ value, as = sideOf(value, reference ?? 0) }: Mark): JSX.Element => {
    const { estimate, low, high } = intervalOf(value);
    const isBar = (as.shape ?? 'square') === 'square';
    return (
      <div class="track" style={{ color: as.color }} title={as.label}>
        {estimate !== null && isBar && <i class="fill" style={between(Math.min(0, estimate), Math.max(0, estimate))} />}
        {low !== null && high !== null && <i class="whisker" style={between(low, high)} />}
        {estimate !== null && !isBar && <i class={`mark ${as.shape ?? ''}`} style={at(estimate)} />}
      </div>
    );
  };
  const drawRow = ({ label, aside, marks, band }: Row): JSX.Element => (
    <div class={marks.length > 1 ? 'entry several' : 'entry'}>
      <div class="name">
        {label} {aside && <small>{aside}</small>}
      </div>
      <div class="field">
        {band && <i class="band" style={between(...band)} />}
        {ticks.map((tick) => (
          <i class="gridline" style={at(tick)} />
        ))}
        {reference !== undefined && <i class="gridline reference" style={at(reference)} />}
        {marks.map(drawMark)}
      </div>
      <div class="values">
        {marks.map(({ value }) => (
          <Amount value={value} format={format} />
        ))}
      </div>
    </div>
  );

  const hidden = showsAll || isPrinting() || rows.length <= most + 2 ? 0 : rows.length - most;
  const head = reference === undefined ? most : most / 2;
  return (
    <div class="rows">
      <div class="ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span style={at(tick)}>{show(tick, format)}</span>
        ))}
      </div>
      {rows.slice(0, head).map(drawRow)}
      {hidden > 0 && (
        <button
          class="more"
          onClick={() => {
            setShowsAll(true);
          }}
        >
          Show {number(hidden)} more
        </button>
      )}
      {rows.slice(head + hidden).map(drawRow)}
    </div>
  );
}

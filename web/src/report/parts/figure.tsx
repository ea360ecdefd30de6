// The frame of every chart: a title, a note, a legend, and the same numbers as a table.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Format, Value } from '../data';
import { intervalOf, show, showRange } from '../format';
import { isPrinting } from '../printing';

export interface Numbers {
  heads: string[];
  rows: ComponentChildren[][];
}

export interface Key {
  label: string;
  color: string;
  shape?: 'dot' | 'ring' | 'diamond' | 'square' | 'triangle';
}

export function Amount({ value, format }: { value: Value | undefined; format: Format }): JSX.Element {
  const range = showRange(value, format);
  return (
    <span class="amount">
      <b>{show(intervalOf(value).estimate, format)}</b>
      {range && <small> {range}</small>}
    </span>
  );
}

export function Sheet({ heads, rows }: Numbers): JSX.Element {
  return (
    <div class="scroll" tabIndex={0}>
      <table class="sheet">
        <thead>
          <tr>
            {heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              {rest.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Legend({ keys }: { keys: readonly Key[] }): JSX.Element {
  return (
    <ul class="legend">
      {keys.map(({ label, color, shape = 'square' }) => (
        <li>
          <i class={`mark ${shape}`} style={{ color }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

interface FigureProps {
  title: string;
  note?: ComponentChildren;
  legend?: Key[];
  /** Absent where the figure is a table already. */
  numbers?: Numbers;
  /** They hold more than the chart does, so paper gets both. */
  printsNumbers?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

export function Figure({ title, note, legend = [], numbers, printsNumbers, wide, children }: FigureProps): JSX.Element {
  const [asTable, setAsTable] = useState(false);
  return (
    <figure class={wide ? 'panel wide' : 'panel'} aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        {numbers && (
          <button
            class="toggle"
            aria-pressed={asTable}
            onClick={() => {
              setAsTable(!asTable);
            }}
          >
            Table
          </button>
        )}
        {note && <p>{note}</p>}
      </figcaption>
      {legend.length > 0 && !asTable && <Legend keys={legend} />}
      {asTable && numbers ? <Sheet {...numbers} /> : children}
      {!asTable && numbers && printsNumbers && isPrinting() && <Sheet {...numbers} />}
    </figure>
  );
}

// The player's own small pictures, drawn so that they need no font.
import type { JSX } from 'preact';
import { SHAPE_PATHS } from '../kit/shapes';

const PATHS = {
  back: 'M10 3 5 8l5 5',
  close: 'M4 4l8 8M12 4l-8 8',
  play: 'M5 3v10l8-5Z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  next: 'M4 4v8l6-4ZM12 4v8',
  previous: 'M12 4v8L6 8ZM4 4v8',
  more: 'M3 4h10M3 8h10M3 12h10',
  panel: 'M2.5 3.5h11v9h-11ZM9.5 3.5v9',
  lock: 'M4 7.5h8v6H4ZM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
};

export function Glyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Stars({ earned, of = Math.max(earned, 3) }: { earned: number; of?: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${String(earned)} of ${String(of)} stars`}>
      {Array.from({ length: Math.min(of, 10) }, (_, index) => (
        <svg key={index} class={index < earned ? 'earned' : ''} viewBox="-1.2 -1.2 2.4 2.4">
          <path d={SHAPE_PATHS.star} />
        </svg>
      ))}
    </span>
  );
}

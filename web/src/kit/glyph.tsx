// Small signs for what turn-based games count, in the colour and size of the text around them.
import type { JSX } from 'preact';

/** SVG paths in a box of 24 by 24. */
export const GLYPHS = {
  heart: 'M12 22C5 16.5 1.5 13 1.5 8.5a5.5 5.5 0 0 1 10.5-2.3A5.5 5.5 0 0 1 22.5 8.5C22.5 13 19 16.5 12 22Z',
  sword: 'M22 2v5L12 17l2 2-2 2-3.5-3.5L4 22l-2-2 4.5-4.5L3 12l2-2 2 2L17 2Z',
  drop: 'M12 1c4.5 5.5 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 3.5-8.5 8-14Z',
  bolt: 'M14 1 4 14h6.5L9 23l11-14h-7Z',
  stack: 'M9 2h12v16h-2V4H9ZM4 6h13v16H4Z',
  discard: 'M3 4h18v4H3Zm2 6h14v11H5Zm4 2v2h6v-2Z',
  hand: 'M1 7l6-2 2 16H5Zm8-4h6l-1 18h-4Zm8 2 6 2-4 14h-4Z',
  flag: 'M4 2h2v20H4Zm3 1h15l-4 5 4 5H7Z',
  hourglass: 'M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6Z',
} as const;

export function Glyph({ name }: { name: keyof typeof GLYPHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}

// The report's colours. Each is a variable of the page, so that a chart follows the theme with no redrawing.
export const INK = 'var(--text)';
export const PAPER = 'var(--panel)';
export const GREY = 'var(--grey)';
export const BLUE = 'var(--good)';
export const VERMILION = 'var(--vermilion)';

/** `strength` runs from 0, which is the paper, to 1. */
export function tint(color: string, strength: number, paper = PAPER): string {
  return `color-mix(in oklab, ${color} ${(100 * strength).toFixed(1)}%, ${paper})`;
}

/** For a share: orange below a half and blue above it. The number is always given too. */
export function heat(share: number): string {
  return tint(share < 0.5 ? 'var(--heat-low)' : 'var(--heat-high)', Math.abs(2 * share - 1), 'var(--heat-middle)');
}

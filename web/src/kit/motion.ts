// Whether the reader has asked their system for less movement. theme.css does the same for CSS's own animations.
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

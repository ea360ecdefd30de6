// A definition's sprite or shape, at the size of the text around it.
import type { JSX } from 'preact';
import type { Look } from './looks';
import { SHAPE_PATHS } from './shapes';

export function Icon({ look }: { look: Look }): JSX.Element {
  if (look.sprite) return <img class="icon" src={look.sprite.src} alt="" />;
  return (
    <svg class="icon" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      <path d={SHAPE_PATHS[look.shape]} fill={look.color} stroke="#fff8" stroke-width="0.14" stroke-linejoin="round" />
    </svg>
  );
}

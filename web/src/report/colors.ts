// Colours for a share: orange below a half and blue above it. The number is always given too.
import * as Plot from '@observablehq/plot';

export const DIVERGING = ['#e08a4a', '#f6f3ec', '#5aa7d6'];

const scale = Plot.scale({
  color: { type: 'linear', domain: [0, 0.5, 1], range: DIVERGING, clamp: true, interpolate: 'lab' },
});

export const heat = (share: number): string => scale.apply(share) as string;

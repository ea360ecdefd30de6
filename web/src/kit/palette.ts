// Okabe and Ito's colours, which readers with any common colour blindness tell apart. Pair each with a shape or a word.
export const BLUE = '#0072b2';
export const ORANGE = '#e69f00';
export const GREEN = '#009e73';
export const PINK = '#cc79a7';
export const SKY = '#56b4e9';
export const VERMILION = '#d55e00';
export const YELLOW = '#f0e442';

export const SERIES = [BLUE, ORANGE, GREEN, PINK, SKY, VERMILION, YELLOW] as const;

export function seriesColor(index: number): string {
  return SERIES[index % SERIES.length] ?? BLUE;
}

// What stands on the ground and never moves, each painted with a radius of about 1.
import { box, darker, fill, FRIEND, INK, lighter, line, mix, oval, polygon, SHADOW, solid, STONE } from './paint';
import { stroke, WOOD, type Pen } from './paint';

/** `grass` is the ground's colour, and `variety` a number from 0 to 1. */
export type Prop = (pen: Pen, grass: string, variety: number) => void;

const leaves = (grass: string, variety: number): string => mix(darker(grass, 0.25), '#2c6a4a', 0.25 + variety * 0.45);

export const tree: Prop = (pen, grass, variety) => {
  const color = leaves(grass, variety);
  fill(pen, oval(0.2, 0.05, 0.9, 0.36), SHADOW);
  fill(pen, box(-0.13, -0.7, 0.26, 0.78, 0.08), darker(WOOD, 0.15));
  for (const [x, y, radius] of [
    [-0.42, -0.9, 0.55],
    [0.44, -0.92, 0.55],
    [0, -1.35, 0.66],
  ] as const)
    fill(pen, oval(x, y, radius), darker(color, 0.16));
  fill(pen, oval(-0.4, -1, 0.44), color);
  fill(pen, oval(-0.04, -1.42, 0.55), color);
  fill(pen, oval(-0.2, -1.58, 0.27, 0.2, -0.5), lighter(color, 0.13));
};

export const pine: Prop = (pen, grass, variety) => {
  const color = darker(leaves(grass, variety), 0.1);
  fill(pen, oval(0.2, 0.05, 0.78, 0.3), SHADOW);
  fill(pen, box(-0.11, -0.5, 0.22, 0.56, 0.06), darker(WOOD, 0.15));
  for (const [foot, width] of [
    [-0.3, 0.76],
    [-0.85, 0.6],
    [-1.35, 0.42],
  ] as const) {
    fill(pen, polygon(-width, foot, 0, foot - 0.95, width, foot), color);
    fill(pen, polygon(width * 0.15, foot, 0, foot - 0.95, width, foot), darker(color, 0.18));
  }
};

export const bush: Prop = (pen, grass, variety) => {
  const color = lighter(leaves(grass, variety), 0.06);
  fill(pen, oval(0.05, 0.02, 0.46, 0.16), SHADOW);
  fill(pen, oval(0.2, -0.14, 0.24, 0.2), darker(color, 0.12));
  fill(pen, oval(-0.1, -0.2, 0.31, 0.27), color);
};

export const rock: Prop = (pen, grass) => {
  const color = mix(STONE, grass, 0.3);
  fill(pen, oval(0.05, 0.03, 0.36, 0.12), SHADOW);
  fill(pen, polygon(-0.3, 0.04, -0.2, -0.2, 0.05, -0.3, 0.26, -0.14, 0.32, 0.04), darker(color, 0.22));
  fill(pen, polygon(-0.3, 0.04, -0.2, -0.2, 0.05, -0.3, 0.08, -0.04), color);
};

export const tuft: Prop = (pen, grass) => {
  stroke(pen, line(-0.12, -0.12, -0.06, 0, 0, -0.18, 0.05, 0, 0.13, -0.11), darker(grass, 0.14), 0.045);
};

export const flowers: Prop = (pen, grass, variety) => {
  const color = mix(variety < 0.5 ? '#fffbe8' : '#ffe08a', grass, 0.2);
  for (const [x, y] of [
    [-0.14, 0],
    [0.1, -0.1],
    [0.16, 0.1],
  ] as const)
    fill(pen, oval(x, y, 0.045), color);
};

/** Where enemies come from. */
export function den(pen: Pen): void {
  fill(pen, oval(0.1, 0.5, 1.2, 0.35), SHADOW);
  solid(
    pen,
    polygon(-1.1, 0.55, -1, -0.35, -0.55, -1, 0.1, -1.2, 0.75, -0.85, 1.05, -0.2, 1.1, 0.55),
    '#7c7480',
    () => {
      fill(pen, polygon(-1, -0.35, -0.55, -1, 0.1, -1.2, 0.2, -0.7, -0.5, -0.45), '#9a92a0');
      fill(pen, polygon(0.75, -0.85, 1.2, -0.2, 1.2, 0.6, 0.7, 0.6), '#645c69');
    },
  );
  solid(pen, new Path2D('M-.6 .55V0a.6 .62 0 0 1 1.2 0V.55Z'), '#1d1622');
  for (const x of [-0.17, 0.17]) fill(pen, oval(x, -0.05, 0.09, 0.055, x * -2), '#ff9a4d');
}

/** What they are after. */
export function keep(pen: Pen): void {
  const battlements = (x: number, top: number, width: number): void => {
    const step = width / 5;
    const teeth = [0, 1, 2, 3, 4].flatMap((at) =>
      [at, at + 1].flatMap((end) => [x + end * step, top + (at % 2) * 0.16]),
    );
    solid(pen, polygon(x, 0.55, ...teeth, x + width, 0.55), STONE, () =>
      fill(pen, box(x + width * 0.7, top, width, 3), '#1c162226'),
    );
  };
  fill(pen, oval(0.1, 0.55, 1.3, 0.3), SHADOW);
  stroke(pen, line(0, -0.7, 0, -1.6), INK, 0.07);
  solid(pen, polygon(0, -1.62, 0.62, -1.42, 0, -1.2), FRIEND);
  battlements(-0.6, -0.8, 1.2);
  for (const x of [-1.1, 0.55]) {
    battlements(x, -1.05, 0.55);
    fill(pen, box(x + 0.21, -0.55, 0.13, 0.3, 0.06), INK);
  }
  solid(pen, new Path2D('M-.36 .55V.05a.36 .4 0 0 1 .72 0V.55Z'), WOOD);
  stroke(pen, line(0, -0.33, 0, 0.55), INK, 0.04);
}

/** A slot, waiting for its tower. */
export function pad(pen: Pen, grass: string): void {
  fill(pen, oval(0, 0.08, 1.2, 0.85), darker(grass, 0.16));
  fill(pen, oval(0, 0.1, 1, 0.68), darker(STONE, 0.42));
  fill(pen, oval(0, -0.02, 1, 0.66), STONE);
  fill(pen, oval(0, -0.02, 0.76, 0.48), darker(STONE, 0.12));
  stroke(pen, line(-0.3, -0.02, 0.3, -0.02), lighter(STONE, 0.6), 0.13);
  stroke(pen, line(0, -0.23, 0, 0.19), lighter(STONE, 0.6), 0.15);
}

/** A slot in a row that enemies walk along. */
export function bed(pen: Pen, grass: string): void {
  fill(pen, oval(0, 0.12, 0.8, 0.5), mix(grass, WOOD, 0.35));
  fill(pen, oval(0, 0.08, 0.62, 0.36), mix(grass, WOOD, 0.55));
}

export function flag(pen: Pen, color: string): void {
  fill(pen, oval(0, 0, 0.4, 0.18), SHADOW);
  stroke(pen, line(0, 0, 0, -1.7), INK, 0.14);
  solid(pen, polygon(0, -1.7, 1.05, -1.3, 0, -0.9), color);
}

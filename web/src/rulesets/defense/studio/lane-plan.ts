// A lane level's geometry as the editor holds it, with y upwards as in the files.
import type { Bounds } from '../../../kit/camera';
import type { Slot } from '../../../studio/model/slot';
import { pairOf, type Key, type Pair } from '../../../studio/model/values';

/** A list of points in the level: the slots, a lane or an area. */
export interface Shape {
  kind: 'slots' | 'lane' | 'area';
  /** From the level to the list. */
  keys: Key[];
  title: string;
  points: Pair[];
}

const MARGIN = 2.5;
const [LEAST_WIDTH, LEAST_HEIGHT] = [20, 11];
const SAMPLES = 400;

export function shapesOf(level: Slot): Shape[] {
  const shape = (kind: Shape['kind'], title: string, ...keys: Key[]): Shape => ({
    kind,
    keys,
    title,
    points: level.at(...keys).list.map(pairOf),
  });
  return [
    ...level
      .member('areas')
      .items.map((area, index) => shape('area', area.member('ground').text || 'land', 'areas', index, 'points')),
    ...level.member('paths').keys.map((id) => shape('lane', id, 'paths', id, 'points')),
    shape('slots', 'Slot', 'slots'),
  ];
}

/** Two points are opposite corners of a rectangle. */
export function cornersOf(points: Pair[]): Pair[] {
  const [a, b] = points;
  return a && b && points.length === 2 ? [a, [b[0], a[1]], b, [a[0], b[1]]] : points;
}

/** In the drawing, where y is downwards. It has room to add things beside what is there. */
export function boundsOf(points: readonly Pair[], zoom: number): Bounds {
  const extent = (values: number[], least: number): [number, number] => {
    const [low, high] = values.length
      ? [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
      : [0, 0];
    const half = (Math.max(high - low + 2 * MARGIN, least) / 2) * zoom;
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  };
  const [left, right] = extent(
    points.map(([x]) => x),
    LEAST_WIDTH,
  );
  const [top, bottom] = extent(
    points.map(([, y]) => -y),
    LEAST_HEIGHT,
  );
  return { left, top, right, bottom };
}

/** The share of the lanes' length that is in range of some place. `squash` is the rules' `range_y_scale`. */
export function coverage(
  routes: readonly (readonly (readonly [number, number])[])[],
  places: readonly Pair[],
  range: number,
  squash: number,
): number {
  const legs = routes.flatMap((route) =>
    route.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = route[index] ?? [x, y];
      return { fromX, fromY, dx: x - fromX, dy: y - fromY, length: Math.hypot(x - fromX, y - fromY) };
    }),
  );
  const total = legs.reduce((sum, { length }) => sum + length, 0);
  let covered = 0;
  for (const { fromX, fromY, dx, dy, length } of total ? legs : []) {
    const steps = Math.ceil((SAMPLES * length) / total);
    for (let step = 0.5; step < steps; step++) {
      const [x, y] = [fromX + (dx * step) / steps, fromY + (dy * step) / steps];
      if (places.some(([px, py]) => Math.hypot(x - px, (y - py) / squash) <= range)) covered += length / steps;
    }
  }
  return total ? covered / total : 0;
}

// The generated shapes, as SVG paths of radius 1 about the origin. A canvas takes one through `new Path2D`.
import type { Shape } from './looks';

function polygon(corners: number, turn = 0, radius: (corner: number) => number = () => 1): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners + turn) * 2 * Math.PI;
    return `${(Math.sin(angle) * radius(corner)).toFixed(3)} ${(-Math.cos(angle) * radius(corner)).toFixed(3)}`;
  });
  return `M${points.join('L')}Z`;
}

export const SHAPE_PATHS: Readonly<Record<Shape, string>> = {
  circle: 'M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0Z',
  square: polygon(4, 1 / 8, () => 1.1),
  triangle: 'M0-1L1 .8L-1 .8Z',
  diamond: polygon(4),
  pentagon: polygon(5),
  hexagon: polygon(6),
  star: polygon(10, 0, (corner) => (corner % 2 ? 0.55 : 1.05)),
};

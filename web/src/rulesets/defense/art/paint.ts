// The few strokes that all the generated art is made of.
import type { Shape } from '../../../kit/looks';
import { SHAPE_PATHS } from '../../../kit/shapes';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const TAU = 2 * Math.PI;
export const INK = '#2a2119';
export const SHADOW = '#14200f42';
export const STONE = '#cdc5b4';
export const STEEL = '#b9c3cc';
export const WOOD = '#7d5634';
export const GOLD = '#ffd45c';
export const FRIEND = '#56b4e9';
export const DANGER = '#ff6b3d';

/** Both are "#rrggbb". */
export function mix(color: string, other: string, share: number): string {
  const channel = (at: number): string => {
    const [from, to] = [parseInt(color.slice(at, at + 2), 16), parseInt(other.slice(at, at + 2), 16)];
    return Math.round(from + (to - from) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const lighter = (color: string, share = 0.25): string => mix(color, '#fffbe8', share);
export const darker = (color: string, share = 0.25): string => mix(color, '#1c1622', share);

/** From 0 to 1, and the same whenever it is asked. */
export function noise(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const shapes = new Map<Shape, Path2D>();

export function shapePath(shape: Shape): Path2D {
  let path = shapes.get(shape);
  if (!path) shapes.set(shape, (path = new Path2D(SHAPE_PATHS[shape])));
  return path;
}

export function oval(x: number, y: number, width: number, height = width, turn = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, width, height, turn, 0, TAU);
  return path;
}

export function box(x: number, y: number, width: number, height: number, corner = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, corner);
  return path;
}

/** Through points given as x, y, x, y and so on. */
export function line(...points: number[]): Path2D {
  const path = new Path2D();
  for (let at = 0; at < points.length; at += 2) path.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
  return path;
}

export function polygon(...points: number[]): Path2D {
  const path = line(...points);
  path.closePath();
  return path;
}

export function placed(shape: Shape, x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.addPath(shapePath(shape), { a: radius, d: radius, e: x, f: y });
  return path;
}

export function fill(pen: Pen, path: Path2D, color: string | CanvasGradient): void {
  pen.fillStyle = color;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, color: string, width: number): void {
  const usual = pen.lineWidth;
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(path);
  pen.lineWidth = usual;
}

/** Filled, and outlined with the pen's own width. `details` are painted inside it, under the outline. */
export function solid(pen: Pen, path: Path2D, color: string, details?: () => void): void {
  fill(pen, path, color);
  if (details) {
    pen.save();
    pen.clip(path);
    details();
    pen.restore();
  }
  stroke(pen, path, INK, pen.lineWidth);
}

export function glow(pen: Pen, x: number, y: number, radius: number, color: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${color}cc`);
  light.addColorStop(1, `${color}00`);
  fill(pen, oval(x, y, radius), light);
}

/** Paints in units of `scale` about a point, with outlines that keep their width in the scene. */
export function scaled(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.lineWidth = Math.min(0.04 / scale, 0.16);
  pen.lineJoin = pen.lineCap = 'round';
  paint();
  pen.restore();
}

/** A sprite that stands on the origin, as large as fits in a square of that side. */
export function standing(pen: Pen, sprite: HTMLImageElement, side: number, foot: number): void {
  const scale = side / Math.max(sprite.naturalWidth, sprite.naturalHeight);
  const [width, height] = [sprite.naturalWidth * scale, sprite.naturalHeight * scale];
  pen.drawImage(sprite, -width / 2, foot - height, width, height);
}

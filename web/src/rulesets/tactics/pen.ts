// The few strokes that the map is made of, in the world's units.
import type { Bounds, Point } from '../../kit/camera';
import { isReady, SHAPES } from '../../kit/looks';
import type { Look } from '../../kit/looks';
import { SHAPE_PATHS } from '../../kit/shapes';
import type { Grid, Hex } from './grid';

export const INK = '#14161a';

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

export const PATHS = Object.fromEntries(SHAPES.map((shape) => [shape, new Path2D(SHAPE_PATHS[shape])])) as Record<
  Look['shape'],
  Path2D
>;

export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly grid: Grid;
  /** CSS pixels for a unit. */
  readonly scale: number;
  /** The part of the world that is on the screen. */
  readonly seen: Bounds;
  readonly hexagon = new Path2D();

  constructor(context: CanvasRenderingContext2D, grid: Grid, scale: number, seen: Bounds) {
    this.context = context;
    this.grid = grid;
    this.scale = scale;
    this.seen = seen;
    for (const { x, y } of grid.corners) this.hexagon.lineTo(x, y);
    this.hexagon.closePath();
    context.lineJoin = context.lineCap = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** Whether hexes are large enough for patterns and small print. */
  get isDetailed(): boolean {
    return this.scale >= 9;
  }

  sees({ x, y }: Point): boolean {
    const { left, top, right, bottom } = this.seen;
    return x > left - 2 && x < right + 2 && y > top - 2 && y < bottom + 2;
  }

  /** Pixel for pixel, from a canvas of the same size. */
  copy(picture: HTMLCanvasElement): void {
    if (!picture.width || !picture.height) return;
    this.context.save();
    this.context.resetTransform();
    this.context.drawImage(picture, 0, 0);
    this.context.restore();
  }

  /** Widths and dashes are in the world's units, whatever the size. */
  path(path: Path2D, { x, y }: Point, size: number, { fill, stroke, width = 0.06, dash = [] }: Paint): void {
    const { context } = this;
    context.save();
    context.transform(size, 0, 0, size, x, y);
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width / size;
      context.setLineDash(dash.map((length) => length / size));
      context.stroke(path);
    }
    context.restore();
  }

  hex(hex: Hex, size: number, paint: Paint): void {
    this.path(this.hexagon, this.grid.centre(hex), size, paint);
  }

  lines(lines: readonly (readonly Point[])[], paint: Paint): void {
    const path = new Path2D();
    for (const line of lines) for (const [index, { x, y }] of line.entries()) path[index ? 'lineTo' : 'moveTo'](x, y);
    this.path(path, { x: 0, y: 0 }, 1, paint);
  }

  /** Draws nothing, and says so, if the look has no sprite or it has not loaded. */
  sprite({ sprite }: Look, { x, y }: Point, radius: number): boolean {
    if (!isReady(sprite)) return false;
    const zoom = (2 * radius) / Math.max(sprite.naturalWidth, sprite.naturalHeight);
    const [width, height] = [sprite.naturalWidth * zoom, sprite.naturalHeight * zoom];
    this.context.drawImage(sprite, x - width / 2, y - height / 2, width, height);
    return true;
  }

  emblem(look: Look, at: Point, radius: number, stroke = INK): void {
    if (!this.sprite(look, at, radius))
      this.path(PATHS[look.shape], at, radius, { fill: look.color, stroke, width: radius / 7 });
  }

  /** Outlined, so that it reads on any ground. It never shrinks below `least` pixels. */
  text(text: string, { x, y }: Point, size: number, fill = '#fff', least = 12): void {
    const { context, scale } = this;
    const pixels = Math.max(size * scale, least);
    context.save();
    // A font is hinted at its own size, so it is drawn in pixels.
    context.transform(1 / scale, 0, 0, 1 / scale, x, y);
    context.font = `700 ${pixels.toFixed(0)}px system-ui, sans-serif`;
    Object.assign(context, { fillStyle: fill, strokeStyle: INK, lineWidth: pixels / 4.5 });
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    context.restore();
  }
}

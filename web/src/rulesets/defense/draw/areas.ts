// The areas among which towers are placed freely: their ground, and a shade on where the tower in hand will not go.
import type { Point } from '../../../kit/camera';
import { box, darker, fill, lighter, line, noise, oval, polygon, stroke, type Pen } from '../art/paint';
import type { Layout } from '../model/layout';
import type { Scene } from '../model/scene';

const WATER = '#5fa8d3';
const SHADE = '#3a140c48';
/** A larger pond has no ripples. */
const MOST_RIPPLES = 4000;

const outlineOf = (points: Point[]): Path2D => polygon(...points.flatMap(({ x, y }) => [x, y]));

function encloses(points: Point[], { x, y }: Point): boolean {
  const crossings = points.filter((to, index) => {
    const from = points.at(index - 1) ?? to;
    return from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return crossings.length % 2 === 1;
}

/** What is drawn there, for placing scenery. Outside every area it is "none". */
export function groundAt({ areas = [] }: Layout, at: Point): string {
  return areas.filter(({ points }) => encloses(points, at)).at(-1)?.ground ?? 'none';
}

function ripples(pen: Pen, points: Point[], color: string): void {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  if ((right - left) * (bottom - top) > MOST_RIPPLES) return;
  for (let row = Math.floor(top); row < bottom; row++)
    for (let column = Math.floor(left); column < right; column++) {
      const [x, y] = [column + noise(column, row, 1), row + noise(column, row, 2)];
      if ([-0.35, 0.35].every((side) => encloses(points, { x: x + side, y })))
        stroke(pen, line(x - 0.2, y, x - 0.07, y - 0.05, x + 0.07, y, x + 0.2, y - 0.05), color, 0.04);
    }
}

/** With no `grass`, the level has its own picture, which shows its ground. */
export function paintAreas(pen: Pen, { layout, table }: Scene, grass: string | undefined): void {
  if (!grass) return;
  const colors: Partial<Record<string, string>> = {
    land: lighter(grass, 0.1),
    none: darker(grass, 0.16),
    water: WATER,
  };
  for (const { ground, points } of layout.areas ?? []) {
    const color = colors[ground] ?? lighter(table.looks.of(ground, 'grounds').color, 0.4);
    const outline = outlineOf(points);
    stroke(pen, outline, ground === 'water' ? '#e2cb98' : darker(color, 0.14), 0.16);
    fill(pen, outline, color);
    if (ground === 'water') ripples(pen, points, lighter(color, 0.45));
  }
}

/** A guide for the eye. Whether the tower fits at the cursor is for the engine's preview to say. */
export function shadeRefusedGround(pen: Pen, { layout, answers, crowd }: Scene, template: string): void {
  const { ground: allowed = [] } = answers.template(template);
  const { left, top, right, bottom } = layout.bounds;
  const everywhere = box(left - 1000, top - 1000, right - left + 2000, bottom - top + 2000);
  const areas = (layout.areas ?? []).map(({ ground, points }) => ({ ground, outline: outlineOf(points) }));
  // From the top down, each hides those under it.
  pen.save();
  for (const { ground, outline } of areas.reverse()) {
    if (allowed.includes(ground)) stroke(pen, outline, '#fffdf4b0', 0.06);
    else fill(pen, outline, SHADE);
    const rest = new Path2D(everywhere);
    rest.addPath(outline);
    pen.clip(rest, 'evenodd');
  }
  fill(pen, everywhere, SHADE);
  pen.restore();
  for (const { x, y, kind } of crowd.figures)
    if (kind.sheet.footprint) fill(pen, oval(x, y, kind.sheet.footprint / layout.unit), SHADE);
}

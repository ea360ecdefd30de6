// A level as a scene: y runs downwards, and one unit is about a road's width, whatever units the game chose.
import type { Bounds, Point } from '../../../kit/camera';
import type { Answers, Level, Pair } from './answers';

/** Where a tower goes, as a command names it. */
export type Site = { slot: number } | { cell: Pair } | { position: Pair };

/** The range, in the scene, that suits the size of a drawn tower. */
const USUAL_RANGE = 3.2;
const ROAD_WIDTH = 1.15;
/** Drawn towers overlap if they are closer than this. */
const LEAST_SLOT_GAP = 1.35;
const SLOTS_COMPARED = 200;
const LEAST_VIEW: Pair = [14, 9];
const USUAL_WIDTH = 20;
const FARTHEST = 100_000;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function nearest<Item extends Point>(items: Iterable<Item>, to: Point, within: number): Item | undefined {
  let best: Item | undefined;
  for (const item of items) if (distance(item, to) <= within) [best, within] = [item, distance(item, to)];
  return best;
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  let least = Infinity;
  line.forEach((to, index) => {
    const from = line[index - 1] ?? to;
    const [x, y] = [to.x - from.x, to.y - from.y];
    const along = Math.min(Math.max(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1), 0), 1);
    least = Math.min(least, distance(point, { x: from.x + x * along, y: from.y + y * along }));
  });
  return least;
}

function leastGap(points: readonly Pair[]): number {
  const some = points.slice(0, SLOTS_COMPARED);
  return Math.min(...some.map(([x, y]) => Math.min(...some.map(([u, v]) => Math.hypot(x - u, y - v) || Infinity))));
}

function boundsOf(points: Point[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }
  return bounds;
}

function unitOf(answers: Answers): number {
  const { rows, routes, slots } = answers.level;
  if (rows) return 1;
  const { left, top, right, bottom } = boundsOf(
    [...Object.values(routes).flat(), ...slots].map(([x, y]) => ({ x, y })),
  );
  const byExtent = Math.max(right - left, bottom - top) / USUAL_WIDTH || 1;
  const ranges = answers.levelSheet().towers.map((tower) => answers.template(tower).ranged?.range ?? Infinity);
  const unit = Math.min(Math.min(...ranges) / USUAL_RANGE || Infinity, Math.max(byExtent, 1));
  const rounded = unit > 0.5 && unit < 2 ? 1 : unit;
  return Math.min(rounded, Math.max(leastGap(slots) / LEAST_SLOT_GAP, rounded / 2));
}

export class Layout {
  readonly level: Level;
  /** The length in the world of one unit of the scene. */
  readonly unit: number;
  readonly slots: (Point & { slot: number })[];
  /** A maze's columns and rows. */
  readonly grid: Pair | undefined;
  /** Where towers are placed freely, the outline of each area. */
  readonly areas: { ground: string; points: Point[] }[] | undefined;
  /** Of the grid, or of the paths, slots and areas. */
  readonly bounds: Bounds;
  /** Among areas, a road is as wide as the ground that towers must leave it. */
  readonly roadWidth: number;

  constructor(answers: Answers) {
    const { rows, slots, routes, areas, clearance } = (this.level = answers.level);
    this.unit = unitOf(answers);
    this.slots = slots.map((at, slot) => ({ ...this.toScene(at), slot }));
    this.grid = rows && [Array.from(rows[0] ?? '').length, rows.length];
    const corners = this.grid ? [[0, 0] as const, this.grid] : [...Object.values(routes).flat(), ...slots];
    this.areas = areas?.map(({ ground, points }) => ({ ground, points: points.map((at) => this.toScene(at)) }));
    const outlines = this.areas?.flatMap(({ points }) => points) ?? [];
    this.bounds = boundsOf([...corners.map((at) => this.toScene(at)), ...outlines]);
    this.roadWidth = clearance === undefined ? ROAD_WIDTH : Math.max((2 * clearance) / this.unit, ROAD_WIDTH / 3);
  }

  /** Whether any point of the map is a site, as in a maze or among areas. */
  get isOpen(): boolean {
    return Boolean(this.grid ?? this.areas);
  }

  /** What the camera shows at first. A small level is not blown up to fill the screen. */
  get view(): Bounds {
    const { left, top, right, bottom } = this.frame;
    const [width, height] = this.grid ? [0, 0] : LEAST_VIEW;
    const [x, y] = [Math.max(width - (right - left), 0) / 2, Math.max(height - (bottom - top), 0) / 2];
    return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
  }

  /** The bounds, with a margin. */
  get frame(): Bounds {
    const { left, top, right, bottom } = this.bounds;
    const margin = this.grid || this.areas ? 0.4 : ROAD_WIDTH;
    return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  }

  toScene([x, y]: Pair): Point {
    return { x: x / this.unit, y: -y / this.unit };
  }

  toWorld({ x, y }: Point): Pair {
    const exact = (value: number): number => Number(Math.min(Math.max(value, -FARTHEST), FARTHEST).toFixed(4));
    return [exact(x * this.unit), exact(-y * this.unit)];
  }

  /** The middle of a tower of that size on the site. */
  centre(site: Site, [width, height]: Pair = [1, 1]): Point | undefined {
    if ('slot' in site) return this.slots[site.slot];
    if ('position' in site) return this.toScene(site.position);
    return { x: site.cell[0] + width / 2, y: this.bounds.top + site.cell[1] + height / 2 };
  }

  /** The nearest slot within reach; in a maze, the cell that centres a tower of that size there; or else the point. */
  siteAt(point: Point, reach: number, [width, height]: Pair = [1, 1]): Site | undefined {
    if (this.areas) {
      const { left, top, right, bottom } = this.bounds;
      const isInside = point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
      return isInside ? { position: this.toWorld(point) } : undefined;
    }
    if (!this.grid) {
      const found = nearest(this.slots, point, reach);
      return found && { slot: found.slot };
    }
    const [x, y] = [point.x, point.y - this.bounds.top];
    if (x < 0 || y < 0 || x >= this.grid[0] || y >= this.grid[1]) return undefined;
    return { cell: [Math.max(Math.round(x - width / 2), 0), Math.max(Math.round(y - height / 2), 0)] };
  }
}

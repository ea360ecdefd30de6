// The layer under everything, painted again only when the camera moves: land, roads or cells, and slots.
import type { Bounds, Camera, Point } from '../../../kit/camera';
import { isReady, type Look } from '../../../kit/looks';
import { box, darker, fill, lighter, mix, noise, oval, scaled, stroke, type Pen } from '../art/paint';
import { bed, bush, den, flowers, keep, pad, pine, rock, tree, tuft, type Prop } from '../art/scenery';
import { distance, distanceToLine } from '../model/layout';
import type { Scene } from '../model/scene';
import { groundAt, paintAreas } from './areas';
import { paintCells } from './cells';
import { Stamps, type Subject } from './stamps';

const MEADOWS = ['#86ab5c', '#7ba765', '#93ad5e', '#74a36a'];
const SAND = '#e2cb98';

/** With more of the land than this in sight, its props would be specks. */
const MOST_PLOTS = 9000;
const VARIETIES = 4;

export function visibleBounds(camera: Camera): Bounds {
  const [first, last] = [camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: camera.width, y: camera.height })];
  return { left: first.x, top: first.y, right: last.x, bottom: last.y };
}

export function through(lines: Point[][]): Path2D {
  const path = new Path2D();
  for (const points of lines) points.forEach(({ x, y }, index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

const distinct = (points: (Point | undefined)[]): Point[] => [
  ...new Map(points.flatMap((point) => (point ? [[JSON.stringify(point), point] as const] : []))).values(),
];

export interface Landmark extends Point {
  paint: (pen: Pen) => void;
  radius: number;
}

export class Ground {
  /** Where enemies enter and leave. They are drawn with the figures, over any route. */
  readonly landmarks: Landmark[];
  readonly #look: Look;
  readonly #grass: string;
  readonly #seed: number;
  readonly #roads: Point[][] = [];
  readonly #airways: Point[][] = [];
  /** Sub-lanes widen a road, and have no ends of their own. */
  readonly #sideLanes: Point[][] = [];
  /** Whether the towers stand in the enemies' way, in rows. */
  readonly #isPlanted: boolean;
  readonly #stamps: Stamps;
  readonly #plots = new Map<string, (Point & { prop: Prop }) | undefined>();
  readonly #props: Subject<Prop> = {
    extent: (prop) =>
      prop === tree || prop === pine
        ? { left: -1, top: -2.4, right: 1.2, bottom: 0.5 }
        : { left: -0.5, top: -0.5, right: 0.6, bottom: 0.2 },
    paint: (pen, prop, variety) => prop(pen, this.#grass, variety / (VARIETIES - 1)),
  };
  #painted = '';

  constructor(
    private readonly scene: Scene,
    private readonly pen: CanvasRenderingContext2D,
  ) {
    const { id, routes, paths } = scene.layout.level;
    this.#stamps = new Stamps(pen);
    this.#stamps.snaps = true;
    this.#look = scene.table.looks.of(id, 'levels');
    this.#seed = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
    this.#grass = this.#look.view.color ? this.#look.color : (MEADOWS[this.#seed % MEADOWS.length] ?? SAND);
    const used = Object.keys(paths).filter((path) => paths[path]?.ground === true || paths[path]?.flying);
    const corners = new Set(used.flatMap((path) => routes[path] ?? []).map(String));
    for (const [path, { ground, flying, lane_of }] of Object.entries(paths)) {
      const route = routes[path] ?? [];
      if (lane_of) {
        if (ground) this.#sideLanes.push(route.map((at) => scene.layout.toScene(at)));
        continue;
      }
      // One that no wave names is most often the shared end of others.
      const hasSideLanes = used.some((other) => paths[other]?.lane_of === path);
      if (!ground && !flying && !hasSideLanes && corners.has(String(route[0]))) continue;
      (flying && !ground ? this.#airways : this.#roads).push(route.map((at) => scene.layout.toScene(at)));
    }
    const { slots } = scene.layout;
    const onRoads = slots.filter((slot) => this.#roads.some((road) => distanceToLine(slot, road) < 0.1));
    this.#isPlanted = onRoads.length > slots.length / 2;
    this.landmarks = this.#ends();
  }

  get picture(): HTMLCanvasElement {
    return this.pen.canvas;
  }

  /** Says whether it had to. */
  paint(camera: Camera): boolean {
    const { pen, scene } = this;
    const { layout, table } = scene;
    const { sprite } = this.#look;
    const tiles = Object.keys(layout.level.terrain ?? {}).map((symbol) => table.looks.of(symbol, 'terrain').sprite);
    const key = [camera.version, devicePixelRatio, ...[sprite, ...tiles].map(isReady)].join();
    if (key === this.#painted) return false;
    this.#painted = key;
    camera.begin(pen);
    pen.lineJoin = pen.lineCap = 'round';
    const seen = visibleBounds(camera);
    const { left, top, right, bottom } = layout.isOpen ? layout.bounds : layout.frame;
    this.#land(seen, isReady(sprite));
    if (isReady(sprite)) pen.drawImage(sprite, left, top, right - left, bottom - top);
    paintAreas(pen, scene, isReady(sprite) ? undefined : this.#grass);
    if (layout.grid) paintCells(pen, scene, seen, isReady(sprite) ? undefined : this.#grass);
    else if (this.#isPlanted && !isReady(sprite)) this.#rows();
    else this.#lanes(isReady(sprite));
    if (!isReady(sprite)) this.#scatter(seen);
    for (const { x, y } of layout.slots) scaled(pen, x, y, 0.6, () => (this.#isPlanted ? bed : pad)(pen, this.#grass));
    return true;
  }

  #land({ left, top, right, bottom }: Bounds, isUnderPicture: boolean): void {
    const { pen } = this;
    const grass = this.scene.layout.grid ? darker(this.#grass, 0.12) : this.#grass;
    fill(pen, box(left - 1, top - 1, right - left + 2, bottom - top + 2), isUnderPicture ? darker(grass, 0.8) : grass);
    if (isUnderPicture || (right - left) * (bottom - top) > MOST_PLOTS) return;
    const [light, dark] = [lighter(grass, 0.055), darker(grass, 0.04)];
    for (let row = Math.floor(top / 3) - 1; row < bottom / 3 + 1; row++)
      for (let column = Math.floor(left / 3) - 1; column < right / 3 + 1; column++) {
        const chance = (salt: number): number => noise(column, row, this.#seed + salt);
        const size = 0.9 + chance(1) * 1.5;
        fill(
          pen,
          oval((column + chance(2)) * 3, (row + chance(3)) * 3, size, size * 0.55),
          chance(4) < 0.5 ? light : dark,
        );
      }
  }

  #rows(): void {
    stroke(this.pen, through(this.#roads), darker(this.#grass, 0.13), 1.5);
    this.#roads.forEach((row, index) =>
      stroke(this.pen, through([row]), lighter(this.#grass, index % 2 ? 0.12 : 0.22), 1.3),
    );
  }

  /** Over a designer's own picture, a road is only hinted at. */
  #lanes(isOverPicture: boolean): void {
    const { pen } = this;
    const { roadWidth } = this.scene.layout;
    const roads = through([...this.#roads, ...this.#sideLanes]);
    if (isOverPicture) stroke(pen, roads, '#fffbe826', roadWidth);
    else {
      stroke(pen, roads, darker(this.#grass, 0.13), roadWidth + 0.34);
      stroke(pen, roads, mix(SAND, '#8a6a3e', 0.45), roadWidth + 0.1);
      stroke(pen, roads, mix(SAND, '#8a6a3e', 0.1), roadWidth);
      stroke(pen, roads, SAND, roadWidth * 0.68);
      for (const [side, gaps] of [
        [-0.27, [0.04, 1.7, 0.1, 2.3]],
        [0.24, [0.08, 2.9, 0.02, 1.1]],
      ] as const) {
        pen.save();
        pen.translate(side, side);
        pen.setLineDash([...gaps]);
        stroke(pen, roads, mix(SAND, '#8a6a3e', 0.3), 0.07);
        pen.restore();
      }
    }
    pen.setLineDash([0.01, 0.32]);
    stroke(pen, through(this.#airways), '#ffffffa0', 0.1);
    pen.setLineDash([]);
  }

  #ends(): Landmark[] {
    const { grid, level, bounds } = this.scene.layout;
    const cells = Object.values(level.paths).flatMap(({ to }) => to);
    const exits = grid
      ? cells.map(([column, row]) => ({ x: column + 0.5, y: bounds.top + row + 0.5 }))
      : [...this.#roads, ...this.#airways].map((points) => points.at(-1));
    const starts = [...this.#roads, ...(grid ? this.#airways : [])].map((points) => points[0]);
    const radius = grid || this.#isPlanted ? 0.46 : 0.76;
    return [
      ...distinct(starts).map((at) => ({ ...at, radius, paint: den })),
      ...distinct(exits).map((at) => ({ ...at, radius, paint: keep })),
    ];
  }

  #scatter({ left, top, right, bottom }: Bounds): void {
    if ((right - left) * (bottom - top) > MOST_PLOTS) return;
    this.#stamps.inPixels(() => {
      for (let row = Math.floor(top) - 1; row < bottom + 2; row++)
        for (let column = Math.floor(left) - 1; column < right + 1; column++) {
          const key = `${String(column)} ${String(row)}`;
          if (!this.#plots.has(key)) this.#plots.set(key, this.#plant(column, row));
          const plot = this.#plots.get(key);
          const variety = Math.floor(noise(column, row, 7) * VARIETIES);
          if (plot) this.#stamps.put(this.#props, plot.prop, variety, 0.66 + variety * 0.07, plot.x, plot.y);
        }
    });
  }

  /** Woods thicken away from the battle, and leave it in plain view. */
  #plant(column: number, row: number): (Point & { prop: Prop }) | undefined {
    const chance = (salt: number): number => noise(column, row, this.#seed + salt);
    const at = { x: column + chance(11), y: row + chance(12) };
    const room = Math.min(this.#room(at), this.#room({ x: at.x, y: at.y - 1.2 }) + 0.3);
    const grove = noise(Math.floor(column / 4), Math.floor(row / 3), this.#seed);
    const roll = chance(13);
    if (room > 1 && roll < Math.min((room - 0.8) * 0.16, 0.5) * (0.25 + grove))
      return { ...at, prop: chance(14) < grove ? pine : tree };
    const prop = [tuft, tuft, tuft, tuft, flowers, flowers, bush, rock][Math.floor(chance(15) * 26)];
    return prop && this.#room(at) > (prop === bush || prop === rock ? 1 : 0.4) ? { ...at, prop } : undefined;
  }

  /** How far a point is from anything that matters. */
  #room(at: Point): number {
    const { grid, bounds, slots, roadWidth } = this.scene.layout;
    if (grid) return Math.max(bounds.left - at.x, at.x - bounds.right, bounds.top - at.y, at.y - bounds.bottom) * 1.4;
    let least = Infinity;
    for (const slot of slots) least = Math.min(least, distance(slot, at) - 0.7);
    for (const points of [...this.#roads, ...this.#sideLanes, ...this.#airways])
      least = Math.min(least, distanceToLine(at, points) - roadWidth * 0.65);
    // Only grass grows where towers may stand.
    const ground = groundAt(this.scene.layout, at);
    return Math.min(least, ground === 'none' ? Infinity : ground === 'land' ? 0.5 : 0);
  }
}

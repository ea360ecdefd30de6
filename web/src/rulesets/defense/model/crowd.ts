// The entities as figures in the scene: where each is between two ticks, and what its animation remembers.
import type { Entity } from 'sandtable';
import type { Point } from '../../../kit/camera';
import type { Answers, DefenseTable, Pair, Status } from './answers';
import type { Kind, Kinds } from './kinds';
import type { Layout } from './layout';

export class Figure {
  x = 0;
  y = 0;
  /** How far above the ground it is drawn. */
  lift = 0;
  /** In radians, clockwise from the right. A turret turns towards `facing`. */
  angle = 0.5;
  facing = 0.5;
  facesLeft = false;
  action = '';
  health = 0;
  maxHealth = 0;
  statuses: readonly Status[] = NONE;
  concealed = false;
  /** Whose it is, where seats have their own. */
  seat: number | undefined;
  /** On the scene's clock. */
  attackedAt = -Infinity;
  hurtAt = -Infinity;
  flight: Pair | undefined;
  readonly from = { x: 0, y: 0 };
  readonly to = { x: 0, y: 0 };
  /** The table's version when it was last among the entities. */
  seen = -1;

  constructor(
    readonly id: number,
    public kind: Kind,
  ) {}

  /** The middle of what is drawn, for aiming at it. */
  get middle(): Point {
    const { radius, sheet, inMaze } = this.kind;
    return { x: this.x, y: this.y - this.lift - (sheet.role === 'tower' && inMaze ? 0 : radius * 0.8) };
  }
}

const NONE: readonly Status[] = [];
export const FLYING_LIFT = 0.6;
const SHOT_LIFT = 0.45;
const THROWN_LIFT = 0.7;
/** Walkers are drawn up to this far off their line, so that a crowd looks like one. */
const JOSTLE = 0.13;
const TURN_MS = 60;

const layerOf = ({ kind: { sheet } }: Figure): number =>
  sheet.role === 'object' ? 0 : sheet.role === 'projectile' ? 3 : sheet.flying ? 2 : 1;

/** An enemy that stands level with a tower, as when it eats one, is drawn in front of it. */
const depthOf = ({ kind, to }: Figure): number => to.y - (kind.sheet.role === 'tower' ? JOSTLE + 0.01 : 0);

export class Crowd {
  /** From back to front. Spells have no place, and are not among them. */
  figures: Figure[] = [];
  /** Heroes and spells, in id order. */
  commanded: Figure[] = [];
  readonly #byId = new Map<number, Figure>();
  readonly #entities: Entity[] = [];
  #version = -1;
  #statusesChanged = true;
  /** Towers whose upgrade paths are to be read again. */
  readonly #upgraded = new Set<number>();

  constructor(
    private readonly table: DefenseTable,
    private readonly answers: Answers,
    private readonly layout: Layout,
    private readonly kinds: Kinds,
  ) {}

  find(id: number | undefined): Figure | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  forget(): void {
    this.#byId.clear();
    this.figures = [];
    this.#version = -1;
    this.#statusesChanged = true;
  }

  noteStatusChange(): void {
    this.#statusesChanged = true;
  }

  noteUpgrade(tower: number): void {
    this.#upgraded.add(tower);
  }

  /** Catches up with the state, if that has changed. */
  refresh(): void {
    const { state, viewer, version } = this.table;
    if (version === this.#version) return;
    this.#version = version;
    this.commanded = [];
    for (const entity of state.entities(viewer, this.#entities)) {
      const figure = this.#byId.get(entity.id) ?? this.#add(entity);
      this.#read(figure, entity);
      if (entity.zone === 'hero' || entity.zone === 'spell') this.commanded.push(figure);
    }
    if (this.#byId.size > this.#entities.length) {
      for (const [id, figure] of this.#byId) if (figure.seen !== version) this.#byId.delete(id);
      this.figures = this.figures.filter(({ seen }) => seen === version);
    }
    this.figures.sort((a, b) => layerOf(a) - layerOf(b) || depthOf(a) - depthOf(b));
    if (this.#statusesChanged) this.#readStatuses();
  }

  /** Places everyone for this frame. */
  animate(elapsed: number): void {
    const { fraction, time } = this.table;
    const [tick, turn] = [time - 1 + fraction, 1 - Math.exp(-elapsed / TURN_MS)];
    for (const figure of this.figures) {
      const { from, to, flight, kind } = figure;
      figure.x = from.x + (to.x - from.x) * fraction;
      figure.y = from.y + (to.y - from.y) * fraction;
      if (kind.sheet.role === 'tower') {
        const gap = figure.facing - figure.angle;
        figure.angle += Math.atan2(Math.sin(gap), Math.cos(gap)) * turn;
      } else if (flight) {
        const flown = Math.min(Math.max((tick - flight[0]) / Math.max(flight[1] - flight[0], 1), 0), 1);
        figure.lift = (1 - flown) * (SHOT_LIFT + (4 * flown * (kind.sheet.arc ?? 0)) / this.layout.unit);
      }
    }
  }

  /** The figure under a point. `slack` widens each, for a finger. */
  at(point: Point, slack: number): Figure | undefined {
    let [best, least]: [Figure | undefined, number] = [undefined, slack];
    for (const figure of this.figures) {
      const gap = gapTo(figure, point);
      if (gap <= least) [best, least] = [figure, gap];
    }
    return best;
  }

  towerAt({ x, y }: Point): Figure | undefined {
    return this.figures.find(({ kind: { sheet, inMaze }, to }) => {
      if (sheet.footprint) return Math.hypot(x - to.x, y - to.y) < sheet.footprint / this.layout.unit;
      const [width, height] = inMaze ? (sheet.size ?? [0, 0]) : [0.01, 0.01];
      return sheet.role === 'tower' && Math.abs(x - to.x) <= width / 2 && Math.abs(y - to.y) <= height / 2;
    });
  }

  #add({ id, template, zone }: Entity): Figure {
    const figure = new Figure(id, this.kinds.of(template));
    if (zone === 'projectile') figure.lift = SHOT_LIFT;
    if (figure.kind.sheet.arc !== undefined) figure.flight = this.answers.sheet(id).flight;
    if (zone === 'tower') this.noteUpgrade(id);
    if (this.answers.level.seats && (zone === 'tower' || zone === 'hero')) figure.seat = this.answers.details(id).seat;
    this.#byId.set(id, figure);
    if (zone !== 'spell') this.figures.push(figure);
    return figure;
  }

  #read(figure: Figure, entity: Entity): void {
    const { unit } = this.layout;
    const { from, to } = figure;
    const jostle = entity.zone === 'enemy' ? JOSTLE : 0;
    const [dx, dy] = [(((entity.id * 0.755) % 1) * 2 - 1) * jostle, (((entity.id * 0.57) % 1) * 2 - 1) * jostle];
    const isUpgraded = entity.zone === 'tower' && this.#upgraded.delete(entity.id);
    if (isUpgraded || figure.kind.template !== entity.template) figure.kind = this.#kindOf(entity);
    if (entity.zone !== 'projectile')
      figure.lift = figure.kind.sheet.flying ? FLYING_LIFT : entity.action === 'flying' ? THROWN_LIFT : 0;
    from.x = entity.previousX / unit + dx;
    from.y = -entity.previousY / unit + dy;
    figure.x = to.x = entity.x / unit + dx;
    figure.y = to.y = -entity.y / unit + dy;
    if (entity.zone === 'projectile' || (entity.zone === 'tower' && entity.target))
      figure.facing = Math.atan2(-entity.facingY, entity.facingX);
    if (Math.abs(entity.facingX) > 0.1) figure.facesLeft = entity.facingX < 0;
    figure.action = entity.action;
    figure.health = entity.health;
    figure.maxHealth = entity.maxHealth;
    figure.seen = this.#version;
  }

  #kindOf({ id, template }: Entity): Kind {
    const paths = this.kinds.of(template).sheet.paths && this.answers.details(id).paths;
    return this.kinds.raised(template, Math.max(0, ...(paths ?? []).map(({ tier = 0 }) => tier)));
  }

  #readStatuses(): void {
    this.#statusesChanged = false;
    for (const figure of this.figures) {
      figure.statuses = NONE;
      figure.concealed = false;
    }
    for (const { entity, statuses, concealed } of this.answers.statuses()) {
      const figure = this.#byId.get(entity);
      if (figure) Object.assign(figure, { statuses, concealed });
    }
  }
}

/** How far outside the figure a point is; below 0 inside. A maze's towers are their cells exactly. */
function gapTo(figure: Figure, point: Point): number {
  const { sheet, radius, inMaze } = figure.kind;
  if (sheet.role === 'projectile') return Infinity;
  const { x, y } = figure.middle;
  if (sheet.role !== 'tower') return Math.hypot(x - point.x, y - point.y) - radius * 1.2;
  const [width, height] = inMaze ? (sheet.size ?? [1, 1]) : [radius * 2, radius * 3];
  const gap = Math.max(Math.abs(x - point.x) - width / 2, Math.abs(y - point.y) - height / 2);
  return inMaze && gap > 0 ? Infinity : Math.max(gap, -0.1);
}

// What helps the player decide: routes, ranges, where an order may go, what it would do, and a bot's suggestion.
import type { Point } from '../../../kit/camera';
import { whyRefused } from '../../../kit/refusals';
import { number } from '../../../kit/words';
import {
  box,
  DANGER,
  fill,
  FRIEND,
  GOLD,
  INK,
  line,
  oval,
  polygon,
  scaled,
  solid,
  stroke,
  type Pen,
} from '../art/paint';
import { flag } from '../art/scenery';
import { rangedAttacks, type Order, type Pair, type RangedAttack, type Routes, type Sheet } from '../model/answers';
import type { Figure } from '../model/crowd';
import type { Site } from '../model/layout';
import type { Orders } from '../model/orders';
import { siteOf, type Scene } from '../model/scene';
import { shadeRefusedGround } from './areas';
import { label } from './text';
import type { Figures } from './figures';
import { through } from './ground';

const WHITE = '#fffdf4';
/** On a larger grid, refusals are shown only under the cursor. */
const MOST_SURVEYED = 20_000;
const SURVEY_MS = 150;

const totalLength = (routes: Routes): number => Object.values(routes).reduce((sum, { length }) => sum + length, 0);

const isOnCells = ({ kind }: Figure): boolean => kind.inMaze && kind.sheet.role === 'tower';

export class Marks {
  #survey = { template: '', version: -1, at: -Infinity, tint: new Path2D(), crosses: new Path2D() };

  constructor(
    private readonly scene: Scene,
    private readonly orders: Orders,
    private readonly figures: Figures,
    private readonly pen: Pen,
  ) {}

  /** The order whose result is shown: that of the button under the mouse, or of a tap at the cursor. */
  get #trial(): Order | undefined {
    const { considered, aimed } = this.orders;
    return considered?.order && (siteOf(considered.order) ?? considered.order.do === 'upgrade')
      ? considered.order
      : aimed;
  }

  under(): void {
    const { scene, orders } = this;
    const [trial, { selected }] = [this.#trial, scene];
    this.#allowed();
    if (scene.layout.grid) this.#mazeRoutes(trial);
    else this.#comingLanes();
    this.#hazards();
    if (orders.aim?.tower && scene.layout.grid) this.#crosses();
    if (selected) this.#reach(selected, scene.answers.sheet(selected.id), WHITE);
    if (selected && !isOnCells(selected)) this.#ring(selected);
    if (trial?.do === 'build' || trial?.do === 'upgrade') {
      const at = scene.placeOf(trial);
      if (at && trial.template) this.#reach(at, scene.answers.template(trial.template), GOLD);
    }
    if (orders.site) this.#outline(orders.site, GOLD);
    if (orders.cursor && !orders.aim) this.#hover(orders.cursor);
  }

  over(): void {
    const { scene, orders, pen } = this;
    const [trial, { selected }] = [this.#trial, scene];
    const rally = selected?.kind.sheet.soldier && scene.answers.details(selected.id).rally;
    if (selected && isOnCells(selected)) this.#ring(selected);
    if (rally) this.#flag(scene.layout.toScene(rally), FRIEND);
    if (scene.table.hint) this.#hint(scene.table.hint);
    if (trial) this.#outcome(trial);
    if (orders.cursor && orders.byKeys) {
      const { x, y } = orders.cursor;
      const corners = new Path2D();
      const size = scene.layout.grid ? 0.52 : orders.aim && !orders.aim.tower ? 0.35 : 0.75;
      for (const across of [-size, size])
        for (const down of [-size, size])
          corners.addPath(line(x + across * 0.5, y + down, x + across, y + down, x + across, y + down * 0.5));
      stroke(pen, corners, INK, 0.14);
      stroke(pen, corners, WHITE, 0.07);
    }
  }

  /** The engine's own ellipse, for a radius in the world. */
  #ellipse({ x, y }: Point, reach: number): Path2D {
    const { unit, level } = this.scene.layout;
    return oval(x, y, Math.max(reach, 0) / unit, (Math.max(reach, 0) / unit) * level.range_y_scale);
  }

  #region(area: Path2D, color: string, dashes: number[] = []): void {
    const { pen } = this;
    pen.fillStyle = `${color}30`;
    pen.fill(area, 'evenodd');
    pen.setLineDash(dashes);
    stroke(pen, area, `${INK}50`, 0.09);
    stroke(pen, area, color, 0.045);
    pen.setLineDash([]);
  }

  /** An attack with a direction watches only a strip of its ellipse. */
  #watched(at: Point, { range, min_range, direction, width = 0 }: RangedAttack): Path2D {
    const { unit, level } = this.scene.layout;
    const area = new Path2D();
    if (direction) {
      const length = Math.hypot(...direction);
      const [a, b] = [direction[0] / length, -direction[1] / length];
      const scale = unit * Math.hypot(a, b / level.range_y_scale);
      const strip = box(min_range / scale, -width / unit / 2, (range - min_range) / scale, width / unit, 0.1);
      area.addPath(strip, { a, b, c: -b, d: a, e: at.x, f: at.y });
    } else for (const reach of [range, min_range]) if (reach) area.addPath(this.#ellipse(at, reach));
    return area;
  }

  #reach(at: Point, sheet: Sheet, color: string): void {
    const { rally_range, abilities, role } = sheet;
    if (role === 'spell') return;
    const attacks = rangedAttacks(sheet).filter(({ allowed }, index) => allowed !== false || !index);
    if (attacks.length)
      attacks.forEach((attack, index) => this.#region(this.#watched(at, attack), color, index ? [0.2, 0.16] : []));
    else if (role === 'tower' && rally_range) this.#region(this.#ellipse(at, rally_range), color, [0.2, 0.16]);
    else {
      const area = Math.max(0, ...abilities.map((ability) => (ability.ranks && !ability.rank ? 0 : ability.area)));
      if (area) this.#region(this.#ellipse(at, area), color, [0.2, 0.16]);
    }
  }

  #ring(figure: Figure): void {
    const { sheet, radius } = figure.kind;
    if (sheet.role === 'spell') return;
    const [width, height] = sheet.size ?? [1, 1];
    const ring = isOnCells(figure)
      ? box(figure.x - width / 2 - 0.06, figure.y - height / 2 - 0.06, width + 0.12, height + 0.12, 0.15)
      : oval(figure.x, figure.y + 0.04, radius * 1.2 + 0.1, radius * 0.75 + 0.06);
    stroke(this.pen, ring, INK, 0.14);
    stroke(this.pen, ring, GOLD, 0.08);
  }

  #hover(point: Point): void {
    const { figure, site } = this.orders.pick(point);
    if (site && !('position' in site)) this.#outline(site, WHITE);
    if (figure?.kind.sheet.role === 'tower' && figure !== this.scene.selected)
      this.#reach(figure, this.scene.answers.sheet(figure.id), WHITE);
  }

  /** The ground that a tower of that sheet would take there. */
  #outline(site: Site, color: string, { size, footprint }: Partial<Sheet> = {}): void {
    const { layout } = this.scene;
    const { x, y } = layout.centre(site, size) ?? { x: NaN, y: NaN };
    const [width, height] = size ?? [1, 1];
    if ('slot' in site) this.#region(oval(x, y + 0.02, 0.66, 0.48), color);
    else if ('cell' in site) this.#region(box(x - width / 2, y - height / 2, width, height, 0.1), color);
    else this.#region(oval(x, y, footprint ? footprint / layout.unit : 0.2), color);
  }

  /** The places where the level's own abilities happen. Those that the player sets off are blue. */
  #hazards(): void {
    const { pen, scene } = this;
    for (const { at: points, area, trigger, ready_in, cooldown } of scene.answers.levelSheet().abilities)
      // One that only sets the level up is over.
      for (const point of trigger === 'spawn' ? [] : points) {
        const at = scene.layout.toScene(point);
        const color = trigger === 'activate' ? FRIEND : '#ffb347';
        this.#region(this.#ellipse(at, area), color, [0.08, 0.18]);
        if (trigger === 'every' && ready_in < 2)
          fill(pen, this.#ellipse(at, area * (1 - ready_in / Math.min(cooldown, 2))), `${color}40`);
        scaled(pen, at.x, at.y, 0.24, () => {
          solid(pen, polygon(0, -1, 1.05, 0.8, -1.05, 0.8), color);
          stroke(pen, line(0, -0.3, 0, 0.12), INK, 0.24);
          fill(pen, oval(0, 0.47, 0.13), INK);
        });
      }
  }

  #lines(routes: Pair[][]): Path2D {
    return through(routes.map((points) => points.map((point) => this.scene.layout.toScene(point))));
  }

  #march(path: Path2D, color: string, width: number, dashes: number[]): void {
    const { pen } = this;
    pen.setLineDash(dashes);
    pen.lineDashOffset = -this.scene.played / 1400;
    stroke(pen, path, color, width);
    pen.setLineDash([]);
    pen.lineDashOffset = 0;
  }

  /** While the next wave can be called, arrows show the way that it will come. */
  #comingLanes(): void {
    const { answers, layout, played } = this.scene;
    if (!answers.get('can_call_wave')) return;
    const arrows = new Path2D();
    for (const path of new Set(answers.nextWave().spawns.flatMap((spawn) => spawn.paths ?? [spawn.path]))) {
      const points = (layout.level.routes[path] ?? []).map((point) => layout.toScene(point));
      let [due, left] = [0.7 + ((played / 1400) % 0.8), 5];
      points.forEach((to, index) => {
        const from = points[index - 1] ?? to;
        const length = Math.hypot(to.x - from.x, to.y - from.y);
        const [a, b] = [(to.x - from.x) / length, (to.y - from.y) / length];
        for (; due < length && left > 0; due += 0.8, left--)
          arrows.addPath(line(-0.1, -0.2, 0.1, 0, -0.1, 0.2), {
            a,
            b,
            c: -b,
            d: a,
            e: from.x + a * due,
            f: from.y + b * due,
          });
        due -= length;
      });
    }
    stroke(this.pen, arrows, '#b8431acc', 0.11);
  }

  #triedRoutes(trial: Order | undefined): Routes | undefined {
    if (trial?.do !== 'build' || !trial.cell) return undefined;
    const { answers } = this.scene;
    const tried = answers.routes({ template: trial.template, column: trial.cell[0], row: trial.cell[1] });
    return JSON.stringify(tried) === JSON.stringify(answers.routes()) ? undefined : tried;
  }

  #mazeRoutes(trial: Order | undefined): void {
    const lines = (routes: Routes): Path2D => this.#lines(Object.values(routes).map(({ points }) => points));
    const [present, tried] = [lines(this.scene.answers.routes()), this.#triedRoutes(trial)];
    stroke(this.pen, present, tried ? '#e2cb9860' : '#e2cb98d0', Math.max(0.46, 4 / this.pen.getTransform().a));
    if (tried) {
      stroke(this.pen, lines(tried), `${INK}70`, 0.2);
      this.#march(lines(tried), GOLD, 0.11, [0.22, 0.18]);
    } else this.#march(present, '#8a6a3e', 0.07, [0.12, 0.28]);
  }

  /** Where the order in hand may go. */
  #allowed(): void {
    const { aim } = this.orders;
    const { layout, crowd } = this.scene;
    const owner = crowd.find(aim?.owner);
    const tower = aim?.tower ?? (this.orders.site && this.orders.considered?.template);
    if (tower && layout.areas) shadeRefusedGround(this.pen, this.scene, tower);
    else if (aim?.tower && layout.grid) this.#refusals(aim.tower, layout.grid);
    else if (aim?.tower)
      for (const slot of layout.slots) if (!crowd.towerAt(slot)) this.#outline({ slot: slot.slot }, WHITE);
    if (owner && aim?.range) this.#region(this.#ellipse(owner, aim.range), FRIEND);
    if (aim?.byLane && !layout.grid)
      stroke(
        this.pen,
        this.#lines(Object.values(layout.level.routes)),
        '#fffdf42c',
        (2 * layout.level.lane_reach) / layout.unit,
      );
  }

  #refusals(template: string, [columns, rows]: Pair): void {
    const { answers, table, clock, layout } = this.scene;
    if (columns * rows > MOST_SURVEYED) return;
    const last = this.#survey;
    if (last.template !== template || (last.version !== table.version && clock - last.at > SURVEY_MS)) {
      const [tint, crosses] = [new Path2D(), new Path2D()];
      answers.refusals(template).forEach((reasons, row) =>
        reasons.forEach((reason, x) => {
          const y = layout.bounds.top + row;
          if (reason && !reason.startsWith('insufficient_')) tint.rect(x, y, 1, 1);
          if (reason === 'blocks_path') crosses.addPath(new Path2D('M.3 .3L.7 .7M.7 .3L.3 .7'), { e: x, f: y });
        }),
      );
      this.#survey = { template, version: table.version, at: clock, tint, crosses };
    }
    fill(this.pen, this.#survey.tint, '#3a140c48');
  }

  #crosses(): void {
    stroke(this.pen, this.#survey.crosses, INK, 0.17);
    stroke(this.pen, this.#survey.crosses, DANGER, 0.09);
  }

  #flag({ x, y }: Point, color: string): void {
    scaled(this.pen, x, y, 0.4, () => flag(this.pen, color));
  }

  #outcome(order: Order): void {
    const { scene, pen } = this;
    const facts = scene.answers.preview(order);
    const { reason, position } = facts;
    const at = position ? scene.layout.toScene(position) : scene.placeOf(order);
    if (!at || order.do === 'upgrade' || (reason === 'slot_occupied' && scene.crowd.towerAt(at))) return;
    const site = siteOf(order);
    if (order.do === 'build' && site) {
      const kind = scene.kinds.of(order.template);
      if (!reason && 'position' in site) this.#outline(site, GOLD, kind.sheet);
      this.figures.ghost(kind, at.x, at.y, reason ? 0.35 : 0.8);
      if (reason) this.#outline(site, DANGER, kind.sheet);
    } else if (!reason && (order.do === 'set_rally' || order.do === 'move_hero')) this.#flag(at, GOLD);
    else this.#region(this.#ellipse(at, this.orders.aim?.area || 0.4 * scene.layout.unit), reason ? DANGER : GOLD);
    const tried = this.#triedRoutes(order);
    const gain = tried ? totalLength(tried) - totalLength(scene.answers.routes()) : 0;
    const above = { x: at.x, y: at.y - (order.do === 'build' ? 1.1 : 0.6) };
    const why = whyRefused(facts);
    if (why) label(pen, why, above, '#ffb59a');
    else if (gain > 0.005) label(pen, `Route +${number(gain)}`, above, GOLD);
  }

  #hint(hint: Order): void {
    const { scene, pen } = this;
    const at = scene.placeOf(hint);
    if (!at) return;
    if (hint.do === 'build') this.figures.ghost(scene.kinds.of(hint.template), at.x, at.y, 0.55);
    const ring = oval(at.x, at.y, 0.85, 0.62);
    stroke(pen, ring, INK, 0.15);
    stroke(pen, ring, FRIEND, 0.09);
    scaled(pen, at.x, at.y - 1.45 - Math.abs(Math.sin(scene.clock / 260)) * 0.2, 0.3, () =>
      solid(pen, polygon(0, 0, -1, -1, -0.4, -1, -0.4, -1.9, 0.4, -1.9, 0.4, -1, 1, -1), FRIEND),
    );
  }
}

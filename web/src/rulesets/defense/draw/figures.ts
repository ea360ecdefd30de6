// Draws everyone, from back to front, and then their health and statuses.
import type { Bounds } from '../../../kit/camera';
import { isReady, type Look } from '../../../kit/looks';
import { seatColor } from '../../../kit/seats';
import { darker, fill, FRIEND, INK, lighter, oval, placed, solid, stroke, TAU, type Pen } from '../art/paint';
import { hasTurret, muzzleHeight, paintTower, paintTurret } from '../art/towers';
import { paintShadow, paintShot, paintUnit, POSES, type Pose } from '../art/units';
import { FLYING_LIFT, type Figure } from '../model/crowd';
import type { Kind } from '../model/kinds';
import type { Scene } from '../model/scene';
import type { Landmark } from './ground';
import { Stamps, type Subject } from './stamps';

const ANGLES = 48;
const STRIKE_MS = 140;
const FLINCH_MS = 70;
const STEP_MS = 170;
/** With more figures in sight than this, they keep to whole pixels, and only enemies just hurt have a health bar. */
const CROWD = 300;
const CROWD_BAR_MS = 600;
const MOST_BADGES = 4;

const around = (reach: number): Bounds => ({ left: -reach, top: -reach, right: reach, bottom: reach });
const angleIndex = (angle: number): number => ((Math.round((angle / TAU) * ANGLES) % ANGLES) + ANGLES) % ANGLES;
/** A stamp's lowest bit says whether the sprite had loaded, so that it is painted again once it has. */
const loaded = ({ look }: Kind): number => Number(isReady(look.sprite));

function towerExtent({ sheet: { size: [columns, rows] = [1, 1] }, inMaze }: Kind): Bounds {
  const [width, depth] = inMaze ? [columns / Math.min(columns, rows), rows / Math.min(columns, rows)] : [1.2, 1];
  return { left: -width - 0.1, top: Math.min(-depth - 0.4, -2.5), right: width + 0.1, bottom: depth + 0.1 };
}

const TOWER: Subject<Kind> = { extent: towerExtent, paint: paintTower };
const TURRET: Subject<Kind> = {
  extent: () => around(1.2),
  paint: (pen, kind, variant) => paintTurret(pen, kind, ((variant >> 1) / ANGLES) * TAU, Boolean(variant & 1)),
};
const UNIT: Subject<Kind> = {
  extent: ({ sheet, look, radius }) => {
    const isPlain = sheet.role === 'enemy' && !look.sprite;
    const width = sheet.flying ? 1.9 : isPlain ? 1.55 : 1.8;
    return {
      left: -width,
      top: isPlain ? -2.5 : -2.8,
      right: width,
      bottom: 0.45 + (sheet.flying ? FLYING_LIFT / radius : 0),
    };
  },
  paint: (pen, kind, variant) => {
    if (variant & 2) pen.scale(-1, 1);
    paintShadow(pen, kind.sheet.flying ? FLYING_LIFT / kind.radius : 0);
    paintUnit(pen, kind, POSES[variant >> 2] ?? 'standing');
  },
};
const SHOT: Subject<Kind> = {
  extent: () => around(4),
  paint: (pen, kind, variant) => {
    pen.rotate(((variant >> 1) / ANGLES) * TAU);
    paintShot(pen, kind);
  },
};
const SHOT_SHADOW: Subject<Kind> = {
  extent: () => ({ left: -1, top: -0.4, right: 1, bottom: 0.5 }),
  paint: (pen) => paintShadow(pen, 0),
};
const LANDMARK: Subject<Landmark['paint']> = { extent: () => around(1.7), paint: (pen, paint) => paint(pen) };
const BADGE: Subject<Look> = {
  extent: () => around(1.3),
  paint: (pen, { shape, color }) => {
    stroke(pen, placed(shape, 0, 0, 1), '#fffdf4', 0.5);
    solid(pen, placed(shape, 0, 0, 1), color);
  },
};
const BUBBLE: Subject<Kind> = {
  extent: () => around(1.6),
  paint: (pen) => {
    fill(pen, oval(0, 0, 1.45), `${FRIEND}40`);
    stroke(pen, oval(0, 0, 1.45), lighter(FRIEND, 0.6), 0.12);
  },
};

export class Figures {
  readonly #stamps: Stamps;

  constructor(
    private readonly scene: Scene,
    private readonly pen: Pen,
  ) {
    this.#stamps = new Stamps(pen);
  }

  /** Whose each tower is, and where a thrown thing will land. */
  drawFootings(): void {
    const { crowd, layout, answers } = this.scene;
    for (const { id, kind, x, y, seat, action } of crowd.figures) {
      const site = action === 'flying' && kind.sheet.role !== 'projectile' && answers.details(id).site;
      const landing = site && layout.toScene(site);
      if (landing) stroke(this.pen, oval(landing.x, landing.y, 0.3, 0.2), `${kind.look.color}b0`, 0.05);
      if (seat === undefined) continue;
      const ring = oval(x, y + 0.05, kind.radius * 1.15 + 0.05, kind.radius * (kind.inMaze ? 1.15 : 0.8) + 0.05);
      stroke(this.pen, ring, INK, 0.16);
      stroke(this.pen, ring, seatColor(seat), 0.1);
    }
  }

  /** What an object's ability covers, such as a pool of tar. */
  drawZones(): void {
    const { crowd, layout } = this.scene;
    for (const { kind, x, y, action } of crowd.figures) {
      if (kind.sheet.role !== 'object') break;
      if (action === 'flying' || action === 'arming') continue;
      const lasting = kind.sheet.abilities.filter(({ trigger }) => trigger === 'every' || trigger === 'ongoing');
      const radius = Math.max(0, ...lasting.map(({ area }) => area)) / layout.unit;
      const zone = oval(x, y, radius, radius * layout.level.range_y_scale);
      fill(this.pen, zone, `${kind.look.color}70`);
      stroke(this.pen, zone, `${darker(kind.look.color)}90`, 0.05);
    }
  }

  draw({ left, top, right, bottom }: Bounds, landmarks: Landmark[]): void {
    const shown = this.scene.crowd.figures.filter(({ x, y, kind }) => {
      const margin = 1 + kind.radius * 3;
      return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
    });
    this.#stamps.inPixels(() => {
      this.#stamps.snaps = true;
      for (const { paint, radius, x, y } of landmarks) this.#stamps.put(LANDMARK, paint, 0, radius, x, y + 0.1);
      this.#stamps.snaps = shown.length > CROWD;
      for (const figure of shown) this.#body(figure);
      this.#healthBars(shown);
      for (const figure of shown) if (figure.statuses.length) this.#statuses(figure);
    });
  }

  /** A tower that is not there yet. */
  ghost(kind: Kind, x: number, y: number, opacity: number): void {
    this.#stamps.inPixels(() => {
      this.pen.globalAlpha = opacity;
      this.#tower(kind, x, y, 0.5, false);
    });
  }

  #body(figure: Figure): void {
    const { pen, scene } = this;
    const { kind, x, y, lift, action } = figure;
    const isFaint = figure.concealed || action === 'selling' || action === 'arming';
    if (isFaint) pen.globalAlpha = 0.45;
    if (kind.sheet.role === 'projectile') this.#stamps.put(SHOT_SHADOW, kind, 0, kind.radius, x, y);
    if (kind.sheet.role === 'tower') this.#tower(kind, x, y, figure.angle, scene.clock - figure.attackedAt < STRIKE_MS);
    else if (kind.sheet.role === 'projectile')
      this.#stamps.put(SHOT, kind, angleIndex(figure.facing) * 2 + loaded(kind), kind.radius, x, y - lift);
    else {
      const variant = POSES.indexOf(this.#pose(figure)) * 4 + Number(figure.facesLeft) * 2 + loaded(kind);
      this.#stamps.put(UNIT, kind, variant, kind.radius, x, y - lift);
    }
    if (isFaint) pen.globalAlpha = 1;
  }

  #tower(kind: Kind, x: number, y: number, angle: number, isFiring: boolean): void {
    const stamps = this.#stamps;
    const { snaps } = stamps;
    stamps.snaps = true;
    stamps.put(TOWER, kind, loaded(kind), kind.radius, x, y);
    const variant = (kind.form === 'spire' ? 0 : angleIndex(angle)) * 2 + Number(isFiring);
    if (hasTurret(kind)) stamps.put(TURRET, kind, variant, kind.radius, x, y - muzzleHeight(kind) * kind.radius);
    stamps.snaps = snaps;
  }

  #pose({ id, action, attackedAt, hurtAt, lift }: Figure): Pose {
    const { clock, played } = this.scene;
    if (action === 'down') return 'down';
    if (clock - hurtAt < FLINCH_MS) return 'hurt';
    if (clock - attackedAt < STRIKE_MS) return 'striking';
    if (action !== 'walking' && !lift) return 'standing';
    return Math.floor(played / STEP_MS + id * 0.37) % 2 ? 'left' : 'right';
  }

  #crown({ y, lift, kind }: Figure): number {
    const { role } = kind.sheet;
    return y - lift - kind.radius * (role === 'tower' ? muzzleHeight(kind) + 0.7 : role === 'enemy' ? 2.3 : 2.8);
  }

  /** In passes of one colour, as changing it costs more than a bar does. */
  #healthBars(figures: Figure[]): void {
    const { pen } = this;
    const { scale, x: originX, y: originY } = this.#stamps;
    const since = figures.length > CROWD ? this.scene.clock - CROWD_BAR_MS : -Infinity;
    const hurt = figures.filter(
      ({ health, maxHealth, action, hurtAt, kind }) =>
        health < maxHealth && action !== 'down' && (hurtAt >= since || kind.sheet.role !== 'enemy'),
    );
    const height = Math.max(Math.round(scale * 0.07), 2);
    for (const pass of ['frame', 'enemy', 'friend']) {
      pen.fillStyle = pass === 'frame' ? INK : pass === 'enemy' ? '#ff7a4d' : FRIEND;
      for (const figure of hurt) {
        const { radius, sheet } = figure.kind;
        const width = Math.round(Math.max(radius * 2, 0.5) * scale);
        const x = Math.round(originX + figure.x * scale - width / 2);
        const y = Math.round(originY + this.#crown(figure) * scale) - height;
        if (pass === 'frame') pen.fillRect(x - 1, y - 1, width + 2, height + 2);
        else if ((sheet.role === 'enemy') === (pass === 'enemy'))
          pen.fillRect(x, y, Math.ceil((width * Math.max(figure.health, 0)) / figure.maxHealth), height);
      }
    }
  }

  #statuses(figure: Figure): void {
    const { statuses, kind } = figure;
    if (statuses.some(({ shield }) => shield))
      this.#stamps.put(BUBBLE, kind, 0, kind.radius, figure.x, figure.middle.y);
    const count = Math.min(statuses.length, MOST_BADGES);
    for (let index = 0; index < count; index++) {
      const look = this.scene.table.looks.of(statuses[index]?.id ?? '', 'statuses');
      this.#stamps.put(BADGE, look, 0, 0.09, figure.x + (index - (count - 1) / 2) * 0.23, this.#crown(figure) - 0.22);
    }
  }
}

// Towers, painted about the middle of their ground with a radius of 1. Each tier stands a little taller.
import { isReady } from '../../../kit/looks';
import type { Form, Kind } from '../model/kinds';
import { box, darker, fill, glow, GOLD, INK, lighter, line, oval, placed, polygon, SHADOW } from './paint';
import { solid, standing, STEEL, STONE, stroke, WOOD, type Pen } from './paint';

/** How much flatter than wide a circle on the ground looks. */
const TILT = 0.55;
const MOST_PIPS = 5;

const growth = ({ tier, inMaze }: Kind): number => Math.min(tier, 3) * (inMaze ? 0.08 : 0.22) - (inMaze ? 0.3 : 0);

/** How far above its ground a tower shoots from, in radii. */
export function muzzleHeight(kind: Kind): number {
  return { bow: 1.2, mortar: 0.7, spire: 1.85, house: 1, totem: 0.6, wall: 0.4 }[kind.form] + growth(kind);
}

/** A round wall from `foot` up to `top`, which may narrow. */
function drum(pen: Pen, color: string, radius: number, foot: number, top: number, topRadius = radius): void {
  const side = new Path2D();
  side.ellipse(0, foot, radius, radius * TILT, 0, 0, Math.PI);
  side.lineTo(-topRadius, top);
  side.lineTo(topRadius, top);
  side.closePath();
  solid(pen, side, color, () => {
    fill(pen, polygon(radius * 0.4, foot + 1, topRadius * 0.4, top, 2, top, 2, foot + 1), '#1c162230');
    for (let y = foot - 0.3; y > top + 0.1; y -= 0.3) {
      const course = new Path2D();
      course.ellipse(0, y, radius, radius * TILT, 0, 0, Math.PI);
      stroke(pen, course, '#1c162226', 0.05);
    }
  });
  solid(pen, oval(0, top, topRadius, topRadius * TILT), lighter(color, 0.3));
}

function bow(pen: Pen, kind: Kind): void {
  const top = 0.1 - muzzleHeight(kind);
  drum(pen, STONE, 0.68, 0.1, top + 0.3, 0.58);
  if (!kind.inMaze) solid(pen, placed(kind.look.shape, 0, 0.08, 0.2), kind.look.color);
  drum(pen, kind.look.color, 0.8, top + 0.3, top);
  fill(pen, oval(0, top, 0.6, 0.6 * TILT), darker(kind.look.color, 0.3));
}

function mortar(pen: Pen, kind: Kind): void {
  const top = 0.25 - muzzleHeight(kind);
  drum(pen, STONE, 0.9, 0.1, top + 0.22, 0.84);
  drum(pen, kind.look.color, 0.86, top + 0.22, top);
  fill(pen, oval(0, top, 0.64, 0.64 * TILT), darker(kind.look.color, 0.45));
}

function spire(pen: Pen, kind: Kind): void {
  const top = 0.62 - muzzleHeight(kind);
  drum(pen, darker(STONE, 0.15), 0.8, 0.12, -0.06);
  drum(pen, STONE, 0.6, -0.06, top + 0.16, 0.36);
  solid(pen, box(-0.11, top / 2 + 0.12, 0.22, 0.34, 0.11), lighter(kind.look.color));
  drum(pen, darker(kind.look.color, 0.15), 0.48, top + 0.16, top);
}

function house(pen: Pen, kind: Kind): void {
  const { color, shape } = kind.look;
  const eaves = -0.45 - growth(kind) * 0.7;
  const ridge = eaves - 0.8;
  stroke(pen, line(0, ridge, 0, ridge - 0.6), INK, 0.08);
  solid(pen, polygon(0, ridge - 0.62, 0.5, ridge - 0.45, 0, ridge - 0.28), lighter(color, 0.4));
  solid(pen, box(-0.74, eaves, 1.48, 0.5 - eaves, 0.06), '#e9ddc2', () => {
    fill(pen, box(0.42, eaves, 1, 3), '#1c162224');
    fill(pen, box(-1, 0.28, 2, 1), darker(STONE, 0.2));
  });
  solid(pen, box(-0.2, -0.08, 0.4, 0.58, 0.12), WOOD);
  solid(pen, polygon(-0.95, eaves + 0.12, -0.52, ridge, 0.52, ridge, 0.95, eaves + 0.12), color, () => {
    fill(pen, polygon(0.3, ridge, 1, ridge, 1, 1, 0.62, 1), '#1c162230');
    fill(pen, box(-1, ridge, 2, 0.14), '#fffbe840');
  });
  fill(pen, placed(shape, 0, eaves - 0.28, 0.22), lighter(color, 0.75));
}

function wall(pen: Pen, { look, inMaze, sheet }: Kind): void {
  const [columns, rows] = inMaze ? (sheet.size ?? [1, 1]) : [1, 1];
  const scale = (inMaze ? 0.96 : 0.7) / Math.min(columns, rows);
  const [width, depth] = [columns * scale, rows * scale * (inMaze ? 1 : 0.8)];
  solid(pen, box(-width, -depth - 0.25, width * 2, depth * 2 + 0.25, 0.28), darker(look.color, 0.3), () => {
    fill(pen, box(-width, -depth - 0.25, width * 2, depth * 2 - 0.25, 0.28), look.color);
    fill(pen, box(0.22 - width, -depth - 0.05, width * 2 - 0.44, depth * 2 - 0.66, 0.18), lighter(look.color, 0.14));
  });
}

function totem(pen: Pen, kind: Kind): void {
  wall(pen, kind);
  solid(pen, placed(kind.look.shape, 0, -0.42, 0.52), lighter(kind.look.color, 0.6));
}

const BUILDS: Record<Form, (pen: Pen, kind: Kind) => void> = { bow, mortar, spire, house, totem, wall };

function plinth(pen: Pen, { sheet: { size: [columns, rows] = [1, 1] }, look }: Kind): void {
  const scale = 0.96 / Math.min(columns, rows);
  const [width, depth] = [columns * scale, rows * scale];
  solid(pen, box(-width, -depth, width * 2, depth * 2, 0.22), darker(STONE, 0.42), () =>
    fill(pen, box(-width, -depth, width * 2, depth * 2 - 0.2, 0.22), darker(lighter(look.color, 0.45), 0.3)),
  );
}

function pips(pen: Pen, { tier, sheet, inMaze }: Kind): void {
  const count = tier || ((sheet.paths ?? sheet.upgrades)?.length && !inMaze) ? Math.min(tier + 1, MOST_PIPS) : 0;
  for (let pip = 0; pip < count; pip++) solid(pen, placed('diamond', (pip - (count - 1) / 2) * 0.4, 0.72, 0.2), GOLD);
}

/** All of a tower but its turret. */
export function paintTower(pen: Pen, kind: Kind): void {
  const { look, inMaze, form } = kind;
  const isBlock = form === 'wall' || form === 'totem';
  if (!inMaze) fill(pen, oval(0.15, 0.25, 1.05, 0.55), SHADOW);
  if (isReady(look.sprite)) standing(pen, look.sprite, inMaze ? 2 : 2.5, inMaze ? 1 : 0.6);
  else {
    if (inMaze && !isBlock) plinth(pen, kind);
    BUILDS[form](pen, kind);
  }
  pips(pen, kind);
}

export const hasTurret = ({ form, look }: Kind): boolean =>
  (form === 'bow' || form === 'mortar' || form === 'spire') && !isReady(look.sprite);

function crossbow(pen: Pen, { sheet, look }: Kind, isFiring: boolean): void {
  const limb = new Path2D('M.1 -.62Q.72 0 .1 .62');
  stroke(pen, line(0.1, -0.62, isFiring ? 0.1 : -0.35, 0, 0.1, 0.62), '#f5eedc', 0.06);
  stroke(pen, limb, INK, 0.26);
  stroke(pen, limb, lighter(look.color, 0.65), 0.13);
  const bolts = Math.min(sheet.ranged?.shots ?? 1, 3);
  for (let bolt = 0; bolt < bolts; bolt++) {
    const y = (bolt - (bolts - 1) / 2) * 0.3;
    solid(pen, box(-0.5, y - 0.1, 1.1, 0.2, 0.06), lighter(WOOD, 0.15));
    if (!isFiring) solid(pen, polygon(0.55, y - 0.17, 0.92, y, 0.55, y + 0.17), STEEL);
  }
}

function cannon(pen: Pen, { look }: Kind, angle: number, isFiring: boolean): void {
  const reach = isFiring ? 0.45 : 0.68;
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach * TILT - 0.42];
  const dome = (): void =>
    solid(pen, oval(0, 0, 0.5, 0.44), '#565b66', () => fill(pen, oval(-0.16, -0.18, 0.22, 0.13), '#ffffff40'));
  const pointsAway = Math.sin(angle) < 0;
  if (!pointsAway) dome();
  stroke(pen, line(0, -0.05, x, y), INK, 0.58);
  stroke(pen, line(0, -0.05, x, y), '#6d7380', 0.44);
  solid(pen, oval(x, y, 0.3, 0.26), lighter(look.color, 0.2));
  fill(pen, oval(x, y, 0.18, 0.15), isFiring ? GOLD : INK);
  if (pointsAway) dome();
}

/** About its own pivot, which is `muzzleHeight` above the ground. */
export function paintTurret(pen: Pen, kind: Kind, angle: number, isFiring: boolean): void {
  const { color, shape } = kind.look;
  if (kind.form === 'mortar') cannon(pen, kind, angle, isFiring);
  else if (kind.form === 'spire') {
    glow(pen, 0, 0, isFiring ? 1.15 : 0.85, lighter(color, 0.4));
    solid(pen, placed(shape, 0, 0, 0.46), lighter(color, isFiring ? 0.7 : 0.1), () =>
      fill(pen, oval(-0.14, -0.16, 0.24, 0.2), '#ffffff90'),
    );
  } else {
    pen.save();
    pen.scale(1, 0.75);
    pen.rotate(angle);
    crossbow(pen, kind, isFiring);
    pen.restore();
  }
}

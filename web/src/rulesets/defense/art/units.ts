// Everything but towers, painted with a radius of 1, standing on the origin and facing right.
import { isReady, type Shape } from '../../../kit/looks';
import type { Kind } from '../model/kinds';
import { box, darker, fill, FRIEND, glow, GOLD, INK, lighter, line, oval, placed, polygon, SHADOW } from './paint';
import { solid, standing, STEEL, stroke, WOOD, type Pen } from './paint';

export const POSES = ['standing', 'left', 'right', 'striking', 'hurt', 'down'] as const;
export type Pose = (typeof POSES)[number];

/** Pointed shapes are drawn larger, so that a face fits. */
const SPREADS: Partial<Record<Shape, number>> = { triangle: 1.15, diamond: 1.2, star: 1.2 };
const SKIN = '#f2cfa6';
const STRIDES: Partial<Record<Pose, number>> = { left: 1, right: -1 };

function feet(pen: Pen, color: string, stride: number): void {
  solid(pen, oval(-0.36 + stride * 0.16, -0.06 - Math.max(stride, 0) * 0.14, 0.28, 0.18), color);
  solid(pen, oval(0.4 - stride * 0.16, -0.06 - Math.max(-stride, 0) * 0.14, 0.28, 0.18), color);
}

function wings(pen: Pen, color: string, y: number, stride: number): void {
  for (const side of [-1, 1])
    solid(
      pen,
      oval(side * 1.05, y - 0.3 - stride * 0.22, 0.72, 0.36, -side * (0.3 + stride * 0.4)),
      lighter(color, 0.6),
    );
}

function glare(pen: Pen, y: number): void {
  for (const x of [-0.14, 0.42]) {
    fill(pen, oval(x, y, 0.27, 0.3), INK);
    fill(pen, oval(x, y, 0.21, 0.24), '#fffdf4');
    fill(pen, oval(x + 0.07, y + 0.03, 0.11, 0.13), INK);
  }
  stroke(pen, line(-0.38, y - 0.36, 0.06, y - 0.18), INK, 0.13);
  stroke(pen, line(0.66, y - 0.36, 0.24, y - 0.18), INK, 0.13);
}

function stripes(pen: Pen, color: string, y: number): void {
  for (const x of [-1.3, -0.65, 0, 0.65, 1.3]) stroke(pen, line(x - 0.7, y + 1.2, x + 0.7, y - 1.2), color, 0.26);
}

/** Armour shows as a steel cap, armour against magic as a gem, and a trait such as camouflage as stripes. */
function creature(pen: Pen, { look, sheet }: Kind, pose: Pose): void {
  const stride = STRIDES[pose] ?? 0;
  const [x, y] = [pose === 'striking' ? 0.2 : 0, -1 - Math.max(stride, 0) * 0.09];
  const color = pose === 'hurt' ? lighter(look.color, 0.65) : look.color;
  if (sheet.flying) wings(pen, look.color, y, stride);
  else feet(pen, darker(look.color, 0.45), stride);
  pen.translate(x, 0);
  const eyes = y + (look.shape === 'triangle' ? 0.28 : 0.04);
  solid(pen, placed(look.shape, 0, y, SPREADS[look.shape] ?? 1), darker(color, 0.22), () => {
    fill(pen, oval(-0.1, y - 0.42, 1.25, 1), color);
    if (sheet.traits) stripes(pen, lighter(color, 0.7), y);
    fill(pen, oval(-0.36, y - 0.5, 0.34, 0.2, -0.5), '#ffffff45');
    if ((sheet.physical_armor ?? 0) > 0) solid(pen, box(-2, y - 2, 4, 1.66 + eyes - y), STEEL);
  });
  if ((sheet.magical_armor ?? 0) > 0) solid(pen, placed('diamond', 0.12, y - 0.82, 0.3), '#e3b8ff');
  glare(pen, eyes);
}

function fighter(pen: Pen, { look, sheet }: Kind, pose: Pose): void {
  const isHero = sheet.role === 'hero';
  const color = pose === 'hurt' ? lighter(look.color, 0.65) : look.color;
  const stride = STRIDES[pose] ?? 0;
  if (sheet.flying) wings(pen, look.color, -1, stride);
  if (isHero) solid(pen, polygon(-0.2, -1.4, -1.15, -0.2 - stride * 0.1, 0, -0.25), darker(look.color, 0.3));
  feet(pen, darker(WOOD), stride);
  const blade = pose === 'striking' ? line(0.6, -0.8, 1.5, -0.7) : line(0.68, -0.7, 0.98, -1.8);
  stroke(pen, blade, INK, 0.42);
  stroke(pen, blade, '#eef3f7', 0.18);
  solid(pen, box(-0.6, -1.35, 1.2, 1.15, 0.4), color);
  solid(pen, oval(0.04, -1.72, 0.58), SKIN, () => fill(pen, box(-1, -2.5, 2, 0.72), isHero ? look.color : STEEL));
  for (const x of [0.08, 0.38]) fill(pen, oval(x, -1.58, 0.08, 0.1), INK);
  if (isHero)
    solid(pen, polygon(-0.4, -2.1, -0.46, -2.6, -0.18, -2.38, 0.04, -2.7, 0.26, -2.38, 0.54, -2.6, 0.48, -2.1), GOLD);
  solid(pen, placed(look.shape, -0.42, -0.72, 0.5), isHero ? GOLD : FRIEND);
}

function grave(pen: Pen, { look }: Kind): void {
  solid(pen, oval(0, -0.1, 0.95, 0.42), darker(look.color, 0.3));
  for (const x of [-0.25, 0.35])
    stroke(pen, line(x - 0.13, -0.28, x + 0.13, -0.02, x, -0.15, x + 0.13, -0.28, x - 0.13, -0.02), '#fffdf4', 0.09);
}

export function paintShadow(pen: Pen, below: number): void {
  fill(pen, oval(0, below + 0.05, 0.95, 0.36), SHADOW);
}

export function paintUnit(pen: Pen, kind: Kind, pose: Pose): void {
  const { look, sheet } = kind;

  if (pose === 'down') grave(pen, kind);
  else if (isReady(look.sprite)) standing(pen, look.sprite, 2.6, 0.2);
  else if (sheet.role === 'enemy') creature(pen, kind, pose);
  else if (sheet.role === 'object') {
    solid(pen, placed(look.shape, 0, -0.35, 0.9), look.color);
    fill(pen, placed(look.shape, 0, -0.35, 0.4), lighter(look.color, 0.55));
  } else fighter(pen, kind, pose);
}

function centred(pen: Pen, sprite: HTMLImageElement, side: number): void {
  standing(pen, sprite, side, (side / 2) * Math.min(sprite.naturalHeight / sprite.naturalWidth, 1));
}

/** About its own middle, flying to the right. */
export function paintShot(pen: Pen, { look, sheet }: Kind): void {
  if (isReady(look.sprite)) {
    centred(pen, look.sprite, 4);
    return;
  }
  const isLobbed = sheet.arc !== undefined;
  if (!isLobbed) fill(pen, polygon(0, -0.8, -3.8, 0, 0, 0.8), `${lighter(look.color, 0.6)}99`);
  pen.lineWidth = 0.3;
  solid(pen, placed(look.view.shape ? look.shape : 'circle', 0, 0, isLobbed ? 1.6 : 1), look.color);
  if (isLobbed) fill(pen, oval(-0.4, -0.5, 0.45), '#ffffff70');
}

/** A spell has no body, so this is only its button's. */
export function paintRune(pen: Pen, { look }: Kind): void {
  if (isReady(look.sprite)) {
    centred(pen, look.sprite, 2.4);
    return;
  }
  glow(pen, 0, 0, 1.3, look.color);
  solid(pen, placed(look.shape, 0, 0, 0.85), look.color);
  fill(pen, new Path2D('M0-.5Q.07-.07.5 0Q.07.07 0 .5Q-.07.07-.5 0Q-.07-.07 0-.5'), '#fffdf4');
}

// Drawing units, objects and loot, and what flies and floats over them.
import type { Point } from '../../kit/camera';
import type { Look } from '../../kit/looks';
import { seatColor } from '../../kit/seats';
import { number } from '../../kit/words';
import { battleOf, isActor } from './battle';
import type { TacticsTable, Unit } from './battle';
import { effectLook, mix, unitLook } from './looks';
import { INK, PATHS } from './pen';
import type { Pen } from './pen';
import { between, FADE, LINGER, progress } from './show';
import type { Figure, Show } from './show';

const SPIKED = new Path2D(
  `M${Array.from({ length: 20 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 10, corner % 2 ? 0.84 : 1.05];
    return `${(Math.sin(angle) * radius).toFixed(3)} ${(Math.cos(angle) * radius).toFixed(3)}`;
  }).join('L')}Z`,
);
const SQUARE = new Path2D('M-.7-.92H.7L.92-.7V.7L.7.92H-.7L-.92.7V-.7Z');
const DIAMOND = new Path2D('M0-1.28L1.28 0L0 1.28L-1.28 0Z');
/** Each seat's actors stand on a base of its own shape, so colour is not the only sign. */
const BASES = [
  { path: PATHS.circle, size: 1.06, isDark: false },
  { path: SPIKED, size: 1, isDark: true },
  { path: SQUARE, size: 1.04, isDark: false },
  { path: DIAMOND, size: 1, isDark: true },
] as const;
const SHADOW = new Path2D('M-1 0a1 .5 0 1 0 2 0a1 .5 0 1 0-2 0Z');
const PLANKS = new Path2D('M-.26-.76v1.52M.26-.76v1.52');
const SPARKLE = new Path2D('M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1Z');
const FLOAT_COLORS = { damaged: '#ffe3d1', healed: '#9fdcff', word: '#fff3c4' };
const MOST_STATUSES = 4;

const beside = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });

function drawBody(pen: Pen, unit: Unit, look: Look, at: Point): void {
  const size = look.size * (unit.loot ? 0.36 : 0.7);
  pen.path(SHADOW, beside(at, 0, size * 0.68), size * 0.95, { fill: '#00000050' });
  if (unit.loot) {
    pen.emblem(look, at, size, '#fff');
    pen.path(SPARKLE, beside(at, size, -size), 0.2, { fill: '#fff8d8' });
  } else if (isActor(unit)) {
    const color = seatColor(unit.seat ?? 0);
    const rim = unit.asleep ? mix(color, '#555555', 0.45) : color;
    const base = BASES[unit.seat ?? 0] ?? BASES[0];
    pen.path(base.path, at, size * base.size, { fill: rim, stroke: INK, width: 0.05 });
    pen.path(PATHS.circle, at, size * 0.82, { fill: base.isDark ? '#2b1a14' : '#eef2f2' });
    if (!pen.sprite(look, at, size)) pen.emblem(look, at, size * 0.54, base.isDark ? '#ffffffb0' : INK);
  } else if (!pen.sprite(look, at, size * 1.2)) {
    pen.path(PATHS[look.shape], at, size * 1.05, { fill: look.color, stroke: INK });
    if (!look.view.shape) pen.path(PLANKS, at, size * 1.05, { stroke: '#00000050', width: 0.04 });
  }
}

function drawHealth(pen: Pen, { health, max_health: most, seat, statuses }: Unit, at: Point): void {
  if (health === undefined || !most) return;
  const bar = (part: number): Point[][] => [[beside(at, -0.5, 0.58), beside(at, Math.min(part, 1) - 0.5, 0.58)]];
  const shield = statuses.reduce((sum, status) => sum + (status.shield ?? 0), 0);
  pen.lines(bar(1), { stroke: shield ? '#fff' : INK, width: 0.28 });
  pen.lines(bar(1), { stroke: '#33363d', width: 0.18 });
  pen.lines(bar(health / most), { stroke: seat === null ? '#c9c2b0' : seatColor(seat), width: 0.18 });
  if (pen.scale >= 20) pen.text(number(health) + (shield ? `+${number(shield)}` : ''), beside(at, 0, 0.59), 0.3);
}

function drawLabels(pen: Pen, table: TacticsTable, { unit, at }: Figure): void {
  drawHealth(pen, unit, at);
  for (const [index, { id }] of unit.statuses.slice(0, MOST_STATUSES).entries()) {
    const place = beside(at, -0.68, -0.26 + index * 0.32);
    pen.path(PATHS.circle, place, 0.23, { fill: INK, stroke: '#fff', width: 0.03 });
    pen.emblem(effectLook(table, id, 'statuses'), place, 0.16);
  }
  if (unit.asleep) pen.text('zZ', beside(at, 0.62, -0.3), 0.36, '#dfe6ff');
  if (pen.scale < 32) return;
  const name = Array.from(table.looks.name(unit.template));
  const label = name.length > 14 ? `${name.slice(0, 13).join('')}…` : name.join('');
  pen.text(label, beside(at, 0, unit.loot ? 0.6 : -0.66), 0.25, '#f3efe4');
}

export function drawFigures(pen: Pen, table: TacticsTable, all: readonly Figure[]): void {
  const figures = all.filter(({ at, opacity }) => opacity > 0 && pen.sees(at));
  figures.sort((a, b) => Number(b.unit.loot ?? false) - Number(a.unit.loot ?? false) || a.at.y - b.at.y);
  const { ready, seat, active } = battleOf(table);
  for (const { unit, at, opacity } of figures) {
    const hasGone = active && ready && unit.seat === seat && isActor(unit) && !ready.includes(unit.id);
    pen.context.globalAlpha = hasGone ? opacity / 2 : opacity;
    drawBody(pen, unit, unitLook(table, unit), at);
  }
  for (const figure of pen.isDetailed ? figures : []) {
    pen.context.globalAlpha = figure.opacity;
    drawLabels(pen, table, figure);
  }
  pen.context.globalAlpha = 1;
}

export function drawShow(pen: Pen, { shots, floats }: Show, now: number): void {
  for (const { from, to, start, end } of shots) {
    const [flown, burst] = [progress(now, start, end - start), progress(now, end, FADE)];
    const streak = [between(from, to, Math.max(flown - 0.35, 0)), between(from, to, flown)];
    if (flown > 0 && flown < 1) pen.lines([streak], { stroke: '#fff3c4', width: 0.16 });
    pen.context.globalAlpha = 1 - burst;
    if (burst > 0) pen.path(PATHS.circle, to, 0.4 + burst * 0.8, { stroke: '#fff3c4', width: 0.14 });
    pen.context.globalAlpha = 1;
  }
  const line = Math.max(0.55, 14 / pen.scale);
  for (const { at, kind, text, start, rank } of floats) {
    const age = progress(now, start, LINGER);
    if (age === 0 || age === 1 || !pen.sees(at)) continue;
    pen.context.globalAlpha = Math.min((1 - age) * 4, 1);
    const place = beside(at, 0, -0.5 - Math.sqrt(age) * 0.9 - rank * line);
    pen.text(text, place, kind === 'word' ? 0.42 : 0.7, FLOAT_COLORS[kind], kind === 'word' ? 12 : 16);
  }
  pen.context.globalAlpha = 1;
}

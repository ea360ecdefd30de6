// Drawing what is foreseen: threatened tiles, announced attacks, and what an action would do to each unit.
import type { Point } from '../../kit/camera';
import { seatColor } from '../../kit/seats';
import type { Controls } from './controls';
import { landingOf } from './foresight';
import type { UnitForecast } from './foresight';
import { INK, PATHS } from './pen';
import type { Pen } from './pen';
import { between } from './show';
import { healthChange, percent } from './words';

const DANGER = '#ff4d3d';
const THREAT = '#ff9a62';
const FORECAST = '#fff3c4';
const CROSS_HATCH = new Path2D('M-.7-.15L.15.7M-.55-.55l1.1 1.1M-.15-.7L.7.15');
const MOST_THREAT_MARKS = 3;

/** It starts clear of the unit that it leaves. */
function drawArrow(pen: Pen, from: Point, to: Point, stroke: string, gap: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!length) return;
  const [tail, tip] = [between(from, to, 0.6 / length), between(from, to, 1 - gap / length)];
  const [x, y] = [(0.26 * (to.x - from.x)) / length, (0.26 * (to.y - from.y)) / length];
  const lines = [
    [tail, tip],
    [{ x: tip.x - x - y, y: tip.y - y + x }, tip, { x: tip.x - x + y, y: tip.y - y - x }],
  ];
  pen.lines(lines, { stroke: INK, width: 0.2 });
  pen.lines(lines, { stroke, width: 0.11 });
}

/** What lies under the units. A tile has one mark for each enemy that threatens it. */
export function drawDangers(pen: Pen, { battle, threats, scouted }: Controls): void {
  for (const { at, by } of threats) {
    const { x, y } = pen.grid.centre(at);
    if (!pen.sees({ x, y })) continue;
    if (scouted && by.includes(scouted.unit.id)) pen.hex(at, 0.9, { fill: `${seatColor(scouted.unit.seat ?? 0)}45` });
    for (let mark = 0; pen.isDetailed && mark < Math.min(by.length, MOST_THREAT_MARKS); mark++)
      pen.path(PATHS.triangle, { x: x + 0.66, y: y + 0.3 - 0.27 * mark }, 0.13, {
        fill: THREAT,
        stroke: INK,
        width: 0.03,
      });
  }
  for (const at of battle.announced?.flatMap(({ area }) => area) ?? []) {
    pen.hex(at, 0.88, { fill: `${DANGER}55`, stroke: DANGER, width: 0.09 });
    pen.path(CROSS_HATCH, pen.grid.centre(at), 1, { stroke: `${DANGER}b0`, width: 0.08 });
  }
}

function drawUnitOdds(pen: Pen, { battle }: Controls, odds: UnitForecast, color: string): void {
  const unit = battle.units.get(odds.entity);
  if (!unit) return;
  const centre = pen.grid.centre(unit.at);
  for (const { at } of odds.positions) drawArrow(pen, centre, pen.grid.centre(at), color, 0.2);
  const label = odds.death === 1 ? 'Dies' : healthChange(odds);
  const hasChance = odds.death > 0 && odds.death < 1;
  const line = Math.max(0.4, 13 / pen.scale);
  if (label) pen.text(label, { x: centre.x, y: centre.y - (hasChance ? line / 2 : 0) - 0.08 }, 0.5, color, 14);
  if (hasChance) pen.text(`${percent(odds.death)} dies`, { x: centre.x, y: centre.y + line / 2 }, 0.3, color);
}

/** What lies over them. The action in hand hides what the announced attacks would do, as it may change that. */
export function drawOdds(pen: Pen, controls: Controls): void {
  const { table, battle, forecast } = controls;
  for (const { entity, at } of battle.announced ?? []) {
    const user = battle.units.get(entity);
    if (user) drawArrow(pen, pen.grid.centre(user.at), pen.grid.centre(at), DANGER, 0.62);
  }
  for (const odds of (forecast ?? landingOf(table))?.units ?? [])
    drawUnitOdds(pen, controls, odds, forecast ? FORECAST : '#ff8f85');
}

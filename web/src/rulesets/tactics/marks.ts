// Drawing previews: reach, path, targets and area, with goals, the cursor and a hint.
import { GLYPHS } from '../../kit/glyph';
import { seatColor } from '../../kit/seats';
import { number } from '../../kit/words';
import { hexOf } from './battle';
import type { Controls, Proposal } from './controls';

import type { Hex } from './grid';
import { effectLook } from './looks';
import { INK, PATHS } from './pen';
import type { Paint, Pen } from './pen';
import { harmRange } from './words';

const GOLD = '#ffd27a';
const REFUSED = '#ff9a62';
const HINT = '#f0a6d0';
const FLAG = new Path2D(GLYPHS.flag);
const STRIPES = new Path2D('M-.7.15L.15-.7M-.5.5l1-1M-.15.7L.7-.15');
const SIGHTS = new Path2D('M-1.05 0h.3M1.05 0h-.3M0-1.05v.3M0 1.05v-.3');

function drawRegion(pen: Pen, hexes: readonly Hex[], { fill, ...line }: Paint): void {
  if (fill) for (const hex of hexes) pen.hex(hex, 0.97, { fill });
  pen.lines(pen.grid.border(hexes), line);
}

/** Shades everything else, so that the terrain within keeps its own colours. */
function spotlight(pen: Pen, hexes: readonly Hex[], stroke: string): void {
  const { left, top, right, bottom } = pen.seen;
  const outside = new Path2D();
  outside.rect(left, top, right - left, bottom - top);
  for (const { x, y } of hexes.map((hex) => pen.grid.centre(hex))) outside.addPath(pen.hexagon, { e: x, f: y });
  pen.context.save();
  Object.assign(pen.context, { globalCompositeOperation: 'source-atop', fillStyle: '#0c0f1459' });
  pen.context.fill(outside, 'evenodd');
  pen.context.restore();
  pen.lines(pen.grid.border(hexes), { stroke, width: 0.055 });
}

export function drawGoals(pen: Pen, { battle }: Controls): void {
  for (const { reach: hex, seat } of battle.goals) {
    if (!hex) continue;
    const { x, y } = pen.grid.centre(hex);
    pen.hex(hex, 0.84, { fill: '#00000040', stroke: seatColor(seat), width: 0.09, dash: [0.2, 0.22] });
    pen.path(FLAG, { x: x - 0.5, y: y - 0.5 }, 1 / 24, { fill: seatColor(seat), stroke: INK, width: 0.03 });
  }
}

/** What lies under the units. */
export function drawUnder(pen: Pen, { table, battle, reach, scouted, armed, proposal, cursor }: Controls): void {
  const { active } = battle;
  const [selected, hinted] = [battle.units.get(table.selected), hexOf(battle, table.hint)];
  if (active && reach.length) spotlight(pen, [active.at, ...reach.map(({ at }) => at)], '#cfeaff');
  if (scouted) {
    const color = seatColor(scouted.unit.seat ?? 0);
    drawRegion(pen, [scouted.unit.at, ...scouted.reach], {
      fill: `${color}1c`,
      stroke: color,
      width: 0.1,
      dash: [0.2, 0.2],
    });
  }
  if (armed?.targets.length)
    spotlight(
      pen,
      armed.targets.map(({ at }) => at),
      GOLD,
    );
  const area = (proposal?.area ?? []).map(({ at }) => at);
  drawRegion(pen, area, { fill: '#ffdf9e66', stroke: '#fff3d6', width: 0.13 });
  for (const hex of area) pen.path(STRIPES, pen.grid.centre(hex), 1, { stroke: '#fff3d690', width: 0.07 });
  if (active) pen.hex(active.at, 0.92, { fill: '#ffffff55', stroke: '#fff', width: 0.1 });
  if (selected && selected !== active) pen.hex(selected.at, 0.92, { stroke: '#fff', dash: [0.1, 0.15] });
  if (hinted) pen.hex(hinted, 0.96, { fill: `${HINT}70`, stroke: HINT, width: 0.16 });
  if (cursor?.by === 'mouse') pen.hex(cursor.hex, 0.96, { stroke: '#ffffffb0', width: 0.05 });
  else if (cursor) pen.hex(cursor.hex, 1, { stroke: GOLD, width: 0.15 });
}

function drawPath(pen: Pen, { battle, table }: Controls, { path = [], reason, cost = 0, harm }: Proposal): void {
  const end = path.at(-1);
  if (!end || !battle.active) return;
  const points = [battle.active.at, ...path.map(({ at }) => at)].map((hex) => pen.grid.centre(hex));
  const [from, next] = points;
  // It starts at the unit's edge, so as not to cross its face.
  if (from && next) points[0] = { x: from.x + (next.x - from.x) * 0.58, y: from.y + (next.y - from.y) * 0.58 };
  const color = reason ? REFUSED : '#fff';
  pen.lines([points], { stroke: `${INK}90`, width: 0.22 });
  pen.lines([points], { stroke: color, width: 0.11, dash: reason ? [0.12, 0.24] : [] });
  for (const { at, grounds } of path) {
    const [ground] = grounds;
    const centre = pen.grid.centre(at);
    const fill = ground ? effectLook(table, ground, 'grounds').color : color;
    pen.path(ground ? PATHS.triangle : PATHS.circle, centre, ground ? 0.36 : 0.15, { fill, stroke: INK });
    if (ground) pen.text('!', { x: centre.x, y: centre.y + 0.07 }, 0.34);
  }
  const last = pen.grid.centre(end.at);
  pen.path(PATHS.circle, last, Math.max(0.46, 10 / pen.scale), { fill: INK, stroke: color, width: 0.08 });
  pen.text(number(cost), last, 0.44, color);
  if (!harm?.max && !harm?.death) return;
  const label = harm.death === 'certain' ? 'Dies' : `−${harmRange(harm)} ♥`;
  pen.text(label, { x: last.x, y: last.y - Math.max(0.8, 20 / pen.scale) }, 0.46, REFUSED, 14);
}

export function drawOver(pen: Pen, controls: Controls): void {
  const { table, battle, armed, proposal } = controls;

  for (const { at } of armed?.aim === 'unit' ? armed.targets : [])
    pen.path(SIGHTS, pen.grid.centre(at), 0.85, { stroke: GOLD, width: 0.12 });
  if (proposal) drawPath(pen, controls, proposal);
  const hinted = hexOf(battle, table.hint);
  const place = hinted && pen.grid.centre(hinted);
  if (place) pen.text('Hint', { x: place.x, y: place.y + 1.05 }, 0.36, HINT);
}

// A maze's cells. Each kind of terrain has a pattern as well as a colour.
import type { Bounds } from '../../../kit/camera';
import { isReady } from '../../../kit/looks';
import { box, darker, fill, lighter, line, noise, oval, scaled, SHADOW, solid, stroke, type Pen } from '../art/paint';
import type { Terrain } from '../model/answers';
import type { Scene } from '../model/scene';

/** Past this many cells across, cells are sampled and have no pattern. */
const MOST_ACROSS = 160;

type Pattern = 'lawn' | 'rock' | 'mud' | 'paving';

const COLORS = { rock: '#8d8a8c', mud: '#87694a', paving: '#d9c79c' };

function patternOf({ blocks, cost, buildable }: Terrain): Pattern {
  if (blocks) return 'rock';
  if (cost > 1) return 'mud';
  return buildable && cost === 1 ? 'lawn' : 'paving';
}

/** In a square from 0 to 1. */
function paintPattern(pen: Pen, pattern: Pattern, color: string, variety: number): void {
  if (pattern === 'rock') {
    solid(pen, box(0.02, -0.1, 0.96, 1.08, 0.16), darker(color, 0.3), () => {
      fill(pen, box(0.02, -0.1, 0.96, 0.82, 0.16), color);
      stroke(
        pen,
        line(0.2 + variety * 0.3, 0.1, 0.4 + variety * 0.2, 0.3, 0.35 + variety * 0.4, 0.48),
        darker(color, 0.2),
        0.04,
      );
    });
  } else if (pattern === 'mud') {
    fill(pen, oval(0.3 + variety * 0.1, 0.32, 0.2, 0.1), darker(color, 0.16));
    fill(pen, oval(0.68 - variety * 0.1, 0.7, 0.17, 0.08), darker(color, 0.16));
    fill(pen, oval(0.72, 0.26 + variety * 0.1, 0.05), lighter(color, 0.16));
  } else if (pattern === 'paving') {
    for (const [x, y, width] of [
      [0.05, 0.05, 0.54],
      [0.65, 0.05, 0.3],
      [0.05, 0.53, 0.3],
      [0.41, 0.53, 0.54],
    ] as const)
      fill(pen, box(x, y, width, 0.42, 0.07), lighter(color, 0.14 + variety * 0.1));
  } else if (variety < 0.2) {
    stroke(
      pen,
      line(0.2 + variety * 2, 0.55, 0.25 + variety * 2, 0.66, 0.31 + variety * 2, 0.52),
      darker(color, 0.12),
      0.035,
    );
  }
}

/** With no `grass`, the level has its own picture, and only what differs from plain ground is marked. */
export function paintCells(pen: Pen, { layout, table }: Scene, seen: Bounds, grass: string | undefined): void {
  const { level, bounds, grid: [columns, rows] = [0, 0] } = layout;
  const terrains = new Map(
    Object.entries(level.terrain ?? {}).map(([symbol, terrain]) => {
      const [look, pattern] = [table.looks.of(symbol, 'terrain'), patternOf(terrain)];
      const usual = pattern === 'lawn' ? lighter(grass ?? COLORS.mud, 0.1) : COLORS[pattern];
      const color = look.view.color ? look.color : usual;
      return [symbol, { pattern, color, other: darker(color, pattern === 'lawn' ? 0.05 : 0.02), sprite: look.sprite }];
    }),
  );
  const [left, right] = [Math.max(Math.floor(seen.left), 0), Math.min(seen.right, columns)];
  const [top, bottom] = [Math.max(Math.floor(seen.top - bounds.top), 0), Math.min(seen.bottom - bounds.top + 1, rows)];
  const step = Math.max(Math.ceil(Math.max(right - left, bottom - top) / MOST_ACROSS), 1);
  if (grass) {
    fill(pen, box(-0.1, bounds.top - 0.04, columns + 0.34, rows + 0.36, 0.25), SHADOW);
    fill(pen, box(-0.16, bounds.top - 0.16, columns + 0.32, rows + 0.32, 0.2), '#6b4e33');
  }
  // Each runs under the next, so that no seam shows.
  const side = grass ? step * 1.5 : step;
  pen.globalAlpha = grass ? 1 : 0.35;
  for (let row = top; row < bottom; row += step) {
    const symbols = Array.from(level.rows?.[row] ?? '');
    for (let column = left; column < right; column += step) {
      const terrain = terrains.get(symbols[column] ?? '');
      if (!terrain || (!grass && terrain.pattern === 'lawn')) continue;
      const { pattern, color, other, sprite } = terrain;
      const y = bounds.top + row;
      pen.fillStyle = (row + column) % 2 && step === 1 ? other : color;

      pen.fillRect(column, y, Math.min(side, columns - column), Math.min(side, rows - row));
      if (isReady(sprite)) pen.drawImage(sprite, column, y, step, step);
      else if (right - left < MOST_ACROSS / 2)
        scaled(pen, column, y, 1, () => paintPattern(pen, pattern, color, noise(column, row)));
    }
  }
  pen.globalAlpha = 1;
}

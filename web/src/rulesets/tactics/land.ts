// Drawing terrain and grounds. Each kind has a pattern as well as a colour.
import type { Point } from '../../kit/camera';
import type { Look } from '../../kit/looks';
import { battleOf, legendOf } from './battle';
import type { TacticsTable, Terrain } from './battle';
import { keyOf } from './grid';
import type { Hex } from './grid';
import { effectLook, mix, terrainLook } from './looks';
import { INK, PATHS } from './pen';
import type { Pen } from './pen';
import type { Show } from './show';

const BRICKS = new Path2D('M-.66-.22H.66M-.66.22H.66M0-.62v.4M-.36-.22v.44M.36-.22v.44M0 .22v.4');
const WAVES = new Path2D('M-.55-.28q.14-.16.28 0t.28 0t.28 0M-.3.24q.14-.16.28 0t.28 0t.28 0');
const RIDGES = new Path2D('M-.55-.15l.18-.24l.18.24l.18-.24l.18.24M-.2.38l.18-.24l.18.24l.18-.24l.18.24');
const TUFTS = new Path2D(
  'M-.46-.1l-.1-.22m.16.22v-.3m.06.3l.1-.22M.3-.24l-.1-.22m.16.22v-.3m.06.3l.1-.22M0 .52l-.1-.22m.16.22v-.3m.06.3l.1-.22',
);
const SPECKS = new Path2D('M-.4-.3h.04M.2-.5h.04M.45.05h.04M-.05 0h.04M-.45.3h.04M.15.5h.04');
const HATCH = new Path2D('M-.55.1l.6-.6M-.4.45l.85-.85M0 .55l.55-.55');
const CROSSES = new Path2D('M-.45-.25h.24m-.12-.12v.24M.2-.15h.24m-.12-.12v.24M-.15.4h.24m-.12-.12v.24');
const PATTERNS = [TUFTS, SPECKS, HATCH, CROSSES];

/** Where a ground's three small emblems lie, clear of a unit that stands there. */
const SCATTER: readonly Point[] = [
  { x: -0.42, y: 0.26 },
  { x: 0.42, y: 0.26 },
  { x: 0, y: -0.42 },
];

function patternOf(table: TacticsTable, terrain: Terrain): Path2D | undefined {
  if (terrain.id === '.') return undefined;
  if (terrain.pit) return terrain.id === '~' ? WAVES : undefined;
  if (terrain.blocks) return terrain.id === '#' ? BRICKS : HATCH;
  if (terrain.cost > 1) return terrain.id === '~' ? WAVES : RIDGES;
  const plain = [...legendOf(table).terrain.values()].filter(
    ({ id, blocks, cost }) => id !== '.' && !blocks && cost < 2,
  );
  return PATTERNS[plain.indexOf(terrain) % PATTERNS.length];
}

const isRaised = ({ blocks, pit }: Terrain): boolean => blocks && !pit;

function drawTile(pen: Pen, hex: Hex, terrain: Terrain, look: Look, pattern: Path2D | undefined): void {
  const centre = pen.grid.centre(hex);
  // A steady unevenness, so that a field of one terrain does not look printed.
  const shade = (Math.imul(hex[0] * 37 + hex[1] * 101 + 7, 0x9e3779b1) >>> 29) / 7;
  const fill = mix(look.color, INK, 0.1 + shade * 0.08);
  const top = isRaised(terrain) ? { x: centre.x, y: centre.y - 0.14 } : centre;
  if (isRaised(terrain)) pen.path(pen.hexagon, centre, 0.98, { fill: mix(look.color, INK, 0.65) });
  const stroke = pen.isDetailed ? mix(fill, '#ffffff', isRaised(terrain) ? 0.25 : 0.08) : undefined;
  pen.path(pen.hexagon, top, isRaised(terrain) ? 0.93 : 0.955, { fill, stroke, width: 0.035 });
  if (terrain.pit) pen.path(pen.hexagon, centre, 0.88, { stroke: '#00000050', width: 0.14 });
  if (pen.sprite(look, top, look.size) || !pen.isDetailed) return;
  const faint = terrain.cost > 1 || terrain.pit ? '#ffffff66' : '#0000003d';
  if (look.view.shape) pen.path(PATHS[look.shape], top, 0.5 * look.size, { fill: '#00000038', stroke: '#ffffff40' });
  else if (pattern) pen.path(pattern, top, 1, { stroke: faint, width: pattern === SPECKS ? 0.11 : 0.055 });
}

export function drawTerrain(pen: Pen, table: TacticsTable): void {
  const hexes = pen.grid.within(pen.seen);
  const kinds = legendOf(table).terrain;
  const symbols = battleOf(table).terrain;
  const styles = new Map(
    [...kinds.values()].map((kind) => [kind, [terrainLook(table, kind), patternOf(table, kind)] as const]),
  );
  // What is raised overlaps its neighbours, so it comes last.
  for (const layer of [false, true])
    for (const hex of hexes) {
      const terrain = kinds.get(symbols[hex[1]]?.[hex[0]] ?? '');
      const style = terrain && styles.get(terrain);
      if (style && isRaised(terrain) === layer) drawTile(pen, hex, terrain, ...style);
    }
}

export function drawGrounds(pen: Pen, table: TacticsTable, show: Show, now: number): void {
  const layers = new Map<string, number>();
  for (const { ground, at, turns } of battleOf(table).grounds) {
    const centre = pen.grid.centre(at);
    const layer = layers.get(keyOf(at)) ?? 0;
    const size = (0.88 - 0.2 * Math.min(layer, 2)) * show.growth(ground, at, now);
    layers.set(keyOf(at), layer + 1);
    if (!size || !pen.sees(centre)) continue;
    const look = effectLook(table, ground, 'grounds');
    if (pen.sprite(look, centre, size * look.size)) continue;
    const bright = mix(look.color, '#ffffff', 0.5);
    pen.hex(at, size, { fill: `${look.color}dd`, stroke: mix(look.color, '#ffffff', 0.25) });
    if (!pen.isDetailed) continue;
    for (const { x, y } of SCATTER)
      pen.path(PATHS[look.shape], { x: centre.x + x * size, y: centre.y + y * size }, 0.19 * size * look.size, {
        fill: bright,
      });
    if (turns && !layer && pen.scale >= 20) pen.text(String(turns), { x: centre.x, y: centre.y + 0.58 }, 0.28, bright);
  }
}

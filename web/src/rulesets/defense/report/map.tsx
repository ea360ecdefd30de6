// A tower defence level from above: where enemies die and leak, and where towers go.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { count, sentence } from '../../../kit/words';
import { BLUE, INK, PAPER, tint, VERMILION } from '../../../report/colors';
import { show } from '../../../report/format';
import { Figure, type Key } from '../../../report/parts/figure';
import { Chart } from '../../../report/parts/plot';

export type Point = [x: number, y: number];

interface Layer {
  marks: [x: number, y: number, inOneGame: number][];
  total: number;
}

interface Area {
  ground: string;
  points: Point[];
}

/** Counted in `columns` by `rows` square bins. In a maze, a route is a start and then its exits. */
export interface LevelMap {
  games: number;
  left: number;
  bottom: number;
  side: number;
  columns: number;
  rows: number;
  routes: Point[][];
  slots?: Point[];
  ground?: string[];
  areas?: Area[];
  deaths: Layer;
  leaks: Layer;
  towers: Layer;
}

const ROAD = 'var(--line)';
const TOWER = 'var(--muted)';
const GROUNDS: Record<string, string> = { '#': PAPER, '.': 'var(--raised)', ' ': ROAD };
const AREAS = new Map([
  ['land', 'var(--raised)'],
  ['none', PAPER],
  ['water', tint(BLUE, 0.2)],
]);
const OTHER_AREA = tint(VERMILION, 0.14);
const TALLEST = 400;
const MARGIN = 18;

const LEGEND: Key[] = [
  { label: 'Enemies die', color: BLUE, shape: 'dot' },
  { label: 'Enemies leak', color: VERMILION, shape: 'diamond' },
  { label: 'Towers, fainter if built less often', color: TOWER },
];

type Mark = Layer['marks'][number];
const x = ([value]: Mark | Point): number => value;
const y = ([, value]: Mark | Point): number => value;
const amount = ([, , value]: Mark): string => `${show(value, 'number')} a game`;
export const halo = { stroke: PAPER, strokeWidth: 4, paintOrder: 'stroke', fontWeight: 600 };

/** Later ones lie over earlier ones. The map ends where towers stop being of use, and an area may go on beyond that. */
function areaMarks(areas: Area[]): Plot.Markish {
  return areas.map(({ ground, points }) =>
    Plot.line(points, {
      curve: 'linear-closed',
      fill: AREAS.get(ground) ?? OTHER_AREA,
      stroke: ROAD,
      strokeWidth: 1,
      clip: 'frame',
      ariaLabel: () => 'area',
      title: () => (ground === 'none' ? 'No tower can stand here' : sentence(ground)),
    }),
  );
}

export function groundMarks(map: LevelMap, unit: number): Plot.Markish {
  const { ground, routes, slots = [], areas = [], left, bottom, side } = map;
  if (ground) {
    const cells = ground.flatMap((row, up) =>
      Array.from(row, (kind, across) => ({ fill: GROUNDS[kind], x1: left + across * side, y1: bottom + up * side })),
    );
    type Cell = (typeof cells)[number];
    const far = { x2: ({ x1 }: Cell) => x1 + side, y2: ({ y1 }: Cell) => y1 + side };
    return Plot.rect(cells, { x1: 'x1', y1: 'y1', ...far, fill: 'fill', inset: 0.5 });
  }
  return [
    areaMarks(areas),
    routes.map((route) => Plot.line(route, { stroke: ROAD, strokeWidth: 1.5 * unit, strokeLinejoin: 'round' })),
    Plot.dot(slots, { symbol: 'square', r: 0.6 * unit, stroke: TOWER, strokeWidth: 1 }),
  ];
}

/** The map's scales at that width, and the pixels to a bin. */
export function frameOf({ left, bottom, side, columns, rows }: LevelMap, width: number): [Plot.PlotOptions, number] {
  const unit = Math.min((width - 2 * MARGIN) / columns, TALLEST / rows);
  const spare = (width - unit * columns) / 2;
  const frame: Plot.PlotOptions = {
    height: unit * rows + 2 * MARGIN,
    marginLeft: spare,
    marginRight: spare,
    marginTop: MARGIN,
    marginBottom: MARGIN,
    x: { axis: null, domain: [left, left + columns * side] },
    y: { axis: null, domain: [bottom, bottom + rows * side] },
    r: { type: 'identity' },
  };
  return [frame, unit];
}

export function endMarks({ routes, ground, side }: LevelMap): Plot.Markish {
  // Lanes side by side share one mark.
  const apart = (points: Point[]): Point[] =>
    points.filter(
      ([x, y], index) => ground ?? !points.slice(0, index).some(([u, v]) => Math.hypot(x - u, y - v) < 1.5 * side),
    );
  const starts = apart(routes.flatMap((route) => route.slice(0, 1)));
  const exits = apart(routes.flatMap((route) => route.slice(ground ? 1 : -1)));
  return [
    Plot.dot(exits, { symbol: 'diamond2', r: 5, stroke: VERMILION, fill: PAPER }),
    Plot.dot(starts, { r: 4, stroke: INK, fill: PAPER }),
    Plot.text(starts, { text: () => 'Start', dy: -14, fill: INK, ...halo }),
  ];
}

function draw(map: LevelMap, width: number): Plot.PlotOptions {
  const { side, ground, deaths, leaks, towers } = map;
  const [frame, unit] = frameOf(map, width);
  const most = deaths.marks.reduce((greatest, [, , value]) => Math.max(greatest, value), 0);
  const radius = ([, , value]: Mark): number => unit * (ground ? 0.46 : 1.05) * Math.sqrt(value / most);
  return {
    ...frame,
    opacity: { domain: [0, ground ? side * side : 1], range: [0, ground ? 0.7 : 0.9], clamp: true },
    marks: [
      groundMarks(map, unit),
      Plot.dot(towers.marks, {
        x,
        y,
        symbol: 'square',
        r: unit * (ground ? 0.5 : 0.6),
        fill: TOWER,
        fillOpacity: ([, , built]: Mark) => built,
        title: amount,
      }),
      Plot.dot(deaths.marks, {
        x,
        y,
        r: radius,
        fill: BLUE,
        fillOpacity: 0.72,
        stroke: PAPER,
        strokeWidth: 0.5,
        title: amount,
      }),
      endMarks(map),
      Plot.dot(leaks.marks, { x, y, symbol: 'diamond2', r: 8, fill: VERMILION, stroke: PAPER, title: amount }),
      Plot.text(leaks.marks, {
        x,
        y,
        text: ([, , value]: Mark) => show(value, 'number'),
        dy: -19,
        fill: 'var(--bad)',
        ...halo,
      }),
    ],
  };
}

export function MapFigure({ map }: { map: LevelMap }): JSX.Element {
  const rowsOf = (what: string, { marks }: Layer): string[][] =>
    [...marks].sort((a, b) => b[2] - a[2]).map((mark) => [what, ...mark.map((value) => show(value, 'number'))]);
  const numbers = {
    heads: ['What', 'x', 'y', 'In a game'],
    rows: [...rowsOf('Leaks', map.leaks), ...rowsOf('Deaths', map.deaths), ...rowsOf('Towers built', map.towers)],
  };
  const note = `In an average game, ${show(map.deaths.total, 'number')} die and ${show(map.leaks.total, 'number')} leak. A larger circle is more deaths. From ${count(map.games, 'game')}.`;
  return (
    <Figure title="Where enemies die and leak" note={note} legend={LEGEND} numbers={numbers} wide>
      <Chart draw={(width) => draw(map, width)} />
    </Figure>
  );
}

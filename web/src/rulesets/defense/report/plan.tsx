// The best strategy on the map: where each tower went in one of its games, and in what order.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { seriesColor } from '../../../kit/palette';
import { count } from '../../../kit/words';
import { INK, PAPER } from '../../../report/colors';
import { chartsOf, nameOf } from '../../../report/page';
import { Legend } from '../../../report/parts/figure';
import { Chart } from '../../../report/parts/plot';
import { endMarks, frameOf, groundMarks, halo, type LevelMap, type Point } from './map';

interface Site {
  at: Point;
  built: string;
  became: string;
  /** 0 is before the first. */
  wave: number;
  builds: number;
}

/** In pixels: the least radius that holds a number, and the least room for a name beside the next tower. */
const NUMBERED_RADIUS = 8;
const NAMED_GAP = 40;

function story({ built, became, wave, builds }: Site): string {
  const upgraded = became === built ? '' : `, upgraded to ${nameOf(became)}`;
  const rebuilt = builds > 1 ? `; built ${count(builds, 'time')}` : '';
  return `${nameOf(built)}, ${wave ? `in wave ${String(wave)}` : 'before the first wave'}${upgraded}${rebuilt}`;
}

function drawPlan(map: LevelMap, sites: Site[], kinds: string[], width: number): Plot.PlotOptions {
  const [frame, unit] = frameOf(map, width);
  const r = map.ground ? unit / map.side / 2 : Math.max(0.8 * unit, NUMBERED_RADIUS + 1);
  const place = { x: ({ at }: Site) => at[0], y: ({ at }: Site) => at[1] };
  const color = ({ became }: Site): string => seriesColor(kinds.indexOf(became));
  const gap = (a: Site, b: Site): number => (Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]) * unit) / map.side;
  // Steps name slots, so a tower on one bears its number.
  const numberOf = ({ at }: Site, index: number): string =>
    String(map.slots?.length ? map.slots.findIndex((slot) => slot.join() === at.join()) : index + 1);
  const isRoomy = sites.every((a) => sites.every((b) => a === b || gap(a, b) >= NAMED_GAP));
  return {
    ...frame,
    marks: [
      groundMarks(map, unit),
      endMarks(map),
      Plot.dot(sites, { ...place, r, fill: PAPER }),
      Plot.dot(sites, { ...place, r, fill: color, fillOpacity: 0.35, stroke: color, strokeWidth: 2, title: story }),
      r >= NUMBERED_RADIUS
        ? Plot.text(sites, {
            ...place,
            text: numberOf,
            fill: INK,
            fontSize: 12,
            fontWeight: 700,
            title: story,
          })
        : null,
      isRoomy
        ? Plot.text(sites, {
            ...place,
            text: ({ became }: Site) => nameOf(became),
            dy: r + 8,
            fill: INK,
            ...halo,
            fontSize: 12,
            fontWeight: 400,
          })
        : null,
    ],
  };
}

export function Plan({ id }: { id: string }): JSX.Element | null {
  const { map, plan: sites } = (chartsOf(id) ?? {}) as { map?: LevelMap; plan?: Site[] };
  if (!map || !sites) return null;
  const kinds = [...new Set(sites.map(({ became }) => became))];
  return (
    <div class="plan">
      <Chart draw={(width) => drawPlan(map, sites, kinds, width)} />
      <Legend keys={kinds.map((kind, index) => ({ label: nameOf(kind), color: seriesColor(index), shape: 'dot' }))} />
      <small>The towers of the game to watch, numbered {map.slots?.length ? 'by slot' : 'in the order built'}.</small>
    </div>
  );
}

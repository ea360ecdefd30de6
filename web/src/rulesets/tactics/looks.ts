// Where a definition gives no look of its own, one that suits what it does: walls are stone, and what hurts is hot.
import type { Look } from '../../kit/looks';
import { sentence } from '../../kit/words';
import { isActor, legendOf } from './battle';
import type { TacticsTable, Terrain, Unit } from './battle';

const OPEN = '#7d8f66';
const WALL = '#636975';
const WATER = '#5f8ba6';
const PIT = '#23262d';
const ROUGH = '#8c7a5c';
const TIMBER = '#96693c';
const HOT = '#e2521c';

/** Both are "#rrggbb", and so is the result. */
export function mix(color: string, other: string, part: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [parseInt(color.slice(at, at + 2), 16), parseInt(other.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * part)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** `own` is how much stays of the generated colour, which tells two of a kind apart. */
function tinted(look: Look, color: string, own: number): Look {
  return look.view.color ? look : { ...look, color: mix(color, look.color, own) };
}

export function terrainName({ looks }: TacticsTable, id: string): string {
  const name = looks.name(id, 'terrain');
  return name === sentence(id) ? ({ '.': 'Open ground', '#': 'Wall' }[id] ?? `Terrain ${id}`) : name;
}

export function terrainLook(table: TacticsTable, { id, blocks, cost, pit }: Terrain): Look {
  const look = { ...table.looks.of(id, 'terrain'), name: terrainName(table, id) };
  const usual = { '.': OPEN, '#': WALL, '~': WATER }[id] ?? (pit ? PIT : undefined);
  return tinted(look, usual ?? (blocks ? WALL : cost > 1 ? ROUGH : OPEN), usual ? 0 : 0.25);
}

export function effectLook(table: TacticsTable, id: string, section: 'grounds' | 'statuses'): Look {
  return hotIfItHurts(table.looks.of(id, section), legendOf(table)[section].get(id)?.abilities);
}

export function hotIfItHurts(look: Look, abilities: { effects: { effect: string }[] }[] = []): Look {
  const hurts = abilities.some(({ effects }) => effects.some(({ effect }) => effect === 'damage'));
  return hurts ? tinted(look, HOT, 0.12) : look;
}

export function unitLook(table: TacticsTable, unit: Unit): Look {
  const look = table.looks.of(unit.template);
  if (unit.loot || isActor(unit)) return look;
  return tinted({ ...look, shape: look.view.shape ? look.shape : 'square' }, TIMBER, 0.12);
}

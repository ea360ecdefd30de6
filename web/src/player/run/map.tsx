// A run's map: its floors from the bottom up, the paths between them, and the way that was taken.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../../kit/table';
import { choicesOf, isHinted, runOf, type MapNode } from './run';

/** In pixels. */
const FLOOR_HEIGHT = 88;

const px = (length: number): string => `${length.toFixed(1)}px`;

const SIGNS: Record<MapNode['kind'], string> = {
  battle: 'M3 3l10 10M13 3L3 13M2 10.500l3.500 3.500M14 10.500L10.500 14',
  elite: 'M3 2l2 4h6l2-4v7l-5 5-5-5ZM6 8.500v1M10 8.500v1',
  boss: 'M2.500 12.500v-8l3 3L8 3l2.500 4.500 3-3v8Z',
  rest: 'M13 10A5.500 5.500 0 1 1 6 3a5 5 0 0 0 7 7Z',
  shop: 'M3.500 6h9l.5 7.500H3ZM6 6V4.500a2 2 0 0 1 4 0V6',
  event: 'M5.500 6a2.500 2.500 0 1 1 3.500 2.300c-.7.400-1 .800-1 1.700M8 12.500v.5',
  treasure: 'M2.500 13V6.500a3 3 0 0 1 3-3h5a3 3 0 0 1 3 3V13ZM2.500 8h11M8 7v3',
};

export function RunMap({ table }: { table: Table }): JSX.Element {
  const { map, floors, floor, node: at, phase } = runOf(table);
  const scroller = useRef<HTMLElement>(null);
  const topOf = (of: number): number => (floors - of + 0.4) * FLOOR_HEIGHT;
  useLayoutEffect(() => {
    const box = scroller.current;
    if (box) box.scrollTop = topOf(floor + 0.5) - box.clientHeight * 0.65;
  }, [floor, phase]);
  const places = map.map((node) => {
    const row = map.filter((other) => other.floor === node.floor);
    return { x: `${String(((row.indexOf(node) + 0.5) / row.length) * 100)}%`, y: px(topOf(node.floor)) };
  });
  const ways = choicesOf(table).filter((command) => command.do === 'travel');
  return (
    <section class="run-map panel" aria-label="Map" ref={scroller}>
      <div style={{ height: px(floors * FLOOR_HEIGHT) }}>
        <svg class="run-paths" aria-hidden="true">
          {map.flatMap(({ next, visited }, from) =>
            next.map((to) => (
              <line
                key={`${String(from)} ${String(to)}`}
                class={visited && (map[to]?.visited || from === at) ? 'taken' : ''}
                {...{ x1: places[from]?.x, y1: places[from]?.y, x2: places[to]?.x, y2: places[to]?.y }}
              />
            )),
          )}
        </svg>
        {map.map((node, index) => {
          const way = ways.find((command) => command.node === index);
          const name = table.looks.name(node.stop, 'stops');
          return (
            <button
              key={index}
              class={`run-node ${node.kind} ${node.visited ? 'visited' : node.floor <= floor ? 'passed' : ''}`}
              style={{ left: places[index]?.x, top: places[index]?.y }}
              aria-label={`${name}, floor ${String(node.floor)}`}
              aria-current={index === at ? 'location' : undefined}
              data-hint={isHinted(table, way)}
              disabled={!way}
              onClick={() => way && table.send(way)}
            >
              <svg viewBox="0 0 16 16" aria-hidden="true">
                <path d={SIGNS[node.kind]} />
              </svg>
              <span>{name}</span>
            </button>
          );
        })}
      </div>
    </section>
  );
}

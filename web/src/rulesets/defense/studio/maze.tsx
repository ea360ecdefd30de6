// The editor of a maze level: its terrain, and each path's start and exits.
import type { JSX } from 'preact';
import type { Point } from '../../../kit/camera';
import { Painter, type Geometry, type Marker } from '../../../studio/boards/painter';
import { useStudio } from '../../../studio/context';
import type { Slot } from '../../../studio/model/slot';
import type { Pair } from '../../../studio/model/values';
import { levelOf } from './answers';
import { LevelBasics } from './lanes';

const USUAL_TERRAIN = new Map([
  ['.', { title: 'Open', color: '#4f6b4a' }],
  ['=', { title: 'Road', color: '#8f8468' }],
  ['#', { title: 'Wall', color: '#353a45' }],
]);

const squares = (columns: number, rows: number): Geometry => ({
  bounds: { left: -0.4, top: -0.4, right: columns + 0.4, bottom: rows + 0.4 },
  corners: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  centre: ([column, row]) => ({ x: column + 0.5, y: row + 0.5 }),
  nearest: ({ x, y }) => [Math.floor(x), Math.floor(y)],
});

const disc =
  (kind: string, title: string) =>
  ({ x, y }: Point) => (
    <circle class={kind} cx={x} cy={y} r={0.32}>
      <title>{title}</title>
    </circle>
  );

export function MazeEditor({ id, level }: { id: string; level: Slot }): JSX.Element {
  const { project } = useStudio();
  const brushes = [...new Set([...USUAL_TERRAIN.keys(), ...project.ids('terrain')])].map((symbol) => {
    const { name, color, view } = project.look('terrain', symbol);
    const usual = USUAL_TERRAIN.get(symbol);
    return {
      symbol,
      title: name === symbol ? (usual?.title ?? symbol) : name,
      color: view.color ? color : (usual?.color ?? color),
    };
  });
  const paths = level.member('paths');
  const markers = paths.keys.flatMap((path): Marker[] => [
    {
      cell: paths.at(path, 'from'),
      draw: disc('lane-start', `The start of ${path}`),
      erase: () => paths.member(path).remove(),
    },
    ...paths
      .at(path, 'to')
      .items.map((cell) => ({ cell, draw: disc('lane-exit', `An exit of ${path}`), erase: () => cell.set(undefined) })),
  ]);
  const last = paths.member(paths.keys.at(-1) ?? '');
  const addStart = (from: Pair): void =>
    paths.member(`gate_${from.join('_')}`).set({ from, to: last.member('to').list });
  const placers = [
    {
      id: 'start',
      title: 'Start',
      hint: 'Click to add a path that leads to the same exits as the last.',
      place: addStart,
    },
    {
      id: 'exit',
      title: 'Exit',
      hint: 'Click to give the last path another exit.',
      place: (cell: Pair) => last.member('to').add(cell),
    },
  ];
  const height = level.at('grid', 'rows').list.length;
  return (
    <>
      <Painter {...{ level, brushes, markers, placers }} geometry={squares}>
        {Object.entries(levelOf(project.loaded, id)?.routes ?? {}).map(([path, route]) => (
          <polyline key={path} class="maze-route" points={route.map(([x, y]) => [x, height - y].join()).join(' ')} />
        ))}
      </Painter>
      <LevelBasics id={id} />
    </>
  );
}

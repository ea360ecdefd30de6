// The editor of a lane level's lanes, slots and areas.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../kit/camera';
import { show } from '../../../report/format';
import { Board, DrawnElsewhere, Tools, type Drag, type Tool } from '../../../studio/boards/board';
import { useStudio } from '../../../studio/context';
import { FieldRow } from '../../../studio/forms/field';
import type { Slot } from '../../../studio/model/slot';
import { isSame, rounded, textOf, type Pair } from '../../../studio/model/values';
import { levelOf, sheetOf } from './answers';
import { LaneDrawing } from './lane-drawing';
import { boundsOf, coverage, shapesOf, type Shape } from './lane-plan';

const TOOLS: Tool[] = [
  { id: 'move', title: 'Move', hint: 'Drag a slot, a corner or an area. Drag a small dot to add a corner.' },
  { id: 'slot', title: 'Slot', hint: 'Click to add a place to build on.' },
  { id: 'lane', title: 'Lane', hint: 'Drag from a new lane’s start to its exit, and then bend it with Move.' },
  { id: 'area', title: 'Area', hint: 'Drag out an area in which towers may stand anywhere.' },
  {
    id: 'erase',
    title: 'Erase',
    hint: 'Click a slot, a corner or an area. A lane goes with one of its last two corners.',
  },
];
const SNAPS = [1, 0.5, 0.1];

function erase(level: Slot, { kind, keys, points }: Shape, point: number | undefined): void {
  const isWhole = kind !== 'slots' && (point === undefined || points.length <= 2);
  if (isWhole) level.at(...keys.slice(0, -1)).remove();
  else if (point !== undefined && Number.isInteger(point)) level.at(...keys, point).set(undefined);
}

function addShape(level: Slot, { kind, points }: Shape): void {
  const paths = level.member('paths');
  let count = paths.keys.length + 1;
  while (paths.keys.includes(`lane_${String(count)}`)) count++;
  if (kind === 'area') level.member('areas').add({ points });
  else paths.member(`lane_${String(count)}`).set({ points });
}

export function LaneEditor({ id, level }: { id: string; level: Slot }): JSX.Element {
  const { project } = useStudio();
  const [tool, setTool] = useState('move');
  const [snap, setSnap] = useState(0.5);
  const [zoom, setZoom] = useState(1);
  const [chosenTower, setTower] = useState<string>();
  const [moving, setMoving] = useState<Shape[]>();
  const [pointer, setPointer] = useState<Pair>();
  const file = project.mapFile(project.definition('levels', id));
  const written = shapesOf(level);
  const shapes = moving ?? written;
  const facts = levelOf(project.loaded, id);
  const bounds = boundsOf(
    written.flatMap(({ points }) => points),
    zoom,
  );
  const unit = Math.max(bounds.right - bounds.left, 1.6 * (bounds.bottom - bounds.top)) / 105;
  const snapped = ({ x, y }: Point): Pair => [
    rounded(Math.round(x / snap) * snap),
    rounded(Math.round(-y / snap) * snap),
  ];

  /** `reshape` gives the shape with the pointer at a place. It is written once it is let go. */
  const drag = (index: number, start: Point, reshape: (at: Pair) => Shape, write: (shape: Shape) => void): Drag => {
    let hasMoved = false;
    const move = (at: Point): void => {
      hasMoved ||= Math.hypot(at.x - start.x, at.y - start.y) > unit / 2;
      if (!hasMoved) return;
      setPointer(snapped(at));
      setMoving([...written.slice(0, index), reshape(snapped(at)), ...written.slice(index + 1)]);
    };
    const end = (at: Point): void => {
      setMoving(undefined);
      if (hasMoved) write(reshape(snapped(at)));
    };
    return { move, end };
  };
  const onPress = (point: Point, handle: string | undefined): Drag | undefined => {
    const from = snapped(point);
    if (tool === 'lane' || tool === 'area') {
      const add = (shape: Shape): void => {
        if (!isSame(shape.points[0], shape.points[1])) addShape(level, shape);
        setTool('move');
      };
      return drag(written.length, point, (to) => ({ kind: tool, keys: [], title: '', points: [from, to] }), add);
    }
    if (tool === 'slot') level.member('slots').add(from);
    const [index = -1, at] = handle?.split(',').map(Number) ?? [];
    const shape = written[index];
    if (shape && tool === 'erase') erase(level, shape, at);
    if (!shape || tool !== 'move') return undefined;
    const { points } = shape;
    const moved = (to: Pair): Pair[] =>
      at === undefined
        ? points.map(([x, y]) => [rounded(x + to[0] - from[0]), rounded(y + to[1] - from[1])])
        : [...points.slice(0, Math.ceil(at)), to, ...points.slice(Math.floor(at) + 1)];
    return drag(
      index,
      point,
      (to) => ({ ...shape, points: moved(to) }),
      (done) => level.at(...done.keys).set(done.points),
    );
  };

  // The engine's routes have any curves and sub-lanes, but are of the game as it was last saved.
  const isCurrent = !moving && !project.store.draft && !project.store.isSending;
  const routes =
    isCurrent && facts
      ? Object.values(facts.routes)
      : shapes.filter(({ kind }) => kind === 'lane').map(({ points }) => points);
  const towers = level
    .member('towers')
    .list.map(textOf)
    .filter((tower) => sheetOf(project.loaded, tower)?.ranged);
  const tower = towers.find((one) => one === chosenTower) ?? towers[0];
  const range = tower === undefined ? undefined : sheetOf(project.loaded, tower)?.ranged?.range;
  const slots = shapes.find(({ kind }) => kind === 'slots')?.points ?? [];
  const near = pointer && slots.find(([x, y]) => Math.hypot(x - pointer[0], y - pointer[1]) < 2 * unit + snap / 2);
  const picked = near ?? (tool === 'slot' || !slots.length ? pointer : undefined);
  const squash = facts?.range_y_scale ?? 1;
  const reach = range ? { range, squash, places: picked && !near ? [...slots, picked] : slots, picked } : undefined;
  const covers = (places: Pair[]): string =>
    show(Math.round(100 * coverage(routes, places, range ?? 0, squash)) / 100, 'share');
  const tools = TOOLS.filter(
    (one) => one.id !== (level.member('areas').list.length ? 'slot' : slots.length ? 'area' : ''),
  );
  return (
    <div class="map-editor">
      {file && <DrawnElsewhere file={file} />}
      <div class="tool-row">
        {!file && <Tools label="Tools" tools={tools} chosen={tool} onChoose={setTool} />}
        {!file && (
          <select aria-label="Snap" value={snap} onChange={(event) => setSnap(Number(event.currentTarget.value))}>
            {SNAPS.map((step) => (
              <option key={step} value={step}>
                Snap to {step}
              </option>
            ))}
          </select>
        )}
        {tower !== undefined && (
          <select aria-label="Range shown" value={tower} onChange={(event) => setTower(event.currentTarget.value)}>
            {towers.map((one) => (
              <option key={one} value={one}>
                Range of {project.look('templates', one).name}
              </option>
            ))}
          </select>
        )}
        <button aria-pressed={zoom > 1} onClick={() => setZoom(zoom > 1 ? 1 : 1.7)}>
          More room
        </button>
      </div>
      <Board
        label="Map"
        bounds={bounds}
        onPress={file ? undefined : onPress}
        onHover={(at) => setPointer(at && snapped(at))}
      >
        <LaneDrawing {...{ bounds, shapes, routes, reach, unit }} isEditable={!file} />
      </Board>
      <p class="map-hint">
        <span>{!file && TOOLS.find((one) => one.id === tool)?.hint}</span>
        {reach && picked && <b>From here: {covers([picked])} of the way</b>}
        {reach && slots.length > 0 && <b>All slots: {covers(slots)}</b>}
        {pointer && <code>[{pointer.join(', ')}]</code>}
      </p>
      <LevelBasics id={id} />
    </div>
  );
}

export function LevelBasics({ id }: { id: string }): JSX.Element {
  const level = useStudio().project.definition('levels', id);
  return (
    <div class="smalls level-basics">
      <FieldRow slot={level.member('gold')} label="Gold" />
      <FieldRow slot={level.member('lives')} label="Lives" />
      <FieldRow slot={level.member('towers')} label="Towers" />
    </div>
  );
}

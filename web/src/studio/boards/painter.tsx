// A grid of terrain to paint, with markers on its cells that can be placed, dragged and erased.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Bounds, Point } from '../../kit/camera';
import { number } from '../../kit/words';
import { useStudio } from '../context';
import { Entry } from '../forms/entry';
import { Picker } from '../forms/picker';
import type { Slot } from '../model/slot';
import { pairOf, textOf, type Pair } from '../model/values';
import { Sign } from '../sign';
import { Board, DrawnElsewhere, Tools, type Drag, type Tool } from './board';

const MOST_CELLS = 90_000;
/** More things to place than this are offered in a list. */
const MOST_BUTTONS = 6;
const LONGEST_SIDE = 300;
/** Between the points of a stroke that are painted, in the drawing's units, so that a quick one leaves no gaps. */
const STROKE_STEP = 0.3;

export interface Geometry {
  bounds: Bounds;
  /** From a cell's centre. */
  corners: readonly Point[];
  centre: (cell: Pair) => Point;
  nearest: (point: Point) => readonly [number, number];
}

export interface Brush {
  symbol: string;
  title: string;
  color: string;
}

export interface Marker {
  /** Where its cell is written. */
  cell: Slot;
  draw: (at: Point) => JSX.Element;
  erase?: () => void;
}

interface Props {
  level: Slot;
  geometry: (columns: number, rows: number) => Geometry;
  brushes: Brush[];
  markers: Marker[];
  /** Tools that put something on a cell. */
  placers?: (Tool & { place: (cell: Pair) => void })[];
  /** Beside those tools. */
  settings?: ComponentChildren;
  /** Drawn over the terrain, and under the markers. */
  children?: ComponentChildren;
}

const MOVE: Tool = { id: 'move', title: 'Move', hint: 'Drag what stands on the map to another cell.' };
const ERASE: Tool = { id: 'erase', title: 'Erase', hint: 'Click what stands on the map to take it away.' };

const outline = ({ corners, centre }: Geometry, cell: Pair): string => {
  const { x, y } = centre(cell);
  return `M${corners.map((corner) => `${(x + corner.x).toFixed(3)} ${(y + corner.y).toFixed(3)}`).join('L')}Z`;
};

function Terrain({ rows, geometry, brushes }: { rows: string[][]; geometry: Geometry; brushes: Brush[] }): JSX.Element {
  const paths = new Map<string, string>();
  rows.forEach((symbols, row) =>
    symbols.forEach((symbol, column) =>
      paths.set(symbol, (paths.get(symbol) ?? '') + outline(geometry, [column, row])),
    ),
  );
  return (
    <g class="cells">
      {[...paths].map(([symbol, path]) => (
        <path key={symbol} d={path} fill={brushes.find((brush) => brush.symbol === symbol)?.color ?? 'var(--bad)'} />
      ))}
    </g>
  );
}

export function Painter({
  level,
  geometry: measure,
  brushes,
  markers,
  placers = [],
  settings,
  children,
}: Props): JSX.Element {
  const { project } = useStudio();
  const [toolId, setTool] = useState(MOVE.id);
  const [stroke, setStroke] = useState<string[][]>();
  const [hover, setHover] = useState<Pair>();
  const [dragged, setDragged] = useState<number>();
  const file = project.mapFile(project.definition('levels', String(level.path[1])));
  const written = level.at('grid', 'rows');
  const rows = stroke ?? written.list.map((row) => Array.from(textOf(row)));
  const columns = rows[0]?.length ?? 0;
  const isTooLarge = columns * rows.length > MOST_CELLS;
  const geometry = measure(columns, rows.length);
  const terrain = useMemo(() => !isTooLarge && <Terrain {...{ rows, geometry, brushes }} />, [project, stroke]);
  if (isTooLarge) return <p class="nothing">A map of more than {number(MOST_CELLS)} cells is not drawn here.</p>;

  const write = (next: string[][]): void => written.set(next.map((symbols) => symbols.join('')));
  const cellAt = (point: Point): Pair | undefined => {
    const [column, row] = geometry.nearest(point);
    return rows[row]?.[column] === undefined ? undefined : [column, row];
  };
  const paint = (symbol: string, start: Point): Drag => {
    const next = rows.map((symbols) => [...symbols]);
    let last = start;
    const move = (to: Point): void => {
      const steps = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / STROKE_STEP) || 1;
      for (let step = 1; step <= steps; step++) {
        const [column, row] = cellAt({
          x: last.x + ((to.x - last.x) * step) / steps,
          y: last.y + ((to.y - last.y) * step) / steps,
        }) ?? [-1, -1];
        next[row]?.splice(column, 1, symbol);
      }
      last = to;
      setStroke([...next]);
    };
    move(start);
    const end = (): void => {
      setStroke(undefined);
      write(next);
    };
    return { move, end };
  };
  const onPress = (point: Point): Drag | undefined => {
    const cell = cellAt(point);
    if (!cell) return undefined;
    const brush = brushes.find(({ symbol }) => `paint ${symbol}` === toolId);
    if (brush) return paint(brush.symbol, point);
    placers.find(({ id }) => id === toolId)?.place(cell);
    const index = markers.map((marker) => pairOf(marker.cell.value).join()).lastIndexOf(cell.join());
    if (toolId === ERASE.id) markers[index]?.erase?.();
    if (toolId !== MOVE.id || index < 0) return undefined;
    setDragged(index);
    setHover(cell);
    const end = (at: Point): void => {
      setDragged(undefined);
      markers[index]?.cell.set(cellAt(at) ?? cell);
    };
    return { move: (at) => setHover(cellAt(at)), end };
  };
  const resize = (width: number, height: number): void => {
    const side = (length: number): { length: number } => ({
      length: Math.min(Math.max(Math.round(length) || 1, 1), LONGEST_SIDE),
    });
    write(Array.from(side(height), (_, row) => Array.from(side(width), (_, column) => rows[row]?.[column] ?? '.')));
  };
  const paints = brushes.map(({ symbol, title, color }) => ({
    id: `paint ${symbol}`,
    title,
    hint: `Drag to paint it. The files write it as ${symbol}`,
    icon: <i class="swatch" style={{ background: color }} />,
  }));
  const placer = placers.find(({ id }) => id === toolId);
  const tools = { chosen: toolId, onChoose: setTool };
  const hint = [MOVE, ERASE, ...paints, ...placers].find(({ id }) => id === toolId)?.hint;
  return (
    <div class="map-editor">
      {file ? (
        <DrawnElsewhere file={file} />
      ) : (
        <>
          <div class="tool-row">
            <Tools label="Tools" tools={[MOVE, ERASE]} {...tools} />
            <Tools label="Terrain" tools={paints} {...tools} />
          </div>
          <div class="tool-row">
            {settings}
            {placers.length <= MOST_BUTTONS ? (
              <Tools label="Place" tools={placers} {...tools} />
            ) : (
              <Picker
                class={placer ? 'select primary' : 'select'}
                label="Place"
                options={() => placers.map(({ id, title, icon }) => ({ title, icon, choose: () => setTool(id) }))}
              >
                {placer?.icon} <span>{placer?.title ?? 'Place something'}</span> <Sign name="down" />
              </Picker>
            )}
            <span class="tool-setting">
              <Entry
                label="Columns"
                text={String(columns)}
                step={1}
                onCommit={(text) => resize(Number(text), rows.length)}
              />{' '}
              ×
              <Entry
                label="Rows"
                text={String(rows.length)}
                step={1}
                onCommit={(text) => resize(columns, Number(text))}
              />
            </span>
          </div>
        </>
      )}
      <Board
        label="Map"
        bounds={geometry.bounds}
        onPress={file ? undefined : onPress}
        onHover={(at) => setHover(at && cellAt(at))}
      >
        {terrain}
        {children}
        {hover && <path class="hovered" d={outline(geometry, hover)} />}
        {markers.map(({ cell, draw }, index) =>
          draw(geometry.centre(index === dragged && hover ? hover : pairOf(cell.value))),
        )}
      </Board>
      <p class="map-hint">
        <span>{!file && hint}</span>
        {hover && <code>[{hover.join(', ')}]</code>}
      </p>
    </div>
  );
}

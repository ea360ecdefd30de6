// Draws a lane level from above: ground, areas, roads, what a tower would cover, and the handles to drag.
import type { JSX } from 'preact';
import type { Bounds } from '../../../kit/camera';
import type { Pair } from '../../../studio/model/values';
import { cornersOf, type Shape } from './lane-plan';

type Route = readonly (readonly [number, number])[];

export interface Reach {
  range: number;
  squash: number;
  /** All the places that count, and the one whose range is outlined. */
  places: Pair[];
  picked: Pair | undefined;
}

interface Props {
  bounds: Bounds;
  shapes: Shape[];
  routes: Route[];
  reach: Reach | undefined;
  /** The size of a handle. */
  unit: number;
  isEditable: boolean;
}

const pointsText = (points: Route): string => points.map(([x, y]) => `${String(x)},${String(-y)}`).join(' ');

/** A handle is named by its shape and its point. One halfway between two points adds a point there. */
function Handles({ shape: { kind, points }, index, unit }: { shape: Shape; index: number; unit: number }): JSX.Element {
  const isClosed = kind === 'area' && points.length > 2;
  const halves = points.flatMap(([x, y], at) => {
    const next = points[at + 1] ?? (isClosed ? points[0] : undefined);
    return next && (kind === 'lane' || isClosed) ? [{ at: at + 0.5, x: (x + next[0]) / 2, y: (y + next[1]) / 2 }] : [];
  });
  return (
    <>
      {halves.map(({ at, x, y }) => (
        <circle key={at} class="lane-half" data-handle={[index, at].join()} cx={x} cy={-y} r={0.55 * unit} />
      ))}
      {points.map(([x, y], at) => (
        <circle key={at} class="lane-corner" data-handle={[index, at].join()} cx={x} cy={-y} r={0.8 * unit} />
      ))}
    </>
  );
}

export function LaneDrawing({ bounds, shapes, routes, reach, unit, isEditable }: Props): JSX.Element {
  const width = bounds.right - bounds.left;
  const pitch = 10 ** Math.max(Math.ceil(Math.log10(width / 80)), 0);
  const ground = {
    x: bounds.left - 2 * width,
    y: bounds.top - 2 * width,
    width: 5 * width,
    height: 5 * width + bounds.bottom - bounds.top,
  };
  const roads = (kind: string, size: number): JSX.Element[] =>
    routes.map((route, index) => (
      <polyline key={index} class={kind} points={pointsText(route)} stroke-width={size * unit} />
    ));
  const ellipse = ([x, y]: Pair, kind?: string): JSX.Element | undefined =>
    reach && <ellipse class={kind} cx={x} cy={-y} rx={reach.range} ry={reach.range * reach.squash} />;
  return (
    <>
      <pattern id="lane-grid" width={pitch} height={pitch} patternUnits="userSpaceOnUse">
        <path d={`M${String(pitch)} 0H0V${String(pitch)}`} fill="none" stroke="#ffffff1c" stroke-width={0.15 * unit} />
      </pattern>
      <clipPath id="lane-reach">{reach?.places.map((place) => ellipse(place))}</clipPath>
      <rect {...ground} fill="#26332b" />
      <rect {...ground} fill="url(#lane-grid)" />
      {shapes.map(
        ({ kind, title, points }, index) =>
          kind === 'area' && (
            <polygon
              key={index}
              class="lane-area"
              data-ground={title}
              data-handle={String(index)}
              points={pointsText(cornersOf(points))}
            >
              <title>{title}</title>
            </polygon>
          ),
      )}
      {roads('lane-verge', 4.2)}
      {roads('lane-road', 3.4)}
      <g clip-path="url(#lane-reach)">{roads('lane-covered', 3.4)}</g>
      {reach?.places.map((place) => ellipse(place, 'lane-range'))}
      {reach?.picked && ellipse(reach.picked, 'lane-range picked')}
      {shapes.map((shape, index) => {
        const [x, y] = shape.points[0] ?? [0, 0];
        const [endX, endY] = shape.points.at(-1) ?? [0, 0];
        if (shape.kind === 'slots') {
          return shape.points.map(([slotX, slotY], at) => (
            <g
              key={at}
              class="lane-slot"
              data-handle={[index, at].join()}
              transform={`translate(${String(slotX)} ${String(-slotY)}) scale(${String(unit)})`}
            >
              <rect x={-1.7} y={-1.7} width={3.4} height={3.4} rx={0.7} />
              <text>{at}</text>
            </g>
          ));
        }
        return (
          <g key={index}>
            {shape.kind === 'lane' && shape.points.length > 0 && (
              <>
                <circle class="lane-start" cx={x} cy={-y} r={1.7 * unit} />
                <circle class="lane-exit" cx={endX} cy={-endY} r={1.7 * unit} />
                <text
                  class="lane-name"
                  transform={`translate(${String(x)} ${String(-y - 3.4 * unit)}) scale(${String(unit)})`}
                >
                  {shape.title}
                </text>
              </>
            )}
            {isEditable && <Handles shape={shape} index={index} unit={unit} />}
          </g>
        );
      })}
    </>
  );
}

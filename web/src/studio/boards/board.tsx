// What the map editors share: a drawing in the world's own units, dragging on it, and the row of tools.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Bounds, Point } from '../../kit/camera';
import type { Look } from '../../kit/looks';
import { SHAPE_PATHS } from '../../kit/shapes';

/** What a press goes on to do. */
export interface Drag {
  move?: (at: Point) => void;
  end?: (at: Point) => void;
}

interface Props {
  label: string;
  bounds: Bounds;
  /** `handle` is the `data-handle` of what was pressed, if it has one. */
  onPress?: (at: Point, handle: string | undefined) => Drag | undefined;
  onHover?: (at: Point | undefined) => void;
  children: ComponentChildren;
}

export function Board({ label, bounds, onPress, onHover, children }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  // The view holds still during a drag, or the thing dragged would move the map under the pointer.
  const held = useRef<{ drag: Drag; bounds: Bounds } | undefined>(undefined);
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return { x, y };
  };
  const press = (event: PointerEvent): void => {
    const handle = (event.target as Element).closest('[data-handle]')?.getAttribute('data-handle') ?? undefined;
    const drag = event.button === 0 ? onPress?.(pointOf(event), handle) : undefined;
    if (!drag) return;
    held.current = { drag, bounds };
    svg.current?.setPointerCapture(event.pointerId);
  };
  const release = (event: PointerEvent): void => {
    const drag = held.current?.drag;
    held.current = undefined;
    drag?.end?.(pointOf(event));
  };
  const { left, top, right, bottom } = held.current?.bounds ?? bounds;
  return (
    <svg
      ref={svg}
      class={onPress ? 'drawing editable' : 'drawing'}
      role="application"
      aria-label={label}
      viewBox={[left, top, right - left, bottom - top].join(' ')}
      onPointerDown={press}
      onPointerMove={(event) => (held.current ? held.current.drag.move : onHover)?.(pointOf(event))}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => onHover?.(undefined)}
    >
      {children}
    </svg>
  );
}

export function Token({
  look,
  at,
  radius,
  ring,
}: {
  look: Look;
  at: Point;
  radius: number;
  ring?: string;
}): JSX.Element {
  return (
    <g transform={`translate(${String(at.x)} ${String(at.y)}) scale(${String(radius)})`}>
      <title>{look.name}</title>
      {ring && <circle r={1.35} fill="#16181dd9" stroke={ring} stroke-width={0.26} />}
      {look.sprite ? (
        <image href={look.sprite.src} x={-1} y={-1} width={2} height={2} />
      ) : (
        <path
          d={SHAPE_PATHS[look.shape]}
          transform="scale(.85)"
          fill={look.color}
          stroke="#fffa"
          stroke-width={0.12}
          stroke-linejoin="round"
        />
      )}
    </g>
  );
}

export interface Tool {
  id: string;
  title: string;
  hint: string;
  icon?: JSX.Element;
}

export function Tools(props: {
  label: string;
  tools: readonly Tool[];
  chosen: string;
  onChoose: (id: string) => void;
}): JSX.Element {
  return (
    <div class="tool-set" role="group" aria-label={props.label}>
      {props.tools.map(({ id, title, hint, icon }) => (
        <button key={id} title={hint} aria-pressed={id === props.chosen} onClick={() => props.onChoose(id)}>
          {icon}
          {title}
        </button>
      ))}
    </div>
  );
}

export function DrawnElsewhere({ file }: { file: string }): JSX.Element {
  return (
    <p class="sentence">
      This level is drawn in <code>{file}</code>, and left to the program that drew it. Save it there, and it follows
      here.
    </p>
  );
}

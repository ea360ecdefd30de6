// The canvas: it joins the camera, the controls and the drawing.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Camera } from '../../kit/camera';
import type { Point } from '../../kit/camera';
import { useKeys } from '../../kit/keys';
import { prefersStillness } from '../../kit/motion';
import { battleOf, legendOf } from './battle';
import type { Controls } from './controls';
import type { Hex } from './grid';
import { handleKey } from './keys';
import { Painter } from './painter';

/** In CSS pixels for a hex's radius. */
const LEAST_SCALE = 11;

function centreOn(camera: Camera, point: Point): void {
  const { x, y } = camera.toScreen(point);
  camera.pan(camera.width / 2 - x, camera.height / 2 - y);
}

/** A map too large to be read whole starts on the unit whose go it is. */
function openOn(camera: Camera, point: Point): void {
  if (camera.scale >= LEAST_SCALE) return;
  camera.zoom((2 * LEAST_SCALE) / camera.scale);
  centreOn(camera, point);
}

function bringIntoView(camera: Camera, point: Point): void {
  const { x, y } = camera.toScreen(point);
  if (Math.min(x, y, camera.width - x, camera.height - y) < camera.scale) centreOn(camera, point);
}

export function BattleMap({ controls }: { controls: Controls }): JSX.Element {
  const { table, battle, cursor } = controls;
  const { grid } = legendOf(table);
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useRef<Camera>(undefined);
  const latest = useRef(controls);
  latest.current = controls;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const hexAt = (point: Point | undefined): Hex | undefined =>
      [point && grid.nearest(point)].find((hex) => hex && grid.has(hex));
    const lens = (camera.current = new Camera(context.canvas, grid.bounds, {
      tap(point, { pointerType, button }) {
        const hex = hexAt(point);
        if (hex && !button) latest.current.press({ hex, by: pointerType === 'mouse' ? 'mouse' : 'touch' });
        else latest.current.cancel();
      },
      hover(point) {
        const hex = hexAt(point);
        latest.current.point(hex && { hex, by: 'mouse' });
      },
    }));
    const painter = new Painter(table, lens, context);
    let isOpen = false;
    const stops = [
      table.onEvents((events) => {
        if (prefersStillness()) painter.show.jump(battleOf(table));
        else painter.show.play(battleOf(table), events, performance.now());
      }),
      table.onJump(() => painter.show.jump(battleOf(table))),
      table.onFrame(() => {
        // In a dialog, the canvas has no size until that opens.
        if (!lens.width) return;
        if (!isOpen) openOn(lens, grid.centre(battleOf(table).active?.at ?? [0, 0]));
        isOpen = true;
        painter.paint(latest.current, performance.now());
      }),
    ];
    return () => {
      lens.free();
      for (const stop of stops) stop();
    };
  }, [table]);

  const followed = cursor?.by === 'keys' ? cursor.hex : battle.active?.at;
  useLayoutEffect(() => {
    if (camera.current?.width && followed) bringIntoView(camera.current, grid.centre(followed));
  }, [followed?.join()]);

  useKeys((event) => {
    if (camera.current?.key(event)) return true;
    if (!table.canAct || !handleKey(controls, event.key)) return false;
    // Otherwise Enter would press whichever button was last clicked.
    canvas.current?.focus();
    return true;
  });

  return (
    <>
      <div class="tactics-map">
        {' '}
        <canvas ref={canvas} tabIndex={-1} role="img" aria-label="The map" />
        {table.viewer >= 0 && (
          <button class="tactics-threats" aria-pressed={controls.showsThreats} onClick={controls.toggleThreats}>
            Threats
          </button>
        )}
      </div>
      <div class="tactics-zoom">
        <button aria-label="Zoom in" onClick={() => camera.current?.zoom(1.4)}>
          +
        </button>
        <button aria-label="Zoom out" onClick={() => camera.current?.zoom(1 / 1.4)}>
          −
        </button>
        <button aria-label="Show the whole map" onClick={() => camera.current?.fit()}>
          Fit
        </button>{' '}
      </div>{' '}
    </>
  );
}

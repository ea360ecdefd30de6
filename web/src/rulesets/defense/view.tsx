// Tower defence on the screen, for lanes and mazes: a map on a canvas, with panels over it.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { Camera } from '../../kit/camera';
import { useKeys } from '../../kit/keys';
import type { RulesetView } from '../../kit/table';

import { Stage } from './draw/stage';
import type { DefenseTable } from './model/answers';
import { Choices } from './model/choices';
import { Keyboard, KEYS } from './model/keyboard';
import { Orders } from './model/orders';
import { Scene } from './model/scene';
import { Card } from './panels/card';
import { Dock } from './panels/dock';
import { Hud } from './panels/hud';
import './styles/board.css';
import './styles/bars.css';
import './styles/card.css';
import './styles/sizes.css';
import { describeCommand, describeEvent } from './words';

/** As in sizes.css. */
const NARROW = 620;

/** Keeps the map clear of the bars. On a narrow board it also sits high, so that a card has room below it. */
function leaveRoom(camera: Camera, scene: Scene, board: HTMLElement, middle: HTMLElement): void {
  const { left, top, right, bottom } = scene.layout.view;
  const spare = middle.offsetHeight - (board.clientWidth * (bottom - top)) / (right - left);
  const forCard = board.clientWidth < NARROW ? Math.min(Math.max(spare, 0), 140) : 0;
  const dock = board.clientHeight - middle.offsetTop - middle.offsetHeight;
  board.style.setProperty('--dock', `${String(dock)}px`);
  camera.inset(middle.offsetTop, dock + forCard);
}

function Board({ table }: { table: DefenseTable }): JSX.Element {
  const [, render] = useReducer<number, undefined>((renders) => renders + 1, 0);
  const panel = useMemo(() => {
    const scene = new Scene(table);
    const orders = new Orders(scene, () => render(undefined));
    return { scene, orders, choices: new Choices(scene, orders) };
  }, [table]);
  const { scene, orders, choices } = panel;
  const [camera, setCamera] = useState<Camera>();
  const board = useRef<HTMLDivElement>(null);
  const middle = useRef<HTMLDivElement>(null);

  const field = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const groundPen = document.createElement('canvas').getContext('2d', { alpha: false });
    const pen = field.current?.getContext('2d', { alpha: false });
    const [whole, between] = [board.current, middle.current];
    if (!groundPen || !pen || !whole || !between) return undefined;
    const stage = new Stage(scene, orders, groundPen, pen, () => render(undefined));
    const sizes = new ResizeObserver(() => leaveRoom(stage.camera, scene, whole, between));
    sizes.observe(between);
    leaveRoom(stage.camera, scene, whole, between);
    setCamera(stage.camera);
    return () => {
      sizes.disconnect();
      stage.free();
    };
  }, [scene, orders]);

  useKeys((event) => {
    const isUsed = camera !== undefined && new Keyboard(scene, orders, choices, camera).press(event);
    // Enter would otherwise go to whichever button was last pressed.
    if (isUsed && event.key.startsWith('Arrow')) field.current?.focus({ preventScroll: true });
    return isUsed;
  });

  scene.crowd.refresh();
  orders.tidy();
  return (
    <div class={`td-board ${scene.isPlayed ? '' : 'td-watched'}`} ref={board}>
      <canvas ref={field} class="td-field" tabIndex={-1} role="img" aria-label="The map" />
      {/* A click leaves the focus where it was, so that Space still pauses. */}
      <div class="td-panels" onMouseDown={(event) => event.preventDefault()}>
        <div class="td-top">
          <Hud {...panel} />
        </div>
        <div class="td-middle" ref={middle}>
          {camera && <Card {...panel} camera={camera} />}
        </div>
        <div class="td-bottom">
          <Dock {...panel} />
        </div>
      </div>
    </div>
  );
}

export const view: RulesetView<'defense'> = {
  genre: 'Tower defence',
  Board,
  describeCommand,
  describeEvent,
  keys: KEYS,
};

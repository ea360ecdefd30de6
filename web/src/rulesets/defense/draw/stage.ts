// The canvas, its camera, and each frame's drawing.
import { Camera } from '../../../kit/camera';

import type { Orders } from '../model/orders';
import type { Scene } from '../model/scene';
import { Effects } from './effects';
import { Figures } from './figures';
import { Ground, visibleBounds } from './ground';
import { Marks } from './marks';

/** In CSS pixels, how far a press may miss. */
const SLACK = { mouse: 4, finger: 16 };
/** When nothing moves, a frame is still drawn this often, for what has finished loading or fading. */
const IDLE_MS = 250;

export class Stage {
  readonly camera: Camera;
  readonly #ground: Ground;
  readonly #figures: Figures;
  readonly #marks: Marks;
  readonly #effects: Effects;
  readonly #subscriptions: (() => void)[];
  #drawn = { key: '', at: -Infinity };

  /** `moved` is told when the camera has. */
  constructor(
    private readonly scene: Scene,
    private readonly orders: Orders,
    groundPen: CanvasRenderingContext2D,
    private readonly pen: CanvasRenderingContext2D,
    private readonly moved: () => void,
  ) {
    const { table, crowd } = scene;
    this.camera = new Camera(pen.canvas, scene.layout.view, {
      tap: (point, { button, pointerType }) => {
        orders.slack = (pointerType === 'mouse' ? SLACK.mouse : SLACK.finger) / this.camera.scale;
        [orders.cursor, orders.byKeys] = [pointerType === 'mouse' ? point : undefined, false];
        if (button) orders.cancel();
        else orders.tap(point);
      },
      hover: (point) => {
        [orders.cursor, orders.byKeys, orders.slack] = [point, false, SLACK.mouse / this.camera.scale];
      },
    });
    this.#ground = new Ground(scene, groundPen);
    this.#figures = new Figures(scene, pen);
    this.#marks = new Marks(scene, orders, this.#figures, pen);
    this.#effects = new Effects(scene, pen);
    this.#subscriptions = [
      table.onFrame((elapsed, played) => this.#frame(elapsed, played)),
      table.onEvents((events) => events.forEach((event) => this.#effects.show(event))),
      table.onJump(() => {
        crowd.forget();
        this.#effects.clear();
        orders.begin(undefined);
      }),
    ];
  }

  free(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.camera.free();
  }

  #frame(elapsed: number, played: number): void {
    const { scene, orders, camera, pen } = this;
    const { table, crowd } = scene;
    scene.clock += elapsed;
    scene.played += played;
    const { cursor, aim, site, considered } = orders;
    const key = JSON.stringify([table.version, table.selected, camera.version, cursor, aim?.id, site, considered?.id]);
    const isStill = !played && !table.hint && !this.#effects.isBusy && key === this.#drawn.key;
    if (!camera.width || !camera.height || (isStill && scene.clock - this.#drawn.at < IDLE_MS)) return;
    this.#drawn = { key, at: scene.clock };
    crowd.refresh();
    crowd.animate(elapsed);
    orders.tidy();
    if (this.#ground.paint(camera)) this.moved();
    camera.begin(pen);
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.#ground.picture, 0, 0);
    pen.restore();
    pen.lineJoin = pen.lineCap = 'round';
    this.#figures.drawZones();
    this.#marks.under();
    this.#figures.drawFootings();
    this.#figures.draw(visibleBounds(camera), this.#ground.landmarks);
    this.#effects.draw(camera.scale);
    this.#marks.over();
    const pointed = cursor && !aim ? orders.pick(cursor) : {};
    pen.canvas.style.cursor = aim
      ? 'crosshair'
      : (pointed.figure ?? (!scene.layout.areas && pointed.site))
        ? 'pointer'
        : '';
  }
}

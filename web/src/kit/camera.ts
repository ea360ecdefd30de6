// A canvas that shows part of a world: it keeps its pixels sharp, and pans and zooms by mouse, touch and keys.
import { isLeftover } from './gesture';

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Each is given a point of the world. */
export interface Gestures {
  /** A click or a touch that did not drag. */
  tap(point: Point, event: PointerEvent): void;
  /** Undefined when the mouse leaves. */
  hover?(point: Point | undefined): void;
}

/** In CSS pixels: a press that moves less is a tap. */
const DRAG = 6;
const MOST_PIXELS_A_UNIT = 400;

/** Where the player last moved a camera to, by the `data-game` of an element around its canvas. */
const viewpoints = new Map<string, { centre: Point; scale: number }>();

export class Camera {
  /** CSS pixels for one unit of the world. */
  scale = 1;
  /** The canvas's size, in CSS pixels. */
  width = 0;
  height = 0;
  /** Rises whenever the picture moves: a key for cached drawing. */
  version = 0;
  readonly #canvas: HTMLCanvasElement;
  readonly #bounds: Bounds;
  readonly #game: string;
  readonly #pointers = new Map<number, Point>();
  readonly #listening = new AbortController();
  readonly #sizes = new ResizeObserver(() => this.#measure());
  #centre: Point = { x: 0, y: 0 };
  #inset = { top: 0, bottom: 0 };
  #moved = false;
  #dragged = 0;

  /** CSS gives the canvas its size. It shows all of `bounds` until the player moves it, now or earlier in this game. */
  constructor(canvas: HTMLCanvasElement, bounds: Bounds, gestures: Gestures) {
    this.#canvas = canvas;
    this.#bounds = bounds;
    this.#game = canvas.closest<HTMLElement>('[data-game]')?.dataset.game ?? '';
    const earlier = viewpoints.get(this.#game);
    if (earlier) {
      this.scale = earlier.scale;
      this.#centre = earlier.centre;
      this.#moved = true;
    }
    canvas.style.touchAction = 'none';
    this.#listen(gestures);
    this.#sizes.observe(canvas);
    this.#measure();
  }

  free(): void {
    this.#listening.abort();
    this.#sizes.disconnect();
  }

  /** Starts a frame: sizes and clears the canvas, and makes the pen draw in the world's units. */
  begin(pen: CanvasRenderingContext2D): void {
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    pen.setTransform(this.scale * ratio, 0, 0, this.scale * ratio, x * ratio, y * ratio);
  }

  /** In CSS pixels from the canvas's corner. */
  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.#centre.x) * this.scale + this.width / 2,
      y: (y - this.#centre.y) * this.scale + this.height / 2,
    };
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.#centre.x,
      y: (y - this.height / 2) / this.scale + this.#centre.y,
    };
  }

  fit(): void {
    const { left, top, right, bottom } = this.#bounds;
    this.scale = this.#fittedScale();
    const lift = (this.#inset.bottom - this.#inset.top) / 2 / this.scale;
    this.#centre = { x: (left + right) / 2, y: (top + bottom) / 2 + lift };
    this.#moved = false;
    this.#changed();
  }

  /** Leaves room, in CSS pixels, for bars that lie over the canvas. */
  inset(top: number, bottom: number): void {
    this.#inset = { top, bottom };
    this.#measure();
  }

  /** By CSS pixels. */
  pan(x: number, y: number): void {
    this.#lookAt({ x: this.#centre.x - x / this.scale, y: this.#centre.y - y / this.scale });
  }

  /** Keeps what is under `about`, a point of the screen, in its place. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fixed = this.toWorld(about);
    const fitted = this.#fittedScale();
    this.scale = Math.min(Math.max(this.scale * factor, fitted / 2), Math.max(MOST_PIXELS_A_UNIT, fitted));
    const now = this.toScreen(fixed);
    this.pan(about.x - now.x, about.y - now.y);
  }

  /** Takes +, -, 0 and the arrows with Shift, and says whether it did. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const step = shiftKey ? { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key] : null;
    if (step) this.pan((step[0] ?? 0) * 60, (step[1] ?? 0) * 60);
    else if (key === '+' || key === '=') this.zoom(1.25);
    else if (key === '-') this.zoom(0.8);
    else if (key === '0') this.fit();
    else return false;
    return true;
  }

  #fittedScale(): number {
    const { left, top, right, bottom } = this.#bounds;
    const height = Math.max(this.height - this.#inset.top - this.#inset.bottom, this.height / 3);
    return Math.min(this.width / (right - left), height / (bottom - top)) || 1;
  }

  #lookAt({ x, y }: Point): void {
    const { left, top, right, bottom } = this.#bounds;
    const [above, below] = [this.#inset.top / this.scale, this.#inset.bottom / this.scale];
    this.#centre = { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top - above), bottom + below) };
    this.#moved = true;
    this.#changed();
  }

  #changed(): void {
    this.version++;
    if (this.#moved) viewpoints.set(this.#game, { centre: this.#centre, scale: this.scale });
    else viewpoints.delete(this.#game);
    // Where the world's origin is and its scale, so that a script can click on a point of the world.
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    this.#canvas.dataset.camera = JSON.stringify({ x, y, scale: this.scale });
  }

  #measure(): void {
    this.width = this.#canvas.clientWidth;
    this.height = this.#canvas.clientHeight;
    if (this.#moved) this.#changed();
    else this.fit();
  }

  #listen(gestures: Gestures): void {
    const canvas = this.#canvas;
    const on = <Kind extends keyof HTMLElementEventMap>(
      kind: Kind,
      listener: (event: HTMLElementEventMap[Kind]) => void,
    ): void => canvas.addEventListener(kind, listener, { signal: this.#listening.signal, passive: false });
    const at = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

    on('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, at(event));
      this.#dragged = this.#pointers.size > 1 ? Infinity : 0;
    });
    on('pointermove', (event) => {
      if (this.#pointers.has(event.pointerId)) this.#drag(event.pointerId, at(event));
      else gestures.hover?.(this.toWorld(at(event)));
    });
    on('pointerup', (event) => {
      const isTap = this.#pointers.delete(event.pointerId) && this.#dragged < DRAG;
      if (isTap && !isLeftover()) gestures.tap(this.toWorld(at(event)), event);
    });
    on('pointercancel', (event) => this.#pointers.delete(event.pointerId));
    on('pointerleave', (event) => {
      if (event.pointerType === 'mouse') gestures.hover?.(undefined);
    });
    on('contextmenu', (event) => event.preventDefault());
    on('wheel', (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 100) * 0.002), at(event));
    });
  }

  #drag(pointer: number, to: Point): void {
    const from = this.#pointers.get(pointer) ?? to;
    const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
    const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    this.#dragged = Math.max(this.#dragged, distance(from, to));
    if (this.#dragged < DRAG) return;
    this.#pointers.set(pointer, to);
    if (other) this.zoom(distance(to, other) / Math.max(distance(from, other), 1), other);
    else this.pan(to.x - from.x, to.y - from.y);
  }
}

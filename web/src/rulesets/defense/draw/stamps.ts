// Pictures painted once for the present zoom and then only copied, which is what keeps a crowd cheap to draw.
import type { Bounds } from '../../../kit/camera';
import { scaled, type Pen } from '../art/paint';

interface Stamp {
  picture: ImageBitmap;
  /** Its place about its origin, and its size, in the screen's pixels. */
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Something that is stamped, in several variants. */
export interface Subject<Owner> {
  /** In radii. */
  extent(owner: Owner, variant: number): Bounds;
  paint(pen: Pen, owner: Owner, variant: number): void;
}

const MOST_PIXELS = 768;

export class Stamps {
  /** The screen's pixels for a unit of the scene, and where its origin is. */
  scale = 0;
  x = 0;
  y = 0;
  /** Copying to whole pixels is several times as fast, and a little less smooth. */
  snaps = false;
  readonly #made = new Map<unknown, Map<unknown, (Stamp | undefined)[]>>();

  constructor(private readonly pen: Pen) {}

  /** Takes over the pen's transform, and leaves it drawing in the screen's pixels while `draw` runs. */
  inPixels(draw: () => void): void {
    const { a, e, f } = this.pen.getTransform();
    if (a !== this.scale) this.#made.clear();
    [this.scale, this.x, this.y] = [a, e, f];
    this.pen.save();
    this.pen.resetTransform();
    draw();
    this.pen.restore();
  }

  put<Owner>(subject: Subject<Owner>, owner: Owner, variant: number, radius: number, x: number, y: number): void {
    let owners = this.#made.get(subject);
    if (!owners) this.#made.set(subject, (owners = new Map<unknown, Stamp[]>()));
    let variants = owners.get(owner);
    if (!variants) owners.set(owner, (variants = []));
    const { picture, left, top, width, height } = (variants[variant] ??= this.#make(subject, owner, variant, radius));
    const across = this.x + x * this.scale + left;
    const down = this.y + y * this.scale + top;
    if (this.snaps) this.pen.drawImage(picture, Math.round(across), Math.round(down), width, height);
    else this.pen.drawImage(picture, across, down, width, height);
  }

  #make<Owner>(subject: Subject<Owner>, owner: Owner, variant: number, radius: number): Stamp {
    const extent = subject.extent(owner, variant);
    const pixels = radius * this.scale;
    const [left, top] = [Math.floor(extent.left * pixels) - 1, Math.floor(extent.top * pixels) - 1];
    const [width, height] = [Math.ceil(extent.right * pixels) + 1 - left, Math.ceil(extent.bottom * pixels) + 1 - top];
    const sharpness = Math.min(MOST_PIXELS / Math.max(width, height), 1);
    const canvas = new OffscreenCanvas(Math.ceil(width * sharpness), Math.ceil(height * sharpness));
    const pen = canvas.getContext('2d');
    if (pen) {
      pen.setTransform(this.scale * sharpness, 0, 0, this.scale * sharpness, -left * sharpness, -top * sharpness);
      scaled(pen, 0, 0, radius, () => subject.paint(pen, owner, variant));
    }
    return { picture: canvas.transferToImageBitmap(), left, top, width, height };
  }
}

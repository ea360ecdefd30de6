// Text on the map. It keeps its size in CSS pixels at any zoom.
import type { Point } from '../../../kit/camera';
import { box, fill, INK, type Pen } from '../art/paint';

function withFont(pen: Pen, { x, y }: Point, size: number, draw: () => void): void {
  const { a, e, f } = pen.getTransform();
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, Math.round(e + x * a), Math.round(f + y * a));
  pen.font = `700 ${String(size)}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  draw();
  pen.restore();
}

export function write(pen: Pen, text: string, at: Point, size: number, color: string): void {
  withFont(pen, at, size, () => {
    Object.assign(pen, { lineWidth: 3, strokeStyle: INK, fillStyle: color });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  });
}

/** On a dark plate. */
export function label(pen: Pen, text: string, at: Point, color: string): void {
  withFont(pen, at, 13, () => {
    const width = pen.measureText(text).width + 16;
    fill(pen, box(-width / 2, -16, width, 23, 8), '#1f2229');
    pen.fillStyle = color;
    pen.fillText(text, 0, 0);
  });
}

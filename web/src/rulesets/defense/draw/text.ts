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

const LINE_HEIGHT = 17;
const WIDEST_LABEL = 260;

function wrap(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length && pen.measureText(longer).width <= WIDEST_LABEL) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** On a dark plate, which stays between the sides of the canvas. */
export function label(pen: Pen, text: string, at: Point, color: string): void {
  withFont(pen, at, 13, () => {
    const lines = wrap(pen, text);
    const half = Math.max(...lines.map((line) => pen.measureText(line).width)) / 2 + 8;
    const [x, width] = [pen.getTransform().e / devicePixelRatio, pen.canvas.width / devicePixelRatio];
    const above = (lines.length - 1) * LINE_HEIGHT;
    pen.translate(Math.min(Math.max(x, half), width - half) - x, -above);
    fill(pen, box(-half, -16, 2 * half, 23 + above, 8), '#1f2229');
    pen.fillStyle = color;
    lines.forEach((line, index) => pen.fillText(line, 0, index * LINE_HEIGHT));
  });
}

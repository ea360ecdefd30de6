// Button edges, the input latch and the stick's dead zone.
const { fround } = Math;

export class ButtonEdges {
  /** Only this needs storing between ticks. */
  held = 0;
  pressed = 0;
  released = 0;

  /** Returns the buttons newly pressed. */
  update(held: number): number {
    this.pressed = (held & ~this.held) >>> 0;
    this.released = (this.held & ~held) >>> 0;
    this.held = held >>> 0;
    return this.pressed;
  }

  wasPressed(buttons: number): boolean {
    return (this.pressed & buttons) !== 0;
  }

  wasReleased(buttons: number): boolean {
    return (this.released & buttons) !== 0;
  }
}

/** Gives the input that arrived, or the last one again. It keeps the object itself, not a copy. */
export class InputLatch<Input> {
  last: Input;

  constructor(neutral: Input) {
    this.last = neutral;
  }

  resolve(arrived: Input | undefined): Input {
    if (arrived !== undefined) this.last = arrived;
    return this.last;
  }

  resolveFrom<Key>(inputs: ReadonlyMap<Key, Input>, key: Key): Input {
    return this.resolve(inputs.get(key));
  }
}

function length(x: number, y: number): number {
  const xSquared = fround(fround(x) * fround(x));
  const ySquared = fround(fround(y) * fround(y));
  return fround(Math.sqrt(fround(xSquared + ySquared)));
}

export const Stick = {
  length,
  /** Strictly beyond. */
  axisBeyond: (axis: number, deadZone: number): boolean => Math.abs(fround(axis)) > fround(deadZone),
  /** At the edge or beyond. */
  beyond: (x: number, y: number, deadZone: number): boolean => length(x, y) >= fround(deadZone),
} as const;

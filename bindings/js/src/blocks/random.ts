// The random stream: xorshift32 and the draws made from it.
const { fround, imul } = Math;

const GOLDEN_RATIO = 0x9e3779b9;

// Mixed so that neighbouring seeds give unrelated streams. xorshift would never leave a state of zero.
function mixSeed(seed: number): number {
  let mixed = (seed + GOLDEN_RATIO) | 0;
  mixed = imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0 || GOLDEN_RATIO;
}

/** Every method but gaussian draws exactly once. */
export class RandomStream {
  /** All there is to store and restore. */
  state: number;

  constructor(seed = 0) {
    this.state = mixSeed(seed);
  }

  next(): number {
    let state = this.state || mixSeed(0);
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state >>> 0;
    return this.state;
  }

  /** A whole number below the 32-bit bound; 0 for a bound of 0. */
  below(bound: number): number {
    // The top half of a 64-bit product, in two parts that a double holds exactly.
    const draw = this.next();
    const low = Math.floor(((draw & 0xffff) * (bound >>> 0)) / 0x10000);
    return Math.floor(((draw >>> 16) * (bound >>> 0) + low) / 0x10000);
  }

  /** From 0, and below 1. */
  uniform(): number {
    return (this.next() >>> 8) / 0x1000000;
  }

  range(low: number, high: number): number {
    const span = fround(fround(high) - fround(low));
    return fround(fround(low) + fround(span * this.uniform()));
  }

  chance(probability: number): boolean {
    return this.uniform() < fround(probability);
  }

  /** Three uniforms less 1.5, doubled. */
  gaussian(): number {
    const two = fround(this.uniform() + this.uniform());
    const three = fround(two + this.uniform());
    return fround(three - 1.5) * 2;
  }
}

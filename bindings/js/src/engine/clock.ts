// The frame clock.
import { SandtableError, whole } from './errors.js';
import { CLOCK_OFFSETS as AT, ONE, SIZES } from './declarations.js';
import type { Library } from './library.js';

/** Turns frame times into whole ticks, with no drift at any speed. Change any setting between frames. */
export class Clock {
  tickRate: number;
  /** Up to 1000. */
  speed = 1;
  paused = false;
  /** A longer frame counts as this many milliseconds, so that a stall is not followed by a rush. */
  longestFrame = 250;
  readonly #library: Library;
  #carried = 0n;
  #spareMicroseconds = 0;

  /** @internal */
  constructor(library: Library, tickRate: number) {
    this.#library = library;
    this.tickRate = tickRate;
  }

  /** Takes a frame's length, and returns the ticks to step. */
  advance(milliseconds: number): number {
    if (Number.isNaN(milliseconds + 0)) throw new SandtableError('argument', 'a frame must have a length');
    // A browser's first frame may be stamped earlier than the call that asked for it.
    const exact = Math.min(Math.max(milliseconds, 0) * 1000, 2 ** 31 - 2) + this.#spareMicroseconds;
    const microseconds = Math.round(exact);
    const library = this.#library;
    const ticks = library.check(library.c.sand_clock_advance(this.#write(), SIZES.clock, microseconds), 'the clock');
    this.#spareMicroseconds = exact - microseconds;
    this.#carried = library.view.getBigInt64(library.struct + AT.carried, true);
    return ticks;
  }

  /** How far to draw each entity from its previous position to its present one: from 0 to just under 1. */
  get fraction(): number {
    return this.#library.check(this.#library.c.sand_clock_fraction(this.#write(), SIZES.clock), 'the clock') / ONE;
  }

  #write(): number {
    const { view, struct } = this.#library;
    const speed = whole('speed, in ten-thousandths,', Math.round(this.speed * ONE));
    view.setInt32(struct + AT.tickRate, whole('tickRate', this.tickRate, 1), true);
    view.setUint32(struct + AT.paused, this.paused || speed === 0 ? 1 : 0, true);
    view.setBigInt64(struct + AT.speed, BigInt(speed), true);
    view.setUint32(
      struct + AT.maxMicroseconds,
      whole('longestFrame, in microseconds,', Math.round(this.longestFrame * 1000), 1),
      true,
    );
    view.setUint32(struct + AT.reserved, 0, true);
    view.setBigInt64(struct + AT.carried, this.#carried, true);
    return struct;
  }
}

// Countdowns and timer sets, in seconds and in whole ticks.
import { refusal } from './builder.js';

const { fround } = Math;

function tick(time: number, dt: number): number {
  return Math.max(0, fround(fround(time) - fround(dt)));
}

function tickField<Key extends PropertyKey>(owner: Record<NoInfer<Key>, number>, key: Key, dt: number): boolean {
  const running = fround(owner[key]) > 0;
  owner[key] = tick(owner[key], dt);
  return running && owner[key] === 0;
}

/** The value forms return the new value. The field forms return true once, on reaching exactly 0. */
export const Countdown = {
  /** max(0, time - dt) */
  tick,
  tickField,

  /** Touches only a timer that is above 0. */
  tickRunningField<Key extends PropertyKey>(owner: Record<NoInfer<Key>, number>, key: Key, dt: number): boolean {
    return fround(owner[key]) > 0 && tickField(owner, key, dt);
  },

  /** min(time + dt, cap) */
  countUp(time: number, dt: number, cap: number): number {
    return Math.min(fround(fround(time) + fround(dt)), fround(cap));
  },

  /** One second at 1/60 takes 61 float ticks, so this counts whole ones. */
  tickWholeField<Key extends PropertyKey>(owner: Record<NoInfer<Key>, number>, key: Key): boolean {
    if (!(owner[key] > 0)) return false;
    owner[key] = Math.max(0, owner[key] - 1);
    return owner[key] === 0;
  },

  countUpWhole(ticks: number, cap: number): number {
    return Math.min(ticks + 1, cap);
  },
} as const;

/** `expired` holds from the tick on which it ran out until the next. */
export interface Timer {
  remaining: number;
  expired: boolean;
}

abstract class NamedTimers<Name extends string | number> {
  /** In declared order: all there is to store and restore. */
  readonly timers: readonly Timer[];
  readonly #byName = new Map<Name, Timer>();

  constructor(names: Iterable<Name>) {
    for (const name of names) {
      if (this.#byName.has(name)) throw refusal(name, 'is already the name of a timer');
      this.#byName.set(name, { remaining: 0, expired: false });
    }
    this.timers = [...this.#byName.values()];
  }

  remaining(name: Name): number {
    return this.find(name).remaining;
  }

  isRunning(name: Name): boolean {
    return this.find(name).remaining > 0;
  }

  expired(name: Name): boolean {
    return this.find(name).expired;
  }

  /** Stops it without an expiry. */
  stop(name: Name): void {
    this.find(name).remaining = 0;
  }

  protected find(name: Name): Timer {
    const timer = this.#byName.get(name);
    if (!timer) throw refusal(name, 'is not the name of a timer');
    return timer;
  }
}

export class TimerSet<Name extends string | number> extends NamedTimers<Name> {
  start(name: Name, seconds: number): void {
    this.find(name).remaining = fround(seconds);
  }

  /** Returns how many expired. */
  tick(dt: number): number {
    let expired = 0;
    for (const timer of this.timers) {
      timer.expired = Countdown.tickRunningField(timer, 'remaining', dt);
      if (timer.expired) expired++;
    }
    return expired;
  }
}

export class WholeTimerSet<Name extends string | number> extends NamedTimers<Name> {
  start(name: Name, ticks: number): void {
    if (ticks >>> 0 !== ticks) throw refusal(name, 'needs a whole number of ticks');
    this.find(name).remaining = ticks;
  }

  /** Returns how many expired. */
  tick(): number {
    let expired = 0;
    for (const timer of this.timers) {
      timer.expired = Countdown.tickWholeField(timer, 'remaining');
      if (timer.expired) expired++;
    }
    return expired;
  }
}

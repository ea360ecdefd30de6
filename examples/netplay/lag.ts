// A bad network, simulated: each message is held for a time of its own, so messages also overtake each other.
export class Lag {
  readonly #delay: () => number;
  #held: { due: number; deliver: () => void }[] = [];
  #now = 0;

  /** `delay` gives each message's time on the way, in milliseconds. */
  constructor(delay: () => number) {
    this.#delay = delay;
  }

  carry(deliver: () => void): void {
    const delay = this.#delay();
    if (delay > 0) this.#held.push({ due: this.#now + delay, deliver });
    else deliver();
  }

  update(milliseconds: number): void {
    this.#now += milliseconds;
    const arrived = this.#held.filter(({ due }) => due <= this.#now).sort((a, b) => a.due - b.due);
    this.#held = this.#held.filter(({ due }) => due > this.#now);
    for (const { deliver } of arrived) deliver();
  }
}

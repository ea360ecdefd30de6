// Puts numbered items back in order, and drops repeats.
export class InOrder<T> {
  /** The number that is waited for. */
  next: number;
  readonly #early = new Map<number, T>();

  constructor(next = 0) {
    this.next = next;
  }

  /** Returns the items that this one has made ready. */
  add(number: number, item: T): T[] {
    if (number >= this.next) this.#early.set(number, item);
    const ready: T[] = [];
    for (let found; (found = this.#early.get(this.next)) !== undefined; this.next++) {
      ready.push(found);
      this.#early.delete(this.next);
    }
    return ready;
  }
}

// The entity registry: items in id order, with a table for lookup.
import { BlockError, NO_INDEX } from './builder.js';

function idRefusal(id: number, reason: string): BlockError {
  return new BlockError(`id ${String(id)} ${reason}`);
}

/** Iterating the registry itself, with for...of or forEach, refuses changes meanwhile. */
export class EntityRegistry<Item extends { readonly id: number }> implements Iterable<Item> {
  readonly #items: Item[] = [];
  readonly #byId = new Map<number, Item>();
  readonly #leaving: boolean[] = [];
  #locks = 0;

  /** In ascending id order. A loop over this array is not guarded. */
  get items(): readonly Item[] {
    return this.#items;
  }

  get count(): number {
    return this.#items.length;
  }

  find(id: number): Item | undefined {
    return this.#byId.get(id);
  }

  has(id: number): boolean {
    return this.#byId.has(id);
  }

  indexOf(id: number): number {
    return this.has(id) ? this.#lowerBound(id) : NO_INDEX;
  }

  /** Returns the item's index. */
  add(item: Item): number {
    this.#checkUnlocked(item.id);
    if (!Number.isInteger(item.id)) throw idRefusal(item.id, 'is not a whole number');
    if (this.has(item.id)) throw idRefusal(item.id, 'is already in the registry');
    const index = this.#lowerBound(item.id);
    if (index === this.count) this.#items.push(item);
    else this.#items.splice(index, 0, item);
    this.#byId.set(item.id, item);
    return index;
  }

  /** False if it was absent. */
  remove(id: number): boolean {
    this.#checkUnlocked(id);
    if (!this.#byId.delete(id)) return false;
    this.#items.splice(this.#lowerBound(id), 1);
    return true;
  }

  /** Asks once about each item, in order, before any is removed. Returns how many went. */
  removeIf(leaves: (item: Item) => boolean): number {
    this.#checkUnlocked();
    this.forEach((item, index) => (this.#leaving[index] = leaves(item)));
    let kept = 0;
    this.#items.forEach((item, index) => {
      if (this.#leaving[index]) this.#byId.delete(item.id);
      else this.#items[kept++] = item;
    });
    const removed = this.count - kept;
    this.#items.length = kept;
    return removed;
  }

  clear(): void {
    this.#checkUnlocked();
    this.#items.length = 0;
    this.#byId.clear();
  }

  /** Replaces the items with clones of another registry's. */
  copyFrom(other: EntityRegistry<Item>, clone: (item: Item) => Item): void {
    this.#checkUnlocked();
    const clones = other.items.map((item) => clone(item));
    this.clear();
    for (const item of clones) this.add(item);
  }

  forEach(visit: (item: Item, index: number) => void): void {
    this.#locks++;
    try {
      let index = 0;
      for (const item of this.#items) visit(item, index++);
    } finally {
      this.#locks--;
    }
  }

  *[Symbol.iterator](): Iterator<Item> {
    this.#locks++;
    try {
      yield* this.#items;
    } finally {
      this.#locks--;
    }
  }

  #checkUnlocked(id?: number): void {
    if (this.#locks === 0) return;
    if (id === undefined) throw new BlockError('the registry cannot change during iteration');
    throw idRefusal(id, 'cannot change the registry during iteration');
  }

  #lowerBound(id: number): number {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#items[middle]?.id ?? id) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

// Id masks, and the two latches that tell a new overlap from a continuing one.

function bit(id: number): number {
  return (1 << (id & 31)) >>> 0;
}

/** Unsigned masks with one bit for id % 32. */
export const IdMask32 = {
  bit,
  has: (mask: number, id: number): boolean => (mask & bit(id)) !== 0,
  with: (mask: number, id: number): number => (mask | bit(id)) >>> 0,
  without: (mask: number, id: number): number => (mask & ~bit(id)) >>> 0,

  /** The mask of the items that count. */
  collect<Item extends { readonly id: number }>(items: Iterable<Item>, counts: (item: Item) => boolean): number {
    let mask = 0;
    for (const item of items) {
      if (counts(item)) mask |= bit(item.id);
    }
    return mask >>> 0;
  },
} as const;

/** An overlap is fresh if it was not recorded in the step begun before this one. Ids 32 apart share a bit. */
export class OverlapLatch32 {
  /** Only this needs storing between steps. */
  current = 0;
  previous = 0;

  begin(): void {
    this.previous = this.current;
    this.current = 0;
  }

  /** True if fresh. */
  record(id: number): boolean {
    this.current = IdMask32.with(this.current, id);
    return !IdMask32.has(this.previous, id);
  }
}

/** The set form, for any id. */
export class OverlapLatch<Id> {
  /** Only this needs storing between steps. */
  current = new Set<Id>();
  previous = new Set<Id>();

  begin(): void {
    const spare = this.previous;
    this.previous = this.current;
    this.current = spare;
    spare.clear();
  }

  /** True if fresh. */
  record(id: Id): boolean {
    this.current.add(id);
    return !this.previous.has(id);
  }

  copyFrom(other: OverlapLatch<Id>): void {
    this.current = new Set(other.current);
    this.previous = new Set(other.previous);
  }
}

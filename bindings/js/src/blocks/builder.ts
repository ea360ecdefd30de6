// Editing by name, which every builder shares.

/** Thrown on misuse. The call that threw has changed nothing. */
export class BlockError extends Error {
  override readonly name = 'BlockError';
}

/** The error for one entry, by its name. */
export function refusal(name: string | number, reason: string): BlockError {
  return new BlockError(`"${String(name)}" ${reason}`);
}

/** In place of an index, when there is none. */
export const NO_INDEX = -1;

export interface Named {
  readonly name: string;
}

interface Position {
  readonly kind: 'before' | 'after' | 'replacing';
  readonly anchor: string;
}

const WAITING = 'is a position that still waits for its add';

/** An ordered list of named entries. Adds append, unless a position waits: then the next add goes there. */
export abstract class Builder<Entry extends Named> {
  readonly #entries: Entry[] = [];
  #position: Position | undefined;

  get names(): string[] {
    return this.#entries.map((entry) => entry.name);
  }

  indexOf(name: string): number {
    return this.#entries.findIndex((entry) => entry.name === name);
  }

  before(name: string): this {
    return this.#wait('before', name);
  }

  after(name: string): this {
    return this.#wait('after', name);
  }

  /** The next add takes this entry's index, and may reuse its name. */
  replacing(name: string): this {
    return this.#wait('replacing', name);
  }

  remove(name: string): this {
    const index = this.#find(name);
    if (this.#position?.anchor === name) throw refusal(name, WAITING);
    this.#entries.splice(index, 1);
    return this;
  }

  protected insert(entry: Entry): this {
    if (!entry.name) throw new BlockError('an entry has no name');
    const position = this.#position;
    const replacing = position?.kind === 'replacing';
    if (this.indexOf(entry.name) !== NO_INDEX && !(replacing && position.anchor === entry.name)) {
      throw refusal(entry.name, 'is already the name of an entry');
    }
    const index = position ? this.indexOf(position.anchor) : this.#entries.length;
    this.#entries.splice(position?.kind === 'after' ? index + 1 : index, replacing ? 1 : 0, entry);
    this.#position = undefined;
    return this;
  }

  /** A copy of the entries, for a built block to keep. */
  protected entries(): readonly Entry[] {
    if (this.#position) throw refusal(this.#position.anchor, WAITING);
    return [...this.#entries];
  }

  #find(name: string): number {
    const index = this.indexOf(name);
    if (index === NO_INDEX) throw refusal(name, 'is not the name of an entry');
    return index;
  }

  #wait(kind: Position['kind'], anchor: string): this {
    if (this.#position) throw refusal(anchor, 'is a second position, while one waits for its add');
    this.#find(anchor);
    this.#position = { kind, anchor };
    return this;
  }
}

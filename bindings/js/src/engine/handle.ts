// Lifetimes. Freeing a handle frees those that depend on it, and a freed handle throws where C would crash.
/// <reference lib="esnext.disposable" preserve="true" />
import { SandtableError } from './errors.js';
import type { Pointer } from './declarations.js';
import type { Library } from './library.js';

/** What is owed to the library. It never refers to a handle, so that handles can be collected. */
export class Lease {
  readonly library: Library;
  readonly #pointer: Pointer;
  readonly #release: ((pointer: Pointer) => void) | null;
  readonly #parent: Lease | undefined;
  readonly #children = new Set<Lease>();
  #ended = false;

  /** With no `release`, the pointer is a part of its parent. */
  constructor(library: Library, pointer: Pointer, release: ((pointer: Pointer) => void) | null, parent?: Lease) {
    this.library = library;
    this.#pointer = pointer;
    this.#release = release;
    this.#parent = parent;
    if (parent) parent.#children.add(this);
  }

  get ended(): boolean {
    return this.#ended;
  }

  get pointer(): Pointer {
    if (this.#ended) throw new SandtableError('freed', 'this has been freed, or what it belongs to has');
    return this.#pointer;
  }

  child(pointer: Pointer, release: ((pointer: Pointer) => void) | null): Lease {
    return new Lease(this.library, pointer, release, this);
  }

  /** The pointer of a handle given as an argument, which may be anything. */
  pointerOf(other: Borrowed | undefined): Pointer {
    if (!(other instanceof Borrowed)) throw new SandtableError('argument', 'expected a state');
    if (other.lease.library !== this.library) throw new SandtableError('wrong_game', 'it belongs to another engine');
    return other.lease.pointer;
  }

  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    for (const child of this.#children) child.end();
    if (this.#parent) this.#parent.#children.delete(this);
    this.#release?.(this.#pointer);
  }
}

const forgotten = new FinalizationRegistry((lease: Lease) => lease.end());
const owners = new WeakMap<Borrowed, Borrowed>();

/** Something in the library's memory. */
export class Borrowed {
  /** @internal */
  readonly lease: Lease;

  /** @internal The owner is not collected while this can be reached. */
  constructor(lease: Lease, owner?: Borrowed) {
    this.lease = lease;
    if (owner) owners.set(this, owner);
    forgotten.register(this, lease);
  }

  get freed(): boolean {
    return this.lease.ended;
  }
}

/** Something in the library's memory that is the caller's to free. One that is forgotten is freed once collected. */
export class Handle extends Borrowed implements Disposable {
  /** Also frees whatever was made from this. Freeing again does nothing. */
  free(): void {
    this.lease.end();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

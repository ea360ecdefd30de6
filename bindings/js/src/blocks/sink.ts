// Event sinks: events in emission order.
import { BlockError } from './builder.js';

/** Where code sends its events. An array is one too. */
export interface Sink<Event> {
  push(event: Event): unknown;
}

export class EventSink<Event> implements Sink<Event> {
  readonly #items: Event[] = [];

  get items(): readonly Event[] {
    return this.#items;
  }

  get count(): number {
    return this.#items.length;
  }

  emit(event: Event): void {
    this.#items.push(event);
  }

  /** The same as emit. */
  push(event: Event): void {
    this.emit(event);
  }

  /** Appends every event to `into`, empties this sink and returns how many moved. */
  drainTo(into: Sink<Event>): number {
    if (into === this) throw new BlockError('a sink cannot drain into itself');
    for (const event of this.#items) into.push(event);
    const moved = this.count;
    this.clear();
    return moved;
  }

  clear(): void {
    this.#items.length = 0;
  }
}

/** Stores nothing: for prediction and look-ahead. */
export class NullEventSink<Event> extends EventSink<Event> {
  override emit(event: Event): void;
  override emit(): void {
    // Dropped.
  }
}

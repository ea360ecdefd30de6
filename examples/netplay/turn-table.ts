// A client's side of a game of turns. It has no engine and no content: only what the server has shown it.
import type { Command, Description, GameEvent } from 'sandtable';
import { InOrder } from './in-order.js';
import type { Order, Update } from './protocol.js';

export class TurnTable {
  view: Description;
  legal: Command[];
  /** All that the seat has seen happen. */
  readonly events: GameEvent[];
  readonly #updates: InOrder<Update>;
  readonly #pending: Map<number, Order>;

  constructor(start: Update, pending: Map<number, Order>) {
    this.view = start.view;
    this.legal = start.legal;
    this.events = start.events;
    this.#updates = new InOrder(start.serial + 1);
    this.#pending = pending;
  }

  take(update: Update): void {
    for (const { view, legal, events, received } of this.#updates.add(update.serial, update)) {
      this.view = view;
      this.legal = legal;
      for (const event of events) this.events.push(event);
      for (const id of this.#pending.keys()) if (id < received) this.#pending.delete(id);
    }
  }
}

// The server's side of a game of turns. Only the server has the game, and each seat is sent its own view.
import type { GameEvent, State } from 'sandtable';
import { SEATS, type Order, type Update } from './protocol.js';
import type { Room, Tell } from './room.js';

interface Seat {
  readonly number: number;
  readonly heard: GameEvent[];
  received: number;
}

export class TurnRoom implements Room {
  readonly state: State;
  readonly #tell: Tell;
  readonly #seats = Array.from({ length: SEATS }, (_, number): Seat => ({ number, heard: [], received: 0 }));
  #serial = 0;

  constructor(state: State, tell: Tell) {
    this.state = state;
    this.#tell = tell;
    this.#publish();
  }

  start(number: number): Update {
    const seat = this.#seats[number];
    if (!seat) throw new RangeError(`there is no seat ${String(number)}`);
    return this.#update(seat, seat.heard);
  }

  take(number: number, { id, command }: Order): void {
    // Asking first keeps a refused command out of the recording, and gives its reason.
    const { reason } = this.state.preview(command, number);
    if (reason) {
      this.#tell(number, { type: 'refused', id, reason });
      return;
    }
    this.state.send(command, number);
    for (const seat of this.#seats) if (seat.number === number) seat.received = id + 1;
    this.#publish();
  }

  #update({ number, received }: Seat, events: GameEvent[]): Update {
    const [view, legal] = [this.state.describe(number), this.state.legal(number)];
    return { type: 'update', serial: this.#serial, view, legal, events, received };
  }

  #publish(): void {
    this.#serial++;
    for (const seat of this.#seats) {
      const events = this.state.events(seat.number);
      for (const event of events) seat.heard.push(event);
      this.#tell(seat.number, this.#update(seat, events));
    }
    this.state.clearEvents();
  }
}

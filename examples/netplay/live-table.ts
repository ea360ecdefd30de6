// A client's side of a real-time game: it runs ahead of the server on guesses, and rewinds when they were wrong.
import { SandtableError, type Clock, type Desync, type Engine, type Match } from 'sandtable';
import { fromBase64, SEATS, type ClientMessage, type Frame, type LiveStart, type Order } from './protocol.js';

const WINDOW = 96;
const LONGEST_LEAD = 40;

export class LiveTable {
  /** Draw `match.present`, and take sounds from `match.events()`. */
  readonly match: Match;
  readonly #seat: number;
  readonly #clock: Clock;
  readonly #ask: (message: ClientMessage) => void;
  /** The client's orders that no frame has held yet, by id. */
  readonly #pending: Map<number, Order>;
  #guessedTicks: number[] = [];
  /** The server is known to have got this far. */
  #serverTick: number;
  #started = false;
  /** How far ahead of the last word from the server an order must be predicted to get there in time. */
  #lead = 2;
  #tracing: number | undefined;

  constructor(
    engine: Engine,
    start: LiveStart,
    seat: number,
    pending: Map<number, Order>,
    ask: (message: ClientMessage) => void,
  ) {
    const game = engine.game(start.pack);
    const state = game.start();
    state.load(fromBase64(start.snapshot));
    this.match = game.match(state, { seats: SEATS, window: WINDOW, history: 256 });
    this.#serverTick = state.time;
    state.free();
    this.#seat = seat;
    this.#clock = engine.clock(game.tickRate);
    this.#pending = pending;
    this.#ask = ask;
  }

  /** The tick at which an order given now is predicted. */
  get tick(): number {
    return this.match.status().tick;
  }

  take({ tick, orders, hash }: Frame): void {
    if (this.#tracing !== undefined) return;
    orders.forEach((ofSeat, seat) => {
      const commands = ofSeat.map((order) => order.command);
      this.match.input(seat, tick, commands);
    });
    for (const order of orders[this.#seat] ?? []) {
      if (this.#pending.delete(order.id))
        this.#lead = Math.min(this.#lead + Math.sign(tick - order.tick), LONGEST_LEAD);
    }
    this.#serverTick = Math.max(this.#serverTick, tick + 1);
    this.#started = true;
    if (hash) this.#watch(() => this.match.compare(tick + 1, hash));
  }

  update(milliseconds: number): void {
    if (!this.#started || this.#tracing !== undefined) return;
    this.#guess();
    // Keep to our own clock, which is smooth, for as long as that stays near the server's.
    const earliest = this.#serverTick + this.#lead;
    const goal = Math.min(Math.max(this.tick + this.#clock.advance(milliseconds), earliest), earliest + LONGEST_LEAD);
    this.#watch(() => this.match.step(Math.max(goal - this.tick, 0)));
  }

  /** Takes the server's answer to a request for a trace. Returns nothing if it has had to ask for another. */
  locate(trace: string | null): Desync | undefined {
    const tick = this.#tracing ?? 0;
    const found = trace === null ? undefined : this.match.locate(fromBase64(trace));
    if (!found || found.field !== undefined || found.tick === tick) return found ?? { tick, or_earlier: true };
    this.#trace(found.tick);
    return undefined;
  }

  free(): void {
    this.match.game.free();
  }

  // An order that has missed its tick is guessed at the next that is open, so its tower does not blink away.
  #guess(): void {
    const orders = [...this.#pending.values()];
    const tickOf = (order: Order): number => Math.max(order.tick, this.#serverTick);
    const ticks = orders.map(tickOf);
    for (const tick of new Set([...this.#guessedTicks, ...ticks])) {
      const commands = orders.filter((order) => tickOf(order) === tick).map((order) => order.command);
      this.match.input(this.#seat, tick, commands, 0);
    }
    this.#guessedTicks = ticks;
  }

  #watch(call: () => void): void {
    try {
      call();
    } catch (error) {
      if (!(error instanceof SandtableError) || error.code !== 'desync') throw error;
      this.#trace(this.match.status().desyncTick ?? 0);
    }
  }

  #trace(tick: number): void {
    this.#tracing = tick;
    this.#ask({ type: 'trace', tick });
  }
}

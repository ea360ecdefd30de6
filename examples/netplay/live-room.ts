// The server's side of a real-time game. It waits for nobody: an order that comes late applies at the next tick.
import { SandtableError, type Clock, type Match, type StateView } from 'sandtable';
import { SEATS, toBase64, type Frame, type LiveStart, type Order } from './protocol.js';
import type { Room, Tell } from './room.js';

const HASH_INTERVAL = 10;
const QUEUE_LIMIT = 64;
const FURTHEST_AHEAD = 128;

export class LiveRoom implements Room {
  readonly state: StateView;
  readonly #match: Match;
  readonly #clock: Clock;
  readonly #tell: Tell;
  readonly #queues = Array.from({ length: SEATS }, (): Order[] => []);

  /** The match never predicts here. It keeps the history from which a client's desync is traced. */
  constructor(start: StateView, clock: Clock, tell: Tell) {
    this.#match = start.game.match(start, { seats: SEATS, history: 256, record: true });
    this.state = this.#match.confirmed;
    this.#clock = clock;
    this.#tell = tell;
  }

  start(): LiveStart {
    return { type: 'live', pack: JSON.stringify(this.state.query('pack')), snapshot: toBase64(this.state.save()) };
  }

  take(seat: number, { id, tick, command }: Order): void {
    const queue = this.#queues[seat] ?? [];
    if (queue.length === QUEUE_LIMIT) throw new SandtableError('limit', 'too many commands are waiting');
    const latest = this.state.time + FURTHEST_AHEAD;
    queue.push({ id, tick: Math.min(tick, latest), command: this.state.parseCommand(command, seat) });
  }

  update(milliseconds: number): void {
    for (let ticks = this.#clock.advance(milliseconds); ticks > 0 && this.state.outcome() === 'playing'; ticks--)
      this.#playTick();
  }

  trace(tick: number): Uint8Array | undefined {
    return this.#match.hash(tick) === undefined ? undefined : this.#match.trace(tick);
  }

  #playTick(): void {
    const tick = this.state.time;
    const orders = this.#queues.map((queue, seat) => {
      const firstEarly = queue.findIndex((order) => order.tick > tick);
      const due = queue.splice(0, firstEarly < 0 ? queue.length : firstEarly);
      const commands = due.map((order) => order.command);
      this.#match.input(seat, tick, commands);
      return due;
    });
    this.#match.step();
    this.#match.clearEvents();
    const frame: Frame = { type: 'frame', tick, orders };
    if (tick % HASH_INTERVAL === 0 || this.state.outcome() !== 'playing') frame.hash = this.state.hash();
    for (let seat = 0; seat < SEATS; seat++) this.#tell(seat, frame);
  }
}

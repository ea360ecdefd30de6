// A player's connection. It joins, sends orders until they are answered, and resumes after a break or a desync.
import { randomUUID } from 'node:crypto';
import type { Command, Desync, Engine, Outcome } from 'sandtable';
import { WebSocket } from 'ws';
import { Lag } from './lag.js';
import { LiveTable } from './live-table.js';
import { TURNED_AWAY, type ClientMessage, type Order, type ServerMessage } from './protocol.js';
import { TurnTable } from './turn-table.js';

const RETRY_MILLISECONDS = 500;

export interface ClientOptions {
  /** The secret that holds the seat. Give an earlier client's to resume as that player. */
  token?: string;
  /** Simulates a bad network: gives each message's time on the way, in milliseconds. */
  delay?: () => number;
  /** Sees each message from the server before the client does. */
  onMessage?: (message: ServerMessage) => void;
  onRefused?: (command: Command, reason: string) => void;
  onDesync?: (desync: Desync) => void;
}

/** One socket's life. What overtakes the welcome waits in `early`. */
interface Link {
  readonly socket: WebSocket;
  readonly lag: Lag;
  early: ServerMessage[] | undefined;
}

export class Client {
  readonly token: string;
  seat: number | undefined;
  /** A welcome replaces it. */
  table: LiveTable | TurnTable | undefined;
  /** Why the server has turned this client away, if it has. */
  dismissal: string | undefined;
  readonly #engine: Engine;
  readonly #url: string;
  readonly #options: ClientOptions;
  readonly #pending = new Map<number, Order>();
  #link: Link | undefined;
  #nextId = 0;
  #untilRetry = 0;

  constructor(engine: Engine, url: string, options: ClientOptions = {}) {
    this.token = options.token ?? randomUUID();
    this.#engine = engine;
    this.#url = url;
    this.#options = options;
  }

  /** Whether the server has yet to answer an order. */
  get waiting(): boolean {
    return this.#pending.size > 0;
  }

  /** The server's word, never a prediction, and as seat 0 sees it. */
  get outcome(): Outcome {
    if (this.table instanceof LiveTable) return this.table.match.confirmed.outcome();
    return this.table?.view.outcome ?? 'playing';
  }

  /** In real time, a malformed command throws here, since it cannot be predicted. */
  send(command: Command): void {
    if (!this.table) throw new Error('the client has not been seated yet');
    const live = this.table instanceof LiveTable ? this.table : undefined;
    const checked = live?.match.present.parseCommand(command, this.seat) ?? command;
    const order = { id: this.#nextId++, tick: live?.tick ?? 0, command: checked };
    this.#pending.set(order.id, order);
    if (!this.#link?.early) this.#post({ type: 'order', ...order });
  }

  /** Call this every frame. */
  update(milliseconds: number): void {
    this.#untilRetry -= milliseconds;
    if (!this.#link && this.dismissal === undefined && this.#untilRetry <= 0) this.#connect();
    this.#link?.lag.update(milliseconds);
    if (this.table instanceof LiveTable) this.table.update(milliseconds);
  }

  /** Drops the connection and all that is on its way. Further updates make a new one. */
  disconnect(): void {
    this.#link?.socket.terminate();
    this.#link = undefined;
    this.#untilRetry = RETRY_MILLISECONDS;
  }

  #connect(): void {
    const socket = new WebSocket(this.#url);
    const link: Link = { socket, lag: new Lag(this.#options.delay ?? (() => 0)), early: [] };
    this.#link = link;
    socket.on('open', () => this.#post({ type: 'join', token: this.token }));
    socket.on('message', (data: Buffer) =>
      link.lag.carry(() => this.#arrive(link, JSON.parse(data.toString()) as ServerMessage)),
    );
    socket.on('error', () => socket.terminate());
    socket.on('close', (status, reason) => {
      if (this.#link !== link) return;
      if (status === TURNED_AWAY) this.dismissal = reason.toString();
      this.disconnect();
    });
  }

  #post(message: ClientMessage): void {
    const link = this.#link;
    link?.lag.carry(() => {
      if (link.socket.readyState === WebSocket.OPEN) link.socket.send(JSON.stringify(message));
    });
  }

  #arrive(link: Link, message: ServerMessage): void {
    if (link !== this.#link) return;
    this.#options.onMessage?.(message);
    if (link.early && message.type !== 'welcome') {
      link.early.push(message);
      return;
    }
    const messages = [message, ...(link.early ?? [])];
    link.early = undefined;
    for (const each of messages) this.#handle(each);
  }

  #handle(message: ServerMessage): void {
    const { table } = this;
    if (message.type === 'welcome') this.#sit(message);
    if (message.type === 'frame' && table instanceof LiveTable) table.take(message);
    if (message.type === 'update' && table instanceof TurnTable) table.take(message);
    if (message.type === 'trace' && table instanceof LiveTable) this.#recover(table.locate(message.trace));
    if (message.type === 'refused') {
      const order = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      if (order) this.#options.onRefused?.(order.command, message.reason);
    }
  }

  #sit({ seat, received, start }: ServerMessage & { type: 'welcome' }): void {
    if (this.table instanceof LiveTable) this.table.free();
    this.seat = seat;
    this.#nextId = Math.max(this.#nextId, received);
    for (const order of this.#pending.values()) {
      if (order.id < received) this.#pending.delete(order.id);
      else this.#post({ type: 'order', ...order });
    }
    this.table =
      start.type === 'live'
        ? new LiveTable(this.#engine, start, seat, this.#pending, (message) => this.#post(message))
        : new TurnTable(start, this.#pending);
  }

  // Joining again brings the server's state.
  #recover(desync: Desync | undefined): void {
    if (!desync) return;
    this.#options.onDesync?.(desync);
    this.disconnect();
  }
}

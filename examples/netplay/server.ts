// The authority for one game: it seats clients, trusts nothing that they send, and hands their orders to the room.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SandtableError, type Engine, type State, type StateView } from 'sandtable';
import { WebSocketServer, type WebSocket } from 'ws';
import { InOrder } from './in-order.js';
import { LiveRoom } from './live-room.js';
import { SEATS, toBase64, TURNED_AWAY, type ClientMessage, type Order, type ServerMessage } from './protocol.js';
import type { Room } from './room.js';
import { TurnRoom } from './turn-room.js';

const MESSAGE_LIMIT = 4096;
const EARLY_ORDER_LIMIT = 256;

export interface Address {
  /** The default is loopback. */
  host?: string;
  /** The default is any free one. */
  port?: number;
  /** The web pages that may connect. Any page that a player has open could otherwise reach loopback. */
  origins?: readonly string[];
}

interface Player {
  readonly token: string;
  readonly orders: InOrder<Order>;
  socket: WebSocket;
}

const isCount = (value: unknown): boolean => typeof value === 'number' && value === (value | 0) && value >= 0;

function readMessage(text: string): ClientMessage | undefined {
  try {
    const { type, token, id, tick, command } = JSON.parse(text) as Record<string, unknown>;
    if (type === 'join' && typeof token === 'string') return { type, token };
    if (type === 'trace' && isCount(tick)) return { type, tick: tick as number };
    if (type === 'order' && isCount(id) && isCount(tick)) return { type, id, tick, command } as ClientMessage;
    return undefined;
  } catch {
    return undefined;
  }
}

export class Server {
  readonly #sockets: WebSocketServer;
  readonly #players: Player[] = [];
  readonly #room: Room;

  private constructor(engine: Engine, start: State, { host = '127.0.0.1', port = 0, origins = [] }: Address) {
    const tell = this.#tell.bind(this);
    const { tickRate } = start.game;
    this.#room = tickRate ? new LiveRoom(start, engine.clock(tickRate), tell) : new TurnRoom(start, tell);
    const verifyClient = ({ req: { headers } }: { req: IncomingMessage }): boolean =>
      headers.origin === undefined || origins.includes(headers.origin);
    this.#sockets = new WebSocketServer({ host, port, verifyClient, maxPayload: MESSAGE_LIMIT });
    this.#sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data: Buffer) => this.#receive(socket, data.toString()));
    });
  }

  static async listen(engine: Engine, start: State, address: Address = {}): Promise<Server> {
    const server = new Server(engine, start, address);
    await once(server.#sockets, 'listening');
    return server;
  }

  get url(): string {
    const { address, family, port } = this.#sockets.address() as AddressInfo;
    return `ws://${family === 'IPv6' ? `[${address}]` : address}:${String(port)}`;
  }

  get state(): StateView {
    return this.#room.state;
  }

  get connections(): number {
    return this.#sockets.clients.size;
  }

  /** Time runs once every seat has been taken, and goes on while a player is away. */
  update(milliseconds: number): void {
    if (this.#players.length === SEATS) this.#room.update?.(milliseconds);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #tell(seat: number, message: ServerMessage): void {
    const socket = this.#players[seat]?.socket;
    if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  #receive(socket: WebSocket, text: string): void {
    const message = readMessage(text);
    const seat = this.#players.findIndex((player) => player.socket === socket);
    const player = this.#players[seat];
    if (socket.readyState !== socket.OPEN) return;
    if (!player && message?.type === 'join') {
      this.#join(socket, message.token);
    } else if (player && message?.type === 'order' && message.id < player.orders.next + EARLY_ORDER_LIMIT) {
      for (const order of player.orders.add(message.id, message)) this.#take(seat, order);
    } else if (player && message?.type === 'trace') {
      const trace = this.#room.trace?.(message.tick);
      this.#tell(seat, { type: 'trace', trace: trace ? toBase64(trace) : null });
    } else {
      socket.close(TURNED_AWAY, 'that message is not in the protocol');
    }
  }

  #join(socket: WebSocket, token: string): void {
    let player = this.#players.find((known) => known.token === token);
    if (player) {
      player.socket.close(TURNED_AWAY, 'the seat has moved to a newer connection');
      player.socket = socket;
    } else if (this.#players.length < SEATS) {
      player = { token, orders: new InOrder(), socket };
      this.#players.push(player);
    } else {
      socket.close(TURNED_AWAY, 'every seat is taken');
      return;
    }
    const seat = this.#players.indexOf(player);
    this.#tell(seat, { type: 'welcome', seat, received: player.orders.next, start: this.#room.start(seat) });
  }

  #take(seat: number, order: Order): void {
    try {
      this.#room.take(seat, order);
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      const problem = error.problems.find(({ severity }) => severity === 'error');
      this.#tell(seat, { type: 'refused', id: order.id, reason: problem?.code ?? error.code });
    }
  }
}

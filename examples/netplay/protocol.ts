// What the server and its clients say to each other, as JSON. Messages may arrive late and in any order.
import type { Command, Description, GameEvent } from 'sandtable';

export const SEATS = 2;
/** The WebSocket status for a connection that is closed for good. */
export const TURNED_AWAY = 1008;

/** A client counts its commands from 0, so each applies once and in order, however often it is sent. */
export interface Order {
  id: number;
  /** In real time, the tick at which the client has predicted it. */
  tick: number;
  command: Command;
}

export type ClientMessage =
  /** The token is the client's own secret. A new one gets a free seat, and a known one gets its seat back. */
  { type: 'join'; token: string } | ({ type: 'order' } & Order) | { type: 'trace'; tick: number };

/** The final input of one tick. */
export interface Frame {
  type: 'frame';
  tick: number;
  /** By seat. */
  orders: Order[][];
  /** Of the state after this tick; now and then. */
  hash?: string;
}

/** All that one seat may know of a game of turns. */
export interface Update {
  type: 'update';
  serial: number;
  view: Description;
  legal: Command[];
  /** Since the last update or, in a welcome, since the game began. */
  events: GameEvent[];
  /** How many of the seat's orders the view has taken in. */
  received: number;
}

/** The snapshot is in base64. */
export interface LiveStart {
  type: 'live';
  pack: string;
  snapshot: string;
}

export type ServerMessage =
  | { type: 'welcome'; seat: number; received: number; start: LiveStart | Update }
  | Frame
  | Update
  | { type: 'refused'; id: number; reason: string }
  | { type: 'trace'; trace: string | null };

export const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
export const fromBase64 = (text: string): Uint8Array => Buffer.from(text, 'base64');

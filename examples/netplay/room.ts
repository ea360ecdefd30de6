// What the server asks of a game, whether it runs in real time or in turns.
import type { StateView } from 'sandtable';
import type { LiveStart, Order, ServerMessage, Update } from './protocol.js';

export type Tell = (seat: number, message: ServerMessage) => void;

export interface Room {
  /** The true state. */
  readonly state: StateView;
  /** What a seat needs to begin or to resume. */
  start(seat: number): LiveStart | Update;
  /** Takes a seat's next order, whose command is still as the client wrote it. */
  take(seat: number, order: Order): void;
  update?(milliseconds: number): void;
  trace?(tick: number): Uint8Array | undefined;
}

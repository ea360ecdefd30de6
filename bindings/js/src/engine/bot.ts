// A bot, which chooses commands for a seat.
import { writeCommand } from './commands.js';
import { whole } from './errors.js';
import { SIZES } from './declarations.js';
import type { Game } from './game.js';
import { Handle, type Lease } from './handle.js';
import type { StateView } from './state.js';
import type { Command, Ruleset } from './types.js';

export class Bot<R extends Ruleset = Ruleset> extends Handle {
  readonly game: Game<R>;

  /** @internal */
  constructor(lease: Lease, game: Game<R>) {
    super(lease);
    this.game = game;
  }

  /** The seat's next command, or undefined if it waits. In real time, send each and ask again until it waits. */
  choose(state: StateView<R>, seat = 0): Command<R> | undefined {
    const { library, pointer } = this.lease;
    const from = this.lease.pointerOf(state);
    const result = library.c.sand_bot_choose(pointer, from, whole('a seat', seat), library.struct, SIZES.command);
    return library.check(result) ? (writeCommand(this.game.lease, library.struct) as Command<R>) : undefined;
  }
}

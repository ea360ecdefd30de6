// A recording, open at some position.
import { whole } from './errors.js';
import type { Exports } from './exports.js';
import { Game } from './game.js';
import { Handle, type Lease } from './handle.js';
import { StateView } from './state.js';
import type { Ruleset } from './types.js';

/** A position counts ticks from the start in real time, and commands in a game of turns. */
export class Replay<R extends Ruleset = Ruleset> extends Handle {
  /** It goes with the replay, and so do the states cloned from `state`. */
  readonly game: Game<R>;
  readonly state: StateView<R>;
  readonly length: number;

  /** @internal */
  constructor(lease: Lease) {
    super(lease);
    const { library, pointer } = lease;
    const game = lease.child(library.c.sand_replay_game(pointer), null);
    this.game = new Game(game, [], this);
    this.state = new StateView(game.child(library.c.sand_replay_state(pointer), null), this.game);
    this.length = library.c.sand_replay_length(pointer);
  }

  get position(): number {
    return this.lease.library.c.sand_replay_position(this.lease.pointer);
  }

  /**
   * Plays on, with every event on the way, and returns the position reached. Going back is a `jump`. A hash that is
   * not the recorded one throws `desync`.
   */
  seek(position: number): number {
    return this.#move(this.lease.library.c.sand_replay_seek, position);
  }

  /** For a timeline: goes either way by the quickest route, and leaves no events. */
  jump(position: number): number {
    return this.#move(this.lease.library.c.sand_replay_jump, position);
  }

  #move(call: Exports['sand_replay_seek'], position: number): number {
    const { library, pointer } = this.lease;
    return library.checkProblems(call(pointer, whole('a position', Math.min(position, this.length)), library.buffer));
  }
}

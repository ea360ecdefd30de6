// A recording, open at some position.
import { whole } from './errors.js';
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
  #position = 0;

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
    return this.#position;
  }

  /** Goes forwards or back, and returns the position reached. A hash that is not the recorded one throws `desync`. */
  seek(position: number): number {
    const { library, pointer } = this.lease;
    const goal = whole('a position', Math.min(position, this.length));
    this.#position = library.checkProblems(library.c.sand_replay_seek(pointer, goal, library.buffer));
    return this.#position;
  }
}

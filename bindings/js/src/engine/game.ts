// A loaded game, and what can be made from it.
import { Bot } from './bot.js';
import { Campaign } from './campaign.js';
import { SandtableError, seedOf, whole, type Problem } from './errors.js';
import { ERROR_NOT_FOUND, MATCH_OPTIONS_OFFSETS, OPTIONS_OFFSETS, SIZES } from './declarations.js';
import { Handle, type Borrowed, type Lease } from './handle.js';
import { Match, type MatchOptions } from './match.js';
import { State, type StateOptions, type StateView } from './state.js';
import { StructReader } from './structs.js';
import type { GameInfo, Ruleset } from './types.js';

export interface StartOptions extends StateOptions {
  /** The default is the first. */
  level?: string;
  /** The default is 1, as on the command line. */
  seed?: number | bigint;
}

/** Immutable, and shared by any number of states. Freeing it frees them. */
export class Game<R extends Ruleset = Ruleset> extends Handle {
  /** Ticks in a second, or 0 in a game of turns. */
  readonly tickRate: number;
  readonly warnings: readonly Problem[];
  /** @internal */
  readonly reader: StructReader;
  #info: GameInfo<R> | undefined;

  /** @internal */
  constructor(lease: Lease, warnings: readonly Problem[], owner?: Borrowed) {
    super(lease, owner);
    this.tickRate = lease.library.c.sand_game_tick_rate(lease.pointer);
    this.warnings = warnings;
    this.reader = new StructReader(lease, this.tickRate > 0);
  }

  get info(): GameInfo<R> {
    const { library, pointer } = this.lease;
    if (!this.#info) {
      library.check(library.c.sand_game_info(pointer, library.buffer));
      this.#info = library.outputJson() as GameInfo<R>;
    }
    return this.#info;
  }

  /** Whether the game has this ruleset, which narrows the types of its commands and events. */
  is<Which extends R>(ruleset: Which): this is Game<Which> {
    return this.info.ruleset === ruleset;
  }

  start({ level, seed = 1, events = true, record = false }: StartOptions = {}): State<R> {
    const { library, pointer } = this.lease;
    const { c, struct } = library;
    const word = level === undefined ? 0 : library.withText(level, (text) => c.sand_game_word(pointer, text));
    if (level !== undefined && !word) throw new SandtableError('not_found', `the game has no level "${level}"`);
    library.heap.fill(0, struct, struct + SIZES.options);
    library.view.setBigUint64(struct + OPTIONS_OFFSETS.seed, seedOf(seed), true);
    library.view.setUint32(struct + OPTIONS_OFFSETS.level, word, true);
    library.view.setUint32(struct + OPTIONS_OFFSETS.noEvents, events ? 0 : 1, true);
    library.view.setUint32(struct + OPTIONS_OFFSETS.record, record ? 1 : 0, true);
    library.check(c.sand_state_new(pointer, struct, SIZES.options, library.out), level && `the level "${level}"`);
    return new State(this.lease.child(library.made, c.sand_state_free), this);
  }

  /** `spec` is as on the command line: "greedy", "search:level=3". */
  bot(spec: string, seed: number | bigint = 1): Bot<R> {
    const { library, pointer } = this.lease;
    library.withText(spec, (text) =>
      library.checkProblems(library.c.sand_bot_new(pointer, text, seedOf(seed), library.out, library.buffer)),
    );
    return new Bot(this.lease.child(library.made, library.c.sand_bot_free), this);
  }

  /** An empty save slot, or undefined if the game has no campaign. */
  campaign(): Campaign<R> | undefined {
    const { library, pointer } = this.lease;
    const result = library.c.sand_campaign_new(pointer, library.out);
    if (result === ERROR_NOT_FOUND) return undefined;
    library.check(result);
    return new Campaign(this.lease.child(library.made, library.c.sand_campaign_free), this);
  }

  /** A rollback match, from a copy of one of this real-time game's states. */
  match(start: StateView<R>, { seats = 0, window = 0, history = 0, record = false }: MatchOptions = {}): Match<R> {
    const { library } = this.lease;
    const { c, struct } = library;
    const state = this.lease.pointerOf(start);
    if (start.game !== this) throw new SandtableError('wrong_game', 'the state belongs to another game');
    library.view.setUint32(struct + MATCH_OPTIONS_OFFSETS.seats, whole('seats', seats), true);
    library.view.setUint32(struct + MATCH_OPTIONS_OFFSETS.window, whole('window', window), true);
    library.view.setUint32(struct + MATCH_OPTIONS_OFFSETS.history, whole('history', history), true);
    library.view.setUint32(struct + MATCH_OPTIONS_OFFSETS.record, record ? 1 : 0, true);
    library.check(c.sand_match_new(state, struct, SIZES.matchOptions, library.out), 'a real-time match');
    return new Match(this.lease.child(library.made, c.sand_match_free), this);
  }
}

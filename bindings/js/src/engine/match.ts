// Rollback: a real-time game whose input arrives late, twice or out of order.
import { readCommand, viewerOf } from './commands.js';
import { SandtableError, whole } from './errors.js';
import { ERROR_NOT_FOUND, FOR_EVER, MATCH_INFO_OFFSETS as AT, SIZES } from './declarations.js';
import type { Game } from './game.js';
import { Handle, type Lease } from './handle.js';
import { hashText, type Bytes } from './library.js';
import { StateView } from './state.js';
import { ALL_SEEING, type Command, type GameEvent, type Ruleset } from './types.js';

export interface MatchOptions {
  /** The default is 2. */
  seats?: number;
  /** How many ticks it may predict before it waits. The default is 64. */
  window?: number;
  /** How many confirmed states it keeps for hashes and traces. The default is 128. */
  history?: number;
  /** Lets `confirmed.recording()` work. */
  record?: boolean;
}

export interface MatchStatus {
  tick: number;
  confirmedTick: number;
  /** All input before this has come; step further to catch up with it. */
  readyTick: number;
  /** The earliest whose hash is known to differ from a peer's. */
  desyncTick: number | undefined;
  rewinds: number;
}

/** Play a sound unless it is repeated or retracted; keep score by the confirmed ones. */
export type MatchEvent<R extends Ruleset = Ruleset> = GameEvent<R> & {
  predicted?: true;
  confirmed?: true;
  repeated?: true;
  retracted?: true;
};

/** Where two machines parted. With no `field`, ask the peer for a trace of `tick` and locate again. */
export interface Desync {
  tick: number;
  stage?: string;
  field?: string;
  or_earlier?: true;
}

export class Match<R extends Ruleset = Ruleset> extends Handle {
  readonly game: Game<R>;
  /** With guesses: for drawing and previews. */
  readonly present: StateView<R>;
  /** On final input alone: for results, recordings and snapshots. */
  readonly confirmed: StateView<R>;

  /** @internal */
  constructor(lease: Lease, game: Game<R>) {
    super(lease);
    const { library, pointer } = lease;
    this.game = game;
    this.present = new StateView(lease.child(library.c.sand_match_present(pointer), null), game, this);
    this.confirmed = new StateView(lease.child(library.c.sand_match_confirmed(pointer), null), game, this);
  }

  /**
   * The seat sends these commands at `tick`, and nothing else for `ticks` ticks. With `ticks` 0 it is a guess, which
   * later input replaces, and with `Infinity` the seat has left.
   */
  input(seat: number, tick: number, commands: readonly Command<R>[] = [], ticks = 1): void {
    const { library, pointer } = this.lease;
    const span = ticks === Infinity ? FOR_EVER : whole('ticks', ticks);
    const stride = SIZES.command;
    whole('a seat', seat);
    whole('a tick', tick);
    library.withBytes(new Uint8Array(commands.length * stride), (first) => {
      commands.forEach((command, index) => readCommand(this.present.lease, command, seat, first + index * stride));
      library.check(library.c.sand_match_input(pointer, seat, tick, span, first, commands.length, stride), 'input');
    });
  }

  /** The seat sends nothing more from this tick on. */
  leave(seat: number, tick: number): void {
    this.input(seat, tick, [], Infinity);
  }

  /** Takes in the input that has come, and moves the present on. Returns how far: less at the window's end. */
  step(ticks = 1): number {
    const { library, pointer } = this.lease;
    return library.check(library.c.sand_match_step(pointer, whole('ticks', ticks)));
  }

  status(): MatchStatus {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_match_status(pointer, library.struct, SIZES.matchInfo));
    const field = (offset: number): number => library.view.getInt32(library.struct + offset, true);
    const desyncTick = field(AT.desyncTick) < 0 ? undefined : field(AT.desyncTick);
    return {
      tick: field(AT.tick),
      confirmedTick: field(AT.confirmedTick),
      readyTick: field(AT.readyTick),
      desyncTick,
      rewinds: field(AT.rewinds),
    };
  }

  events(viewer = ALL_SEEING): MatchEvent<R>[] {
    const { library, pointer } = this.lease;
    return this.game.reader.events((out, capacity) =>
      library.c.sand_match_events(pointer, viewerOf(viewer), out, capacity, SIZES.event),
    ) as MatchEvent<R>[];
  }

  clearEvents(): void {
    this.lease.library.c.sand_match_events_clear(this.lease.pointer);
  }

  /** The hash at a confirmed tick, or undefined if that is not in the history. */
  hash(tick: number): string | undefined {
    const { library, pointer } = this.lease;
    const result = library.c.sand_match_hash(pointer, whole('a tick', tick), library.out);
    if (result === ERROR_NOT_FOUND) return undefined;
    library.check(result);
    return hashText(library.view.getBigUint64(library.out, true));
  }

  /** Checks a peer's hash, now or once that tick is confirmed. After a difference, this or `step` throws `desync`. */
  compare(tick: number, hash: string): void {
    const { library, pointer } = this.lease;
    if (!/^[0-9a-f]{16}$/i.test(hash)) throw new SandtableError('argument', 'a hash is 16 hex digits');
    library.check(library.c.sand_match_compare(pointer, whole('a tick', tick), BigInt(`0x${hash}`)));
  }

  /** For a peer's `locate`. It holds whole states, so give it only to those who may see everything. */
  trace(tick: number): Uint8Array<ArrayBuffer> {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_match_trace(pointer, whole('a tick', tick), library.buffer), 'the tick to trace');
    return library.outputBytes();
  }

  /** Where a peer's trace first differs, if it does. */
  locate(trace: Bytes): Desync | undefined {
    const { library, pointer } = this.lease;
    const differs = library.withBytes(trace, (bytes, size) =>
      library.checkProblems(library.c.sand_match_locate(pointer, bytes, size, library.buffer)),
    );
    return differs ? (library.outputJson() as Desync) : undefined;
  }
}

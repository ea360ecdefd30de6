// A game in progress: looking at it, and playing it.
import { readCommand, viewerOf, writeCommand } from './commands.js';
import { jsonOf, whole, type Problem } from './errors.js';
import { ERROR_NOT_FOUND, ONE, SIZES } from './declarations.js';
import type { Game } from './game.js';
import { Borrowed, type Lease } from './handle.js';
import { hashText, readInt64, type Bytes } from './library.js';
import { ALL_SEEING, OUTCOMES } from './types.js';
import type { Command, Description, Entity, GameEvent, Outcome, Preview, Reason, Ruleset, Topic } from './types.js';

/** A state that can be looked at but not played, such as a replay's. A seat as viewer gets only what it may know. */
export class StateView<R extends Ruleset = Ruleset> extends Borrowed {
  readonly game: Game<R>;

  /** @internal */
  constructor(lease: Lease, game: Game<R>, owner?: Borrowed) {
    super(lease, owner);
    this.game = game;
  }

  /** The tick or, in a game of turns, the turn. */
  get time(): number {
    return this.get(this.game.tickRate ? 'tick' : 'turn') ?? 0;
  }

  outcome(seat = 0): Outcome {
    const { library, pointer } = this.lease;
    return OUTCOMES[library.check(library.c.sand_outcome(pointer, whole('a seat', seat)))] ?? 'playing';
  }

  /** 16 hex digits, the same on every platform. */
  hash(): string {
    const { library, pointer } = this.lease;
    this.outcome(); // A failed state's hash is 0, and this throws its error.
    return hashText(library.c.sand_state_hash(pointer));
  }

  /** A field or counter of an entity, or of the state itself: `get('gold')`. Undefined if absent or hidden. */
  get(field: string, entity = 0, viewer = ALL_SEEING): number | undefined {
    const { library, pointer } = this.lease;
    const id = whole('an id', entity, 0, 2 ** 32 - 1);
    const result = library.withText(field, (name) =>
      library.c.sand_get(pointer, viewerOf(viewer), id, name, library.out),
    );
    if (result === ERROR_NOT_FOUND) return undefined;
    library.check(result);
    return readInt64(library.view, library.out) / ONE;
  }

  /** In id order. Give the last frame's array as `reuse`, and it and its objects are overwritten. */
  entities(viewer = ALL_SEEING, reuse: Entity[] = []): Entity[] {
    const { library, pointer } = this.lease;
    return this.game.reader.entities(
      (out, capacity) => library.c.sand_entities(pointer, viewerOf(viewer), out, capacity, SIZES.entity),
      reuse,
    );
  }

  /** All since `clearEvents`. Reading consumes nothing, so each seat can be served. */
  events(viewer = ALL_SEEING): GameEvent<R>[] {
    const { library, pointer } = this.lease;
    return this.game.reader.events((out, capacity) =>
      library.c.sand_events(pointer, viewerOf(viewer), out, capacity, SIZES.event),
    ) as GameEvent<R>[];
  }

  clearEvents(): void {
    this.lease.library.c.sand_events_clear(this.lease.pointer);
  }

  /** The answer on a topic. The ruleset's reference lists them. */
  query(topic: Topic<R>, question: object = {}, viewer = ALL_SEEING): unknown {
    const { library, pointer } = this.lease;
    const result = library.withText(topic, (name) =>
      library.withText(jsonOf(question), (json) =>
        library.c.sand_query(pointer, viewerOf(viewer), name, json, library.buffer),
      ),
    );
    library.checkProblems(result, `the query "${topic}"`);
    return library.outputJson();
  }

  describe(viewer = ALL_SEEING): Description {
    return this.query('state', {}, viewer) as Description;
  }

  /** The commands that would be accepted from a seat: by default the one to act, or seat 0 in real time. */
  legal(seat = ALL_SEEING): Command<R>[] {
    return this.query('legal', {}, seat) as Command<R>[];
  }

  preview(command: Command<R>, sender = ALL_SEEING): Preview<R> {
    const { library, pointer } = this.lease;
    const struct = readCommand(this.lease, command, sender);
    library.check(library.c.sand_preview(pointer, struct, SIZES.command, library.buffer));
    return library.outputJson() as Preview<R>;
  }

  /** Makes a client's object into its seat's command. Throws if it is malformed, another seat's or the host's. */
  parseCommand(command: unknown, sender = ALL_SEEING): Command<R> {
    return writeCommand(this.game.lease, readCommand(this.lease, command, sender)) as Command<R>;
  }

  /** A snapshot, which loads on any platform. */
  save(): Uint8Array<ArrayBuffer> {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_state_save(pointer, library.buffer));
    return library.outputBytes();
  }

  /** The game and all that has been played in it. The state must have been made with `record`. */
  recording(): Uint8Array<ArrayBuffer> {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_state_recording(pointer, library.buffer), 'a recording needs the option "record"');
    return library.outputBytes();
  }

  /** A copy to play on from. */
  clone(options: StateOptions = {}): State<R> {
    const copy = this.game.start(options);
    try {
      copy.copyFrom(this);
    } catch (error) {
      copy.free();
      throw error;
    }
    return copy;
  }
}

export interface StateOptions {
  /** Keep events until they are cleared. The default is true. */
  events?: boolean;
  /** Keep what `recording` needs. */
  record?: boolean;
}

export class State<R extends Ruleset = Ruleset> extends StateView<R> implements Disposable {
  /**
   * In a game of turns, applies a command and returns any reason for refusing it. In real time, queues it, and a refusal
   * is an event of the next step. With a seat as `sender`, another seat's command throws.
   */
  send(command: Command<R>, sender = ALL_SEEING): Reason<R> | undefined {
    const { library, pointer } = this.lease;
    const reason = library.check(library.c.sand_send(pointer, readCommand(this.lease, command, sender), SIZES.command));
    return reason ? (this.game.reader.word(reason) as Reason<R>) : undefined;
  }

  /** Returns the ticks run, which are fewer once the game is decided. `Infinity` plays to the end. */
  step(ticks = 1): number {
    const { library, pointer } = this.lease;
    return library.check(library.c.sand_step(pointer, whole('ticks', ticks === Infinity ? 2 ** 31 - 1 : ticks)));
  }

  /** Becomes a copy of another state of the same game, reusing this one's memory. */
  copyFrom(other: StateView<R>): void {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_state_copy(pointer, this.lease.pointerOf(other)));
  }

  load(snapshot: Bytes): void {
    const { library, pointer } = this.lease;
    library.withBytes(snapshot, (bytes, size) =>
      library.checkProblems(library.c.sand_state_load(pointer, bytes, size, library.buffer)),
    );
  }

  /** Loads a snapshot from before the game was edited. Returns what could not be carried over. */
  migrate(snapshot: Bytes): Problem[] {
    const { library, pointer } = this.lease;
    library.withBytes(snapshot, (bytes, size) =>
      library.checkProblems(library.c.sand_state_migrate(pointer, bytes, size, library.buffer)),
    );
    return library.problems();
  }

  free(): void {
    this.lease.end();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

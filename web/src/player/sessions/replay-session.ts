// A recording being watched.
import { ALL_SEEING, type Engine, type GameEvent, type Replay, type StateView } from 'sandtable';
import type { AssetAddress } from '../../kit/looks';
import type { LogLine } from '../../kit/table';
import { textOf } from '../saves/storage';
import { LOG_LENGTH, writeLog } from './log';
import { PlaySession } from './play-session';
import { DEFAULT_BOT } from './seating';
import { MOVE_TIME, Session } from './session';

export class ReplaySession extends Session {
  readonly canAct = false;
  readonly state: StateView;
  readonly replay: Replay;
  readonly #bytes: Uint8Array<ArrayBuffer>;
  /** The log as far as `#logged`, the furthest position yet, and the position from which each line is shown. */
  readonly #lines: LogLine[] = [];
  readonly #shownFrom: number[] = [];
  #logged = -1;
  #sinceMove = 0;

  constructor(engine: Engine, bytes: Uint8Array<ArrayBuffer>, address?: AssetAddress, viewer = ALL_SEEING) {
    const replay = engine.replay(bytes);
    super(engine, replay.game, address);
    this.replay = replay;
    this.state = replay.state;
    this.#bytes = bytes;
    this.viewer = viewer;
    this.publish();
  }

  get ended(): boolean {
    return this.replay.position >= this.replay.length;
  }

  get log(): readonly LogLine[] {
    const { position } = this.replay;
    const end = this.#shownFrom.filter((from) => from <= position).length;
    return this.#lines.slice(Math.max(end - LOG_LENGTH, 0), end);
  }

  /** A seat's replay is of a game that goes on, and playing on from it would show what that game still hides. */
  get mayTakeOver(): boolean {
    return !this.failure && this.viewer === ALL_SEEING && this.state.outcome() === 'playing';
  }

  /** A game from this moment on. An earlier release's recording keeps its own rules, so its pack is loaded afresh. */
  takeOver(): PlaySession {
    const { pack } = JSON.parse(textOf(this.#bytes)) as { pack: string };
    const game = this.engine.game(pack);
    try {
      const state = game.start({ level: this.state.describe().level, record: true });
      state.load(this.state.save());
      const options = { opponent: DEFAULT_BOT, seed: 1n, address: this.address, logs: { 0: [...this.log] } };
      return new PlaySession(this.engine, state, options);
    } catch (error) {
      game.free();
      throw error;
    }
  }

  send(): undefined {
    return undefined;
  }

  recording(): Uint8Array<ArrayBuffer> {
    return this.#bytes;
  }

  seek(position: number): void {
    this.attempt(() => {
      this.#logUpTo(Math.min(position, this.replay.length));
      this.replay.jump(Math.max(position, 0));
      this.jumped();
    });
  }

  step(): void {
    this.paused = true;
    this.attempt(() => this.#forward(1));
    this.settle();
  }

  scrub(position: number): void {
    this.paused = true;
    this.seek(position);
  }

  togglePause(): void {
    if (this.ended) this.seek(0);
    this.set({ paused: !this.paused });
  }

  free(): void {
    this.replay.free();
  }

  protected advance(ticks: number, played: number): void {
    this.#sinceMove += played;
    const steps = this.realTime ? ticks : Number(this.#sinceMove >= MOVE_TIME);
    if (steps) this.#forward(steps);
    if (this.ended) this.set({ paused: true });
  }

  protected note(events: readonly GameEvent[]): void {
    const { position } = this.replay;
    if (position <= this.#logged) return;
    // Several ticks pass at once. A tick's events are there once it has run.
    const start = this.state.time - position;
    writeLog(this.#lines, this.view, this, events);
    for (const { time } of this.#lines.slice(this.#shownFrom.length))
      this.#shownFrom.push(this.realTime ? Math.min(time - start + 1, position) : position);
    this.#logged = position;
  }

  /** A jump leaves no events, so what has never been played is played once, unseen. */
  #logUpTo(position: number): void {
    if (position <= this.#logged) return;
    this.replay.jump(this.#logged);
    while (this.#logged < position) {
      this.replay.seek(Math.min(this.#logged + (this.game.tickRate || 1), position));
      this.version++;
      this.note(this.state.events(this.viewer));
      this.state.clearEvents();
    }
  }

  #forward(steps: number): void {
    this.#sinceMove = 0;
    if (this.ended) return;
    const { position } = this.replay;
    // It stops where the log does, so that events are all new or all known.
    this.replay.seek(position < this.#logged ? Math.min(position + steps, this.#logged) : position + steps);
    this.publish();
  }
}

// What playing and watching share: the frame loop, the selection, and telling the view what happened.
import {
  ALL_SEEING,
  type Clock,
  type Command,
  type Engine,
  type Game,
  type GameEvent,
  type Reason,
  type StateView,
} from 'sandtable';
import { Looks, type AssetAddress } from '../../kit/looks';
import type { LogLine, RulesetView, Table, Unsubscribe } from '../../kit/table';
import { isAsking } from '../dialog';
import { messageOf } from '../engine';
import { viewOf } from '../views';

export type Tab = 'Log' | 'Inspector';

/** In ms: how often panels are rendered in real time, and how long each move of a bot or a replay is shown for. */
const RENDER_GAP = 100;
export const MOVE_TIME = 600;
const NOTICE_TIME = 4000;

class Listeners<Arguments extends unknown[]> {
  readonly #all = new Set<(...values: Arguments) => void>();

  readonly add = (listener: (...values: Arguments) => void): Unsubscribe => {
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  };

  tell(...values: Arguments): void {
    for (const listener of this.#all) listener(...values);
  }
}

let sessions = 0;
/** It is the page's, so that it lasts from one game to the next. */
let muted = false;

export abstract class Session implements Table {
  abstract readonly state: StateView;
  abstract readonly canAct: boolean;
  abstract readonly log: readonly LogLine[];
  readonly key = ++sessions;
  /** The key of the first session of this game, which has a new one after each edit. */
  lineage = this.key;
  readonly looks: Looks;
  readonly view: RulesetView;
  readonly realTime: boolean;
  viewer = ALL_SEEING;
  selected = 0;
  hint: Command | undefined;
  version = 0;
  speed = 1;
  paused = false;
  /** The side panel, once a person has opened, closed or turned it. */
  side: { open: boolean; tab: Tab } | undefined;
  notice: string | undefined;
  /** Why the game cannot go on. */
  failure: string | undefined;

  readonly #events = new Listeners<[readonly GameEvent[]]>();
  readonly #jumps = new Listeners<[]>();
  readonly #frames = new Listeners<[number, number]>();
  readonly #changes = new Listeners<[]>();
  readonly onEvents = this.#events.add;
  readonly onJump = this.#jumps.add;
  readonly onFrame = this.#frames.add;
  readonly onChange = this.#changes.add;

  readonly #clock: Clock | undefined;
  #fraction = 1;
  #frame = 0;
  #noticeTimer = 0;
  #shown = { version: 0, at: 0 };

  constructor(
    readonly engine: Engine,
    readonly game: Game,
    readonly address?: AssetAddress,
  ) {
    this.looks = new Looks(game.info, address);
    this.view = viewOf(game);
    this.realTime = game.tickRate > 0;
    this.#clock = this.realTime ? engine.clock(game.tickRate) : undefined;
  }

  abstract send(command: Command): Reason | undefined;
  /** It holds everything, hidden or not. */
  abstract recording(): Uint8Array<ArrayBuffer>;
  /** One tick or move on. */
  abstract step(): void;
  /** `played` is in ms of game time. */
  protected abstract advance(ticks: number, played: number): void;
  /** Adds to the log. `events` are the viewer's, and the state still holds them for any other seat. */
  protected abstract note(events: readonly GameEvent[]): void;

  /** Whether game time stands still. */
  protected get halted(): boolean {
    return this.paused || isAsking() || this.failure !== undefined;
  }

  get muted(): boolean {
    return muted;
  }

  set muted(value: boolean) {
    muted = value;
  }

  get time(): number {
    return this.state.time;
  }

  get fraction(): number {
    return this.#fraction;
  }

  /** Runs frames until the function that it returns is called. */
  run(): Unsubscribe {
    let last = performance.now();
    const frame = (now: number): void => {
      this.#frame = requestAnimationFrame(frame);
      this.#runFrame(Math.min(Math.max(now - last, 0), 250), now);
      last = now;
    };
    this.#frame = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(this.#frame);
  }

  select(entity: number): void {
    this.set({ selected: entity });
  }

  set(settings: Partial<Pick<Session, 'selected' | 'hint' | 'speed' | 'paused' | 'muted' | 'side'>>): void {
    Object.assign(this, settings);
    this.changed();
  }

  say(notice: string): void {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = window.setTimeout(() => {
      this.notice = undefined;
      this.changed();
    }, NOTICE_TIME);
    this.changed();
  }

  /** An error from the engine, such as a full memory or a desync, stops the game and is shown. */
  protected attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.failure = messageOf(error);
      this.changed();
    }
  }

  protected changed(): void {
    this.#shown.version = this.version;
    this.#changes.tell();
  }

  /** Hands out the events since the last call. */
  protected publish(): readonly GameEvent[] {
    this.version++;
    const events = this.state.events(this.viewer);
    this.note(events);
    this.state.clearEvents();
    if (!this.muted) for (const event of events) this.looks.play(event);
    if (events.length) this.#events.tell(events);
    return events;
  }

  protected jumped(): void {
    this.version++;
    this.#fraction = 1;
    this.#jumps.tell();
    this.changed();
  }

  /** Shows where the last tick ended, as after a single step. */
  protected settle(): void {
    this.#fraction = 1;
    this.changed();
  }

  #runFrame(elapsed: number, now: number): void {
    const played = this.halted ? 0 : elapsed * this.speed;
    const clock = this.#clock;
    if (!this.halted) {
      if (clock) clock.speed = this.speed;
      this.attempt(() => this.advance(clock?.advance(elapsed) ?? 0, played));
      if (clock && !this.failure) this.#fraction = this.state.outcome() === 'playing' ? clock.fraction : 1;
    }
    this.#frames.tell(elapsed, played);
    if (this.#shown.version === this.version || (this.realTime && now - this.#shown.at < RENDER_GAP)) return;
    this.#shown.at = now;
    this.changed();
  }
}

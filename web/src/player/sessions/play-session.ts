// A game being played, by people and bots.
import type { Command, Engine, GameEvent, Reason, State } from 'sandtable';
import { markActed } from '../../kit/gesture';
import type { AssetAddress } from '../../kit/looks';
import { refusalText, whyRefused } from '../../kit/refusals';
import type { LogLine } from '../../kit/table';
import { messageOf } from '../engine';
import { Bots } from './bots';
import { LOG_LENGTH, writeLog } from './log';
import { helperOf, hidesFrom, PERSON, playedSeats, playerOf, seatsOf, type Seating } from './seating';
import { MOVE_TIME, Session } from './session';

/** By the seat of each person. */
export type Logs = Partial<Record<number, LogLine[]>>;

export interface PlayOptions extends Seating {
  /** For the bots' own draws. */
  seed: bigint;
  address?: AssetAddress;
  /** Of the game before it was put down. */
  logs?: Logs;
}

/** In ms of game time: how often a bot looks at a real-time game. */
const LOOK_GAP = 200;

export class PlaySession extends Session {
  readonly seats: readonly number[];
  readonly people: readonly number[];
  /** The people's seats that a bot is playing for them. */
  readonly delegated = new Set<number>();
  readonly logs: Logs;
  /** The screen is covered until this seat's person has taken it. */
  awaited: number | undefined;
  advising = false;
  /** Whether anything has been sent. */
  touched = false;
  readonly #options: PlayOptions;
  readonly #thinking = new Set<number>();
  #bots: Bots | undefined;
  #hasSecrets = false;
  #sinceMove = 0;
  #ownCommands = 0;

  /** The state must keep a recording. It and its game become the session's. */
  constructor(
    engine: Engine,
    readonly state: State,
    options: PlayOptions,
  ) {
    super(engine, state.game, options.address);
    this.#options = options;
    this.seats = seatsOf(state);
    this.people = playedSeats(state).filter((seat) => playerOf(options, seat) === PERSON);
    this.logs = structuredClone(options.logs ?? {});
    this.viewer = 0;
    this.publish();
    this.#passScreen();
  }

  get atOneScreen(): boolean {
    return this.people.length > 1;
  }

  get over(): boolean {
    return this.state.outcome() !== 'playing';
  }

  /** Whether there is play that throwing this game away would lose. */
  get isUnderWay(): boolean {
    return this.touched && !this.failure && !this.over;
  }

  get canAct(): boolean {
    if (this.failure || this.over || this.awaited !== undefined) return false;
    return this.#seatsToAct.includes(this.viewer) && !this.delegated.has(this.viewer);
  }

  get log(): readonly LogLine[] {
    return this.logs[this.viewer] ?? [];
  }

  /** Whether anything has been hidden from a person, now or earlier. */
  get hasSecrets(): boolean {
    return (this.#hasSecrets ||= !this.realTime && hidesFrom(this.state, this.people));
  }

  get #seatsToAct(): readonly number[] {
    return this.realTime ? this.seats : [this.state.get('seat') ?? 0];
  }

  protected override get halted(): boolean {
    return super.halted || this.awaited !== undefined;
  }

  send(command: Command): Reason | undefined {
    if (!this.canAct) return undefined;
    const preview = this.state.preview(command, this.viewer);
    const why = whyRefused(preview);
    if (why) {
      this.say(why);
      return preview.reason;
    }
    markActed();
    this.hint = undefined;
    this.#ownCommands++;
    this.attempt(() => this.#apply([command], this.viewer));
    if (this.realTime && this.paused) this.step();
    return undefined;
  }

  recording(): Uint8Array<ArrayBuffer> {
    return this.state.recording();
  }

  step(): void {
    if (this.realTime) this.attempt(() => this.#tick(1));
    else this.#askBots();
    this.settle();
  }

  /** Gives a person's seat to the bot, or takes it back. Not behind the cover, where anybody may hold the screen. */
  toggleBot(seat = this.viewer): void {
    if (this.awaited !== undefined) return;
    if (!this.delegated.delete(seat)) this.delegated.add(seat);
    this.hint = undefined;
    this.#passScreen();
    this.changed();
  }

  /** For when any of the people may be holding the screen. */
  cover(): void {
    if (!this.atOneScreen || this.over || !this.hasSecrets) return;
    this.awaited = this.#personToAct() ?? this.viewer;
  }

  /** Takes the place of the session that was on the screen before an edit. */
  follow(old: PlaySession): void {
    this.set({ speed: old.speed, paused: old.paused, side: old.side, selected: old.selected });
    this.lineage = old.lineage;
    for (const seat of this.people) if (old.delegated.has(seat)) this.delegated.add(seat);
    if (!this.people.includes(old.viewer)) return;
    this.viewer = old.viewer;
    this.awaited = this.people.find((seat) => seat === old.awaited);
    if (this.awaited === undefined) this.#passScreen();
  }

  /** The awaited person has the screen. */
  reveal(): void {
    this.viewer = this.awaited ?? this.viewer;
    this.awaited = undefined;
    this.selected = 0;
    this.jumped();
  }

  /** In real time every seat acts at once, so people at one screen take turns with the controls as they please. */
  takeControls(seat: number): void {
    [this.viewer, this.selected, this.hint] = [seat, 0, undefined];
    this.jumped();
  }

  advise(): void {
    if (!this.canAct || this.advising) return;
    const { version, viewer } = this;
    this.advising = true;
    this.changed();
    this.#ask(viewer, helperOf(this.#options), true, ([command]) => {
      this.advising = false;
      if (!command) this.say('The bot would wait for now');
      else this.set({ hint: this.realTime || version === this.version ? command : undefined });
    });
  }

  free(): void {
    this.#bots?.free();
    this.game.free();
  }

  protected advance(ticks: number, played: number): void {
    if (ticks) this.#tick(ticks);
    this.#sinceMove += played;
    if (this.#sinceMove >= (this.realTime ? LOOK_GAP : MOVE_TIME)) this.#askBots();
  }

  /** Each person has a log of what they saw. */
  protected note(events: readonly GameEvent[]): void {
    const { viewer } = this;
    for (const seat of this.people) {
      const lines = (this.logs[seat] ??= []);
      this.viewer = seat;
      writeLog(lines, this.view, this, seat === viewer ? events : this.state.events(seat));
      lines.splice(0, lines.length - LOG_LENGTH);
    }
    this.viewer = viewer;
  }

  #tick(ticks: number): void {
    if (!this.state.step(ticks)) return;
    // A command that was fine when it was sent can still be refused, when another of its tick has spent what it needs.
    const refusal = this.publish().find(({ event }) => event === 'rejected')?.reason;
    if (refusal && this.#ownCommands) this.say(refusalText(refusal));
    this.#ownCommands = 0;
    if (this.over) this.changed();
  }

  #apply(commands: readonly Command[], seat: number): void {
    for (const command of commands) this.state.send(command, seat);
    this.touched ||= commands.length > 0 && this.people.includes(seat);
    this.#sinceMove = 0;
    if (this.realTime) return;
    this.publish();
    this.#passScreen();
    this.changed();
  }

  #botOf(seat: number): string | undefined {
    const player = playerOf(this.#options, seat);
    if (player !== PERSON) return player;
    return this.people.includes(seat) && !this.delegated.has(seat) ? undefined : helperOf(this.#options);
  }

  #personToAct(): number | undefined {
    return this.#seatsToAct.find((seat) => !this.#botOf(seat));
  }

  #askBots(): void {
    const { version } = this;
    for (const seat of this.over ? [] : this.#seatsToAct) {
      const bot = this.#botOf(seat);
      if (!bot || this.#thinking.has(seat)) continue;
      this.#thinking.add(seat);
      this.#ask(seat, bot, false, (commands) => {
        this.#thinking.delete(seat);
        if (this.#botOf(seat) && (this.realTime || version === this.version)) this.#apply(commands, seat);
      });
    }
  }

  #ask(seat: number, bot: string, advice: boolean, take: (commands: Command[]) => void): void {
    this.#bots ??= new Bots(this.engine, this.state, this.#options.seed);
    this.#bots.ask(this.state, { seat, bot, advice }).then(
      (commands) => this.attempt(() => take(commands)),
      (error: unknown) => {
        this.failure = `The bot stopped: ${messageOf(error)}`;
        this.changed();
      },
    );
  }

  /** At one screen the view follows the person to act, behind a cover if people know different things. */
  #passScreen(): void {
    this.awaited = undefined;
    // Asked after every move, as what was hidden for a while must stay out of the replay so far.
    const { hasSecrets } = this;
    const seat = this.over || this.realTime ? undefined : this.#personToAct();
    if (seat === undefined || seat === this.viewer) return;
    // The last notice may name a card in a hand.
    this.notice = undefined;
    if (hasSecrets) this.awaited = seat;
    else this.viewer = seat;
  }
}

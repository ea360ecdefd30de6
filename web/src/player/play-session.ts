// A game being played, by people and bots.
import { ALL_SEEING, type Command, type Engine, type Reason, type State } from 'sandtable';
import { markActed } from '../kit/gesture';
import type { AssetAddress } from '../kit/looks';
import { refusalText, whyRefused } from '../kit/refusals';
import { Bots } from './bots';
import { messageOf } from './engine';
import { MOVE_TIME, Session } from './session';

/** As an opponent: another person, at the same screen. */
export const PERSON = 'person';
export const DEFAULT_BOT = 'greedy';

export interface Seating {
  /** Who plays every seat but the first: a bot, or PERSON. In real time there are none. */
  opponent: string;
  /** For the bots' own draws. */
  seed: bigint;
}

/** In ms of game time: how often a bot looks at a real-time game. */
const LOOK_GAP = 200;

export class PlaySession extends Session {
  /** Whether a bot is playing in the people's place. */
  automatic = false;
  /** The screen is covered until this seat's person has taken it. */
  awaited: number | undefined;
  advising = false;
  /** Whether anything has been sent. */
  touched = false;
  readonly #people = new Set([0]);
  #bots: Bots | undefined;
  #thinking = false;
  #sinceMove = 0;
  #ownCommands = 0;

  /** The state must keep a recording, and becomes the session's. */
  constructor(
    engine: Engine,
    readonly state: State,
    readonly seating: Seating,
    address?: AssetAddress,
  ) {
    super(engine, state.game, address);
    this.viewer = 0;
    if (this.atOneScreen) this.#people.add(1);
    this.publish([...this.#people]);
    this.#passScreen();
  }

  get atOneScreen(): boolean {
    return !this.realTime && this.seating.opponent === PERSON;
  }

  get over(): boolean {
    return this.state.outcome() !== 'playing';
  }

  get seatToAct(): number {
    return this.realTime ? 0 : (this.state.get('seat') ?? 0);
  }

  /** The bot whose go it is. */
  get botToAct(): string | undefined {
    if (this.seatToAct !== 0 && !this.atOneScreen) return this.seating.opponent;
    return this.automatic ? this.#helper : undefined;
  }

  get canAct(): boolean {
    return !this.failure && !this.over && !this.botToAct && this.awaited === undefined;
  }

  /** Whether some seat knows less than there is to know. */
  get hasSecrets(): boolean {
    const known = (viewer: number): string => JSON.stringify(this.state.entities(viewer));
    const all = known(ALL_SEEING);
    return !this.realTime && [...this.#people].some((seat) => known(seat) !== all);
  }

  get #helper(): string {
    return this.seating.opponent === PERSON ? DEFAULT_BOT : this.seating.opponent;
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
    else this.#askBot();
    this.settle();
  }

  /** Not behind the cover, since lifting it would show the last person's hand to the next. */
  setAutomatic(automatic: boolean): void {
    if (this.awaited !== undefined) return;
    this.automatic = automatic;
    this.hint = undefined;
    this.#passScreen();
    this.changed();
  }

  /** For when either person may be holding the screen. */
  cover(): void {
    if (this.atOneScreen && !this.over && this.hasSecrets) this.awaited = this.seatToAct;
  }

  /** Takes the place of the session that was on the screen before an edit. */
  follow(old: PlaySession): void {
    this.set({ speed: old.speed, paused: old.paused, side: old.side });
    this.lineage = old.lineage;
    this.automatic = old.automatic;
    if (old.automatic) {
      this.awaited = undefined;
      if (this.atOneScreen) this.viewer = old.viewer;
    } else if (old.touched) this.cover();
  }

  /** The awaited person has the screen. */
  reveal(): void {
    this.viewer = this.awaited ?? this.viewer;
    this.awaited = undefined;
    this.selected = 0;
    this.jumped(true);
  }

  advise(): void {
    if (!this.canAct || this.advising) return;
    const { version } = this;
    this.advising = true;
    this.changed();
    this.#ask(this.#helper, true, ([command]) => {
      this.advising = false;
      if (!command) this.say('The bot would wait for now');
      else this.set({ hint: this.realTime || version === this.version ? command : undefined });
    });
  }

  free(): void {
    this.#bots?.free();
    this.state.free();
  }

  protected advance(ticks: number, played: number): void {
    if (ticks) this.#tick(ticks);
    this.#sinceMove += played;
    if (this.#sinceMove >= (this.realTime ? LOOK_GAP : MOVE_TIME)) this.#askBot();
  }

  #tick(ticks: number): void {
    if (!this.state.step(ticks)) return;
    // A command that was fine when it was sent can still be refused, when another of its tick has spent the gold.
    const refusal = this.publish().find(({ event }) => event === 'rejected')?.reason;
    if (refusal && this.#ownCommands) this.say(refusalText(refusal));
    this.#ownCommands = 0;
    if (this.over) this.changed();
  }

  #apply(commands: readonly Command[], seat: number): void {
    for (const command of commands) this.state.send(command, seat);
    this.touched ||= commands.length > 0;
    this.#sinceMove = 0;
    if (this.realTime) return;
    this.publish([...this.#people]);
    this.#passScreen();
    this.changed();
  }

  #askBot(): void {
    const { botToAct: bot, seatToAct: seat, version } = this;
    if (!bot || this.#thinking || this.over) return;
    this.#thinking = true;
    this.#ask(bot, false, (commands) => {
      this.#thinking = false;
      if (this.botToAct && (this.realTime || version === this.version)) this.#apply(commands, seat);
    });
  }

  #ask(bot: string, advice: boolean, take: (commands: Command[]) => void): void {
    this.#bots ??= new Bots(this.engine, this.state, this.seating.seed);
    this.#bots.ask(this.state, { seat: this.seatToAct, bot, advice }).then(
      (commands) => this.attempt(() => take(commands)),
      (error: unknown) => {
        this.failure = `The bot stopped: ${messageOf(error)}`;
        this.changed();
      },
    );
  }

  /** At one screen the view follows the seat to act, behind a cover if seats know different things. */
  #passScreen(): void {
    const seat = this.seatToAct;
    this.awaited = undefined;
    if (!this.atOneScreen || this.automatic || this.over || seat === this.viewer) return;
    this.#people.add(seat);
    if (this.hasSecrets) this.awaited = seat;
    else this.viewer = seat;
  }
}

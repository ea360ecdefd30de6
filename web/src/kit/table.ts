// What a ruleset's view is given, and what it gives back. The same view serves play and replays.
import type { ComponentType } from 'preact';
import type { Command, Game, GameEvent, Reason, Ruleset, StateView } from 'sandtable';
import type { Looks } from './looks';

export type Unsubscribe = () => void;

export interface LogLine {
  /** Rises from line to line. */
  key: number;
  /** A tick or a turn. */
  time: number;
  /** Shown in place of the time. */
  when?: string;
  text: string;
}

/** One game on the screen. Its fields change in place, so read them when they are needed. */
export interface Table<R extends Ruleset = Ruleset> {
  readonly game: Game<R>;
  readonly state: StateView<R>;
  readonly looks: Looks;
  /** The seat whose knowledge is shown: pass it to every read. ALL_SEEING in a replay. */
  readonly viewer: number;
  /** Whether a person may send a command now. Never in a replay, after the end, or while it is a bot's go. */
  readonly canAct: boolean;
  /** The turn or tick that the rules read. In a run it is the battle's own. */
  readonly time: number;
  /** In real time, how far to draw each entity from its previous position to its present one. */
  readonly fraction: number;
  /** The entity in the inspector, or 0. */
  readonly selected: number;
  /** A bot's suggestion, for the view to mark. */
  readonly hint: Command<R> | undefined;
  /** Rises whenever the state changes: a key for caching queries. */
  readonly version: number;
  /** The latest of what the viewer has seen happen, oldest first. */
  readonly log: readonly LogLine[];

  select(entity: number): void;
  /** Shows a notice over the board for a few seconds. */
  say(notice: string): void;
  /** Sends for the viewer's seat. A refusal is returned, and shown to the player. While paused, it runs one tick. */
  send(command: Command<R>): Reason<R> | undefined;
  /** What the viewer saw happen, once the state shows it. */
  onEvents(listener: (events: readonly GameEvent<R>[]) => void): Unsubscribe;
  /** The state is another one, as after a seek: drop animations and half-made commands. */
  onJump(listener: () => void): Unsubscribe;
  /** Once a frame, after any ticks. `played` is the game time that passed, so it is 0 in a pause; both are in ms. */
  onFrame(listener: (elapsed: number, played: number) => void): Unsubscribe;
}

/** What web/src/rulesets/NAME/view.tsx exports as `view`. */
export interface RulesetView<R extends Ruleset = Ruleset> {
  /** The kind of game, for the first screen. */
  genre: string;
  /**
   * Fills a positioned box of any size, which is a CSS size container. It is rendered again after each command, and ten
   * times a second in real time; draw on a canvas from `onFrame`. It is mounted afresh for each table.
   */
  Board: ComponentType<{ table: Table<R> }>;
  /** For a suggestion: "Build Archer on slot 3". */
  describeCommand(table: Table<R>, command: Command<R>): string;
  /** A line for the log, or nothing for an event too small to list. */
  describeEvent(table: Table<R>, event: GameEvent<R>): string | undefined;
  /** What dates a line of the log, where the game's own time would mean little. */
  dateOf?(table: Table<R>): string;
  /** Merges events that are to share a line of the log. */
  summarise?(events: readonly GameEvent<R>[]): GameEvent<R>[];
  /** Whether the board shows the log itself, so that the side panel starts closed. */
  showsLog?: boolean;
  /** The command that gives the game up, for the menu. */
  concession?: Command<R>;
  /** Keys and their meanings, for the help. The player itself takes Space, comma, full stop, [, ], H, B and ?. */
  keys: readonly (readonly [string, string])[];
}

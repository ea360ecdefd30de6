// What the findings that any game can have mean to a designer. A ruleset's panels add their own.
import type { ById, Finding } from './data';
import { listed } from './format';
import type { Tone } from './parts/frame';

export interface Advice {
  tone: Tone;
  /** Given the name of the finding's subject, and those of all its pieces. */
  claim: (subject: string, pieces: readonly string[]) => string;
  meaning: string;
  /** Where the subject is defined, if not among the templates; a number is in no section. */
  section?: string;
  /** The finding's own text adds nothing to the claim. */
  terse?: boolean;
  /** The finding's text with names in place of ids, where it does not simply begin with its subject. */
  wording?: (finding: Finding) => string;
  /** Findings of this kind are one, whatever their subjects. */
  merged?: boolean;
}

export const TRY_ABLATE = 'The bot may be at fault: --ablate forces it in and tells.';

/** From the worst to the least. */
export const ADVICE: ById<Advice> = {
  missed: {
    tone: 'bad',
    merged: true,
    claim: () => 'A balance goal is missed',
    meaning: 'The whole interval is outside the bounds in the game’s files, so the playtest fails.',
  },
  runaway: {
    tone: 'bad',
    claim: (name) => `${name} runs away with the game`,
    meaning: 'It took the game past one of the engine’s limits, which would stop a player’s game too.',
  },
  loop: {
    tone: 'bad',
    claim: (_, pieces) => `${listed(pieces)} can repeat without end`,
    meaning: 'A player who finds this wins on the spot, or never finishes the turn.',
  },
  dominant: {
    tone: 'bad',
    claim: (name) => `${name} dominates`,
    meaning: 'Once players find this, no other way to play is worth trying.',
  },
  combo: {
    tone: 'bad',
    claim: (_, pieces) => `${listed(pieces)} win together`,
    meaning: 'Together they win far more than each accounts for alone.',
  },
  harmful: {
    tone: 'bad',
    claim: (name) => `${name} is a trap`,
    meaning: 'The bot does better when it may not use it.',
  },
  never_won: {
    tone: 'bad',
    merged: true,
    claim: () => 'No game is won',
    meaning: 'The level may be impossible, or need a plan that no bot here can find.',
  },
  timeouts: {
    tone: 'bad',
    claim: () => 'Games run out of time',
    meaning: 'Neither side can finish, which would leave a player stuck too.',
  },
  draws: {
    tone: 'warn',
    claim: () => 'Many games are drawn',
    meaning: 'More than three games in ten end with no winner, which players find a poor reward for a whole game.',
  },
  script_refused: {
    tone: 'warn',
    merged: true,
    claim: () => 'A command was refused',
    meaning: 'The games were not played as the script or strategy says.',
  },
  first_seat_advantage: {
    tone: 'warn',
    claim: () => 'Going first is an advantage',
    meaning: 'The second player needs more to make up for it.',
  },
  second_seat_advantage: {
    tone: 'warn',
    claim: () => 'Going second is an advantage',
    meaning: 'The second player gets too much to make up for waiting.',
  },
  weak: {
    tone: 'warn',
    claim: (name) => `${name} is weak`,
    meaning: 'The bot does worse when it is made to use it.',
  },
  doubtful: {
    tone: 'warn',
    merged: true,
    claim: () => 'A balance goal is in doubt',
    meaning: 'The estimate is outside the bounds, but the interval is not. More games will settle it.',
  },
  overlooked: {
    tone: 'note',
    claim: (name) => `The bot overlooks ${name}`,
    meaning: 'It is better than this bot makes it look, so a person may find the level easier than the bot does.',
  },
  strong: { tone: 'note', claim: (name) => `${name} matters`, meaning: 'The bot does worse without it.' },
  identical_games: {
    tone: 'note',
    merged: true,
    claim: () => 'The games are all alike',
    meaning: 'Playing one game many times says no more than playing it once.',
  },
  meant_to_lose: {
    tone: 'note',
    merged: true,
    claim: () => 'The bot never wins, as the goals allow',
    meaning: 'Each of these levels meets the goals for its win rate.',
  },
};

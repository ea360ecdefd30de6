// What each kind of finding means to a designer. The order is from the worst to the least.
import type { Tone } from './parts/frame';

export interface Advice {
  tone: Tone;
  /** Given the name of the finding's subject. */
  claim: (subject: string) => string;
  meaning: string;
  /** Where the subject is defined, if not among the templates; a number is in no section. */
  section?: string;
  /** The finding's own text adds nothing to the claim. */
  terse?: boolean;
  /** Findings of this kind are one, whatever their subjects. */
  merged?: boolean;
}

const TRY_ABLATE = 'The bot may be at fault: --ablate forces it in and tells.';

export const ADVICE = new Map<string, Advice>(
  Object.entries({
    missed: {
      tone: 'bad',
      merged: true,
      claim: () => 'A balance goal is missed',
      meaning: 'The whole interval is outside the bounds in the game’s files, so the playtest fails.',
    },
    harmful: {
      tone: 'bad',
      claim: (name) => `${name} is a trap`,
      meaning: 'The bot does better when it may not use it.',
    },
    never_won: {
      tone: 'bad',
      merged: true,
      claim: () => 'The bot never wins',
      meaning: 'The level may be impossible, or need a plan that this bot cannot find.',
    },
    timeouts: {
      tone: 'bad',
      claim: () => 'Games run out of time',
      meaning: 'Neither side can finish, which would leave a player stuck too.',
    },
    lopsided_matchup: {
      tone: 'bad',
      section: 'decks',
      claim: (name) => `${name} has a lopsided matchup`,
      meaning: 'The choice of deck decides too much before a card is played.',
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
    strong_card: {
      tone: 'warn',
      claim: (name) => `${name} looks too strong`,
      meaning: 'Hands that draw it win more. That is a correlation; --ablate tests the cause.',
    },
    bargain: {
      tone: 'warn',
      claim: (name) => `${name} is a bargain`,
      meaning: 'It does so much for its gold that the other towers may go unused.',
    },
    costly_wave: {
      tone: 'warn',
      merged: true,
      claim: () => 'One wave does most of the harm',
      meaning: 'A spike like this suits a finale, and feels unfair without warning.',
    },
    costly_enemy: {
      tone: 'warn',
      claim: (name) => `${name} takes most of the lives`,
      meaning: 'The towers on offer may have no good answer to it.',
    },
    weak_card: {
      tone: 'warn',
      claim: (name) => `${name} looks too weak`,
      meaning: 'Hands that draw it win less. That is a correlation; --ablate tests the cause.',
    },
    poor_value: {
      tone: 'warn',
      claim: (name) => `${name} does little damage for its gold`,
      meaning: 'A tower that slows or blocks can be worth it even so: --ablate tells.',
    },
    doubtful: {
      tone: 'warn',
      merged: true,
      claim: () => 'A balance goal is in doubt',
      meaning: 'The estimate is outside the bounds, but the interval is not. More games will settle it.',
    },
    no_lives_lost: {
      tone: 'warn',
      terse: true,
      claim: () => 'No life is ever lost',
      meaning: 'Nothing here tests this bot.',
    },
    overlooked: {
      tone: 'note',
      claim: (name) => `The bot overlooks ${name}`,
      meaning: 'It does better when made to use it, so a person may find the level easier than the bot does.',
    },
    strong: { tone: 'note', claim: (name) => `${name} matters`, meaning: 'The bot does worse without it.' },
    meant_to_lose: {
      tone: 'note',
      merged: true,
      claim: () => 'The bot never wins, as the goals allow',
      meaning: 'Each of these levels meets the goals for its win rate.',
    },
    never_built: { tone: 'note', terse: true, claim: (name) => `${name} is never built`, meaning: TRY_ABLATE },
    never_played: { tone: 'note', claim: (name) => `${name} is never played`, meaning: TRY_ABLATE },
    never_cast: { tone: 'note', terse: true, claim: (name) => `${name} is never cast`, meaning: TRY_ABLATE },
    never_used: { tone: 'note', terse: true, claim: (name) => `${name} is never used`, meaning: TRY_ABLATE },
    never_upgraded: {
      tone: 'note',
      merged: true,
      claim: () => 'Some upgrades are never bought',
      meaning: 'They may cost more than the level ever pays, or be worse than their rivals.',
    },
    unspent_gold: {
      tone: 'note',
      claim: () => 'Much of the gold is never spent',
      meaning: 'There is too little to buy, or the gold comes too late to matter.',
    },
  } satisfies Record<string, Advice>),
);

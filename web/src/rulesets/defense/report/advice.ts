// What each finding of this ruleset means to a designer, from the worst to the least.
import { TRY_ABLATE, type Advice } from '../../../report/advice';
import type { ById } from '../../../report/data';
import { nameOf } from '../../../report/page';

export const advice: ById<Advice> = {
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
  poor_value: {
    tone: 'warn',
    claim: (name) => `${name} does little damage for its gold`,
    meaning: 'A tower that slows or blocks can be worth it even so: --ablate tells.',
  },
  no_lives_lost: {
    tone: 'warn',
    terse: true,
    claim: () => 'No life is ever lost',
    meaning: 'Nothing here tests this bot.',
  },
  never_built: { tone: 'note', terse: true, claim: (name) => `${name} is never built`, meaning: TRY_ABLATE },
  never_cast: { tone: 'note', terse: true, claim: (name) => `${name} is never cast`, meaning: TRY_ABLATE },
  never_upgraded: {
    tone: 'note',
    merged: true,
    claim: () => 'Some upgrades are never bought',
    wording: ({ subject = '' }) => nameOf(subject),
    meaning: 'They may cost more than the level ever pays, or be worse than their rivals.',
  },
  unspent_gold: {
    tone: 'note',
    claim: () => 'Much of the gold is never spent',
    meaning: 'There is too little to buy, or the gold comes too late to matter.',
  },
};

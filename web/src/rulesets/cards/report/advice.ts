// What each finding of this ruleset means to a designer, from the worst to the least.
import { TRY_ABLATE, type Advice } from '../../../report/advice';
import type { ById } from '../../../report/data';
import { nameOf } from '../../../report/page';

export const advice: ById<Advice> = {
  lopsided_matchup: {
    tone: 'bad',
    section: 'decks',
    claim: (name) => `${name} has a lopsided matchup`,
    wording: ({ text }) => text.replace(/(?<=deck |beats )\S+/g, (id) => nameOf(id, 'decks')),
    meaning: 'The choice of deck decides too much before a card is played.',
  },
  strong_card: {
    tone: 'warn',
    claim: (name) => `${name} looks too strong`,
    meaning: 'Players who draw or take it win more. If it is dealt, --ablate tests whether it is the cause.',
  },
  weak_card: {
    tone: 'warn',
    claim: (name) => `${name} looks too weak`,
    meaning: 'Players who draw or take it win less. If it is dealt, --ablate tests whether it is the cause.',
  },
  never_played: { tone: 'note', claim: (name) => `${name} is never played`, meaning: TRY_ABLATE },
};

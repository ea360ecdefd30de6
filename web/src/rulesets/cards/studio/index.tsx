// Card games in the studio.
import type { Project } from '../../../studio/model/project';
import { own, type Fields } from '../../../studio/model/values';
import type { RulesetStudio } from '../../../studio/ruleset';
import { faceOf } from './answers';
import { DeckEditor } from './deck';
import './studio.css';

export const studio: RulesetStudio = {
  genre: 'Card game',
  emblem: (
    <>
      {['var(--good)', 'var(--bad)', 'var(--accent)'].map((color, index) => (
        <g key={color} transform={`rotate(${String(17 * (index - 1))} 60 90)`}>
          <rect x={47} y={6} width={26} height={36} rx={3} fill="var(--raised)" stroke={color} />
          <path d="M60 16l6 8-6 8-6-8Z" fill={color} />
        </g>
      ))}
    </>
  ),
  groups: [
    {
      section: 'levels',
      title: 'Levels',
      noun: 'level',
      kinds: [
        {
          title: 'Duel',
          make: (project: Project): Fields => {
            const decks = project.ids('decks');
            return {
              seats: [decks[0], decks.at(-1)].map((deck): Fields => (deck === undefined ? {} : { deck })),
              first: 'random',
            };
          },
        },
      ],
    },
    {
      section: 'decks',
      title: 'Decks',
      noun: 'deck',
      measures: [{ title: 'Wins', help: 'Its win rate.', from: ['decks.win_rate'] }],
      kinds: [{ title: 'Deck', make: () => ({ cards: {} }) }],
    },
    {
      section: 'templates',
      title: 'Cards',
      noun: 'card',
      measures: [
        {
          title: 'Worth',
          help: 'The points of win rate that a copy adds in place of an average card, or that taking it adds where it is offered.',
          from: ['cards.effect', 'offer_worth.lead', 'offer_worth.margin_ratio', 'worth'],
        },
        {
          title: 'Played',
          help: 'The share of the games in which it was played, once drawn.',
          from: ['cards.play_rate'],
        },
      ],
      kinds: [
        { title: 'A character', make: () => ({ cost: 2, attack: 2, health: 2 }) },
        {
          title: 'A spell',
          make: () => ({
            type: 'spell',
            cost: 2,
            abilities: [{ trigger: 'play', target: 'chosen', where: ['enemy'], do: [{ damage: 2 }] }],
          }),
        },
      ],
    },
  ],
  editors: { decks: [{ title: 'Cards', Editor: DeckEditor }] },
  derive: (loaded, section, id) => {
    const face = section === 'templates' ? faceOf(loaded, id) : undefined;
    if (!face) return {};
    const { type, attack, health, cost, text } = face;
    return {
      'Stats for each mana': type === 'character' && cost > 0 ? (attack + health) / cost : undefined,
      'Rules text': text,
    };
  },
  describe: (loaded, section, id) => {
    if (section === 'statuses')
      return { whole: own(loaded.query('statuses') as Record<string, string[]> | undefined, id)?.join(' ') };
    return { whole: section === 'templates' ? faceOf(loaded, id)?.text : undefined };
  },
};

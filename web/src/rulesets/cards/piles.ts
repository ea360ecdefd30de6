// Copies of a card lie in one pile, in the market and in the zones that a game declares.
import { sentence } from '../../kit/words';
import { cardsIn, duelOf, isForSale, rulebookOf } from './duel';
import type { Card, CardTable, Duel } from './duel';
import { nameOfSeat } from './words';

export interface Pile {
  card: Card;
  copies: number;
}

/** The cards of one seat in a zone, or those of a shared zone. */
export interface Place {
  zone: string;
  seat?: number;
}

/** A pile's face is the copy that can be bought or chosen, if one can. */
function pileUp(duel: Duel, cards: Card[], keyOf: (card: Card) => unknown): Pile[] {
  const named = new Set<unknown>([
    ...duel.legal.map((command) => command.do === 'buy' && command.entity),
    ...(duel.choice?.options.map(({ target }) => target) ?? []),
  ]);
  const piles = new Map<string, Pile>();
  for (const card of cards) {
    const key = JSON.stringify(keyOf(card));
    const pile = piles.get(key) ?? { card, copies: 0 };
    if (named.has(card.id) && !named.has(pile.card.id)) pile.card = card;
    pile.copies++;
    piles.set(key, pile);
  }
  return [...piles.values()];
}

const likeness = ({ zone, template, stats, statuses, attack, health }: Card): unknown[] => [
  zone,
  template,
  stats,
  statuses,
  attack,
  health,
];

/** Where cards have prices, the piles keep the order of their definitions, so that buying moves none of them. */
export function pilesForSale(table: CardTable): Pile[] {
  const duel = duelOf(table);
  const cards = [...duel.cards.values()].filter(({ zone }) => isForSale(duel, zone));
  if (cards[0]?.price === undefined) return cards.map((card) => ({ card, copies: 1 }));
  const order = [...rulebookOf(table).printed.keys()];
  return pileUp(duel, cards, likeness).sort((a, b) => order.indexOf(a.card.template) - order.indexOf(b.card.template));
}

export function pilesIn(duel: Duel, { zone, seat }: Place): Pile[] {
  return pileUp(duel, cardsIn(duel, zone, seat), likeness);
}

/** "Player 2's discard pile", or a shared zone's own name. */
export function placeName(table: CardTable, { zone, seat }: Place): string {
  const name = duelOf(table).zones?.[zone]?.name.replaceAll('_', ' ') ?? 'discard pile';
  return seat === undefined ? sentence(name) : `${nameOfSeat(table, seat)}'s ${name}`;
}

// Why a click on a card or an action leads nowhere. The engine is asked about the command that the click stands for.
import { whyRefused } from '../../kit/refusals';
import { duelOf, explain, inTrial, isForSale, isRival } from './duel';
import type { CardCommand, CardTable } from './duel';
import { commandOfUse, plannedUse, usesOf } from './plan';
import type { Plan, Use } from './plan';

const whyNot = ({ state, viewer }: CardTable, command: CardCommand): string | undefined =>
  whyRefused(state.preview(command, viewer));

export const whyNotUse = (table: CardTable, use: Use): string | undefined => whyNot(table, commandOfUse(use));

/** For an ability that asks which card, such as a purchase from the market. */
function whyNotChosen(table: CardTable, use: Use, target: number): string | undefined {
  const [command] = use.commands;
  if (!command) return whyNotUse(table, use);
  return inTrial(table, command, (state) => whyRefused(state.preview({ do: 'choose', target }, table.viewer)));
}

/** Why the card or ability in hand, or the choice that waits, cannot take this target. */
export function whyNotTarget(table: CardTable, plan: Plan | undefined, target: number): string | undefined {
  if (!plan) return whyNot(table, { do: 'choose', target });
  const { entity, slot } = plan;
  const use = plannedUse(table, plan);
  if (use) return use.choice ? whyNotChosen(table, use, target) : whyNot(table, { ...commandOfUse(use), target });
  const isInHand = duelOf(table).cards.get(entity)?.zone === 'hand';
  return whyNot(table, isInHand ? { do: 'play', entity, target, slot } : { do: 'attack', entity, target });
}

/** Why a card cannot be picked up. Undefined for one that is only there to be read. */
export function whyNotBegin(table: CardTable, entity: number): string | undefined {
  const duel = duelOf(table);
  const { cards, seats, near } = duel;
  const card = cards.get(entity);
  if (card?.price !== undefined && isForSale(duel, card.zone)) return whyNot(table, { do: 'buy', entity });
  if (card?.zone === 'market') {
    const use = usesOf(table).find(({ asks_among }) => asks_among === 'market');
    return use && whyNotChosen(table, use, entity);
  }
  const rival = seats.find(({ seat }) => isRival(duel, seat));
  if (entity === seats[near]?.id && seats[near].attack && rival)
    return whyNot(table, { do: 'attack', entity, target: rival.id });
  if (card?.seat !== near) return undefined;
  if (card.zone === 'hand') return whyNot(table, { do: 'play', entity });
  if (card.zone !== 'board') return undefined;
  if (card.type === 'character' && rival) return whyNot(table, { do: 'attack', entity, target: rival.id });
  return explain(table, entity)?.uses.length ? whyNot(table, { do: 'use', entity }) : undefined;
}

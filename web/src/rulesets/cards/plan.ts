// Putting a command together, click by click, out of the engine's legal ones.
import { perState } from '../../kit/cached';
import { sentence } from '../../kit/words';
import { cardsIn, duelOf, explain, isSameSlot, rulebookOf } from './duel';
import type { AbilityText, CardCommand, CardTable, ChoiceOption, Slot } from './duel';

/** The part of a command that has been chosen so far. */
export interface Plan {
  entity: number;
  /** The place of an activated ability. Without it, the card is played, attacks or moves. */
  use?: number;
  slot?: Slot;
}

/** What a click leads to: a command to send, or more to choose. */
export type Step = CardCommand | Plan;

export interface Offers {
  targets: Map<number, Step>;
  slots: { seat: number; slot: Slot; step: Step }[];
  /** Playing the card with no more said. */
  play?: Step;
}

export interface Use extends AbilityText {
  entity: number;
  place: number;
  label: string;
  /** Empty if it cannot be used now. */
  commands: CardCommand[];
}

export const entityOf = (command: CardCommand | undefined): unknown =>
  command && 'entity' in command ? command.entity : undefined;
export const targetOf = (command: CardCommand | undefined): number | undefined =>
  command && 'target' in command && typeof command.target === 'number' ? command.target : undefined;
export const slotOf = (command: CardCommand | undefined): Slot | undefined =>
  command && 'slot' in command ? command.slot : undefined;

export function choose({ target, option }: ChoiceOption): CardCommand {
  return target ? { do: 'choose', target } : { do: 'choose', option };
}

export function placeOfUse(command: CardCommand, uses: readonly AbilityText[]): number {
  if (command.do !== 'use') return -1;
  return command.option ?? (command.ability ? uses.findIndex(({ id }) => id === command.ability) : 0);
}

function usesOfEntity(table: CardTable, entity: number): Use[] {
  const duel = duelOf(table);
  const card = duel.cards.get(entity);
  const legal = duel.legal.filter((command) => command.do === 'use' && command.entity === entity);
  // A card that is used from the deck is hidden, so only its commands tell of its abilities.
  const hidden = (): AbilityText[] =>
    legal.map((command) => ({ id: command.do === 'use' ? command.ability : undefined, text: 'A card in the deck' }));
  const uses = explain(table, entity)?.uses ?? hidden();
  return uses.map((use, place) => {
    const name = use.name ?? (use.id ? sentence(use.id) : undefined);
    const owner = card && (card.zone !== 'hero' || !name) ? table.looks.name(card.template) : undefined;
    const label = [owner, name].filter(Boolean).join(': ') || 'Action';
    return { ...use, entity, place, label, commands: legal.filter((command) => placeOfUse(command, uses) === place) };
  });
}

/** The near seat's own actions and its hero's, and any other ability that can be used now. */
export const usesOf = perState((table: CardTable): Use[] => {
  const duel = duelOf(table);
  const standing = [duel.seats[duel.near]?.id ?? 0, ...cardsIn(duel, 'hero', duel.near).map(({ id }) => id)];
  const users = duel.legal.filter((command) => command.do === 'use').map(({ entity }) => Number(entity));
  return [...new Set([...standing, ...users])]
    .flatMap((entity) => usesOfEntity(table, entity))
    .filter((use) => use.commands.length || standing.includes(use.entity));
});

export function beginUse({ entity, place, commands: [first] }: Use): Step {
  return first && !targetOf(first) ? first : { entity, use: place };
}

function commandsOf(table: CardTable, { entity, use }: Plan): CardCommand[] {
  if (use !== undefined) return usesOf(table).find((one) => one.entity === entity && one.place === use)?.commands ?? [];
  return duelOf(table).legal.filter((command) => command.do !== 'use' && entityOf(command) === entity);
}

export function canBegin(table: CardTable, entity: number): boolean {
  return commandsOf(table, { entity }).length > 0;
}

function offersOfChoice(options: readonly ChoiceOption[]): Offers {
  const offers: Offers = { targets: new Map(), slots: [] };
  for (const option of options) {
    if (option.target) offers.targets.set(option.target, choose(option));
    if (option.slot) offers.slots.push({ seat: option.seat ?? 0, slot: option.slot, step: choose(option) });
  }
  return offers;
}

export function offersOf(table: CardTable, plan: Plan | undefined): Offers {
  const duel = duelOf(table);
  if (table.canAct && duel.choice) return offersOfChoice(duel.choice.options);
  const offers: Offers = { targets: new Map(), slots: [] };
  if (!plan) return offers;
  const commands = commandsOf(table, plan);
  for (const command of commands) {
    const target = targetOf(command);
    if (target && !slotOf(command)) offers.targets.set(target, command);
    else if (target && plan.slot && command.do === 'play') offers.targets.set(target, { ...command, slot: plan.slot });
    else if (command.do === 'play' && !slotOf(command)) offers.play = command;
  }
  const placing = commands.filter((command) => command.do === 'play' || command.do === 'move').find(slotOf);
  if (!placing || plan.slot) return offers;
  // The legal list offers slots that are alike only once, so each is previewed.
  for (const slot of rulebookOf(table).slots) {
    if (table.state.preview({ ...placing, slot }, table.viewer).reason) continue;
    const step = targetOf(placing) ? { ...plan, slot } : { ...placing, slot };
    offers.slots.push({ seat: duel.near, slot, step });
    if (placing.do === 'play' && isSameSlot(slot, placing.slot)) offers.play = step;
  }
  return offers;
}

// Putting a command together, click by click, out of the engine's legal ones.
import { perState } from '../../kit/cached';
import { sentence } from '../../kit/words';
import { cardsIn, duelOf, explain, inTrial, isSameSlot, rulebookOf } from './duel';
import type { AbilityText, CardCommand, CardTable, Choice, ChoiceOption, Duel, Slot } from './duel';

/** The part of a command that has been chosen so far. */
export interface Plan {
  entity: number;
  /** The place of an activated ability. Without it, the card is played, attacks or moves. */
  use?: number;
  slot?: Slot;
}

/** What a click leads to: commands to send, or more to choose. */
export type Step = CardCommand[] | Plan;

export interface Offers {
  targets: Map<number, Step>;
  slots: { seat: number; slot: Slot; step: Step }[];
  /** What can be done with the card with no more said, such as playing or buying it. */
  actions: { label: string; step: Step }[];
  /** The question that is being answered, with the step for each of its options. */
  choice?: Choice & { steps: Step[] };
}

export interface Use extends AbilityText {
  entity: number;
  place: number;
  label: string;
  /** Empty if it cannot be used now. */
  commands: CardCommand[];
  /** The question that it would ask. The table asks first and sends after, so that the player can still cancel. */
  choice?: Choice;
}

export const entityOf = (command: CardCommand | undefined): unknown =>
  command && 'entity' in command ? command.entity : undefined;
export const targetOf = (command: CardCommand | undefined): number | undefined =>
  command && 'target' in command && typeof command.target === 'number' ? command.target : undefined;
export const slotOf = (command: CardCommand | undefined): Slot | undefined =>
  command && 'slot' in command ? command.slot : undefined;

function choose({ target, option }: ChoiceOption): CardCommand {
  return target ? { do: 'choose', target } : { do: 'choose', option };
}

export function placeOfUse(command: CardCommand, uses: readonly AbilityText[]): number {
  if (command.do !== 'use') return -1;
  return command.option ?? (command.ability ? uses.findIndex(({ id }) => id === command.ability) : 0);
}

export function commandOfUse({ entity, place }: Use): Extract<CardCommand, { do: 'use' }> {
  return { do: 'use', entity, option: place };
}

function choiceAfter(table: CardTable, command: CardCommand): Choice | undefined {
  return inTrial(table, command, (state) => (state.query('state', {}, table.viewer) as { choice?: Choice }).choice);
}

function usesOfEntity(table: CardTable, entity: number): Use[] {
  const duel = duelOf(table);
  const card = duel.cards.get(entity);
  const legal = duel.legal.filter((command) => command.do === 'use' && command.entity === entity);
  // A card that is used from the deck is hidden, so only its commands tell of its abilities.
  const hidden = (): AbilityText[] =>
    legal.map((command) => ({ id: command.do === 'use' ? command.ability : undefined, text: 'A card in the deck' }));
  const uses: AbilityText[] = explain(table, entity)?.uses ?? hidden();
  return uses.map((use, place) => {
    const name = use.name ?? (use.id ? sentence(use.id) : undefined);
    const owner = card && (card.zone !== 'hero' || !name) ? table.looks.name(card.template) : undefined;
    const label = [owner, name].filter(Boolean).join(': ') || 'Action';
    const commands = legal.filter((command) => placeOfUse(command, uses) === place);
    const choice = use.asks_among && commands[0] ? choiceAfter(table, commands[0]) : undefined;
    return { ...use, entity, place, label, commands, choice };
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

export function beginUse({ entity, place, choice, commands: [first] }: Use): Step {
  return first && !targetOf(first) && !choice ? [first] : { entity, use: place };
}

export function plannedUse(table: CardTable, { entity, use }: Plan): Use | undefined {
  return usesOf(table).find((one) => one.entity === entity && one.place === use);
}

function commandsOf(table: CardTable, plan: Plan): CardCommand[] {
  if (plan.use !== undefined) return plannedUse(table, plan)?.commands ?? [];
  return duelOf(table).legal.filter((command) => command.do !== 'use' && entityOf(command) === plan.entity);
}

/** A card in the market is not played. It is taken by an ability that asks for it, or by one of its own. */
function purchasesOf(table: CardTable, entity: number): Offers['actions'] {
  if (duelOf(table).cards.get(entity)?.zone !== 'market') return [];
  return usesOf(table).flatMap((use) => {
    const option = use.choice?.options.find(({ target }) => target === entity);
    if (option) return [{ label: use.label, step: [...use.commands, choose(option)] }];
    return use.entity === entity ? [{ label: use.label, step: beginUse(use) }] : [];
  });
}

/** Whether what is picked up would attack or move: a card on the board, or a seat. */
export function isAttack({ cards, seats }: Duel, { entity, use }: Plan): boolean {
  return use === undefined && (cards.get(entity)?.zone === 'board' || seats.some(({ id }) => id === entity));
}

export function canBegin(table: CardTable, entity: number): boolean {
  return commandsOf(table, { entity }).length > 0 || purchasesOf(table, entity).length > 0;
}

/** The action that a second click on the card stands for, or dropping it on the table. */
export function onlyAction({ actions }: Offers): Step | undefined {
  return actions.length === 1 ? actions[0]?.step : undefined;
}

/** `first` is what must be sent for the question to be asked. */
function offersOfChoice(choice: Choice, first: readonly CardCommand[]): Offers {
  const stepOf = (option: ChoiceOption): Step => [...first, choose(option)];
  const steps = choice.options.map(stepOf);
  const offers: Offers = { targets: new Map(), slots: [], actions: [], choice: { ...choice, steps } };
  for (const option of choice.options) {
    if (option.target) offers.targets.set(option.target, stepOf(option));
    if (option.slot) offers.slots.push({ seat: option.seat ?? 0, slot: option.slot, step: stepOf(option) });
  }
  return offers;
}

export function offersOf(table: CardTable, plan: Plan | undefined): Offers {
  const duel = duelOf(table);
  if (table.canAct && duel.choice) return offersOfChoice(duel.choice, []);
  const offers: Offers = { targets: new Map(), slots: [], actions: [] };
  if (!plan) return offers;
  const use = plannedUse(table, plan);
  if (use?.choice) return offersOfChoice(use.choice, use.commands);
  if (!use) offers.actions = purchasesOf(table, plan.entity);
  const commands = commandsOf(table, plan);
  for (const command of commands) {
    const target = targetOf(command);
    if (target && !slotOf(command)) offers.targets.set(target, [command]);
    else if (target && plan.slot && command.do === 'play')
      offers.targets.set(target, [{ ...command, slot: plan.slot }]);
    else if (command.do === 'buy') offers.actions = [...offers.actions, { label: 'Buy', step: [command] }];
    else if (command.do === 'play' && !slotOf(command)) offers.actions = [{ label: 'Play', step: [command] }];
  }
  const placing = commands.filter((command) => command.do === 'play' || command.do === 'move').find(slotOf);
  if (!placing || plan.slot) return offers;
  // The legal list offers slots that are alike only once, so each is previewed.
  for (const slot of rulebookOf(table).slots) {
    if (table.state.preview({ ...placing, slot }, table.viewer).reason) continue;
    const step = targetOf(placing) ? { ...plan, slot } : [{ ...placing, slot }];
    offers.slots.push({ seat: duel.near, slot, step });
    if (placing.do === 'play' && isSameSlot(slot, placing.slot)) offers.actions = [{ label: 'Play', step }];
  }
  return offers;
}

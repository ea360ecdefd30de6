// What the player has picked up and is looking at, and what each click does about it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { duelOf, holderOf } from './duel';
import type { CardTable, Duel } from './duel';
import type { Place } from './piles';
import { canBegin, entityOf, isAttack, offersOf, onlyAction, targetOf } from './plan';
import type { Offers, Plan, Step } from './plan';
import { whyNotBegin, whyNotTarget } from './refusal';

/** What lasts only as long as the state and the viewer stay the same. */
interface Draft {
  plan?: Plan;
  /** The engine cannot take back a card that is set aside, so these are sent only when the hand is settled. */
  aside?: number[];
  /** The pile that is spread out. */
  pile?: Place;
}

export interface Controls extends Draft {
  table: CardTable;
  duel: Duel;
  offers: Offers;
  /** The card or seat that is explained in full. */
  shown: number;
  isMulligan: boolean;
  show: (entity: number) => void;
  take: (step: Step) => void;
  press: (entity: number) => void;
  openPile: (place: Place) => void;
  settleHand: () => void;
  cancel: () => void;
}

export function useControls(table: CardTable): Controls {
  const duel = duelOf(table);
  const [kept, keep] = useState<{ duel?: Duel; draft: Draft }>({ draft: {} });
  const [shown, show] = useState(0);
  const draft = kept.duel === duel ? kept.draft : {};
  const setDraft = (next: Draft): void => keep({ duel, draft: next });
  const offers = useMemo(() => offersOf(table, draft.plan), [duel, draft.plan]);
  const isMulligan = table.canAct && duel.phase === 'mulligan';

  useEffect(
    () =>
      table.onEvents((events) => {
        for (const { event, entity } of events)
          if (entity && ['played', 'ability_used', 'secret_revealed'].includes(event)) show(entity);
      }),
    [table],
  );

  function take(step: Step): void {
    if (Array.isArray(step)) step.some((command) => table.send(command));
    else setDraft({ plan: step });
  }

  /** Whether a click there was meant as the target of what is in hand, and not as another card to pick up. */
  function isAimedAt(entity: number): boolean {
    const { plan } = draft;
    const card = duel.cards.get(entity);
    // Cards that lie elsewhere than the options are tapped to be read.
    if (offers.choice) return [...offers.targets.keys()].some((id) => duel.cards.get(id)?.zone === card?.zone);
    if (!plan || plan.entity === entity || (card && card.zone !== 'board')) return false;
    return isAttack(duel, plan) ? holderOf(duel, entity)?.seat !== duel.near : offers.targets.size > 0;
  }

  function refuse(why: string | undefined): void {
    if (why) table.say(why);
  }

  function press(entity: number): void {
    table.select(entity);
    show(entity);
    if (!table.canAct) return;
    const { plan, aside = [] } = draft;
    const step = offers.targets.get(entity) ?? (plan?.entity === entity ? onlyAction(offers) : undefined);
    if (isMulligan) {
      if (canBegin(table, entity))
        setDraft({ aside: aside.includes(entity) ? aside.filter((id) => id !== entity) : [...aside, entity] });
    } else if (step) take(step);
    else if (isAimedAt(entity)) refuse(whyNotTarget(table, plan, entity));
    else if (draft.pile && duel.cards.get(entity)?.zone === draft.pile.zone) return;
    else if (plan?.entity === entity) setDraft({});
    else if (canBegin(table, entity)) setDraft({ plan: { entity } });
    else if (!duel.choice) {
      setDraft({});
      refuse(whyNotBegin(table, entity));
    }
  }

  function settleHand(): void {
    for (const entity of draft.aside ?? []) table.send({ do: 'mulligan', entity });
    table.send({ do: 'mulligan' });
  }

  const openPile = (pile: Place): void => setDraft({ ...draft, pile });
  const cancel = (): void => setDraft({});
  return { ...draft, table, duel, offers, shown, isMulligan, show, take, press, openPile, settleHand, cancel };
}

/** The attributes of the button for a card or a seat. Styles, effects and keys all find it by these. */
export function entityProps(controls: Controls, entity: number): Record<string, unknown> {
  const { table, offers, plan } = controls;
  const isTarget = offers.targets.has(entity);
  return {
    'data-entity': entity,
    'data-offer': isTarget ? 'target' : canBegin(table, entity) ? 'source' : undefined,
    'data-held': plan?.entity === entity || undefined,
    'data-selected': table.selected === entity || undefined,
    'data-hint': entityOf(table.hint) === entity || targetOf(table.hint) === entity || undefined,
    onClick: () => controls.press(entity),
    onPointerMove: () => controls.show(entity),
    onFocus: () => controls.show(entity),
  };
}

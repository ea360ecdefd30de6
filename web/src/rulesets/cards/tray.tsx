// Cards spread over the table: an opening hand, options that lie nowhere on it, or a pile that is looked through.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../kit/words';
import { question } from './bar';
import type { Controls } from './controls';
import { cardsIn, holderOf, isForSale, isSameSlot, rulebookOf } from './duel';
import type { ChoiceOption, Duel } from './duel';
import { CardButton, CardFace } from './face';
import { pilesIn, placeName } from './piles';
import type { Step } from './plan';
import { describeOption } from './words';

/** One with no footer of its own cannot be left, so it can be lowered to show the table. */
function Tray(props: { title: string; children: ComponentChildren; footer?: JSX.Element }): JSX.Element {
  const [isLowered, setLowered] = useState(false);
  return (
    <section class="cards-tray" aria-label={props.title} data-lowered={(isLowered && !props.footer) || undefined}>
      <h3>{props.title}</h3>
      <div class="cards-spread">{props.children}</div>
      {props.footer ?? (
        <button onClick={() => setLowered(!isLowered)}>{isLowered ? 'Back to the choice' : 'Look at the table'}</button>
      )}{' '}
    </section>
  );
}

function isOnTable(duel: Duel, { seat, slot, target = 0 }: ChoiceOption): boolean {
  if (slot) return !cardsIn(duel, 'board', seat).some((card) => isSameSlot(card.slot, slot));
  const holder = holderOf(duel, target);
  if (!holder || !('zone' in holder)) return holder !== undefined;
  return ['board', 'hand', 'hero', 'secrets'].includes(holder.zone) || isForSale(duel, holder.zone);
}

function Option({ controls, option, step }: { controls: Controls; option: ChoiceOption; step: Step }): JSX.Element {
  const { table, duel } = controls;
  const { hint } = table;
  const face = duel.cards.get(option.target ?? 0) ?? rulebookOf(table).printed.get(option.template ?? '');
  const isHinted = hint?.do === 'choose' && hint.target === option.target && hint.option === option.option;
  return (
    <button
      class={face ? 'cards-card' : 'cards-option'}
      data-offer="target"
      data-hint={isHinted || undefined}
      title={face?.text}
      onClick={() => controls.take(step)}
    >
      {face ? <CardFace table={table} face={face} /> : describeOption(table, option)}
    </button>
  );
}

function Mulligan({ controls }: { controls: Controls }): JSX.Element {
  const { table, duel, aside = [] } = controls;
  const hand = cardsIn(duel, 'hand', duel.near);
  const replaced = aside.length + hand.filter((card) => card.returning).length;
  const isHinted = table.hint?.do === 'mulligan' && !table.hint.entity;
  const settle = (
    <button class="primary" data-offer="source" data-hint={isHinted || undefined} onClick={controls.settleHand}>
      {replaced ? `Replace ${count(replaced, 'card')}` : 'Keep this hand'}
    </button>
  );
  return (
    <Tray title="Your opening hand: pick any cards to replace" footer={settle}>
      {hand.map((card) => (
        <CardButton key={card.id} controls={controls} card={card} />
      ))}
    </Tray>
  );
}

export function Trays({ controls }: { controls: Controls }): JSX.Element | null {
  const { table, duel, pile, plan, offers } = controls;
  if (pile !== undefined) {
    const close = (
      <button data-offer="target" onClick={controls.cancel}>
        Close
      </button>
    );
    return (
      <Tray title={placeName(table, pile)} footer={close}>
        {pilesIn(duel, pile).map(({ card, copies }) => (
          <CardButton key={card.id} {...{ controls, card, copies }} />
        ))}
      </Tray>
    );
  }
  if (controls.isMulligan) return <Mulligan controls={controls} />;
  const { options = [], steps = [] } = offers.choice ?? {};
  if (options.every((option) => isOnTable(duel, option))) return null;
  return (
    <Tray title={question(controls)} footer={plan && <button onClick={controls.cancel}>Cancel</button>}>
      {options.map((option, index) => (
        <Option key={index} controls={controls} option={option} step={steps[index] ?? []} />
      ))}
      {duel.choice?.may_stop && (
        <button class="cards-option" data-offer="target" onClick={() => controls.take([{ do: 'choose' }])}>
          Choose no more
        </button>
      )}
    </Tray>
  );
}

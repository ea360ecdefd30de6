// What lies before one seat: its plate, its slots and its hand.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from '../../kit/glyph';
import { Icon } from '../../kit/icon';
import { seatColor } from '../../kit/seats';
import { number, sentence } from '../../kit/words';
import { entityProps } from './controls';
import type { Controls } from './controls';
import { besidesMana, cardsIn, isOnlyBoard, isSameSlot, rulebookOf, showsHealth } from './duel';
import type { Card, Seat, Slot } from './duel';
import { CardButton, IntentChip, StatusChips } from './face';
import { slotOf } from './plan';
import { nameOfSeat } from './words';

interface SideProps {
  controls: Controls;
  seat: Seat;
}

/** Past these, marks are no easier to read than the number beside them. */
const MOST_PIPS = 10;
const MOST_BACKS = 12;

const edgeOf = ({ controls, seat }: SideProps): string => (seat.seat === controls.duel.near ? 'near' : 'far');

const nameOf = ({ controls, seat }: SideProps): string => nameOfSeat(controls.table, seat.seat);

export function Counters({ stats = {} }: { stats: Record<string, number> | undefined }): JSX.Element {
  return (
    <>
      {Object.entries(stats)
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, value]) => (
          <span key={name} class="cards-counter">
            {sentence(name)} <b>{number(value)}</b>
          </span>
        ))}
    </>
  );
}

function Tag({ controls, card }: { controls: Controls; card: Card }): JSX.Element {
  const look = controls.table.looks.of(card.template);
  return (
    <button class="cards-tag" data-zone={card.zone} {...entityProps(controls, card.id)}>
      <Icon look={look} />
      <span>{look.name}</span>
    </button>
  );
}

/** Too small to press: the details of its bearer tell of it. */
function Worn({ controls, card }: { controls: Controls; card: Card }): JSX.Element {
  const look = controls.table.looks.of(card.template);
  return (
    <span class="cards-tag cards-worn">
      <Icon look={look} />
      <span>{look.name}</span>
    </span>
  );
}

function Mana({ seat }: { seat: Seat }): JSX.Element | null {
  const most = Math.max(seat.mana, seat.mana_max);
  if (!most) return null;
  return (
    <span class="cards-mana" title="Mana">
      <Glyph name="drop" />
      <b>
        {seat.mana}/{seat.mana_max}
      </b>
      {Array.from({ length: most > MOST_PIPS ? 0 : most }, (_, index) => (
        <i key={index} data-full={index < seat.mana || undefined} />
      ))}
    </span>
  );
}

export function Plate(props: SideProps): JSX.Element {
  const { controls, seat } = props;
  const { table, duel } = controls;
  const secrets = cardsIn(duel, 'secrets', seat.seat);
  const hasTeams = duel.teams.length > 1 && duel.teams.some((seats) => seats.length > 1);
  const team = duel.teams.findIndex((seats) => seats.includes(seat.seat));
  const score = duel.scores?.[seat.seat];
  // A waiting rival's plate lists only what it has.
  const isTerse = edgeOf(props) === 'far' && duel.active !== seat.seat;
  const resources = besidesMana(duel.resources?.[seat.seat]).filter(([, amount]) => amount || !isTerse);
  const discards = cardsIn(duel, 'discard', seat.seat).length;
  return (
    <section
      class={`cards-plate cards-${edgeOf(props)}`}
      style={{ '--tint': seatColor(seat.seat) }}
      data-active={(duel.outcome === 'playing' && duel.seat === seat.seat) || undefined}
      data-out={duel.eliminated?.includes(seat.seat) || undefined}
      aria-label={nameOf(props)}
    >
      <button class="cards-seat" {...entityProps(controls, seat.id)}>
        {showsHealth(table) && (
          <span class="cards-life" role="img" aria-label={`health ${number(seat.health)}`}>
            <Glyph name="heart" />
            <b>{number(seat.health)}</b>
          </span>
        )}
        <span class="cards-who">
          <b>{nameOf(props)}</b>
          <Mana seat={seat} />
        </span>
        {seat.attack ? (
          <span class="cards-badge cards-attack" role="img" aria-label={`attack ${number(seat.attack)}`}>
            <Glyph name={seat.exhausted ? 'hourglass' : 'sword'} />
            {number(seat.attack)}
          </span>
        ) : null}
      </button>
      <div class="cards-piles" hidden={seat.scripted && !(seat.hand + seat.deck + discards)}>
        <span title="Cards in hand">
          <Glyph name="hand" /> {seat.hand}
        </span>
        <span title="Cards in the deck">
          <Glyph name="stack" /> {seat.deck}
        </span>
        <button
          title="Discard pile"
          disabled={!discards}
          onClick={() => controls.openPile({ zone: 'discard', seat: seat.seat })}
        >
          <Glyph name="discard" /> {discards}
        </button>
      </div>
      <div class="cards-effects">
        {seat.intent && <IntentChip intent={seat.intent} />}
        {resources.map(([resource, amount]) => (
          <span key={resource} class="cards-counter" title={table.looks.name(resource, 'resources')}>
            <Icon look={table.looks.of(resource, 'resources')} />{' '}
            <span class="cards-resource-name">{table.looks.name(resource, 'resources')}</span> <b>{number(amount)}</b>
          </span>
        ))}
        {hasTeams && (
          <span class="cards-counter">
            Team <b>{team + 1}</b>
          </span>
        )}
        {score !== undefined && (
          <span class="cards-counter">
            Score <b>{number(score)}</b>
          </span>
        )}
        {[...cardsIn(duel, 'hero', seat.seat), ...secrets].map((card) => (
          <Tag key={card.id} controls={controls} card={card} />
        ))}
        {seat.secrets > secrets.length && (
          <span class="cards-counter cards-secret">
            Secrets <b>{seat.secrets}</b>
          </span>
        )}
        <Counters stats={seat.fatigue ? { ...seat.stats, fatigue: seat.fatigue } : seat.stats} />
        <StatusChips table={table} statuses={seat.statuses} />
      </div>
    </section>
  );
}

function FreeSlot({ controls, seat, slot }: SideProps & { slot: Slot }): JSX.Element {
  const { table, duel, offers, plan } = controls;
  const offer = offers.slots.find((one) => one.seat === seat.seat && isSameSlot(one.slot, slot));
  const isOwn = seat.seat === duel.near;
  const { hint } = table;
  const chosen =
    hint?.do === 'choose' && !hint.target && duel.choice?.options.find((one) => one.option === hint.option);
  const hinted = chosen ? chosen.seat === seat.seat && chosen.slot : isOwn && slotOf(hint);
  return (
    <button
      class="cards-free"
      aria-label={`${nameOfSeat(table, seat.seat)}, column ${number(slot[0] + 1)}, row ${number(slot[1] + 1)}`}
      disabled={!offer}
      data-slot={[seat.seat, ...slot].join()}
      data-offer={offer && 'target'}
      data-held={(isOwn && isSameSlot(plan?.slot, slot)) || undefined}
      data-hint={isSameSlot(hinted || undefined, slot) || undefined}
      onClick={() => offer && controls.take(offer.step)}
    />
  );
}

/** In a row that closes up, a card can be played in before one that is there. */
function Gap({ controls, seat, slot, card }: SideProps & { slot: Slot; card: Card }): JSX.Element | null {
  const { table, duel, offers, plan } = controls;
  const offer = offers.slots.find((one) => one.seat === seat.seat && isSameSlot(one.slot, slot));
  const isHeld = seat.seat === duel.near && isSameSlot(plan?.slot, slot);
  if (!isHeld && (!offer || offers.choice)) return null;
  return (
    <button
      class="cards-free cards-gap"
      aria-label={`Before ${table.looks.name(card.template)}, column ${number(slot[0] + 1)}`}
      disabled={!offer}
      data-offer={offer && 'target'}
      data-held={isHeld || undefined}
      onClick={() => offer && controls.take(offer.step)}
    />
  );
}

export function Field(props: SideProps): JSX.Element {
  const { controls, seat } = props;
  const { rows, slots } = rulebookOf(controls.table);
  const cards = cardsIn(controls.duel, 'board', seat.seat);
  // A line of enemies stands in the middle, as nobody will play a card into its free slots.
  const isLine = isOnlyBoard(seat) && rows === 1 && !controls.offers.slots.some((one) => one.seat === seat.seat);
  const shown = isLine ? slots.filter((slot) => cards.some((card) => isSameSlot(card.slot, slot))) : slots;
  return (
    <div
      class={`cards-field cards-${edgeOf(props)}`}
      style={{ '--seat': seatColor(seat.seat) }}
      data-line={isLine || undefined}
      role="group"
      aria-label={`${nameOf(props)}'s board`}
    >
      {shown.map((slot) => {
        const card = cards.find((one) => isSameSlot(one.slot, slot));
        const worn = controls.duel.cards.get(card?.equipment ?? 0);
        // The two front rows face each other.
        const gridRow = String(edgeOf(props) === 'near' ? slot[1] + 1 : rows - slot[1]);
        return (
          <div
            key={card?.id ?? slot.join()}
            class="cards-slot"
            style={{ gridRow, gridColumn: isLine ? undefined : String(slot[0] + 1) }}
          >
            {card ? <CardButton controls={controls} card={card} /> : <FreeSlot {...props} slot={slot} />}
            {card && <Gap {...props} slot={slot} card={card} />}
            {worn && <Worn controls={controls} card={worn} />}
          </div>
        );
      })}
    </div>
  );
}

export function Hand(props: SideProps): JSX.Element {
  const { controls, seat } = props;
  // Ids are dealt at random, so a new card would otherwise push in anywhere.
  const order = useRef<number[]>([]);
  const ids = cardsIn(controls.duel, 'hand', seat.seat).map(({ id }) => id);
  order.current = [...new Set([...order.current.filter((id) => ids.includes(id)), ...ids])];
  const cards = order.current.flatMap((id) => controls.duel.cards.get(id) ?? []);
  const hand = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    hand.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [controls.table.selected]);
  return (
    <div
      ref={hand}
      class={`cards-hand cards-${edgeOf(props)}`}
      role="group"
      aria-label={`${nameOf(props)}'s hand`}
      data-open={cards.length > 0 || undefined}
    >
      {!(controls.isMulligan && edgeOf(props) === 'near') &&
        cards.map((card) => (
          <div key={card.id} class="cards-grip">
            <CardButton controls={controls} card={card} />
          </div>
        ))}
      {Array.from({ length: Math.min(seat.hand - cards.length, MOST_BACKS) }, (_, index) => (
        <span key={index} class="cards-back" />
      ))}
    </div>
  );
}

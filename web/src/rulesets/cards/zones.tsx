// The middle of the table: the market, and the zones that the game declares.
import type { JSX } from 'preact';
import { number } from '../../kit/words';
import type { Controls } from './controls';
import { cardsIn } from './duel';
import { CardButton } from './face';
import { pilesForSale, pilesIn, placeName } from './piles';
import type { Place } from './piles';

/** The most piles in a row of the market, on a wide table and on a narrow one. */
const MOST_ACROSS = { wide: 7, narrow: 4 };
/** A shared zone with more piles than this, as one for cards that are out of the game, lies in one stack. */
const MOST_SPREAD = 3;

export function Market({ controls }: { controls: Controls }): JSX.Element | null {
  const { table } = controls;
  const piles = pilesForSale(table);
  if (!piles.length) return null;
  const across = (most: number): number => Math.ceil(piles.length / Math.ceil(piles.length / most));
  const empty = table.state.get('empty_piles');
  return (
    <div
      class="cards-market"
      role="group"
      aria-label="Market"
      data-title={empty ? `Market · ${number(empty)} sold out` : 'Market'}
      style={{ '--wide': across(MOST_ACROSS.wide), '--narrow': across(MOST_ACROSS.narrow) }}
    >
      {piles.map(({ card, copies }) => (
        <CardButton
          key={card.price === undefined ? card.id : `${card.zone} ${card.template} ${JSON.stringify(card.stats)}`}
          {...{ controls, card, copies }}
        />
      ))}
    </div>
  );
}

function Zone({ controls, place, size }: { controls: Controls; place: Place; size: number }): JSX.Element {
  const { table, duel } = controls;
  const piles = pilesIn(duel, place);
  const hidden = size - cardsIn(duel, place.zone, place.seat).length;
  const isStacked = place.seat === undefined && piles.length > MOST_SPREAD;
  const name = placeName(table, place);
  return (
    <div class="cards-zone" role="group" aria-label={name} data-shared={place.seat === undefined || undefined}>
      <small>{name}</small>
      <div>
        {isStacked && (
          <button class="cards-stack" title="Look through it" onClick={() => controls.openPile(place)}>
            {number(size)}
          </button>
        )}
        {!isStacked && piles.map((pile) => <CardButton key={pile.card.id} controls={controls} {...pile} />)}
        {hidden > 0 && <span class="cards-stack cards-hidden">{number(hidden)}</span>}
        {size === 0 && <span class="cards-stack cards-empty">0</span>}
      </div>
    </div>
  );
}

/** Each seat's zone is shown while it holds a card. The seat whose turn it is always has its own, so nothing jumps. */
export function Zones({ controls }: { controls: Controls }): JSX.Element | null {
  const { zones = {}, active } = controls.duel;
  const places = Object.entries(zones)
    .filter(([, { for_sale }]) => !for_sale)
    .flatMap(([zone, { shared, counts }]) =>
      counts.map((size, seat) => ({ place: { zone, seat: shared ? undefined : seat }, size })),
    )
    .filter(({ place: { seat }, size }) => size > 0 || seat === undefined || seat === active)
    .sort((a, b) => Number(a.place.seat === undefined) - Number(b.place.seat === undefined));
  if (!places.length) return null;
  return (
    <div class="cards-zones">
      {places.map(({ place, size }) => (
        <Zone key={[place.zone, place.seat].join()} {...{ controls, place, size }} />
      ))}
    </div>
  );
}

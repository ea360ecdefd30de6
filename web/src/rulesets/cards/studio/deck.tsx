// A deck beside the cards that could go into it, with its curve of costs.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Glyph } from '../../../kit/glyph';
import { count, number } from '../../../kit/words';
import { Curve } from '../../../studio/boards/curve';
import { useStudio } from '../../../studio/context';
import { Complaints } from '../../../studio/forms/field';
import type { Slot } from '../../../studio/model/slot';
import { isFields, textOf } from '../../../studio/model/values';
import { SignButton } from '../../../studio/sign';
import { faceOf } from './answers';

/** Of the cards on offer. The rest are found by searching. */
const MOST_SHOWN = 60;
const DEAREST_BAR = 15;

/** A deck is written as a map of counts, or as a list in which a card may repeat. */
const isListed = ({ value }: Slot): boolean => value !== undefined && !isFields(value);

function copiesOf(cards: Slot): Map<string, number> {
  if (!isListed(cards)) return new Map(cards.keys.map((id) => [id, cards.member(id).number ?? 0]));
  const copies = new Map<string, number>();
  for (const id of cards.list.map(textOf)) copies.set(id, (copies.get(id) ?? 0) + 1);
  return copies;
}

function addCopies(cards: Slot, id: string, step: 1 | -1): void {
  const copies = (copiesOf(cards).get(id) ?? 0) + step;
  if (isListed(cards) && step > 0) cards.add(id);
  else if (isListed(cards)) cards.item(cards.list.lastIndexOf(id)).set(undefined);
  else if (copies > 0) cards.member(id).set(copies);
  else cards.member(id).remove();
}

function CardRow({ id, copies, cards }: { id: string; copies?: number; cards: Slot }): JSX.Element {
  const { project, reveal } = useStudio();
  const { name, color } = project.look('templates', id);
  const face = faceOf(project.loaded, id);
  return (
    <li class="deck-card" style={{ '--tint': color }}>
      <span class="deck-cost">{face?.costs_x ? 'X' : face?.cost}</span>
      <button class="bare" title={face?.text} onClick={() => reveal(['templates', id])}>
        <b>{name}</b>
        <small>{face?.text}</small>
      </button>
      {face?.type === 'character' && (
        <small class="deck-stats">
          <Glyph name="sword" /> {face.attack} <Glyph name="heart" /> {face.health}
        </small>
      )}
      {copies !== undefined && (
        <>
          <SignButton sign="less" label={`One less ${name}`} onClick={() => addCopies(cards, id, -1)} />
          <b class="deck-copies">{copies}</b>
        </>
      )}
      <SignButton
        sign="add"
        label={`${copies === undefined ? 'Add' : 'One more'} ${name}`}
        onClick={() => addCopies(cards, id, 1)}
      />
    </li>
  );
}

export function DeckEditor({ id }: { id: string }): JSX.Element {
  const { project } = useStudio();
  const [search, setSearch] = useState('');
  const deck = project.definition('decks', id);
  const cards = deck.member('cards');
  const copies = copiesOf(cards);
  const costOf = (card: string): number => faceOf(project.loaded, card)?.cost ?? 0;
  const byCost = (ids: string[]): string[] => ids.sort((a, b) => costOf(a) - costOf(b));
  const held = byCost([...copies.keys()]);
  const total = (of: string[], weight: (card: string) => number = () => 1): number =>
    of.reduce((sum, card) => sum + (copies.get(card) ?? 0) * weight(card), 0);
  const bar = (card: string): number => Math.min(costOf(card), DEAREST_BAR);
  const curve = Array.from({ length: Math.max(...held.map(bar), 6) + 1 }, (_, x) => ({
    x,
    y: total(held.filter((card) => bar(card) === x)),
  }));
  const offered = project.ids('templates').filter((card) => {
    const face = faceOf(project.loaded, card);
    const text = [project.look('templates', card).name, face?.text, face?.type, ...(face?.traits ?? [])].join(' ');
    return !copies.has(card) && face?.type !== 'hero' && text.toLowerCase().includes(search.toLowerCase());
  });
  const [size, random] = [total(held), deck.member('random').number];
  const about = [
    count(size, 'card'),
    size && `costing ${number(total(held, costOf) / size)} on average`,
    random && `and ${number(random)} at random`,
  ];
  return (
    <div class="deck-editor">
      <section aria-label="In the deck">
        <Curve title={about.filter(Boolean).join(', ')} axis="Cost" color="var(--good)" points={curve} isBars />
        <Complaints slot={cards} />
        <ul>
          {held.map((card) => (
            <CardRow key={card} id={card} copies={copies.get(card)} cards={cards} />
          ))}
        </ul>
      </section>
      <section aria-label="Other cards">
        <input
          type="text"
          aria-label="Find a card"
          placeholder={`Find among ${count(offered.length, 'other card')}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <ul>
          {byCost(offered)
            .slice(0, MOST_SHOWN)
            .map((card) => (
              <CardRow key={card} id={card} cards={cards} />
            ))}
        </ul>
        {offered.length > MOST_SHOWN && (
          <small class="muted">Search to see the other {number(offered.length - MOST_SHOWN)}.</small>
        )}
      </section>
    </div>
  );
}

// One card or seat in full: all its text, what its statuses mean, and why its numbers are what they are.
import type { JSX } from 'preact';
import { number, sentence } from '../../kit/words';
import type { Controls } from './controls';
import { duelOf, explain, holderOf, rulebookOf } from './duel';
import type { Card, CardTable, Explanation, Modifier, Seat } from './duel';
import { CardFace } from './face';
import { durationText, isStatBonus, nameOf, signed, statusName } from './words';

type Note = readonly [heading: string, text: string];

function describeModifier({ looks }: CardTable, { status, aura, operation, amount }: Modifier): string {
  const words: Record<string, string> = { set: 'set to ', mul: '×', min: 'at most ', max: 'at least ' };
  const named = status && (isStatBonus(status) ? 'a bonus' : looks.name(status, 'statuses'));
  const cause = named ?? (aura ? looks.name(aura) : 'an aura');
  return `${operation === 'add' ? signed(amount) : `${words[operation] ?? ''}${number(amount)}`} from ${cause}`;
}

function statNotes(table: CardTable, card: Card, { resolved }: Explanation): Note[] {
  const printed = rulebookOf(table).printed.get(card.template) ?? card;
  return (['attack', 'health', 'cost'] as const).flatMap((name): Note[] => {
    const { base = 0, modifiers = [] } = resolved[name === 'health' ? 'max_health' : name] ?? {};
    const damage = name === 'health' ? card.max_health - card.health : 0;
    const parts = [
      ...(base === printed[name] ? [] : [`${signed(base - printed[name])} from effects`]),
      ...modifiers.map((modifier) => describeModifier(table, modifier)),
      ...(damage ? [`${signed(-damage)} from damage`] : []),
    ];
    const text = [`${number(printed[name])} printed`, ...parts].join(', ');
    return parts.length ? [[`${sentence(name)} ${number(card[name])}`, text]] : [];
  });
}

function notesOn(table: CardTable, holder: Card | Seat): Note[] {
  const explanation = explain(table, holder.id);
  const statuses = holder.statuses.map((status): Note => {
    const left = status.duration ? [durationText(status.duration)] : [];
    return [statusName(table, status), [...(rulebookOf(table).statuses.get(status.id) ?? []), ...left].join(' ')];
  });
  const counters = Object.entries(holder.stats ?? {}).map(([name, value]): Note => [sentence(name), number(value)]);
  const { intent } = holder;
  const next: Note[] = intent ? [[intent.name ? `Next, ${intent.name}` : 'Next', intent.text]] : [];
  if (!explanation) return [];
  if (!('zone' in holder)) {
    const abilities = explanation.abilities.map(({ id, name, text }): Note => [name ?? sentence(id ?? ''), text]);
    return [['Health', `${number(holder.health)} of ${number(holder.max_health)}`], ...next, ...statuses, ...abilities];
  }
  if (holder.zone === 'discard') return [['In the discard pile', '']];
  const price = Object.entries(holder.zone === 'board' ? {} : (holder.costs ?? {}));
  const amounts = price.map(([resource, amount]) => `${number(amount)} ${table.looks.name(resource, 'resources')}`);
  const costs: Note[] = amounts.length ? [['Costs', amounts.join(', ')]] : [];
  const traits: Note[] = holder.traits.length ? [['Traits', holder.traits.map(sentence).join(', ')]] : [];
  const spent: Note[] =
    holder.exhausted && !intent && ['board', 'hero'].includes(holder.zone) ? [['Exhausted', '']] : [];
  const worn = duelOf(table).cards.get(holder.equipment ?? 0);
  const equipment: Note[] = worn ? [[`Wears ${table.looks.name(worn.template)}`, worn.text]] : [];
  return [
    ...next,
    ...costs,
    ...statNotes(table, holder, explanation),
    ...equipment,
    ...statuses,
    ...spent,
    ...counters,
    ...traits,
  ];
}

export function Detail({ controls: { table, duel, shown } }: { controls: Controls }): JSX.Element {
  const holder = holderOf(duel, shown);
  if (!holder) return <aside class="cards-detail cards-idle">Point at a card, or tap it, to read it here.</aside>;
  const isCard = 'zone' in holder;
  return (
    <aside key={holder.id} class="cards-detail" aria-label="Details">
      {isCard && (
        <div class="cards-card" aria-hidden="true">
          <CardFace table={table} face={holder} isFull />
        </div>
      )}
      <div class="cards-notes">
        <p>
          <strong>{nameOf(table, holder.id)}</strong> {isCard && holder.text}
        </p>
        {notesOn(table, holder).map(([heading, text], index) => (
          <p key={index}>
            <b>{heading && text ? `${heading}:` : heading}</b> {text}
          </p>
        ))}
      </div>
    </aside>
  );
}

// A card's face, generated from its definition. It lays itself out for whatever box it is given.
import type { JSX } from 'preact';
import { Glyph } from '../../kit/glyph';
import type { GLYPHS } from '../../kit/glyph';
import { Icon } from '../../kit/icon';
import { number, sentence } from '../../kit/words';
import { entityProps } from './controls';
import type { Controls } from './controls';
import { besidesMana, duelOf, isForSale, rulebookOf } from './duel';
import type { Card, CardTable, Face, Intent, Status } from './duel';
import { hitsText, isStatBonus, statusName } from './words';
import './styles/face.css';

const hasAttack = (face: Face): boolean => face.type === 'character' || face.attack > 0;
const hasHealth = (face: Face): boolean => face.type === 'character' || face.type === 'artifact';

export function StatusChips({ table, statuses }: { table: CardTable; statuses: readonly Status[] }): JSX.Element {
  // A bonus only changes a number that the card shows anyway.
  const listed = statuses.filter(({ id }) => !isStatBonus(id));
  return (
    <span class="cards-statuses">
      {listed.map((status, index) => (
        <span key={index} class="cards-status" style={{ '--tint': table.looks.of(status.id, 'statuses').color }}>
          {statusName(table, status)}
        </span>
      ))}
    </span>
  );
}

/** The move that a card or a seat has announced. */
export function IntentChip({ intent }: { intent: Intent }): JSX.Element {
  const hits = hitsText(intent);
  return (
    <span class="cards-intent" data-hits={hits && true} title={intent.text}>
      <Glyph name={hits ? 'sword' : 'hourglass'} />
      {hits && <b>{hits}</b>}
      <span>{intent.name ?? (hits ? '' : intent.text)}</span>
    </span>
  );
}

interface BadgeProps {
  stat: string;
  glyph: keyof typeof GLYPHS;
  text: string;
  /** Above 0 if it is more than is printed. */
  change: number;
}

function Badge({ stat, glyph, text, change }: BadgeProps): JSX.Element {
  return (
    <span
      class={`cards-badge cards-${stat}`}
      role="img"
      aria-label={`${stat} ${text}`}
      data-changed={change || undefined}
    >
      <Glyph name={glyph} />
      {text}
      {change !== 0 && <small>{change > 0 ? '▲' : '▼'}</small>}
    </span>
  );
}

interface FaceProps {
  table: CardTable;
  face: Face | Card;
  /** With its cost and all its text, even on the board. */
  isFull?: boolean;
}

export function CardFace({ table, face: given, isFull }: FaceProps): JSX.Element {
  const look = table.looks.of(given.template);
  const printed = rulebookOf(table).printed.get(given.template) ?? given;
  // The engine keeps a discarded card as it was last known, wounds and all.
  const face = 'zone' in given && given.zone === 'discard' ? printed : given;
  const card = 'zone' in given && face === given ? given : undefined;
  const isPlaced = card?.zone === 'board' && !isFull;
  const intent = isPlaced ? card.intent : undefined;
  const isInZone = card && !isFull && duelOf(table).zones?.[card.zone]?.for_sale === false;
  const stats = Object.entries(card?.stats ?? {}).map(([name, value]) => `${sentence(name)} ${number(value)}`);
  const isHurt = card !== undefined && card.health < card.max_health;
  // With no board nearly every card is a spell, and its traits tell more.
  const kind =
    face.type === 'character' || !rulebookOf(table).hasBoard
      ? face.traits.map(sentence).join(', ')
      : sentence(face.type);
  // A card for sale shows what it takes to buy.
  const price = card && isForSale(duelOf(table), card.zone) ? face.price : undefined;
  const cost = face.costs_x && price === undefined ? 'X' : number(price ?? face.cost);
  const others = besidesMana(price === undefined ? face.costs : face.prices);
  const hasMana = others.length ? cost !== '0' : rulebookOf(table).hasCosts;
  return (
    <span class="cards-face" data-type={face.type} style={{ '--tint': look.color, '--size': look.size }}>
      <span class="cards-art">
        <Icon look={look} />
      </span>
      <span class="cards-name">{look.name}</span>
      <span class="cards-text">
        {/* On the board, chips show the statuses that it has now, so the printed ones would repeat or mislead. */}
        {isPlaced && <StatusChips table={table} statuses={card.statuses} />}
        {isInZone && <span class="cards-stats">{stats.join(', ')}</span>}
        <span class="cards-rules">{intent ? `Next: ${intent.text}` : isPlaced ? face.rules_text : face.text}</span>
      </span>
      <span class="cards-foot">
        {hasAttack(face) && !intent && (
          <Badge stat="attack" glyph="sword" text={number(face.attack)} change={face.attack - printed.attack} />
        )}
        <span class="cards-kind">{isPlaced && card.exhausted && !intent ? <Glyph name="hourglass" /> : kind}</span>
        {hasHealth(face) && (
          <Badge
            stat="health"
            glyph="heart"
            text={number(face.health)}
            change={isHurt ? -1 : face.health - printed.health}
          />
        )}
      </span>
      {intent && <IntentChip intent={intent} />}
      {!isPlaced && face.type !== 'hero' && (
        <span class="cards-costs">
          {hasMana && <Badge stat="cost" glyph="drop" text={cost} change={face.cost - printed.cost} />}
          {others.map(([resource, amount]) => (
            <span
              key={resource}
              class="cards-badge cards-cost cards-resource"
              role="img"
              aria-label={`${number(amount)} ${table.looks.name(resource, 'resources')}`}
            >
              <Icon look={table.looks.of(resource, 'resources')} />
              {number(amount)}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

export function CardButton(props: { controls: Controls; card: Card; copies?: number }): JSX.Element {
  const { controls, card, copies = 1 } = props;
  const isAside = card.returning ?? controls.aside?.includes(card.id);
  return (
    <button
      class="cards-card"
      data-spent={(card.zone === 'board' && card.exhausted && !card.intent) || undefined}
      data-aside={isAside || undefined}
      {...entityProps(controls, card.id)}
    >
      <CardFace table={controls.table} face={card} />
      {isAside && <span class="cards-stamp">Replace</span>}
      {copies > 1 && <span class="cards-copies">×{number(copies)}</span>}
    </button>
  );
}

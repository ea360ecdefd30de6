// Card battles in the browser.
import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from 'sandtable';
import type { RulesetView } from '../../kit/table';
import { Bar } from './bar';
import { useControls } from './controls';
import { Detail } from './detail';
import { useDrag } from './drag';
import { isOnlyBoard, rulebookOf } from './duel';
import type { CardTable, Seat } from './duel';
import { showEvents, survey } from './effects';
import { KEYS, useCardKeys } from './keys';
import { Field, Hand, Plate } from './side';
import { Trays } from './tray';
import { describeCommand, describeEvent, summarise } from './words';
import { Market, Zones } from './zones';
import './styles/cards.css';
import './styles/zones.css';
import './styles/plate.css';
import './styles/marks.css';
import './styles/narrow.css';

type Box = RefObject<HTMLDivElement | null>;

/** Events wait for the next drawing of the table, so that a card that has just come can be shown being hit. */
function useEffects(table: CardTable, root: Box, layer: Box): void {
  const waiting = useRef<{ events: GameEvent<'cards'>[]; before: ReturnType<typeof survey> }>(undefined);
  useEffect(() => {
    const stopEvents = table.onEvents((events) => {
      if (!root.current || !layer.current) return;
      waiting.current ??= { events: [], before: survey(root.current, layer.current) };
      waiting.current.events.push(...events);
    });
    const stopJumps = table.onJump(() => {
      waiting.current = undefined;
      layer.current?.replaceChildren();
    });
    return () => {
      stopEvents();
      stopJumps();
    };
  }, [table]);
  useLayoutEffect(() => {
    if (!waiting.current || !root.current || !layer.current) return;
    showEvents(layer.current, waiting.current.events, waiting.current.before, survey(root.current, layer.current));
    waiting.current = undefined;
  });
}

function Board({ table }: { table: CardTable }): JSX.Element {
  const controls = useControls(table);
  const root = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  useEffects(table, root, layer);
  useCardKeys(controls, root);
  useDrag(controls, root, layer);
  const { duel, offers } = controls;
  const { columns, rows, hasBoard } = rulebookOf(table);
  // The far side comes first, so that the first target that keys come to is an enemy's.
  const far = duel.seats.filter(({ seat }) => seat !== duel.near);
  const near = duel.seats.filter(({ seat }) => seat === duel.near);
  const each = (seats: Seat[], Part: typeof Plate): JSX.Element[] =>
    seats.map((seat) => <Part key={seat.id} controls={controls} seat={seat} />);
  const plated = far.filter((seat) => !isOnlyBoard(seat));
  return (
    <div
      ref={root}
      class="cards-table"
      style={{ '--columns': columns, '--rows': rows }}
      data-crowded={(hasBoard && (rows * duel.seats.length > 4 || columns > 7)) || undefined}
      data-many={far.length > 1 || undefined}
      data-aiming={offers.targets.size + offers.slots.length > 0 || undefined}
    >
      <div class="cards-far-plates">{each(plated, Plate)}</div>
      {each(near, Plate)}
      <div class="cards-felt">
        {hasBoard && each([...far, ...near], Field)}
        <Market controls={controls} />
        <Zones controls={controls} />
        <Bar controls={controls} />
        <Trays controls={controls} />
      </div>
      <div class="cards-far-hands">{each(plated, Hand)}</div>
      {each(near, Hand)}
      <Detail controls={controls} />
      <div ref={layer} class="cards-layer" aria-hidden="true" />
    </div>
  );
}

export const view: RulesetView<'cards'> = {
  genre: 'Card battles',
  Board,
  describeCommand,
  describeEvent,
  summarise,
  concession: { do: 'concede' },
  keys: KEYS,
};

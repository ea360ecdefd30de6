// Dragging a card to where it goes: the same as a click on the card and a click on that place.
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Controls } from './controls';
import { stretch } from './effects';
import { onlyAction } from './plan';

/** In CSS pixels: a press that moves less is a click. */
const DRAG = 12;

/** A card of the hand is played by dropping it on the table, and one for sale is bought by bringing it to one's side. */
function isPlaceFor(zone: string | undefined, under: Element | null): boolean {
  return Boolean(under?.closest(zone === 'market' ? '.cards-near' : '.cards-felt'));
}

export function useDrag(
  controls: Controls,
  root: RefObject<HTMLElement | null>,
  layer: RefObject<HTMLElement | null>,
): void {
  const latest = useRef(controls);
  latest.current = controls;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const arrow = Object.assign(document.createElement('span'), { className: 'cards-beam cards-arrow' });
    let grip: { entity: number; x: number; y: number } | undefined;
    let hasDragged = false;

    function press({ target, button, clientX: x, clientY: y }: PointerEvent): void {
      const card =
        target instanceof Element
          ? target.closest<HTMLElement>(':is(.cards-card, .cards-seat)[data-offer=source]')
          : null;
      const isFree = card && !button && !latest.current.isMulligan && !card.closest('.cards-tray');
      grip = isFree ? { entity: Number(card.dataset.entity), x, y } : undefined;
      hasDragged = false;
    }

    function move({ clientX: x, clientY: y }: PointerEvent): void {
      if (!grip || !layer.current || (!hasDragged && Math.hypot(x - grip.x, y - grip.y) < DRAG)) return;
      if (!hasDragged) latest.current.take({ entity: grip.entity });
      hasDragged = true;
      const { left, top } = layer.current.getBoundingClientRect();
      layer.current.append(stretch(arrow, { x: grip.x - left, y: grip.y - top }, { x: x - left, y: y - top }));
    }

    function release({ type, clientX, clientY }: PointerEvent): void {
      const held = hasDragged ? grip?.entity : undefined;
      grip = undefined;
      arrow.remove();
      if (!held) return;
      const { duel, offers, take, cancel } = latest.current;
      const under = type === 'pointerup' ? document.elementFromPoint(clientX, clientY) : null;
      const target = under?.closest<HTMLElement>('[data-offer=target]');
      const other = under?.closest<HTMLElement>('[data-entity]');
      const action = onlyAction(offers);
      if (target) target.click();
      else if (other && other.dataset.entity === String(held)) return;
      else if (action && isPlaceFor(duel.cards.get(held)?.zone, under)) take(action);
      else if (other?.matches('.cards-slot > *, .cards-seat')) other.click();
      else cancel();
    }

    // A drag that ends where it began also makes a click, which would play the card. Keys' clicks have no `detail`.
    function swallow(event: MouseEvent): void {
      if (hasDragged && event.detail) event.stopPropagation();
    }

    root.current?.addEventListener('pointerdown', press, options);
    root.current?.addEventListener('click', swallow, options);
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
    return () => listening.abort();
  }, []);
}

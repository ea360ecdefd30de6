// Brief pictures of what has just happened, drawn over the table. The table itself only ever shows the present state.
import type { GameEvent } from 'sandtable';
import type { Point } from '../../kit/camera';
import { prefersStillness } from '../../kit/motion';
import { number } from '../../kit/words';

/** In ms. */
const LUNGE = 320;
const LINGER = 1200;

interface Spot extends Point {
  element: HTMLElement;
  width: number;
  height: number;
}

/** Where each card and seat is now, from the corner of the layer. */
export function survey(root: HTMLElement, layer: HTMLElement): Map<number, Spot> {
  const origin = layer.getBoundingClientRect();
  const spots = new Map<number, Spot>();
  for (const element of root.querySelectorAll<HTMLElement>('[data-entity]')) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left - origin.left + width / 2, top - origin.top + height / 2];
    if (width) spots.set(Number(element.dataset.entity), { element, x, y, width, height });
  }
  return spots;
}

const px = (length: number): string => `${length.toFixed(1)}px`;

function flash(layer: HTMLElement, element: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  layer.append(element);
  element.animate(frames, { fill: 'both', ...timing }).onfinish = () => element.remove();
}

function make(className: string, { x, y }: Spot): HTMLElement {
  const element = Object.assign(document.createElement('span'), { className });
  Object.assign(element.style, { left: px(x), top: px(y) });
  return element;
}

function float(layer: HTMLElement, spot: Spot, kind: string, amount: number, delay: number): void {
  const element = make(`cards-float cards-${kind}`, spot);
  element.textContent = `${kind === 'healed' ? '+' : '−'}${number(amount)}`;
  const frames = [
    { opacity: 0, scale: 0.4 },
    { opacity: 1, scale: 1.15, offset: 0.12 },
    { opacity: 1, scale: 1, offset: 0.75 },
    { opacity: 0, scale: 0.9 },
  ];
  flash(layer, element, frames, { duration: LINGER, delay });
}

/** Lays a line from one point to another. */
export function stretch(line: HTMLElement, from: Point, to: Point): HTMLElement {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const rotate = `${String(Math.atan2(y, x))}rad`;
  Object.assign(line.style, { left: px(from.x), top: px(from.y), width: px(Math.hypot(x, y)), rotate });
  return line;
}

function beam(layer: HTMLElement, from: Spot, to: Spot): void {
  const element = stretch(make('cards-beam', from), from, to);
  const frames = [{ scale: '0 1' }, { scale: '1 1', opacity: 1, offset: 0.25 }, { scale: '1 1', opacity: 0 }];
  flash(layer, element, frames, { duration: 2 * LUNGE });
}

/** A copy of a card that has left the board, which stays long enough to be seen going. */
function ghost(layer: HTMLElement, spot: Spot): HTMLElement {
  const element = make('cards-card cards-ghost', spot);
  Object.assign(element.style, { width: px(spot.width), height: px(spot.height) });
  element.append(...[...spot.element.children].map((child) => child.cloneNode(true)));
  const frames = [{ opacity: 1 }, { opacity: 1, scale: 1, offset: 0.45 }, { opacity: 0, scale: 0.8 }];
  flash(layer, element, frames, { duration: LINGER * 0.75 });
  return element;
}

function lunge(element: HTMLElement, from: Spot, to: Spot): void {
  const translate = `${px((to.x - from.x) * 0.7)} ${px((to.y - from.y) * 0.7)}`;
  element.animate([{ zIndex: 5 }, { translate, zIndex: 5, offset: 0.45 }, { zIndex: 5 }], { duration: LUNGE });
}

/** `before` is from the table as it was drawn before the events, and `after` as it is drawn now. */
export function showEvents(
  layer: HTMLElement,
  events: readonly GameEvent<'cards'>[],
  before: Map<number, Spot>,
  after: Map<number, Spot>,
): void {
  const isCalm = prefersStillness();
  const spotOf = (entity = 0): Spot | undefined => after.get(entity) ?? before.get(entity);
  const ghosts = new Map<number | undefined, HTMLElement>();
  for (const { event, entity = 0 } of events) {
    const spot = before.get(entity);
    if (event === 'died' && spot && !isCalm) ghosts.set(entity, ghost(layer, spot));
  }
  const totals = new Map<string, { spot: Spot; kind: string; amount: number }>();
  for (const { event, entity, other, seat = 0, value = 0 } of events) {
    const [spot, target] = [spotOf(entity), spotOf(other)];
    if (spot && (event === 'damaged' || event === 'healed')) {
      const key = [event, entity].join();
      totals.set(key, { spot, kind: event, amount: value + (totals.get(key)?.amount ?? 0) });
    }
    if (isCalm || !target) continue;
    if (spot && event === 'attack_declared') lunge(ghosts.get(entity) ?? spot.element, spot, target);
    const source = spot ?? spotOf(seat + 1);
    if (source && ['played', 'ability_used', 'secret_revealed'].includes(event)) beam(layer, source, target);
  }
  for (const { spot, kind, amount } of totals.values())
    float(layer, spot, kind, amount, kind === 'healed' ? 2 * LUNGE : LUNGE / 2);
}

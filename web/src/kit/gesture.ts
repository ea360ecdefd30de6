// One gesture acts once. A double click, a tap and a held key each send several events, and the later ones must not
// reach a control that the first one brought up or gave a new meaning. Every control on the page is guarded from here.

/** A mouse button or a finger going down. */
interface Press {
  control: Element;
  label: string | null;
  x: number;
  y: number;
  /** In ms: when it went down, or else came up. */
  at: number;
  /** Whether it sent a command or spent something. The same control then means something else, whatever it says. */
  acted: boolean;
}

export const CONTROLS = 'button, a[href], summary, select, input, textarea';

/** A finger's second tap is this soon, in ms, and this near, in CSS pixels. A mouse's system counts its own clicks. */
const DOUBLE_TAP = { time: 300, distance: 20 };
/** In ms: a run of clicks that lasts longer is someone playing fast. */
const LONGEST_GESTURE = 500;
/** Keys that only move through something, and so may be held. */
const REPEATABLE = /^(Arrow\w+|Page\w+|Home|End|Tab|F\d+|[-+=,.[\]])$/;

/** The last press that counted. */
let first: Press | undefined;
/** The press whose click is still to come. */
let current: Press | undefined;
let leftover = false;
let pointing = false;

/** Says that the press under way has sent a command or spent something. */
export function markActed(): void {
  if (first) first.acted = true;
}

/** Whether the press under way is only the rest of a gesture that has had its effect. For what acts with no click. */
export function isLeftover(): boolean {
  return leftover;
}

/** Whether the focus is where a mouse or a finger left it, and not where someone took it with Tab. */
export function isPointing(): boolean {
  return pointing;
}

function controlOf(target: EventTarget | null): Element {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;
}

function labelOf(control: Element): string | null {
  return control.getAttribute('aria-label') ?? (control.matches('button') ? control.textContent : null);
}

function judge(press: Press, isRepeated: boolean): void {
  const hasChanged = first && (first.acted || first.control !== press.control || first.label !== press.label);
  leftover = isRepeated && Boolean(hasChanged);
  if (!leftover) first = press;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown({ target, pointerType, clientX: x, clientY: y, timeStamp: at }: PointerEvent): void {
  const control = controlOf(target);
  current = { control, label: labelOf(control), x, y, at, acted: false };
  pointing = true;
  leftover = false;
  // Only the mousedown that follows has a mouse's count of clicks.
  if (pointerType === 'mouse') return;
  const isNear = first && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.distance;
  judge(current, Boolean(first && isNear && at - first.at < DOUBLE_TAP.time));
}

function onPointerUp({ timeStamp }: PointerEvent): void {
  if (current) current.at = timeStamp;
}

/** A tap's mouse events come after the finger has lifted, and go to whatever is there by then. */
function isStray({ target }: MouseEvent): boolean {
  return leftover || (current !== undefined && !controlOf(target).contains(current.control));
}

function onMouseDown(event: MouseEvent): void {
  if (current && current !== first && !leftover) {
    const isQuick = first !== undefined && current.at - first.at < LONGEST_GESTURE;
    judge(current, event.detail === 2 || (event.detail > 2 && isQuick));
  }
  if (isStray(event)) ignore(event);
}

function onClick(event: MouseEvent): void {
  // A key's click has no count, and a script's is not trusted.
  if (!event.detail || !event.isTrusted) return;
  if (isStray(event)) ignore(event);
  current = undefined;
  leftover = false;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, ctrlKey, metaKey, target } = event;
  if (key === 'Tab') pointing = false;
  if (!repeat || ctrlKey || metaKey || REPEATABLE.test(key)) return;
  const control = controlOf(target);
  if (control.matches('input, select, textarea') && key !== 'Enter') return;
  // A held Space still scrolls a page.
  if (key === ' ' && !control.matches(CONTROLS)) event.stopImmediatePropagation();
  else ignore(event);
}

/** Guards the page from now on. Calling it again changes nothing. */
export function guardGestures(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

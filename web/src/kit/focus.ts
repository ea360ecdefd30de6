// Keeps the keyboard's place when the control that it has just pressed goes away, as an upgrade does once it is bought.
import { CONTROLS } from './gesture';

let watcher: MutationObserver | undefined;

function ancestorsOf({ parentElement: parent }: HTMLElement): HTMLElement[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** A control of the same kind that has taken its place, or else what held it, from where Tab goes on. */
function focusInPlaceOf(control: HTMLElement, ancestors: HTMLElement[]): void {
  const holder = ancestors.find(({ isConnected }) => isConnected);
  const kind = control.classList[0];
  if (!holder) return;
  const like = kind ? holder.querySelector<HTMLElement>(`button.${CSS.escape(kind)}:enabled`) : null;
  if (!like && !holder.hasAttribute('tabindex')) holder.tabIndex = -1;
  (like ?? holder).focus({ preventScroll: true });
}

function onKeyDown({ key, target }: KeyboardEvent): void {
  if ((key !== 'Enter' && key !== ' ') || !(target instanceof HTMLElement) || !target.matches(CONTROLS)) return;
  const ancestors = ancestorsOf(target);
  watcher?.disconnect();
  watcher = new MutationObserver(() => {
    if (target.isConnected && !target.matches(':disabled')) return;
    watcher?.disconnect();
    const { activeElement } = document;
    if (activeElement === document.body || activeElement === target) focusInPlaceOf(target, ancestors);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

function onPointerDown(): void {
  watcher?.disconnect();
}

/** Keeps it from now on. Calling it again changes nothing. */
export function keepFocus(): void {
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', onPointerDown, true);
}

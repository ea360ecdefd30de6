// Keys that work wherever the focus is, except where a field or a dialog wants them.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPointing } from './gesture';

function isTaken({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element)) return true;
  if (target.closest('input[type=range]')) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.closest('input, select, textarea, dialog.asks')) return true;
  // A click leaves the focus on its button, and Space must still pause.
  return (key === 'Enter' || (key === ' ' && !isPointing())) && target.closest('button, summary, a') !== null;
}

/** `handle` returns true if it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!isTaken(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

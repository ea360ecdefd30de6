// A whole game by keys. Everything is a button, so the keys mostly move the focus among those that would do something.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useKeys } from '../../kit/keys';
import type { Controls } from './controls';

export const KEYS = [
  ['Arrows', 'Go to the next card, slot or target that can be chosen'],
  ['Enter', 'Choose it'],
  ['1 to 9, 0', 'Choose that card of the hand, or that option'],
  ['E', 'End the turn, or settle the opening hand'],
  ['Esc', 'Put the card back'],
] as const;

const DIRECTIONS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function useCardKeys(controls: Controls, root: RefObject<HTMLElement | null>): void {
  const find = (...selectors: string[]): HTMLElement[] =>
    selectors
      .map((selector) => [...(root.current?.querySelectorAll<HTMLElement>(selector) ?? [])])
      .find((found) => found.length) ?? [];
  const choices = (): HTMLElement[] => find('.cards-tray [data-offer]', '[data-offer=target]', '[data-offer]');

  function moveFocus(direction: number): void {
    const stops = choices();
    const from = stops.findIndex((stop) => stop === document.activeElement);
    stops.at(from < 0 ? Math.min(direction, 0) : (from + direction) % stops.length)?.focus();
  }

  // Whoever came this far by keys goes straight on to the first target.
  useLayoutEffect(() => {
    const isAsked = controls.plan ?? controls.pile ?? controls.duel.choice;
    if (isAsked !== undefined && root.current?.dataset.keys) choices()[0]?.focus();
  }, [controls.plan, controls.pile, controls.duel]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', () => root.current?.setAttribute('data-keys', 'true'), options);
    addEventListener('pointerdown', () => root.current?.removeAttribute('data-keys'), options);
    return () => listening.abort();
  }, []);

  useKeys(({ key }) => {
    if (key === 'Escape' && (controls.plan ?? controls.pile) !== undefined) controls.cancel();
    else if (!controls.table.canAct) return false;
    else if (DIRECTIONS[key]) moveFocus(DIRECTIONS[key]);
    else if (/^\d$/.test(key))
      find('.cards-spread button', '.cards-hand.cards-near button')[(Number(key) + 9) % 10]?.click();
    else if (key.toLowerCase() !== 'e') return false;
    else if (controls.isMulligan) controls.settleHand();
    else find('.cards-end')[0]?.click();
    return true;
  });
}

// What is too small to read or to press on a phone.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { PHONE } from './support';

export const TALL_PHONE: BrowserContextOptions = { ...PHONE, viewport: { width: 390, height: 844 } };

/** Within `scope`: each text under 12 px, and each control under 44 px either way. */
export function tooSmall(page: Page, scope: string): Promise<string[]> {
  return page.locator(`${scope} *`).evaluateAll((elements) =>
    elements.flatMap((element) => {
      if (!element.checkVisibility({ visibilityProperty: true })) return [];
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const size = parseFloat(getComputedStyle(element).fontSize);
      const name = `${element.getAttribute('class') ?? element.tagName} "${element.textContent.slice(0, 20)}"`;
      if (hasText && size < 11.99) return [`${name} has text of ${String(size)} px`];
      if (!(element instanceof HTMLElement) || !element.matches('button:enabled, select, summary')) return [];
      const side = Math.min(element.offsetWidth, element.offsetHeight);
      return side < 44 ? [`${name} is ${String(side)} px`] : [];
    }),
  );
}

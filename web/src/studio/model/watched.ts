// State that lives outside the components, which draw again when it changes.
import { useLayoutEffect, useReducer } from 'preact/hooks';

export class Watched {
  readonly #listeners = new Set<() => void>();

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

export function useWatched(watched: Watched): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => watched.watch(() => redraw(undefined)), [watched]);
}

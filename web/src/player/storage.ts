// Saves, kept by the browser.

/** A game in progress. */
export interface SavedGame {
  level: string;
  seed: string;
  opponent: string;
  variant?: string;
  /** For a campaign's battle: its slot, and that slot as it was when the battle began. */
  campaign?: { slot: number; save: string };
  snapshot: string;
  /** In ms since 1970. */
  at: number;
}

interface Contents {
  game: SavedGame;
  slot: number;
  [campaign: `campaign ${number}`]: string;
}

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export class Saves {
  /** Several games may share a host. */
  constructor(readonly key: string) {}

  /** A browser that forbids storage has none. */
  read<Name extends keyof Contents>(name: Name): Contents[Name] | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.#key(name)) ?? 'null') as Contents[Name] | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Throws if the browser refuses, and then what was there stays. */
  write<Name extends keyof Contents>(name: Name, value: Contents[Name] | null): void {
    localStorage.setItem(this.#key(name), JSON.stringify(value));
  }

  #key(name: string): string {
    return `sandtable ${this.key} ${name}`;
  }
}

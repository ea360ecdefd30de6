// Saves, kept by the browser.
import type { Logs } from '../sessions/play-session';
import type { Seating } from '../sessions/seating';

/** How a game was started. */
export interface Plan extends Seating {
  level: string;
  seed: string;
  variant?: string;
  /** For a campaign's battle: its slot, and that slot as it was when the battle began, with its difficulty. */
  campaign?: { slot: number; save: string };
}

/** A game in progress. */
export interface SavedGame extends Plan {
  snapshot: string;
  logs?: Logs;
  /** In ms since 1970. It also tells one save from another. */
  at: number;
}

export const SLOTS = [1, 2, 3];
/** In place of a campaign's slot: free play, which earns no stars. */
export const FREE_PLAY = 0;

interface Contents {
  /** The slot that the first screen shows. */
  slot: number;
  [progress: `campaign ${string}`]: string;
  [inProgress: `battle ${string}`]: SavedGame;
  /** Release 0.1.0 kept one game, of any slot. */
  game: SavedGame;
}

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const slotOf = ({ campaign }: Plan): number => campaign?.slot ?? FREE_PLAY;
export const progressKey = (slot: number): `campaign ${string}` => `campaign ${String(slot)}`;
export const battleKey = (slot: number): `battle ${string}` => `battle ${String(slot)}`;

export class Saves {
  /** Several games may share a host. */
  constructor(readonly key: string) {
    this.#migrate();
  }

  /** A browser that forbids storage has none. */
  read<Name extends keyof Contents>(name: Name): Contents[Name] | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.#key(name)) ?? 'null') as Contents[Name] | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Throws if the browser refuses, and then what was there stays. */
  write<Name extends keyof Contents>(name: Name, value: Contents[Name]): void {
    localStorage.setItem(this.#key(name), JSON.stringify(value));
  }

  remove(name: keyof Contents): void {
    if (this.read(name) !== undefined) localStorage.removeItem(this.#key(name));
  }

  /** Whether the slot that a battle began in has been emptied since. */
  isErased({ campaign }: Plan): boolean {
    return campaign !== undefined && campaign.save !== '' && !this.read(progressKey(campaign.slot));
  }

  /** Moves 0.1.0's one game to its slot, once that is free. The battle of a slot since erased becomes free play. */
  #migrate(): void {
    const old = this.read('game');
    if (!old) return;
    const game = old.campaign && this.isErased(old) ? { ...old, campaign: { ...old.campaign, slot: FREE_PLAY } } : old;
    if (this.read(battleKey(slotOf(game)))) return;
    // Two copies may not fit.
    this.remove('game');
    try {
      this.write(battleKey(slotOf(game)), game);
    } catch {
      this.write('game', old);
    }
  }

  #key(name: string): string {
    return `sandtable ${this.key} ${name}`;
  }
}

// Keeps a game in progress in its slot as it is played, and gives the slot its stars at the end.
import type { Game } from 'sandtable';
import type { Unsubscribe } from '../../kit/table';
import { messageOf } from '../engine';
import type { PlaySession } from '../sessions/play-session';
import { positionOf, withCampaign, type Battle } from './battle';
import { battleKey, FREE_PLAY, progressKey, slotOf, textOf, type Plan, type Saves } from './storage';

/** In ms: how often a game in real time is saved while it runs. It is also saved as the page is hidden or left. */
const SAVE_GAP = 5000;

const versionOf = ({ key, version }: PlaySession): string => [key, version].join();

/** One for each game, however often an edit gives that a new session. */
export class Keeper {
  readonly #saves: Saves;
  readonly #plan: Plan;
  /** The `at` of this game's save. Any other in its slot is another tab's doing, and is never written over. */
  #savedAt: number | undefined;
  #savedVersion: string;
  #triedAt = 0;
  #isClosed = false;
  /** Why the last save failed. */
  #fault: string | undefined;

  /** A battle that was continued has the `at` of its save, which stays as it is until play goes on. */
  constructor(saves: Saves, { plan, session }: Battle, savedAt?: number) {
    this.#saves = saves;
    this.#plan = plan;
    this.#savedAt = savedAt;
    this.#savedVersion = savedAt === undefined ? '' : versionOf(session);
  }

  /** Saves now, and returns why it could not. */
  keep(session: PlaySession, evenUnplayed = false): string | undefined {
    const version = versionOf(session);
    if (this.#isClosed || session.failure || session.over || !(session.touched || evenUnplayed)) return undefined;
    this.#triedAt = performance.now();
    if (!this.#ownsSlot || this.#saves.isErased(this.#plan)) return 'another tab has changed its save';
    if (version === this.#savedVersion) return undefined;
    try {
      const at = Date.now();
      this.#saves.write(this.#key, { ...this.#plan, ...positionOf(session), at });
      this.#savedAt = at;
      this.#savedVersion = version;
      return undefined;
    } catch (error) {
      return `the browser refused (${messageOf(error)})`;
    }
  }

  /** Keeps the session until the function that it returns is called. */
  watch(session: PlaySession, onEnd: () => void): Unsubscribe {
    const keep = (): void => {
      const fault = this.keep(session);
      const isNews = fault !== this.#fault;
      this.#fault = fault;
      if (fault && isNews) session.say(`This game is not being saved: ${fault}`);
    };
    const onChange = (): void => {
      if (this.#isClosed || session.failure) return;
      if (session.over) onEnd();
      else if (!session.realTime || session.paused || performance.now() - this.#triedAt > SAVE_GAP) keep();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', keep, { signal });
    addEventListener('pagehide', keep, { signal });
    addEventListener('beforeunload', (event) => this.keep(session) && event.preventDefault(), { signal });
    const stop = session.onChange(onChange);
    onChange();
    return () => {
      stop();
      listening.abort();
    };
  }

  /** Credits a decided battle to its slot of the game's campaign, unless that has been erased, and drops its save. */
  finish(game: Game, session: PlaySession): void {
    this.#isClosed = true;
    const slot = slotOf(this.#plan);
    const save = this.#saves.read(progressKey(slot));
    const isErased = this.#saves.isErased(this.#plan) || (!save && !this.#ownsSlot && !this.#saves.read(this.#key));
    if (slot !== FREE_PLAY && !isErased) {
      withCampaign(game, save, (campaign) => {
        const { level } = this.#plan;
        if (!campaign.progress().levels.some(({ id, open }) => open && id === level)) {
          session.say('This battle earns no stars, as its level is no longer open in its slot');
          return;
        }
        campaign.finish(session.state);
        this.#saves.write(progressKey(slot), textOf(campaign.save()));
      });
    }
    this.discard();
  }

  /** Drops the game's save, and saves no more. */
  discard(): void {
    this.#isClosed = true;
    if (this.#ownsSlot) this.#saves.remove(this.#key);
  }

  get #key(): ReturnType<typeof battleKey> {
    return battleKey(slotOf(this.#plan));
  }

  get #ownsSlot(): boolean {
    return this.#saves.read(this.#key)?.at === this.#savedAt;
  }
}

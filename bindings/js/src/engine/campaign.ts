// One save slot of a campaign: a player's stars, purchases and difficulty.
import { SandtableError, type Problem } from './errors.js';
import { Game } from './game.js';
import { Handle, Lease } from './handle.js';
import type { Bytes } from './library.js';
import type { StateView } from './state.js';
import type { Definition, Ruleset } from './types.js';

const REFUSALS = [undefined, 'locked', 'sold_out', 'too_few_stars'] as const;
export type ShopRefusal = NonNullable<(typeof REFUSALS)[number]>;

export interface Progress {
  stars: number;
  unspent: number;
  difficulty: string | null;
  difficulties: Definition[];
  levels: (Definition & { open: boolean; stars_needed: number; won: boolean; stars: number; difficulty?: string })[];
  shop: (Definition & {
    rank: number;
    ranks: number;
    cost?: number;
    reason?: ShopRefusal;
    /** The upgrades of which a rank must be bought first. */
    after: string[];
    /** The variant that each rank applies. */
    variants: string[];
  })[];
}

export class Campaign<R extends Ruleset = Ruleset> extends Handle {
  progress(): Progress {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_campaign_progress(pointer, library.buffer));
    return library.outputJson() as Progress;
  }

  setDifficulty(difficulty: string): void {
    const { library, pointer } = this.lease;
    const result = library.withText(difficulty, (text) => library.c.sand_campaign_set_difficulty(pointer, text));
    library.check(result, `the difficulty "${difficulty}"`);
  }

  /** Buys an upgrade's next rank, or returns the reason why not. */
  buy(upgrade: string): ShopRefusal | undefined {
    const { library, pointer } = this.lease;
    const result = library.withText(upgrade, (text) => library.c.sand_campaign_buy(pointer, text));
    return REFUSALS[library.check(result, `the upgrade "${upgrade}"`)];
  }

  /** Sells everything back, in full. */
  refund(): void {
    this.lease.library.c.sand_campaign_refund(this.lease.pointer);
  }

  /** A new game with the difficulty and upgrades applied, in which to start that level. Throws `locked` if it is. */
  battle(level: string): Game<R> {
    const { library, pointer } = this.lease;
    const { c } = library;
    const result = library.withText(level, (text) =>
      c.sand_campaign_battle(pointer, text, library.out, library.buffer),
    );
    if (library.checkProblems(result, `the level "${level}"`))
      throw new SandtableError('locked', `the level "${level}" is not open yet`);
    return new Game(new Lease(library, library.made, c.sand_game_free), library.problems());
  }

  /** Takes the result of a decided battle, and returns the stars that it won. */
  finish(state: StateView<R>): number {
    const { library, pointer } = this.lease;
    return library.check(library.c.sand_campaign_finish(pointer, this.lease.pointerOf(state)), 'a decided battle');
  }

  save(): Uint8Array<ArrayBuffer> {
    const { library, pointer } = this.lease;
    library.check(library.c.sand_campaign_save(pointer, library.buffer));
    return library.outputBytes();
  }

  /** A save from before the game was edited opens too. Returns what had to change. */
  load(save: Bytes): Problem[] {
    const { library, pointer } = this.lease;
    library.withBytes(save, (bytes, size) =>
      library.checkProblems(library.c.sand_campaign_load(pointer, bytes, size, library.buffer)),
    );
    return library.problems();
  }
}

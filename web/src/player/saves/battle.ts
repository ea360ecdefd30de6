// Starts a level, or takes one up again, in the game as it is now.
import type { Campaign, Engine, Game } from 'sandtable';
import { PlaySession } from '../sessions/play-session';
import { addressesOf, type Site } from '../site';
import { textOf, type Plan, type SavedGame } from './storage';

/** The site's game, loaded. */
export interface Loaded {
  engine: Engine;
  site: Site;
  game: Game;
}

export interface Battle {
  plan: Plan;
  session: PlaySession;
  /** What a snapshot from before an edit could not bring along. */
  lost: string[];
}

/** How far a battle has come. */
export type Position = Pick<SavedGame, 'snapshot' | 'logs'>;

/** Lends a campaign's save slot, or an empty one, with what an edit has made it lose. */
export function withCampaign<Result>(
  game: Game,
  save: string | undefined,
  use: (slot: Campaign, lost: string[]) => Result,
): Result {
  const slot = game.campaign();
  if (!slot) throw new Error('The game has no campaign now');
  try {
    return use(slot, save ? slot.load(save).map(({ message }) => message) : []);
  } finally {
    slot.free();
  }
}

/** Each battle has a game of its own, which outlives a reload. */
function gameFor({ engine, site, game }: Loaded, { campaign, level, variant }: Plan): Game {
  if (campaign) return withCampaign(game, campaign.save, (slot) => slot.battle(level));
  return engine.game(site.pack, { variants: variant ? [variant] : [] });
}

export function hasLevel(game: Game, level: string): boolean {
  return game.info.levels.some(({ id }) => id === level);
}

export function openBattle(loaded: Loaded, plan: Plan, from?: Position): Battle {
  if (!hasLevel(loaded.game, plan.level)) throw new Error(`The game has no level "${plan.level}" now`);
  const game = gameFor(loaded, plan);
  try {
    const seed = BigInt(plan.seed);
    const state = game.start({ level: plan.level, seed, record: true });
    const lost = from ? state.migrate(from.snapshot).map(({ message }) => message) : [];
    const options = { ...plan, seed, address: addressesOf(loaded.site), logs: from?.logs };
    const session = new PlaySession(loaded.engine, state, options);
    session.touched = from !== undefined;
    return { plan, session, lost };
  } catch (error) {
    game.free();
    throw error;
  }
}

export function positionOf({ state, logs }: PlaySession): Position {
  return { snapshot: textOf(state.save()), logs };
}

/** The same battle after an edit: from where it stood if it is under way, or else anew. Throws if it does not fit. */
export function carryOver(loaded: Loaded, { plan, session: old }: Battle): Battle {
  const next = openBattle(loaded, plan, old.isUnderWay ? positionOf(old) : undefined);
  next.session.follow(old);
  const notice = old.isUnderWay ? 'Reloaded' : 'Reloaded, from the start of the level';
  next.session.say([notice, ...next.lost.slice(0, 2)].join('. '));
  return next;
}

// Starts a level, or takes one up again, in the game as it is now.
import type { Campaign, Engine, Game } from 'sandtable';
import { PlaySession } from './play-session';
import { addressesOf, type Site } from './site';
import { textOf, type SavedGame } from './storage';

/** The site's game, loaded. */
export interface Loaded {
  engine: Engine;
  site: Site;
  game: Game;
}

export type Plan = Omit<SavedGame, 'snapshot' | 'at'>;

export interface Battle {
  plan: Plan;
  session: PlaySession;
  /** What a snapshot from before an edit could not bring along. */
  lost: string[];
}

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

export function openBattle(loaded: Loaded, plan: Plan, snapshot?: string): Battle {
  if (!hasLevel(loaded.game, plan.level)) throw new Error(`The game has no level "${plan.level}" now`);
  const game = gameFor(loaded, plan);
  try {
    const seed = BigInt(plan.seed);
    const state = game.start({ level: plan.level, seed, record: true });
    const lost = snapshot ? state.migrate(snapshot).map(({ message }) => message) : [];
    const session = new PlaySession(loaded.engine, state, { opponent: plan.opponent, seed }, addressesOf(loaded.site));
    session.touched = snapshot !== undefined;
    if (session.touched) session.cover();
    return { plan, session, lost };
  } catch (error) {
    game.free();
    throw error;
  }
}

export function closeBattle({ session }: Battle): void {
  session.free();
  session.game.free();
}

export function savedFrom({ plan, session }: Battle): SavedGame {
  return { ...plan, snapshot: textOf(session.state.save()), at: Date.now() };
}

/**
 * The same battle after an edit: from where it stood if anything was played and that still fits, or else anew.
 * Throws if it cannot even start.
 */
export function carryOver(loaded: Loaded, battle: Battle): Battle {
  const { plan, session: old } = battle;
  let next: Battle | undefined;
  try {
    if (old.touched && !old.over) next = openBattle(loaded, plan, savedFrom(battle).snapshot);
  } catch {
    next = undefined;
  }
  const notice = next ? ['Reloaded', ...next.lost.slice(0, 2)].join('. ') : 'Reloaded, from the start of the level';
  const selected = next ? old.selected : 0;
  next ??= openBattle(loaded, plan);
  const { session } = next;
  session.follow(old);
  session.select(selected);
  session.say(notice);
  return next;
}

// Sandtable's rules engine, as WebAssembly. Everything starts from loadEngine.
export { loadEngine, type EngineOptions } from './engine/load.js';
export { SandtableError, type ErrorCode, type Problem } from './engine/errors.js';
export { ALL_SEEING } from './engine/types.js';

export type { Bot } from './engine/bot.js';
export type { Campaign, Progress, ShopRefusal } from './engine/campaign.js';
export type { Clock } from './engine/clock.js';
export type { Changes, Engine } from './engine/engine.js';
export type { Game, StartOptions } from './engine/game.js';
export type { Bytes } from './engine/library.js';
export type { Desync, Match, MatchEvent, MatchOptions, MatchStatus } from './engine/match.js';
export type { Replay } from './engine/replay.js';
export type { State, StateOptions, StateView } from './engine/state.js';
export type * from './engine/types.js';
export type * from './generated/rulesets.js';

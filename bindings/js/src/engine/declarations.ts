// Generated from sandtable.h by `make declarations`. Do not edit.
export type Pointer = number;

// prettier-ignore
export interface Functions {
  sand_version: () => number;
  sand_result_text: (result: number) => Pointer;
  sand_buffer_new: (host: Pointer) => Pointer;
  sand_buffer_data: (buffer: Pointer, size: Pointer) => Pointer;
  sand_buffer_free: (buffer: Pointer) => void;
  sand_game_new: (host: Pointer, pack: Pointer, size: number, out: Pointer, problems: Pointer) => number;
  sand_game_new_with: (host: Pointer, pack: Pointer, size: number, changes: Pointer, out: Pointer, problems: Pointer) => number;
  sand_game_word: (game: Pointer, text: Pointer) => number;
  sand_game_text: (game: Pointer, word: number) => Pointer;
  sand_game_tick_rate: (game: Pointer) => number;
  sand_game_info: (game: Pointer, out: Pointer) => number;
  sand_game_free: (game: Pointer) => void;
  sand_state_new: (game: Pointer, options: Pointer, size: number, out: Pointer) => number;
  sand_state_copy: (to: Pointer, from: Pointer) => number;
  sand_state_save: (state: Pointer, out: Pointer) => number;
  sand_state_load: (state: Pointer, bytes: Pointer, size: number, problems: Pointer) => number;
  sand_state_migrate: (state: Pointer, bytes: Pointer, size: number, problems: Pointer) => number;
  sand_state_hash: (state: Pointer) => bigint;
  sand_state_free: (state: Pointer) => void;
  sand_send: (state: Pointer, command: Pointer, size: number) => number;
  sand_step: (state: Pointer, ticks: number) => number;
  sand_preview: (state: Pointer, command: Pointer, size: number, detail: Pointer) => number;
  sand_outcome: (state: Pointer, seat: number) => number;
  sand_legal: (state: Pointer, seat: number, out: Pointer, capacity: number, stride: number) => number;
  sand_entities: (state: Pointer, viewer: number, out: Pointer, capacity: number, stride: number) => number;
  sand_events: (state: Pointer, viewer: number, out: Pointer, capacity: number, stride: number) => number;
  sand_events_clear: (state: Pointer) => void;
  sand_get: (state: Pointer, viewer: number, entity: number, field: Pointer, out: Pointer) => number;
  sand_query: (state: Pointer, viewer: number, topic: Pointer, json: Pointer, out: Pointer) => number;
  sand_command_parse: (state: Pointer, sender: number, json: Pointer, length: number, out: Pointer, size: number, problems: Pointer) => number;
  sand_command_write: (game: Pointer, command: Pointer, size: number, out: Pointer) => number;
  sand_state_recording: (state: Pointer, out: Pointer) => number;
  sand_replay_new: (host: Pointer, bytes: Pointer, size: number, out: Pointer, problems: Pointer) => number;
  sand_replay_game: (replay: Pointer) => Pointer;
  sand_replay_state: (replay: Pointer) => Pointer;
  sand_replay_length: (replay: Pointer) => number;
  sand_replay_position: (replay: Pointer) => number;
  sand_replay_seek: (replay: Pointer, position: number, problems: Pointer) => number;
  sand_replay_jump: (replay: Pointer, position: number, problems: Pointer) => number;
  sand_replay_free: (replay: Pointer) => void;
  sand_campaign_new: (game: Pointer, out: Pointer) => number;
  sand_campaign_progress: (campaign: Pointer, out: Pointer) => number;
  sand_campaign_set_difficulty: (campaign: Pointer, difficulty: Pointer) => number;
  sand_campaign_buy: (campaign: Pointer, upgrade: Pointer) => number;
  sand_campaign_refund: (campaign: Pointer) => void;
  sand_campaign_battle: (campaign: Pointer, level: Pointer, out: Pointer, problems: Pointer) => number;
  sand_campaign_finish: (campaign: Pointer, state: Pointer) => number;
  sand_campaign_save: (campaign: Pointer, out: Pointer) => number;
  sand_campaign_load: (campaign: Pointer, bytes: Pointer, size: number, problems: Pointer) => number;
  sand_campaign_free: (campaign: Pointer) => void;
  sand_match_new: (start: Pointer, options: Pointer, size: number, out: Pointer) => number;
  sand_match_input: (match: Pointer, seat: number, tick: number, ticks: number, commands: Pointer, count: number, stride: number) => number;
  sand_match_step: (match: Pointer, ticks: number) => number;
  sand_match_status: (match: Pointer, out: Pointer, size: number) => number;
  sand_match_present: (match: Pointer) => Pointer;
  sand_match_confirmed: (match: Pointer) => Pointer;
  sand_match_events: (match: Pointer, viewer: number, out: Pointer, capacity: number, stride: number) => number;
  sand_match_events_clear: (match: Pointer) => void;
  sand_match_hash: (match: Pointer, tick: number, out: Pointer) => number;
  sand_match_compare: (match: Pointer, tick: number, hash: bigint) => number;
  sand_match_trace: (match: Pointer, tick: number, out: Pointer) => number;
  sand_match_locate: (match: Pointer, trace: Pointer, size: number, out: Pointer) => number;
  sand_match_free: (match: Pointer) => void;
  sand_clock_advance: (clock: Pointer, size: number, microseconds: number) => number;
  sand_clock_fraction: (clock: Pointer, size: number) => number;
  sand_bot_new: (game: Pointer, spec: Pointer, seed: bigint, out: Pointer, problems: Pointer) => number;
  sand_bot_choose: (bot: Pointer, state: Pointer, seat: number, out: Pointer, size: number) => number;
  sand_bot_free: (bot: Pointer) => void;
}

export const OK = 0;
export const ERROR_ARGUMENT = -1;
export const ERROR_MEMORY = -2;
export const ERROR_DATA = -3;
export const ERROR_LIMIT = -4;
export const ERROR_VERSION = -5;
export const ERROR_WRONG_GAME = -6;
export const ERROR_NOT_FOUND = -7;
export const ERROR_DESYNC = -8;
export const PLAYING = 0;
export const VICTORY = 1;
export const DEFEAT = 2;
export const DRAW = 3;
export const TIMEOUT = 4;
export const ONE = 10000;
export const ALL_SEEING = -1;
export const HAS_SEAT = 1;
export const HAS_INDEX = 2;
export const HAS_POINT = 4;
export const HAS_CELL = 8;
export const HAS_VALUE = 16;
export const BATCH = 32;
export const PRIVATE = 64;
export const LOCKED = 1;
export const SOLD_OUT = 2;
export const TOO_FEW_STARS = 3;
export const SEAT_LIMIT = 32;
export const PREDICTED = 256;
export const CONFIRMED = 512;
export const REPEATED = 1024;
export const RETRACTED = 2048;
export const FOR_EVER = 4294967295;

/** The library is told these, so they hold when a struct grows. */
export const SIZES = {
  options: 24,
  command: 64,
  event: 80,
  entity: 88,
  matchOptions: 16,
  matchInfo: 20,
  clock: 32,
} as const;

export const OPTIONS_OFFSETS = {
  seed: 0,
  level: 8,
  noEvents: 12,
  record: 16,
  reserved: 20,
} as const;

export const COMMAND_OFFSETS = {
  kind: 0,
  name: 4,
  flags: 8,
  seat: 12,
  index: 16,
  entity: 20,
  target: 24,
  entityName: 28,
  targetName: 32,
  column: 36,
  row: 40,
  reserved: 44,
  x: 48,
  y: 56,
} as const;

export const EVENT_OFFSETS = {
  kind: 0,
  name: 4,
  reason: 8,
  damageKind: 12,
  entityTemplate: 16,
  otherTemplate: 20,
  flags: 24,
  seat: 28,
  index: 32,
  entity: 36,
  other: 40,
  reserved: 44,
  time: 48,
  value: 56,
  x: 64,
  y: 72,
} as const;

export const ENTITY_OFFSETS = {
  id: 0,
  templateName: 4,
  zone: 8,
  action: 12,
  seat: 16,
  target: 20,
  x: 24,
  y: 32,
  previousX: 40,
  previousY: 48,
  facingX: 56,
  facingY: 64,
  health: 72,
  maxHealth: 80,
} as const;

export const MATCH_OPTIONS_OFFSETS = {
  seats: 0,
  window: 4,
  history: 8,
  record: 12,
} as const;

export const MATCH_INFO_OFFSETS = {
  tick: 0,
  confirmedTick: 4,
  readyTick: 8,
  desyncTick: 12,
  rewinds: 16,
} as const;

export const CLOCK_OFFSETS = {
  tickRate: 0,
  paused: 4,
  speed: 8,
  maxMicroseconds: 16,
  reserved: 20,
  carried: 24,
} as const;

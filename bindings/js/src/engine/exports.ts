// The WebAssembly module's functions: sandtable.h and wasm/glue.c. A result below 0 is an error.
export type Pointer = number;
type Result = number;
type Size = number;
type ArrayCall = (owner: Pointer, viewer: number, out: Pointer, capacity: number, stride: Size) => Result;
type LoadCall = (owner: Pointer, bytes: Pointer, size: Size, problems: Pointer) => Result;
type WriteCall = (owner: Pointer, out: Pointer) => Result;
type PlainCall = (owner: Pointer) => void;

export interface Exports {
  _initialize: () => void;
  malloc: (size: Size) => Pointer;
  free: PlainCall;
  glue_event_name_key: (game: Pointer, kind: number) => Pointer;
  glue_event_index_key: (game: Pointer, kind: number) => Pointer;

  sand_version: () => number;
  sand_result_text: (result: Result) => Pointer;
  sand_buffer_new: (host: Pointer) => Pointer;
  sand_buffer_data: (buffer: Pointer, size: Pointer) => Pointer;

  sand_game_new_with: (
    host: Pointer,
    pack: Pointer,
    size: Size,
    changes: Pointer,
    out: Pointer,
    problems: Pointer,
  ) => Result;
  sand_game_word: (game: Pointer, text: Pointer) => number;
  sand_game_text: (game: Pointer, word: number) => Pointer;
  sand_game_tick_rate: (game: Pointer) => number;
  sand_game_info: WriteCall;
  sand_game_free: PlainCall;

  sand_state_new: (game: Pointer, options: Pointer, size: Size, out: Pointer) => Result;
  sand_state_copy: (to: Pointer, from: Pointer) => Result;
  sand_state_save: WriteCall;
  sand_state_load: LoadCall;
  sand_state_migrate: LoadCall;
  sand_state_hash: (state: Pointer) => bigint;
  sand_state_recording: WriteCall;
  sand_state_free: PlainCall;

  sand_send: (state: Pointer, command: Pointer, size: Size) => Result;
  sand_step: (state: Pointer, ticks: number) => Result;
  sand_preview: (state: Pointer, command: Pointer, size: Size, detail: Pointer) => Result;
  sand_outcome: (state: Pointer, seat: number) => Result;
  sand_entities: ArrayCall;
  sand_events: ArrayCall;
  sand_events_clear: PlainCall;
  sand_get: (state: Pointer, viewer: number, entity: number, field: Pointer, out: Pointer) => Result;
  sand_query: (state: Pointer, viewer: number, topic: Pointer, json: Pointer, out: Pointer) => Result;
  sand_command_parse: (
    state: Pointer,
    sender: number,
    json: Pointer,
    length: Size,
    out: Pointer,
    size: Size,
    problems: Pointer,
  ) => Result;
  sand_command_write: (game: Pointer, command: Pointer, size: Size, out: Pointer) => Result;

  sand_replay_new: (host: Pointer, bytes: Pointer, size: Size, out: Pointer, problems: Pointer) => Result;
  sand_replay_game: (replay: Pointer) => Pointer;
  sand_replay_state: (replay: Pointer) => Pointer;
  sand_replay_length: (replay: Pointer) => Result;
  sand_replay_seek: (replay: Pointer, position: number, problems: Pointer) => Result;
  sand_replay_jump: (replay: Pointer, position: number, problems: Pointer) => Result;
  sand_replay_position: (replay: Pointer) => Result;
  sand_replay_free: PlainCall;

  sand_campaign_new: (game: Pointer, out: Pointer) => Result;
  sand_campaign_progress: WriteCall;
  sand_campaign_set_difficulty: (campaign: Pointer, difficulty: Pointer) => Result;
  sand_campaign_buy: (campaign: Pointer, upgrade: Pointer) => Result;
  sand_campaign_refund: PlainCall;
  sand_campaign_battle: (campaign: Pointer, level: Pointer, out: Pointer, problems: Pointer) => Result;
  sand_campaign_finish: (campaign: Pointer, state: Pointer) => Result;
  sand_campaign_save: WriteCall;
  sand_campaign_load: LoadCall;
  sand_campaign_free: PlainCall;

  sand_match_new: (start: Pointer, options: Pointer, size: Size, out: Pointer) => Result;
  sand_match_input: (
    match: Pointer,
    seat: number,
    tick: number,
    ticks: number,
    commands: Pointer,
    count: number,
    stride: Size,
  ) => Result;
  sand_match_step: (match: Pointer, ticks: number) => Result;
  sand_match_status: (match: Pointer, out: Pointer, size: Size) => Result;
  sand_match_present: (match: Pointer) => Pointer;
  sand_match_confirmed: (match: Pointer) => Pointer;
  sand_match_events: ArrayCall;
  sand_match_events_clear: PlainCall;
  sand_match_hash: (match: Pointer, tick: number, out: Pointer) => Result;
  sand_match_compare: (match: Pointer, tick: number, hash: bigint) => Result;
  sand_match_trace: (match: Pointer, tick: number, out: Pointer) => Result;
  sand_match_locate: LoadCall;
  sand_match_free: PlainCall;

  sand_clock_advance: (clock: Pointer, size: Size, microseconds: number) => Result;
  sand_clock_fraction: (clock: Pointer, size: Size) => Result;

  sand_bot_new: (game: Pointer, spec: Pointer, seed: bigint, out: Pointer, problems: Pointer) => Result;
  sand_bot_choose: (bot: Pointer, state: Pointer, seat: number, out: Pointer, size: Size) => Result;
  sand_bot_free: PlainCall;
}

/** The sizes of the structs. The library is told them, so they hold when a struct grows. */
export const SIZES = { options: 24, command: 64, event: 80, entity: 88, matchOptions: 16, matchInfo: 20, clock: 32 };

/** A `sand_num` is a decimal times this. */
export const ONE = 10_000;

export const NOT_FOUND = -7;

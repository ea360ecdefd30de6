/* sandtable.h: load a game, play it, save it.
 *
 * Threads: a game is immutable and may be shared. Any other handle is for one thread at a time, except that many
 *   threads may copy from a state that nobody else is using. A game outlives its states and bots.
 * Memory: input is never kept. Output is copied into the caller's array or replaces a buffer's contents.
 * Growth: structs only gain fields at the end, and zero is always the default. Every call is told the caller's struct
 *   size: missing fields read as zero, and a flag or non-zero field that is unknown or reserved is SAND_ERROR_VERSION.
 *   Expect flags, kinds of event, reasons, errors and JSON members that a later release adds. Never store a word.
 * Bindings: no struct passes by value. Commands, events and entities have one layout on every target.
 * Parameters: these names mean the same in every call.
 *   host      the allocator and extensions (extend.h), or NULL for malloc and none; it outlives what is made with it
 *   out       receives the result; a handle that is made there is NULL after a failure, and is the caller's to free
 *   size      after text or bytes, their length; after a struct, the caller's sizeof of it
 *   problems  NULL, or receives JSON, warnings included: [{code, severity, path: [...], message}]
 *   viewer    a seat, from 0, which is given only what it may know; or SAND_ALL_SEEING
 *   capacity  how many items the array `out` has room for; with 0, `out` may be NULL
 *   stride    the caller's sizeof of one item of that array
 * Errors: a failed call changes nothing, except that SAND_ERROR_MEMORY or SAND_ERROR_LIMIT from send or step leaves
 *   the state fit only to be copied over, loaded into or freed. A refused command is not an error. */
#ifndef SANDTABLE_H
#define SANDTABLE_H
#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sand_host sand_host; /* allocator and extensions (extend.h); NULL is malloc and none */
typedef struct sand_game sand_game;
typedef struct sand_state sand_state;
typedef struct sand_bot sand_bot;
typedef struct sand_replay sand_replay;
typedef struct sand_campaign sand_campaign;
typedef struct sand_match sand_match;
typedef struct sand_buffer sand_buffer; /* reusable bytes, followed by a NUL */

typedef int64_t sand_num;   /* a decimal times SAND_ONE; every legal value is exact in a double */
typedef uint32_t sand_id;   /* an entity; never reused; 0 is none */
typedef uint32_t sand_word; /* an interned name, valid for one game: "build", "archer", "gold"; 0 is none */

enum { SAND_PLAYING = 0, SAND_VICTORY = 1, SAND_DEFEAT = 2, SAND_DRAW = 3, SAND_TIMEOUT = 4 };
enum { SAND_ONE = 10000 };
enum { SAND_ALL_SEEING = -1 }; /* any other viewer is a seat, and gets only what it may know */

/* Flags of commands and events: which fields are given, where zero would be a value. */
enum {
    SAND_HAS_SEAT = 1,
    SAND_HAS_INDEX = 2,
    SAND_HAS_POINT = 4,
    SAND_HAS_CELL = 8,
    SAND_HAS_VALUE = 16,
    SAND_BATCH = 32,  /* one of many events that a view may show at once */
    SAND_PRIVATE = 64 /* only the event's seat sees its entity */
};

typedef struct sand_options {
    uint64_t seed;
    sand_word level; /* 0 is the first. sand_game_word gives 0 for a misspelt one too, so test that */
    uint32_t no_events;
    uint32_t record; /* keep what sand_state_recording needs */
    uint32_t reserved;
} sand_options;

typedef struct sand_command {
    sand_word kind;
    sand_word name; /* a template, ability, spell or priority */
    uint32_t flags;
    int32_t seat;
    int32_t index; /* a slot or an option */
    sand_id entity, target;
    sand_word entity_name, target_name; /* a template in place of an id, looked up when the command applies */
    int32_t column, row;
    uint32_t reserved;
    sand_num x, y;
} sand_command;

typedef struct sand_event {
    sand_word kind;
    sand_word name; /* the ability, status or command behind it */
    sand_word reason, damage_kind;
    sand_word entity_template, other_template;
    uint32_t flags;
    int32_t seat, index;
    sand_id entity, other;
    uint32_t reserved;
    int64_t time; /* the tick or turn */
    sand_num value;
    sand_num x, y; /* a point or, with SAND_HAS_CELL, a column and a row */
} sand_event;

typedef struct sand_entity {
    sand_id id;
    sand_word template_name;
    sand_word zone, action;
    int32_t seat;
    sand_id target;
    sand_num x, y, previous_x, previous_y, facing_x, facing_y, health, max_health;
} sand_entity;

/* ---- Buffers ---- */
SAND_API sand_buffer *sand_buffer_new(const sand_host *host);                   /* NULL if out of memory */
SAND_API const char *sand_buffer_data(const sand_buffer *buffer, size_t *size); /* until its next use */
SAND_API void sand_buffer_free(sand_buffer *buffer);                            /* every free accepts NULL */

/* ---- Games ----
 * A pack is the whole game as one JSON document, as `sandtable bake` writes it. */
/* Loads and checks a pack. SAND_ERROR_DATA if it has mistakes, or SAND_ERROR_VERSION if its format is too new. */
SAND_API sand_result sand_game_new(const sand_host *host, const char *pack, size_t size, sand_game **out,
                                   sand_buffer *problems);
/* The same, with variants and edits applied. changes is NULL or JSON:
 * {"variants": ["hard"], "edits": ["templates.*.health.max*=1.2"]}. */
SAND_API sand_result sand_game_new_with(const sand_host *host, const char *pack, size_t size, const char *changes,
                                        sand_game **out, sand_buffer *problems);
SAND_API sand_word sand_game_word(const sand_game *game, const char *text); /* UTF-8; 0 if unknown */
SAND_API const char *sand_game_text(const sand_game *game, sand_word word); /* NULL if unknown; lives with the game */
SAND_API int32_t sand_game_tick_rate(const sand_game *game);                /* 0 in a game of turns */
/* JSON: the ruleset, the fingerprint, and the id, name, view and data of every level, template and other definition. */
SAND_API sand_result sand_game_info(const sand_game *game, sand_buffer *out);
SAND_API void sand_game_free(sand_game *game); /* after its states, bots, campaigns and matches */

/* ---- States ---- */
/* Starts a level of the game, as `options` say. */
SAND_API sand_result sand_state_new(const sand_game *game, const sand_options *options, size_t size, sand_state **out);
/* Makes `to` equal to `from`, a state of the same game. It reuses to's memory, and drops its events. */
SAND_API sand_result sand_state_copy(sand_state *to, const sand_state *from);
/* Writes a snapshot, queued commands included, which any platform and any later release can load. */
SAND_API sand_result sand_state_save(sand_state *state, sand_buffer *out);
/* Replaces the state with the snapshot in `bytes`. One of other content is SAND_ERROR_WRONG_GAME. */
SAND_API sand_result sand_state_load(sand_state *state, const void *bytes, size_t size, sand_buffer *problems);
/* Loads a snapshot of the game as it was before an edit. Warnings say what could not be carried over. */
SAND_API sand_result sand_state_migrate(sand_state *state, const void *bytes, size_t size, sand_buffer *problems);
/* Equal for equal states, on every platform, within one release. 0 for a state that has failed. */
SAND_API uint64_t sand_state_hash(sand_state *state);
SAND_API void sand_state_free(sand_state *state);

/* ---- Play ---- */
/* Turns: applies now, and returns the reason for a refusal or 0. Real time: queues, and a refusal is an event of the
 * next step. Once the game is decided, both return the reason "game_ended". */
SAND_API sand_result sand_send(sand_state *state, const sand_command *command, size_t size);
/* Runs that many ticks, and returns how many ran: fewer once the game is decided, and none in a game of turns. */
SAND_API sand_result sand_step(sand_state *state, uint32_t ticks);
/* Checks a command without sending it, and returns the reason for a refusal or 0. detail may be NULL; it receives
 * JSON: cost, refund, resolved point. */
SAND_API sand_result sand_preview(sand_state *state, const sand_command *command, size_t size, sand_buffer *detail);
SAND_API sand_result sand_outcome(const sand_state *state, int32_t seat); /* that seat's: SAND_PLAYING and so on */

/* ---- Views ----
 * Each of these three fills at most capacity items of stride bytes, and returns how many there are. */
/* The commands that would be accepted from that seat now. */
SAND_API sand_result sand_legal(sand_state *state, int32_t seat, sand_command *out, uint32_t capacity, size_t stride);
/* The entities that the viewer can see. */
SAND_API sand_result sand_entities(sand_state *state, int32_t viewer, sand_entity *out, uint32_t capacity,
                                   size_t stride);
/* What has happened since sand_events_clear, oldest first. */
SAND_API sand_result sand_events(sand_state *state, int32_t viewer, sand_event *out, uint32_t capacity, size_t stride);
SAND_API void sand_events_clear(sand_state *state); /* reading consumes nothing, so each seat can be served */
/* Any field or counter by name; entity 0 is the state: "gold", "tick" or, with turns, "turn" and the "seat" to act.
 * What is hidden is SAND_ERROR_NOT_FOUND. */
SAND_API sand_result sand_get(sand_state *state, int32_t viewer, sand_id entity, const char *field, sand_num *out);

/* JSON, for tools and for whatever has no struct. Topics: "state", "events", "legal", "preview", "game" and the
 * ruleset's own. arguments is a JSON object, or NULL. After an error, out holds problems. */
SAND_API sand_result sand_query(sand_state *state, int32_t viewer, const char *topic, const char *arguments,
                                sand_buffer *out);
/* Reads {"do": "build", "slot": 0, "template": "archer"}. `length` is that of the text, and `size` that of `out`.
 * `sender` is SAND_ALL_SEEING for the host, or a seat. The command then becomes that seat's, and one for another seat,
 * or for the host alone, is SAND_ERROR_DATA. */
SAND_API sand_result sand_command_parse(sand_state *state, int32_t sender, const char *json, size_t length,
                                        sand_command *out, size_t size, sand_buffer *problems);
/* Writes a command as the JSON that sand_command_parse reads. */
SAND_API sand_result sand_command_write(const sand_game *game, const sand_command *command, size_t size,
                                        sand_buffer *out);

/* ---- Recordings ----
 * A recording holds the game too. It starts where its state was made, or was last copied over or loaded into. */
SAND_API sand_result sand_state_recording(sand_state *state, sand_buffer *out); /* needs sand_options.record */
/* Opens the recording in `bytes`, at its start. One of an earlier release plays by that release's rules, and one of
 * later rules is SAND_ERROR_VERSION. */
SAND_API sand_result sand_replay_new(const sand_host *host, const void *bytes, size_t size, sand_replay **out,
                                     sand_buffer *problems);
/* The replay owns these. Look at the state and clear its events; to play on from it, copy it. */
SAND_API const sand_game *sand_replay_game(const sand_replay *replay);
SAND_API sand_state *sand_replay_state(sand_replay *replay);
/* A position counts ticks from the start in real time, and commands in a game of turns. */
SAND_API sand_result sand_replay_length(const sand_replay *replay);
SAND_API sand_result sand_replay_position(const sand_replay *replay);
/* Both return the position reached, or SAND_ERROR_DESYNC if a hash on the way is not the recorded one. Seeking forwards
 * plays, and gives every event on the way. A jump, like seeking back, takes the quickest way and leaves no events. */
SAND_API sand_result sand_replay_seek(sand_replay *replay, uint32_t position, sand_buffer *problems);
SAND_API sand_result sand_replay_jump(sand_replay *replay, uint32_t position, sand_buffer *problems);
SAND_API void sand_replay_free(sand_replay *replay);

/* ---- Campaigns ----
 * A sand_campaign is one save slot: a player's stars, purchases and difficulty. Its game outlives it. */
enum { SAND_LOCKED = 1, SAND_SOLD_OUT = 2, SAND_TOO_FEW_STARS = 3 }; /* refusals, which change nothing */

SAND_API sand_result sand_campaign_new(const sand_game *game, sand_campaign **out); /* NOT_FOUND if it has none */
SAND_API sand_result sand_campaign_progress(const sand_campaign *campaign,
                                            sand_buffer *out); /* JSON: levels and shop */
/* `difficulty` is the id of one of the campaign's difficulties; any other is SAND_ERROR_NOT_FOUND. */
SAND_API sand_result sand_campaign_set_difficulty(sand_campaign *campaign, const char *difficulty);
/* Buys the next rank of the upgrade with that id. Returns SAND_OK, one of the refusals, or SAND_ERROR_NOT_FOUND. */
SAND_API sand_result sand_campaign_buy(sand_campaign *campaign, const char *upgrade);
SAND_API void sand_campaign_refund(sand_campaign *campaign); /* everything, in full */
/* A new game with the difficulty and the upgrades applied, for the caller to start that level in and to free; or
 * SAND_LOCKED. Its words are its own. */
SAND_API sand_result sand_campaign_battle(const sand_campaign *campaign, const char *level, sand_game **out,
                                          sand_buffer *problems);
/* Records a decided battle, at the difficulty that it was played on, and returns the stars that it won. */
SAND_API sand_result sand_campaign_finish(sand_campaign *campaign, sand_state *state);
/* Writes the slot, for sand_campaign_load. */
SAND_API sand_result sand_campaign_save(const sand_campaign *campaign, sand_buffer *out);
/* A save from before an edit of the game opens too. Warnings say what had to change. */
SAND_API sand_result sand_campaign_load(sand_campaign *campaign, const void *bytes, size_t size, sand_buffer *problems);
SAND_API void sand_campaign_free(sand_campaign *campaign);

/* ---- Rollback ----
 * A match plays a real-time game whose input arrives late, twice or out of order. Its game outlives it. */
enum { SAND_SEAT_LIMIT = 32 };
#define SAND_FOR_EVER UINT32_MAX

/* Flags of a match's events. Play a sound unless it is repeated or retracted; keep score by the confirmed ones. */
enum {
    SAND_PREDICTED = 256, /* given for the first time, from a tick that may yet be played again */
    SAND_CONFIRMED = 512, /* final: these come once each, in order */
    SAND_REPEATED = 1024, /* confirmed, and was given before as predicted */
    SAND_RETRACTED = 2048 /* was given as predicted, and did not happen */
};

typedef struct sand_match_options {
    uint32_t seats;   /* 0 is 2 */
    uint32_t window;  /* how many ticks it may predict before it waits; 0 is 64 */
    uint32_t history; /* how many confirmed states it keeps for hashes and traces; 0 is 128 */
    uint32_t record;  /* lets sand_state_recording take the confirmed state */
} sand_match_options;

typedef struct sand_match_info {
    int32_t tick;           /* of the present state */
    int32_t confirmed_tick; /* of the confirmed one */
    int32_t ready_tick;     /* all input before this has come; step further to catch up with it */
    int32_t desync_tick;    /* the earliest whose hash is known to differ from a peer's, or -1 */
    uint32_t rewinds;
} sand_match_info;

/* Starts from a copy of a state, and has events if that has. */
SAND_API sand_result sand_match_new(const sand_state *start, const sand_match_options *options, size_t size,
                                    sand_match **out);
/* A seat sends these commands at `tick`, and nothing else in the `ticks` ticks from then; SAND_FOR_EVER is a seat that
 * has left. With `ticks` 0 it is a guess, which later input for that tick replaces. Input that contradicts final
 * input, or a command for another seat or the host, is SAND_ERROR_DATA; too far ahead is SAND_ERROR_LIMIT. */
SAND_API sand_result sand_match_input(sand_match *match, int32_t seat, uint32_t tick, uint32_t ticks,
                                      const sand_command *commands, uint32_t count, size_t stride);
/* Applies the input that has come, and moves the present on by `ticks`. Returns how far it moved, which is less when
 * it reaches the end of the window. */
SAND_API sand_result sand_match_step(sand_match *match, uint32_t ticks);
/* Says how far the present, the confirmed state and the input have come. */
SAND_API sand_result sand_match_status(const sand_match *match, sand_match_info *out, size_t size);
/* The match owns these. Look at them, save them or copy from them. */
SAND_API sand_state *sand_match_present(sand_match *match);
SAND_API sand_state *sand_match_confirmed(sand_match *match);
/* As sand_events, with the flags above on each event, since sand_match_events_clear. */
SAND_API sand_result sand_match_events(sand_match *match, int32_t viewer, sand_event *out, uint32_t capacity,
                                       size_t stride);
SAND_API void sand_match_events_clear(sand_match *match);

/* The hash at a confirmed tick, to send to peers. SAND_ERROR_NOT_FOUND if that is not in the history. */
SAND_API sand_result sand_match_hash(sand_match *match, uint32_t tick, uint64_t *out);
/* Checks a peer's hash, now or once that tick is confirmed. After a difference, steps return SAND_ERROR_DESYNC. */
SAND_API sand_result sand_match_compare(sand_match *match, uint32_t tick, uint64_t hash);
/* For a peer's sand_match_locate: the hashes in the history, and the state after each stage of one tick. */
SAND_API sand_result sand_match_trace(sand_match *match, uint32_t tick, sand_buffer *out);
/* 1 if a peer's trace differs, with JSON: {tick, stage, field}. With only `tick`, ask the peer to trace that one. 0 if
 * it does not. After an error, out holds problems. */
SAND_API sand_result sand_match_locate(sand_match *match, const void *trace, size_t size, sand_buffer *out);
SAND_API void sand_match_free(sand_match *match);

/* ---- The frame clock ----
 * Turns the host's frame times into whole ticks, with no drift at any speed. Change any setting between frames. */
typedef struct sand_clock {
    int32_t tick_rate;
    uint32_t paused;
    sand_num speed;            /* 0 is SAND_ONE; at most 1000 */
    uint32_t max_microseconds; /* a longer frame counts as this long, which caps catching up; 0 is 250,000 */
    uint32_t reserved;
    int64_t carried; /* the clock's own */
} sand_clock;

/* Adds a frame that took that many microseconds, and returns how many ticks to step. */
SAND_API sand_result sand_clock_advance(sand_clock *clock, size_t size, uint32_t microseconds);
/* How far the view should be from each entity's previous position to its present one: from 0 to SAND_ONE - 1. */
SAND_API sand_result sand_clock_fraction(const sand_clock *clock, size_t size);

/* ---- Bots ---- */
/* `spec` is as on the command line: "search:level=3". `seed` starts the bot's own random draws. */
SAND_API sand_result sand_bot_new(const sand_game *game, const char *spec, uint64_t seed, sand_bot **out,
                                  sand_buffer *problems);
/* Decides for that seat, and leaves the state as it is. Returns 1 with a command for the caller to send, or 0 to wait.
 * A state of another game than the bot's is SAND_ERROR_WRONG_GAME. */
SAND_API sand_result sand_bot_choose(sand_bot *bot, const sand_state *state, int32_t seat, sand_command *out,
                                     size_t size);
SAND_API void sand_bot_free(sand_bot *bot);

#ifdef __cplusplus
}
#endif
#endif

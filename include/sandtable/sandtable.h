/* sandtable.h: load a game, play it, save it.
 *
 * Threads: a game is immutable and may be shared. Any other handle is for one thread at a time, except that many
 *   threads may copy from a state that nobody else is using. A game outlives its states and bots.
 * Memory: input is never kept. Output is copied into the caller's array or replaces a buffer's contents.
 * Growth: structs only gain fields at the end, and zero is always the default. Every call is told the caller's struct
 *   size: missing fields read as zero, and a non-zero field the library does not know is SAND_ERROR_VERSION.
 * Bindings: no struct passes by value. Commands, events and entities have one layout on every target.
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
    sand_word level; /* 0 is the first */
    uint32_t no_events;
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
    sand_num value, x, y;
} sand_event;

typedef struct sand_entity {
    sand_id id;
    sand_word template_name;
    sand_word zone, action;
    int32_t seat;
    sand_id target;
    sand_num x, y, previous_x, previous_y, facing_x, facing_y, health, max_health;
} sand_entity;

/* Bots. spec is as on the command line: "search:level=3". choose returns 1 with a command, or 0 to wait. */
SAND_API sand_result sand_bot_new(const sand_game *game, const char *spec, uint64_t seed, sand_bot **out,
                                  sand_buffer *problems);
SAND_API sand_result sand_bot_choose(sand_bot *bot, const sand_state *state, int32_t seat, sand_command *out,
                                     size_t size);
SAND_API void sand_bot_free(sand_bot *bot);

#ifdef __cplusplus
}
#endif
#endif

// Commands, events and reasons. A ruleset's own are numbered from fixed starting points and interned under those
// numbers, so its enums are the public words and nothing is translated. No name may occur twice in one ruleset.
#ifndef SAND_SIM_VOCABULARY_H
#define SAND_SIM_VOCABULARY_H
#include "base/fields.h"

#include <sandtable/sandtable.h>

typedef sand_id Id;
typedef sand_command Command;
typedef sand_event Event;
typedef struct sand_game Game;
typedef struct sand_state State;

#define ID_LIMIT UINT32_C(0x7ffffffe)   // the highest id
#define ID_UNKNOWN UINT32_C(0x7fffffff) // what a name that matches nothing resolves to; no entity has it
enum { ENTITY_LIMIT = 1000000 };        // living at once

// Events are below 64, so that one mask says which are heard.
enum {
    EVENT_REJECTED = 1, // name: the command
    EVENT_VICTORY,
    EVENT_DEFEAT,
    EVENT_DAMAGED, // entity is hit by other
    EVENT_HEALED,
    EVENT_DIED,
    EVENT_STATUS_ADDED, // name: the status
    EVENT_STATUS_REMOVED,
    EVENT_SHIELD_CHANGED,
    EVENT_SIGNAL,           // name: the signal
    EVENT_LOOP_DETECTED,    // one for each ability in the loop
    EVENT_ELIMINATED,       // seat
    EVENT_ROLLED,           // value: what came up
    EVENT_RESOURCE_CHANGED, // name: the resource
    FIRST_RULESET_EVENT,

    FIRST_COMMAND = 64,

    REASON_GAME_ENDED = 96,
    REASON_NOT_YOUR_TURN,
    REASON_UNKNOWN_ENTITY,
    REASON_NOT_AVAILABLE,
    REASON_INVALID_TARGET,
    REASON_INSUFFICIENT_RESOURCE,
    FIRST_RULESET_REASON,

    WORD_UNKNOWN = 127, // a name in a command that the game does not have; the rules refuse it
    FIRST_CONTENT_WORD,
};

typedef struct EventKind {
    const char *name;
    Help help;
    const char *name_key;  // what `name` is called in JSON; NULL for "ability"
    const char *index_key; // what `index` is called; NULL for "index"
} EventKind;

// An event with SAND_HAS_CELL holds the column and row in x and y, as Nums, and prints them as `at`.

// Where in a Command an argument goes.
typedef enum ArgumentType {
    ARGUMENT_ENTITY, // entity or entity_name
    ARGUMENT_TARGET, // target or target_name
    ARGUMENT_NAME,   // name
    ARGUMENT_INDEX,  // index, with SAND_HAS_INDEX
    ARGUMENT_POINT,  // x and y, with SAND_HAS_POINT
    ARGUMENT_CELL,   // column and row, with SAND_HAS_CELL
} ArgumentType;

typedef struct Argument {
    const char *key; // in JSON; NULL ends the list
    ArgumentType type;
    bool required;
    const char *const *choices; // fixed words for a name, read in any letter case
} Argument;

enum { ARGUMENT_LIMIT = 6 };

typedef LIST(Argument) ArgumentList;

static inline ArgumentList arguments_of(const Argument all[ARGUMENT_LIMIT]) {
    ArgumentList given = {all, 0};
    while (given.count < ARGUMENT_LIMIT && all[given.count].key) given.count++;
    return given;
}

// `check` and `commit` get a command whose seat is filled in and whose names are ids, while the game is undecided.
// Every other field may hold anything, as hosts fill them in.
typedef struct CommandKind {
    const char *name;
    Help help;
    Argument arguments[ARGUMENT_LIMIT];
    // The reason to refuse, or 0. Changes nothing but caches. `detail` is NULL or an open object, for a preview's
    // facts.
    Word (*check)(State *state, const Command *command, JsonWriter *detail);
    void (*commit)(State *state, const Command *command); // follows a check that passed
    bool host_only;                                       // never listed as legal, and never taken from a player
} CommandKind;

typedef ARRAY(Command) Commands;

#endif

// What the npm package needs from the library beyond sandtable.h.
#include "sim/game.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name

const char *EXPORTED(glue_event_name_key)(const Game *game, Word kind);
const char *EXPORTED(glue_event_index_key)(const Game *game, Word kind);

// With these two, an event read from its struct has the keys of its JSON form. NULL is the usual key.
const char *glue_event_name_key(const Game *game, Word kind) {
    return ruleset_event(game->ruleset, kind)->name_key;
}

const char *glue_event_index_key(const Game *game, Word kind) {
    return ruleset_event(game->ruleset, kind)->index_key;
}

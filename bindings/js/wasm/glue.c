// What the npm package needs from the library beyond sandtable.h.
#include "engine/wire.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name

sand_result EXPORTED(glue_game_view)(const Game *game, Buffer *out);
const char *EXPORTED(glue_event_name_key)(const Game *game, Word kind);
const char *EXPORTED(glue_event_index_key)(const Game *game, Word kind);

// The `game` query, which otherwise needs a state.
sand_result glue_game_view(const Game *game, Buffer *out) {
    buffer_clear(out);
    game_write_view(game, &(JsonWriter){.out = out}, NULL);
    return out->failed ? SAND_ERROR_MEMORY : SAND_OK;
}

// With these two, an event read from its struct has the keys of its JSON form. NULL is the usual key.
const char *glue_event_name_key(const Game *game, Word kind) {
    return ruleset_event(game->ruleset, kind)->name_key;
}

const char *glue_event_index_key(const Game *game, Word kind) {
    return ruleset_event(game->ruleset, kind)->index_key;
}

// From a pack to a game. Whatever is made on the way lives in the arena of `problems`, until problems_free.
#ifndef SAND_ENGINE_PACKS_LOAD_H
#define SAND_ENGINE_PACKS_LOAD_H
#include "sim/game.h"

enum { PACK_FORMAT = 1 };

// Zero, like NULL, loads the pack as it is.
typedef struct LoadOptions {
    const sand_host *host;
    const Ruleset *ruleset;      // one that is not in the table, for a pack that names it
    LIST(const char *) variants; // ids in the pack's `variants`, applied first and in order
    LIST(const char *) edits;    // "PATH=VALUE", "PATH*=FACTOR" or "PATH+=AMOUNT"
    const Json *more_edits;      // a list as a variant has, applied last; or NULL
    uint32_t revision;           // of the rules, for a stored file; 0 is today's
    bool try_variants;           // also reports what is wrong with each variant that is not applied
} LoadOptions;

// SAND_OK, perhaps with warnings; SAND_ERROR_DATA or SAND_ERROR_VERSION with problems; or SAND_ERROR_MEMORY. The game
// keeps nothing of the pack or the options but the host. Game.pack is the pack's text with the variants and edits
// applied.
sand_result game_load(const Json *pack, const LoadOptions *options, Problems *problems, Game **out);
sand_result game_load_text(const char *text, size_t size, const LoadOptions *options, Problems *problems, Game **out);
void game_free(Game *game);

const Definition *game_level(const Game *game, const char *id); // NULL for an unknown id; a NULL id is the first

#endif

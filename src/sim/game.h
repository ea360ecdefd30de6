// What every game has, whatever its ruleset. A game is immutable once loaded.
#ifndef SAND_SIM_GAME_H
#define SAND_SIM_GAME_H
#include "sim/ruleset.h"
#include "sim/weights.h"

#include <sandtable/blocks.h>
#include <sandtable/extend.h>

// An array in the ruleset's state.
typedef struct StateArray {
    uint32_t offset, item_size;
} StateArray;

struct sand_game {
    const Ruleset *ruleset;
    uint32_t revision; // of the rules: the ruleset's own, unless the game came out of an earlier recording
    const sand_host *host;
    sand_host *linked; // its own copy of the built-in extensions that it requires, or NULL
    sand_allocator allocator;
    Arena arena;
    Words words;
    const Section *levels;
    uint64_t fingerprint; // the hash of the content as loaded, so spelling, order of fields and `view` do not count
    const char *pack;     // as JSON text, with the variants and edits applied
    size_t pack_size;
    const char *name, *view; // or NULL
    Section variants;
    Texts applied_variants;          // the ids of those that it was loaded with, in order
    const struct Campaign *campaign; // or NULL
    LIST(struct BalanceGoal) goals;
    Section rewards, pools, stops, runs;
    struct sand_game *battles; // in a game of runs, whose `levels` they are: the game that their battles are played in
    Section strategies;
    Section weight_sets;
    const BotWeights *weights;     // of a bot that names none: the set `default`, or else the content's own
    LIST(StateArray) state_arrays; // by offset
    // From the extensions that it requires:
    LIST(sand_hook) hooks;
    uint64_t extensions_hash;
    bool host_damage; // see host.h
    // Set while loading, by the ruleset:
    int32_t tick_rate;
    uint64_t listened; // a bit for each kind of event that content reacts to
    // Set by game_build_stages:
    struct sand_pipeline *stages;
    bool host_stages; // the host has stages of its own, so no tick may be skipped
};

// Builds the tick from a ruleset's stages and the host's own. It leaves out those whose bit in `used` is clear, though
// a host can still place a stage beside one. A stage's context is the State.
void game_build_stages(Game *game, Loader *loader, const sand_tick_step *stages, uint32_t count, uint32_t used);

static inline bool level_is_endless(const Game *game, const Definition *level) {
    return game->ruleset->is_endless && game->ruleset->is_endless(level);
}

// For a codec of states, which is given only the words.
static inline const Game *game_of_words(const Words *words) {
    return (const void *)((const char *)words - offsetof(Game, words));
}

#endif

// Lets the default bot practise, once for each version of a level.
#include "lab/search/solver.h"

const Text DEFAULT_BOT = "planner";

typedef struct PractisedLevel {
    uint64_t key;
    const BotWeights *weights[SEAT_LIMIT];
    struct PractisedLevel *earlier;
} PractisedLevel;

// A spec that is not understood is reported when the games begin.
static bool any_bot_practises(const Setup *setup) {
    Problems ignored = {0};
    bool found = false;
    EACH(const Text, spec, setup->bots) {
        Bot *bot = NULL;
        if (bot_new(setup->game, *spec, &ignored, &bot) == SAND_OK) found |= bot_takes_practice(bot);
        bot_free(bot);
    }
    problems_free(&ignored);
    return found;
}

// A solver that learns nothing may hand back the game's own weights, and that version of the game may be freed first.
static void keep_practised(Arena *arena, PractisedLevel *level) {
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++) {
        BotWeights *copy = level->weights[seat] ? arena_new(arena, 1, sizeof *copy) : NULL;
        if (copy && bot_weights_copy(arena, level->weights[seat], copy)) level->weights[seat] = copy;
    }
}

sand_result lab_practise(Lab *lab, Setup *setup) {
    const Solver *solver = setup->game->ruleset->real_time ? &real_time_solver : &turn_solver;
    if (!solver->practise || !any_bot_practises(setup)) return SAND_OK;
    const Setup plain = {setup->game, setup->level, .bots = {&DEFAULT_BOT, 1}, .step_limit = NO_STEP_LIMIT};
    const uint64_t key = setup_key(&plain);
    PractisedLevel *known = lab->practised;
    while (known && known->key != key) known = known->earlier;
    if (!known) {
        known = arena_new(&lab->practice_arena, 1, sizeof *known);
        if (!known) return SAND_ERROR_MEMORY;
        *known = (PractisedLevel){key, .earlier = lab->practised};
        sand_result result = solver->practise(lab, &plain, &lab->practice_arena, known->weights);
        if (result >= 0) keep_practised(&lab->practice_arena, known);
        if (result < 0 || lab->practice_arena.failed) return result < 0 ? result : SAND_ERROR_MEMORY;
        lab->practised = known;
    }
    memcpy(setup->practised, known->weights, sizeof setup->practised);
    return SAND_OK;
}

void lab_forget_practice(Lab *lab) {
    arena_free(&lab->practice_arena);
    lab->practised = NULL;
}

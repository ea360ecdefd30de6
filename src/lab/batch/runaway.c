// Names what took a game past a limit, and finds where to stop it for a replay.
#include "lab/batch/runaway.h"

#include "engine/play.h"

#include <inttypes.h>

enum { PLAIN_CROWD = 2000 }; // entities

Word runaway_template(Driver *driver) {
    State *state = driver->state;
    const Game *game = state->game;
    uint32_t *counts = memory_new(NULL, game->words.entries.count, sizeof *counts);
    EntityViews views = {0};
    state->error = SAND_OK; // or nothing would be listed; the state is reset before it is played again
    if (counts) game->ruleset->list_entities(state, SAND_ALL_SEEING, &views);
    Word most = 0;
    EACH(const sand_entity, view, views) {
        if (view->template_name && ++counts[view->template_name] > counts[most]) most = view->template_name;
    }
    array_free(&game->allocator, &views.raw);
    memory_free(NULL, counts);
    return most ? most : WORD_UNKNOWN;
}

int64_t runaway_onset(Driver *driver, uint64_t seed) {
    state_log(driver->state, 0);
    sand_result result = driver_start(driver, seed);
    Move move;
    if (result < 0) return result;
    do result = driver_move(driver, 1, &move);
    while (result > 0 && driver->state->entities.count < PLAIN_CROWD);
    // A move that fails is not counted among the driver's steps.
    return result < 0 && result != SAND_ERROR_LIMIT ? result : driver->steps;
}

void runaway_report(const Game *game, const GameResult *result, uint64_t games, Report *report) {
    const Text id = result->runaway == WORD_UNKNOWN ? NULL : words_text(&game->words, result->runaway);
    report_finding(report, "runaway", id, result->seed,
                   "%s took game %" PRIu64
                   " past the limit of 1,000,000 entities or waiting abilities, so no more were played",
                   id ? id : "something", games);
    if (id) report_pieces(report, (Texts){&id, 1});
    report_evidence(report, (FindingEvidence){wilson_interval(1, (double)games, RISK), games, FORMAT_SHARE});
}

// Names the pieces of a loop of triggers by the last events of its game.
#include "lab/batch/cascades.h"

#include "ability/run/runtime.h"
#include "engine/play.h"
#include "lab/definitions.h"
#include "sim/loadout.h"

#include <inttypes.h>

enum { LAST_CASCADE_EVENTS = 200, CASCADE_PIECE_LIMIT = 8 };

typedef struct CascadePieces {
    Text ids[CASCADE_PIECE_LIMIT];
    uint32_t count;
} CascadePieces;

bool ended_in_cascade(State *state) {
    State *played = state->game->ruleset->language ? state_of_play(state) : NULL;
    return played && played->outcome == SAND_DRAW && ability_state(played)->loop[0];
}

// They are kept in the order of their names.
static void add_cascade_piece(const Game *game, CascadePieces *pieces, Word template) {
    if (pieces->count == CASCADE_PIECE_LIMIT || !template_rules_hash(game, template)) return;
    const char *id = words_text(&game->words, template);
    uint32_t place = 0;
    while (place < pieces->count && strcmp(pieces->ids[place], id) < 0) place++;
    if (place < pieces->count && !strcmp(pieces->ids[place], id)) return;
    memmove(pieces->ids + place + 1, pieces->ids + place, (pieces->count++ - place) * sizeof(Text));
    pieces->ids[place] = id;
}

static sand_result find_cascade_pieces(Driver *driver, uint64_t seed, CascadePieces *pieces) {
    State *state = driver->state;
    state_log(state, EVERY_EVENT);
    sand_result result = driver_start(driver, seed);
    for (bool goes_on = result >= 0; goes_on && state->outcome == SAND_PLAYING; goes_on = result > 0) {
        Move move;
        state_clear_events(state);
        result = driver_move(driver, 1, &move);
    }
    uint32_t count;
    const Event *events = state_events(state, &count);
    for (uint32_t index = count > LAST_CASCADE_EVENTS ? count - LAST_CASCADE_EVENTS : 0; index < count; index++) {
        add_cascade_piece(state->game, pieces, events[index].entity_template);
        add_cascade_piece(state->game, pieces, events[index].other_template);
    }
    return result;
}

void cascade_report(const Setup *setup, uint64_t seed, uint64_t looped, uint64_t games, bool was_cut_short,
                    Report *report) {
    CascadePieces pieces = {0};
    Problems ignored = {0};
    Driver driver;
    const bool is_named =
        driver_open(&driver, setup, &ignored) >= 0 && find_cascade_pieces(&driver, seed, &pieces) >= 0;
    driver_close(&driver);
    problems_free(&ignored);
    Buffer names = {0};
    for (uint32_t index = 0; index < pieces.count; index++)
        buffer_printf(&names, "%s%s", !index ? "with " : index + 1 == pieces.count ? " and " : ", ", pieces.ids[index]);
    report->arena.failed |= !is_named || names.failed;
    report_finding(report, "loop", pieces.ids[0], seed,
                   "%s%striggers go on without end, and the game is drawn; %" PRIu64 " of %" PRIu64 " games ended so%s",
                   buffer_text(&names), pieces.count ? " " : "", looped, games,
                   was_cut_short ? ", and no more were played" : "");
    buffer_free(&names);
    report_pieces(report, (Texts){pieces.ids, pieces.count});
    report_evidence(report,
                    (FindingEvidence){wilson_interval((double)looped, (double)games, RISK), games, FORMAT_SHARE});
    report_put_first(report);
}

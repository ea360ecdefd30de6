// Plays a level with a piece and without it.
#include "lab/tuning/worth.h"

#include "lab/search/real_time/worth.h"
#include "lab/search/turns/margin.h"
#include "lab/studies/playtest/ablation.h"

#include <math.h>

bool worth_is_ratio(const Game *game, const Definition *level) {
    return game->ruleset->real_time ? level_can_be_searched(game) : turn_level_has_margin(game, level);
}

static void fold_lead(const Batch *batch, const SeedGroup *groups) {
    const int32_t seat = *(const int32_t *)batch->context;
    double lead = 0;
    for (uint32_t game = 0; game < groups[0].count; game++)
        lead += win_share_of(groups[1].results[game], seat) - win_share_of(groups[0].results[game], seat);
    moments_add(batch->tally, lead / groups[0].count);
}

// A card that is dealt gives way to another of its deck, as in an ablation, and is measured for the first seat that
// holds it. Any other piece is measured for seat 0.
static sand_result measure_lead(Lab *lab, Setup with, const char *piece, Batch batch, Interval *out) {
    Arena arena = {0};
    GameVersion version = {0};
    Arm arms[2] = {0};
    Moments lead = {0};
    const Word word = words_find(&with.game->words, piece);
    int32_t seat = seat_that_is_dealt(&with, word, &arena);
    if (seat < 0) seat = 0;
    Setup without = with;
    if (!seat) without.bots = bots_with_first(&arena, &with, bot_spec_with(&arena, with.bots.items[0], "ban", piece));
    const char *edit = edit_without_piece(&with, seat, word, &arena);
    sand_result result = arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
    if (result >= 0 && edit)
        result = version_with_edits(&version, &without, (Texts){&edit, 1}, lab->problems, &without);
    if (result >= 0 && !(arm_open(&arms[0], without, false) && arm_open(&arms[1], with, false)))
        result = SAND_ERROR_MEMORY;
    batch =
        (Batch){batch.label, arms, COUNT_OF(arms), batch.seed, batch.games, 0, &lead, sizeof lead, fold_lead, &seat};
    if (result >= 0) result = lab_play(lab, &batch);
    if (batch.done) *out = difference_interval(&lead, 1, RISK);
    arm_close(&arms[0]);
    arm_close(&arms[1]);
    version_close(&version);
    arena_free(&arena);
    return result;
}

sand_result setting_worth(LoadedSetting *loaded, const ParameterSpace *space, const char *piece, uint64_t seed,
                          uint64_t games, Interval *out) {
    *out = (Interval){NAN, NAN, NAN};
    if (!level_can_be_searched(loaded->game)) {
        sand_result result = setting_seat(loaded, space);
        if (result < 0) return result;
        const Setup *setup = &loaded->seated.setup;
        const Batch batch = {buffer_text(&loaded->label), .seed = seed, .games = games};
        return worth_is_ratio(setup->game, setup->level) ? turn_piece_worth(space->lab, setup, piece, &batch, out)
                                                         : measure_lead(space->lab, *setup, piece, batch, out);
    }
    SearchedWorth worth;
    sand_result result = lab_practise(space->lab, &loaded->plain);
    if (result >= 0) result = lab_piece_worth(space->lab, &loaded->plain, piece, &worth);
    if (result < 0 || space->lab->interrupted) return result;
    *out = worth.worth;
    if (worth.games) return SAND_OK;
    problem_error(space->lab->problems, NULL, "bad_request",
                  "the level \"%s\" does not offer %s; name one that does with `levels`", loaded->plain.level->id,
                  piece);
    return SAND_ERROR_DATA;
}

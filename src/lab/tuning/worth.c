// Plays a level with a piece and without it.
#include "lab/tuning/worth.h"

#include "lab/search/real_time/worth.h"
#include "lab/studies/playtest/ablation.h"

#include <math.h>

static void fold_lead(const Batch *batch, const SeedGroup *groups) {
    difference_add(batch->tally, (Metric){.kind = METRIC_WIN_RATE}, &groups[0], &groups[1]);
}

// A card that is dealt gives way to another of its deck, as in an ablation.
static sand_result measure_lead(Lab *lab, Setup with, const char *piece, Batch batch, Interval *out) {
    Arena arena = {0};
    GameVersion version = {0};
    Arm arms[2] = {0};
    PairedDifference lead = {0};
    Setup without = with;
    without.bots = bots_with_first(&arena, &with, bot_spec_with(&arena, with.bots.items[0], "ban", piece));
    const char *edit = edit_without_piece(&with, words_find(&with.game->words, piece), &arena);
    sand_result result = arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
    if (result >= 0 && edit)
        result = version_with_edits(&version, &without, (Texts){&edit, 1}, lab->problems, &without);
    if (result >= 0 && !(arm_open(&arms[0], without, false) && arm_open(&arms[1], with, false)))
        result = SAND_ERROR_MEMORY;
    batch = (Batch){batch.label, arms, COUNT_OF(arms), batch.seed, batch.games, 0, &lead, sizeof lead, fold_lead};
    if (result >= 0) result = lab_play(lab, &batch);
    if (batch.done) *out = difference_interval(&lead.groups, 1, RISK);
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
        Batch batch = {buffer_text(&loaded->label), .seed = seed, .games = games};
        return result < 0 ? result : measure_lead(space->lab, loaded->seated.setup, piece, batch, out);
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

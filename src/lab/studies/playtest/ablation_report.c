// The member "ablation" of a playtest's level.
#include "lab/studies/playtest/ablation.h"
#include "lab/studies/playtest/playtest.h"

// What follows the piece's id in a sentence, or NULL if there is nothing to say.
static const char *verdict_text(const AblatedPiece *piece) {
    static const char *const TEXTS[] = {
        [WORTH_HARMFUL] = "is a trap: the bot does better without it",
        [WORTH_STRONG] = "matters: the bot does worse without it",
        [WORTH_OVERLOOKED] = "is overlooked: the bot does better when made to use it",
        [WORTH_WEAK] = "is weak: the bot does worse when made to use it",
        [WORTH_UNUSED] = "is never used, and no clear harm or help when forced",
        [WORTH_UNCLEAR] = NULL,
    };
    if (piece->worth == WORTH_UNUSED && piece->used_when_forced == 0)
        return "is never used, and this bot never has a use for it";
    return TEXTS[piece->worth];
}

static void write_ablation(JsonWriter *json, const Ablation *ablation, Metric metric) {
    json_begin_object(json, "ablation");
    json_write_string(json, "metric", metric.name);
    json_begin_object(json, "pieces");
    EACH(const AblatedPiece, piece, ablation->pieces) {
        json_begin_object(json, piece->id);
        json_write_string(json, "verdict", worth_name(piece->worth));
        if (verdict_text(piece)) json_write_string(json, "text", verdict_text(piece));
        json_write_real(json, "used", piece->used);
        json_write_real(json, "used_when_forced", piece->used_when_forced);
        json_write_interval(json, "banned", piece->banned);
        json_write_interval(json, "forced", piece->forced);
        json_write_unsigned(json, "seed", piece->seed);
        if (piece->setting) json_write_string(json, "setting", piece->setting);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

// Each verdict's seed, as the bot plays it and with the setting that changes it.
static bool add_verdicts_to_page(Study *study, Ablation *ablation, const Setup *setup) {
    EACH(const AblatedPiece, piece, ablation->pieces) {
        if (!piece->setting) continue;
        Setup treated = *setup;
        const char *bot = bot_spec_with(&ablation->arena, setup->bots.items[0], piece->setting, piece->id);
        treated.bots = bots_with_first(&ablation->arena, setup, bot);
        if (ablation->arena.failed) return study_check(study, SAND_ERROR_MEMORY);
        if (!page_add_game(study, setup, piece->seed, (Bookmark){0}, "usual/%s", piece->id) ||
            !page_add_game(study, &treated, piece->seed, (Bookmark){0}, "treated/%s", piece->id))
            return false;
    }
    return true;
}

bool playtest_ablate(Study *study, const LevelRun *run, Metric metric) {
    Ablation ablation;
    sand_result result =
        ablation_play(&ablation, &study->lab, run->arm.setup, metric, study->request->seed, run->totals.games);
    bool done = study_check(study, result);
    if (done) write_ablation(&study->json, &ablation, metric);
    done = done && add_verdicts_to_page(study, &ablation, &run->arm.setup);
    arena_free(&ablation.arena);
    return done;
}

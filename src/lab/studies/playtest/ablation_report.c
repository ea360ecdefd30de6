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
    if (piece->is_relied_on)
        return "is overlooked: this bot gets nothing from it, but a better strategy makes good use of it";
    if (piece->worth == WORTH_UNUSED && piece->used_when_forced == 0)
        return "is never used, and this bot never has a use for it";
    return TEXTS[piece->worth];
}

static void write_ablation(JsonWriter *json, const Ablation *ablation) {
    json_begin_object(json, "ablation");
    json_write_string(json, "metric", ablation->metric.name);
    if (ablation->metric_reason) json_write_string(json, "metric_reason", ablation->metric_reason);
    json_write_real(json, "usual", ablation->usual);
    json_write_real(json, "threshold", ablation->threshold);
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
        if (piece->edit) json_write_string(json, "edit", piece->edit);
        if (piece->twin) json_write_string(json, "same_as", piece->twin);
        if (piece->is_relied_on) json_write_bool(json, "relied_on", true);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

// The verdict's seed, as the bot plays it and with the setting that changes it.
static bool add_verdict_to_page(Study *study, Ablation *ablation, const Setup *setup, const AblatedPiece *piece) {
    Setup treated = *setup;
    const char *bot = bot_spec_with(&ablation->arena, setup->bots.items[0], piece->setting, piece->id);
    treated.bots = bots_with_first(&ablation->arena, setup, bot);
    GameVersion version = {0};
    sand_result result = ablation->arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
    if (result >= 0 && piece->edit && strcmp(piece->setting, "ban") == 0)
        result = version_with_edits(&version, &treated, (Texts){&piece->edit, 1}, study->lab.problems, &treated);
    bool done = study_check(study, result) &&
                page_add_game(study, setup, piece->seed, (Bookmark){0}, "usual/%s", piece->id) &&
                page_add_game(study, &treated, piece->seed, (Bookmark){0}, "treated/%s", piece->id);
    version_close(&version);
    return done;
}

// No piece is blamed without asking the stronger player, even where the request did not ask for a search.
static sand_result review_verdicts(Study *study, Ablation *ablation, const LevelRun *run, const LevelSearch *search) {
    if (search->lab) return ablation_review(ablation, search);
    if (!ablation_blames_a_piece(ablation)) return SAND_OK;
    LevelSearch own;
    LevelRun unreported = {run->arm, run->tally, run->totals};
    sand_result result = level_search_play(&own, &study->lab, &unreported, study->request->seed, run->totals.games);
    if (result >= 0) result = ablation_review(ablation, &own);
    level_search_free(&own);
    report_free(&unreported.report);
    return result;
}

bool playtest_ablate(Study *study, const LevelRun *run, const LevelSearch *search, const Metric *metric) {
    Ablation ablation;
    sand_result result = ablation_play(&ablation, &study->lab, run, metric, study->request->seed);
    bool done = study_check(study, result) && study_check(study, review_verdicts(study, &ablation, run, search));
    if (done) write_ablation(&study->json, &ablation);
    EACH(const AblatedPiece, piece, ablation.pieces) {
        if (piece->setting && study->page.is_wanted)
            done = done && add_verdict_to_page(study, &ablation, &run->arm.setup, piece);
    }
    arena_free(&ablation.arena);
    return done;
}

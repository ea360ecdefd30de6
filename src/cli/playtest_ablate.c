// playtest --ablate.
#include "cli/exhibits.h"
#include "cli/playtest.h"
#include "cli/print/charts.h"
#include "lab/studies/ablation.h"

enum { ROWS_SHOWN = 16 };

static void add_finding(Report *report, const AblatedPiece *piece) {
    static const char *const TEXTS[] = {
        [WORTH_HARMFUL] = "is a trap: the bot does better without it",
        [WORTH_STRONG] = "matters: the bot does worse without it",
        [WORTH_OVERLOOKED] = "is overlooked: the bot does better when made to use it",
        [WORTH_WEAK] = "is weak: the bot does worse when made to use it",
        [WORTH_UNUSED] = "is never used, and no clear harm or help when forced",
    };
    if (piece->worth == WORTH_UNCLEAR) return;
    bool beyond_reach = piece->worth == WORTH_UNUSED && piece->used_when_forced == 0;
    report_finding(report, worth_name(piece->worth), piece->id, piece->seed, "%s %s", piece->id,
                   beyond_reach ? "is never used, and this bot never has a use for it" : TEXTS[piece->worth]);
}

static bool print_ablation(const Ablation *ablation, Metric metric) {
    NumberFormat format = metric_difference_format(metric);
    const ReportColumn columns[] = {
        {"used", "used in", FORMAT_SHARE}, {"banned", "if banned", format}, {"forced", "if forced", format}};
    Buffer note = {0};
    buffer_printf(&note, "Changes in %s%s; all the ranges hold together at 95%%.", metric.name,
                  format == FORMAT_DIFFERENCE ? ", in points" : "");
    Report report = {0};
    report_table(&report,
                 (ReportTable){"ablation", "ablation", buffer_text(&note), ROWS_SHOWN, COUNT_OF(columns), columns});
    EACH(const AblatedPiece, piece, ablation->pieces) {
        report_row(&report, piece->id,
                   (ReportValue[]){value_of(piece->used), value_within(piece->banned), value_within(piece->forced)});
        add_finding(&report, piece);
    }
    bool done = !report.arena.failed || complain("out of memory");
    if (done) {
        draw_tables(&report);
        draw_findings(&report);
        if (report.findings.count)
            say(FAINT, "  Run such a seed as it is, and with the bot's setting ban=ID or force=ID.\n");
    }
    report_free(&report);
    buffer_free(&note);
    return done;
}

static void write_ablation(JsonWriter *json, const Ablation *ablation, Metric metric) {
    json_begin_object(json, "ablation");
    json_write_string(json, "metric", metric.name);
    json_begin_object(json, "pieces");
    EACH(const AblatedPiece, piece, ablation->pieces) {
        json_begin_object(json, piece->id);
        json_write_string(json, "verdict", worth_name(piece->worth));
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
static bool exhibit_verdicts(Study *study, Ablation *ablation, const Setup *setup) {
    EACH(const AblatedPiece, piece, ablation->pieces) {
        if (!piece->setting) continue;
        Setup treated = *setup;
        const char *bot = bot_spec_with(&ablation->arena, setup->bots.items[0], piece->setting, piece->id);
        treated.bots = bots_with_first(&ablation->arena, setup, bot);
        if (ablation->arena.failed) return complain("out of memory");
        if (!exhibit_game(study, setup, piece->seed, (Bookmark){0}, "usual/%s", piece->id) ||
            !exhibit_game(study, &treated, piece->seed, (Bookmark){0}, "treated/%s", piece->id))
            return false;
    }
    return true;
}

bool ablation_metric(Study *study, Metric *out) {
    return study_metric(study, out) &&
           (!out->is_neutral || complain("--ablate needs a metric of which more is better, such as win_rate or score; "
                                         "more %s is neither better nor worse",
                                         out->name));
}

bool playtest_ablate(Study *study, const LevelRun *trial, Metric metric) {
    Ablation ablation;
    sand_result result =
        ablation_play(&ablation, &study->lab, trial->arm.setup, metric, study->options->seed, trial->totals.games);
    bool done = study_accept(study, result) && (!study->speaks || print_ablation(&ablation, metric));
    if (done) write_ablation(&study->json, &ablation, metric);
    done = done && exhibit_verdicts(study, &ablation, &trial->arm.setup);
    arena_free(&ablation.arena);
    return done;
}

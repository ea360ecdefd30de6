// sandtable compare: did a change help?
#include "cli/exhibits.h"
#include "cli/print/charts.h"
#include "cli/verbs/verbs.h"
#include "engine/packs/load.h"
#include "lab/batch/level_run.h"
#include "lab/studies/comparison.h"

#include <math.h>

enum { MOST_GAMES = 2000, SCALE_WIDTH = 21 };

typedef struct Comparing {
    Study *study;
    Project other; // the second GAME, if there is one
    Version changed;
    Metric metric;
    int id_width;
    uint32_t levels_compared;
} Comparing;

static Interval side_interval(const Comparing *comparing, const Comparison *comparison, const Totals *totals) {
    return metric_interval(comparing->metric, totals, comparison->paired, RISK);
}

static void print_comparison(const Comparing *comparing, const char *id, const Comparison *comparison) {
    NumberFormat format = metric_format(comparing->metric), gap_format = metric_difference_format(comparing->metric);
    Interval difference = comparison->differences[comparison->look_count - 1];
    Style style = comparison->verdict == VERDICT_SAME ? GOOD : comparison->verdict ? NOTABLE : PLAIN;
    double reach = fmax(1.25 * fmax(-difference.low, difference.high), gap_format == FORMAT_DIFFERENCE ? 0.1 : 1e-3);
    say(PLAIN, "\n");
    say_left(BOLD, comparing->id_width + 2, id);
    draw_interval(ACCENT, difference, -reach, reach, 0, SCALE_WIDTH);
    say(style, "  %s", verdict_name(comparison->verdict));
    say(FAINT, " after %s\n", phrase_count(comparison->tally.original.games, "game").text);
    say(FAINT, "  %s ", comparing->metric.name);
    say(PLAIN, "%s → %s",
        phrase_value(side_interval(comparing, comparison, &comparison->tally.original).estimate, format).text,
        phrase_value(side_interval(comparing, comparison, &comparison->tally.changed).estimate, format).text);
    say(FAINT, "   difference ");
    say(BOLD, "%s%s", phrase_value(difference.estimate, gap_format).text,
        gap_format == FORMAT_DIFFERENCE ? " points" : "");
    say(FAINT, " (%s)\n", phrase_range(difference, gap_format).text);
    uint64_t wins =
        comparison->tally.original.outcomes[SAND_VICTORY] + comparison->tally.changed.outcomes[SAND_VICTORY];
    if (comparing->metric.kind == METRIC_WIN_RATE && (!wins || wins == 2 * comparison->tally.original.games))
        say(PLAIN, "  Neither version is ever %s, so another --metric may tell more.\n", wins ? "lost" : "won");
    if (comparison->verdict) return;
    if (comparison->games_needed < 1e12)
        say(PLAIN, "  About %s should settle it.\n", phrase_count((uint64_t)comparison->games_needed, "game").text);
    else
        say(PLAIN, "  More games will not settle it without a wider --tolerance.\n");
}

static void write_side(const Comparing *comparing, const Comparison *comparison, const char *key,
                       const Totals *totals) {
    JsonWriter *json = &comparing->study->json;
    json_begin_object(json, key);
    json_write_interval(json, "value", side_interval(comparing, comparison, totals));
    totals_write(totals, comparison->paired, json);
    json_end_object(json);
}

static void write_comparison(const Comparing *comparing, const char *id, const Comparison *comparison) {
    JsonWriter *json = &comparing->study->json;
    const ComparisonTally *tally = &comparison->tally;
    json_begin_object(json, id);
    json_write_unsigned(json, "games", tally->original.games);
    json_write_interval(json, "difference", comparison->differences[comparison->look_count - 1]);
    json_write_string(json, "verdict", verdict_name(comparison->verdict));
    if (!comparison->verdict) json_write_real(json, "games_needed", comparison->games_needed);
    json_write_hash(json, "digest", random_mix(tally->original.digest) ^ tally->changed.digest);
    if (tally->difference.highest > 0) json_write_unsigned(json, "higher_seed", tally->difference.highest_seed);
    if (tally->difference.lowest < 0) json_write_unsigned(json, "lower_seed", tally->difference.lowest_seed);
    write_side(comparing, comparison, "original", &tally->original);
    write_side(comparing, comparison, "changed", &tally->changed);
    json_begin_array(json, "looks");
    for (uint32_t look = 0; look < comparison->look_count; look++) {
        json_begin_object(json, NULL);
        json_write_unsigned(json, "games", comparison->looks[look].games);
        json_write_interval(json, "difference", comparison->differences[look]);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static bool exhibit_pair(Study *study, const ComparisonPlan *question, uint64_t seed, const char *direction) {
    return exhibit_game(study, &question->original, seed, (Bookmark){0}, "%s/original", direction) &&
           exhibit_game(study, &question->changed, seed, (Bookmark){0}, "%s/changed", direction);
}

static bool compare_level(Comparing *comparing, const Definition *level) {
    Study *study = comparing->study;
    const Options *options = study->options;
    Setup original = study_setup(study, level);
    ComparisonPlan question = {original,
                               version_setup(&comparing->changed, original),
                               comparing->metric,
                               options->tolerance,
                               options->seed,
                               study_games(study, MOST_GAMES),
                               !GIVEN(options, ALL_GAMES)};
    if (!question.changed.level) {
        caution("the changed game has no level \"%s\", so it is left out", level->id);
        return true;
    }
    Comparison comparison;
    if (!study_accept(study, comparison_play(&comparison, &study->lab, &question))) return false;
    if (!comparing->levels_compared++ && study->speaks) {
        print_title(study, "played by");
        if (comparing->other.path) say(PLAIN, "against %s\n", comparing->other.path);
        EACH(const Text, change, options->changes) say(PLAIN, "against %s\n", *change);
    }
    if (!comparison.look_count) return true;
    write_comparison(comparing, level->id, &comparison);
    if (study->speaks) print_comparison(comparing, level->id, &comparison);
    const PairedDifference *difference = &comparison.tally.difference;
    return (difference->highest <= 0 || exhibit_pair(study, &question, difference->highest_seed, "higher")) &&
           (difference->lowest >= 0 || exhibit_pair(study, &question, difference->lowest_seed, "lower"));
}

static bool load_changed(Comparing *comparing) {
    const Options *options = comparing->study->options;
    const Project *source = &comparing->study->project;
    if (options->operands.count > 1) {
        if (!project_accept(&comparing->other,
                            project_load(&comparing->other, options, options->operands.items[1], false)))
            return false;
        source = &comparing->other;
    }
    Texts changes = {options->changes.items, options->changes.count};
    if (!version_accept(&comparing->changed, source, version_open(&comparing->changed, source, changes))) return false;
    const Game *original = comparing->study->project.game, *changed = comparing->changed.game;
    if (changed->ruleset != original->ruleset) return complain("the two games are of different rulesets");
    if (changed->fingerprint == original->fingerprint && comparing->study->lab.cluster.rank == 0)
        caution("the two versions have the very same rules");
    if (comparing->metric.kind == METRIC_LENGTH && changed->tick_rate != original->tick_rate)
        return complain("lengths cannot be compared across tick rates");
    return true;
}

static bool compare_levels(Comparing *comparing) {
    Study *study = comparing->study;
    if (!study_metric(study, &comparing->metric) || !study_tolerates(study, comparing->metric) ||
        !load_changed(comparing))
        return false;
    json_write_string(&study->json, "metric", comparing->metric.name);
    json_write_real(&study->json, "tolerance", study->options->tolerance);
    write_texts(&study->json, "changes", (Texts){study->options->changes.items, study->options->changes.count});
    comparing->id_width = study_id_width(study);
    json_begin_object(&study->json, "levels");
    for (uint32_t index = 0; index < study->project.levels.count && !study->lab.interrupted; index++) {
        bundle_begin_part(&study->bundle, study->project.levels.count - index);
        if (!compare_level(comparing, study->project.levels.items[index])) return false;
    }
    json_end_object(&study->json);
    return comparing->levels_compared || complain("the two games have no level in common");
}

static int compare(const Options *options) {
    if (options->operands.count < 2 && !options->changes.count) {
        complain("compare needs a second GAME, or --change EDIT");
        return EXIT_BAD_INPUT;
    }
    Study study;
    Comparing comparing = {.study = &study};
    bool done = study_open(&study, options, "compare") && compare_levels(&comparing);
    version_close(&comparing.changed);
    project_close(&comparing.other);
    return study_close(&study, done ? EXIT_DONE : EXIT_BAD_INPUT);
}

const Verb compare_verb = {
    .name = "compare",
    .operands = "GAME [OTHER]",
    .fewest = 1,
    .most = 2,
    .options = TAKES_BATCH | TAKES(CHANGE) | TAKES(METRIC) | TAKES(TOLERANCE) | TAKES(ALL_GAMES),
    .summary = "See whether a change made a difference",
    .details = "Both versions play the same seeds, until the verdict is clear or --games (2,000)\n"
               "run out. The verdict is higher, lower, same or inconclusive.\n\n"
               "  sandtable compare my-game --change templates.archer.tower.cost=50\n"
               "  sandtable compare old-game new-game --metric lives\n",
    .run = compare,
};

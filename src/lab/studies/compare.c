// The comparison: did a change make a difference?
#include "author/pack.h"
#include "lab/studies/comparison.h"
#include "lab/studies/study.h"
#include "lab/studies/untested.h"

#define MARGIN_TOLERANCE 0.1 // a share of it

enum { MOST_COMPARED_GAMES = 2000, GAMES_BESIDE_MARGIN = 100 };

typedef struct CompareRequest {
    StudyRequest common;
    Texts changes;
    const char *other; // as JSON: a path, or a pack
    const char *metric;
    Num tolerance;
    bool all_games;
} CompareRequest;

typedef struct CompareRun {
    Study *study;
    const CompareRequest *request;
    GameVersion changed;
    GameChanges changes;
    SeatedSetup seated[2]; // of the level being compared: the original, and the changed
    Metric metric;         // the one asked for, or else the win rate
    double tolerance;
    uint32_t levels_compared;
    const char *shared_metric; // the one that every level so far was judged by, or NULL
} CompareRun;

static void write_side(JsonWriter *json, const char *key, Interval value, const ReportedMargin *margin,
                       const Totals *totals, bool paired, const SeatedSetup *seated) {
    json_begin_object(json, key);
    json_write_interval(json, "value", value);
    margin_write_side(margin, json);
    totals_write(totals, paired, json);
    if (seated->strategy) json_write_raw(json, "strategy", seated->strategy, strlen(seated->strategy));
    json_end_object(json);
}

static void write_unused(JsonWriter *json, const GameChanges *changes) {
    json_begin_array(json, "unused");
    EACH(const ChangedDefinition, change, changes->definitions) json_write_string(json, NULL, change->id);
    json_end_array(json);
}

static void write_comparison(const CompareRun *run, const char *id, const Comparison *comparison) {
    JsonWriter *json = &run->study->json;
    const ComparisonTally *tally = &comparison->tally;
    const Metric *metrics = comparison->metrics.items;
    int metric = comparison->metric;
    const PairedDifference *difference = &tally->differences[metric];
    json_begin_object(json, id);
    json_write_unsigned(json, "games", tally->original.games);
    json_write_string(json, "metric", metrics[metric].name);
    if (comparison->metric_reason) json_write_string(json, "metric_reason", comparison->metric_reason);
    if (comparison->better_metric != NO_METRIC)
        json_write_string(json, "better_metric", metrics[comparison->better_metric].name);
    json_write_real(json, "tolerance", comparison->tolerance);
    json_write_interval(json, "difference", comparison->looks[comparison->look_count - 1].differences[metric]);
    json_write_string(json, "verdict", verdict_name(comparison->verdict));
    if (comparison->verdict == VERDICT_UNTESTED) write_unused(json, &run->changes);
    if (!comparison->verdict) json_write_real(json, "games_needed", comparison->games_needed);
    json_write_hash(json, "digest", random_mix(tally->original.digest) ^ tally->changed.digest);
    if (difference->highest > 0) json_write_unsigned(json, "higher_seed", difference->highest_seed);
    if (difference->lowest < 0) json_write_unsigned(json, "lower_seed", difference->lowest_seed);
    write_side(json, "original", comparison->original_value, &comparison->original_margin, &tally->original,
               comparison->paired, &run->seated[0]);
    write_side(json, "changed", comparison->changed_value, &comparison->changed_margin, &tally->changed,
               comparison->paired, &run->seated[1]);
    json_begin_array(json, "looks");
    for (uint32_t look = 0; look < comparison->look_count; look++) {
        json_begin_object(json, NULL);
        json_write_unsigned(json, "games", comparison->looks[look].games);
        json_write_interval(json, "difference", comparison->looks[look].differences[metric]);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static bool add_pair_to_page(Study *study, const ComparisonPlan *plan, uint64_t seed, const char *direction) {
    return page_add_game(study, &plan->original, seed, (Bookmark){0}, "%s/original", direction) &&
           page_add_game(study, &plan->changed, seed, (Bookmark){0}, "%s/changed", direction);
}

// A change to another level is put to the test when that one is compared.
static bool changes_another_level_compared(const CompareRun *run) {
    EACH(const ChangedDefinition, change, run->changes.definitions) {
        for (uint32_t index = 0; strcmp(change->section, "levels") == 0 && index < run->study->levels.count; index++)
            if (strcmp(run->study->levels.items[index]->id, change->id) == 0) return true;
    }
    return false;
}

static sand_result check_for_use(CompareRun *run, const ComparisonPlan *plan, Comparison *comparison) {
    if (comparison->verdict == VERDICT_HIGHER || comparison->verdict == VERDICT_LOWER) return SAND_OK;
    if (changes_another_level_compared(run)) return SAND_OK;
    bool untested;
    sand_result result = changes_look_for_use(&run->study->lab, &run->changes, plan->original, plan->changed,
                                              plan->seed, comparison->tally.original.games, &untested);
    if (untested) comparison->verdict = VERDICT_UNTESTED;
    return result;
}

static bool compare_seated(CompareRun *run, const Definition *level) {
    Study *study = run->study;
    bool by_margin = study_wants_margin(study, run->request->metric, level);
    ComparisonPlan plan = {
        .original = run->seated[0].setup,
        .changed = run->seated[1].setup,
        .metric = run->metric.kind == METRIC_MARGIN ? NULL : run->request->metric,
        .tolerance = by_margin && run->request->tolerance == NO_TOLERANCE ? MARGIN_TOLERANCE : run->tolerance,
        .seed = study->request->seed,
        .games = study_games(study, by_margin ? GAMES_BESIDE_MARGIN : MOST_COMPARED_GAMES),
        .may_stop_early = !run->request->all_games && !by_margin,
    };
    Comparison comparison;
    if (!study_check(study, comparison_play(&comparison, &study->lab, &plan))) return false;
    if (by_margin && comparison.look_count &&
        !study_check(study, comparison_judge_margins(&comparison, &study->lab, &plan)))
        return false;
    run->levels_compared++;
    if (!comparison.look_count) return true;
    if (!study_check(study, check_for_use(run, &plan, &comparison))) return false;
    const char *metric = comparison.metrics.items[comparison.metric].name;
    bool is_shared = run->levels_compared == 1 || (run->shared_metric && strcmp(run->shared_metric, metric) == 0);
    run->shared_metric = is_shared ? metric : NULL;

    study_begin_part(study);
    write_comparison(run, level->id, &comparison);
    study_end_part(study, "}}");
    const PairedDifference *difference = &comparison.tally.differences[comparison.metric];
    return (difference->highest <= 0 || add_pair_to_page(study, &plan, difference->highest_seed, "higher")) &&
           (difference->lowest >= 0 || add_pair_to_page(study, &plan, difference->lowest_seed, "lower"));
}

static bool compare_level(CompareRun *run, const Definition *level) {
    Study *study = run->study;
    Setup original = study_setup(study, level), changed = version_setup(&run->changed, original);
    if (!changed.level) {
        problem_warning(study->lab.problems, NULL, "missing_level",
                        "the changed game has no level \"%s\", so it is left out", level->id);
        return true;
    }
    bool done = study_check(study, players_search(&study->players, changed)) &&
                study_check(study, players_seat(&study->players, original, &run->seated[0])) &&
                study_check(study, players_seat(&study->players, changed, &run->seated[1])) &&
                compare_seated(run, level);
    seated_close(&run->seated[0]);
    seated_close(&run->seated[1]);
    return done;
}

static Texts join_texts(Arena *arena, Texts first, Texts second) {
    Text *all = arena_new(arena, first.count + second.count, sizeof *all);
    if (!all) return (Texts){0};
    uint32_t count = 0;
    EACH(const Text, text, first) all[count++] = *text;
    EACH(const Text, text, second) all[count++] = *text;
    return (Texts){all, count};
}

static bool load_changed(CompareRun *run) {
    Study *study = run->study;
    Problems *problems = study->lab.problems;
    GameRecipe recipe = study->recipe;
    recipe.edits = join_texts(&problems->arena, recipe.edits, run->request->changes);
    if (problems->arena.failed) return study_check(study, SAND_ERROR_MEMORY);
    sand_result result;
    if (run->request->other) {
        const Json *other = json_get(study->request_json, "other");
        recipe.pack = json_string(other) ? pack_read(&study->sources, json_string(other)) : other;
        if (!recipe.pack) return false;
        result = recipe_load(&recipe, problems, &run->changed.game, &run->changed.script);
    } else {
        result = version_open(&run->changed, &recipe, problems);
    }
    if (!study_check(study, result)) return false;
    const Game *original = study->game, *changed = run->changed.game;
    if (changed->ruleset != original->ruleset)
        return request_refuse(problems, "the two games are of different rulesets");
    if (changed->fingerprint == original->fingerprint)
        problem_warning(problems, NULL, "same_rules", "the two versions have the very same rules");
    if (run->metric.kind == METRIC_LENGTH && changed->tick_rate != original->tick_rate)
        return request_refuse(problems, "lengths cannot be compared across tick rates");
    return game_changes_find(original, changed, problems, &run->changes) || study_check(study, SAND_ERROR_MEMORY);
}

static bool compare_levels(CompareRun *run) {
    Study *study = run->study;
    JsonWriter *json = &study->json;
    json_write_real(json, "tolerance", run->tolerance);
    json_write_texts(json, "changes", run->request->changes);
    json_begin_object(json, "levels");
    study_begin_parts(study);
    for (uint32_t index = 0; index < study->levels.count && !study->lab.interrupted; index++) {
        bundle_begin_part(&study->page.bundle, study->levels.count - index);
        if (!compare_level(run, study->levels.items[index])) return false;
    }
    json_end_object(json);
    json_write_string(json, "metric", run->shared_metric ? run->shared_metric : run->metric.name);
    return run->levels_compared || request_refuse(study->lab.problems, "the two games have no level in common");
}

static bool run_compare(Study *study) {
    const CompareRequest *request = (const CompareRequest *)study->request;
    CompareRun run = {.study = study, .request = request};
    run.tolerance = request->tolerance == NO_TOLERANCE ? USUAL_TOLERANCE : (double)request->tolerance / NUM_ONE;
    bool done = study_find_metric(study, request->metric, &run.metric) &&
                study_check_tolerance(study, run.metric, request->tolerance) && load_changed(&run) &&
                study_begin(study, run.changed.game->fingerprint) && compare_levels(&run);
    array_free(NULL, &run.changes.definitions.raw);
    version_close(&run.changed);
    return done;
}

static void check_compare_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const CompareRequest *request = object;
    if (!request->other && !request->changes.count)
        request_refuse(loader->problems, "compare needs a second game, or `changes`");
}

static const Field COMPARE_FIELDS[] = {
    {"changes", FIELD_LIST, AT(CompareRequest, changes), "The edits to judge.", ITEMS(Text, FIELD_TEXT)},
    {"other", FIELD_JSON, AT(CompareRequest, other), "The game to compare with: its path, or its pack."},
    PLAYER_FIELD,
    {"metric", FIELD_TEXT, AT(CompareRequest, metric), "What to compare; by default something that can move."},
    {"tolerance", FIELD_NUM, AT(CompareRequest, tolerance), "A difference this small is none.",
     .initial = NO_TOLERANCE},
    {"all_games", FIELD_BOOL, AT(CompareRequest, all_games), "Play every game, even once the verdict is clear."},
};

static const Shape COMPARE_SHAPE = {"compare", "Whether a change made a difference.",
                                    SHAPE_OF(CompareRequest, COMPARE_FIELDS), .base = &study_request_shape,
                                    .finish = check_compare_request};

const StudyType compare_study = {"compare", &COMPARE_SHAPE, run_compare};

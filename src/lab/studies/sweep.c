// The sweep: a level's results across one or two numbers.
#include "lab/studies/study.h"
#include "lab/tuning/curve.h"

enum { CURVE_POINTS = 9, MAP_POINTS = 6, GAMES_AT_POINT = 100 };

typedef struct SweepRequest {
    StudyRequest common;
    Texts vary;
    uint32_t points; // 0 for the usual number
    const char *metric;
} SweepRequest;

// The games of one level by one set of bots.
typedef struct SweptPlayers {
    Texts bots;
    SettingResults present; // of the game as it stands
    SweepCurve *curves;     // one for each row
} SweptPlayers;

typedef struct SweepRun {
    Study *study;
    const SweepRequest *request;
    Metric metric; // the one asked for, or else the win rate
    ParameterSpace space;
    SweepPlan plan;
    SweepAxis rows; // the second parameter; one row without it
    uint32_t levels_swept;
    const char *shared_metric; // the one that every level so far was judged by, or NULL
} SweepRun;

// Judged by the intervals, so that noise is flat.
static const char *trend_of(const SweepCurve *curve, Metric metric) {
    bool rises = false, falls = false;
    Interval values[POINT_LIMIT];
    for (uint32_t index = 0; index < curve->count; index++) {
        values[index] = setting_value(&curve->points[index].results, metric);
        for (uint32_t earlier = 0; earlier < index; earlier++) {
            rises |= values[index].low - values[earlier].high > ROUNDING_ERROR;
            falls |= values[earlier].low - values[index].high > ROUNDING_ERROR;
        }
    }
    if (rises) return falls ? "mixed" : "rises";
    return falls ? "falls" : "flat";
}

static void write_results(JsonWriter *json, Metric metric, const SettingResults *results) {
    json_write_unsigned(json, "games", results->totals.games);
    json_write_interval(json, "value", setting_value(results, metric));
    json_write_interval(json, "win_rate", totals_win_rate(&results->totals, results->paired, RISK));
}

static void write_curve(const SweepRun *run, const SweptPlayers *players, uint32_t row, Metric metric,
                        uint64_t *digest) {
    JsonWriter *json = &run->study->json;
    const SweepCurve *curve = &players->curves[row];
    json_begin_object(json, NULL);
    json_write_texts(json, "bots", players->bots);
    if (run->space.count > 1) json_write_num(json, "second", run->rows.values[row]);
    if (curve->has_half)
        json_write_interval(json, "half", curve->half);
    else
        json_write_null(json, "half");
    json_write_string(json, "trend", trend_of(curve, metric));
    json_begin_array(json, "points");
    for (uint32_t index = 0; index < curve->count; index++) {
        const CurvePoint *point = &curve->points[index];
        json_begin_object(json, NULL);
        json_write_num(json, "at", point->at);
        write_results(json, metric, &point->results);
        json_end_object(json);
        *digest = random_mix(*digest) ^ point->results.totals.digest;
    }
    json_end_array(json);
    json_end_object(json);
}

// Writes the members that say which metric the level is judged by, and returns that.
static Metric choose_metric(SweepRun *run, const Definition *level, const MetricSpread *spread) {
    JsonWriter *json = &run->study->json;
    const Metric *metrics = spread->metrics.items;
    if (run->plan.with_margin) {
        json_write_string(json, "metric", margin_metric.name);
        return margin_metric;
    }
    const char *asked = run->metric.kind == METRIC_MARGIN ? NULL : run->request->metric;
    bool endless = level_is_endless(run->study->game, level);
    const char *stuck = win_rate_stuck_reason(spread->wins, spread->games, endless);
    int metric = asked ? metrics_index(&spread->metrics, asked) : metrics_default(&spread->metrics, endless);
    int mover = spread_moves(spread, metric) ? NO_METRIC : spread_best_mover(spread);
    bool switches = !asked && stuck && !endless && mover != NO_METRIC;
    if (switches) metric = mover;
    json_write_string(json, "metric", metrics[metric].name);
    if (switches || (!asked && endless)) json_write_string(json, "metric_reason", stuck);
    if (!switches && mover != NO_METRIC) json_write_string(json, "better_metric", metrics[mover].name);
    return metrics[metric];
}

static void write_level(SweepRun *run, const Definition *level, const SweptPlayers *all, uint32_t count) {
    Study *study = run->study;
    JsonWriter *json = &study->json;
    MetricSpread spread = spread_of(study->game);
    for (const SweptPlayers *players = all; players < all + count; players++)
        for (const SweepCurve *curve = players->curves; curve < players->curves + run->rows.count; curve++)
            for (uint32_t index = 0; index < curve->count; index++)
                spread_add(&spread, &curve->points[index].results.totals, curve->points[index].results.paired);
    if (!spread.games) return;

    study_begin_part(study);
    json_begin_object(json, level->id);
    Metric metric = choose_metric(run, level, &spread);
    bool is_shared = !run->levels_swept++ || (run->shared_metric && strcmp(run->shared_metric, metric.name) == 0);
    run->shared_metric = is_shared ? metric.name : NULL;
    uint64_t digest = 0;
    json_begin_array(json, "curves");
    for (const SweptPlayers *players = all; players < all + count; players++)
        for (uint32_t row = 0; row < run->rows.count && players->curves[row].count; row++)
            write_curve(run, players, row, metric, &digest);
    json_end_array(json);
    json_begin_array(json, "present");
    for (const SweptPlayers *players = all; players < all + count && players->present.totals.games; players++) {
        json_begin_object(json, NULL);
        json_write_texts(json, "bots", players->bots);
        write_results(json, metric, &players->present);
        json_end_object(json);
    }
    json_end_array(json);
    json_write_hash(json, "digest", digest);
    json_end_object(json);
    study_end_part(study, "}}");
}

static sand_result play_curves(SweepRun *run, Setup setup, SweptPlayers *players) {
    players->bots = setup.bots;
    ParameterValues values = {0};
    sand_result result = SAND_OK;
    for (uint32_t row = 0; row < run->rows.count && result >= 0; row++) {
        values.values[1] = run->rows.values[row];
        result = curve_play(&players->curves[row], &run->plan, values, setup);
    }
    if (result < 0) return result;
    return space_play(&run->space, NULL, setup, run->plan.seed, run->plan.games, run->plan.with_margin,
                      &players->present);
}

// In a level of one seat, each bot plays on its own and has its own curves.
static bool sweep_level(SweepRun *run, const Definition *level) {
    Study *study = run->study;
    Setup setup = study_setup(study, level);
    Texts bots = setup.bots;
    bool apart = level_seat_count(setup.game, level) == 1;
    run->plan.with_margin = study_wants_margin(study, run->request->metric, level);
    run->plan.refine = run->space.count == 1 && run->metric.kind == METRIC_WIN_RATE && !run->plan.with_margin;
    uint32_t count = apart ? bots.count : 1;
    Arena arena = {0};
    SweptPlayers *players = arena_new(&arena, count, sizeof *players);
    sand_result result = players ? SAND_OK : SAND_ERROR_MEMORY;
    for (uint32_t index = 0; index < count && result >= 0; index++) {
        if (apart) setup.bots = (Texts){&bots.items[index], 1};
        players[index].curves = arena_new(&arena, run->rows.count, sizeof(SweepCurve));
        result = players[index].curves ? play_curves(run, setup, &players[index]) : SAND_ERROR_MEMORY;
    }
    if (result >= 0) write_level(run, level, players, count);
    arena_free(&arena);
    return study_check(study, result);
}

static bool run_sweep(Study *study) {
    const SweepRequest *request = (const SweepRequest *)study->request;
    SweepRun run = {.study = study, .request = request};
    if (!study_find_metric(study, request->metric, &run.metric) ||
        !study_open_space(study, request->vary, &run.space) || !study_begin(study, 0))
        return false;
    bool is_curve = run.space.count == 1;
    uint32_t points = request->points ? request->points : is_curve ? CURVE_POINTS : MAP_POINTS;
    run.plan = (SweepPlan){
        .space = &run.space,
        .axis = axis_of(&run.space.parameters[0], points),
        .seed = study->request->seed,
        .games = study_games(study, GAMES_AT_POINT),
    };
    run.rows = is_curve ? (SweepAxis){1} : axis_of(&run.space.parameters[1], points);
    json_begin_object(&study->json, "levels");
    study_begin_parts(study);
    for (uint32_t index = 0; index < study->levels.count && !study->lab.interrupted; index++) {
        const Definition *level = study->levels.items[index];
        if (study_varies(study, &run.space, level) && !sweep_level(&run, level)) return false;
    }
    json_end_object(&study->json);
    json_write_string(&study->json, "metric", run.shared_metric ? run.shared_metric : run.metric.name);
    return true;
}

static void check_sweep_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const SweepRequest *request = object;
    if (request->vary.count < 1 || request->vary.count > 2)
        request_refuse(loader->problems, "sweep needs one or two of `vary` PATH=LOW..HIGH");
}

static const Field SWEEP_FIELDS[] = {
    {"vary", FIELD_LIST, AT(SweepRequest, vary), "PATH=LOW..HIGH or PATH*=LOW..HIGH, once or twice.",
     ITEMS(Text, FIELD_TEXT)},
    {"points", FIELD_UNSIGNED, AT(SweepRequest, points), "How many values of each to try.", .min = 2,
     .max = POINT_LIMIT},
    PLAYER_FIELD,
    {"metric", FIELD_TEXT, AT(SweepRequest, metric), "What to chart; by default something that can move."},
};

static const Shape SWEEP_SHAPE = {"sweep", "How a number matters.", SHAPE_OF(SweepRequest, SWEEP_FIELDS),
                                  .base = &study_request_shape, .finish = check_sweep_request};

const StudyType sweep_study = {"sweep", &SWEEP_SHAPE, run_sweep};

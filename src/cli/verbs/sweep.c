// sandtable sweep: a level's results across one or two numbers.
#include "cli/print/charts.h"
#include "cli/study.h"
#include "cli/verbs/verbs.h"
#include "lab/batch/level_run.h"
#include "lab/search/curve.h"

#include <math.h>

enum { CURVE_POINTS = 9, MAP_POINTS = 6, GAMES = 100, SCALE_WIDTH = 41, LABEL_WIDTH = 10, CELL_WIDTH = 9 };

typedef struct Sweeping {
    Study *study;
    ParameterSpace space;
    SweepPlan sweep;
    SweepAxis rows;     // the second parameter; one row without it
    SweepCurve *curves; // one for each row
    bool titled;
} Sweeping;

static Phrase phrase_setting(const Parameter *parameter, Num value) {
    char number[NUM_TEXT_SIZE];
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s", parameter->is_factor ? "×" : "", num_format(value, number));
    return phrase;
}

static Phrase phrase_near(const Parameter *parameter, double value) {
    return isnan(value) ? (Phrase){"?"} : phrase_setting(parameter, parameter_round(parameter, value * NUM_ONE));
}

// What the scale of a chart has to hold.
static Interval extent_of(const Sweeping *sweeping) {
    if (sweeping->sweep.metric.kind == METRIC_WIN_RATE) return (Interval){0.5, 0, 1};
    Interval extent = {NAN, INFINITY, -INFINITY};
    for (uint32_t row = 0; row < sweeping->rows.count; row++)
        for (uint32_t index = 0; index < sweeping->curves[row].count; index++) {
            extent.low = fmin(extent.low, sweeping->curves[row].points[index].value.estimate);
            extent.high = fmax(extent.high, sweeping->curves[row].points[index].value.estimate);
        }
    if (extent.high <= extent.low) extent.high = extent.low + 1;
    return extent;
}

static void print_curve(const Sweeping *sweeping) {
    const Parameter *parameter = &sweeping->space.parameters[0];
    const SweepCurve *curve = sweeping->curves;
    NumberFormat format = metric_format(sweeping->sweep.metric);
    Interval extent = extent_of(sweeping);
    say(FAINT, "  %s by %s", sweeping->sweep.metric.name, parameter->path);
    say(FAINT, parameter->has_current && !parameter->is_factor ? ", now %s\n" : "\n",
        phrase_setting(parameter, parameter->current).text);
    for (uint32_t index = 0; index < curve->count; index++) {
        const CurvePoint *point = &curve->points[index];
        say_right(PLAIN, LABEL_WIDTH, phrase_setting(parameter, point->at).text);
        say(PLAIN, "  ");
        draw_interval(ACCENT, point->value, extent.low, extent.high, extent.estimate, SCALE_WIDTH);
        say_right(PLAIN, 6, phrase_value(point->value.estimate, format).text);
        say(FAINT, " (%s)\n", phrase_range(point->value, format).text);
    }
    say(NOTABLE, "  ▸ ");
    if (!curve->has_half) {
        say(PLAIN, "wins %s half its games throughout\n",
            curve->points[0].win_rate.estimate < 0.5 ? "under" : "at least");
        return;
    }
    say(PLAIN, "wins half its games at %s", phrase_near(parameter, curve->half.estimate).text);
    say(FAINT, " (%s to %s)\n", phrase_near(parameter, curve->half.low).text,
        phrase_near(parameter, curve->half.high).text);
}

static void print_map(const Sweeping *sweeping) {
    static const char *const SHADES[] = {"··", "░░", "▒▒", "▓▓", "██"};
    const Parameter *across = &sweeping->space.parameters[0], *down = across + 1;
    Interval extent = extent_of(sweeping);
    say(FAINT, "  %s by %s (across)\n", sweeping->sweep.metric.name, across->path);
    say(FAINT, "  and %s (down)\n", down->path);
    say_repeated(PLAIN, LABEL_WIDTH, " ");
    for (uint32_t index = 0; index < sweeping->sweep.axis.count; index++)
        say_right(FAINT, CELL_WIDTH, phrase_setting(across, sweeping->sweep.axis.values[index]).text);
    say(FAINT, "   half won at\n");
    for (uint32_t row = 0; row < sweeping->rows.count && sweeping->curves[row].count; row++) {
        const SweepCurve *curve = &sweeping->curves[row];
        say_right(FAINT, LABEL_WIDTH, phrase_setting(down, sweeping->rows.values[row]).text);
        for (uint32_t index = 0; index < curve->count; index++) {
            double value = curve->points[index].value.estimate;
            say(ACCENT, "  %s",
                SHADES[lround((value - extent.low) / (extent.high - extent.low) * (int)(COUNT_OF(SHADES) - 1))]);
            say_right(PLAIN, CELL_WIDTH - 4, phrase_value(value, metric_format(sweeping->sweep.metric)).text);
        }
        say(PLAIN, "   %s\n", curve->has_half ? phrase_near(across, curve->half.estimate).text : "·");
    }
}

static void write_curve(const Sweeping *sweeping, Texts bots, uint32_t row, uint64_t *digest) {
    JsonWriter *json = &sweeping->study->json;
    const SweepCurve *curve = &sweeping->curves[row];
    json_begin_object(json, NULL);
    write_texts(json, "bots", bots);
    if (sweeping->space.count > 1) json_write_num(json, "second", sweeping->rows.values[row]);
    if (curve->has_half)
        json_write_interval(json, "half", curve->half);
    else
        json_write_null(json, "half");
    json_begin_array(json, "points");
    for (uint32_t index = 0; index < curve->count; index++) {
        const CurvePoint *point = &curve->points[index];
        json_begin_object(json, NULL);
        json_write_num(json, "at", point->at);
        json_write_unsigned(json, "games", point->totals.games);
        json_write_interval(json, "value", point->value);
        json_write_interval(json, "win_rate", point->win_rate);
        json_end_object(json);
        *digest = random_mix(*digest) ^ point->totals.digest;
    }
    json_end_array(json);
    json_end_object(json);
}

static bool sweep_players(Sweeping *sweeping, Setup setup, uint64_t *digest) {
    Study *study = sweeping->study;
    ParameterValues setting = {0};
    for (uint32_t row = 0; row < sweeping->rows.count; row++) {
        setting.values[1] = sweeping->rows.values[row];
        if (!study_accept(study, curve_play(&sweeping->curves[row], &sweeping->sweep, setting, setup))) return false;
        if (sweeping->curves[row].count) write_curve(sweeping, setup.bots, row, digest);
    }
    if (!study->speaks || !sweeping->curves->count) return true;
    if (sweeping->titled) say(PLAIN, "\n");
    sweeping->titled = true;
    say(BOLD, "%s", setup.level->id);
    say(PLAIN, ", played by ");
    print_bots(setup.bots);
    say(FAINT, "  %s at each\n", phrase_count(sweeping->sweep.games, "game").text);
    (sweeping->space.count == 1 ? print_curve : print_map)(sweeping);
    return true;
}

// Where the bots cannot be one for each seat, each plays on its own and has its own curve.
static bool sweep_level(Sweeping *sweeping, const Definition *level) {
    Study *study = sweeping->study;
    if (!study_varies(study, &sweeping->space, level)) return true;
    Setup setup = study_setup(study, level);
    Texts bots = setup.bots;
    bool apart = level_seat_count(setup.game, level) == 1;
    uint64_t digest = 0;
    json_begin_object(&study->json, level->id);
    json_begin_array(&study->json, "curves");
    for (uint32_t index = 0; index < (apart ? bots.count : 1); index++) {
        if (apart) setup.bots = (Texts){&bots.items[index], 1};
        if (!sweep_players(sweeping, setup, &digest)) return false;
    }
    json_end_array(&study->json);
    json_write_hash(&study->json, "digest", digest);
    json_end_object(&study->json);
    return true;
}

static bool sweep_levels(Sweeping *sweeping) {
    Study *study = sweeping->study;
    const Options *options = study->options;
    ParameterSpace *space = &sweeping->space;
    Metric metric;
    if (!study_metric(study, &metric) || !study_panel(study, space)) return false;
    uint32_t points = GIVEN(options, POINTS) ? (uint32_t)options->points
                      : space->count == 1    ? CURVE_POINTS
                                             : MAP_POINTS;
    sweeping->sweep = (SweepPlan){space,
                                  axis_of(&space->parameters[0], points),
                                  metric,
                                  options->seed,
                                  study_games(study, GAMES),
                                  space->count == 1};
    sweeping->rows = space->count == 1 ? (SweepAxis){1} : axis_of(&space->parameters[1], points);
    sweeping->curves = memory_new(NULL, sweeping->rows.count, sizeof(SweepCurve));
    if (!sweeping->curves) return complain("out of memory");
    json_write_string(&study->json, "metric", metric.name);
    json_begin_object(&study->json, "levels");
    for (uint32_t index = 0; index < study->project.levels.count && !study->lab.interrupted; index++)
        if (!sweep_level(sweeping, study->project.levels.items[index])) return false;
    json_end_object(&study->json);
    return true;
}

static int sweep(const Options *options) {
    if (options->varied.count < 1 || options->varied.count > 2) {
        complain("sweep needs one or two of --vary PATH=LOW..HIGH");
        return EXIT_BAD_INPUT;
    }
    Study study;
    Sweeping sweeping = {.study = &study};
    bool done = study_open(&study, options, "sweep") && sweep_levels(&sweeping);
    memory_free(NULL, sweeping.curves);
    return study_close(&study, done ? EXIT_DONE : EXIT_BAD_INPUT);
}

const Verb sweep_verb = {
    .name = "sweep",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH | TAKES(VARY) | TAKES(POINTS) | TAKES(METRIC),
    .summary = "Chart a level's results across one or two numbers",
    .details = "One --vary gives a curve and two a heat map, with 100 games at each value. In a\n"
               "game of one seat, each --bot gets a curve of its own.\n\n"
               "  sandtable sweep my-game --vary levels.ford.gold=100..300\n"
               "  sandtable sweep my-game --vary 'templates.*.health.max*=0.5..2'\n",
    .run = sweep,
};

// Finds what a goal measures, and holds it against the bounds.
#include "lab/studies/playtest/goals.h"

#include "lab/stats/metric.h"

#include <math.h>
#include <string.h>
#include <strings.h>

const char *goal_metric(const BalanceGoal *goal) {
    return goal->metric ? goal->metric : "win_rate";
}

const char *standing_name(GoalStanding standing) {
    return standing == STANDING_MET ? "met" : standing == STANDING_DOUBTFUL ? "doubtful" : "missed";
}

// Above 0 outside the bounds.
static double excess(const BalanceGoal *goal, double low, double high) {
    return fmax((double)goal->min / NUM_ONE - high, low - (double)goal->max / NUM_ONE);
}

static void consider(GoalResult *worst, const char *row, Interval value, NumberFormat format) {
    if (isnan(value.estimate)) return;
    const BalanceGoal *goal = worst->goal;
    double distance = excess(goal, value.estimate, value.estimate);
    GoalStanding standing = excess(goal, value.low, value.high) > 0 ? STANDING_MISSED
                            : distance > 0                          ? STANDING_DOUBTFUL
                                                                    : STANDING_MET;
    bool first = isnan(worst->value.estimate);
    bool further = standing == worst->standing && distance > excess(goal, worst->value.estimate, worst->value.estimate);
    if (first || further || standing > worst->standing)
        *worst = (GoalResult){goal, worst->level, row, value, format, standing};
}

// The column that "TABLE.COLUMN" names, or NULL.
static const ReportColumn *column_named(const ReportTable *table, const char *name) {
    const char *dot = strchr(name, '.');
    size_t length = strlen(table->key);
    if (!dot || (size_t)(dot - name) != length || strncasecmp(name, table->key, length) != 0) return NULL;
    for (uint32_t index = 0; index < table->column_count; index++)
        if (text_equals_any_case(table->columns[index].key, dot + 1)) return &table->columns[index];
    return NULL;
}

static void offer_columns(const ReportTable *table, Suggestion *suggestion, Arena *arena) {
    Buffer name = {0};
    for (uint32_t index = 0; index < table->column_count; index++) {
        buffer_clear(&name);
        buffer_printf(&name, "%s.%s", table->key, table->columns[index].key);
        const char *kept = arena_text(arena, buffer_text(&name), name.size);
        if (kept) suggestion_offer(suggestion, kept);
    }
    buffer_free(&name);
}

// False if no playtest of the game has it, and then every name has been offered.
static bool find_format(const Game *game, Suggestion *name, Arena *arena, NumberFormat *out) {
    const Analysis *analysis = analysis_of(game->ruleset);
    for (int index = 0; index < TABLE_LIMIT && analysis->tables[index]; index++) {
        const ReportColumn *column = column_named(analysis->tables[index], name->typed);
        if (column) {
            *out = column->format;
            return true;
        }
        offer_columns(analysis->tables[index], name, arena);
    }
    if (analysis->figure) {
        *out = analysis->figure->format;
        if (text_equals_any_case(analysis->figure->key, name->typed)) return true;
        suggestion_offer(name, analysis->figure->key);
    }
    Metrics metrics = metrics_of(game);
    for (int index = 0; index < metrics.count; index++) suggestion_offer(name, metrics.items[index].name);
    int found = metrics_index(&metrics, name->typed);
    if (found != NO_METRIC) *out = metric_format(metrics.items[found]);
    return found != NO_METRIC;
}

static bool is_within(Num bound, Num least) {
    return bound == NO_LOWER_BOUND || bound == NO_UPPER_BOUND || (bound >= least && bound <= NUM_ONE);
}

bool goal_is_measurable(const BalanceGoal *goal, const Game *game, const Json *source, Problems *problems) {
    Suggestion name = {.typed = goal_metric(goal)};
    NumberFormat format;
    if (!find_format(game, &name, &problems->arena, &format)) {
        problem_error(problems, source, "unknown_metric", "a playtest has no metric \"%s\"", name.typed);
        problem_suggest(problems, &name);
        return false;
    }
    int least = format == FORMAT_DIFFERENCE ? -1 : 0;
    return format == FORMAT_NUMBER || (is_within(goal->min, NUM(least)) && is_within(goal->max, NUM(least))) ||
           problem_error(problems, source, "out_of_bounds", "%s is from %d to 1, so 60%% is 0.6", name.typed, least);
}

GoalResult goal_judge(const BalanceGoal *goal, const LevelRun *run) {
    GoalResult worst = {.goal = goal, .level = run->arm.setup.level->id, .value = {NAN, NAN, NAN}};
    const char *name = goal_metric(goal);
    if (text_equals_any_case(name, "win_rate"))
        consider(&worst, NULL, totals_win_rate(&run->totals, run->arm.analyser.paired, RISK), FORMAT_SHARE);
    EACH(const ReportFigure, figure, run->report.figures) {
        if (text_equals_any_case(figure->key, name)) consider(&worst, NULL, figure->value.interval, figure->format);
    }
    EACH(const ReportTable, table, run->report.tables) {
        const ReportColumn *column = column_named(table, name);
        if (!column) continue;
        EACH(const ReportRow, row, table->rows)
            consider(&worst, row->id, row->values[column - table->columns].interval, column->format);
    }
    return worst;
}

void goal_result_write(const GoalResult *result, JsonWriter *writer) {
    const BalanceGoal *goal = result->goal;
    json_write_string(writer, "level", result->level);
    json_write_string(writer, "metric", goal_metric(goal));
    if (result->row) json_write_string(writer, "row", result->row);
    if (goal->min != NO_LOWER_BOUND) json_write_num(writer, "min", goal->min);
    if (goal->max != NO_UPPER_BOUND) json_write_num(writer, "max", goal->max);
    json_write_string(writer, "format", format_name(result->format));
    json_write_interval(writer, "value", result->value);
    json_write_string(writer, "standing", standing_name(result->standing));
}

// Finds what a goal measures, and holds it against the bounds.
#include "lab/goals.h"

#include <math.h>
#include <string.h>

const char *goal_metric(const BalanceGoal *goal) {
    return goal->metric ? goal->metric : "win_rate";
}

const char *standing_name(Standing standing) {
    return standing == STANDING_MET ? "met" : standing == STANDING_DOUBTFUL ? "doubtful" : "missed";
}

// Above 0 outside the bounds.
static double excess(const BalanceGoal *goal, double low, double high) {
    return fmax((double)goal->min / NUM_ONE - high, low - (double)goal->max / NUM_ONE);
}

static void consider(Judgement *worst, const char *row, Interval value, Format format) {
    if (isnan(value.estimate)) return;
    const BalanceGoal *goal = worst->goal;
    double distance = excess(goal, value.estimate, value.estimate);
    Standing standing = excess(goal, value.low, value.high) > 0 ? STANDING_MISSED
                        : distance > 0                          ? STANDING_DOUBTFUL
                                                                : STANDING_MET;
    bool first = isnan(worst->value.estimate);
    bool further = standing == worst->standing && distance > excess(goal, worst->value.estimate, worst->value.estimate);
    if (first || further || standing > worst->standing)
        *worst = (Judgement){goal, worst->level, row, value, format, standing};
}

static bool judge_table(const Table *table, Suggestion *suggestion, Arena *arena, Judgement *out) {
    Buffer name = {0};
    bool found = false;
    for (uint32_t column = 0; column < table->column_count && !found; column++) {
        buffer_clear(&name);
        buffer_printf(&name, "%s.%s", table->key, table->columns[column].key);
        found = text_equals_any_case(buffer_text(&name), suggestion->typed);
        const char *kept = arena_text(arena, buffer_text(&name), name.size);
        if (kept) suggestion_offer(suggestion, kept);
        for (uint32_t row = 0; found && row < table->rows.count; row++)
            consider(out, table->rows.items[row].id, table->rows.items[row].values[column].interval,
                     table->columns[column].format);
    }
    buffer_free(&name);
    return found;
}

bool goal_judge(const BalanceGoal *goal, const Trial *trial, Problems *problems, Judgement *out) {
    *out = (Judgement){.goal = goal, .level = trial->arm.setup.level->id, .value = {NAN, NAN, NAN}};
    Suggestion suggestion = {.typed = goal_metric(goal)};
    if (text_equals_any_case(suggestion.typed, "win_rate")) {
        consider(out, NULL, totals_win_rate(&trial->totals, trial->arm.watch.paired, RISK), FORMAT_SHARE);
        return true;
    }
    suggestion_offer(&suggestion, "win_rate");
    EACH(const Figure, figure, trial->report.figures) {
        suggestion_offer(&suggestion, figure->key);
        if (!text_equals_any_case(figure->key, suggestion.typed)) continue;
        consider(out, NULL, figure->value.interval, figure->format);
        return true;
    }
    EACH(const Table, table, trial->report.tables) {
        if (judge_table(table, &suggestion, &problems->arena, out)) return true;
    }
    problem_error(problems, NULL, "unknown_metric", "goals: the playtest of \"%s\" has no metric \"%s\"", out->level,
                  suggestion.typed);
    problem_suggest(problems, &suggestion);
    return false;
}

void judgement_write(const Judgement *judgement, JsonWriter *writer) {
    const BalanceGoal *goal = judgement->goal;
    json_write_string(writer, "level", judgement->level);
    json_write_string(writer, "metric", goal_metric(goal));
    if (judgement->row) json_write_string(writer, "row", judgement->row);
    if (goal->min != NO_LOWER_BOUND) json_write_num(writer, "min", goal->min);
    if (goal->max != NO_UPPER_BOUND) json_write_num(writer, "max", goal->max);
    json_write_string(writer, "format", format_name(judgement->format));
    json_write_interval(writer, "value", judgement->value);
    json_write_string(writer, "standing", standing_name(judgement->standing));
}

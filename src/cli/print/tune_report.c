// Prints what a tuning found.
#include "cli/print/reports.h"

#include <string.h>

static void print_found_value(const Json *parameter, double value) {
    double current = real_at(parameter, "current");
    bool is_factor = flag_at(parameter, "factor");
    say(PLAIN, "  %s  ", text_at(parameter, "path"));
    if (json_get(parameter, "current") && !is_factor && value != current) say(FAINT, "%.14g → ", current);
    say(BOLD, "%s%.14g", is_factor ? "×" : "", value);
    if (value == current)
        say(FAINT, "  unchanged");
    else if (value == real_at(parameter, "low") || value == real_at(parameter, "high"))
        say(FAINT, "  the end of its range");
    say(PLAIN, "\n");
}

static void print_target(const ReportView *view, const char *level, const Json *target) {
    NumberFormat format = format_named(text_at(target, "format"));
    Interval confirmed = interval_at(target, "confirmed");
    say(PLAIN, "  ");
    say_left(BOLD, view->id_width + 2, level);
    say(FAINT, "%s ", target->key);
    say(PLAIN, "%s → %s", phrase_value(interval_at(target, "before").estimate, format).text,
        phrase_value(confirmed.estimate, format).text);
    say(FAINT, " (%s)", phrase_range(confirmed, format).text);
    say(PLAIN, ", wanted %s  ", phrase_value(real_at(target, "wanted"), format).text);
    if (flag_at(target, "reached"))
        say(GOOD, "reached\n");
    else if (json_get(target, "games_needed"))
        say(NOTABLE, "needs more games\n");
    else
        say(BAD, "out of reach\n");
    // A playtest's table gives a worth as a ratio of margins, which is easily taken for this one.
    const char *ending = strrchr(target->key, '.');
    if (ending && strcmp(ending, ".worth") == 0 && format == FORMAT_DIFFERENCE)
        say(FAINT, "    This worth is the points of win rate that are lost without the piece.\n");
    if (!flag_at(target, "flat")) return;
    say(PLAIN, "    No value tried changed %s", target->key);
    if (text_at(target, "better_metric")) say(PLAIN, ", though they changed %s", text_at(target, "better_metric"));
    say(PLAIN, ".\n");
}

static void print_advice(const Json *report) {
    say(PLAIN, "\n");
    if (json_get(report, "games_needed")) {
        say(PLAIN, "These games are too few to tell. Try --games %.0f, or a wider --tolerance.\n",
            real_at(report, "games_needed"));
        return;
    }
    say(PLAIN, "These values came nearest. Widen a range, or vary another number too: results\n");
    say(PLAIN, "can jump, as when one more coin buys one more piece. Where a whole number is\n");
    say(PLAIN, "too coarse, write its range with decimals, as in 2.0..4.0.\n");
}

static void print_tuning(ReportView *view, const Json *report) {
    print_title(view, report, "tuned for");
    say(PLAIN, "\n");
    EACH_ITEM(parameter, json_get(report, "vary")) {
        print_found_value(parameter, real_at(json_get(report, "best"), text_at(parameter, "path")));
    }
    if (flag_at(report, "interrupted")) {
        say(NOTABLE, "  The search had not finished, and these values are not confirmed.\n");
        return;
    }
    say(PLAIN, "\n");
    uint64_t games = 0;
    EACH_ITEM(level, json_get(report, "levels")) {
        EACH_ITEM(target, json_get(level, "targets")) print_target(view, level->key, target);
        games = count_at(level, "games");
    }
    if (games) say(FAINT, "  Measured on %s that the search never played.\n", phrase_count(games, "game").text);
    if (!flag_at(report, "reached"))
        print_advice(report);
    else if (!GIVEN(view->options, WRITE))
        say(FAINT, "Add --write to put the values into the game's files.\n");
    EACH_ITEM(path, json_get(report, "written")) say(GOOD, "Changed %s.\n", json_string(path));
}

const ReportPrinter tune_printer = {.print_end = print_tuning};

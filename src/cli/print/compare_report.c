// Prints a comparison, level by level.
#include "cli/print/reports.h"

#include <math.h>

#define GAMES_BEYOND_REACH 1e12

enum { DIFFERENCE_SCALE_WIDTH = 21 };

static void print_verdict(const ReportView *view, const Json *level, NumberFormat gap_format) {
    Interval difference = interval_at(level, "difference");
    double reach = fmax(1.25 * fmax(-difference.low, difference.high), gap_format == FORMAT_DIFFERENCE ? 0.1 : 1e-3);
    Style style = text_at_is(level, "verdict", "same") ? GOOD : NOTABLE;
    if (text_at_is(level, "verdict", "inconclusive")) style = PLAIN;
    say_left(BOLD, view->id_width + 2, level->key);
    draw_interval(ACCENT, difference, -reach, reach, 0, DIFFERENCE_SCALE_WIDTH);
    say(PLAIN, "  %s ", text_at(level, "metric"));
    say(style, "%s", text_at(level, "verdict"));
    say(FAINT, " after %s\n", phrase_count(count_at(level, "games"), "game").text);
}

static ShortText phrase_side(const Json *side, NumberFormat format) {
    if (margin_is_out_of_range(side)) return phrase_margin(side, "value", "");
    return phrase_value(interval_at(side, "value").estimate, format);
}

static void print_sides(const Json *level, NumberFormat format, NumberFormat gap_format) {
    Interval difference = interval_at(level, "difference");
    say(PLAIN, "  %s → %s", phrase_side(json_get(level, "original"), format).text,
        phrase_side(json_get(level, "changed"), format).text);
    say(FAINT, "   difference ");
    say(BOLD, "%s%s", phrase_value(difference.estimate, gap_format).text,
        gap_format == FORMAT_DIFFERENCE ? " points" : "");
    say(FAINT, " (%s)\n", phrase_range(difference, gap_format).text);
}

static void print_win_rates(const Json *level) {
    say(FAINT, "  won %s → %s; the margin is the factor on enemy health at which half are won\n",
        phrase_share(interval_at(json_get(level, "original"), "win_rate").estimate).text,
        phrase_share(interval_at(json_get(level, "changed"), "win_rate").estimate).text);
}

static void print_unused(const Json *unused) {
    say(PLAIN, "  No game used ");
    print_names(PLAIN, unused, "or");
    say(PLAIN, ", so these games say nothing of the change.\n");
}

static void print_comparison(ReportView *view, const Json *part) {
    const Json *level = json_items(json_get(part, "levels"))[0];
    if (!view->parts) {
        print_title(view, part, "played by");
        if (view->options->operands.count > 1) say(PLAIN, "against %s\n", view->options->operands.items[1]);
        EACH_ITEM(change, json_get(part, "changes")) say(PLAIN, "against %s\n", json_string(change));
    }
    NumberFormat format = format_of_metric(text_at(level, "metric"));
    NumberFormat gap_format = format == FORMAT_SHARE ? FORMAT_DIFFERENCE : FORMAT_NUMBER;
    say(PLAIN, "\n");
    print_verdict(view, level, gap_format);
    print_sides(level, format, gap_format);
    if (text_at_is(level, "metric", "margin")) print_win_rates(level);
    print_metric_choice(level);
    if (json_get(level, "unused")) print_unused(json_get(level, "unused"));
    if (margin_is_out_of_range(json_get(level, "original")) || margin_is_out_of_range(json_get(level, "changed"))) {
        say(PLAIN, "  A margin is out of the range that is measured, so the true difference may be larger.\n");
        return;
    }
    if (!text_at_is(level, "verdict", "inconclusive") || text_at(level, "better_metric")) return;
    double needed = real_at(level, "games_needed");
    if (needed < GAMES_BEYOND_REACH)
        say(PLAIN, "  About %s should settle it.\n", phrase_count((uint64_t)needed, "game").text);
    else
        say(PLAIN, "  More games will not settle it without a wider --tolerance.\n");
}

const ReportPrinter compare_printer = {print_comparison};

// Prints how a playtest's goals stand.
#include "cli/print/reports.h"

#include <math.h>

enum { MOST_PLACES = 9 };

static double scale_of(NumberFormat format) {
    return format == FORMAT_NUMBER ? 1 : 100;
}

static const char *unit_of(NumberFormat format) {
    if (format == FORMAT_NUMBER) return "";
    return format == FORMAT_DIFFERENCE ? " points" : "%";
}

static void print_bounds(const Json *goal, NumberFormat format) {
    double min = scale_of(format) * real_at(goal, "min"), max = scale_of(format) * real_at(goal, "max");
    if (isnan(max))
        say(PLAIN, "at least %.12g%s\n", min, unit_of(format));
    else if (isnan(min))
        say(PLAIN, "at most %.12g%s\n", max, unit_of(format));
    else
        say(PLAIN, "%.12g%s to %.12g%s\n", min, unit_of(format), max, unit_of(format));
}

// Enough decimal places that whatever lies outside the bounds also looks it.
static int places_to_show(const Json *goal, NumberFormat format) {
    Interval value = interval_at(goal, "value");
    double min = real_at(goal, "min"), max = real_at(goal, "max"); // fmax passes over the one that is absent
    double gap = fmax(min - value.estimate, value.estimate - max);
    if (text_at_is(goal, "standing", "missed")) gap = fmax(min - value.high, value.low - max);
    int places = format == FORMAT_NUMBER ? 2 : 0;
    while (places < MOST_PLACES && gap * scale_of(format) * pow(10, places) < 1) places++;
    return places;
}

static void print_goal_value(const Json *goal, NumberFormat format) {
    Interval value = interval_at(goal, "value");
    double scale = scale_of(format);
    int places = places_to_show(goal, format);
    const char *unit = unit_of(format);
    say(PLAIN, "%.*f%s", places, scale * value.estimate, unit);
    if (value.low < value.high && isfinite(value.high - value.low))
        say(FAINT, " (%.*f%s%.*f%s)", places, scale * value.low, *unit == '%' ? "–" : " to ", places,
            scale * value.high, unit);
}

static void print_goal(const Json *goal) {
    NumberFormat format = format_named(text_at(goal, "format"));
    say(text_at_is(goal, "standing", "missed") ? BAD : NOTABLE, "  %-9s", text_at(goal, "standing"));
    say(PLAIN, "%s, ", text_at(goal, "level"));
    EACH_ITEM(variant, json_get(goal, "variants")) say(PLAIN, "%s, ", json_string(variant));
    print_players(json_get(goal, "bots"));
    say(PLAIN, ": %s", text_at(goal, "metric"));
    if (text_at(goal, "row")) say(PLAIN, " of %s", text_at(goal, "row"));
    say(PLAIN, " is ");
    print_goal_value(goal, format);
    say(PLAIN, ", wanted ");
    print_bounds(goal, format);
}

static uint32_t count_standing(const Json *goals, const char *standing) {
    uint32_t count = 0;
    EACH_ITEM(goal, goals) count += text_at_is(goal, "standing", standing);
    return count;
}

void print_goals(const Json *report) {
    const Json *goals = json_get(report, "goals");
    uint64_t left_out = count_at(report, "goals_left_out");
    uint32_t doubtful = count_standing(goals, "doubtful");
    if (json_count(goals) || left_out) say(PLAIN, "\n");
    if (json_count(goals)) {
        Style style = doubtful ? NOTABLE : GOOD;
        if (count_standing(goals, "missed")) style = BAD;
        say(style, "%u of %s met\n", count_standing(goals, "met"), phrase_count(json_count(goals), "goal").text);
    }
    EACH_ITEM(goal, goals) {
        if (!text_at_is(goal, "standing", "met")) print_goal(goal);
    }
    if (doubtful) say(FAINT, "  A doubtful goal does not fail the run; more --games will settle it.\n");
    if (left_out) say(FAINT, "Not checked: %s for other players or variants.\n", phrase_count(left_out, "goal").text);
}

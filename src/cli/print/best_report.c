// Prints what a playtest's search found: the best strategy, what each piece adds, and all the levels side by side.
#include "cli/print/reports.h"

#include <math.h>

enum { STEPS_SHOWN = 12, WORTHS_SHOWN = 12, STEP_INDENT = 6, SUMMARY_COLUMN = 9 };

ShortText phrase_margin(const Json *object, const char *key, const char *times) {
    ShortText phrase;
    if (json_get(object, "margin_below"))
        snprintf(phrase.text, sizeof phrase.text, "<1/%.0f", 1 / real_at(object, "margin_below"));
    else if (json_get(object, "margin_above"))
        snprintf(phrase.text, sizeof phrase.text, ">%.0f", real_at(object, "margin_above"));
    else
        snprintf(phrase.text, sizeof phrase.text, "%s%.24s", times,
                 phrase_number(interval_at(object, key).estimate).text);
    return phrase;
}

static void print_search_limits(const Json *tried) {
    const uint64_t left_out = count_at(tried, "pieces_left_out"), unweighed = count_at(tried, "pieces_unweighed");
    if (left_out) {
        say(NOTABLE, "  The search left out %s, which --json lists.\n", phrase_count(left_out, "piece").text);
        say(PLAIN, "  So it cannot say that no play wins, or that a piece dominates.\n");
    }
    if (unweighed)
        say(FAINT, "  The search did not weigh %s that the best play uses.\n", phrase_count(unweighed, "piece").text);
}

void print_best_result(const ReportView *view, const Json *level) {
    const Json *best = json_get(level, "best");
    if (!best) return;
    say_left(PLAIN, view->id_width + 2, "  best");
    print_result(best, flag_at(level, "endless"));
    if (json_get(best, "margin")) {
        say(PLAIN, ", margin ");
        say(BOLD, "%s", phrase_margin(best, "margin", "×").text);
    }
    say(PLAIN, "\n");
    if (json_get(best, "margin_below")) say(FAINT, "  It does not win even against the weakest enemies tried.\n");
    if (json_get(best, "margin_above")) say(FAINT, "  It wins even against the toughest enemies tried.\n");
    print_search_limits(json_get(best, "tried"));
}

static void print_steps(const Json *best) {
    const Json *steps = json_get(best, "sentences");
    uint32_t count = json_count(steps), shown = count > STEPS_SHOWN + 1 ? STEPS_SHOWN : count;
    say(PLAIN, "\n");
    say(BOLD, "  The best strategy");
    say(FAINT, "  of %s tried; seed %s\n", phrase_count(count_at(json_get(best, "tried"), "strategies"), NULL).text,
        json_get(best, "seed")->text);
    if (!count) say(PLAIN, "    No plan did better than the bot's own play.\n");
    for (uint32_t index = 0; index < shown; index++) {
        say(FAINT, "  %2u. ", index + 1);
        say_wrapped(PLAIN, STEP_INDENT, STEP_INDENT, json_string(json_at(steps, index)));
        say(PLAIN, "\n");
    }
    if (shown < count) say(FAINT, "      and %u more in --json\n", count - shown);
    if (count) say(FAINT, "      The bot decides the rest.\n");
}

static bool adds_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const ReportRow *)first)->values->interval.estimate >
           ((const ReportRow *)second)->values->interval.estimate;
}

static void print_worths(const Json *worths) {
    bool is_ratio = json_get(json_items(worths)[0], "margin_ratio") != NULL;
    const char *key = is_ratio ? "margin_ratio" : "win_rate_lead";
    const ReportColumn column = {key, "worth", is_ratio ? FORMAT_NUMBER : FORMAT_DIFFERENCE};
    const char *note = is_ratio ? "The best margin with it over the best without it, so 1 is nothing."
                                : "Points of win rate that the best play loses without it.";
    Report report = {0};
    report_table(&report, (ReportTable){"worth", "what it adds", note, WORTHS_SHOWN, 1, &column});
    Buffer label = {0};
    EACH_ITEM(piece, worths) {
        buffer_clear(&label);
        buffer_print(&label, piece->key);
        if (text_at(piece, "bound"))
            buffer_print(&label, text_at_is(piece, "bound", "at_least") ? ", at least" : ", at most");
        report_row(&report, buffer_text(&label), (ReportValue[]){value_within(interval_at(piece, key))});
    }
    buffer_free(&label);
    if (!report.arena.failed) {
        ReportTable *table = report.tables.items;
        sort_items(table->rows.items, table->rows.count, sizeof(ReportRow), adds_more, NULL);
        draw_tables(&report);
    }
    report_free(&report);
}

void print_best_strategy(const Json *level) {
    if (json_get(level, "best")) print_steps(json_get(level, "best"));
    if (json_count(json_get(level, "worth"))) print_worths(json_get(level, "worth"));
}

static void print_headline_figure(const Json *results, bool endless) {
    double value = interval_at(results, endless ? "score" : "win_rate").estimate;
    say_right(PLAIN, SUMMARY_COLUMN,
              isnan(value) ? "·" : phrase_value(value, endless ? FORMAT_NUMBER : FORMAT_SHARE).text);
}

static void print_summary_row(const ReportView *view, const Json *level) {
    const Json *best = json_get(level, "best"), *findings = json_get(level, "findings"), *first = json_at(findings, 0);
    say_left(BOLD, view->id_width, level->key);
    print_headline_figure(level, flag_at(level, "endless"));
    print_headline_figure(best, flag_at(level, "endless"));
    say_right(PLAIN, SUMMARY_COLUMN, json_get(best, "margin") ? phrase_margin(best, "margin", "×").text : "·");
    if (first) say(NOTABLE, "  %s", text_at(first, "code"));
    if (json_count(json_get(first, "pieces"))) {
        say(PLAIN, " ");
        print_names(PLAIN, json_get(first, "pieces"), "and");
    }
    if (json_count(findings) > 1) say(FAINT, ", and %u more", json_count(findings) - 1);
    say(PLAIN, "\n");
}

void print_levels_summary(const ReportView *view, const Json *levels) {
    bool has_best = false, has_margin = false;
    EACH_ITEM(level, levels) {
        has_best |= json_get(level, "best") != NULL;
        has_margin |= json_get(json_get(level, "best"), "margin") != NULL;
    }
    if (has_best && json_count(levels) > 1) {
        say(PLAIN, "\n");
        say_left(FAINT, view->id_width, "level");
        say(FAINT, "%*s%*s%*s  findings\n", SUMMARY_COLUMN, "typical", SUMMARY_COLUMN, "best", SUMMARY_COLUMN,
            "margin");
        EACH_ITEM(level, levels) print_summary_row(view, level);
    } else if (has_margin) {
        say(PLAIN, "\n");
    }
    if (has_margin) say(FAINT, "A margin is the factor on enemy health at which half the games are still won.\n");
}

// What the reports of several studies share.
#include "cli/print/reports.h"

#include <inttypes.h>
#include <math.h>

enum { RATE_SCALE_WIDTH = 25, NAMES_SHOWN = 6, LONGEST_HINT = 300 };

void print_players(const Json *bots) {
    EACH_ITEM(bot, bots) say(PLAIN, "%s%s", bot->index ? " against " : "", json_string(bot));
}

void print_names(Style style, const Json *names, const char *joiner) {
    uint32_t count = json_count(names), shown = count > NAMES_SHOWN ? NAMES_SHOWN - 1 : count;
    for (uint32_t index = 0; index < shown; index++) {
        if (index) say(style, index + 1 == count ? " %s " : ", ", joiner);
        say(style, "%s", json_string(json_at(names, index)));
    }
    if (shown < count) say(style, " %s %u more", joiner, count - shown);
}

void print_title(const ReportView *view, const Json *report, const char *doing) {
    const char *name = text_at(report, "name");
    say(BOLD, "%s", name ? name : view->options->operands.items[0]);
    EACH_ITEM(variant, json_get(report, "variants")) say(PLAIN, ", %s", json_string(variant));
    say(PLAIN, ", %s ", doing);
    if (text_at_is(report, "player", "best"))
        say(PLAIN, "the best strategy found for each version");
    else
        print_players(json_get(report, "bots"));
    say(PLAIN, "\n");
}

void print_level_result(const ReportView *view, const char *id, const Json *level) {
    say_left(BOLD, view->id_width + 2, id);
    print_result(level, flag_at(level, "endless"));
}

void print_result(const Json *level, bool endless) {
    if (endless) {
        Interval score = interval_at(level, "score");
        say(PLAIN, "endless, with a mean score of ");
        say(BOLD, "%s", phrase_number(score.estimate).text);
        say(FAINT, " (%s)", phrase_range(score, FORMAT_NUMBER).text);
        return;
    }
    Interval rate = interval_at(level, "win_rate");
    draw_interval(ACCENT, rate, 0, 1, NAN, RATE_SCALE_WIDTH);
    say_right(BOLD, 6, phrase_share(rate.estimate).text);
    say(PLAIN, " won ");
    say(FAINT, "(%s)", phrase_range(rate, FORMAT_SHARE).text);
}

void print_analysis(const Json *object, int what) {
    Report report = {0};
    report_read(&report, object);
    if (report.arena.failed) {
        complain("out of memory, so a part of the report is not shown");
        what = 0;
    }
    if (what & DRAW_FIGURES) draw_figures(&report);
    if (what & DRAW_SERIES) draw_series(&report);
    if (what & DRAW_TABLES) draw_tables(&report);
    if (what & DRAW_FINDINGS) draw_findings(&report);
    report_free(&report);
}

void print_metric_choice(const Json *level) {
    const char *metric = text_at(level, "metric"), *better = text_at(level, "better_metric");
    if (text_at_is(level, "metric_reason", "endless"))
        say(FAINT, "  The level is endless, so it is judged by %s.\n", metric);
    else if (text_at(level, "metric_reason"))
        say(FAINT, "  %s is won, so the level is judged by %s.\n",
            text_at_is(level, "metric_reason", "always_won") ? "Every game" : "No game", metric);
    if (better) say(PLAIN, "  %s did not change, but %s did: try --metric %s.\n", metric, better, better);
}

static void print_option(Buffer *out, const char *name, const char *value) {
    buffer_printf(out, " --%s ", name);
    print_shell_word(out, value);
}

static void begin_command(Buffer *out, const char *verb, const Options *options, const Json *report,
                          const Json *variants) {
    buffer_clear(out);
    buffer_printf(out, "sandtable %s ", verb);
    print_shell_word(out, options->operands.items[0]);
    EACH(const Text, plugin, options->plugins) print_option(out, "plugin", *plugin);
    EACH_ITEM(variant, variants) print_option(out, "variant", json_string(variant));
    EACH_ITEM(edit, json_get(report, "edits")) print_option(out, "set", json_string(edit));
    if (options->script) print_option(out, "script", options->script);
}

static void end_run_command(Buffer *out, const Json *bots, const char *level, uint64_t seed) {
    EACH_ITEM(bot, bots) print_option(out, "bot", json_string(bot));
    print_option(out, "level", level);
    buffer_printf(out, " --seed %" PRIu64, seed);
}

void hint_at_game(ReportView *view, const Json *report, const Json *variants, const char *level, uint64_t seed) {
    begin_command(&view->hint, "run", view->options, report, variants);
    end_run_command(&view->hint, json_get(report, "bots"), level, seed);
}

static bool follows_best(const Json *bots) {
    EACH_ITEM(bot, bots) {
        if (strstr(json_string(bot), "strategy=best")) return true;
    }
    return false;
}

static void hint_at_replay(ReportView *view, const Json *report, const Json *level, const Json *finding) {
    const Json *bots = json_get(finding, "bots");
    begin_command(&view->hint, "run", view->options, report, json_get(report, "variants"));
    EACH_ITEM(edit, json_get(finding, "edits")) print_option(&view->hint, "set", json_string(edit));
    if (follows_best(bots)) {
        Buffer edit = {0};
        buffer_print(&edit, "strategies.best=");
        json_write_value(&(JsonWriter){.out = &edit}, NULL, json_get(json_get(level, "best"), "strategy"));
        print_option(&view->hint, "set", buffer_text(&edit));
        buffer_free(&edit);
    }
    end_run_command(&view->hint, bots ? bots : json_get(report, "bots"), level->key, count_at(finding, "seed"));
    if (view->hint.size > LONGEST_HINT) buffer_clear(&view->hint);
}

void hint_at_findings(ReportView *view, const Json *report, const Json *level) {
    EACH_ITEM(finding, json_get(level, "findings")) {
        if (!view->hint.size && !json_get(finding, "script")) {
            hint_at_replay(view, report, level, finding);
            if (view->hint.size && view->needs_page) buffer_print(&view->hinted, text_at(finding, "text"));
        }
        view->needs_page |= !view->hint.size || json_get(finding, "script");
        const Json *tune = json_get(finding, "tune");
        if (!tune || view->remedy.size) continue;
        begin_command(&view->remedy, "tune", view->options, report, json_get(report, "variants"));
        print_option(&view->remedy, "level", level->key);
        print_option(&view->remedy, "vary", text_at(tune, "vary"));
        print_option(&view->remedy, "target", text_at(tune, "target"));
    }
}

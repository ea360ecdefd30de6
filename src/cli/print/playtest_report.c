// Prints a playtest: each level with its ablation and its people, and then the goals.
#include "cli/print/reports.h"

enum { ABLATION_ROWS_SHOWN = 16, FEW_PEOPLE = 10, SEATS_IN_LINE = 3 };

static void print_seats(const Json *seats) {
    static const char LABEL[] = "  wins by seat";
    if (json_count(seats) < 2) return;
    say(FAINT, "%s", LABEL);
    EACH_ITEM(seat, seats) {
        Interval share = interval_at(seat, "win_share");
        if (seat->index == SEATS_IN_LINE) {
            say(PLAIN, "\n");
            say_repeated(PLAIN, text_width(LABEL), " ");
        }
        say(FAINT, "   %u: ", seat->index);
        say(PLAIN, "%s", phrase_share(share.estimate).text);
        say(FAINT, " (%s)", phrase_range(share, FORMAT_SHARE).text);
    }
    say(PLAIN, "\n");
}

static void print_twins(const Json *pieces) {
    EACH_ITEM(piece, pieces) {
        const Json *twin = text_at(piece, "same_as") ? json_get(pieces, text_at(piece, "same_as")) : NULL;
        bool is_said = twin && text_at_is(twin, "same_as", piece->key) && twin->index < piece->index;
        if (twin && !is_said) say(FAINT, "  %s is the same as %s, so neither gets a verdict.\n", piece->key, twin->key);
    }
}

static void print_how_to_ablate(const Json *pieces) {
    const char *edit = NULL;
    bool has_setting = false;
    EACH_ITEM(piece, pieces) {
        has_setting |= text_at(piece, "setting") != NULL;
        if (!edit && text_at_is(piece, "setting", "ban")) edit = text_at(piece, "edit");
    }
    if (has_setting) say(FAINT, "  Run such a seed as it is, and with the bot's setting ban=ID or force=ID.\n");
    if (!edit) return;
    Buffer word = {0};
    print_shell_word(&word, edit);
    say(FAINT, "  A ban also deals other cards instead, as --set %s does.\n", buffer_text(&word));
    buffer_free(&word);
}

static void print_ablation(const Json *ablation) {
    const char *metric = text_at(ablation, "metric");
    NumberFormat format = format_of_metric(metric) == FORMAT_SHARE ? FORMAT_DIFFERENCE : FORMAT_NUMBER;
    const ReportColumn columns[] = {
        {"used", "used in", FORMAT_SHARE}, {"banned", "if banned", format}, {"forced", "if forced", format}};
    Buffer note = {0};
    if (text_at(ablation, "metric_reason")) buffer_print(&note, "The win rate has no room to move. ");
    buffer_printf(&note, "Changes in %s%s, from %s; all the ranges hold together at 95%%.", metric,
                  format == FORMAT_DIFFERENCE ? " in points" : "",
                  phrase_value(real_at(ablation, "usual"), format_of_metric(metric)).text);
    Report report = {0};
    report_table(&report, (ReportTable){"ablation", "ablation", buffer_text(&note), ABLATION_ROWS_SHOWN,
                                        COUNT_OF(columns), columns});
    EACH_ITEM(piece, json_get(ablation, "pieces")) {
        ReportValue row[] = {value_of(real_at(piece, "used")), value_within(interval_at(piece, "banned")),
                             value_within(interval_at(piece, "forced"))};
        report_row(&report, piece->key, row);
        if (text_at(piece, "text"))
            report_finding(&report, text_at(piece, "verdict"), piece->key, count_at(piece, "seed"), "%s %s", piece->key,
                           text_at(piece, "text"));
    }
    if (report.arena.failed) {
        complain("out of memory, so the ablation is not shown");
    } else {
        draw_tables(&report);
        print_twins(json_get(ablation, "pieces"));
        draw_findings(&report);
        print_how_to_ablate(json_get(ablation, "pieces"));
    }
    report_free(&report);
    buffer_free(&note);
}

static void print_humans(const Json *humans) {
    uint64_t games = count_at(humans, "games"), unfinished = count_at(humans, "unfinished");
    if (text_at(humans, "nearest_bot")) {
        print_analysis(humans, DRAW_TABLES);
        say(PLAIN, "\n");
        say(NOTABLE, "  ▸ ");
        say(PLAIN, "people play most like %s", text_at(humans, "nearest_bot"));
        say(FAINT, "  from %s%s\n", games < FEW_PEOPLE ? "only " : "", phrase_count(games, "recording").text);
    }
    if (count_at(humans, "other_content"))
        say(FAINT, "    %s of them played another version of the game.\n",
            phrase_count(count_at(humans, "other_content"), NULL).text);
    if (unfinished) say(FAINT, "    Left out: %s.\n", phrase_count(unfinished, "unfinished recording").text);
}

static void print_playtest_level(ReportView *view, const Json *part) {
    const Json *level = json_items(json_get(part, "levels"))[0];
    if (!view->parts) print_title(view, part, "played by");
    say(PLAIN, "\n");
    print_level_result(view, level->key, level);
    say(FAINT, " in %s", phrase_count(count_at(level, "games"), "game").text);
    uint64_t draws = count_at(json_get(level, "outcomes"), "draw");
    if (draws) say(FAINT, ", %s drawn", phrase_count(draws, NULL).text);
    say(PLAIN, "\n");
    print_best_result(view, level);
    const bool is_run = json_get(json_get(level, "tables"), "floors") != NULL; // which seat 0 alone can win
    if (!is_run) print_seats(json_get(level, "seats"));
    print_analysis(level, DRAW_FINDINGS);
    print_best_strategy(level);
    if (json_get(level, "best") || json_count(json_get(level, "findings"))) say(PLAIN, "\n");
    if (json_get(level, "best")) say(BOLD, "  Typical play\n");
    print_analysis(level, DRAW_ALL & ~DRAW_FINDINGS);
    if (json_get(level, "ablation")) print_ablation(json_get(level, "ablation"));
    if (json_get(level, "humans")) print_humans(json_get(level, "humans"));
    hint_at_findings(view, part, level);
}

static void print_hint(const char *purpose, const Buffer *command) {
    if (!command->size) return;
    say(PLAIN, "\n");
    say(FAINT, "%s:\n", purpose);
    say(PLAIN, "  %s\n", command->data);
}

static void print_playtest_end(ReportView *view, const Json *report) {
    print_analysis(json_get(report, "overall"), DRAW_TABLES | DRAW_FINDINGS);
    print_levels_summary(view, json_get(report, "levels"));
    print_goals(report);
    print_hint("To see a finding, run its seed", &view->hint);
    if (view->hinted.size) say(FAINT, "  That game shows: %s\n", view->hinted.data);
    if (view->needs_page && !view->options->out) {
        say(PLAIN, "\n");
        say(FAINT, "Add --out DIR for a page in which to watch each finding.\n");
    }
    print_hint("To find a fair cost", &view->remedy);
}

const ReportPrinter playtest_printer = {print_playtest_level, print_playtest_end};

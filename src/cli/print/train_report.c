// Prints what training found.
#include "author/yaml/write.h"
#include "cli/print/reports.h"

enum { WINS_SCALE_WIDTH = 25 };

static void print_weights_result(const ReportView *view, const char *name, const Json *result) {
    if (!count_at(result, "games")) return;
    const Interval trained = interval_at(result, "trained");
    const double old = interval_at(result, "old").estimate;
    say(PLAIN, "  ");
    say_left(BOLD, (int)int_max(view->id_width, text_width("all")) + 2, name);
    draw_interval(ACCENT, trained, 0, 1, old, WINS_SCALE_WIDTH);
    say_right(BOLD, 6, phrase_share(trained.estimate).text);
    say(PLAIN, " won ");
    say(FAINT, "(%s)", phrase_range(trained, FORMAT_SHARE).text);
    say(PLAIN, ", old weights %s\n", phrase_share(old).text);
    if (count_at(result, "teams") != 1) return;
    const Interval gain = interval_at(result, "gain");
    say(FAINT, "    With no opponent, the score counts as much as the win. By both, the gain is %s (%s).\n",
        phrase_value(gain.estimate, FORMAT_DIFFERENCE).text, phrase_range(gain, FORMAT_DIFFERENCE).text);
}

static void print_weight_set(const Json *report) {
    Buffer line = {0};
    yaml_print_flow(&line, json_get(report, "set"), false);
    say(PLAIN, "weights:\n");
    say(PLAIN, "  %s:\n", buffer_text(&line));
    EACH_ITEM(member, json_get(report, "weights")) print_yaml_member(member);
    buffer_free(&line);
}

static void print_training(ReportView *view, const Json *report) {
    print_title(view, report, "trained by");
    say(PLAIN, "\n");
    if (flag_at(report, "interrupted")) {
        say(NOTABLE, "  Training had not finished, so there are no weights to use yet.\n");
        return;
    }
    const bool is_better = flag_at(report, "better");
    if (is_better && !json_get(report, "written")) {
        print_weight_set(report);
        say(PLAIN, "\n");
    }
    const Json *levels = json_get(report, "levels");
    EACH_ITEM(level, levels) print_weights_result(view, level->key, level);
    if (json_count(levels) > 1) print_weights_result(view, "all", report);
    say(FAINT, "  Learnt from %s, ", phrase_count(count_at(report, "learning_games"), "game").text);
    say(FAINT, "and measured on %s with fresh seeds.\n", phrase_count(count_at(report, "games"), "game").text);
    say(PLAIN, "\n");
    if (is_better)
        say(GOOD, "The trained weights play better than the old ones.\n");
    else
        say(NOTABLE, "The trained weights were not shown to play better. More --games may help.\n");
    if (is_better && !GIVEN(view->options, WRITE))
        say(FAINT, "Copy them into the game, or add --write to have that done.\n");
    EACH_ITEM(path, json_get(report, "written")) say(GOOD, "Changed %s.\n", json_string(path));
}

const ReportPrinter train_printer = {.print_end = print_training};

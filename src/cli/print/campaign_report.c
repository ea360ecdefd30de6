// Prints a playtest of a campaign, battle by battle.
#include "cli/print/reports.h"

#include <inttypes.h>

static void print_purchases(const Json *object) {
    const Json *bought = json_get(object, "bought"), *ranks = json_get(object, "bought_ranks");
    EACH_ITEM(upgrade, bought) {
        say(FAINT, "%s%s %.0f", upgrade->index ? ", " : "  buys ", json_string(upgrade),
            json_real(json_at(ranks, upgrade->index)));
    }
    if (json_count(bought)) say(PLAIN, "\n");
}

static void print_opening(const ReportView *view, const Json *report) {
    print_title(view, report, "the campaign played by");
    say(PLAIN, "\n");
    print_purchases(json_get(report, "campaign"));
}

static void print_defeat(ReportView *view, const Json *part, const Json *battle) {
    say(BAD, "  lost all %s\n", phrase_count(count_at(battle, "games"), NULL).text);
    if (!flag_at(battle, "won_before"))
        hint_at_game(view, part, json_get(battle, "variants"), text_at(battle, "level"), count_at(battle, "seed"));
    if (flag_at(battle, "lost_before") || !json_count(json_get(battle, "findings"))) return;
    print_analysis(battle, DRAW_FINDINGS);
    say(PLAIN, "\n");
}

static void print_victory(const Json *part, const Json *battle) {
    say(NOTABLE, "  %s", phrase_count(count_at(battle, "stars_won"), "star").text);
    if (flag_at(battle, "won_before"))
        say(FAINT, " on a return\n");
    else
        say(FAINT, " on try %" PRIu64 "\n", count_at(battle, "seed") - count_at(part, "seed") + 1);
}

static void print_battle(ReportView *view, const Json *part) {
    const Json *battle = json_at(json_get(json_get(part, "campaign"), "battles"), 0);
    if (!view->parts) print_opening(view, part);
    print_level_result(view, text_at(battle, "level"), battle);
    if (flag_at(battle, "endless"))
        say(PLAIN, "\n");
    else if (flag_at(battle, "won"))
        print_victory(part, battle);
    else
        print_defeat(view, part, battle);
    print_purchases(battle);
}

static void print_obstacle(const Json *obstacle, const char *stars) {
    if (text_at_is(obstacle, "reason", "never_won"))
        say(BAD, "Stuck at %s: no game is won, with all that %s can buy.\n", obstacle->key, stars);
    else if (text_at_is(obstacle, "reason", "after_endless"))
        say(BAD, "Stuck before %s: it opens once %s is won, and that is endless.\n", obstacle->key,
            text_at(obstacle, "after"));
    else
        say(BAD, "Stuck before %s: it opens at %" PRIu64 " stars, and the bot earns %s.\n", obstacle->key,
            count_at(obstacle, "stars_needed"), stars);
}

static void print_campaign_end(ReportView *view, const Json *report) {
    const Json *campaign = json_get(report, "campaign");
    const char *difficulty = text_at(campaign, "difficulty");
    ShortText stars = phrase_count(count_at(campaign, "stars"), "star");
    if (view->parts)
        say(PLAIN, "\n");
    else
        print_opening(view, report);
    if (flag_at(campaign, "completed")) {
        say(GOOD, "The campaign %s won%s%s, with %s.\n", view->parts ? "is" : "was already", difficulty ? " on " : "",
            difficulty ? difficulty : "", stars.text);
        return;
    }
    EACH_ITEM(obstacle, json_get(campaign, "obstacles")) print_obstacle(obstacle, stars.text);
    if (!view->hint.size) return;
    say(FAINT, "Its best try:\n");
    say(PLAIN, "  %s\n", view->hint.data);
}

const ReportPrinter campaign_printer = {print_battle, print_campaign_end};

// Prints the decks that a search found, and how they fare.
#include "author/yaml/write.h"
#include "cli/print/reports.h"

enum { MATCHUP_WIDTH = 6, MIX_WIDTH = 9, DECK_SCALE_WIDTH = 25 };

static void print_found_decks(const Json *decks) {
    Buffer line = {0};
    say(PLAIN, "decks:\n");
    EACH_ITEM(deck, decks) {
        if (!json_get(deck, "deck")) continue;
        buffer_clear(&line);
        yaml_print_flow(&line, &(Json){JSON_STRING, (uint32_t)strlen(deck->key), .text = deck->key}, false);
        say(BOLD, "  %s:\n", buffer_text(&line));
        EACH_ITEM(member, json_get(deck, "deck")) print_yaml_member(member);
    }
    buffer_free(&line);
}

static int widest_deck_id(const Json *decks) {
    int width = text_width("deck");
    EACH_ITEM(deck, decks) width = (int)int_max(width, text_width(deck->key));
    return width + 2;
}

static Style style_of_matchup(Interval wins) {
    return wins.low > 0.5 ? GOOD : wins.high < 0.5 ? BAD : PLAIN;
}

static void print_matchups(const Json *report, const Json *decks) {
    const int width = widest_deck_id(decks);
    say(FAINT, "     ");
    say_left(FAINT, width, "deck");
    say_right(FAINT, MIX_WIDTH, "of mix");
    say_right(FAINT, MIX_WIDTH, "v. mix");
    say(PLAIN, "  ");
    EACH_ITEM(deck, decks) say(FAINT, "%*u", MATCHUP_WIDTH, deck->index + 1);
    say(PLAIN, "\n");
    EACH_ITEM(deck, decks) {
        say(FAINT, "  %2u ", deck->index + 1);
        say_left(flag_at(deck, "strong") ? BOLD : PLAIN, width, deck->key);
        say_right(PLAIN, MIX_WIDTH, real_at(deck, "share") < 0.005 ? "-" : phrase_share(real_at(deck, "share")).text);
        say_right(PLAIN, MIX_WIDTH, phrase_share(real_at(deck, "against_mix")).text);
        say(PLAIN, "  ");
        EACH_ITEM(opponent, decks) {
            const Interval wins = interval_at(json_get(deck, "matchups"), opponent->key);
            say_right(opponent == deck ? FAINT : style_of_matchup(wins), MATCHUP_WIDTH,
                      opponent == deck ? "-" : phrase_share(wins.estimate).text);
        }
        say(PLAIN, "\n");
    }
    say(FAINT, "  Each row's share of the wins against each column, in %s from both sides.\n",
        phrase_count(count_at(report, "matchup_games"), "game").text);
    say(FAINT, "  The mix is how often players would bring each deck, so that none of these beats it.\n");
}

static void print_deck_win_rates(const Json *report, const Json *decks) {
    EACH_ITEM(deck, decks) {
        const Interval wins = interval_at(deck, "win_rate");
        say(PLAIN, "  ");
        say_left(flag_at(deck, "strong") ? BOLD : PLAIN, widest_deck_id(decks), deck->key);
        draw_interval(ACCENT, wins, 0, 1, 0.5, DECK_SCALE_WIDTH);
        say_right(BOLD, MATCHUP_WIDTH, phrase_share(wins.estimate).text);
        say(PLAIN, " won ");
        say(FAINT, "(%s)\n", phrase_range(wins, FORMAT_SHARE).text);
    }
    say(FAINT, "  Of %s each.\n", phrase_count(count_at(report, "matchup_games"), "game").text);
}

static void print_card_list(const char *title, const Json *cards) {
    Buffer line = {0};
    EACH_ITEM(card, cards) buffer_printf(&line, "%s%s", card->index ? ", " : "", json_string(card));
    say(BOLD, "%s ", title);
    say_wrapped(PLAIN, text_width(title) + 1, 2, line.size ? buffer_text(&line) : "none");
    say(PLAIN, "\n");
    buffer_free(&line);
}

// Those that the two lists of cards are about: the strong decks that it built, or all that it built if none is strong.
static uint32_t count_compared_decks(const Json *decks) {
    uint32_t built = 0, strong = 0;
    EACH_ITEM(deck, decks) {
        built += json_get(deck, "deck") != NULL;
        strong += json_get(deck, "deck") && flag_at(deck, "strong");
    }
    return strong ? strong : built;
}

static void print_decks(ReportView *view, const Json *report) {
    print_title(view, report, "played by");
    say(PLAIN, "\n");
    const Json *decks = json_get(report, "decks");
    if (!decks) {
        say(NOTABLE, "  The search had not finished, so there are no decks yet.\n");
        return;
    }
    print_found_decks(decks);
    say(PLAIN, "\n");
    say(BOLD, "%s\n", text_at(report, "level"));
    if (json_get(decks->items[0], "matchups"))
        print_matchups(report, decks);
    else
        print_deck_win_rates(report, decks);
    say(PLAIN, "\n");
    if (count_compared_decks(decks) > 1)
        print_card_list("In every strong deck:", json_get(report, "in_every_deck"));
    else
        say(PLAIN, "One deck stands out, so there is no telling which of its cards every strong deck needs.\n");
    print_card_list("In no strong deck:", json_get(report, "in_no_deck"));
    say(FAINT, "It tried %s ", phrase_count(count_at(report, "decks_tried"), "deck").text);
    say(FAINT, "from a pool of %s, ", phrase_count(count_at(report, "pool"), "card").text);
    say(FAINT, "in %s by ", phrase_count(count_at(report, "games_tried"), "game").text);
    print_players(json_get(report, "search_bots"));
    say(FAINT, ".\n");
}

const ReportPrinter decks_printer = {.print_end = print_decks};

// What a playtest of card battles concludes: about going first, about each card, and about the decks.
#include "rulesets/cards/analysis/tally.h"

#include "rulesets/cards/words.h"

#include <inttypes.h>
#include <math.h>

// With enough games every difference is certain, so a finding needs its whole interval beyond a margin.
#define CARD_MARGIN 0.02
#define FIRST_SEAT_MARGIN 0.05
#define MATCHUP_MARGIN 0.1

enum { CARDS_SHOWN = 12, LEAST_TRIES = 30 };

static const ReportColumn CARD_COLUMNS[] = {{"effect", "effect", FORMAT_DIFFERENCE},
                                            {"win_rate_when_drawn", "won when drawn", FORMAT_SHARE},
                                            {"play_rate", "played", FORMAT_SHARE},
                                            {"drawn", NULL, FORMAT_NUMBER}};
static const ReportColumn DECK_COLUMNS[] = {{"win_rate", NULL, FORMAT_SHARE}};
const ReportTable cards_table = {"cards",
                                 "card",
                                 "Correlation, not cause. Effect: points of win rate for each copy drawn.",
                                 CARDS_SHOWN,
                                 .column_count = COUNT_OF(CARD_COLUMNS),
                                 .columns = CARD_COLUMNS};
const ReportTable decks_table = {"decks", .column_count = COUNT_OF(DECK_COLUMNS), .columns = DECK_COLUMNS};
const ReportFigure going_first_figure = {"first_win_rate", "won by going first", FORMAT_SHARE};

typedef struct CardEffect {
    const char *id;
    Word word;
    const CardTally *tally;
    ReportValue effect;
} CardEffect;

static ReportValue unmeasured(void) {
    return value_of(NAN);
}

static double points(double share) {
    return 100 * share;
}

static void report_going_first(const CardsTally *tally, Report *report) {
    if (!tally->first_wins.count) return;
    const Interval rate = rate_interval(&tally->first_wins, 2, RISK);
    ReportFigure figure = going_first_figure;
    figure.value = value_within(rate);
    report_figure(report, figure);
    if (rate.low > 0.5 + FIRST_SEAT_MARGIN)
        report_finding(report, "first_seat_advantage", NULL, tally->seeds_by_order[0],
                       "whoever goes first wins %.0f%% of games", points(rate.estimate));
    if (rate.high < 0.5 - FIRST_SEAT_MARGIN)
        report_finding(report, "second_seat_advantage", NULL, tally->seeds_by_order[1],
                       "whoever goes second wins %.0f%% of games", points(1 - rate.estimate));
}

static void report_lengths(const CardsTally *tally, Report *report) {
    uint32_t shortest = 0, longest = LENGTH_BUCKETS - 1;
    while (!tally->lengths[shortest]) shortest++;
    while (!tally->lengths[longest]) longest--;
    double shares[LENGTH_BUCKETS];
    for (uint32_t turns = 0; turns < LENGTH_BUCKETS; turns++)
        shares[turns] = (double)tally->lengths[turns] / tally->games;
    report_series(report, (ReportSeries){"games_by_length", "games ending", "turn", FORMAT_SHARE, shortest, 1,
                                         .json_only = shortest == longest, longest - shortest + 1, shares + shortest});
}

// Wilson's interval, for as many independent tries as would give the spread that the groups have.
static ReportValue ratio_value(const CardTally *card, const RateSums *ratio, double risk) {
    const double tries = (double)card->tries, rate = (double)ratio->hits / tries, independent = rate * (1 - rate);
    const double squares = (double)ratio->hits_squared - 2 * rate * (double)ratio->hits_by_tries +
                           rate * rate * (double)card->tries_squared;
    const double fewest = tries * tries / (double)card->tries_squared;
    const double trials =
        independent > 0 ? fmax(fewest, tries * tries * independent / (squares + independent)) : fewest;
    return value_within(wilson_interval(rate * trials, trials, risk));
}

// The spread is taken about 0 and not about the estimate, which errs on the wide side.
static ReportValue effect_value(const CardsTally *tally, const CardShare *share, uint32_t index, double bound) {
    bool listed = false;
    for (int seat = 0; seat < SEAT_LIMIT; seat++) listed |= share->of_deck[seat] > 0;
    const Regression sums = card_regression(tally, share, index);
    if (!listed || sums.excess_squared < 1) return unmeasured();
    const double effect = sums.score / sums.excess_squared,
                 reach = bound * sqrt(fmax(sums.score_squared, 0)) / sums.excess_squared;
    return value_within((Interval){effect, effect - reach, effect + reach});
}

static bool is_stronger(const void *first, const void *second, void *context) {
    (void)context;
    const double mine = ((const CardEffect *)first)->effect.interval.estimate;
    const double other = ((const CardEffect *)second)->effect.interval.estimate;
    return mine > other || (isnan(other) && !isnan(mine));
}

static void report_card_table(const CardEffect *cards, uint32_t count, Report *report) {
    report_table(report, cards_table);
    for (const CardEffect *card = cards; card < cards + count; card++) {
        const CardTally *tally = card->tally;
        const ReportValue values[] = {card->effect, ratio_value(tally, &tally->won, RISK / count),
                                      ratio_value(tally, &tally->played, RISK / count), value_of((double)tally->tries)};
        report_row(report, card->id, values);
    }
}

static void report_card_findings(const CardEffect *cards, uint32_t count, Report *report) {
    for (const CardEffect *card = cards; card < cards + count; card++) {
        const Interval effect = card->effect.interval;
        if (!(effect.low > CARD_MARGIN)) continue;
        report_finding(
            report, "strong_card", card->id, card->tally->has_won_seed ? card->tally->won_seed : card->tally->lost_seed,
            "%s looks too strong: drawing it goes with %+.0f points of win rate", card->id, points(effect.estimate));
        report_bookmark(report, (Bookmark){CARD_EVENT_PLAYED, card->word});
    }
    for (const CardEffect *card = cards + count; card-- > cards;) {
        const Interval effect = card->effect.interval;
        if (!(effect.high < -CARD_MARGIN)) continue;
        report_finding(report, "weak_card", card->id, card->tally->lost_seed,
                       "%s looks too weak: drawing it goes with %+.0f points of win rate", card->id,
                       points(effect.estimate));
        report_bookmark(report, (Bookmark){CARD_EVENT_PLAYED, card->word});
    }
    for (const CardEffect *card = cards; card < cards + count; card++) {
        if (card->tally->played.hits || card->tally->tries < LEAST_TRIES) continue;
        report_finding(report, "never_played", card->id, card->tally->lost_seed,
                       "%s was drawn in %" PRIu64 " hands and never played", card->id, card->tally->tries);
    }
}

static void report_cards(const Analyser *analyser, const CardsTally *tally, Report *report) {
    const CardsPlan *plan = analyser->plan;
    CardEffect *cards = arena_new(&report->arena, plan->count, sizeof *cards);
    uint32_t count = 0;
    for (uint32_t index = 0; index < plan->count; index++) count += tally->cards[index].tries > 0;
    if (!cards || !count) return;
    const double bound = normal_bound(RISK / count);
    for (uint32_t index = 0, filled = 0; index < plan->count; index++) {
        const Definition *template = section_at(&((const CardGame *)analyser->game)->templates, index);
        const CardTally *card = &tally->cards[index];
        if (card->tries)
            cards[filled++] = (CardEffect){template->id, template->word, card,
                                           effect_value(tally, &plan->shares[index], index, bound)};
    }
    sort_items(cards, count, sizeof *cards, is_stronger, NULL);
    report_card_table(cards, count, report);
    report_card_findings(cards, count, report);
}

// NULL unless the level is a matchup: two decks against each other.
static const Deck *deck_of(const Definition *definition, int seat) {
    const CardLevel *level = (const CardLevel *)definition;
    return level->seats.count == 2 && !level->teams.count ? level->setups[seat].deck : NULL;
}

static Interval seat_win_rate(Totals totals, bool paired, int seat, double risk) {
    if (seat) {
        totals.outcomes[SAND_VICTORY] = totals.outcomes[SAND_DEFEAT];
        totals.wins.mean = (double)totals.outcomes[SAND_DEFEAT] / (double)totals.games;
    }
    return totals_win_rate(&totals, paired, risk);
}

static void report_matchup(const Analyser *analyser, const Totals *totals, Report *report) {
    report_table(report, decks_table);
    for (int seat = 0; seat < 2 && deck_of(analyser->level, 0) != deck_of(analyser->level, 1); seat++) {
        const Interval rate = seat_win_rate(*totals, analyser->paired, seat, RISK);
        const char *winner = deck_of(analyser->level, seat)->definition.id;
        report_row(report, winner, (ReportValue[]){value_within(rate)});
        if (!(rate.low > 0.5 + MATCHUP_MARGIN)) continue;
        report_finding(report, "lopsided_matchup", winner, totals->first_seeds[seat ? SAND_DEFEAT : SAND_VICTORY],
                       "the deck %s beats %s in %.0f%% of games", winner,
                       deck_of(analyser->level, !seat)->definition.id, points(rate.estimate));
    }
}

void cards_report(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    report_never_won(totals, report);
    report_matchup(analyser, totals, report);
    if (deck_of(analyser->level, 0)) report_going_first(tally, report);
    report_lengths(tally, report);
    report_cards(analyser, tally, report);
}

// A deck's place among those that meet another, or -1.
static int32_t *place_decks(const CardGame *game, const LevelTotals *levels, uint32_t count, Arena *arena,
                            uint32_t *placed) {
    int32_t *places = arena_new(arena, game->decks.count, sizeof *places);
    if (!places) return NULL;
    for (const LevelTotals *played = levels; played < levels + count; played++) {
        const Deck *first = deck_of(played->level, 0), *second = deck_of(played->level, 1);
        if (first) places[first->definition.index] = places[second->definition.index] = 1;
    }
    for (uint32_t index = 0; index < game->decks.count; index++)
        places[index] = places[index] ? (int32_t)(*placed)++ : -1;
    return places;
}

// Levels are played on the same seeds, so two with the same decks cannot be pooled; the first is taken.
static void fill_row(const Deck *deck, const LevelTotals *levels, uint32_t count, const int32_t *places,
                     ReportValue *row) {
    for (const LevelTotals *played = levels + count; played-- > levels;) {
        for (int seat = 1; seat >= 0; seat--) {
            if (deck_of(played->level, seat) != deck) continue;
            row[places[deck_of(played->level, !seat)->definition.index]] =
                value_within(seat_win_rate(played->totals, played->paired, seat, RISK));
        }
    }
}

void cards_conclude(const Game *base, const LevelTotals *levels, uint32_t count, Report *report) {
    const CardGame *game = (const CardGame *)base;
    uint32_t width = 0;
    const int32_t *places = place_decks(game, levels, count, &report->arena, &width);
    ReportColumn *columns = arena_new(&report->arena, width, sizeof *columns);
    ReportValue *row = arena_new(&report->arena, width, sizeof *row);
    if (report->arena.failed || width < 2) return;
    for (uint32_t index = 0; index < game->decks.count; index++) {
        const Definition *deck = section_at(&game->decks, index);
        if (places[index] >= 0) columns[places[index]] = (ReportColumn){deck->id, deck->id, FORMAT_SHARE};
    }
    report_table(report, (ReportTable){"matchups", "deck", "How often the deck of each row beats that of each column.",
                                       .column_count = width, .columns = columns});
    for (uint32_t index = 0; index < game->decks.count; index++) {
        if (places[index] < 0) continue;
        const Deck *deck = section_at(&game->decks, index);
        for (uint32_t column = 0; column < width; column++) row[column] = unmeasured();
        fill_row(deck, levels, count, places, row);
        report_row(report, deck->definition.id, row);
    }
}

// What a playtest of card battles concludes: about going first and about the decks.
#include "rulesets/cards/analysis/tally.h"

#include <math.h>

// With enough games every difference is certain, so a finding needs its whole interval beyond a margin.
#define FIRST_SEAT_MARGIN 0.05
#define MATCHUP_MARGIN 0.1

static const ReportColumn DECK_COLUMNS[] = {{"win_rate", NULL, FORMAT_SHARE}};
const ReportTable decks_table = {"decks", .column_count = COUNT_OF(DECK_COLUMNS), .columns = DECK_COLUMNS};
const ReportFigure going_first_figure = {"first_win_rate", "won by going first", FORMAT_SHARE};

static ReportValue unmeasured(void) {
    return value_of(NAN);
}

static double points(double share) {
    return 100 * share;
}

static void report_going_first(const Game *game, const CardsTally *tally, Report *report) {
    if (!tally->first_wins.count) return;
    const Interval rate = rate_interval(&tally->first_wins, 2, RISK);
    ReportFigure figure = going_first_figure;
    figure.value = value_within(rate);
    report_figure(report, figure);
    const Interval claim = rate_interval(&tally->first_wins, 2, claim_risk(game, 1));
    const bool is_first = claim.low > 0.5 + FIRST_SEAT_MARGIN;
    if (!is_first && claim.high >= 0.5 - FIRST_SEAT_MARGIN) return;
    const Interval won =
        is_first ? claim : (Interval){.estimate = 1 - claim.estimate, .low = 1 - claim.high, .high = 1 - claim.low};
    report_finding(report, is_first ? "first_seat_advantage" : "second_seat_advantage", NULL,
                   tally->seeds_by_order[is_first ? 0 : 1], "whoever goes %s wins %.0f%% of games",
                   is_first ? "first" : "second", points(won.estimate));
    report_evidence(report, (FindingEvidence){won, 2 * tally->first_wins.count, FORMAT_SHARE});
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

// NULL unless the level is a matchup: two decks against each other.
static const Deck *deck_of(const Definition *definition, int seat) {
    const CardLevel *level = (const CardLevel *)definition;
    return level->seats.count == 2 && !level->teams.count && !level->scripted ? level->setups[seat].deck : NULL;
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
        const Interval claim = seat_win_rate(*totals, analyser->paired, seat, claim_risk(analyser->game, 1));
        if (!(claim.low > 0.5 + MATCHUP_MARGIN) || !deck_of(analyser->level, !seat)->size) continue;
        if (!deck_of(analyser->level, seat)->size) continue; // a seat with no cards is the level, and no deck
        report_finding(report, "lopsided_matchup", winner, totals->first_seeds[seat ? SAND_DEFEAT : SAND_VICTORY],
                       "the deck %s beats %s in %.0f%% of games", winner,
                       deck_of(analyser->level, !seat)->definition.id, points(rate.estimate));
        report_evidence(report, (FindingEvidence){claim, totals->games, FORMAT_SHARE});
    }
}

void cards_report(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    report_never_won(totals, report);
    report_matchup(analyser, totals, report);
    if (deck_of(analyser->level, 0)) report_going_first(analyser->game, tally, report);
    report_lengths(tally, report);
    cards_report_pieces(analyser, tally, report);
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

// What a playtest of card battles adds up.
#ifndef SAND_CARDS_ANALYSIS_TALLY_H
#define SAND_CARDS_ANALYSIS_TALLY_H
#include "lab/analysis.h"
#include "rulesets/cards/content/content.h"

enum { LENGTH_BUCKETS = 201 }; // by turns; the last takes all longer games

// Sums over groups, from which a rate gets an interval that allows for the likeness of a pair's games.
typedef struct RateSums {
    uint64_t hits, hits_squared, hits_by_tries;
} RateSums;

// Sums over groups for the regression of winning on the copies drawn beyond those expected; see fold_card.
typedef struct Regression {
    double score, score_squared, excess_squared;
} Regression;

// Those sums for a card that was never drawn, though it made up the whole deck of each seat in turn.
typedef struct Undrawn {
    Regression seats[SEAT_LIMIT];
    double score_products[SEAT_LIMIT][SEAT_LIMIT]; // of each seat with each earlier one
} Undrawn;

// A try is one seat's game in which the card was drawn.
typedef struct CardTally {
    uint64_t tries, tries_squared;
    RateSums played, won;
    Regression drawn;                // what its draws add to its share of CardsTally.undrawn
    ExampleGame won_game, lost_game; // clearest where it was played and its seat won; drawn and its seat did not
    uint64_t offers, takes;          // in questions, or as a purchase
    uint64_t takers, taker_wins;     // seats that took it in a game
} CardTally;

// Of seats' games in which both cards were played. A card is paired with itself too.
typedef struct CardPairTally {
    uint32_t games, wins;
} CardPairTally;

enum { PAIRED_CARD_LIMIT = 256 }; // templates, beyond which pairs are not tallied

typedef struct CardsTally {
    Moments first_wins;                           // a share for each group; a game that neither seat won is half
    uint64_t wins_by_order[2], seeds_by_order[2]; // of the seat that went first, and of any other
    uint64_t lengths[LENGTH_BUCKETS];
    double wins[SEAT_LIMIT], games;
    Undrawn undrawn;
    CardTally cards[]; // by template; the pairs follow
} CardsTally;

typedef struct CardShare {
    double of_deck[SEAT_LIMIT]; // for each seat
} CardShare;

typedef struct CardsPlan {
    uint32_t count;     // of templates; 0 for a set position
    uint32_t *index_of; // by word
    CardShare *shares;  // by template
    uint32_t seat_count;
    uint32_t deck_starts[SEAT_LIMIT + 1]; // how many cards the decks of the earlier seats have
} CardsPlan;

static inline size_t card_pair_count(const CardsPlan *plan) {
    return plan->count <= PAIRED_CARD_LIMIT ? (size_t)plan->count * (plan->count + 1) / 2 : 0;
}

// A card's pairs with each earlier card and with itself lie in a row.
static inline CardPairTally *card_pair(const CardsPlan *plan, const CardsTally *tally, uint32_t one, uint32_t other) {
    const size_t high = one > other ? one : other, low = one > other ? other : one;
    return (CardPairTally *)(tally->cards + plan->count) + high * (high + 1) / 2 + low;
}

bool seat_is_in_first_team(const CardLevel *level, int32_t seat);

extern const struct TurnHooks cards_turn_hooks;
extern const struct DeckHooks cards_deck_hooks;
extern const ReportFigure going_first_figure;
extern const ReportTable cards_table, decks_table, offers_table, pairs_table;

Regression card_regression(const CardsTally *tally, const CardShare *share, uint32_t index);
void cards_report_pieces(const Analyser *analyser, const CardsTally *tally, Report *report); // the tables of cards
void cards_report(const Analyser *analyser, const void *tally, const Totals *totals, Report *report);
void cards_conclude(const Game *base, const LevelTotals *levels, uint32_t count, Report *report);

#endif

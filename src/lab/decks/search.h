// The search for decks. It finds the best deck of each faction against the game's own, and then, round by round, what
// beats the mix of decks that players would settle on.
#ifndef SAND_LAB_DECKS_SEARCH_H
#define SAND_LAB_DECKS_SEARCH_H
#include "lab/batch/driver.h"
#include "lab/decks/build.h"
#include "lab/search/optimiser.h"
#include "lab/stats/statistics.h"

enum { GIVEN_DECK_LIMIT = 6, BEST_DECK_LIMIT = 32, COUNTER_ROUNDS = 3 };
enum { FIELD_DECK_LIMIT = GIVEN_DECK_LIMIT + BEST_DECK_LIMIT + COUNTER_ROUNDS };

typedef enum DeckOrigin { DECK_GIVEN, DECK_BEST, DECK_COUNTER } DeckOrigin;

typedef struct FieldDeck {
    const DeckList *list;
    DeckOrigin origin;
    const char *faction; // that a best deck was built for, or NULL
    // Its share of the wins against each other deck, from both sides. Against content alone, only the first is used.
    Moments wins[FIELD_DECK_LIMIT];
    double share; // of the mix that no deck here beats
} FieldDeck;

// Fill in the first group, and leave the rest zero.
typedef struct DeckSearch {
    Lab *lab;
    Setup setup;     // whose bots play the matchups that are reported
    Texts searchers; // the bots that play while it searches
    const DeckHooks *hooks;
    DeckPool pool;
    uint64_t seed, games;
    Arena *arena;

    FieldDeck field[FIELD_DECK_LIMIT];
    uint32_t count;
    Texts bots;                        // those that play now
    uint64_t next_seed;                // of the search's own, which no reported game has
    uint64_t decks_tried, games_tried; // before the reported games
    sand_result result;
} DeckSearch;

// SAND_ERROR_NOT_FOUND if the rules allow no deck.
sand_result deck_search_run(DeckSearch *search);
Interval deck_matchup(const FieldDeck *deck, uint32_t opponent, bool has_sides);
double deck_against_mix(const DeckSearch *search, uint32_t deck); // its share of the wins

static inline bool deck_search_is_stopped(const DeckSearch *search) {
    return search->result < 0 || search->lab->interrupted;
}

// matches.c

enum { ANY_OPPONENT = FIELD_DECK_LIMIT, DECK_NOTE_WINS = 0 };

// One deck against another of the field, or against one drawn from the mix for each seed.
typedef struct DeckMatch {
    uint32_t opponent;
    uint32_t seed_offset; // matches with the same one meet the same opponents and deals
    // A DeckList follows.
} DeckMatch;

// Its candidates are matches. A trial is a game from each side, or one game against content.
Optimiser deck_matches_open(DeckSearch *search, const char *label, uint64_t seed);
Contender *deck_match_add(Optimiser *matches, DeckMatch match, const DeckList *list); // NULL without memory
const DeckList *deck_match_list(const Contender *contender);
void deck_matches_close(Optimiser *matches); // and keeps its error and its count of games

static inline uint32_t games_in_match(const DeckPool *pool) {
    return pool->opposed ? 2 : 1;
}

// improve.c

// The best deck found against the mix in about so many games, in the search's arena. It starts from the builder's
// weights, and leaves what it has learnt there. NULL if no deck can be built, or the search has stopped.
const DeckList *deck_improve(DeckSearch *search, DeckBuilder *builder, const char *label, uint64_t games);

#endif

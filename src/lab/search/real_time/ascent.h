// The search for the build order with the highest margin. Candidates play against enemies made just strong enough to
// trouble the best so far, so a game tells them apart however easy or hard the level is.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ASCENT_H
#define SAND_LAB_SEARCH_REAL_TIME_ASCENT_H
#include "lab/search/real_time/orders/openings.h"
#include "lab/search/real_time/trials.h"

#define CLOSE_MARGIN 1.3 // below this factor, the enemies are much like those of the level as it stands

enum { CHAMPION_LIMIT = 2 };

typedef struct Ascent {
    TrialContext context; // its players' factor is the present strength of the enemies
    Optimiser optimiser;
    OfferSet excluded;
    RandomStream random;
    const Contender *champions[CHAMPION_LIMIT];    // the leaders when the factor was last raised, the latest first
    const Contender *specialists[CATALOGUE_LIMIT]; // for each line, the best opening that features it
    const Contender *last_pinned;
    double easy_factor; // the latest at which the leader won with ease, or 0
    uint32_t winless_rounds;
    bool checks_own_level; // a candidate must now and then win the level as it stands, too
} Ascent;

// No candidate will use the excluded pieces. Do not move it, and close it for its result.
void ascent_open(Ascent *ascent, LevelTrials *trials, const char *label, OfferSet excluded, double factor);
sand_result ascent_close(Ascent *ascent);

bool ascent_any_wins(Ascent *ascent, const Openings *openings); // in one game each, which a sift then reuses
// Tries each once, and makes the enemies stronger until few win. Those become the leaders.
void ascent_sift(Ascent *ascent, const Openings *openings);
// Improves on the leaders until that many more steps or games are spent.
void ascent_climb(Ascent *ascent, uint64_t steps, uint32_t games);
// Settles the best, on fresh seeds.
void ascent_choose(Ascent *ascent, uint32_t games);

// On the level as it stands: whether the leader wins all of so many games; and a race of the leaders with one more.
bool ascent_always_wins(Ascent *ascent, uint32_t games);
void ascent_choose_as_it_stands(Ascent *ascent, const BuildOrder *other, uint32_t games);

const BuildOrder *ascent_best(const Ascent *ascent); // an empty order if it was stopped before any game
void ascent_restart(Ascent *ascent, double factor);  // against other enemies, on fresh seeds

#endif

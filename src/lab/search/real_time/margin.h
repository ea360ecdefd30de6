// The margin: the factor on enemy health at which some way of playing still wins half its games.
#ifndef SAND_LAB_SEARCH_REAL_TIME_MARGIN_H
#define SAND_LAB_SEARCH_REAL_TIME_MARGIN_H
#include "lab/search/real_time/trials.h"
#include "lab/stats/margin_range.h"

enum { MARGIN_SEED_LIMIT = 64 };

// Every margin is measured on the same seeds, which no search uses, so two can be compared seed by seed.
typedef struct Margin {
    uint32_t count;                    // of seeds; fewer than were asked for if the lab was interrupted
    double factors[MARGIN_SEED_LIMIT]; // for each, the factor at which a win turns into a loss
    uint64_t games;
    double resolution; // the factor to within which each is found; 0 for the finest
    double most;       // the ceiling of the range that was searched
} Margin;

// Goes on until the margin has that many seeds. Zero is one with none. The players' factor is a guess at the answer.
sand_result margin_measure(LevelTrials *trials, TrialPlayers players, uint32_t seeds, Margin *margin);
// The same for a setup's own bots. It measures nothing where the ruleset has no margins.
sand_result lab_margin(Lab *lab, const Setup *setup, uint32_t seeds, Margin *margin);

Interval margin_interval(const Margin *margin); // of the median, for the search's own use
ReportedMargin margin_reported(const Margin *margin);
// The first over the second, on the seeds that both have.
Interval margin_ratio(const Margin *first, const Margin *second, double risk);
// One with no seeds yet, which takes fewer games for each the more those of the other differ among themselves.
Margin margin_to_compare_with(const Margin *other);
bool margin_is_nothing(const Margin *margin); // it loses however weak the enemies are

#endif

// Which settings `tune` asks the optimiser to try next, given how far each so far is from the targets.
#ifndef SAND_LAB_TUNING_PROPOSALS_H
#define SAND_LAB_TUNING_PROPOSALS_H
#include "lab/tuning/parameters.h"

#define CLOSE_MISS 0.5 // in tolerances; no setting is preferred for coming closer than this

typedef struct TriedSetting {
    ParameterValues setting;
    const double *misses; // for each target: how far above it, in tolerances
} TriedSetting;

typedef struct Proposer {
    const ParameterSpace *space;
    uint32_t target_count;
    const uint32_t *reaching; // for each target, a bit for each parameter that can change it
    bool is_frugal;           // each setting takes a search, so few are proposed
    RandomStream random;
    uint32_t rounds, step_rounds, scatter_rounds;
    ARRAY(ParameterValues) proposals; // the answer. Free it with array_free
    bool failed;                      // for want of memory
} Proposer;

// Replaces the proposals with settings that are not among those tried. None ends the search. `leader` is one of
// `tried`, or NULL at first.
void propose_settings(Proposer *proposer, const TriedSetting *tried, uint32_t count, const TriedSetting *leader);

// The sum of the differences, each as a share of its range, over the parameters whose bits are set.
double setting_distance(const ParameterSpace *space, const ParameterValues *first, const ParameterValues *second,
                        uint32_t parameters);

#endif

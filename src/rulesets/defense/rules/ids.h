// Lists of units' ids, and binary search.
#ifndef SAND_DEFENSE_RULES_IDS_H
#define SAND_DEFENSE_RULES_IDS_H
#include "sim/state.h"

typedef ARRAY(Id) Ids;

// Each calls state_fail if it cannot allocate.
void ids_add(State *state, Ids *ids, Id id);    // keeps them in rising order, and each once
void ids_append(State *state, Ids *ids, Id id); // for a list that is sorted once it is whole
void ids_sort(Ids *ids);

// A binary search. `is_before` is an expression in `place` that holds for some first part of 0 to `count`. Sets `place`
// to the end of that part.
#define LOWER_BOUND(place, count, is_before)                    \
    do {                                                        \
        uint32_t low_ = 0;                                      \
        for (uint32_t left_ = (count); left_;) {                \
            (place) = low_ + left_ / 2;                         \
            low_ = (is_before) ? low_ + (left_ + 1) / 2 : low_; \
            left_ /= 2;                                         \
        }                                                       \
        (place) = low_;                                         \
    } while (0)

#endif

// Each entity's linked lists of statuses and counters: their upkeep as entities go, and as states are stored and read.
#ifndef SAND_ABILITY_RUN_BEARER_H
#define SAND_ABILITY_RUN_BEARER_H
#include "ability/run/status.h"

// Each brings the bearer's masks up to date, and which of its statuses are dormant.
void bearer_append(State *state, Bearer *bearer, uint32_t link);  // puts the newest attachment on its chain
void bearer_unlink(State *state, Bearer *bearer, uint32_t link);  // takes one off, and marks it as removed
void bearer_revalue(State *state, Bearer *bearer, uint32_t link); // after one's value has changed

void bearer_clear(State *state,
                  Bearer *bearer); // drops its statuses and counters with no event; call it before removal

// Asserts that every list and mask agrees with the stored statuses and counters. Does nothing under NDEBUG.
void bearers_validate(State *state);

// Closes the gaps that removals left, which changes every link. A ruleset's settle calls it.
void bearers_compact(State *state);

enum { TIDY_SLACK = 16 };

// The same, but only when the gaps outnumber the rest; call it whenever no link is held.
static inline void bearers_tidy(State *state) {
    const AbilityState *abilities = ability_state(state);
    if (abilities->dropped > TIDY_SLACK + (abilities->attachments.count + abilities->counters.count) / 2)
        bearers_compact(state);
}

// After a snapshot is read and Language.bearer works: checks what it holds, and links it up.
bool bearers_restore(State *state, Problems *problems);

#endif

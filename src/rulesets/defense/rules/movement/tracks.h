// Each path's walkers in id order, as searches see them.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_TRACKS_H
#define SAND_DEFENSE_RULES_MOVEMENT_TRACKS_H
#include "rulesets/defense/rules/movement/walkers.h"

static inline Walker *track_walkers(const Battle *battle, const Track *track) {
    return battle->walkers.items + track->first;
}

static inline int64_t walker_left_at(const Walker *walker, int64_t tick) {
    return walker->origin - walker->pace * tick;
}

static inline bool watch_holds(const Watch *watch, int64_t left) {
    return (uint64_t)(left - watch->low) <= (uint64_t)(watch->high - watch->low);
}

// A bead's place is what is left of the walker's path or, in a maze, its x.
static inline Beads track_beads(const Battle *battle, const Track *track, uint32_t layers, int64_t mark) {
    return (Beads){.blocks = battle->beads.items + track->first / BEADS_IN_BLOCK,
                   .block_count = (track->count + BEADS_IN_BLOCK - 1) / BEADS_IN_BLOCK,
                   .layers = layers,
                   .tick = (uint32_t)battle->moved,
                   .mark = (uint32_t)mark,
                   .use_vectors = battle_game(battle)->uses_vectors};
}

// Whether no two places on its lane look alike to beads.
static inline bool track_is_short(const Track *track) {
    return track->length < UINT32_MAX - OVERSHOOT_LIMIT;
}

// The stretches of lane in an ellipse, track by track from the start. Says how many there are, even past `room`.
uint32_t watches_within(const Battle *battle, const Ellipse *reach, Watch *watches, uint32_t room);

// Lists in Battle.found, by their index in the track, the walkers whose beads are from `low` to `high`, and on a long
// track perhaps others. Says how many.
uint32_t track_find(Battle *battle, const Track *track, uint32_t layers, int64_t low, int64_t high);

// A tick after the present, before which no walker that goes on as it is can be in any of the watches.
int32_t watches_next_arrival(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers);

// Each takes a unit that is settled.
void track_enter(Battle *battle, const Unit *unit);
void track_leave(Battle *battle, const Unit *unit, bool for_good);       // otherwise its place is kept
void track_rewrite(Battle *battle, const Unit *unit, bool is_sooner);    // it may now arrive anywhere sooner
void track_note_place(Battle *battle, const Unit *unit, Walker *walker); // in a maze, after it has moved

// Fills Battle.batch with those at their exit, in id order.
void walkers_at_exits(Battle *battle);

#endif

// A track is the index of the enemies on one path. It holds what a search needs of each in a few bytes, so that
// searches need not touch the units.
#ifndef SAND_DEFENSE_RULES_CACHES_TRACKS_H
#define SAND_DEFENSE_RULES_CACHES_TRACKS_H
#include "rulesets/defense/rules/movement/walkers.h"
#include "space/lane_positions.h"

// One enemy. In tick t, its PathProgress.left is `origin - speed * t`.
typedef struct TrackEntry {
    union {
        int64_t origin;
        struct {
            int32_t x, y; // in a maze, its position instead
        };
    };
    int32_t speed, leaks_at;
    Id id;
    uint16_t layer; // unit_seen_layer, or 0 while it is off the field
    bool is_vacant; // it has been removed, and the entry waits to be dropped
} TrackEntry;

// Its entries are in id order, at the same indexes of Battle.track_entries and Battle.lane_positions.
typedef struct Track {
    uint32_t first, count, capacity;
    uint32_t vacant;   // how many of its entries are
    int32_t next_leak; // no enemy on it leaks before this tick
    int64_t length;    // of its lane, in the units of PathProgress.left
    Num top_speed;     // no enemy on it is faster
    // The range of places and the top speed of the enemies that entered, sped up or were moved since shooters and
    // fighters were put to sleep. These decide which of those to wake early.
    bool has_changed;
    int64_t least_left, most_left;
    Num fastest;
} Track;

// Part of one path, in the units of PathProgress.left. Both ends are included.
typedef struct LaneInterval {
    int64_t low, high;
    uint32_t track;
    uint32_t first_segment, segment_count; // of the lane; only lane_intervals_within fills these in
} LaneInterval;

static inline TrackEntry *track_entries_of(const Battle *battle, const Track *track) {
    return battle->track_entries.items + track->first;
}

static inline int64_t track_entry_left_at(const TrackEntry *walker, int64_t tick) {
    return walker->origin - walker->speed * tick;
}

// Below `low` the subtraction wraps round, so one comparison tests both ends.
static inline bool interval_contains(const LaneInterval *interval, int64_t left) {
    return (uint64_t)(left - interval->low) <= (uint64_t)(interval->high - interval->low);
}

// Every `left` that rounds to a distance in the stretch. In the step that it leaks, a walker may be past the exit.
static inline LaneInterval lane_interval_of(const Battle *battle, uint32_t track, Stretch stretch) {
    const int64_t rate = battle_rules(battle)->tick_rate;
    return (LaneInterval){stretch.low > 0 ? (stretch.low - 1) * rate + 1 : -OVERSHOOT_LIMIT, stretch.high * rate,
                          track};
}

// A query of the track's positions, measured from `from`. A position is an entry's `left` or, in a maze, its x.
static inline PositionQuery track_query(const Battle *battle, const Track *track, uint32_t layers, int64_t from) {
    return (PositionQuery){.blocks = battle->lane_positions.items + track->first / POSITIONS_IN_BLOCK,
                           .block_count = (track->count + POSITIONS_IN_BLOCK - 1) / POSITIONS_IN_BLOCK,
                           .layers = layers,
                           .tick = (uint32_t)battle->moved,
                           .from = (uint32_t)from,
                           .use_vectors = battle_game(battle)->uses_vectors};
}

// Whether its positions fit in the 32 bits that a PositionQuery compares.
static inline bool track_is_short(const Track *track) {
    return track->length < UINT32_MAX - OVERSHOOT_LIMIT;
}

// Writes the parts of lanes that lie in an ellipse, track by track from the start. Returns how many there are, which
// may be more than `room`.
uint32_t lane_intervals_within(const Battle *battle, const Ellipse *reach, LaneInterval *intervals, uint32_t room);

// Lists in Battle.found_indexes the entries whose positions are from `low` to `high`, and returns how many. On a track
// that is not short it may list others too.
uint32_t track_find(Battle *battle, const Track *track, uint32_t layers, int64_t low, int64_t high);

// A tick after the present. No enemy that keeps its speed can be in any of the intervals before it.
int32_t lane_intervals_next_arrival(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers);

// The same for those that have not reached an interval yet.
int32_t lane_intervals_next_entry(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers);

// For one that sleeps until `wake`: that tick, or the earlier one in which an enemy that has changed since the last
// sleepers_wake_early could be in the intervals.
static inline int32_t lane_intervals_wake(const Battle *battle, const LaneInterval *intervals, uint32_t count,
                                          int32_t wake) {
    for (const LaneInterval *interval = intervals; interval < intervals + count; interval++) {
        const Track *track = &battle->tracks.items[interval->track];
        if (!track->has_changed || track->most_left < interval->low) continue;
        const int64_t gap = track->least_left - interval->high;
        if (gap > ((int64_t)wake - battle->first_change_at) * track->fastest) continue;
        assert(gap <= 0 || track->fastest > 0);
        wake = (int32_t)(battle->first_change_at + (gap > 0 ? gap / track->fastest : 0));
    }
    return wake;
}

void track_note_change(Battle *battle, const Unit *unit); // those that sleep near it, or ahead of it, must look again
void tracks_forget_changes(Battle *battle);               // once those have been woken

// Each takes a unit that walker_settle has brought up to date.
void track_enter(Battle *battle, const Unit *unit);
void track_leave(Battle *battle, const Unit *unit, bool for_good);    // otherwise its entry is kept for its return
void track_rewrite(Battle *battle, const Unit *unit, bool is_sooner); // `is_sooner`: it was moved, or has sped up
void track_note_place(Battle *battle, const Unit *unit, TrackEntry *entry); // in a maze, after it has moved

void walkers_at_exits(Battle *battle); // fills Battle.batch with those at their exit, in id order
bool tracks_are_valid(const Battle *battle);

#endif

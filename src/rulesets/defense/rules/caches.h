// The items of a battle's caches. None is stored or hashed, and none decides anything that a plain battle would not.
#ifndef SAND_DEFENSE_RULES_CACHES_H
#define SAND_DEFENSE_RULES_CACHES_H
#include "rulesets/defense/content/content.h"
#include "space/beads.h"

// A walker as searches see it: what is left at tick t is `origin - pace * t`.
typedef struct Walker {
    union {
        int64_t origin;
        struct {
            int32_t x, y; // in a maze, its position instead
        };
    };
    int32_t pace, leaks_at;
    Id id;
    uint16_t layer; // shifted by CONCEALED_SHIFT while it is concealed; 0 while it is off the field
    bool is_vacant; // it is not coming back
} Walker;

enum { CONCEALED_SHIFT = 2 };

// The walkers of one path, in id order: a window on Battle.walkers, and the same on Battle.beads.
typedef struct Track {
    uint32_t first, count, capacity, vacant;
    int32_t next_leak; // no later than the first leak
    int64_t length;    // of its lane, in the units of Walk.left
    Num top_pace;      // none on it is faster
    // Of those that entered, sped up or were moved since sleeping towers last heard: the extremes.
    bool is_stirred;
    int64_t least_left, most_left;
    Num fastest;
} Track;

// Part of a path in a tower's reach, in the units of Walk.left.
typedef struct Watch {
    int64_t low, high;
    uint32_t track;
} Watch;

// A unit with a ranged attack. One that stands still has its reach baked, and sleeps until something can be in it.
typedef struct Sentry {
    Id id;
    int32_t due;      // it has nothing to do before this tick
    int32_t ready_at; // nor could anything wake it before this one
    uint32_t first_watch, watch_count;
    bool stands;
    Num baked_range; // below 0 if it has no watches
} Sentry;

// A unit that a search has found.
typedef struct Sighting {
    Id id;
    const Path *path; // with `left`, of a walker
    int64_t left;
    Point at;
} Sighting;

enum { STANCE_WATCHES = 4 };

// Of a soldier or a hero: see stances.h.
typedef struct Stance {
    Id id;
    bool may_have_foe;
    bool is_at_rest;      // at its station, where it stays until it engages or a command is applied
    bool is_post_known;   // no command has been applied since `post` and `intercept` were checked
    int32_t quiet_until;  // its watches are empty before this tick, unless Battle.stirs moves on from `stirs`
    uint32_t watch_count; // may be more than there is room for
    uint64_t stirs;

    const Template *formed_by;
    Point offset; // of its station from the post, in that template's formation

    const Path *foe_path;
    int64_t foe_left;
    Point foe_at;
    bool foe_walks_left;

    Point post;
    Num intercept;
    Watch watches[STANCE_WATCHES];
} Stance;

// A tower, by where it stands.
typedef struct Neighbour {
    uint64_t key;
    Id id;
} Neighbour;

// Sets `place` to the first from 0 to `count` at which `is_before`, an expression in `place`, no longer holds.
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

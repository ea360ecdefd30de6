// Answers that the planner would otherwise work out again for each plan. Each table is a list of entries with a hashed
// index, and starts again when it is full.
#ifndef SAND_DEFENSE_AI_MEMOS_H
#define SAND_DEFENSE_AI_MEMOS_H
#include "rulesets/defense/ai/risk.h"

#include <string.h>

enum { COVERAGE_MEMO_LIMIT = 2048, PART_MEMO_LIMIT = 128, EFFECT_MEMO_LIMIT = 1024, EFFECT_ITEM_LIMIT = 4096 };
enum { COVERED_STRETCH_LIMIT = 3 };

// The index of a table. A slot holds an entry's position plus one, or 0.
#define MEMO_INDEX(limit)            \
    struct {                         \
        uint32_t count;              \
        uint16_t slots[2 * (limit)]; \
    }
#define MEMO_CLEAR(index) memset(&(index), 0, sizeof(index))
// A search tries `hash`, `hash + 1` and so on, and ends at the free slot that a new entry would take.
#define MEMO_SLOT(index, hash) (&(index).slots[(hash) % COUNT_OF((index).slots)])

static inline uint32_t memo_hash(uint64_t key, Point point) {
    key = (key * RANDOM_STRIDE + (uint64_t)point.x) * RANDOM_STRIDE + (uint64_t)point.y;
    return (uint32_t)((key ^ key >> 32) * RANDOM_STRIDE >> 32);
}

// How much of a whole lane is within a reach of a point.
typedef struct KnownCoverage {
    const Path *path;
    Point centre;
    Num reach, length;
    // Where on a lane that length lies. If they are more than there is room for, they are not used.
    uint32_t stretch_count;
    Stretch stretches[COVERED_STRETCH_LIMIT];
} KnownCoverage;

// What one part of a tower adds to the ThreatEstimate of one threat.
typedef struct ThreatEffect {
    uint32_t threat;
    ThreatEstimate adds;
} ThreatEffect;

// One part of a tower at one place.
typedef struct PlacedPart {
    const PartEstimate *part;
    Point at;
    uint32_t first, count; // of its effects
} PlacedPart;

typedef struct PlannerMemos {
    // The coverage of a lane follows from the level alone, so it serves every game of that level.
    const DefenseLevel *level;
    MEMO_INDEX(COVERAGE_MEMO_LIMIT) coverage_index;
    KnownCoverage coverage[COVERAGE_MEMO_LIMIT];

    // These hold until the threats change.
    MEMO_INDEX(PART_MEMO_LIMIT) part_index;
    PartEstimate parts[PART_MEMO_LIMIT];

    // And these until the parts do. A maze has none, as its routes change with each tower.
    MEMO_INDEX(EFFECT_MEMO_LIMIT) placed_index;
    PlacedPart placed[EFFECT_MEMO_LIMIT];
    uint32_t effect_count;
    ThreatEffect effects[EFFECT_ITEM_LIMIT];
} PlannerMemos;

static inline void memos_forget_effects(PlannerMemos *memos) {
    MEMO_CLEAR(memos->placed_index);
    memos->effect_count = 0;
}

static inline void memos_forget_parts(PlannerMemos *memos) {
    MEMO_CLEAR(memos->part_index);
    memos_forget_effects(memos);
}

#endif

// Points that slide down a line, each at its own steady pace, and the two questions that searches ask of them. Both
// are answered with vector instructions where there are any, and otherwise by plain loops that give the same answers.
//
// Places are counted modulo 2^32, so places that are that far apart look alike. A caller with so large a range gets
// too many answers, and must check them.
#ifndef SAND_SPACE_LANE_POSITIONS_H
#define SAND_SPACE_LANE_POSITIONS_H
#include "base/num.h"

enum { POSITIONS_IN_BLOCK = 8 };

// At tick t a bead's place is `origin - pace * t`. One with no layers is never found.
typedef struct PositionBlock {
    uint32_t origin[POSITIONS_IN_BLOCK], speed[POSITIONS_IN_BLOCK], layers[POSITIONS_IN_BLOCK];
} PositionBlock;

// The beads to ask about, and where to measure from.
typedef struct PositionQuery {
    const PositionBlock *blocks;
    uint32_t block_count;
    uint32_t layers; // only those in one of these
    uint32_t tick;
    uint32_t from;
    bool downwards;   // a bead's distance is how far it is below the mark, and otherwise how far above
    bool use_vectors; // only if positions_have_vectors()
} PositionQuery;

#define NO_DISTANCE UINT32_MAX

bool positions_have_vectors(void); // this build has them, and so has this processor. It is slow, so keep the answer

uint32_t positions_least_distance(const PositionQuery *query); // or NO_DISTANCE

// Lists in order the indexes of those at no more than the distance, up to `most` of them, and says how many it listed.
uint32_t positions_within(const PositionQuery *query, uint32_t distance, uint32_t *indexes, uint32_t most);

static inline void position_set(PositionBlock *blocks, uint32_t index, int64_t origin, int64_t speed, uint32_t layers) {
    PositionBlock *block = &blocks[index / POSITIONS_IN_BLOCK];
    block->origin[index % POSITIONS_IN_BLOCK] = (uint32_t)origin;
    block->speed[index % POSITIONS_IN_BLOCK] = (uint32_t)speed;
    block->layers[index % POSITIONS_IN_BLOCK] = layers;
}

#endif

// The positions of things that move along a line, each at its own steady speed, and the queries that searches make
// of them. All use vector instructions where there are any, and otherwise plain loops that give the same answers.
//
// Positions are kept modulo 2^32, so two that are that far apart look alike. A caller with so long a line gets too many
// answers, and must check them.
#ifndef SAND_SPACE_LANE_POSITIONS_H
#define SAND_SPACE_LANE_POSITIONS_H
#include "base/num.h"

enum { POSITIONS_IN_BLOCK = 8 };

// In tick t, a position is `origin - speed * t`. One with no layers is never found.
typedef struct PositionBlock {
    uint32_t origin[POSITIONS_IN_BLOCK], speed[POSITIONS_IN_BLOCK], layers[POSITIONS_IN_BLOCK];
} PositionBlock;

// The positions to ask about, in which tick, and the point that their distances are measured from.
typedef struct PositionQuery {
    const PositionBlock *blocks;
    uint32_t block_count;
    uint32_t layers; // only those in one of these
    uint32_t tick;
    uint32_t from;
    bool downwards;   // a distance is how far a position is below `from`; otherwise, how far above
    bool use_vectors; // only if positions_have_vectors()
} PositionQuery;

#define NO_DISTANCE UINT32_MAX

bool positions_have_vectors(void); // in this build and on this processor. Asking is slow, so keep the answer

uint32_t positions_least_distance(const PositionQuery *query); // or NO_DISTANCE

// The distances from `first` on, and below `first + size`.
typedef struct PositionGap {
    uint32_t first, size;
} PositionGap;

// Distances here are rough: they may fall short by up to twice the number of positions in the blocks.
typedef struct NearestPosition {
    uint32_t index;
    uint32_t distance; // no position is nearer. With none, it is about NO_DISTANCE
    uint32_t lead;     // every other is at least this much further than the one at `index`; 0 if that is not sure
} NearestPosition;

// Leaves out those in the gap. The query is upwards, and of at least one block.
NearestPosition positions_nearest(const PositionQuery *query, PositionGap gap);

// Lists in order the indexes of those at no more than the distance, up to `most` of them, and says how many it listed.
uint32_t positions_within(const PositionQuery *query, uint32_t distance, uint32_t *indexes, uint32_t most);

static inline void position_set(PositionBlock *blocks, uint32_t index, int64_t origin, int64_t speed, uint32_t layers) {
    PositionBlock *block = &blocks[index / POSITIONS_IN_BLOCK];
    block->origin[index % POSITIONS_IN_BLOCK] = (uint32_t)origin;
    block->speed[index % POSITIONS_IN_BLOCK] = (uint32_t)speed;
    block->layers[index % POSITIONS_IN_BLOCK] = layers;
}

#endif

// Points that slide down a line, each at its own steady pace, and the two questions that searches ask of them. Both
// are answered with vector instructions where there are any, and otherwise by plain loops that give the same answers.
//
// Places are counted modulo 2^32, so places that are that far apart look alike. A caller with so large a range gets
// too many answers, and must check them.
#ifndef SAND_SPACE_BEADS_H
#define SAND_SPACE_BEADS_H
#include "base/num.h"

enum { BEADS_IN_BLOCK = 8 };

// At tick t a bead's place is `origin - pace * t`. One with no layers is never found.
typedef struct BeadBlock {
    uint32_t origin[BEADS_IN_BLOCK], pace[BEADS_IN_BLOCK], layers[BEADS_IN_BLOCK];
} BeadBlock;

// The beads to ask about, and where to measure from.
typedef struct Beads {
    const BeadBlock *blocks;
    uint32_t block_count;
    uint32_t layers; // only those in one of these
    uint32_t tick;
    uint32_t mark;
    bool downwards;   // a bead's distance is how far it is below the mark, and otherwise how far above
    bool use_vectors; // only if beads_have_vectors()
} Beads;

#define NO_BEAD UINT32_MAX

bool beads_have_vectors(void); // this build has them, and so has this processor. It is slow, so keep the answer

uint32_t beads_least_distance(const Beads *beads); // or NO_BEAD

// Lists in order the indexes of those at no more than the distance, up to `most` of them, and says how many it listed.
uint32_t beads_within(const Beads *beads, uint32_t distance, uint32_t *indexes, uint32_t most);

static inline void bead_set(BeadBlock *blocks, uint32_t index, int64_t origin, int64_t pace, uint32_t layers) {
    BeadBlock *block = &blocks[index / BEADS_IN_BLOCK];
    block->origin[index % BEADS_IN_BLOCK] = (uint32_t)origin;
    block->pace[index % BEADS_IN_BLOCK] = (uint32_t)pace;
    block->layers[index % BEADS_IN_BLOCK] = layers;
}

#endif

// Flow fields: each cell's true shortest distance to an exit, kept up to date as cells are blocked and opened.
#ifndef SAND_SPACE_FLOW_H
#define SAND_SPACE_FLOW_H
#include "space/grid.h"

#define UNREACHABLE (INT64_MAX / 2)

typedef LIST(Square) Squares;

typedef struct FlowEntry {
    uint32_t square_and_steps; // a square, and in the low byte the steps to try from it
    uint32_t next;             // an index plus one
} FlowEntry;

typedef struct FlowSeed {
    Num distance;
    Square square;
} FlowSeed;

// Scratch space, empty between calls.
typedef struct FlowWork {
    ARRAY(FlowEntry) entries;
    ARRAY(FlowSeed) seeds;
    ARRAY(Square) squares;
} FlowWork;

typedef struct Flow {
    const Grid *grid;
    Passages passages;
    Squares exits;
    Num *distances; // by square
    FlowWork *work;
    const sand_allocator *allocator;
} Flow;

// Each is false on a failed allocation, and the field is then of no use. The last two follow passages_set.
bool flow_build(const Flow *flow);
bool flow_after_blocking(const Flow *flow, Footprint footprint); // it may also hold cells that have not changed
bool flow_after_opening(const Flow *flow, Footprint footprint);
void flow_work_free(const sand_allocator *allocator, FlowWork *work);

bool flow_is_valid(const Flow *flow); // every distance is the true one

// The next step towards an exit, of equal ones the lowest; NO_SQUARE on an exit or where there is no way.
Square flow_next(const Flow *flow, Square square);

enum { MARK_NEEDED = 1, MARK_CUT = 2, MARK_HELD = 4 }; // the last is the caller's own

// Adds MARK_CUT to each cell that, blocked alone, would cut one with MARK_NEEDED off from every exit.
bool flow_mark_cuts(const Flow *flow, uint8_t *marks);

#endif

// Finds every cell that a route cannot do without, in one depth-first search for articulation points.
#include "space/flow.h"

#include <string.h>

// All the exits count as one root, numbered 1. `lowest` is the earliest cell that a cell's subtree has a step to.
typedef struct CutSearch {
    const Flow *flow;
    uint8_t *marks;
    uint32_t *order, *lowest;
    uint32_t *stack, *untried; // by depth: a square, and the steps that it has left
    uint32_t depth, visited;
} CutSearch;

enum { ROOT_ORDER = 1, HOLDS_NEEDED = 0x100 }; // the latter is kept with `untried`

static void enter_square(CutSearch *search, Square square) {
    const bool is_exit = !search->flow->distances[square];
    search->order[square] = search->lowest[square] = is_exit ? ROOT_ORDER : ++search->visited;
    search->stack[search->depth] = square;
    search->untried[search->depth++] =
        (search->flow->passages.steps[square] & ~DIAGONALS) | (search->marks[square] & MARK_NEEDED ? HOLDS_NEEDED : 0);
}

static void leave_square(CutSearch *search) {
    const uint32_t depth = --search->depth;
    if (!depth) return;
    const Square square = search->stack[depth], parent = search->stack[depth - 1];
    const uint32_t holds_needed = search->untried[depth] & HOLDS_NEEDED;
    if (holds_needed && search->lowest[square] >= search->order[parent] && search->order[parent] != ROOT_ORDER)
        search->marks[parent] |= MARK_CUT;
    search->untried[depth - 1] |= holds_needed;
    if (search->lowest[square] < search->lowest[parent]) search->lowest[parent] = search->lowest[square];
}

static void search_from_exit(CutSearch *search, Square exit) {
    for (enter_square(search, exit); search->depth;) {
        uint32_t *untried = &search->untried[search->depth - 1];
        if (!(*untried & 0xff)) {
            leave_square(search);
            continue;
        }
        const uint32_t direction = (uint32_t)int_bit_length(*untried & 0xff) - 1;
        *untried &= ~(UINT32_C(1) << direction);
        const Square square = search->stack[search->depth - 1],
                     next = grid_neighbour(search->flow->grid, square, direction);
        if (!search->order[next])
            enter_square(search, next);
        else if (search->order[next] < search->lowest[square])
            search->lowest[square] = search->order[next];
    }
}

bool flow_mark_cuts(const Flow *flow, uint8_t *marks) {
    const size_t squares = grid_squares(flow->grid);
    if (!array_reserve(flow->allocator, &flow->work->squares.raw, sizeof(Square), 4 * squares)) return false;
    uint32_t *room = flow->work->squares.items;
    CutSearch search = {
        flow, NULL, room, room + squares, room + 2 * squares, room + 3 * squares, .visited = ROOT_ORDER};
    search.marks = marks;
    memset(search.order, 0, squares * sizeof *search.order);
    EACH(const Square, exit, flow->exits) search.order[*exit] = ROOT_ORDER;
    EACH(const Square, exit, flow->exits) search_from_exit(&search, *exit);
    return true;
}

// Building and repairing flow fields. All three are one sweep outwards from seeds, through a ring of buckets.
#include "space/flow.h"

#include <assert.h>
#include <string.h>

// A bucket is no wider than the cheapest step, so nothing in it can improve anything else in it, and it needs no order.
enum { BUCKET_LIMIT = 4096 }; // enough for the dearest diagonal over the narrowest bucket

typedef struct Buckets {
    uint32_t heads[BUCKET_LIMIT];
    uint32_t mask, shift;
    uint32_t spare, waiting; // a chain of unused entries, and how many are in use
    uint32_t offsets[DIRECTIONS];
} Buckets;

static void buckets_start(Buckets *buckets, const Grid *grid) {
    buckets->shift = int_bit_length((uint64_t)grid->cheapest) - 1;
    buckets->mask = (UINT32_C(1) << int_bit_length((uint64_t)(diagonal_cost(grid->dearest) >> buckets->shift) + 2)) - 1;
    buckets->spare = buckets->waiting = 0;
    memset(buckets->heads, 0, (buckets->mask + 1) * sizeof *buckets->heads);
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        buckets->offsets[direction] = grid_neighbour(grid, 0, direction);
}

// Makes sure that this many more can be queued.
static bool buckets_reserve(const Flow *flow, Buckets *buckets, uint32_t count) {
    FlowWork *work = flow->work;
    const size_t needed = (size_t)buckets->waiting + count;
    if (needed <= work->entries.count) return true;
    if (!array_reserve(flow->allocator, &work->entries.raw, sizeof(FlowEntry), needed)) return false;
    for (; work->entries.count < needed; buckets->spare = ++work->entries.count)
        work->entries.items[work->entries.count].next = buckets->spare;
    return true;
}

// Puts a square at the head of a bucket, in the entry `spare`. Returns the next spare entry.
static inline uint32_t push_entry(FlowEntry *entries, uint32_t spare, uint32_t *head, Square square, uint32_t steps) {
    assert(spare);
    const uint32_t next = entries[spare - 1].next;
    entries[spare - 1] = (FlowEntry){square << DIRECTIONS | steps, *head};
    *head = spare;
    return next;
}

static inline uint32_t *bucket_of(Buckets *buckets, Num distance) {
    return &buckets->heads[(uint64_t)distance >> buckets->shift & buckets->mask];
}

// The pruning of jump point search. Where all steps cost alike, most steps out of a cell are beaten by another way from
// the cell before it. What is left is to go on ahead, and after a straight step to turn round a corner just passed.
static inline uint32_t steps_worth_trying(uint32_t steps, uint32_t arrival) {
    static const struct {
        uint8_t ahead, behind[2], turns[2];
    } ways[DIRECTIONS] = {
        {.ahead = UP_LEFT | UP | LEFT},
        {UP, {DOWN_LEFT, DOWN_RIGHT}, {LEFT | UP_LEFT, RIGHT | UP_RIGHT}},
        {.ahead = UP_RIGHT | UP | RIGHT},
        {LEFT, {UP_RIGHT, DOWN_RIGHT}, {UP | UP_LEFT, DOWN | DOWN_LEFT}},
        {RIGHT, {UP_LEFT, DOWN_LEFT}, {UP | UP_RIGHT, DOWN | DOWN_RIGHT}},
        {.ahead = DOWN_LEFT | DOWN | LEFT},
        {DOWN, {UP_LEFT, UP_RIGHT}, {LEFT | DOWN_LEFT, RIGHT | DOWN_RIGHT}},
        {.ahead = DOWN_RIGHT | DOWN | RIGHT},
    };
    const uint32_t first = steps & ways[arrival].behind[0] ? 0 : ways[arrival].turns[0];
    const uint32_t second = steps & ways[arrival].behind[1] ? 0 : ways[arrival].turns[1];
    return steps & (ways[arrival].ahead | first | second);
}

// Relaxes the steps out of each square in the bucket. One that has since got a shorter distance is done twice,
// harmlessly.
static bool empty_bucket(const Flow *flow, Buckets *buckets, Num bucket) {
    uint32_t *head = &buckets->heads[(uint64_t)bucket & buckets->mask];
    uint32_t link = *head;
    if (!link) return true;
    *head = 0;
    if (!buckets_reserve(flow, buckets, DIRECTIONS * buckets->waiting)) return false;
    const Grid *grid = flow->grid;
    const bool is_even = grid->cheapest == grid->dearest;
    const uint8_t *all_steps = flow->passages.steps;
    Num *distances = flow->distances, costs[2] = {grid->cheapest, diagonal_cost(grid->cheapest)};
    FlowEntry *entries = flow->work->entries.items;
    uint32_t spare = buckets->spare, waiting = buckets->waiting;
    for (; link; waiting--) {
        const FlowEntry entry = entries[link - 1];
        entries[link - 1].next = spare;
        spare = link;
        link = entry.next;
        const Square square = entry.square_and_steps >> DIRECTIONS;
        const Num here = distances[square];
        for (int i = 0; !is_even && i < 2; i++) costs[i] = grid_step_cost(grid, square, i);
        for (uint32_t steps = entry.square_and_steps & UINT8_MAX; steps; steps &= steps - 1) {
            const uint32_t direction = int_lowest_bit(steps);
            const Square next = square + buckets->offsets[direction];
            const Num distance = here + costs[(DIAGONALS >> direction) & 1];
            if (distance >= distances[next]) continue;
            distances[next] = distance;
            const uint32_t onward = is_even ? steps_worth_trying(all_steps[next], direction) : all_steps[next];
            spare = push_entry(entries, spare, bucket_of(buckets, distance), next, onward);
            waiting++;
        }
    }
    buckets->spare = spare;
    buckets->waiting = waiting;
    return true;
}

static bool add_to_sweep(const Flow *flow, Buckets *buckets, const FlowSeed *seed) {
    if (seed->distance >= flow->distances[seed->square]) return true;
    if (!buckets_reserve(flow, buckets, 1)) return false;
    flow->distances[seed->square] = seed->distance;
    buckets->spare = push_entry(flow->work->entries.items, buckets->spare, bucket_of(buckets, seed->distance),
                                seed->square, flow->passages.steps[seed->square]);
    buckets->waiting++;
    return true;
}

static bool is_nearer(const void *first, const void *second, void *context) {
    (void)context;
    return ((const FlowSeed *)first)->distance < ((const FlowSeed *)second)->distance;
}

// Dijkstra's algorithm with a ring of buckets for its queue. The seeds' distances may differ by more than the ring
// holds, so each seed joins only when the sweep has reached its bucket.
static bool sweep(const Flow *flow) {
    FlowWork *work = flow->work;
    const FlowSeed *seeds = work->seeds.items;
    const uint32_t seed_count = work->seeds.count;
    if (seed_count > 1) sort_items(work->seeds.items, seed_count, sizeof *seeds, is_nearer, NULL);
    Buckets buckets;
    buckets_start(&buckets, flow->grid);
    bool is_sound = true;
    Num bucket = 0;
    for (uint32_t next = 0; is_sound && (buckets.waiting || next < seed_count); bucket++) {
        if (!buckets.waiting) bucket = seeds[next].distance >> buckets.shift;
        while (is_sound && next < seed_count && seeds[next].distance >> buckets.shift == bucket)
            is_sound = add_to_sweep(flow, &buckets, &seeds[next++]);
        is_sound = is_sound && empty_bucket(flow, &buckets, bucket);
    }
    work->entries.count = work->seeds.count = 0;
    return is_sound;
}

static bool add_seed(const Flow *flow, Square square, Num distance) {
    if (distance >= flow->distances[square]) return true;
    FlowSeed *seed = ARRAY_PUSH(flow->allocator, flow->work->seeds);
    if (seed) *seed = (FlowSeed){distance, square};
    return seed != NULL;
}

bool flow_build(const Flow *flow) {
    const uint32_t squares = grid_squares(flow->grid);
    for (Square square = 0; square < squares; square++) flow->distances[square] = UNREACHABLE;
    flow->work->seeds.count = flow->work->squares.count = 0;
    EACH(const Square, exit, flow->exits)
        if (!add_seed(flow, *exit, 0)) return false;
    return sweep(flow);
}

// The distance by way of the best neighbour, and that neighbour.
static Num best_step(const Flow *flow, Square square, Square *next) {
    const uint32_t steps = flow->passages.steps[square];
    Num best = UNREACHABLE;
    *next = NO_SQUARE;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        if (!((steps >> direction) & 1)) continue;
        const Square onto = grid_neighbour(flow->grid, square, direction);
        const Num distance = flow->distances[onto] + grid_step_cost(flow->grid, onto, (DIAGONALS >> direction) & 1);
        if (distance >= best) continue;
        best = distance;
        *next = onto;
    }
    return best;
}

Square flow_next(const Flow *flow, Square square) {
    Square next = NO_SQUARE;
    if (flow->distances[square]) best_step(flow, square, &next);
    return next;
}

// Distances are true if the exits are at 0 and every other square is one best step from a neighbour.
bool flow_is_valid(const Flow *flow) {
    EACH(const Square, exit, flow->exits)
        if (flow->distances[*exit]) return false;
    for (Square square = 0; square < grid_squares(flow->grid); square++)
        if (flow->distances[square] && flow->distances[square] != best_step(flow, square, &(Square){0})) return false;
    return true;
}

static bool seed_from_neighbours(const Flow *flow, Square square) {
    return add_seed(flow, square, best_step(flow, square, &(Square){0}));
}

bool flow_after_opening(const Flow *flow, Footprint footprint) {
    const Footprint around = footprint_grown(footprint); // a diagonal past its corner may have opened too
    for (uint32_t i = 0; i < footprint_area(around); i++)
        if (!seed_from_neighbours(flow, footprint_square(flow->grid, around, i))) return false;
    return sweep(flow);
}

// If the square's distance no longer follows from any neighbour's, clears it and lists the square to be worked out
// again.
static bool invalidate_if_unsupported(const Flow *flow, Square square) {
    const Num distance = flow->distances[square];
    if (!distance || distance == UNREACHABLE || best_step(flow, square, &(Square){0}) == distance) return true;
    flow->distances[square] = UNREACHABLE;
    Square *invalidated = ARRAY_PUSH(flow->allocator, flow->work->squares);
    if (invalidated) *invalidated = square;
    return invalidated != NULL;
}

bool flow_after_blocking(const Flow *flow, Footprint footprint) {
    FlowWork *work = flow->work;
    const Footprint around = footprint_grown(footprint);
    for (uint32_t i = 0; i < footprint_area(around); i++)
        if (!invalidate_if_unsupported(flow, footprint_square(flow->grid, around, i))) return false;
    // Clearing a cell and working it out again costs several times what it does in a full build.
    const uint32_t too_many = grid_squares(flow->grid) / 8 + footprint_area(around);
    for (uint32_t i = 0; i < work->squares.count; i++) {
        if (work->squares.count > too_many) return flow_build(flow);
        const Square square = work->squares.items[i];
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
            if (((flow->passages.steps[square] >> direction) & 1) &&
                !invalidate_if_unsupported(flow, grid_neighbour(flow->grid, square, direction)))
                return false;
    }
    EACH(const Square, square, work->squares)
        if (!seed_from_neighbours(flow, *square)) return false;
    work->squares.count = 0;
    return sweep(flow);
}

void flow_work_free(const sand_allocator *allocator, FlowWork *work) {
    array_free(allocator, &work->entries.raw);
    array_free(allocator, &work->seeds.raw);
    array_free(allocator, &work->squares.raw);
}

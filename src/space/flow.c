// Building and repairing flow fields. All three are one sweep outwards from seeds, through a ring of buckets.
#include "space/flow.h"

#include <string.h>

// A bucket is no wider than the cheapest step, so nothing in it can improve anything else in it, and it needs no order.
enum { BUCKET_LIMIT = 4096 }; // enough for the dearest diagonal over the narrowest bucket

typedef struct Buckets {
    uint32_t heads[BUCKET_LIMIT];
    uint32_t mask, shift;
    uint32_t spare, waiting;
} Buckets;

static void buckets_start(Buckets *buckets, const Grid *grid) {
    buckets->shift = (uint32_t)int_bit_length((uint64_t)grid->cheapest) - 1;
    const uint64_t span = (uint64_t)((Num)grid->dearest * DIAGONAL_LENGTH / NUM_ONE >> buckets->shift) + 2;
    buckets->mask = (UINT32_C(1) << int_bit_length(span)) - 1;
    buckets->spare = buckets->waiting = 0;
    memset(buckets->heads, 0, (buckets->mask + 1) * sizeof *buckets->heads);
}

// There is room for the entry.
static inline void buckets_add(Buckets *buckets, FlowWork *work, Square square, Num distance) {
    uint32_t *head = &buckets->heads[(uint64_t)distance >> buckets->shift & buckets->mask];
    const uint32_t link = buckets->spare ? buckets->spare : ++work->entries.count;
    FlowEntry *entry = &work->entries.items[link - 1];
    if (buckets->spare) buckets->spare = entry->next;
    *entry = (FlowEntry){square, *head};
    *head = link;
    buckets->waiting++;
}

static inline bool make_room(const Flow *flow) {
    const size_t wanted = (size_t)flow->work->entries.count + DIRECTIONS;
    return wanted <= flow->work->entries.capacity ||
           array_reserve(flow->allocator, &flow->work->entries.raw, sizeof(FlowEntry), wanted);
}

static inline void relax(const Flow *flow, Buckets *buckets, Square square, Num distance) {
    const Num before = flow->distances[square];
    if (distance >= before) return;
    flow->distances[square] = distance;
    buckets_add(buckets, flow->work, square, distance);
}

static inline void spread_from(const Flow *flow, Buckets *buckets, Square square) {
    const uint32_t steps = flow->passages.steps[square], stride = grid_stride(flow->grid);
    const Num straight = flow->distances[square] + grid_step_cost(flow->grid, square, false);
    if (steps & 0x02) relax(flow, buckets, square - stride, straight);
    if (steps & 0x08) relax(flow, buckets, square - 1, straight);
    if (steps & 0x10) relax(flow, buckets, square + 1, straight);
    if (steps & 0x40) relax(flow, buckets, square + stride, straight);
    if (!(steps & DIAGONALS)) return;
    const Num diagonal = flow->distances[square] + grid_step_cost(flow->grid, square, true);
    if (steps & 0x01) relax(flow, buckets, square - stride - 1, diagonal);
    if (steps & 0x04) relax(flow, buckets, square - stride + 1, diagonal);
    if (steps & 0x20) relax(flow, buckets, square + stride - 1, diagonal);
    if (steps & 0x80) relax(flow, buckets, square + stride + 1, diagonal);
}

static bool empty_bucket(const Flow *flow, Buckets *buckets, Num bucket) {
    uint32_t *head = &buckets->heads[(uint64_t)bucket & buckets->mask];
    uint32_t link = *head;
    *head = 0;
    while (link) {
        if (!make_room(flow)) return false;
        FlowEntry *entry = &flow->work->entries.items[link - 1];
        const FlowEntry taken = *entry;
        entry->next = buckets->spare;
        buckets->spare = link;
        buckets->waiting--;
        link = taken.next;
        // One that has since moved to an earlier bucket has spread already.
        if (flow->distances[taken.square] >> buckets->shift == bucket) spread_from(flow, buckets, taken.square);
    }
    return true;
}

static bool is_nearer(const void *first, const void *second, void *context) {
    (void)context;
    return ((const FlowSeed *)first)->distance < ((const FlowSeed *)second)->distance;
}

// The seeds may be far apart, so each joins only when the sweep has reached its bucket.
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
        for (; is_sound && next < seed_count && seeds[next].distance >> buckets.shift == bucket; next++) {
            is_sound = make_room(flow);
            if (is_sound) relax(flow, &buckets, seeds[next].square, seeds[next].distance);
        }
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

static bool seed_from_neighbours(const Flow *flow, Square square) {
    return add_seed(flow, square, best_step(flow, square, &(Square){0}));
}

bool flow_after_opening(const Flow *flow, Footprint footprint) {
    const Footprint around = footprint_grown(footprint); // a diagonal past its corner may have opened too
    for (uint32_t i = 0; i < footprint_area(around); i++)
        if (!seed_from_neighbours(flow, footprint_square(flow->grid, around, i))) return false;
    return sweep(flow);
}

// If no neighbour bears out its distance any more, it forgets it and joins the list of those that have.
static bool question(const Flow *flow, Square square) {
    const Num distance = flow->distances[square];
    if (!distance || distance == UNREACHABLE || best_step(flow, square, &(Square){0}) == distance) return true;
    flow->distances[square] = UNREACHABLE;
    Square *forgotten = ARRAY_PUSH(flow->allocator, flow->work->squares);
    if (forgotten) *forgotten = square;
    return forgotten != NULL;
}

bool flow_after_blocking(const Flow *flow, Footprint footprint) {
    FlowWork *work = flow->work;
    const Footprint around = footprint_grown(footprint);
    for (uint32_t i = 0; i < footprint_area(around); i++)
        if (!question(flow, footprint_square(flow->grid, around, i))) return false;
    // Forgetting and relearning a cell costs several times what building it does.
    const uint32_t too_many = grid_squares(flow->grid) / 8 + footprint_area(around);
    for (uint32_t i = 0; i < work->squares.count; i++) {
        if (work->squares.count > too_many) return flow_build(flow);
        const Square square = work->squares.items[i];
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
            if (((flow->passages.steps[square] >> direction) & 1) &&
                !question(flow, grid_neighbour(flow->grid, square, direction)))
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

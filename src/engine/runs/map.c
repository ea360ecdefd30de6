// Drawing a run's map and its battles.
#include "engine/runs/run.h"

enum { MAP_KEY = 1, BATTLE_KEY = 2 };

RandomStream run_stream(const RunState *run, uint64_t key) {
    return random_branch(random_draw(run->base.seed, RANDOM_DEAL, (uint64_t)run_floor(run), 0), key);
}

uint64_t weighted_ticket(RandomStream stream, int32_t weight) {
    uint64_t lowest = UINT64_MAX;
    for (int32_t i = 0; i < weight; i++) {
        const uint64_t draw = random_next(&stream);
        if (draw < lowest) lowest = draw;
    }
    return lowest;
}

static const RunStop *draw_floor_stop(const RunFloor *floor, uint64_t root) {
    const RunStop *drawn = NULL;
    uint64_t lowest = UINT64_MAX;
    for (uint32_t i = 0; i < floor->stops.count; i++) {
        const FloorStop *listed = &floor->stops.items[i];
        const uint64_t ticket = weighted_ticket(random_branch(root, i), listed->weight);
        if (drawn && ticket >= lowest) continue;
        drawn = listed->stop;
        lowest = ticket;
    }
    return drawn;
}

// Walks along both floors from the left, joining the nodes that it stands at, so every node has a path and none cross.
static void join_floors(MapNode *map, NodeRange below, NodeRange above, RandomStream *stream) {
    int32_t from = below.first, to = above.first;
    map[from].first = map[from].last = to;
    while (from < below.last || to < above.last) {
        const uint32_t left_below = (uint32_t)(below.last - from), left_above = (uint32_t)(above.last - to);
        if (random_below(random_next(stream), left_below + left_above) < left_below)
            map[++from].first = to;
        else
            to++;
        map[from].last = to;
    }
}

void run_draw_map(RunState *run) {
    RandomStream stream = run_stream(run, MAP_KEY);
    NodeRange below = {0, -1};
    for (uint32_t index = 0; index < run_plan(run)->floors.count; index++) {
        const RunFloor *floor = run_plan(run)->floors.items[index];
        const NodeRange above = {below.last + 1, below.last + (int32_t)floor_width(floor)};
        for (uint32_t place = 0; place < floor_width(floor); place++) {
            MapNode *node = STATE_PUSH(&run->base, run->map);
            if (!node) return;
            const RunStop *stop =
                floor->width ? draw_floor_stop(floor, random_next(&stream)) : floor->stops.items[place].stop;
            *node = (MapNode){stop, (int32_t)index + 1};
        }
        if (index && floor->width) join_floors(run->map.items, below, above, &stream);
        for (int32_t node = below.first; node <= below.last && !floor->width; node++) {
            run->map.items[node].first = above.first;
            run->map.items[node].last = above.last;
        }
        below = above;
    }
}

NodeRange run_ways_on(const RunState *run) {
    if (!run->at) return (NodeRange){0, (int32_t)floor_width(run_plan(run)->floors.items[0]) - 1};
    const MapNode *node = run_node(run);
    return node->last ? (NodeRange){node->first, node->last} : (NodeRange){0, -1};
}

const Definition *run_draw_battle(const RunState *run) {
    const uint64_t root = run_stream(run, BATTLE_KEY).position;
    const Definition *drawn = NULL;
    uint64_t lowest = 0;
    EACH(const Definition *const, level, run_node(run)->stop->battles) {
        uint64_t times = 0;
        EACH(const Definition *const, fought, run->fought) times += *fought == *level;
        const uint64_t ticket = times << 32 | random_mix(root ^ (*level)->hash) >> 32;
        if (drawn && ticket >= lowest) continue;
        drawn = *level;
        lowest = ticket;
    }
    return drawn;
}

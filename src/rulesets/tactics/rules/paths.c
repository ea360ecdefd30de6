// Cheapest paths.
#include "rulesets/tactics/rules/paths.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"

int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Hex hex) {
    return tactics_modified_cost(tactics, unit, STAT_MOVE_COST, tactics_terrain(tactics, hex)->cost);
}

void tactics_end_search(Tactics *tactics) {
    if (!hex_search_end(&tactics->search)) state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
}

// Searching from the goal gives each hex the price of the rest of the way, so each step can choose among equals.
static bool search_back(Tactics *tactics, const TacticsUnit *unit, Hex goal) {
    HexSearch *search = &tactics->search;
    hex_search_offer(tactics_allocator(tactics), search, goal, 0);
    for (Hex hex; (hex = hex_search_next(search)) != NO_HEX;) {
        if (hex == unit->hex) return true;
        const uint64_t cost = (uint64_t)hex_search_cost(search, hex) + tactics_step_cost(tactics, unit, hex);
        Hex around[HEX_SIDES];
        const uint32_t count = hex_neighbours(tactics_grid(tactics), hex, around);
        for (uint32_t side = 0; side < count; side++) {
            if (around[side] == unit->hex || tactics_is_free(tactics, around[side]))
                hex_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    return false;
}

static Hex next_step(Tactics *tactics, const TacticsUnit *unit, Hex from) {
    const uint32_t rest = hex_search_cost(&tactics->search, from);
    Hex around[HEX_SIDES];
    const uint32_t count = hex_neighbours(tactics_grid(tactics), from, around);
    for (uint32_t side = 0; side < count; side++) {
        const uint32_t cost = hex_search_cost(&tactics->search, around[side]);
        if (cost < rest && cost + tactics_step_cost(tactics, unit, around[side]) == rest) return around[side];
    }
    return NO_HEX;
}

int64_t tactics_find_path(Tactics *tactics, const TacticsUnit *unit, Hex goal) {
    tactics->path.count = 0;
    const bool found = search_back(tactics, unit, goal);
    const int64_t cost = found ? hex_search_cost(&tactics->search, unit->hex) : NO_PATH;
    for (Hex hex = unit->hex; found && (hex = next_step(tactics, unit, hex)) != NO_HEX;) {
        Hex *step = STATE_PUSH(tactics_state(tactics), tactics->path);
        if (!step) break;
        *step = hex;
    }
    tactics_end_search(tactics);
    return cost;
}

void tactics_search_reach(Tactics *tactics, const TacticsUnit *unit, int32_t points) {
    HexSearch *search = &tactics->search;
    if (!hex_search_offer(tactics_allocator(tactics), search, unit->hex, 0)) return;
    for (Hex hex; (hex = hex_search_next(search)) != NO_HEX;) {
        Hex around[HEX_SIDES];
        const uint32_t count = hex_neighbours(tactics_grid(tactics), hex, around);
        for (uint32_t side = 0; side < count; side++) {
            if (!tactics_is_free(tactics, around[side])) continue;
            const int64_t cost = (int64_t)hex_search_cost(search, hex) + tactics_step_cost(tactics, unit, around[side]);
            if (cost <= points) hex_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    sort_numbers(search->reached.items + 1, search->reached.count - 1);
}

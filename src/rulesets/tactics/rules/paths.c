// Cheapest paths, and walking them.
#include "rulesets/tactics/rules/paths.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/rounds.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"

int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Hex hex) {
    return tactics_modified_cost(tactics, unit, STAT_MOVE_COST, tactics_terrain(tactics, hex)->cost);
}

void tactics_end_search(Tactics *tactics) {
    if (!hex_search_end(&tactics->search)) state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
}

bool tactics_reserve_by_hex(Tactics *tactics, Array *array, size_t item_size) {
    if (array_reserve(tactics_allocator(tactics), array, item_size, tactics->tiles.count)) return true;
    state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
    return false;
}

// During a search from the goal: the neighbour to step to from a hex whose cost is final. Among those on a cheapest
// path it is the lowest, or with `weigh_harm` the least harmful. NO_HEX at the goal.
static Hex best_next_hex(Tactics *tactics, const TacticsUnit *unit, Hex from, bool weigh_harm) {
    const uint32_t remaining = hex_search_cost(&tactics->search, from);
    const Num *harms = tactics->path_harms.items;
    Hex best = NO_HEX;
    Hex around[HEX_SIDES];
    const uint32_t count = hex_neighbours(tactics_grid(tactics), from, around);
    for (uint32_t side = 0; side < count; side++) {
        const Hex hex = around[side];
        const uint32_t after = hex_search_cost(&tactics->search, hex);
        if (after >= remaining || after + tactics_step_cost(tactics, unit, hex) != remaining) continue;
        if (!weigh_harm) return hex;
        if (best == NO_HEX || harms[hex] < harms[best]) best = hex;
    }
    return best;
}

// Notes the least harm of entering the hex and going on from it by a cheapest path.
static void note_harm_from(Tactics *tactics, const TacticsUnit *unit, Hex hex, int32_t step_cost) {
    const Hex next = best_next_hex(tactics, unit, hex, true);
    const Num further = next == NO_HEX ? 0 : tactics->path_harms.items[next];
    tactics->path_harms.items[hex] = num_add(further, tactics_step_harm(tactics, unit, hex, step_cost));
}

// Searching from the goal gives each hex the cost of the rest of the path, so each step can choose among equals.
// Returns the whole cost, or NO_PATH. The caller ends the search.
static int64_t search_from_goal(Tactics *tactics, const TacticsUnit *unit, Hex goal, bool weigh_harm) {
    HexSearch *search = &tactics->search;
    hex_search_offer(tactics_allocator(tactics), search, goal, 0);
    for (Hex hex; (hex = hex_search_next(search)) != NO_HEX;) {
        if (hex == unit->hex) return hex_search_cost(search, hex);
        const int32_t step_cost = tactics_step_cost(tactics, unit, hex);
        if (weigh_harm) note_harm_from(tactics, unit, hex, step_cost);
        const uint64_t cost = (uint64_t)hex_search_cost(search, hex) + step_cost;
        Hex around[HEX_SIDES];
        const uint32_t count = hex_neighbours(tactics_grid(tactics), hex, around);
        for (uint32_t side = 0; side < count; side++) {
            if (around[side] == unit->hex || tactics_is_free(tactics, around[side]))
                hex_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    return NO_PATH;
}

int64_t tactics_path_cost(Tactics *tactics, const TacticsUnit *unit, Hex goal) {
    const int64_t cost = search_from_goal(tactics, unit, goal, false);
    tactics_end_search(tactics);
    return cost;
}

static int64_t find_cheapest_path(Tactics *tactics, const TacticsUnit *unit, Hex goal, bool weigh_harm) {
    tactics->path.count = 0;
    const int64_t cost = search_from_goal(tactics, unit, goal, weigh_harm);
    for (Hex hex = unit->hex; cost != NO_PATH && hex != goal;) {
        hex = best_next_hex(tactics, unit, hex, weigh_harm);
        assert(hex != NO_HEX);
        Hex *step = STATE_PUSH(tactics_state(tactics), tactics->path);
        if (!step) break;
        *step = hex;
    }
    tactics_end_search(tactics);
    return cost;
}

// The goal is left out, as every path enters it.
static bool path_has_avoidable_harm(Tactics *tactics, const TacticsUnit *unit) {
    for (uint32_t step = 0; step + 1 < tactics->path.count; step++)
        if (tactics_step_harm(tactics, unit, tactics->path.items[step], 1)) return true;
    return false;
}

// Most paths are harmless, so harm is weighed only in a second search, when the first path is not.
int64_t tactics_find_path(Tactics *tactics, const TacticsUnit *unit, Hex goal) {
    const int64_t cost = find_cheapest_path(tactics, unit, goal, false);
    if (tactics_keeps(tactics, EARLIER_PATHS_IGNORE_HARM) || !path_has_avoidable_harm(tactics, unit)) return cost;
    if (!tactics_reserve_by_hex(tactics, &tactics->path_harms.raw, sizeof(Num))) return cost;
    return find_cheapest_path(tactics, unit, goal, true);
}

static bool can_walk_on(const Tactics *tactics, Id id, Hex hex) {
    const TacticsUnit *unit = tactics_unit(tactics, id);
    return tactics_playing(tactics) && unit && unit->hex == hex && !(unit->bearer.flags & FLAG_HELD);
}

// Whether the move goes on. Each hex is paid for as it is entered, so one move is the same as its steps one by one.
static bool take_step(Tactics *tactics, TacticsUnit *unit, Hex hex) {
    const Id id = unit->id;
    const int32_t cost = tactics_step_cost(tactics, unit, hex);
    if (!tactics_is_free(tactics, hex) || cost > tactics->points) return false;
    const int32_t rounds = tactics_pay(tactics, cost);
    tactics_relocate(tactics, unit, hex);
    tactics_fire_grounds_under(tactics, id, TRIGGER_ENTER);
    tactics_queue_unit(tactics, id, TRIGGER_ENTER, 0, NULL);
    tactics_resolve(tactics);
    bool goes_on = can_walk_on(tactics, id, hex);
    for (int32_t round = 0; round < rounds; round++) {
        tactics_pass_rounds(tactics, id, 1);
        goes_on = goes_on && can_walk_on(tactics, id, hex);
    }
    return goes_on;
}

void tactics_follow_path(Tactics *tactics) {
    for (uint32_t step = 0; step < tactics->path.count; step++)
        if (!take_step(tactics, tactics_unit(tactics, tactics->active), tactics->path.items[step])) break;
    tactics->path.count = 0;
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

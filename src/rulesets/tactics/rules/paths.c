// Cheapest paths, and walking them.
#include "rulesets/tactics/rules/paths.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/rounds.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"

int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    return tactics_modified_cost(tactics, unit, STAT_MOVE_COST, tactics_terrain(tactics, tile)->cost);
}

void tactics_end_search(Tactics *tactics) {
    if (!tile_search_end(&tactics->search)) state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
}

bool tactics_reserve_by_tile(Tactics *tactics, Array *array, size_t item_size) {
    if (array_reserve(tactics_allocator(tactics), array, item_size, tactics->tiles.count)) return true;
    state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
    return false;
}

// During a search from the goal: the neighbour to step to from a tile whose cost is final. Among those on a cheapest
// path it is the lowest, or with `weigh_harm` the least harmful. NO_TILE at the goal.
static Tile best_next_tile(Tactics *tactics, const TacticsUnit *unit, Tile from, bool weigh_harm) {
    const uint32_t remaining = tile_search_cost(&tactics->search, from);
    const Num *harms = tactics->path_harms.items;
    Tile best = NO_TILE;
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(tactics), from, around);
    for (uint32_t side = 0; side < count; side++) {
        const Tile tile = around[side];
        const uint32_t after = tile_search_cost(&tactics->search, tile);
        if (after >= remaining || after + tactics_step_cost(tactics, unit, tile) != remaining) continue;
        if (!weigh_harm) return tile;
        if (best == NO_TILE || harms[tile] < harms[best]) best = tile;
    }
    return best;
}

// Notes the least harm of entering the tile and going on from it by a cheapest path.
static void note_harm_from(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t step_cost) {
    const Tile next = best_next_tile(tactics, unit, tile, true);
    const Num further = next == NO_TILE ? 0 : tactics->path_harms.items[next];
    tactics->path_harms.items[tile] = num_add(further, tactics_step_harm(tactics, unit, tile, step_cost));
}

// Searching from the goal gives each tile the cost of the rest of the path, so each step can choose among equals.
// Returns the whole cost, or NO_PATH. The caller ends the search.
static int64_t search_from_goal(Tactics *tactics, const TacticsUnit *unit, Tile goal, bool weigh_harm) {
    TileSearch *search = &tactics->search;
    tile_search_offer(tactics_allocator(tactics), search, goal, 0);
    for (Tile tile; (tile = tile_search_next(search)) != NO_TILE;) {
        if (tile == unit->tile) return tile_search_cost(search, tile);
        const int32_t step_cost = tactics_step_cost(tactics, unit, tile);
        if (weigh_harm) note_harm_from(tactics, unit, tile, step_cost);
        const uint64_t cost = (uint64_t)tile_search_cost(search, tile) + step_cost;
        Tile around[TILE_SIDES];
        const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, around);
        for (uint32_t side = 0; side < count; side++) {
            if (around[side] == unit->tile || tactics_is_free(tactics, around[side]))
                tile_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    return NO_PATH;
}

int64_t tactics_path_cost(Tactics *tactics, const TacticsUnit *unit, Tile goal) {
    const int64_t cost = search_from_goal(tactics, unit, goal, false);
    tactics_end_search(tactics);
    return cost;
}

static int64_t find_cheapest_path(Tactics *tactics, const TacticsUnit *unit, Tile goal, bool weigh_harm) {
    tactics->path.count = 0;
    const int64_t cost = search_from_goal(tactics, unit, goal, weigh_harm);
    for (Tile tile = unit->tile; cost != NO_PATH && tile != goal;) {
        tile = best_next_tile(tactics, unit, tile, weigh_harm);
        assert(tile != NO_TILE);
        Tile *step = STATE_PUSH(tactics_state(tactics), tactics->path);
        if (!step) break;
        *step = tile;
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
int64_t tactics_find_path(Tactics *tactics, const TacticsUnit *unit, Tile goal) {
    const int64_t cost = find_cheapest_path(tactics, unit, goal, false);
    if (tactics_keeps(tactics, EARLIER_PATHS_IGNORE_HARM) || !path_has_avoidable_harm(tactics, unit)) return cost;
    if (!tactics_reserve_by_tile(tactics, &tactics->path_harms.raw, sizeof(Num))) return cost;
    return find_cheapest_path(tactics, unit, goal, true);
}

static bool can_walk_on(const Tactics *tactics, Id id, Tile tile) {
    const TacticsUnit *unit = tactics_unit(tactics, id);
    return tactics_playing(tactics) && unit && unit->tile == tile && !(unit->bearer.flags & FLAG_HELD);
}

// Whether the move goes on. Each tile is paid for as it is entered, so one move is the same as its steps one by one.
static bool take_step(Tactics *tactics, TacticsUnit *unit, Tile tile) {
    const Id id = unit->id;
    const int32_t cost = tactics_step_cost(tactics, unit, tile);
    if (!tactics_is_free(tactics, tile) || cost > tactics->points) return false;
    const int32_t rounds = tactics_pay(tactics, cost);
    tactics_relocate(tactics, unit, tile);
    tactics_fire_grounds_under(tactics, id, TRIGGER_ENTER);
    tactics_queue_unit(tactics, id, TRIGGER_ENTER, 0, NULL);
    tactics_resolve(tactics);
    bool goes_on = can_walk_on(tactics, id, tile);
    for (int32_t round = 0; round < rounds; round++) {
        tactics_pass_rounds(tactics, id, 1);
        goes_on = goes_on && can_walk_on(tactics, id, tile);
    }
    return goes_on;
}

void tactics_follow_path(Tactics *tactics) {
    for (uint32_t step = 0; step < tactics->path.count; step++)
        if (!take_step(tactics, tactics_unit(tactics, tactics->active), tactics->path.items[step])) break;
    tactics->path.count = 0;
}

void tactics_search_reach(Tactics *tactics, const TacticsUnit *unit, int32_t points) {
    TileSearch *search = &tactics->search;
    if (!tile_search_offer(tactics_allocator(tactics), search, unit->tile, 0)) return;
    for (Tile tile; (tile = tile_search_next(search)) != NO_TILE;) {
        Tile around[TILE_SIDES];
        const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, around);
        for (uint32_t side = 0; side < count; side++) {
            if (!tactics_is_free(tactics, around[side])) continue;
            const int64_t cost =
                (int64_t)tile_search_cost(search, tile) + tactics_step_cost(tactics, unit, around[side]);
            if (cost <= points) tile_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    sort_numbers(search->reached.items + 1, search->reached.count - 1);
}

// Cheapest paths, and walking them.
#include "rulesets/tactics/rules/paths.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/rounds.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"

bool tactics_can_pass_through(const Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    if (terrain_rule(tactics_terrain(tactics, tile), unit->template).blocks) return false;
    const Id occupant = tactics->tiles.items[tile].occupant;
    if (!occupant || occupant == unit->id) return true;
    if (!tactics_game(tactics)->rules.pass_allies) return false;
    const TacticsUnit *other = tactics_unit(tactics, occupant);
    return unit_is_actor(other) && tactics_allied(tactics, unit->seat, other->seat);
}

uint32_t tactics_steps_from(const Tactics *tactics, const TacticsUnit *unit, Tile tile, Tile out[TILE_SIDES]) {
    const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, out);
    uint32_t kept = 0;
    for (uint32_t side = 0; side < count; side++)
        if (tactics_can_pass_through(tactics, unit, out[side]) &&
            !tactics_is_pinched(tactics, unit->template, tile, out[side]))
            out[kept++] = out[side];
    return kept;
}

static bool has_zone_of_control(const TacticsUnit *unit) {
    return unit_is_actor(unit) && unit->template->actor->zone_of_control && !(unit->bearer.flags & FLAG_NO_ZONE);
}

bool tactics_stops_in(const Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    if (!tactics_game(tactics)->has_zones || !unit_is_actor(unit)) return false;
    if (unit->template->actor->ignores_zones || (unit->bearer.flags & FLAG_IGNORES_ZONES)) return false;
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, around);
    for (uint32_t side = 0; side < count; side++) {
        const Id occupant = tactics->tiles.items[around[side]].occupant;
        const TacticsUnit *other = occupant ? tactics_unit(tactics, occupant) : NULL;
        if (other && has_zone_of_control(other) && tactics_opposed(tactics, unit->seat, other->seat)) return true;
    }
    return false;
}

int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    const int32_t cost = terrain_rule(tactics_terrain(tactics, tile), unit->template).cost;
    return tactics_modified_cost(tactics, unit, STAT_MOVE_COST, cost);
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
    const uint32_t count = tactics_steps_from(tactics, unit, from, around);
    for (uint32_t side = 0; side < count; side++) {
        const Tile tile = around[side];
        const uint32_t after = tile_search_cost(&tactics->search, tile);
        if (after >= remaining || after + tactics_step_cost(tactics, unit, tile) != remaining) continue;
        if (!weigh_harm) return tile;
        if (best == NO_TILE || harms[tile] < harms[best]) best = tile;
    }
    return best;
}

// Moves pass no rounds, and a tile that is only passed through sets nothing off.
static Num walking_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t step_cost) {
    if (tactics->tiles.items[tile].occupant) return 0;
    return tactics_step_harm(tactics, unit, tile, unit_has_moves(unit) ? 0 : step_cost);
}

// Notes the least harm of entering the tile and going on from it by a cheapest path.
static void note_harm_from(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t step_cost) {
    const Tile next = best_next_tile(tactics, unit, tile, true);
    const Num further = next == NO_TILE ? 0 : tactics->path_harms.items[next];
    tactics->path_harms.items[tile] = num_add(further, walking_harm(tactics, unit, tile, step_cost));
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
        const uint32_t count = tactics_steps_from(tactics, unit, tile, around);
        for (uint32_t side = 0; side < count; side++) {
            if (around[side] == unit->tile || !tactics_stops_in(tactics, unit, around[side]))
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
        if (walking_harm(tactics, unit, tactics->path.items[step], 1)) return true;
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
    return tactics_playing(tactics) && unit && unit->tile == tile && !unit->halted && !(unit->bearer.flags & FLAG_HELD);
}

// The cost of the path's tiles from `first` to `last`, or NO_PATH if the way has closed since it was found.
static int64_t stretch_cost(Tactics *tactics, const TacticsUnit *unit, uint32_t first, uint32_t last) {
    int64_t cost = 0;
    for (uint32_t step = first; step <= last; step++) {
        const Tile tile = tactics->path.items[step];
        const bool is_open =
            step == last ? tactics_can_stand(tactics, unit->template, tile)
                         : tactics_can_pass_through(tactics, unit, tile) && !tactics_stops_in(tactics, unit, tile);
        if (!is_open) return NO_PATH;
        cost += tactics_step_cost(tactics, unit, tile);
    }
    return cost;
}

// Goes past any allies to the path's tile `last`, and says whether the move goes on. Each tile is paid for as it is
// entered, so one move is the same as its steps one by one.
static bool take_step(Tactics *tactics, TacticsUnit *unit, uint32_t first, uint32_t last) {
    const Id id = unit->id;
    const Tile tile = tactics->path.items[last];
    const int64_t cost = stretch_cost(tactics, unit, first, last);
    if (cost == NO_PATH || cost > tactics_move_allowance(tactics, unit)) return false;
    int32_t rounds = 0;
    if (unit_has_moves(unit))
        unit->moves -= (int32_t)cost;
    else
        rounds = tactics_pay(tactics, (int32_t)cost);
    for (uint32_t step = first; step < last; step++)
        tactics_emit(tactics, TACTICS_MOVED, id, 0, 0, tactics->path.items[step]);
    tactics_relocate(tactics, unit, tile);
    if (tactics_stops_in(tactics, unit, tile)) {
        unit->halted = true;
        unit->moves = 0;
    }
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
    for (uint32_t first = 0, last = 0; first < tactics->path.count; first = ++last) {
        while (last + 1 < tactics->path.count && tactics->tiles.items[tactics->path.items[last]].occupant) last++;
        if (!take_step(tactics, tactics_unit(tactics, tactics->active), first, last)) break;
    }
    tactics->path.count = 0;
}

void tactics_search_reach(Tactics *tactics, const TacticsUnit *unit, int32_t points) {
    TileSearch *search = &tactics->search;
    if (!tile_search_offer(tactics_allocator(tactics), search, unit->tile, 0)) return;
    for (Tile tile; (tile = tile_search_next(search)) != NO_TILE;) {
        if (tile != unit->tile && tactics_stops_in(tactics, unit, tile)) continue;
        Tile around[TILE_SIDES];
        const uint32_t count = tactics_steps_from(tactics, unit, tile, around);
        for (uint32_t side = 0; side < count; side++) {
            const int64_t cost =
                (int64_t)tile_search_cost(search, tile) + tactics_step_cost(tactics, unit, around[side]);
            if (cost <= points) tile_search_offer(tactics_allocator(tactics), search, around[side], cost);
        }
    }
    sort_numbers(search->reached.items + 1, search->reached.count - 1);
}

// Where a snapshot's towers stand in a level that may have been edited since.
#include "rulesets/defense/rules/stored_towers.h"

#include "rulesets/defense/rules/movement/maze.h"

enum { NO_FREE_SLOT = -1 };

static Unit *stored_tower_at(Battle *battle, uint32_t index) {
    Unit *unit = unit_at(battle, index);
    return unit->template && unit_role(unit) == ROLE_TOWER ? unit : NULL;
}

static void stand_tower_at(Unit *tower, Point point) {
    if (!point_equals(tower->position, point)) tower->position = tower->previous = point;
}

// A square's number depends on the grid's width, and a position on its height. The one that still fits decides.
static void find_square(const Battle *battle, Unit *tower) {
    const Grid *grid = battle_grid(battle);
    Footprint footprint = tower_footprint(battle, tower);
    const Num shift = footprint_centre(grid, footprint).x - tower->position.x;
    if (shift <= -NUM_ONE || shift >= NUM_ONE) {
        const Point corner = {tower->position.x - NUM(footprint.size.column - 1) / 2,
                              tower->position.y + NUM(footprint.size.row - 1) / 2};
        footprint.corner = grid_cell_at(grid, corner);
        tower->place = (int32_t)grid_square(grid, footprint.corner);
    }
    stand_tower_at(tower, footprint_centre(grid, footprint));
}

// Of two that are as near, the one with the tower's own number.
static int32_t nearest_free_slot(const Battle *battle, const Unit *tower) {
    const Point *slots = battle_level(battle)->slots.items;
    const uint32_t own = (uint32_t)tower->place;
    if (own < battle->slots.count && !battle->slots.items[own] && point_equals(slots[own], tower->position))
        return tower->place;
    int32_t nearest = NO_FREE_SLOT;
    Num least = 0;
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        if (battle->slots.items[slot]) continue;
        const Num distance = point_distance(slots[slot], tower->position);
        if (nearest == NO_FREE_SLOT || distance < least) {
            nearest = (int32_t)slot;
            least = distance;
        }
    }
    return nearest;
}

static bool has_its_slot(const Battle *battle, const Unit *tower) {
    return (uint32_t)tower->place < battle->slots.count && battle->slots.items[tower->place] == tower->id;
}

// Those whose slots are still there go first, so that none loses its slot to a tower that has to move.
static void find_slots(Battle *battle, bool may_move, Problems *problems) {
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        Unit *tower = stored_tower_at(battle, i);
        if (!tower || has_its_slot(battle, tower)) continue;
        const int32_t slot = nearest_free_slot(battle, tower);
        if (slot == NO_FREE_SLOT) {
            tower->place = NO_FREE_SLOT;
            continue;
        }
        const Point point = battle_level(battle)->slots.items[slot];
        if (!point_equals(point, tower->position)) {
            if (!may_move) continue;
            problem_warning(problems, NULL, "not_carried_over",
                            "the slot of a \"%.200s\" has moved or gone; it stands on the nearest free one",
                            tower->template->definition.id);
        }
        tower->place = slot;
        battle->slots.items[slot] = tower->id;
        stand_tower_at(tower, point);
    }
}

void towers_find_sites(Battle *battle, Problems *problems) {
    if (battle_is_free(battle)) return;
    if (battle_is_maze(battle)) {
        for (uint32_t i = 0; i < unit_count(battle); i++)
            if (stored_tower_at(battle, i)) find_square(battle, unit_at(battle, i));
        return;
    }
    find_slots(battle, false, problems);
    find_slots(battle, true, problems);
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) battle->slots.items[slot] = 0;
}

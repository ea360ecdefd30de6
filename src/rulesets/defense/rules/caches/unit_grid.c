// The grid covers the box round the units with about one cell for each, so it suits a map of any scale.
#include "rulesets/defense/rules/caches/unit_grid.h"

#include "rulesets/defense/rules/caches/tracks.h"

#include <string.h>

static void add_grid_entry(Battle *battle, Id id, Point at, Point before) {
    GridEntry *entry = BATTLE_PUSH(battle, battle->unsorted_entries);
    if (entry) *entry = (GridEntry){.id = id, .at = at, .before = before};
}

static void list_standing(Battle *battle, const Ids *ids) {
    EACH(const Id, id, *ids) {
        const Unit *unit = unit_find(battle, *id);
        if (unit) add_grid_entry(battle, *id, unit->position, unit->previous);
    }
}

// An enemy that has jumped to the start of its next path did not cross the ground between.
static Point step_start(const Battle *battle, const Unit *enemy, Point at) {
    const Point before = walker_previous_position(battle, enemy);
    if (!enemy->walk.path->next) return before;
    const Num rounding = 4;
    const Num step = walker_last_stride(battle, enemy) / battle_rules(battle)->tick_rate + rounding;
    return int_abs(at.x - before.x) > step || int_abs(at.y - before.y) > step ? at : before;
}

static void list_walkers(Battle *battle) {
    EACH(const Track, track, battle->tracks)
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            if (!entry->layer) continue;
            const Unit *enemy = unit_find(battle, entry->id);
            const Point at = walker_position(battle, enemy);
            add_grid_entry(battle, entry->id, at, step_start(battle, enemy, at));
        }
}

static void measure_grid(const Battle *battle, UnitGrid *grid) {
    const GridEntry *first = battle->unsorted_entries.items;
    Box box = {first->at, first->at};
    grid->longest_step = 0;
    EACH(const GridEntry, entry, battle->unsorted_entries) {
        box.low = (Point){int_min(box.low.x, entry->at.x), int_min(box.low.y, entry->at.y)};
        box.high = (Point){int_max(box.high.x, entry->at.x), int_max(box.high.y, entry->at.y)};
        const Point step = point_sub(entry->at, entry->before);
        grid->longest_step = int_max(grid->longest_step, int_max(int_abs(step.x), int_abs(step.y)));
    }
    const Point size = point_sub(box.high, box.low);
    const int64_t count = battle->unsorted_entries.count;
    const Num side = int_max(size.x, size.y);
    grid->origin = box.low;
    grid->cell =
        1 + (battle->state.plain ? side : int_max((Num)int_sqrt((uint64_t)(size.x * size.y / count)), side / count));
    grid->columns = (uint32_t)(size.x / grid->cell + 1);
    grid->rows = (uint32_t)(size.y / grid->cell + 1);
}

// A counting sort, which keeps the order within a cell.
static void sort_into_cells(Battle *battle, UnitGrid *grid) {
    const uint32_t cells = grid->columns * grid->rows, count = battle->unsorted_entries.count;
    if (!BATTLE_RESERVE(battle, grid->starts, cells + 1) || !BATTLE_RESERVE(battle, grid->entries, count)) return;
    uint32_t *starts = grid->starts.items;
    memset(starts, 0, (cells + 1) * sizeof *starts);
    EACH(GridEntry, entry, battle->unsorted_entries) {
        entry->cell = grid_row_at(grid, entry->at.y) * grid->columns + grid_column_at(grid, entry->at.x);
        starts[entry->cell]++;
    }
    for (uint32_t cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
    for (uint32_t i = count; i-- > 0;) {
        const GridEntry *entry = &battle->unsorted_entries.items[i];
        grid->entries.items[--starts[entry->cell]] = *entry;
    }
    grid->starts.count = cells + 1;
    grid->entries.count = count;
}

const UnitGrid *unit_grid_of(Battle *battle, int32_t seat) {
    UnitGrid *grid = seat == SEAT_PLAYER ? &battle->player_grid : &battle->enemy_grid;
    if (grid->entries.count) return grid;
    if (seat == SEAT_PLAYER) {
        list_standing(battle, &battle->fighters);
        if (battle_game(battle)->has_tower_health) list_standing(battle, &battle->towers);
    } else if (battle->enemy_count) {
        list_walkers(battle);
    }
    if (battle->unsorted_entries.count) {
        measure_grid(battle, grid);
        sort_into_cells(battle, grid);
    }
    battle->unsorted_entries.count = 0;
    return grid;
}

GridWalk grid_walk_over(const UnitGrid *grid, Box box) {
    if (!grid->entries.count) return (GridWalk){0};
    const Point origin = grid->origin;
    const Box whole = {origin, {origin.x + grid->cell * grid->columns, origin.y + grid->cell * grid->rows}};
    if (!box_touches(&box, &whole)) return (GridWalk){0};
    return (GridWalk){.grid = grid,
                      .first_column = grid_column_at(grid, box.low.x),
                      .last_column = grid_column_at(grid, box.high.x),
                      .next_row = grid_row_at(grid, box.low.y),
                      .end_row = grid_row_at(grid, box.high.y) + 1};
}

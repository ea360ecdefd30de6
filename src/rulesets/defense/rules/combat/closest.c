// An enemy's targets among many of the player's units. The search goes outwards through the grid, and its bound closes
// in on the best so far, so it looks at few of those that are in range.
#include "rulesets/defense/rules/caches/unit_grid.h"
#include "rulesets/defense/rules/combat/search.h"

typedef struct ClosestSearch {
    Battle *battle;
    const Unit *shooter;
    const Attack *attack;
    const ShotFilter *filter;
    const FoundUnit *taken; // by its earlier shots
    uint32_t taken_count;
    Ellipse bound; // nothing outside it is as close as the best
    FoundUnit best;
    Wide least; // the best's ellipse_measure
} ClosestSearch;

static bool can_be_target(const ClosestSearch *search, const Unit *unit) {
    if (!unit || !unit->template->health || !unit_is_active(search->battle, unit)) return false;
    if (!unit_is_in_layers(unit, search->filter->layers) || !shot_filter_allows(search->filter, unit->position))
        return false;
    for (uint32_t i = 0; i < search->taken_count; i++)
        if (search->taken[i].id == unit->id) return false;
    if (!search->attack->is_selective) return true;
    Firing firing = attack_firing(search->battle, search->shooter->id, search->shooter->seat, search->shooter->id);
    return strip_contains(search->attack, search->filter->reach.centre, unit->position) &&
           ability_qualifies(&firing, &search->attack->where, unit->id);
}

static void offer_target(ClosestSearch *search, const GridEntry *entry) {
    if (!ellipse_contains(&search->bound, entry->at)) return;
    const Wide measure = ellipse_measure(&search->bound, entry->at);
    const int order = search->best.id ? wide_compare(measure, search->least) : -1;
    if (order > 0 || (order == 0 && entry->id > search->best.id)) return;
    if (!can_be_target(search, unit_find(search->battle, entry->id))) return;
    search->best = (FoundUnit){.id = entry->id, .at = entry->at};
    search->least = measure;
    if (order) search->bound.radius = int_min(search->bound.radius, ellipse_distance(&search->bound, entry->at) + 1);
}

// False if the cell is out of bounds, as are those beyond it in its row. `y` is the row's nearest to the centre.
static bool search_cell(ClosestSearch *search, const UnitGrid *grid, uint32_t cell, uint32_t column, Num y) {
    const Num left = grid->origin.x + column * grid->cell;
    if (!ellipse_contains(&search->bound, (Point){int_clamp(search->bound.centre.x, left, left + grid->cell), y}))
        return false;
    for (uint32_t i = grid->starts.items[cell]; i < grid->starts.items[cell + 1]; i++) {
        const GridEntry *entry = &grid->entries.items[i];
        // Units often stand on one point, and those come in id order.
        if (search->best.id && entry->id > search->best.id && point_equals(entry->at, search->best.at)) continue;
        offer_target(search, entry);
    }
    return true;
}

// False if the row is out of bounds, as are those beyond it. It steps by entries, and so over empty cells.
static bool search_row(ClosestSearch *search, const UnitGrid *grid, uint32_t row) {
    const Point centre = search->bound.centre;
    const Num bottom = grid->origin.y + row * grid->cell, y = int_clamp(centre.y, bottom, bottom + grid->cell);
    if (!ellipse_contains(&search->bound, (Point){centre.x, y})) return false;
    const uint32_t *starts = grid->starts.items, first = row * grid->columns;
    const uint32_t middle = starts[first + grid_column_at(grid, centre.x)];
    for (uint32_t next = middle; next < starts[first + grid->columns];) {
        const uint32_t cell = grid->entries.items[next].cell;
        if (!search_cell(search, grid, cell, cell - first, y)) break;
        next = starts[cell + 1];
    }
    for (uint32_t end = middle; end > starts[first];) {
        const uint32_t cell = grid->entries.items[end - 1].cell;
        if (!search_cell(search, grid, cell, cell - first, y)) break;
        end = starts[cell];
    }
    return true;
}

static void search_outwards(ClosestSearch *search, const UnitGrid *grid) {
    const uint32_t middle = grid_row_at(grid, search->bound.centre.y);
    bool goes_up = true, goes_down = true;
    for (uint32_t step = 0; goes_up || goes_down; step++) {
        goes_up = goes_up && middle + step < grid->rows && search_row(search, grid, middle + step);
        goes_down = goes_down && step < middle && search_row(search, grid, middle - step - 1);
    }
}

uint32_t search_closest(Battle *battle, const Unit *shooter, const Attack *attack, const ShotFilter *filter,
                        Id preferred, FoundUnit *targets) {
    const UnitGrid *grid = unit_grid_of(battle, SEAT_PLAYER);
    ClosestSearch search = {battle, shooter, attack, filter, targets};
    const Unit *held = unit_find(battle, preferred);
    if (can_be_target(&search, held)) targets[search.taken_count++] = (FoundUnit){.id = held->id, .at = held->position};
    while (grid->entries.count && search.taken_count < (uint32_t)attack->shots) {
        search.bound = filter->reach;
        search.best.id = 0;
        search_outwards(&search, grid);
        if (!search.best.id) break;
        targets[search.taken_count++] = search.best;
    }
    return search.taken_count;
}

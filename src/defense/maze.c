// Building on a grid: what stands in the way of a tower, and the repair of the fields once one comes or goes.
#include "defense/maze.h"

static const Maze *maze_of(const Battle *battle) {
    return battle_level(battle)->maze;
}

static Passages passages_of(const Battle *battle) {
    return (Passages){battle->passages.items, battle->passages.items + grid_squares(battle_grid(battle))};
}

Flow maze_flow(const Battle *battle, uint32_t field) {
    const Grid *grid = battle_grid(battle);
    return (Flow){grid,
                  passages_of(battle),
                  maze_of(battle)->exits[field],
                  battle->distances.items + (size_t)field * grid_squares(grid),
                  (FlowWork *)&battle->flow_work,
                  &battle->state.game->allocator};
}

static bool copy_baked(Battle *battle, Array *array, const void *items, size_t item_size, uint32_t count) {
    const Array baked = {(void *)items, count, count};
    if (array_copy(&battle->state.game->allocator, array, &baked, item_size)) return true;
    state_fail(&battle->state, SAND_ERROR_MEMORY);
    return false;
}

bool maze_start(Battle *battle) {
    const Maze *maze = maze_of(battle);
    const uint32_t squares = grid_squares(&maze->grid);
    return copy_baked(battle, &battle->passages.raw, maze->passages, 1, 2 * squares) &&
           copy_baked(battle, &battle->distances.raw, maze->distances, sizeof(Num), maze->fields * squares);
}

static Num total_length(const Battle *battle) {
    Num total = 0;
    for (uint32_t i = 0; i < battle->tracks.count; i++)
        total = int_min(total + path_length(battle, battle_path(battle, i)), UNREACHABLE);
    return total;
}

bool maze_restore(Battle *battle) {
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_role(unit_at(battle, i)) == ROLE_TOWER)
            passages_set(battle_grid(battle), passages_of(battle), tower_footprint(battle, unit_at(battle, i)), false);
    for (uint32_t field = 0; field < maze_of(battle)->fields; field++) {
        const Flow flow = maze_flow(battle, field);
        if (!flow_build(&flow)) state_fail(&battle->state, SAND_ERROR_MEMORY);
    }
    return total_length(battle) != UNREACHABLE;
}

static void repair_fields(Battle *battle, Footprint footprint, bool open) {
    for (uint32_t field = 0; field < maze_of(battle)->fields && !battle->state.error; field++) {
        const Flow flow = maze_flow(battle, field);
        const bool is_sound = battle->state.plain ? flow_build(&flow)
                              : open              ? flow_after_opening(&flow, footprint)
                                                  : flow_after_blocking(&flow, footprint);
        if (!is_sound) state_fail(&battle->state, SAND_ERROR_MEMORY);
    }
}

static void set_open(Battle *battle, Footprint footprint, bool open) {
    passages_set(battle_grid(battle), passages_of(battle), footprint, open);
    repair_fields(battle, footprint, open);
}

static void set_line_open(Battle *battle, const Footprint *footprints, uint32_t count, bool open) {
    if (!count) return;
    for (uint32_t i = 0; i < count; i++) passages_set(battle_grid(battle), passages_of(battle), footprints[i], open);
    const Footprint first = footprints[0], last = footprints[count - 1];
    const Cell size = {last.corner.column + last.size.column - first.corner.column,
                       last.corner.row + last.size.row - first.corner.row};
    repair_fields(battle, (Footprint){first.corner, size}, open);
}

void maze_cover(Battle *battle, Footprint footprint, Id tower) {
    for (uint32_t i = 0; i < footprint_area(footprint); i++)
        battle->slots.items[footprint_square(battle_grid(battle), footprint, i)] = tower;
    set_open(battle, footprint, !tower);
}

Word maze_check_ground(const Battle *battle, Footprint footprint) {
    if (!grid_square(battle_grid(battle), footprint.corner)) return REASON_NOT_BUILDABLE;
    Word reason = 0;
    for (uint32_t i = 0; i < footprint_area(footprint); i++) {
        const Square square = footprint_square(battle_grid(battle), footprint, i);
        if (!maze_of(battle)->buildable[square]) return REASON_NOT_BUILDABLE;
        if (battle->slots.items[square]) reason = REASON_SLOT_OCCUPIED;
    }
    return reason;
}

// One that has fallen and will return holds its ground too.
static bool holds_ground(const Unit *unit) {
    return !unit->gone && unit->walk.path && !unit->template->flying;
}

// Both ends of its step, and with them both cells beside a diagonal.
static Footprint ground_held(const Battle *battle, const Unit *walker) {
    const Cell from = grid_cell_at(battle_grid(battle), walker->post),
               to = grid_cell_at(battle_grid(battle), walker->aim);
    return (Footprint){{(int32_t)int_min(from.column, to.column), (int32_t)int_min(from.row, to.row)},
                       {1 + (from.column != to.column), 1 + (from.row != to.row)}};
}

static bool is_held(const Battle *battle, Footprint footprint) {
    const Grid *grid = battle_grid(battle);
    for (uint32_t i = 0; battle->marks.count && i < footprint_area(footprint); i++)
        if (battle->marks.items[footprint_square(grid, footprint, i)] & MARK_HELD) return true;
    for (uint32_t i = 0; !battle->marks.count && i < unit_count(battle); i++) {
        if (!holds_ground(unit_at(battle, i))) continue;
        const Footprint held = ground_held(battle, unit_at(battle, i));
        for (uint32_t j = 0; j < footprint_area(held); j++)
            if (footprint_contains(footprint, grid_cell(grid, footprint_square(grid, held, j)))) return true;
    }
    return false;
}

static bool is_anyone_cut_off(const Battle *battle) {
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (holds_ground(unit) && maze_flow(battle, unit->walk.path->field).distances[unit->walk.square] == UNREACHABLE)
            return true;
    }
    return total_length(battle) == UNREACHABLE;
}

Word maze_check_traffic(Battle *battle, Footprint footprint) {
    const Grid *grid = battle_grid(battle);
    if (is_held(battle, footprint)) return REASON_CELL_OCCUPIED;
    if (battle->marks.count && footprint_area(footprint) == 1)
        return battle->marks.items[grid_square(grid, footprint.corner)] & MARK_CUT ? REASON_BLOCKS_PATH : 0;
    if (!battle->state.plain && passages_go_round(grid, passages_of(battle), footprint)) return 0;
    set_open(battle, footprint, false);
    const bool cuts = is_anyone_cut_off(battle);
    set_open(battle, footprint, true);
    return cuts ? REASON_BLOCKS_PATH : 0;
}

Num maze_length_with(Battle *battle, const Footprint *footprints, uint32_t count) {
    set_line_open(battle, footprints, count, false);
    const Num length = total_length(battle);
    set_line_open(battle, footprints, count, true);
    return length;
}

static void mark_needs(Battle *battle, uint32_t field) {
    const Grid *grid = battle_grid(battle);
    uint8_t *marks = battle->marks.items;
    EACH(uint8_t, mark, battle->marks) *mark &= (uint8_t)~MARK_NEEDED;
    for (uint32_t i = 0; i < battle->tracks.count; i++)
        if (battle_path(battle, i)->field == field) marks[battle_path(battle, i)->start] |= MARK_NEEDED;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!holds_ground(unit) || unit->walk.path->field != field) continue;
        marks[unit->walk.square] |= MARK_NEEDED;
        const Footprint held = ground_held(battle, unit);
        for (uint32_t j = 0; j < footprint_area(held); j++) marks[footprint_square(grid, held, j)] |= MARK_HELD;
    }
}

void maze_begin_survey(Battle *battle) {
    if (battle->state.plain) return;
    bool is_sound =
        array_resize(&battle->state.game->allocator, &battle->marks.raw, 1, grid_squares(battle_grid(battle)));
    for (uint32_t field = 0; is_sound && field < maze_of(battle)->fields; field++) {
        mark_needs(battle, field);
        const Flow flow = maze_flow(battle, field);
        is_sound = flow_mark_cuts(&flow, battle->marks.items);
    }
    if (!is_sound) state_fail(&battle->state, SAND_ERROR_MEMORY);
}

void maze_end_survey(Battle *battle) {
    battle->marks.count = 0;
}

Spot maze_spot(const Battle *battle, const Path *path, Square square) {
    return (Spot){grid_centre(battle_grid(battle), square), path, maze_flow(battle, path->field).distances[square]};
}

typedef struct Seeking {
    Point point;
    const Ellipse *within; // or NULL
    const Num *distances;  // or NULL, if it needs no way out
    Num least;
    Square best;
} Seeking;

static void consider_cell(const Battle *battle, Seeking *seeking, Cell cell) {
    const Square square = grid_square(battle_grid(battle), cell);
    if (!battle->passages.items[square] || (seeking->distances && seeking->distances[square] == UNREACHABLE)) return;
    const Point centre = grid_centre(battle_grid(battle), square);
    const Num away = point_distance(seeking->point, centre);
    if (away >= seeking->least || (seeking->within && !ellipse_contains(seeking->within, centre))) return;
    seeking->least = away;
    seeking->best = square;
}

static void consider_ring(const Battle *battle, Seeking *seeking, Cell middle, int32_t ring) {
    const Grid *grid = battle_grid(battle);
    const int32_t left = middle.column - ring, right = middle.column + ring;
    const int32_t last_row = (int32_t)int_min(middle.row + ring, grid->rows - 1);
    for (int32_t row = (int32_t)int_max(middle.row - ring, 0); row <= last_row; row++) {
        if (int_abs(row - middle.row) == ring) {
            for (int32_t column = (int32_t)int_max(left, 0); column <= int_min(right, grid->columns - 1); column++)
                consider_cell(battle, seeking, (Cell){column, row});
        } else {
            consider_cell(battle, seeking, (Cell){left, row});
            consider_cell(battle, seeking, (Cell){right, row});
        }
    }
}

// Looks in ever wider rings of cells, until no ring could hold a nearer one.
Square maze_nearest_square(const Battle *battle, Point point, const Ellipse *within, const Path *path) {
    const Grid *grid = battle_grid(battle);
    const Cell near = grid_cell_at(grid, point);
    const Cell middle = {(int32_t)int_clamp(near.column, 0, grid->columns - 1),
                         (int32_t)int_clamp(near.row, 0, grid->rows - 1)};
    Seeking seeking = {point, within, path ? maze_flow(battle, path->field).distances : NULL, INT64_MAX, NO_SQUARE};
    if (within) seeking.least = point_distance(point, within->centre) + within->radius + ellipse_height(within) + 1;
    for (int32_t ring = 0; ring < int_max(grid->columns, grid->rows) && NUM(ring - 1) < seeking.least; ring++)
        consider_ring(battle, &seeking, middle, ring);
    return seeking.best;
}

// Building on a grid: what stands in the way of a tower, and the repair of the fields once one comes or goes.
#include "rulesets/defense/rules/movement/maze.h"

#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/words.h"

#include <string.h>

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

static bool repair_field(const Battle *battle, const Flow *flow, Footprint footprint, bool open) {
    if (battle->state.plain) return flow_build(flow);
    return open ? flow_after_opening(flow, footprint) : flow_after_blocking(flow, footprint);
}

static void repair_fields(Battle *battle, Footprint footprint, bool open) {
    for (uint32_t field = 0; field < maze_of(battle)->fields && !battle->state.error; field++) {
        const Flow flow = maze_flow(battle, field);
        if (!repair_field(battle, &flow, footprint, open)) state_fail(&battle->state, SAND_ERROR_MEMORY);
    }
}

// Opens or blocks footprints that lie in order along one row or column. Returns the rectangle round them all.
static Footprint set_line_passages(Battle *battle, const Footprint *footprints, uint32_t count, bool open) {
    for (uint32_t i = 0; i < count; i++) passages_set(battle_grid(battle), passages_of(battle), footprints[i], open);
    const Footprint first = footprints[0], last = footprints[count - 1];
    return (Footprint){first.corner,
                       {last.corner.column + last.size.column - first.corner.column,
                        last.corner.row + last.size.row - first.corner.row}};
}

// A trial blocks a line of footprints for a moment. On a small grid, copying the fields back is quicker than a repair.
static void begin_trial(Battle *battle, const Footprint *footprints, uint32_t count) {
    enum { SMALL_GRID = 4096 };
    const sand_allocator *allocator = &battle->state.game->allocator;
    if (battle->distances.count <= SMALL_GRID && !battle->state.plain &&
        !(array_copy(allocator, &battle->spare_passages.raw, &battle->passages.raw, 1) &&
          array_copy(allocator, &battle->spare_distances.raw, &battle->distances.raw, sizeof(Num))))
        state_fail(&battle->state, SAND_ERROR_MEMORY);
    repair_fields(battle, set_line_passages(battle, footprints, count, false), false);
}

static void end_trial(Battle *battle, const Footprint *footprints, uint32_t count) {
    if (battle->spare_distances.count) {
        memcpy(battle->passages.items, battle->spare_passages.items, battle->passages.count);
        memcpy(battle->distances.items, battle->spare_distances.items, battle->distances.count * sizeof(Num));
    } else {
        repair_fields(battle, set_line_passages(battle, footprints, count, true), true);
    }
    battle->spare_passages.count = battle->spare_distances.count = 0;
}

void maze_cover(Battle *battle, Footprint footprint, Id tower) {
    for (uint32_t i = 0; i < footprint_area(footprint); i++)
        battle->slots.items[footprint_square(battle_grid(battle), footprint, i)] = tower;
    const bool open = tower == 0;
    repair_fields(battle, set_line_passages(battle, &footprint, 1, open), open);
}

bool maze_fields_are_valid(const Battle *battle) {
    for (uint32_t field = 0; field < maze_of(battle)->fields; field++) {
        const Flow flow = maze_flow(battle, field);
        if (!flow_is_valid(&flow)) return false;
    }
    return true;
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

// Whether it stops towers from being built where it is. An enemy that is waiting to revive does too.
static bool holds_ground(const Unit *unit) {
    return !unit->gone && unit->walk.path && !unit->template->flying;
}

// The cells that it holds: both ends of its step, and with them both cells beside a diagonal.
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
    begin_trial(battle, &footprint, 1);
    const bool cuts = is_anyone_cut_off(battle);
    end_trial(battle, &footprint, 1);
    return cuts ? REASON_BLOCKS_PATH : 0;
}

Num maze_length_with(Battle *battle, const Footprint *footprints, uint32_t count) {
    if (!count) return total_length(battle);
    begin_trial(battle, footprints, count);
    const Num length = total_length(battle);
    end_trial(battle, footprints, count);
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

void maze_begin_build_checks(Battle *battle) {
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

void maze_end_build_checks(Battle *battle) {
    battle->marks.count = 0;
}

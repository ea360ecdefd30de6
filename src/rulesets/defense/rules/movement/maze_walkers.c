// Walking on a grid, a step at a time, and flying over one.
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/walkers.h"

#include <assert.h>

// PathProgress.square is the cell that it is stepping onto, or stands on. On a centre, both ends of its line are that
// centre.
static void set_line(const Battle *battle, Unit *unit, Square from, Square to) {
    const Grid *grid = battle_grid(battle);
    unit->post = grid_centre(grid, from);
    unit->aim = grid_centre(grid, to);
    unit->walk.square = to;
    unit->walk.line =
        from == to ? 0 : grid_step_cost(grid, to, unit->post.x != unit->aim.x && unit->post.y != unit->aim.y);
}

static void locate(const Battle *battle, Unit *unit) {
    const Num line = unit->walk.line, rest = remaining_from_left(battle, unit->walk.left);
    unit->position = rest ? point_along(unit->post, point_sub(unit->aim, unit->post), line - rest, line) : unit->aim;
}

// Walks it that far forwards, over as many cells as that takes.
static void advance(const Battle *battle, Unit *unit, int64_t stride) {
    PathProgress *walk = &unit->walk;
    walk->left -= stride;
    while (walk->left <= 0 && !unit->template->flying) {
        const Flow flow = maze_flow(battle, walk->path->field);
        const Square next = walk->left ? flow_next(&flow, walk->square) : NO_SQUARE;
        set_line(battle, unit, walk->square, next ? next : walk->square);
        if (!next) break;
        walk->left += walk->line * battle_rules(battle)->tick_rate;
    }
    walk->left = int_max(walk->left, 0);
    locate(battle, unit);
}

void maze_walkers_move(Battle *battle) {
    EACH(Track, track, battle->tracks)
        for (uint32_t i = 0; i < track->count; i++) {
            TrackEntry *entry = &track_entries_of(battle, track)[i];
            if (!entry->layer) continue;
            Unit *unit = unit_find(battle, entry->id);
            unit->previous = unit->position;
            if (!unit->walk.speed) continue;
            advance(battle, unit, unit->walk.speed);
            track_note_place(battle, unit, entry);
        }
}

Point maze_walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks) {
    Unit copy = *unit;
    advance(battle, &copy, unit->walk.speed * ticks);
    return copy.position;
}

static Point nearest_exit(const Battle *battle, const Path *path, Point from) {
    Point nearest = from;
    Num least = INT64_MAX;
    Square lowest = NO_SQUARE;
    EACH(const Square, exit, battle_level(battle)->maze->exits[path->field]) {
        const Point centre = grid_centre(battle_grid(battle), *exit);
        const Num away = point_distance(from, centre);
        if (away > least || (away == least && *exit > lowest)) continue;
        least = away;
        lowest = *exit;
        nearest = centre;
    }
    return nearest;
}

void maze_walker_put(Battle *battle, Unit *unit, Point at) {
    if (unit->template->flying) {
        unit->post = at;
        unit->aim = nearest_exit(battle, unit->walk.path, at);
        unit->walk.line = point_distance(at, unit->aim);
    } else {
        const Square square = maze_nearest_square(battle, at, NULL, unit->walk.path);
        assert(square != NO_SQUARE || battle->state.error); // its path's start always has a way out
        set_line(battle, unit, square, square);
    }
    unit->walk.left = unit->walk.line * battle_rules(battle)->tick_rate;
    unit->position = unit->previous = unit->post;
}

// Of the neighbours whose next step is onto this cell, the one nearest to the path's start.
static Square upstream(const Battle *battle, const Path *path, Square square) {
    const Flow flow = maze_flow(battle, path->field);
    const Point start = grid_centre(flow.grid, path->start);
    Square best = NO_SQUARE;
    Num least = INT64_MAX;
    for (uint32_t direction = 0; direction < DIRECTIONS && square != path->start; direction++) {
        const Square neighbour = grid_neighbour(flow.grid, square, direction);
        if (!((flow.passages.steps[square] >> direction) & 1) || flow_next(&flow, neighbour) != square) continue;
        const Num away = point_distance(start, grid_centre(flow.grid, neighbour));
        if (away >= least) continue;
        least = away;
        best = neighbour;
    }
    return best;
}

static void retreat(const Battle *battle, Unit *unit, int64_t stride) {
    const int64_t rate = battle_rules(battle)->tick_rate;
    PathProgress *walk = &unit->walk;
    walk->left += stride;
    while (walk->left >= walk->line * rate && !unit->template->flying) {
        walk->left -= walk->line * rate;
        const Square reached = grid_square_at(battle_grid(battle), unit->post);
        const Square before = walk->left ? upstream(battle, walk->path, reached) : NO_SQUARE;
        set_line(battle, unit, before ? before : reached, reached);
        if (!before) break;
    }
    walk->left = int_min(walk->left, walk->line * rate);
    locate(battle, unit);
}

void maze_walker_shift(Battle *battle, Unit *unit, Num back) {
    const int64_t stride = int_abs(back) * battle_rules(battle)->tick_rate;
    if (back > 0)
        retreat(battle, unit, stride);
    else
        advance(battle, unit, stride);
    unit->previous = unit->position;
}

static bool can_step(const Flow *flow, Square from, Square to) {
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        if (((flow->passages.steps[from] >> direction) & 1) && grid_neighbour(flow->grid, from, direction) == to)
            return true;
    return false;
}

bool maze_walker_restore(const Battle *battle, Unit *unit) {
    if (unit->template->flying) {
        unit->walk.line = point_distance(unit->post, unit->aim);
    } else {
        const Flow flow = maze_flow(battle, unit->walk.path->field);
        const Square from = grid_square_at(flow.grid, unit->post), to = grid_square_at(flow.grid, unit->aim);
        if (flow.distances[to] == UNREACHABLE || (from != to && !can_step(&flow, from, to))) return false;
        set_line(battle, unit, from, to);
    }
    if (unit->walk.left < 0 || unit->walk.left > unit->walk.line * battle_rules(battle)->tick_rate) return false;
    locate(battle, unit);
    return true;
}

// How the adviser builds a maze. One tower seldom lengthens a route, so it plans a whole wall across the way, with a
// gap at one end, and puts its towers in that wall until it is finished.
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/ai/notes.h"

enum { LINES_TRIED = 40 }; // each way

static const Template *maze_brick(const Counsel *counsel) {
    const Template *cheapest = NULL;
    EACH(const Template *const, template, battle_level(counsel->battle)->towers)
        if ((*template)->definition.word != counsel->pupil->banned &&
            (!cheapest || (*template)->tower->cost < cheapest->tower->cost))
            cheapest = *template;
    return cheapest;
}

static void note_route(const Battle *battle, const Path *path, Route *route) {
    const Flow flow = maze_flow(battle, path->field);
    const Num length = path_length(battle, path);
    Num due = length;
    route->count = 0;
    for (Square square = path->start; square; square = flow_next(&flow, square)) {
        const Spot spot = maze_spot(battle, path, square);
        if (spot.remaining > due && spot.remaining) continue;
        route->spots[route->count++] = spot;
        due = spot.remaining - length / (ROUTE_SPOTS - 2) - 1;
    }
}

static const Route *route_of(const Counsel *counsel, const Path *path) {
    Route *route = &counsel->notes->routes[path->definition.index % ROUTES_KEPT];
    if (!route->count || route->spots[0].path != path) note_route(counsel->battle, path, route);
    return route;
}

Num maze_cover_of(const Counsel *counsel, const Threat *threat, const Ellipse *reach) {
    const Route *route = route_of(counsel, threat->path);
    if (threat->template->flying) {
        Segment flight = segment_between(route->spots[0].at, route->spots[route->count - 1].at);
        flight.remaining = flight.length;
        Stretch stretch;
        return flight.length && segment_within(&flight, reach, &stretch) ? stretch.high - stretch.low : 0;
    }
    Num length = 0;
    for (uint32_t i = 1; i < route->count; i++)
        if (route->spots[i].remaining <= threat->remaining && ellipse_contains(reach, route->spots[i].at))
            length += route->spots[i - 1].remaining - route->spots[i].remaining;
    return length;
}

typedef struct Search {
    const Counsel *counsel;
    Cell size; // of a brick
    Num length;
    Wall best;
} Search;

// The gain of a wall is what it adds to the routes for each brick that it still needs.
static void try_wall(Search *search, const Footprint *bricks, uint32_t count) {
    if (!count) return;
    const Num length = maze_length_with(search->counsel->battle, bricks, count);
    const Num gain = length == UNREACHABLE ? 0 : (length - search->length) / count;
    if (gain <= search->best.gain) return;
    search->best.gain = gain;
    search->best.count = count;
    for (uint32_t i = 0; i < count; i++) search->best.bricks[i] = bricks[i];
}

static void try_run(Search *search, const Footprint *bricks, uint32_t count) {
    if (!count) return;
    try_wall(search, bricks, count);
    try_wall(search, bricks + 1, count - 1);
    try_wall(search, bricks, count - 1);
}

// A line falls into runs where the terrain is solid. Towers that stand in it already are bricks for free.
static void try_line(Search *search, Cell corner, Cell step) {
    const Battle *battle = search->counsel->battle;
    const Grid *grid = battle_grid(battle);
    Footprint bricks[WALL_LIMIT];
    uint32_t count = 0;
    while (grid_square(grid, corner)) {
        const Footprint brick = {corner, search->size};
        const bool fits = !maze_check_ground(battle, brick);
        if (fits) bricks[count++] = brick;
        if (count == WALL_LIMIT || !grid->costs[grid_square(grid, corner)]) {
            try_run(search, bricks, count);
            count = 0;
        }
        corner.column += step.column * (fits ? search->size.column : 1);
        corner.row += step.row * (fits ? search->size.row : 1);
    }
    try_run(search, bricks, count);
}

static void choose_wall(const Counsel *counsel, const Template *brick) {
    const Grid *grid = battle_grid(counsel->battle);
    Search search = {counsel, brick->tower->size, maze_length_with(counsel->battle, NULL, 0), {0}};
    for (int32_t column = 0; column < grid->columns; column += 1 + grid->columns / LINES_TRIED)
        try_line(&search, (Cell){column, 0}, (Cell){0, 1});
    for (int32_t row = 0; row < grid->rows; row += 1 + grid->rows / LINES_TRIED)
        try_line(&search, (Cell){0, row}, (Cell){1, 0});
    counsel->notes->wall = search.best;
}

// Drops the bricks that have been laid. False if the rest is no longer worth laying.
static bool wall_goes_on(const Counsel *counsel, Num length) {
    Wall *wall = &counsel->notes->wall;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < wall->count; i++)
        if (!maze_check_ground(counsel->battle, wall->bricks[i])) wall->bricks[kept++] = wall->bricks[i];
    wall->count = kept;
    const Num finished = kept ? maze_length_with(counsel->battle, wall->bricks, kept) : UNREACHABLE;
    wall->gain = finished == UNREACHABLE ? 0 : (finished - length) / kept;
    return wall->gain > 0;
}

void maze_plan(const Counsel *counsel) {
    Notes *notes = counsel->notes;
    const Battle *battle = counsel->battle;
    uint64_t layout = 1;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (tower) layout += random_mix((uint64_t)tower->place << 8 | footprint_area(tower_footprint(battle, tower)));
    }
    if (layout == notes->layout) return;
    notes->layout = layout;
    for (uint32_t i = 0; i < ROUTES_KEPT; i++) notes->routes[i].count = 0;
    notes->length = maze_length_with(counsel->battle, NULL, 0);
    const Template *brick = maze_brick(counsel);
    if (brick && !wall_goes_on(counsel, notes->length)) choose_wall(counsel, brick);
}

static Plot plot_at(const Battle *battle, Footprint footprint, Num gain) {
    const Command build = {
        .kind = COMMAND_BUILD, .flags = SAND_HAS_CELL, .column = footprint.corner.column, .row = footprint.corner.row};
    return (Plot){build, footprint_centre(battle_grid(battle), footprint), gain};
}

static bool is_listed(const Plot *plots, uint32_t count, Cell cell) {
    for (uint32_t i = 0; i < count; i++)
        if (plots[i].build.column == cell.column && plots[i].build.row == cell.row) return true;
    return false;
}

// With no wall left to build, towers go beside the routes, wherever that cuts nothing off.
static uint32_t plots_by_routes(const Counsel *counsel, Plot plots[PLOT_LIMIT]) {
    const Battle *battle = counsel->battle;
    const Grid *grid = battle_grid(battle);
    RandomStream random = {counsel->notes->layout};
    uint32_t count = 0;
    for (uint32_t attempt = 0; attempt < 4 * PLOT_LIMIT && count < PLOT_LIMIT / 2; attempt++) {
        const Path *path = battle_path(battle, attempt % (uint32_t)int_min(battle->tracks.count, ROUTES_KEPT));
        const Route *route = route_of(counsel, path);
        Cell cell = grid_cell_at(grid, route->spots[random_below(random_next(&random), route->count)].at);
        cell.column += (int32_t)random_below(random_next(&random), 5) - 2;
        cell.row += (int32_t)random_below(random_next(&random), 5) - 2;
        const Footprint footprint = {cell, {1, 1}};
        if (is_listed(plots, count, cell) || maze_check_ground(battle, footprint)) continue;
        if (passages_go_round(grid, maze_flow(battle, 0).passages, footprint))
            plots[count++] = plot_at(battle, footprint, 0);
    }
    return count;
}

uint32_t maze_plots(const Counsel *counsel, Plot plots[PLOT_LIMIT]) {
    const Notes *notes = counsel->notes;
    const Wall *wall = &notes->wall;
    if (wall->gain <= 0) return plots_by_routes(counsel, plots);
    const uint32_t count = (uint32_t)int_min(wall->count, PLOT_LIMIT);
    for (uint32_t i = 0; i < count; i++)
        plots[i] = plot_at(counsel->battle, wall->bricks[i], num_div(wall->gain, notes->length));
    return count;
}

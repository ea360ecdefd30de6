// How a bot builds a maze. One tower seldom lengthens a route, so it plans a whole wall across the way, with a
// gap at one end, and puts its towers in that wall until it is finished.
#include "rulesets/defense/ai/coverage.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/ai/prices.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/words.h"

enum { LINES_TRIED = 40 }; // across, and as many down

static const Template *wall_template(const Planner *planner) {
    const Template *cheapest = NULL;
    EACH(const Template *const, template, *planner_towers(planner))
        if (!planner_avoids(planner, (*template)->definition.word) &&
            (!cheapest || cost_worth(planner->battle, &(*template)->tower->cost) <
                              cost_worth(planner->battle, &cheapest->tower->cost)))
            cheapest = *template;
    return cheapest;
}

static void note_route(const Battle *battle, const Path *path, MazeRoute *route) {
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

static const MazeRoute *route_of(const Planner *planner, const Path *path) {
    MazeRoute *route = &planner->memory->routes[path->definition.index % ROUTES_KEPT];
    if (!route->count || route->spots[0].path != path) note_route(planner->battle, path, route);
    return route;
}

Num maze_coverage(const Planner *planner, const Threat *threat, const Ellipse *reach) {
    const MazeRoute *route = route_of(planner, threat->path);
    if (threat->template->flying) {
        Segment flight = segment_between(route->spots[0].at, route->spots[route->count - 1].at);
        flight.remaining = flight.length;
        Stretch stretch;
        return flight.length && segment_within(&flight, reach, &stretch) ? stretch.high - stretch.low : 0;
    }
    Num length = 0;
    const Num height = ellipse_height(reach) + 1;
    for (const Spot *spot = route->spots + 1; spot < route->spots + route->count; spot++) {
        const bool is_near = (int_abs(spot->at.x - reach->centre.x) <= reach->radius) &&
                             (int_abs(spot->at.y - reach->centre.y) <= height);
        if (is_near && spot->remaining <= threat->remaining && ellipse_contains(reach, spot->at))
            length += spot[-1].remaining - spot->remaining;
    }
    return length;
}

typedef struct WallSearch {
    const Planner *planner;
    Cell size; // of one tower
    Num length;
    PlannedWall best;
} WallSearch;

// The gain of a wall is what it adds to the routes for each tower that it still needs.
static void try_wall(WallSearch *search, const Footprint *towers, uint32_t count) {
    if (!count) return;
    const Num length = maze_length_with(search->planner->battle, towers, count);
    const Num gain = length == UNREACHABLE ? 0 : (length - search->length) / count;
    if (gain <= search->best.gain) return;
    search->best.gain = gain;
    search->best.count = count;
    for (uint32_t i = 0; i < count; i++) search->best.towers[i] = towers[i];
}

static void try_run(WallSearch *search, const Footprint *towers, uint32_t count) {
    if (!count) return;
    try_wall(search, towers, count);
    try_wall(search, towers + 1, count - 1);
    try_wall(search, towers, count - 1);
}

// Solid terrain splits a line into runs, which are tried one by one. Towers that already stand in it count for free.
static void try_line(WallSearch *search, Cell corner, Cell step) {
    const Battle *battle = search->planner->battle;
    const Grid *grid = battle_grid(battle);
    Footprint towers[WALL_LIMIT];
    uint32_t count = 0;
    while (grid_square(grid, corner)) {
        const Footprint tower = {corner, search->size};
        const bool fits = !maze_check_ground(battle, tower);
        if (fits) towers[count++] = tower;
        if (count == WALL_LIMIT || !grid->costs[grid_square(grid, corner)]) {
            try_run(search, towers, count);
            count = 0;
        }
        corner.column += step.column * (fits ? search->size.column : 1);
        corner.row += step.row * (fits ? search->size.row : 1);
    }
    try_run(search, towers, count);
}

static void choose_wall(const Planner *planner, const Template *tower) {
    const Grid *grid = battle_grid(planner->battle);
    WallSearch search = {planner, tower->tower->size, maze_length_with(planner->battle, NULL, 0), {0}};
    for (int32_t column = 0; column < grid->columns; column += 1 + grid->columns / LINES_TRIED)
        try_line(&search, (Cell){column, 0}, (Cell){0, 1});
    for (int32_t row = 0; row < grid->rows; row += 1 + grid->rows / LINES_TRIED)
        try_line(&search, (Cell){0, row}, (Cell){1, 0});
    planner->memory->wall = search.best;
}

// Drops from the wall the towers that have been built. False if the rest are no longer worth building.
static bool wall_goes_on(const Planner *planner, Num length) {
    PlannedWall *wall = &planner->memory->wall;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < wall->count; i++)
        if (!maze_check_ground(planner->battle, wall->towers[i])) wall->towers[kept++] = wall->towers[i];
    wall->count = kept;
    const Num finished = kept ? maze_length_with(planner->battle, wall->towers, kept) : UNREACHABLE;
    wall->gain = finished == UNREACHABLE ? 0 : (finished - length) / kept;
    return wall->gain > 0;
}

void maze_update_routes(const Planner *planner) {
    PlannerMemory *memory = planner->memory;
    const Battle *battle = planner->battle;
    uint64_t layout = 1;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (tower) layout += random_mix((uint64_t)tower->place << 8 | footprint_area(tower_footprint(battle, tower)));
    }
    if (layout == memory->layout) return;
    memory->layout = layout;
    for (uint32_t i = 0; i < ROUTES_KEPT; i++) memory->routes[i].count = 0;
}

void maze_plan_wall(const Planner *planner) {
    PlannerMemory *memory = planner->memory;
    if (memory->walled_layout == memory->layout) return;
    memory->walled_layout = memory->layout;
    memory->length = maze_length_with(planner->battle, NULL, 0);
    const Template *tower = wall_template(planner);
    if (tower && !wall_goes_on(planner, memory->length)) choose_wall(planner, tower);
}

static BuildSite build_site_at(const Battle *battle, Footprint footprint, Num gain) {
    const Command build = {
        .kind = COMMAND_BUILD, .flags = SAND_HAS_CELL, .column = footprint.corner.column, .row = footprint.corner.row};
    return (BuildSite){build, footprint_centre(battle_grid(battle), footprint), gain};
}

static bool is_listed(const BuildSite *sites, uint32_t count, Cell cell) {
    for (uint32_t i = 0; i < count; i++)
        if (sites[i].build.column == cell.column && sites[i].build.row == cell.row) return true;
    return false;
}

// With no wall left to build, towers go beside the routes, wherever that cuts nothing off.
uint32_t maze_sites_beside_routes(const Planner *planner, BuildSite sites[BUILD_SITE_LIMIT]) {
    const Battle *battle = planner->battle;
    const Grid *grid = battle_grid(battle);
    RandomStream random = {planner->memory->layout};
    uint32_t count = 0;
    for (uint32_t attempt = 0; attempt < 4 * BUILD_SITE_LIMIT && count < BUILD_SITE_LIMIT / 2; attempt++) {
        const Path *path = battle_path(battle, attempt % (uint32_t)int_min(battle->tracks.count, ROUTES_KEPT));
        const MazeRoute *route = route_of(planner, path);
        Cell cell = grid_cell_at(grid, route->spots[random_below(random_next(&random), route->count)].at);
        cell.column += (int32_t)random_below(random_next(&random), 5) - 2;
        cell.row += (int32_t)random_below(random_next(&random), 5) - 2;
        const Footprint footprint = {cell, {1, 1}};
        if (is_listed(sites, count, cell) || maze_check_ground(battle, footprint)) continue;
        if (passages_go_round(grid, maze_flow(battle, 0).passages, footprint))
            sites[count++] = build_site_at(battle, footprint, 0);
    }
    return count;
}

uint32_t maze_build_sites(const Planner *planner, BuildSite sites[BUILD_SITE_LIMIT]) {
    const PlannerMemory *memory = planner->memory;
    const PlannedWall *wall = &memory->wall;
    if (wall->gain <= 0) return maze_sites_beside_routes(planner, sites);
    const uint32_t count = (uint32_t)int_min(wall->count, BUILD_SITE_LIMIT);
    for (uint32_t i = 0; i < count; i++)
        sites[i] = build_site_at(planner->battle, wall->towers[i], num_div(wall->gain, memory->length));
    return count;
}

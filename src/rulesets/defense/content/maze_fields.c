// The fields of a grid and its terrain, and the flow fields baked from them.
#include "rulesets/defense/content/fields.h"
#include "sim/map_fields.h"

#include <string.h>

enum { FIELD_SQUARE_LIMIT = 8 * CELL_LIMIT }; // over all of a level's fields

static const Field maze_terrain_fields[] = {
    {"cost", FIELD_NUM, AT(Terrain, cost),
     "A step onto it counts as this many times as long, and takes as much longer.", .initial = NUM_ONE, .min = COST_MIN,
     .max = COST_MAX},
    {"blocks", FIELD_BOOL, AT(Terrain, blocks), "It can be neither walked nor built on."},
    {"buildable", FIELD_BOOL, AT(Terrain, buildable), "Towers can go on it.", .initial = 1},
};

const Shape terrain_shape = {"terrain", "What a symbol of a grid stands for.", SHAPE_OF(Terrain, maze_terrain_fields)};

const Json *terrain_with_built_ins(Loader *loader, const Json *game) {
    static const char built_in[] = "{\".\": {}, \"=\": {\"buildable\": false}, \"#\": {\"blocks\": true}}";
    const Json *own = json_get(game, "terrain");
    if (own && own->type != JSON_NULL && own->type != JSON_OBJECT) return game; // the loader reports that
    const Json *terrain = json_parse(loader->scratch, built_in, sizeof built_in - 1, 0, loader->problems);
    if (terrain && json_is(own, JSON_OBJECT)) terrain = json_merge_patch(loader->scratch, terrain, own);
    return json_with(loader->scratch, game, "terrain", terrain);
}

static const Field maze_fields[] = {
    {"rows", FIELD_LIST, AT(Maze, rows), "Top row first: `.` can be walked and built on, `=` only walked, `#` neither.",
     ITEMS(const char *, FIELD_TEXT), .flags = FIELD_REQUIRED | FIELD_DRAWN},
    MAP_FILE_FIELD,
    MAP_LEGEND_FIELD,
    {"diagonal", FIELD_BOOL, AT(Maze, grid.diagonal),
     "Enemies may step diagonally, where both cells beside the step are open."},
};

const Shape maze_shape = {"grid", "Cells to build a maze on.", SHAPE_OF(Maze, maze_fields), .shorthand = "file"};

static bool lay_out_grid(Loader *loader, const DefenseGame *game, Maze *maze, const Json *source) {
    Symbols symbols;
    if (!symbols_read(loader, &game->terrain, &maze->rows, json_get(source, "rows"), &symbols)) return false;
    if (NUM(int_max(symbols.columns, symbols.rows)) > COORDINATE_LIMIT)
        return problem_error(loader->problems, source, "limit", "a side of the grid is past the limit of 100000 cells");
    Grid *grid = &maze->grid;
    *grid = (Grid){symbols.columns, symbols.rows, grid->diagonal, .cheapest = (int32_t)COST_MAX,
                   .dearest = (int32_t)COST_MIN};
    int32_t *costs = arena_new(loader->arena, grid_squares(grid), sizeof *costs);
    maze->buildable = arena_new(loader->arena, grid_squares(grid), sizeof(bool));
    if (!costs || !maze->buildable) return false;
    grid->costs = costs;
    const Footprint whole = {.size = {grid->columns, grid->rows}};
    for (uint32_t i = 0; i < footprint_area(whole); i++) {
        const Terrain *terrain = section_at(&game->terrain, symbols.terrain[i]);
        if (terrain->blocks) continue;
        const Square square = footprint_square(grid, whole, i);
        costs[square] = (int32_t)terrain->cost;
        maze->buildable[square] = terrain->buildable;
        grid->cheapest = (int32_t)int_min(grid->cheapest, terrain->cost);
        grid->dearest = (int32_t)int_max(grid->dearest, terrain->cost);
    }
    return true;
}

static Square reserve_end(Loader *loader, Maze *maze, Cell cell, const Json *source) {
    const Square square = grid_square(&maze->grid, cell);
    maze->buildable[square] = false;
    if (!square)
        return problem_error(loader->problems, source, "out_of_bounds",
                             "[%d, %d] is off the grid, which has %d columns and %d rows", cell.column, cell.row,
                             maze->grid.columns, maze->grid.rows);
    if (!maze->grid.costs[square])
        return problem_error(loader->problems, source, "out_of_bounds", "[%d, %d] cannot be walked on", cell.column,
                             cell.row);
    return square;
}

static bool place_ends(Loader *loader, Maze *maze, Path *path, Squares *exits) {
    const Json *source = path->definition.source, *from = json_get(source, "from");
    if (path->points.count || path->next || !json_is(from, JSON_ARRAY) || !path->to.count)
        return problem_error(loader->problems, source, "conflict",
                             "on a grid, a path has `from` and `to`, and no `points` or `next`");
    Square *squares = arena_new(loader->arena, path->to.count, sizeof *squares);
    if (!squares) return false;
    *exits = (Squares){squares, path->to.count};
    path->start = reserve_end(loader, maze, path->from, from);
    bool are_sound = path->start != NO_SQUARE;
    for (uint32_t i = 0; i < path->to.count; i++) {
        squares[i] = reserve_end(loader, maze, path->to.items[i], json_at(json_get(source, "to"), i));
        are_sound &= squares[i] != NO_SQUARE;
    }
    return are_sound;
}

// Paths with the same exits share a flow field. Each path's exits are put in the next free place, so the search for an
// equal set ends there at the latest.
static bool assign_fields(Loader *loader, Maze *maze, const DefenseLevel *level) {
    Squares *exits = arena_new(loader->arena, level->paths.count, sizeof *exits);
    if (!exits) return false;
    maze->exits = exits;
    for (uint32_t i = 0; i < level->paths.count; i++) {
        Path *path = section_at(&level->paths, i);
        Squares *own = &exits[maze->fields];
        if (!place_ends(loader, maze, path, own)) return false;
        while (exits[path->field].count != own->count ||
               memcmp(exits[path->field].items, own->items, own->count * sizeof(Square)) != 0)
            path->field++;
        if (path->field == maze->fields) maze->fields++;
        if (maze->fields > FIELD_LIMIT || (uint64_t)maze->fields * grid_squares(&maze->grid) > FIELD_SQUARE_LIMIT)
            return problem_error(loader->problems, path->definition.source, "limit",
                                 "past the limit of %d different sets of exits, or of %d cells over all of them",
                                 FIELD_LIMIT, FIELD_SQUARE_LIMIT);
    }
    return true;
}

static bool build_fields(Loader *loader, Maze *maze) {
    const size_t squares = grid_squares(&maze->grid);
    uint8_t *passages = arena_new(loader->arena, 2, squares);
    Num *distances = arena_new(loader->arena, maze->fields * squares, sizeof *distances);
    if (!passages || !distances) return false;
    maze->passages = passages;
    maze->distances = distances;
    FlowWork work = {0};
    Flow flow = {&maze->grid, {passages, passages + squares}, .work = &work, .allocator = loader->arena->allocator};
    passages_reset(&maze->grid, flow.passages);
    for (uint32_t field = 0; field < maze->fields; field++) {
        flow.exits = maze->exits[field];
        flow.distances = distances + field * squares;
        loader->arena->failed |= !flow_build(&flow);
    }
    flow_work_free(flow.allocator, &work);
    return !loader->arena->failed;
}

void maze_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level) {
    Maze *maze = (Maze *)level->maze;
    const Json *source = level->definition.source;
    if (level->slots.count)
        problem_error(loader->problems, json_get(source, "slots"), "conflict",
                      "a level with a grid has no slots: towers go on its cells");
    if (!lay_out_grid(loader, game, maze, json_get(source, "grid")) || !assign_fields(loader, maze, level) ||
        !build_fields(loader, maze))
        return;
    for (uint32_t i = 0; i < level->paths.count; i++) {
        const Path *path = section_at(&level->paths, i);
        if (maze->distances[(size_t)path->field * grid_squares(&maze->grid) + path->start] == UNREACHABLE)
            problem_error(loader->problems, json_get(path->definition.source, "from"), "no_route",
                          "there is no route from [%d, %d] to any exit of \"%s\"", path->from.column, path->from.row,
                          path->definition.id);
    }
}

// Counts events in square bins laid over the map.
#include "rulesets/defense/analysis/map_chart.h"

#include "rulesets/defense/view/view.h"
#include "rulesets/defense/words.h"

#include <math.h>
#include <string.h>

enum { LANE_BINS = 36, MAZE_BINS = 48 }; // along the longer side, at most
enum { DEATHS, LEAKS, TOWERS, LAYERS };

static const char *const LAYER_KEYS[LAYERS] = {"deaths", "leaks", "towers"};

// With the sums of the events' offsets in the bin, so that its mark can stand where they happened.
typedef struct MapBin {
    float count, x, y;
} MapBin;

typedef struct MapChart {
    double left, bottom, side; // of a bin
    uint32_t columns, rows;
    const Template **templates; // by word
    bool is_maze;
} MapChart;

static double real(Num value) {
    return (double)value / NUM_ONE;
}

static void widen(Box *box, Point point) {
    box->low = (Point){int_min(box->low.x, point.x), int_min(box->low.y, point.y)};
    box->high = (Point){int_max(box->high.x, point.x), int_max(box->high.y, point.y)};
}

static const Path *path_at(const DefenseLevel *level, uint32_t index) {
    return section_at(&level->paths, index);
}

static MapChart chart_of_lanes(const DefenseLevel *level) {
    Box box = path_at(level, 0)->lane.box;
    for (uint32_t index = 1; index < level->paths.count; index++) {
        widen(&box, path_at(level, index)->lane.box.low);
        widen(&box, path_at(level, index)->lane.box.high);
    }
    EACH(const Point, slot, level->slots) widen(&box, *slot);
    // Areas may reach far beyond where a tower is of any use, so the map ends with the places that bots consider.
    EACH(const SuggestedSites, sites, level->sites)
        EACH(const Point, site, sites->points) widen(&box, *site);
    double width = real(box.high.x - box.low.x), height = real(box.high.y - box.low.y);
    double side = fmax(width, height) / (LANE_BINS - 1);
    return (MapChart){real(box.low.x) - side / 2, real(box.low.y) - side / 2, side, (uint32_t)lround(width / side) + 1,
                      (uint32_t)lround(height / side) + 1};
}

static MapChart chart_of_maze(const Grid *grid) {
    uint32_t columns = (uint32_t)grid->columns, rows = (uint32_t)grid->rows;
    uint32_t side = ((uint32_t)int_max(columns, rows) + MAZE_BINS - 1) / MAZE_BINS;
    return (MapChart){0, 0, side, (columns + side - 1) / side, (rows + side - 1) / side, .is_maze = true};
}

static size_t bin_count(const MapChart *chart) {
    return (size_t)chart->columns * chart->rows;
}

static void count_at(const MapChart *chart, MapBin *layer, Point point) {
    double x = (real(point.x) - chart->left) / chart->side, y = (real(point.y) - chart->bottom) / chart->side;
    double column = fmin(fmax(floor(x), 0), chart->columns - 1), row = fmin(fmax(floor(y), 0), chart->rows - 1);
    MapBin *bin = layer + (size_t)(row * chart->columns + column);
    *bin = (MapBin){bin->count + 1, bin->x + (float)(x - column), bin->y + (float)(y - row)};
}

// In a maze a tower counts in every cell that it covers.
static void count_tower(const MapChart *chart, MapBin *layer, Point centre, const Tower *tower) {
    Cell size = chart->is_maze ? tower->size : (Cell){1, 1};
    for (int32_t row = 0; row < size.row; row++)
        for (int32_t column = 0; column < size.column; column++)
            count_at(
                chart, layer,
                (Point){centre.x + NUM(2 * column + 1 - size.column) / 2, centre.y + NUM(2 * row + 1 - size.row) / 2});
}

static void on_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    const MapChart *chart = analyser->plan;
    MapBin *bins = notes;
    for (const Event *event = events; event < events + count; event++) {
        const Template *template = chart->templates[event->entity_template];
        Point point = {event->x, event->y};
        if (event->kind == EVENT_TOWER_BUILT)
            count_tower(chart, bins + TOWERS * bin_count(chart), point, template->tower);
        else if (template->role == ROLE_ENEMY)
            count_at(chart, bins + (event->kind == EVENT_DIED ? DEATHS : LEAKS) * bin_count(chart), point);
    }
}

static void fold(const Batch *batch, const SeedGroup *group) {
    MapBin *sums = batch->tally;
    const MapBin *bins = group->notes[0];
    for (size_t index = 0; index < batch->tally_size / sizeof(MapBin); index++)
        sums[index] = (MapBin){sums[index].count + bins[index].count, sums[index].x + bins[index].x,
                               sums[index].y + bins[index].y};
}

static bool open_survey(Arm *arm, Setup setup, MapChart *chart) {
    Analysis *analysis = arm_open(arm, setup, true) ? analyser_mute(&arm->analyser) : NULL;
    chart->templates = arena_new(&arm->analyser.arena, setup.game->words.entries.count, sizeof(const Template *));
    if (!analysis || !chart->templates) return false;
    const Section *templates = &((const DefenseGame *)setup.game)->templates;
    for (uint32_t index = 0; index < templates->count; index++) {
        const Template *template = section_at(templates, index);
        chart->templates[template->definition.word] = template;
    }
    analysis->on_events = on_events;
    arm->analyser.plan = chart;
    arm->analyser.notes_size = LAYERS * bin_count(chart) * sizeof(MapBin);
    arm->analyser.event_kinds =
        UINT64_C(1) << EVENT_DIED | UINT64_C(1) << EVENT_LEAKED | UINT64_C(1) << EVENT_TOWER_BUILT;
    return true;
}

static bool is_entered(const DefenseLevel *level, const Path *path) {
    EACH(const Wave, wave, level->waves) {
        EACH(const Group, group, wave->groups) {
            EACH(const Path *const, route, group->routes)
                if (*route == path) return true;
        }
    }
    return false;
}

// A lane runs on through every path that it joins, so only those that waves enter by are needed.
static void write_lanes(const DefenseLevel *level, JsonWriter *writer) {
    json_begin_array(writer, "slots");
    EACH(const Point, slot, level->slots) json_write_point(writer, NULL, *slot);
    json_end_array(writer);
    json_begin_array(writer, "routes");
    for (uint32_t index = 0; index < level->paths.count; index++) {
        if (!is_entered(level, path_at(level, index))) continue;
        const Lane *lane = &path_at(level, index)->lane;
        json_begin_array(writer, NULL);
        for (uint32_t segment = 0; segment < lane->count; segment++)
            json_write_point(writer, NULL, lane->segments[segment].from);
        json_write_point(writer, NULL, lane_point(lane, 0));
        json_end_array(writer);
    }
    json_end_array(writer);
}

// Rows from the bottom, with a character for each bin's first cell: '#' is closed, '.' can be built on, and ' ' can
// only be walked.
static void write_maze(const DefenseLevel *level, const MapChart *chart, JsonWriter *writer) {
    const Maze *maze = level->maze;
    json_begin_array(writer, "ground");
    for (uint32_t row = 0; row < chart->rows; row++) {
        char text[MAZE_BINS + 1] = {0};
        for (uint32_t column = 0; column < chart->columns; column++) {
            Point corner = {NUM((int64_t)(column * chart->side)), NUM((int64_t)(row * chart->side))};
            Square square = grid_square(&maze->grid, grid_cell_at(&maze->grid, corner));
            text[column] = *(maze->buildable[square] ? "." : maze->grid.costs[square] ? " " : "#");
        }
        json_write_string(writer, NULL, text);
    }
    json_end_array(writer);
    json_begin_array(writer, "routes");
    for (uint32_t index = 0; index < level->paths.count; index++) {
        const Path *path = path_at(level, index);
        json_begin_array(writer, NULL);
        json_write_point(writer, NULL, grid_centre(&maze->grid, path->start));
        for (uint32_t exit = 0; exit < path->to.count && exit < MAZE_BINS; exit++)
            json_write_point(writer, NULL, grid_centre(&maze->grid, grid_square(&maze->grid, path->to.items[exit])));
        json_end_array(writer);
    }
    json_end_array(writer);
}

static void write_rounded(JsonWriter *writer, const char *key, double value) {
    json_write_num(writer, key, llround(value * NUM_ONE));
}

static void write_layer(const MapChart *chart, const MapBin *bins, uint64_t games, JsonWriter *writer) {
    double total = 0;
    json_begin_array(writer, "marks");
    for (uint32_t row = 0; row < chart->rows; row++)
        for (uint32_t column = 0; column < chart->columns; column++) {
            const MapBin *bin = &bins[row * chart->columns + column];
            double count = bin->count;
            if (count == 0) continue;
            total += count;
            json_begin_array(writer, NULL);
            write_rounded(writer, NULL, chart->left + (column + (double)bin->x / count) * chart->side);
            write_rounded(writer, NULL, chart->bottom + (row + (double)bin->y / count) * chart->side);
            write_rounded(writer, NULL, count / (double)games);
            json_end_array(writer);
        }
    json_end_array(writer);
    write_rounded(writer, "total", total / (double)games);
}

static void write_map(const Setup *setup, const MapChart *chart, const Batch *batch, JsonWriter *writer) {
    const DefenseLevel *level = (const DefenseLevel *)setup->level;
    json_begin_object(writer, "map");
    json_write_unsigned(writer, "games", batch->done);
    json_write_real(writer, "left", chart->left);
    json_write_real(writer, "bottom", chart->bottom);
    json_write_real(writer, "side", chart->side);
    json_write_unsigned(writer, "columns", chart->columns);
    json_write_unsigned(writer, "rows", chart->rows);
    if (level->maze)
        write_maze(level, chart, writer);
    else
        write_lanes(level, writer);
    if (level->areas.count) level_write_areas(level, &setup->game->words, writer);
    for (size_t layer = 0; layer < LAYERS; layer++) {
        json_begin_object(writer, LAYER_KEYS[layer]);
        write_layer(chart, (const MapBin *)batch->tally + layer * bin_count(chart), batch->done, writer);
        json_end_object(writer);
    }
    json_end_object(writer);
}

sand_result defense_map_chart(Lab *lab, const Setup *setup, uint64_t seed, uint64_t games, JsonWriter *writer) {
    const DefenseLevel *level = (const DefenseLevel *)setup->level;
    if (!level->paths.count) return SAND_OK;
    MapChart chart = level->maze ? chart_of_maze(&level->maze->grid) : chart_of_lanes(level);
    Arm arm;
    bool opened = open_survey(&arm, *setup, &chart);
    void *sums = opened ? arena_new(&arm.analyser.arena, 1, arm.analyser.notes_size) : NULL;
    Batch batch = {"drawing the map", &arm, 1, seed, games, 0, sums, arm.analyser.notes_size, fold};
    sand_result result = sums ? lab_play(lab, &batch) : SAND_ERROR_MEMORY;
    if (result >= 0 && batch.done) write_map(setup, &chart, &batch, writer);
    arm_close(&arm);
    return result;
}

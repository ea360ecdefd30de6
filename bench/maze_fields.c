// A full flow field against libtcod's Dijkstra, and a build against a full field, on 512 x 512 maps.
// usage: maze_fields [MAP...]   With no Moving AI maps named, it makes its own.
// libtcod cuts corners, so it is a yardstick for time and not for distances.
#include "engine/packs/load.h"
#include "engine/play.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SIDE = 512, RUNS = 5, BUILDS = 401, MADE_MAPS = 3 };

typedef struct Map {
    char rows[SIDE][SIDE + 1];
    Cell start, exit;
} Map;

static void give_up(const char *why) {
    (void)fprintf(stderr, "maze_fields: %s\n", why);
    exit(2);
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool is_less(const void *first, const void *second, void *context) {
    (void)context;
    return *(const double *)first < *(const double *)second;
}

static double median(double *values, size_t count) {
    sort_items(values, count, sizeof *values, is_less, NULL);
    return values[count / 2];
}

static void read_map(const char *path, Map *map) {
    FILE *file = fopen(path, "r");
    char line[SIDE + 8];
    for (int row = -4; row < SIDE; row++) { // after four lines of header
        if (!file || !fgets(line, sizeof line, file) || (row >= 0 && strlen(line) < SIDE))
            give_up("expected a 512 x 512 map");
        for (int column = 0; row >= 0 && column < SIDE; column++)
            map->rows[row][column] = strchr(".GS", line[column]) ? '.' : '#';
    }
    (void)fclose(file);
}

// Scattered rocks, and rooms of two sizes with a door in each wall.
static const char *make_map(int kind, Map *map) {
    static const char *const names[MADE_MAPS] = {"rocks", "small rooms", "large rooms"};
    const int room = kind == 1 ? 8 : 32;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            const uint32_t door =
                1 + random_below(random_mix((uint64_t)(row / room) * SIDE + column / room + 1), room - 1);
            const bool is_wall =
                (row % room == 0 && column % room != (int)door) || (column % room == 0 && row % room != (int)door);
            const bool is_rock = random_below(random_mix((uint64_t)row * SIDE + column + 1), 4) == 0;
            map->rows[row][column] = (kind ? is_wall : is_rock) ? '#' : '.';
        }
    return names[kind];
}

static State *open_map(const Map *map) {
    Buffer text = {0};
    Problems problems = {0};
    buffer_printf(
        &text,
        "{\"format\": 1, \"ruleset\": \"defense\", \"templates\": {\"wall\": {\"tower\": {}}}, \"levels\": {\"map\": {"
        "\"towers\": [\"wall\"], \"waves\": [{}], \"paths\": {\"main\": {\"from\": [%d, %d], \"to\": [[%d, %d]]}},"
        "\"grid\": {\"diagonal\": true, \"rows\": [",
        map->start.column, map->start.row, map->exit.column, map->exit.row);
    for (int row = 0; row < SIDE; row++) buffer_printf(&text, "%s\"%s\"", row ? "," : "", map->rows[row]);
    buffer_print(&text, "]}}}}");
    const Json *pack = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
    Game *game = NULL;
    State *state = pack && game_load(pack, NULL, &problems, &game) == SAND_OK ? state_new(game) : NULL;
    problems_free(&problems);
    buffer_free(&text);
    return state && state_reset(state, section_at(game->levels, 0), 1) == SAND_OK ? state : NULL;
}

// The ends are near opposite corners, as far out as leaves a route between them.
static State *open_with_a_route(Map *map) {
    for (int inset = 1; inset < SIDE / 2; inset++) {
        map->start = (Cell){inset, inset};
        map->exit = (Cell){SIDE - inset, SIDE - inset};
        State *state = open_map(map);
        if (state) return state;
    }
    give_up("the map has no route across it");
    return NULL;
}

static double time_libtcod(const Map *map) {
    TCOD_Map *theirs = TCOD_map_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        TCOD_map_set_properties(theirs, i % SIDE, i / SIDE, true, map->rows[i / SIDE][i % SIDE] == '.');
    TCOD_dijkstra_t dijkstra = TCOD_dijkstra_new(theirs, 1.4142F);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const double start = seconds();
        TCOD_dijkstra_compute(dijkstra, map->exit.column, map->exit.row);
        times[run] = seconds() - start;
    }
    TCOD_dijkstra_delete(dijkstra);
    TCOD_map_delete(theirs);
    return median(times, RUNS);
}

static double time_field(Battle *battle) {
    const Flow flow = maze_flow(battle, 0);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const double start = seconds();
        if (!flow_build(&flow)) give_up("out of memory");
        times[run] = seconds() - start;
    }
    return median(times, RUNS);
}

// Builds on random free cells, through the command itself. Those that would block the way count too.
static double time_build(Battle *battle) {
    RandomStream random = {1};
    double times[BUILDS];
    for (int build = 0; build < BUILDS;) {
        const Square square = random_below(random_next(&random), grid_squares(battle_grid(battle)));
        const Command command = build_command(battle, square, battle_level(battle)->towers.items[0]);
        const double start = seconds();
        const Word reason = state_apply(&battle->state, &command);
        if (!reason || reason == REASON_BLOCKS_PATH) times[build++] = seconds() - start;
    }
    return median(times, BUILDS);
}

int main(int argc, char **argv) {
    static Map map;
    const int count = argc > 1 ? argc - 1 : MADE_MAPS;
    double log_lead = 0, least_saving = INFINITY;
    for (int i = 0; i < count; i++) {
        const char *name = argc > 1 ? argv[i + 1] : make_map(i, &map);
        if (argc > 1) read_map(name, &map);
        State *state = open_with_a_route(&map);
        const double theirs = time_libtcod(&map), field = time_field(battle_of(state)),
                     build = time_build(battle_of(state));
        printf("%-22s field %5.2f ms, %4.1fx libtcod's speed; median build %5.1f us, %4.0fx a field's\n",
               strrchr(name, '/') ? strrchr(name, '/') + 1 : name, field * 1e3, theirs / field, build * 1e6,
               field / build);
        log_lead += log(theirs / field) / count;
        least_saving = fmin(least_saving, field / build);
        Game *game = (Game *)state->game;
        state_free(state);
        game_free(game);
    }
    printf("mazes: a field at %.1fx libtcod's speed (geometric mean; target 3); a build at %.0fx a field's or more "
           "(target 20)\n",
           exp(log_lead), least_saving);
    return exp(log_lead) >= 3 && least_saving >= 20 ? 0 : 1;
}

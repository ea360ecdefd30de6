// What it costs to clone, hash, save and load a state, half way through a game that greedy bots play.
// usage: states_bench GAME LEVEL [GAME LEVEL...]
#include "author/pack.h"
#include "engine/packs/load.h"
#include "engine/play.h"
#include "engine/storage/snapshot.h"
#include "lab/batch/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 7, RUNS_IN_SECOND = 100 };

typedef struct Bench {
    State *state, *other;
    Buffer snapshot;
    uint64_t hash;
} Bench;

static void require(bool holds, const char *otherwise) {
    if (holds) return;
    (void)fprintf(stderr, "states_bench: %s\n", otherwise);
    exit(2);
}

static void clone_state(Bench *bench) {
    require(state_copy(bench->other, bench->state) == SAND_OK, "a clone failed");
}

static void hash_state(Bench *bench) {
    bench->hash = state_hash(bench->state);
}

static void save_state(Bench *bench) {
    require(state_save(bench->state, &bench->snapshot) == SAND_OK, "a save failed");
}

static void load_state(Bench *bench) {
    Problems problems = {0};
    require(state_load(bench->other, buffer_text(&bench->snapshot), bench->snapshot.size, false, &problems) == SAND_OK,
            "a load failed");
    problems_free(&problems);
}

static double cpu_seconds(void (*work)(Bench *), Bench *bench, uint32_t times) {
    const clock_t start = clock();
    for (uint32_t i = 0; i < times; i++) work(bench);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool is_less(const void *first, const void *second, void *context) {
    (void)context;
    return *(const double *)first < *(const double *)second;
}

static double median_microseconds(void (*work)(Bench *), Bench *bench) {
    uint32_t times = 1;
    while (cpu_seconds(work, bench, times) < 1.0 / RUNS_IN_SECOND) times *= 2;
    double runs[RUNS];
    for (int run = 0; run < RUNS; run++) runs[run] = cpu_seconds(work, bench, times) / times;
    sort_items(runs, RUNS, sizeof *runs, is_less, NULL);
    return runs[RUNS / 2] * 1e6;
}

static void measure(const char *path, State *state) {
    Bench bench = {.state = state, .other = state_new(state->game)};
    require(bench.other, "out of memory");
    const double clone = median_microseconds(clone_state, &bench), hash = median_microseconds(hash_state, &bench);
    require(state_hash(bench.other) == bench.hash, "the clone differs");
    const double save = median_microseconds(save_state, &bench), load = median_microseconds(load_state, &bench);
    require(state_hash(bench.other) == bench.hash, "what was loaded differs");
    printf("| `%s`, `%s` | %u | %.1f KB | %.2f | %.1f | %.0f | %.0f |\n", path, state->level->id, state->entities.count,
           (double)bench.snapshot.size / 1000, clone, hash, save, load);
    buffer_free(&bench.snapshot);
    state_free(bench.other);
}

static void play_half(const char *path, const char *level) {
    Sources sources = {0};
    const Json *pack = pack_read(&sources, path);
    Game *game = NULL;
    require(pack && game_load(pack, NULL, &sources.problems, &game) == SAND_OK, "the game does not load");
    const Text bot = "greedy";
    const Setup setup = {game, game_level(game, level), .bots = {&bot, 1}, .step_limit = NO_STEP_LIMIT};
    require(setup.level, "there is no such level");
    Driver driver;
    require(driver_open(&driver, &setup, &sources.problems) >= 0 && driver_play(&driver, 1) >= 0, "the game failed");
    driver.setup.step_limit = driver.steps / 2;
    require(driver_play(&driver, 1) >= 0, "the game failed");
    measure(path, driver.state);
    driver_close(&driver);
    game_free(game);
    sources_free(&sources);
}

int main(int count, char **arguments) {
    require(count > 1 && count % 2, "usage: states_bench GAME LEVEL [GAME LEVEL...]");
    puts("| State | Entities | Snapshot | Clone, µs | Hash, µs | Save, µs | Load, µs |");
    puts("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (int i = 1; i < count; i += 2) play_half(arguments[i], arguments[i + 1]);
    return EXIT_SUCCESS;
}

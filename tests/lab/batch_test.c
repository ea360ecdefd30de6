// The batch runner: order, threads and interruption. CI also runs this under ThreadSanitizer.
#include "support/test.h"

#include "lab/batch/level_run.h"
#include "support/games.h"

static const Text RANDOM = "random";

static Setup setup_of(const Game *game) {
    return (Setup){game, game_level(game, NULL), .bots = {&RANDOM, 1}, .step_limit = NO_STEP_LIMIT};
}

static Totals totals_of(uint32_t threads, Lab lab, const Game *game, uint64_t seed, uint64_t games) {
    Problems problems = {0};
    Executor executor = thread_executor(threads);
    lab.executor = &executor;
    lab.problems = &problems;
    LevelRun run;
    assert_int_equal(level_run_play(&run, &lab, setup_of(game), seed, games, NULL), SAND_OK);
    Totals totals = run.totals;
    level_run_free(&run);
    problems_free(&problems);
    return totals;
}

static void threads_change_nothing_in_any_ruleset(void **unused) {
    (void)unused;
    const char *paths[] = {"src/rulesets/defense/starter", "src/rulesets/cards/starter",
                           "src/rulesets/tactics/starter"};
    for (size_t index = 0; index < COUNT_OF(paths); index++) {
        Game *game = test_game_file(paths[index], NULL);
        Totals one = totals_of(1, (Lab){0}, game, 2, 61), many = totals_of(5, (Lab){0}, game, 2, 61);
        assert_int_equal(one.games, 61);
        assert_memory_equal(&one, &many, sizeof one);
        game_free(game);
    }
}

static atomic_bool stop;

static void stop_after_fifty(void *listener, const char *label, uint64_t done, uint64_t total) {
    (void)listener, (void)label, (void)total;
    if (done >= 50) atomic_store(&stop, true);
}

static void an_interrupted_batch_holds_the_first_seeds(void **unused) {
    (void)unused;
    Game *game = test_game_file("src/rulesets/cards/starter", NULL);
    Totals cut = totals_of(4, (Lab){.stop = &stop, .progress = stop_after_fifty}, game, 1, 100000000);
    assert_in_range(cut.games, 50, 10000);
    Totals whole = totals_of(1, (Lab){0}, game, 1, cut.games);
    assert_memory_equal(&cut, &whole, sizeof cut);
    game_free(game);
}

static void *open_nothing(void *context) {
    return context;
}

static void close_nothing(void *tools) {
    (void)tools;
}

static bool make_square(void *tools, uint64_t number, void *record) {
    (void)tools;
    *(uint64_t *)record = number * number;
    return true;
}

static bool take_square(void *taker, const void *record) {
    uint64_t *next = taker;
    assert_int_equal(*(const uint64_t *)record, *next * *next);
    return ++*next < 50000;
}

static void records_arrive_in_order_round_the_ring_until_no_more_are_wanted(void **unused) {
    uint64_t next = 7;
    Work work = {next, 1000000, sizeof next, unused, open_nothing, close_nothing, make_square, take_square, &next};
    Executor executor = thread_executor(6);
    assert_int_equal(executor.run(&executor, &work, 0), SAND_OK);
    assert_int_equal(next, 50000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing_in_any_ruleset),
        cmocka_unit_test(an_interrupted_batch_holds_the_first_seeds),
        cmocka_unit_test(records_arrive_in_order_round_the_ring_until_no_more_are_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

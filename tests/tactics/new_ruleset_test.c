// The manual's example of a new ruleset gets everything that the manual says it does, with no change to the engine.
#include "../../examples/ruleset/nim.c" // NOLINT(bugprone-suspicious-include): it is in no library

#include "lab/batch/driver.h"
#include "support/conformance.h"
#include "support/test.h"

#include <sandtable/extend.h>

static const char PATH[] = "examples/ruleset/nim.yaml";

static void it_conforms(void **unused) {
    (void)unused;
    Counting counting;
    sand_host *host;
    counting_start(&counting);
    assert_int_equal(sand_host_new(&counting.allocator, NULL, 0, 0, &host, NULL), SAND_OK);
    Game *game = test_game_file(PATH, &(LoadOptions){.host = host, .ruleset = &nim_ruleset});
    for (uint64_t seed = 1; seed <= 10; seed++)
        conformance_play(&(Trial){PATH, game, section_at(game->levels, seed % 2), seed, &counting});
    game_free(game);
    sand_host_free(host);
}

// Neither pile is a multiple of one more than the largest take, so the first seat can always win.
static void the_shared_bots_win_what_can_be_won(void **unused) {
    (void)unused;
    Game *game = test_game_file(PATH, &(LoadOptions){.ruleset = &nim_ruleset});
    static const Text pairs[][2] = {
        {"greedy", "random"}, {"greedy", "search"}, {"search", "greedy"}, {"search", "idle"}};
    for (uint32_t round = 0; round < 2 * COUNT_OF(pairs); round++) {
        Problems problems = {0};
        Driver driver;
        const Setup setup = {game, section_at(game->levels, round % 2), .bots = {pairs[round / 2], 2}, NO_STEP_LIMIT};
        assert_int_equal(driver_open(&driver, &setup, &problems), SAND_OK);
        assert_true(driver_play(&driver, round) >= 0);
        assert_int_equal(driver.state->outcome, SAND_VICTORY);
        driver_close(&driver);
        problems_free(&problems);
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_conforms),
                                       cmocka_unit_test(the_shared_bots_win_what_can_be_won)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

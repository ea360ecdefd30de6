// What every bot shares: polling, streams, and the bots idle and random.
#include "support/test.h"

#include "lab/batch/driver.h"
#include "support/games.h"

static State *started(const Game *game, uint64_t seed) {
    State *state = state_new(game);
    assert_true(state_reset(state, game_level(game, NULL), seed) >= 0);
    return state;
}

static uint64_t hash_when_polled_every_tick(const Game *game, const char *spec, uint64_t seed) {
    State *state = started(game, seed);
    sand_bot *bot;
    assert_int_equal(sand_bot_new(game, spec, seed, &bot, NULL), SAND_OK);
    while (state->outcome == SAND_PLAYING) {
        Command command;
        for (int poll = 0; poll < 3; poll++)
            if (sand_bot_choose(bot, state, 0, &command, sizeof command) == 1) state_send(state, &command);
        state_step(state, 1);
    }
    uint64_t hash = state_hash(state);
    sand_bot_free(bot);
    state_free(state);
    return hash;
}

static void a_host_that_polls_often_gets_the_drivers_game(void **unused) {
    (void)unused;
    Game *game = test_game_file("src/rulesets/defense/starter", NULL);
    const Text specs[] = {"random", "greedy", "Greedy:level=2,force=mage", "random:ban=\"archer\""};
    for (size_t index = 0; index < COUNT_OF(specs); index++) {
        Problems problems = {0};
        Driver driver;
        Setup setup = {game, game_level(game, NULL), .bots = {&specs[index], 1}, .step_limit = NO_STEP_LIMIT};
        assert_int_equal(driver_open(&driver, &setup, &problems), SAND_OK);
        for (uint64_t seed = 1; seed <= 3; seed++) {
            assert_int_equal(driver_play(&driver, seed), 0);
            assert_int_equal(state_hash(driver.state), hash_when_polled_every_tick(game, specs[index], seed));
        }
        driver_close(&driver);
        problems_free(&problems);
    }
    game_free(game);
}

static void random_is_uniform_and_looks_about_once_a_second(void **unused) {
    (void)unused;
    enum { DRAWS = 11000, CHOICES = 11 }; // two towers on five slots, or calling the wave
    Game *game = test_game_file("src/rulesets/defense/starter", NULL);
    State *state = started(game, 1);
    Commands legal = {0};
    state_legal(state, 0, &legal);
    assert_int_equal(legal.count, CHOICES);
    sand_bot *bot;
    assert_int_equal(sand_bot_new(game, "random", 0, &bot, NULL), SAND_OK);
    int counts[CHOICES] = {0};
    int64_t waited = 0;
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        Command chosen;
        bot_reset(bot, seed);
        assert_int_equal(bot_choose(bot, state, 0, &chosen), 1);
        waited += bot->wake;
        for (int index = 0; index < CHOICES; index++) {
            const Command *choice = &legal.items[index];
            counts[index] +=
                choice->kind == chosen.kind && choice->name == chosen.name && choice->index == chosen.index;
        }
    }
    for (int index = 0; index < CHOICES; index++) assert_in_range(counts[index], 880, 1120);
    assert_in_range(waited, 29 * DRAWS, 31 * DRAWS);
    array_free(&game->allocator, &legal.raw);
    sand_bot_free(bot);
    state_free(state);
    game_free(game);
}

static void idle_ends_its_turn_and_waits_out_of_turn(void **unused) {
    (void)unused;
    Game *game = test_game_file("src/rulesets/tactics/starter", NULL);
    State *state = started(game, 1);
    int32_t seat = game->ruleset->seat_to_act(state);
    sand_bot *bot;
    Command command;
    assert_int_equal(sand_bot_new(game, "idle:level=3", 1, &bot, NULL), SAND_ERROR_DATA);
    assert_int_equal(sand_bot_new(game, "idle", 1, &bot, NULL), SAND_OK);
    assert_int_equal(sand_bot_choose(bot, state, 1 - seat, &command, sizeof command), 0);
    assert_int_equal(sand_bot_choose(bot, state, 9, &command, sizeof command), SAND_ERROR_ARGUMENT);
    assert_int_equal(sand_bot_choose(bot, state, seat, &command, sizeof command), 1);
    assert_int_equal(command.kind, game->ruleset->pass);
    sand_bot_free(bot);
    state_free(state);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_that_polls_often_gets_the_drivers_game),
        cmocka_unit_test(random_is_uniform_and_looks_about_once_a_second),
        cmocka_unit_test(idle_ends_its_turn_and_waits_out_of_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

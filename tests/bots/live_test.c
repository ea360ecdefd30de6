// The real-time bots: they solve puzzles whose answers follow from the rules, and they do not peek, stumble or leak.
#include "lab/batch/driver.h"
#include "rulesets/defense/rules/battle.h"
#include "rulesets/defense/words.h"
#include "support/games.h"
#include "support/test.h"

enum { SEEDS = 20, COMMAND_LIMIT = 400 };
static const Text PLAYERS[] = {"greedy", "greedy:level=2", "search:steps=600,horizon=15"};

typedef struct Played {
    Command commands[COMMAND_LIMIT];
    uint32_t count, rejected;
    int32_t kills;
    uint64_t hash;
} Played;

static sand_result play_on(Driver *driver, uint64_t seed, Played *played) {
    *played = (Played){0};
    state_log(driver->state, UINT64_C(1) << EVENT_REJECTED);
    sand_result result = driver_start(driver, seed);
    Move move;
    while (result >= 0 && (result = driver_move(driver, INT32_MAX, &move)) > 0)
        if (!move.ticks && played->count < COMMAND_LIMIT) played->commands[played->count++] = move.command;
    if (result < 0) return result;
    state_events(driver->state, &played->rejected);
    played->kills = battle_of(driver->state)->kills;
    played->hash = state_hash(driver->state);
    return result;
}

// With a warm-up seed, the same bot first plays that game.
static sand_result try_play(const Game *game, const char *level, Text spec, uint64_t warm_up, uint64_t seed,
                            Played *played) {
    Problems problems = {0};
    Driver driver;
    const Setup setup = {game, game_level(game, level), .bots = {&spec, 1}, .step_limit = NO_STEP_LIMIT};
    sand_result result = driver_open(&driver, &setup, &problems);
    if (result >= 0 && warm_up) result = play_on(&driver, warm_up, played);
    if (result >= 0) result = play_on(&driver, seed, played);
    driver_close(&driver);
    problems_free(&problems);
    return result;
}

static Played play(const Game *game, const char *level, Text spec, uint64_t seed) {
    Played played;
    assert_true(try_play(game, level, spec, 0, seed, &played) >= 0);
    return played;
}

static uint32_t count_of(const Played *played, Word kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < played->count; i++) count += played->commands[i].kind == kind;
    return count;
}

static Command first_of(const Played *played, Word kind) {
    for (uint32_t i = 0; i < played->count; i++)
        if (played->commands[i].kind == kind) return played->commands[i];
    fail_msg("it sent no command of kind %u", kind);
    return (Command){0};
}

static void assert_first(const Game *game, const char *level, Word kind, const char *name) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Played played = play(game, level, "greedy", seed);
        assert_string_equal(words_text(&game->words, first_of(&played, kind).name), name);
    }
}

static void it_builds_for_what_is_coming(void **game) {
    assert_first(*game, "plain", COMMAND_BUILD, "archer"); // 14 a shot against 7
    assert_first(*game, "plated", COMMAND_BUILD, "mage");  // 7 against 2
    assert_first(*game, "crowd", COMMAND_BUILD, "mortar"); // 4 to each of a dozen
    assert_first(*game, "bats", COMMAND_BUILD, "mage");    // the pike cannot reach them
}

static void it_builds_where_most_passes(void **game) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Played plain = play(*game, "plain", "greedy", seed), traffic = play(*game, "traffic", "greedy", seed);
        assert_int_equal(first_of(&plain, COMMAND_BUILD).index, 2);
        assert_int_equal(first_of(&traffic, COMMAND_BUILD).index, 1);
    }
}

static void a_low_level_cannot_read_the_waves(void **game) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Played plain = play(*game, "plain", "search:level=3", seed);
        const Played plated = play(*game, "plated", "search:level=3", seed);
        assert_int_equal(first_of(&plain, COMMAND_BUILD).name, first_of(&plated, COMMAND_BUILD).name);
    }
}

static void it_saves_for_a_much_better_tower(void **game) {
    assert_first(*game, "thrift", COMMAND_BUILD, "cannon");
}

static void it_values_a_slow_unless_the_enemy_is_immune(void **game) {
    assert_first(*game, "slows", COMMAND_BUY_ABILITY, "chill");
    assert_first(*game, "yetis", COMMAND_BUY_ABILITY, "sting");
}

static void soldiers_and_heroes_go_to_the_busy_lane(void **game) {
    const Played rally = play(*game, "rally", "greedy", 1), hero = play(*game, "hero", "greedy", 1);
    assert_int_equal(first_of(&rally, COMMAND_SET_RALLY).y, NUM(4));
    assert_in_range(count_of(&rally, COMMAND_SET_RALLY), 1, 3);
    assert_int_equal(first_of(&hero, COMMAND_MOVE_HERO).y, NUM(6));
    assert_first(*game, "hero", COMMAND_SPEND_POINT, "smite");
}

static void a_hero_seeks_out_the_last_enemy(void **game) {
    assert_int_equal(play(*game, "stalemate", "greedy", 1).kills, 1);
}

static void a_spell_is_kept_for_the_crowd(void **game) {
    assert_int_equal(play(*game, "spell", "greedy", 1).kills, 8);
}

static void a_lever_is_pulled_in_time_unless_bots_are_told_not_to(void **game) {
    assert_int_equal(play(*game, "lever", "greedy", 1).kills, 1);
    assert_int_equal(play(*game, "forbidden_lever", "greedy", 1).kills, 0);
}

static void heavy_shots_go_to_the_boss(void **game) {
    assert_first(*game, "boss", COMMAND_SET_PRIORITY, "strongest");
}

static void it_calls_early_only_when_that_is_safe(void **game) {
    const Played lull = play(*game, "lull", "greedy", 1), onslaught = play(*game, "onslaught", "greedy", 1);
    assert_int_equal(count_of(&lull, COMMAND_CALL_WAVE), 2);
    assert_int_equal(count_of(&onslaught, COMMAND_CALL_WAVE), 1);
}

static void it_sells_a_tower_that_has_become_useless(void **game) {
    const Played played = play(*game, "change_of_air", "greedy", 1);
    assert_string_equal(words_text(&((Game *)*game)->words, first_of(&played, COMMAND_BUILD).name), "pike");
    assert_int_equal(count_of(&played, COMMAND_SELL), 1);
    assert_int_equal(count_of(&played, COMMAND_BUILD), 2);
}

static void a_banned_piece_is_planned_without(void **game) {
    const Played played = play(*game, "change_of_air", "greedy:ban=mage", 1);
    assert_int_equal(count_of(&played, COMMAND_SELL), 0);
    assert_int_equal(count_of(&played, COMMAND_BUILD), 1);
}

static void count_commands(const Game *game, Text level, uint64_t seed, uint32_t counts[DEFENSE_COMMAND_END]) {
    const Played played = play(game, level, "greedy", seed);
    assert_int_equal(played.rejected, 0);
    for (Word kind = FIRST_COMMAND; kind < DEFENSE_COMMAND_END; kind++) counts[kind] += count_of(&played, kind);
}

// No example has a reroll.
static void on_the_examples_it_uses_every_command_and_none_is_refused(void **unused) {
    (void)unused;
    Game *lanes = test_game_file("examples/lanes", NULL), *pop = test_game_file("examples/pop", NULL);
    uint32_t counts[DEFENSE_COMMAND_END] = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) count_commands(lanes, seed % 2 ? "sluices" : "lamp_hill", seed, counts);
    count_commands(pop, "duck_pond", 1, counts);
    for (Word kind = FIRST_COMMAND; kind < DEFENSE_COMMAND_END; kind++)
        if (kind != COMMAND_FIRE_TRIGGER && kind != COMMAND_REROLL_OFFERS && !counts[kind])
            fail_msg("never sent %s", words_text(&lanes->words, kind));
    game_free(lanes);
    game_free(pop);
}

// Twin bots see the game, and a copy whose rolls to come are different.
static void play_with_twins(const Game *game, Text spec) {
    State *state = state_new(game), *changed = state_new(game);
    assert_int_equal(state_reset(state, game_level(game, "eel_weir"), 1), SAND_OK);
    Bot *bots[2];
    for (int i = 0; i < 2; i++) assert_int_equal(sand_bot_new(game, spec, 1, &bots[i], NULL), SAND_OK);
    while (state->outcome == SAND_PLAYING) {
        assert_int_equal(state_copy(changed, state), SAND_OK);
        changed->seed = random_mix((uint64_t)state->time + 2);
        const uint64_t before = state_hash(state);
        Command command = {0}, twin = {0};
        const sand_result chosen = bot_choose(bots[0], state, 0, &command);
        assert_int_equal(bot_choose(bots[1], changed, 0, &twin), chosen);
        assert_true(command.kind == twin.kind && command.name == twin.name && command.entity == twin.entity &&
                    command.index == twin.index && command.x == twin.x && command.y == twin.y);
        assert_int_equal(state_hash(state), before);
        if (chosen) assert_int_equal(state_send(state, &command), SAND_OK);
        assert_true(state_step(state, (uint32_t)(bots[0]->wake - state->time)) > 0);
    }
    for (int i = 0; i < 2; i++) bot_free(bots[i]);
    state_free(state);
    state_free(changed);
}

static void rolls_to_come_change_no_choice(void **unused) {
    (void)unused;
    Game *game = test_game_file("examples/lanes", NULL);
    for (size_t i = 0; i < COUNT_OF(PLAYERS); i++) play_with_twins(game, PLAYERS[i]);
    game_free(game);
}

static void a_used_bot_plays_as_a_new_one(void **unused) {
    (void)unused;
    Game *game = test_game_file("examples/lanes", NULL);
    for (size_t i = 0; i < COUNT_OF(PLAYERS); i++) {
        Played used;
        assert_true(try_play(game, "eel_weir", PLAYERS[i], 7, 1, &used) >= 0);
        assert_int_equal(used.hash, play(game, "eel_weir", PLAYERS[i], 1).hash);
    }
    game_free(game);
}

static void any_allocation_may_fail(void **context) {
    Game *game = *context;
    Counting counting;
    counting_start(&counting);
    const sand_allocator usual = game->allocator;
    game->allocator = counting.allocator;
    static const Text specs[] = {"greedy:force=frost", "search:steps=100,horizon=5"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        counting.fail_at = counting.allocations = 0;
        const uint64_t expected = play(game, "slows", specs[i], 1).hash;
        for (uint64_t failing = 1, total = counting.allocations; failing <= total; failing++) {
            counting.allocations = 0;
            counting.fail_at = failing;
            Played played;
            const sand_result result = try_play(game, "slows", specs[i], 0, 1, &played);
            assert_true(result == SAND_ERROR_MEMORY || (result >= 0 && played.hash == expected));
            assert_int_equal(counting.blocks, 0);
        }
    }
    game->allocator = usual;
}

static int load_puzzles(void **game) {
    *game = test_game_file("tests/games/bot_puzzles.yaml", NULL);
    return 0;
}

static int free_puzzles(void **game) {
    game_free(*game);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_builds_for_what_is_coming),
        cmocka_unit_test(it_builds_where_most_passes),
        cmocka_unit_test(a_low_level_cannot_read_the_waves),
        cmocka_unit_test(it_saves_for_a_much_better_tower),
        cmocka_unit_test(it_values_a_slow_unless_the_enemy_is_immune),
        cmocka_unit_test(soldiers_and_heroes_go_to_the_busy_lane),
        cmocka_unit_test(a_hero_seeks_out_the_last_enemy),
        cmocka_unit_test(a_spell_is_kept_for_the_crowd),
        cmocka_unit_test(a_lever_is_pulled_in_time_unless_bots_are_told_not_to),
        cmocka_unit_test(heavy_shots_go_to_the_boss),
        cmocka_unit_test(it_calls_early_only_when_that_is_safe),
        cmocka_unit_test(it_sells_a_tower_that_has_become_useless),
        cmocka_unit_test(a_banned_piece_is_planned_without),
        cmocka_unit_test(on_the_examples_it_uses_every_command_and_none_is_refused),
        cmocka_unit_test(rolls_to_come_change_no_choice),
        cmocka_unit_test(a_used_bot_plays_as_a_new_one),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, load_puzzles, free_puzzles);
}

// The bots of turn-based games: they do not peek, loop or leak, and they see what their depth should show them.
#include "bots/turns/turn_bot.h"
#include "lab/batch/driver.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

static const Text TURN_BOTS[] = {"greedy", "greedy:level=4", "planner", "search:nodes=100",
                                 "search:method=mcts,nodes=100"};
static const Text SEARCHERS[] = {"search", "search:method=mcts"};

static Bot *make_bot(const Game *game, Text spec, uint64_t seed) {
    Bot *bot;
    assert_int_equal(sand_bot_new(game, spec, seed, &bot, NULL), SAND_OK);
    return bot;
}

static State *start(const Game *game, const char *level, uint64_t seed) {
    State *state = state_new(game);
    assert_int_equal(state_reset(state, game_level(game, level), seed), SAND_OK);
    return state;
}

static Command choose(Bot *bot, State *state) {
    Command command;
    assert_int_equal(bot_choose(bot, state, seat_to_act(state), &command), 1);
    return command;
}

// Returns how many commands the turn took.
static int play_turn(Bot *bot, State *state) {
    const int64_t turn = state->time;
    int count = 0;
    for (; state->time == turn && state->outcome == SAND_PLAYING; count++) {
        assert_in_range(count, 0, 2 * TURN_BOT_RUN_LIMIT);
        const Command command = choose(bot, state);
        assert_int_equal(state_send(state, &command), 0);
    }
    return count;
}

// Each seat has twin bots. One sees the game, and the other a copy in which all that is hidden has been changed.
static void play_with_twins(const Game *game, const char *level, Text spec, uint64_t seed) {
    State *state = start(game, level, seed), *changed = state_new(game);
    Bot *bots[2][2];
    for (int index = 0; index < 4; index++) bots[index / 2][index % 2] = make_bot(game, spec, seed);
    for (uint64_t step = 0; step < 120 && state->outcome == SAND_PLAYING; step++) {
        const int32_t seat = seat_to_act(state);
        assert_int_equal(state_copy(changed, state), SAND_OK);
        changed->seed = random_mix(seed + step + 1);
        if (game->ruleset->knowledge->resample) game->ruleset->knowledge->resample(changed, seat, changed->seed);
        const uint64_t before = state_hash(state);
        assert_int_not_equal(state_hash(changed), before);
        const Command command = choose(bots[seat][0], state), twin = choose(bots[seat][1], changed);
        if (memcmp(&command, &twin, sizeof command) != 0)
            fail_msg("%s on %s, seed %d, step %d: %s %u or %s %u", spec, level, (int)seed, (int)step,
                     words_text(&game->words, command.kind), command.entity, words_text(&game->words, twin.kind),
                     twin.entity);
        assert_int_equal(state_hash(state), before);
        assert_int_equal(state_send(state, &command), 0);
    }
    for (int index = 0; index < 4; index++) bot_free(bots[index / 2][index % 2]);
    state_free(state);
    state_free(changed);
}

static void changing_what_is_hidden_changes_no_choice(void **unused) {
    (void)unused;
    static const Text levels[][2] = {{"tests/games/card_medley.yaml", "duel"},
                                     {"examples/cards", "mire_and_ink"},
                                     {"examples/cards", "kites_and_ink"},
                                     {"examples/market", "market_day"},
                                     {"examples/tactics", "mirror"}};
    for (size_t index = 0; index < COUNT_OF(levels); index++) {
        Game *game = test_game_file(levels[index][0], NULL);
        for (uint64_t round = 0; round < 3 * COUNT_OF(TURN_BOTS); round++)
            play_with_twins(game, levels[index][1], TURN_BOTS[round % COUNT_OF(TURN_BOTS)], round + 1);
        game_free(game);
    }
}

static const char SMALL_GAME[] =
    "format: 1\n"
    "ruleset: cards\n"
    "templates:\n"
    "  cub: {cost: 1, attack: 1, health: 1}\n"
    "  bear: {cost: 1, attack: 4, health: 4}\n"
    "  lancer: {attack: 6, health: 4}\n"
    "  study: {type: spell, abilities: [{trigger: play, target: owner, do: [{draw: 1}]}]}\n"
    "  bolt: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{damage: 9}]}]}\n"
    "  pit: {type: secret, abilities: [{trigger: before_attack, target: triggerer, do: [destroy]}]}\n"
    "  tickle: {type: secret, abilities: [{trigger: before_attack, target: triggerer, do: [{heal: 1}]}]}\n"
    "  fidget: {abilities: [{trigger: activate, do: [{roll: 6}]}]}\n"
    "  miser: {abilities: [{trigger: activate, do: [{add: {health: 1}}]}]}\n"
    "  sling: {abilities: [{trigger: activate, target: opponent, do: [{damage: 1}]}]}\n"
    "levels:\n"
    "  lucky: {position: [{mana: 1, hand: [study, cub], board: [bear], deck: [bolt, cub]},\n"
    "                     {health: 9, board: [cub], secrets: [tickle], hand: [cub]}]}\n"
    "  unlucky: {position: [{mana: 1, hand: [study, cub], board: [bear], deck: [cub, bolt]},\n"
    "                       {health: 9, board: [cub], secrets: [pit], hand: [bolt]}]}\n"
    "  threat: {position: [{health: 6, board: [lancer]}, {board: [lancer, cub]}]}\n"
    "  fidget: {position: [{board: [fidget]}, {}]}\n"
    "  miser: {position: [{board: [miser]}, {}]}\n"
    "  sling: {position: [{board: [sling]}, {}]}\n";

// The same property without the ruleset's own resampling: two levels differ only in what seat 0 cannot see.
static void a_secret_or_a_lucky_draw_is_not_foreseen(void **unused) {
    (void)unused;
    Game *game = test_game_text(SMALL_GAME, NULL);
    for (uint64_t round = 0; round < 8 * COUNT_OF(TURN_BOTS); round++) {
        Command commands[2];
        for (int side = 0; side < 2; side++) {
            State *state = start(game, side ? "lucky" : "unlucky", round + side);
            Bot *bot = make_bot(game, TURN_BOTS[round % COUNT_OF(TURN_BOTS)], round);
            commands[side] = choose(bot, state);
            bot_free(bot);
            state_free(state);
        }
        assert_memory_equal(&commands[0], &commands[1], sizeof(Command));
    }
    game_free(game);
}

// By the weights, 6 damage to the seat and the lancer kept are worth more than a trade. But the reply would be fatal.
static void search_sees_the_reply(void **unused) {
    (void)unused;
    Game *game = test_game_text(SMALL_GAME, NULL);
    State *state = start(game, "threat", 1);
    const Id enemy_lancer = 4;
    Bot *shallow = make_bot(game, "search:depth=1", 1);
    assert_int_not_equal(choose(shallow, state).target, enemy_lancer);
    bot_free(shallow);
    for (size_t index = 0; index < COUNT_OF(SEARCHERS); index++) {
        Bot *bot = make_bot(game, SEARCHERS[index], 1);
        assert_int_equal(choose(bot, state).target, enemy_lancer);
        bot_free(bot);
    }
    state_free(state);
    game_free(game);
}

static int turn_length(const Game *game, const char *level, Text spec, int32_t outcome) {
    State *state = start(game, level, 1);
    Bot *bot = make_bot(game, spec, 1);
    const int count = play_turn(bot, state);
    assert_int_equal(state->outcome, outcome);
    bot_free(bot);
    state_free(state);
    return count;
}

static void a_free_action_is_used_while_it_helps_but_not_for_ever(void **unused) {
    (void)unused;
    Game *game = test_game_text(SMALL_GAME, NULL);
    for (size_t index = 0; index < COUNT_OF(TURN_BOTS); index++) {
        assert_in_range(turn_length(game, "fidget", TURN_BOTS[index], SAND_PLAYING), 1, 10);
        assert_in_range(turn_length(game, "miser", TURN_BOTS[index], SAND_PLAYING), 1, TURN_BOT_RUN_LIMIT + 1);
        if (!strstr(TURN_BOTS[index], "level"))
            assert_int_equal(turn_length(game, "sling", TURN_BOTS[index], SAND_VICTORY), 20);
    }
    game_free(game);
}

static void search_wins_every_puzzle_in_one_turn_and_greedy_none(void **unused) {
    (void)unused;
    Game *game = test_game_file("examples/cards", NULL);
    int puzzles = 0;
    for (uint32_t index = 0; index < game->levels->count; index++) {
        const char *id = ((const Definition *)section_at(game->levels, index))->id;
        if (strncmp(id, "puzzle", 6) != 0) continue;
        puzzles++;
        turn_length(game, id, "search", SAND_VICTORY);
        turn_length(game, id, "greedy", SAND_PLAYING);
    }
    assert_true(puzzles >= 4);
    game_free(game);
}

static sand_result play_game(const Game *game, const char *level, Text spec, uint64_t warm_up, uint64_t *hash) {
    Problems problems = {0};
    Driver driver;
    const Setup setup = {game, game_level(game, level), .bots = {&spec, 1}, 40};
    sand_result result = driver_open(&driver, &setup, &problems);
    if (result >= 0 && warm_up) result = driver_play(&driver, warm_up);
    if (result >= 0) result = driver_play(&driver, 7);
    if (result >= 0) *hash = state_hash(driver.state);
    driver_close(&driver);
    problems_free(&problems);
    return result;
}

static void a_used_bot_plays_as_a_new_one(void **unused) {
    (void)unused;
    Game *game = test_game_file("examples/cards", NULL);
    for (size_t index = 0; index < COUNT_OF(TURN_BOTS); index++) {
        uint64_t fresh = 0, used = 1;
        assert_true(play_game(game, "mirror", TURN_BOTS[index], 0, &fresh) >= 0);
        assert_true(play_game(game, "mirror", TURN_BOTS[index], 7, &used) >= 0);
        assert_int_equal(fresh, used);
    }
    game_free(game);
}

static void any_allocation_may_fail(void **unused) {
    (void)unused;
    Counting counting;
    counting_start(&counting);
    Game *game = test_game_file("examples/cards", NULL);
    const sand_allocator usual = game->allocator;
    game->allocator = counting.allocator;
    for (size_t index = 0; index < COUNT_OF(TURN_BOTS); index++) {
        uint64_t hash = 0, expected = 0;
        counting.fail_at = counting.allocations = 0;
        assert_true(play_game(game, "puzzle_encore", TURN_BOTS[index], 0, &expected) >= 0);
        for (uint64_t failing = 1, total = counting.allocations; failing <= total; failing++) {
            counting.allocations = 0;
            counting.fail_at = failing;
            const sand_result result = play_game(game, "puzzle_encore", TURN_BOTS[index], 0, &hash);
            assert_true(result == SAND_ERROR_MEMORY || (result >= 0 && hash == expected));
            assert_int_equal(counting.blocks, 0);
        }
    }
    game->allocator = usual;
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_what_is_hidden_changes_no_choice),
        cmocka_unit_test(a_secret_or_a_lucky_draw_is_not_foreseen),
        cmocka_unit_test(search_sees_the_reply),
        cmocka_unit_test(a_free_action_is_used_while_it_helps_but_not_for_ever),
        cmocka_unit_test(search_wins_every_puzzle_in_one_turn_and_greedy_none),
        cmocka_unit_test(a_used_bot_plays_as_a_new_one),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

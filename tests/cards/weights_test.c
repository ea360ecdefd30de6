// Two bots with different weights choose differently in the same position.
#include "bots/bot.h"
#include "support/games.h"
#include "support/test.h"

// The seat can pay for one card: 3 attack and 1 health, or 1 attack and 5 health.
static const char ONE_CARD[] = "format: 1\n"
                               "ruleset: cards\n"
                               "rules: {weights: {attack: 5}}\n"
                               "weights:\n"
                               "  careful: {features: {attack: 1}}\n"
                               "  fond: {pieces: {ox: 10}}\n"
                               "templates: {wolf: {cost: 1, attack: 3}, ox: {cost: 1, attack: 1, health: 5}}\n"
                               "levels: {table: {position: [{mana: 1, hand: [wolf, ox]}, {}]}}\n";

static Id card_played_by(const Game *game, State *state, const char *spec) {
    Problems problems = {0};
    Bot *bot = NULL;
    Command command = {0};
    assert_int_equal(bot_new(game, spec, &problems, &bot), SAND_OK);
    bot_reset(bot, 1);
    assert_int_equal(bot_choose(bot, state, 0, &command), 1);
    bot_free(bot);
    problems_free(&problems);
    return command.entity;
}

static void each_set_of_weights_makes_its_own_choice(void **context) {
    (void)context;
    enum { WOLF = 3, OX = 4 };
    Game *game = test_game_text(ONE_CARD, NULL);
    State *state = state_new(game);
    state_reset(state, game_level(game, NULL), 1);
    assert_int_equal(card_played_by(game, state, "greedy"), WOLF);               // 15 + 2 against 5 + 10
    assert_int_equal(card_played_by(game, state, "greedy:weights=careful"), OX); // 3 + 2 against 1 + 10
    assert_int_equal(card_played_by(game, state, "greedy:weights=fond"), OX);    // 15 + 2 against 5 + 10 + 10
    state_free(state);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_set_of_weights_makes_its_own_choice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

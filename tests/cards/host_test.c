// A host's hooks take part in the damage of card battles.
#include "rulesets/cards/rules/card.h"
#include "support/games.h"
#include "support/test.h"

static const char GAME[] = "format: 1\n"
                           "ruleset: cards\n"
                           "requires: {mine: 1}\n"
                           "abilities: {echo: {do: [{summon: {template: rat, count: 4}}, {heal: 2}]}}\n"
                           "templates: {rat: {}, bear: {attack: 3}, wall: {health: 9, statuses: [armor]}}\n"
                           "levels: {table: {position: [{board: [bear]}, {board: [wall]}]}}\n";

enum { BEAR = 3, WALL = 4 };

static void double_it(sand_call *call) {
    call->value *= 2;
}

static void answer(sand_call *call) {
    *(sand_num *)call->user = call->value;
    assert_int_equal(sand_call_apply(call, "echo", 0, call->target), SAND_OK);
}

static void hooks_change_a_hit_and_apply_effects(void **context) {
    (void)context;
    sand_num landed = 0;
    const sand_hook hooks[] = {{SAND_BEFORE_DAMAGE, "mine:double", double_it},
                               {SAND_AFTER_DAMAGE, "mine:answer", answer, &landed}};
    const sand_extension extension = {"mine", 1, COUNT_OF(hooks), hooks, sizeof *hooks};
    sand_host *host = NULL;
    assert_int_equal(sand_host_new(NULL, &extension, 1, sizeof extension, &host, NULL), SAND_OK);
    Game *game = test_game_text(GAME, &(LoadOptions){.host = host});
    State *state = state_new(game);
    state_reset(state, game_level(game, NULL), 1);

    assert_int_equal(state_send(state, &(Command){.kind = CARD_COMMAND_ATTACK, .entity = BEAR, .target = WALL}), 0);

    assert_int_equal(landed, NUM(2 * 3 - 1));
    assert_int_equal(card_health(card_at(duel_of(state), WALL)), 9 - 5 + 2);
    assert_int_equal(pile_of(duel_of(state), 0, ZONE_BOARD)->count, 5);
    assert_true(card_is_exhausted(card_at(duel_of(state), BEAR)));
    state_free(state);
    game_free(game);
    sand_host_free(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hooks_change_a_hit_and_apply_effects)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Bearers with many statuses use an index and memos. They play alike with those and with no shortcut at all.
#include "rulesets/defense/rules/battle.h"
#include "support/games.h"
#include "support/test.h"

enum { STATUSES = 40, TICKS = 300 };

static void write_status(Buffer *text, int number, RandomStream *random) {
    static const char *const stacks[] = {"refresh", "add", "separate, max_stacks: 5", "strongest"};
    static const char *const features[] = {
        "modify: [{stat: speed, mul: {add: [0.97, {mul: [value, 0.01]}]}}]",
        "modify: [{stat: speed, add: 0.02}, {stat: rage, add: value}]",
        "modify: [{stat: incoming, mul: 1.03}, {stat: max_health, add: 7}]",
        "modify: [{stat: incoming, add: {div: [age, 100]}}]",
        "shield: 3",
        "abilities: [{trigger: every, cooldown: 0.3, do: [{damage: {add: [0.3, rage]}}]}]",
        "silenced: true",
    };
    const char *stack = stacks[random_below(random_next(random), COUNT_OF(stacks))];
    const char *feature = features[random_below(random_next(random), COUNT_OF(features))];
    buffer_printf(text, "  s%d: {stack: %s, %s}\n", number, stack, feature);
}

static Game *cursed_game(RandomStream *random) {
    Buffer text = {0};
    buffer_printf(&text, "format: 1\nruleset: defense\nrules: {tick_rate: 10, auto_start_first: true}\nstatuses:\n");
    for (int i = 0; i < STATUSES; i++) write_status(&text, i, random);
    buffer_printf(&text, "templates: {ogre: {health: 90000000, motion: 0.1, stats: {rage: 0}}}\nlevels:\n  field:\n"
                         "    paths: {main: {points: [[0, 0], [900, 0]]}}\n"
                         "    waves: [{auto_delay: 0, groups: [{spawns: [{template: ogre, count: 3}]}]}]\n"
                         "    abilities:\n");
    for (int i = 0; i < STATUSES; i++)
        buffer_printf(&text,
                      "      - {trigger: every, cooldown: 0.4, chance: 0.4, target: all, do: [{roll: 4},\n"
                      "         {status: {id: s%d, value: rolled, duration: {mul: [rolled, 0.9]}}},\n"
                      "         {if: [{equals: [rolled, 1]}, {status: s%d}], then: [{remove_status: s%d}]}]}\n",
                      i, (i + 1) % STATUSES, (i + 2) % STATUSES);
    Game *game = test_game_text(buffer_text(&text), NULL);
    buffer_free(&text);
    return game;
}

static void the_caches_change_nothing(void **unused) {
    (void)unused;
    RandomStream random = {7};
    for (uint64_t round = 0; round < 3; round++) {
        Game *game = cursed_game(&random);
        State *quick = state_new(game), *plain = state_new(game);
        plain->plain = true;
        assert_int_equal(state_reset(quick, section_at(game->levels, 0), round), SAND_OK);
        assert_int_equal(state_reset(plain, section_at(game->levels, 0), round), SAND_OK);
        bool has_used_both = false;
        for (uint32_t tick = 1; tick <= TICKS; tick++) {
            assert_true(state_step(quick, 1) >= 0 && state_step(plain, 1) >= 0);
            has_used_both |= ability_state(quick)->stack_index.count && ability_state(quick)->stat_memos.count;
            // Hashing empties the caches, which must also be right when they are old.
            if (tick % 50 == 0) assert_int_equal(state_hash(quick), state_hash(plain));
        }
        assert_true(has_used_both);
        state_free(quick);
        state_free(plain);
        game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_caches_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

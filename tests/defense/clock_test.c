// A tower's cooldown is counted in ticks, so no speed or frame rate can make it drift.
#include "rulesets/defense/words.h"
#include "support/games.h"
#include "support/test.h"

static const char game_text[] =
    "format: 1\nruleset: defense\n"
    "templates: {post: {health: 1000000}, archer: {tower: {}, ranged: {range: 1, cooldown: 0.7, damage: 1}}}\n"
    "levels: {field: {towers: [archer], slots: [[0, 0]], paths: {main: {points: [[0, 0], [1, 0]]}},\n"
    "                 waves: [{groups: [{spawns: [{template: post, interval: 0}]}]}]}}\n";

// One minute of the game, in frames of that length.
static void check_shots(const Game *game, int32_t speed, uint32_t frame_microseconds) {
    State *state = state_new(game);
    state_log(state, UINT64_C(1) << EVENT_DAMAGED);
    assert_int_equal(state_reset(state, section_at(game->levels, 0), 1), SAND_OK);
    state_send(state,
               &(Command){.kind = COMMAND_BUILD, .flags = SAND_HAS_INDEX, .name = words_find(&game->words, "archer")});
    state_send(state, &(Command){.kind = COMMAND_CALL_WAVE});
    sand_clock clock = {.tick_rate = 30, .speed = NUM(speed)};
    for (int64_t left = 60000000 / speed; left > 0; left -= frame_microseconds)
        state_step(state,
                   (uint32_t)sand_clock_advance(&clock, sizeof clock, (uint32_t)int_min(left, frame_microseconds)));
    assert_int_equal(state->time, 1800);
    uint32_t count = 0;
    const Event *events = state_events(state, &count);
    assert_int_equal(count, 86); // at 3, and every 21 ticks up to 1,788
    for (uint32_t i = 0; i < count; i++) assert_int_equal(events[i].time, 3 + 21 * i);
    state_free(state);
}

static void cooldowns_do_not_drift_at_any_speed(void **unused) {
    (void)unused;
    Game *game = test_game_text(game_text, NULL);
    for (int32_t speed = 1; speed <= 3; speed++) {
        check_shots(game, speed, 16667);
        check_shots(game, speed, 6944);
        check_shots(game, speed, 91003);
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(cooldowns_do_not_drift_at_any_speed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

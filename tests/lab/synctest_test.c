// The sync test catches faults that are planted in a ruleset.
#include "support/test.h"

#include "engine/rulesets.h"
#include "lab/checks/synctest.h"
#include "support/games.h"

#include <string.h>

static void advance_with_a_wrong_shortcut(State *state, uint32_t ticks) {
    ruleset_find("defense")->advance(state, ticks);
    if (ticks > 1) state->last_id++;
}

static void advance_with_memory_outside_the_state(State *state, uint32_t ticks) {
    static Id calls;
    ruleset_find("defense")->advance(state, ticks);
    state->last_id += ++calls;
}

static bool restore_wrongly(State *state, Problems *problems) {
    state->last_id++;
    return ruleset_find("defense")->restore(state, problems);
}

static void expect_culprit(const Ruleset *ruleset, const char *culprit) {
    Game *game = test_game_file("src/rulesets/defense/starter", &(LoadOptions){.ruleset = ruleset});
    Problems problems = {0};
    SyncTest sync;
    assert_int_equal(sync_open(&sync, &(Setup){game, game_level(game, NULL), .step_limit = 20}, &problems), SAND_OK);
    assert_true(sync_start(&sync, 1) >= 0);
    while (sync_move(&sync) > 0) continue;
    assert_string_equal(sync.culprit ? sync.culprit : "none", culprit);
    if (sync.culprit) assert_non_null(strstr(buffer_text(&sync.difference), "last_id"));
    sync_close(&sync);
    problems_free(&problems);
    game_free(game);
}

static void each_fault_is_laid_at_the_right_door(void **unused) {
    (void)unused;
    Ruleset sound = *ruleset_find("defense"), shortcut = sound, outside = sound, restoring = sound;
    shortcut.advance = advance_with_a_wrong_shortcut;
    outside.advance = advance_with_memory_outside_the_state;
    restoring.restore = restore_wrongly;
    expect_culprit(&sound, "none");
    expect_culprit(&shortcut, "shortcuts");
    expect_culprit(&outside, "clone");
    expect_culprit(&restoring, "snapshot");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_fault_is_laid_at_the_right_door)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

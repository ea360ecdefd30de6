// Extensions: the registry, stages, and the example under the conformance test.
#include "../../examples/plugin/rust.c" // NOLINT(bugprone-suspicious-include): linked in, as a game would have it

#include "support/conformance.h"
#include "support/meadow.h"

static Buffer calls;

static void note(sand_call *call) {
    buffer_print(&calls, call->user);
}

static sand_result make_host(const sand_hook *given, uint32_t count, uint32_t version, sand_host **out,
                             Buffer *problems) {
    sand_extension extension = {"my", version, count, given, sizeof *given};
    return sand_host_new(NULL, &extension, 1, sizeof extension, out, problems);
}

static void stages_run_in_their_places_in_every_tick(void **unused) {
    (void)unused;
    const sand_hook stages[] = {
        {SAND_AFTER_STAGE, "my:d", note, "d", "melee"},  {SAND_AFTER_STAGE, "my:e", note, "e", "melee"},
        {SAND_BEFORE_STAGE, "my:b", note, "b", "melee"}, {SAND_BEFORE_STAGE, "my:c", note, "c", "melee"},
        {SAND_AFTER_STAGE, "my:f", note, "f", "flush"},  {SAND_BEFORE_STAGE, "my:a", note, "a", "commands"},
    };
    sand_host *host;
    make_host(stages, COUNT_OF(stages), 1, &host, NULL);
    for (int required = 0; required < 2; required++) {
        sand_game *game = meadow_game(host, required ? "{'edits': 'requires.my=1'}" : NULL);
        sand_state *state = meadow_state(game, "field");
        sand_step(state, 3);
        assert_string_equal(buffer_text(&calls), required ? "abcdefabcdefabcdef" : "");
        sand_state_free(state);
        sand_game_free(game);
    }
    sand_host_free(host);
}

static void a_bad_hook_is_refused(void **unused) {
    (void)unused;
    static const char *const twice[] = {"x", "x", NULL};
    const sand_hook bad[][2] = {
        {{SAND_EFFECT, "hack", note}},
        {{SAND_EFFECT, "your:hack", note}},
        {{99, "my:hack", note}},
        {{SAND_EFFECT, "my:hack"}},
        {{SAND_VALUE, "my:heat", note}},
        {{SAND_BEFORE_STAGE, "my:stage", note}},
        {{SAND_EFFECT, "my:hack", note, .parameters = twice}},
        {{SAND_VALUE, "my:heat"}, {SAND_VALUE, "my:heat"}},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Buffer problems = {0};
        sand_host *host;
        assert_int_equal(make_host(bad[i], bad[i][1].kind ? 2 : 1, 1, &host, &problems), SAND_ERROR_ARGUMENT);
        assert_contains(text_of(&problems), "bad_extension");
        buffer_free(&problems);
    }
}

// The fingerprint, or 0 after checking the problem.
static uint64_t load_with(const sand_hook *hook, uint32_t version, const char *edits, const char *problem) {
    sand_host *host;
    sand_game *game;
    Buffer problems = {0};
    make_host(hook, 1, version, &host, NULL);
    sand_game_new_with(host, meadow_pack(), strlen(meadow_pack()), quoted(edits), &game, &problems);
    assert_contains(text_of(&problems), problem);
    uint64_t fingerprint = game ? game->fingerprint : 0;
    buffer_free(&problems);
    sand_game_free(game);
    sand_host_free(host);
    return fingerprint;
}

static void requirements_are_checked_and_hashed(void **unused) {
    (void)unused;
    static const char needs_two[] = "{'edits': 'requires.my=2'}";
    const sand_hook value = {SAND_VALUE, "my:heat"}, stray = {SAND_AFTER_STAGE, "my:stage", note, "", "meele"};
    assert_false(load_with(&value, 1, needs_two, "needs version 2, and the host has 1"));
    assert_false(load_with(&stray, 2, needs_two, "did you mean \\\"melee"));
    assert_true(load_with(&value, 2, "{}", "extension_off"));
    assert_int_not_equal(load_with(&value, 2, needs_two, "[]"), load_with(&value, 3, needs_two, "[]"));
    const sand_hook effect = {SAND_EFFECT, "my:hack", note};
    assert_false(load_with(&effect, 1,
                           "{'edits': ['requires.my=1', 'templates.ogre.abilities={trigger: spawn, do: my:hakc}']}",
                           "did you mean \\\"my:hack"));
}

static void meddle(sand_call *call) {
    *(sand_result *)call->user = sand_call_set(call, call->self, "my:heat", SAND_ONE);
    call->value = call->arguments[1] - call->arguments[0];
}

static void a_number_gets_its_arguments_and_may_change_nothing(void **unused) {
    (void)unused;
    static const char *const parameters[] = {"low", "high", NULL};
    sand_result result = SAND_OK;
    const sand_hook given[] = {{SAND_VALUE, "my:heat"},
                               {SAND_NUMBER, "my:span", meddle, &result, .parameters = parameters}};
    sand_host *host;
    make_host(given, COUNT_OF(given), 1, &host, NULL);
    sand_game *game = meadow_game(
        host, "{'edits': ['requires.my=1', {'path': 'templates.grunt.abilities', 'set': {'trigger':"
              "'spawn', 'do': {'set': {'my:heat': {'my:span': {'high': {'stat': 'health'}, 'low': 2}}}}}}]}");
    sand_state *state = meadow_state(game, "field");
    send_json(state, "{'do': 'call_wave'}");
    sand_step(state, 130);
    assert_int_equal(whole_of(state, 1, "my:heat"), 28);
    assert_int_equal(result, SAND_ERROR_ARGUMENT);
    sand_state_free(state);
    sand_game_free(game);
    sand_host_free(host);
}

static void the_example_conforms(void **unused) {
    (void)unused;
    Counting counting;
    sand_host *host;
    counting_start(&counting);
    sand_host_new(&counting.allocator, &rust, 1, sizeof rust, &host, NULL);
    Game *game = test_game_file("examples/plugin", &(LoadOptions){.host = host});
    for (uint64_t seed = 1; seed <= 4; seed++)
        conformance_play(&(Trial){"examples/plugin", game, game_level(game, NULL), seed, &counting});
    game_free(game);
    sand_host_free(host);
    assert_int_equal(counting.blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_run_in_their_places_in_every_tick),
        cmocka_unit_test(a_bad_hook_is_refused),
        cmocka_unit_test(requirements_are_checked_and_hashed),
        cmocka_unit_test(a_number_gets_its_arguments_and_may_change_nothing),
        cmocka_unit_test(the_example_conforms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The public API, as a host uses it: games, states, commands, views and the frame clock.
#include "support/meadow.h"

static const char build[] = "{'do': 'build', 'slot': 0, 'template': 'archer'}";

static uint64_t start_hash(const char *changes) {
    sand_game *game = meadow_game(NULL, changes);
    sand_state *state = meadow_state(game, "field");
    uint64_t hash = sand_state_hash(state);
    sand_state_free(state);
    sand_game_free(game);
    return hash;
}

static void the_hash_follows_the_content_and_not_its_spelling(void **unused) {
    (void)unused;
    uint64_t plain = start_hash(NULL), hard = start_hash("{'variants': 'hard'}");
    assert_int_not_equal(plain, hard);
    assert_int_equal(hard, start_hash("{'edits': ['templates.grunt.health.max=60', 'templates.ogre.health.max=180']}"));
    assert_int_equal(plain, start_hash("{'variants': ['normal'], 'edits': ['templates.grunt.view=3', 'name=Other',"
                                       "'variants.hard=[]', 'campaign=null', 'templates.archer.tower.priority=FIRST',"
                                       "{'path': 'templates.archer.ranged.range', 'set': '3.0'}]}"));
    assert_int_equal(start_hash("{'edits': ['rules.two_stars=0.8', 'levels.field.rules.two_stars*=0.5']}"),
                     start_hash("{'edits': ['rules.two_stars=0.8', 'levels.field.rules.two_stars=0.4']}"));
    assert_int_not_equal(plain, start_hash("{'edits': 'templates.grunt.data=3'}"));
}

static void assert_refused(const char *pack, const char *changes, sand_result result, const char *problem) {
    sand_buffer *problems = sand_buffer_new(NULL);
    sand_game *game;
    assert_int_equal(sand_game_new_with(NULL, pack, strlen(pack), changes, &game, problems), result);
    assert_null(game);
    assert_contains(text_of(problems), problem);
    sand_buffer_free(problems);
}

static void a_bad_pack_is_an_error_with_its_problems(void **unused) {
    (void)unused;
    assert_refused("[]", NULL, SAND_ERROR_DATA, "a game is a map");
    assert_refused("{\"format\": 1", NULL, SAND_ERROR_DATA, "\"severity\":\"error\"");
    assert_refused("{\"format\": 2}", NULL, SAND_ERROR_VERSION, "unknown_format");
    assert_refused("{}", NULL, SAND_ERROR_DATA, "missing field \\\"ruleset");
    assert_refused("{\"ruleset\": \"defence\"}", NULL, SAND_ERROR_DATA, "did you mean \\\"defense");
    assert_refused("{\"ruleset\": \"defense\", \"include\": [\"a.yaml\"]}", NULL, SAND_ERROR_DATA, "include_in_pack");
    assert_refused(meadow_pack(), "{\"variants\": \"hrad\"}", SAND_ERROR_DATA, "did you mean \\\"hard");
    assert_refused(meadow_pack(), "{\"edits\": \"templates.ogre.health.max=-1\"}", SAND_ERROR_DATA,
                   "[\"templates\",\"ogre\",\"health\",\"max\"]");
    assert_refused(meadow_pack(), "{\"edits\": \"ruleset=cards\"}", SAND_ERROR_DATA, "cannot be edited");
    assert_refused(meadow_pack(), "{\"edits\": \"requires.mygame=1\"}", SAND_ERROR_DATA, "missing_extension");
    assert_refused(meadow_pack(), "{\"edits\": \"variants.rich=[gold]\"}", SAND_ERROR_DATA, "expected PATH=VALUE");
}

static void commands_queue_by_seat_and_are_rejected_at_once_after_the_end(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL);
    sand_state *state = meadow_state(game, "field");
    assert_int_equal(send_json(state, "{'seat': 1, 'do': 'build', 'slot': 0, 'template': 'archer'}"), 0);
    assert_int_equal(send_json(state, build), 0);
    assert_int_equal(send_json(state, "{'do': 'CALL_WAVE'}"), 0);
    assert_int_equal(whole_of(state, 0, "gold"), 300);
    assert_int_equal(sand_step(state, 1), 1);
    sand_buffer *text = sand_buffer_new(NULL);
    sand_query(state, 0, "events", NULL, text);
    assert_null(strstr(text_of(text), "rejected"));
    sand_query(state, 1, "events", NULL, text);
    assert_contains(text_of(text),
                    quoted("{'event':'rejected','tick':1,'seat':1,'command':'build','reason':'slot_occupied'}"));
    assert_in_range(sand_step(state, 100000), 360, 660);
    assert_int_equal(sand_outcome(state, 1), SAND_VICTORY);
    assert_int_equal(whole_of(state, 0, "gold"), 300 - 70 + 3 * 5);
    sand_events_clear(state);
    assert_int_equal(send_json(state, build), sand_game_word(game, "game_ended"));
    assert_int_equal(sand_events(state, 0, NULL, 0, 0), 1);
    assert_int_equal(sand_step(state, 5), 0);
    assert_int_equal(sand_legal(state, 0, NULL, 0, 0), 0);
    sand_buffer_free(text);
    sand_state_free(state);
    sand_game_free(game);
}

static sand_result parse(sand_state *state, int32_t sender, const char *json, const char *problem) {
    sand_buffer *problems = sand_buffer_new(NULL);
    sand_command command;
    sand_result result =
        sand_command_parse(state, sender, quoted(json), strlen(json), &command, sizeof command, problems);
    assert_contains(text_of(problems), problem);
    sand_buffer_free(problems);
    return result;
}

static void commands_are_parsed_with_suggestions(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL);
    sand_state *state = meadow_state(game, "field");
    assert_int_equal(parse(state, 0, "{'do': 'biuld'}", "did you mean \\\"build"), SAND_ERROR_DATA);
    assert_int_equal(parse(state, 0, "{'do': 'sell', 'solt': 0}", "did you mean \\\"slot"), SAND_ERROR_DATA);
    assert_int_equal(parse(state, 0, "{'do': 'build', 'slot': 0}", "needs \\\"template"), SAND_ERROR_DATA);
    assert_int_equal(parse(state, 0, "{'do': 'call_wave', 'seat': 1}", "not_allowed"), SAND_ERROR_DATA);
    assert_int_equal(parse(state, 0, "{'do': 'trigger', 'ability': 'grunt'}", "not_allowed"), SAND_ERROR_DATA);
    static const char misspelt[] = "{'do': 'build', 'slot': 0, 'template': 'archre'}";
    assert_int_equal(parse(state, 0, misspelt, "did you mean \\\"archer"), SAND_OK);
    sand_command command = command_of(state, misspelt);
    assert_int_equal(sand_preview(state, &command, sizeof command, NULL), sand_game_word(game, "not_available"));
    command = command_of(state, "{'do': 'sell', 'entity': 'archer'}");
    assert_int_equal(sand_preview(state, &command, sizeof command, NULL), sand_game_word(game, "unknown_entity"));
    send_json(state, build);
    sand_step(state, 1);
    sand_buffer *text = sand_buffer_new(NULL);
    assert_int_equal(sand_preview(state, &command, sizeof command, text), 0);
    assert_contains(text_of(text), "\"refund\":70");
    sand_command_write(game, &command, sizeof command, text);
    assert_string_equal(text_of(text), quoted("{'do':'sell','entity':'archer'}"));
    sand_buffer_free(text);
    sand_state_free(state);
    sand_game_free(game);
}

static void structs_may_be_smaller_or_larger_than_the_librarys(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL);
    sand_state *state = meadow_state(game, "field");
    struct {
        sand_command command;
        uint64_t later;
    } newer[2] = {{command_of(state, build), 1}};
    assert_int_equal(sand_send(state, &newer[0].command, sizeof *newer), SAND_ERROR_VERSION);
    newer[0].later = 0;
    sand_command reserved = newer[0].command, flagged = newer[0].command;
    reserved.reserved = 1;
    flagged.flags |= 128;
    assert_int_equal(sand_send(state, &reserved, sizeof reserved), SAND_ERROR_VERSION);
    assert_int_equal(sand_send(state, &flagged, sizeof flagged), SAND_ERROR_VERSION);
    sand_state *other;
    assert_int_equal(sand_state_new(game, &(sand_options){.reserved = 1}, sizeof(sand_options), &other),
                     SAND_ERROR_VERSION);
    assert_int_equal(sand_clock_advance(&(sand_clock){.tick_rate = 30, .reserved = 1}, sizeof(sand_clock), 1),
                     SAND_ERROR_VERSION);
    assert_int_equal(sand_send(state, &newer[0].command, sizeof *newer), 0);
    sand_word older = sand_game_word(game, "call_wave");
    assert_int_equal(sand_send(state, (const sand_command *)(void *)&older, sizeof older), 0);
    assert_int_equal(sand_send(state, &(sand_command){.kind = 12345}, sizeof(sand_command)), SAND_ERROR_ARGUMENT);
    sand_step(state, 125);
    sand_id ids[3] = {0, 99, 99};
    assert_int_equal(sand_entities(state, 0, (sand_entity *)(void *)ids, 1, sizeof *ids), 2);
    assert_true(ids[0] == 1 && ids[1] == 99);
    newer[1].later = 7;
    assert_true(sand_legal(state, 0, &newer[0].command, 2, sizeof *newer) > 2);
    assert_true(newer[1].command.kind && !newer[1].later);
    sand_state_free(state);
    sand_game_free(game);
}

static void queries_answer_for_a_viewer(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL);
    sand_state *state = meadow_state(game, "ford");
    sand_buffer *text = sand_buffer_new(NULL);
    sand_query(state, 0, "game", NULL, text);
    assert_contains(text_of(text), quoted("{'id':'ogre','name':'Ogre','view':{'art':'g.png'}}"));
    sand_query(state, SAND_ALL_SEEING, "state", NULL, text);
    assert_contains(text_of(text), quoted("'level':'ford','hash':'"));
    sand_query(state, 0, "state", NULL, text);
    assert_true(!strstr(text_of(text), "hash") && !strstr(text_of(text), "seed"));
    assert_int_equal(sand_query(state, 0, "preview", quoted("{'do': 'sell', 'slot': 9}"), text), SAND_OK);
    assert_contains(text_of(text), quoted("'reason':'unknown_slot'"));
    assert_int_equal(sand_query(state, 0, "legal", quoted("{'seat': 1}"), text), SAND_ERROR_NOT_FOUND);
    assert_int_equal(sand_query(state, 0, "pack", NULL, text), SAND_ERROR_NOT_FOUND);
    assert_int_equal(sand_query(state, 0, "weather", NULL, text), SAND_ERROR_NOT_FOUND);
    assert_contains(text_of(text), "unknown_topic");
    static const char *const faults[][3] = {
        {"legal", "[", "'severity':'error'"},
        {"legal", "[]", "are a map"},
        {"entity", "{}", "'code':'missing_field'"},
        {"entity", "{'entity': -1}", "'message':'expected a whole number'"},
        {"buildable", "{'template': 3}", "expected a name"},
        {"legal", "{'saet': 0}", "did you mean"},
        {"preview", "{'do': 'sell', 'slot': 0, 'seat': 1}", "'code':'not_allowed'"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        assert_int_equal(sand_query(state, 0, faults[i][0], quoted(faults[i][1]), text), SAND_ERROR_ARGUMENT);
        assert_contains(text_of(text), quoted(faults[i][2]));
    }
    sand_num value = 7;
    assert_int_equal(sand_get(state, 0, 0, "weather", &value), SAND_ERROR_NOT_FOUND);
    assert_int_equal(value, 7);
    sand_buffer_free(text);
    sand_state_free(state);
    sand_game_free(game);
}

static void the_clock_never_drifts(void **unused) {
    (void)unused;
    static const sand_num speeds[] = {0, 5000, 20000, 33333};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        sand_clock clock = {.tick_rate = 30, .speed = speeds[i]};
        int64_t ticks = 0;
        for (int frame = 0; frame < 60000; frame++)
            ticks += sand_clock_advance(&clock, sizeof clock, 16666 + (frame % 3 > 0));
        assert_int_equal(ticks, 3 * (speeds[i] ? speeds[i] : SAND_ONE)); // 1000 seconds
    }
}

static void the_clock_pauses_caps_and_interpolates(void **unused) {
    (void)unused;
    sand_clock clock = {.tick_rate = 20};
    assert_int_equal(sand_clock_advance(&clock, sizeof clock, 62500), 1);
    assert_int_equal(sand_clock_fraction(&clock, sizeof clock), 2500);
    clock.paused = 1;
    assert_int_equal(sand_clock_advance(&clock, sizeof clock, 100000), 0);
    clock.paused = 0;
    assert_int_equal(sand_clock_advance(&clock, sizeof clock, UINT32_MAX), 5);
    assert_int_equal(sand_clock_fraction(&clock, sizeof clock), 2500);
    clock.speed = -1;
    assert_int_equal(sand_clock_advance(&clock, sizeof clock, 1), SAND_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_follows_the_content_and_not_its_spelling),
        cmocka_unit_test(a_bad_pack_is_an_error_with_its_problems),
        cmocka_unit_test(commands_queue_by_seat_and_are_rejected_at_once_after_the_end),
        cmocka_unit_test(commands_are_parsed_with_suggestions),
        cmocka_unit_test(structs_may_be_smaller_or_larger_than_the_librarys),
        cmocka_unit_test(queries_answer_for_a_viewer),
        cmocka_unit_test(the_clock_never_drifts),
        cmocka_unit_test(the_clock_pauses_caps_and_interpolates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

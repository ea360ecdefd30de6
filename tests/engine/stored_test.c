// Snapshots and recordings: damaged, from other content or revisions, and sought.
#include "engine/storage/replay.h"
#include "engine/storage/snapshot.h"
#include "support/meadow.h"

typedef struct Fixture {
    sand_game *game;
    sand_state *state; // 300 ticks into the ford, with grunts and ogres about and a command queued
    sand_buffer *stored, *problems;
} Fixture;

static int start(void **out) {
    static Fixture fixture;
    fixture.game = meadow_game(NULL, NULL);
    fixture.state = meadow_state(fixture.game, "ford");
    fixture.stored = sand_buffer_new(NULL);
    fixture.problems = sand_buffer_new(NULL);
    send_json(fixture.state, "{'do': 'call_wave'}");
    sand_step(fixture.state, 40);
    send_json(fixture.state, "{'do': 'build', 'slot': 1, 'template': 'archer'}");
    sand_step(fixture.state, 260);
    send_json(fixture.state, "{'do': 'build', 'slot': 2, 'template': 'archer'}");
    *out = &fixture;
    return 0;
}

static int end(void **context) {
    Fixture *fixture = *context;
    sand_buffer_free(fixture->stored);
    sand_buffer_free(fixture->problems);
    sand_state_free(fixture->state);
    sand_game_free(fixture->game);
    return 0;
}

static sand_result load(Fixture *fixture, sand_state *state) {
    return sand_state_load(state, fixture->stored->data, fixture->stored->size, fixture->problems);
}

static sand_result open_replay(Fixture *fixture, sand_replay **out) {
    return sand_replay_new(NULL, fixture->stored->data, fixture->stored->size, out, fixture->problems);
}

static void any_cut_or_changed_byte_is_refused(void **context) {
    Fixture *fixture = *context;
    sand_state *other = meadow_state(fixture->game, "field");
    uint64_t hash = sand_state_hash(other);
    sand_state_save(fixture->state, fixture->stored);
    char *bytes = fixture->stored->data;
    size_t size = fixture->stored->size;
    for (size_t at = 0; at + 1 < size; at++) {
        assert_int_equal(sand_state_load(other, bytes, at, fixture->problems), SAND_ERROR_DATA);
        assert_contains(text_of(fixture->problems), "cut_off");
        bytes[at] ^= 1;
        assert_int_equal(load(fixture, other), SAND_ERROR_DATA);
        bytes[at] ^= 1;
    }
    assert_int_equal(sand_state_hash(other), hash);
    Buffer resaved = {0};
    buffer_printf(&resaved, "\xEF\xBB\xBF%.*s\r\n", (int)size - 1, bytes);
    assert_int_equal(sand_state_load(other, resaved.data, resaved.size, NULL), SAND_OK);
    assert_int_equal(sand_state_hash(other), sand_state_hash(fixture->state));
    buffer_clear(&resaved);
    buffer_printf(&resaved, "{\n  %s", bytes + 1);
    assert_int_equal(sand_state_load(other, resaved.data, resaved.size, fixture->problems), SAND_ERROR_DATA);
    assert_contains(text_of(fixture->problems), "cannot be indented");
    sand_replay *replay;
    assert_int_equal(open_replay(fixture, &replay), SAND_ERROR_DATA);
    assert_contains(text_of(fixture->problems), "this is a snapshot, not a recording");
    buffer_free(&resaved);
    sand_state_free(other);
}

static void a_snapshot_enters_edited_content_only_on_request(void **context) {
    Fixture *fixture = *context;
    sand_state_save(fixture->state, fixture->stored);
    sand_game *edited = meadow_game(NULL, "{'edits': 'templates.archer.ranged.range=4'}");
    sand_state *state = meadow_state(edited, "field");
    assert_int_equal(load(fixture, state), SAND_ERROR_WRONG_GAME);
    assert_int_equal(sand_state_copy(state, fixture->state), SAND_ERROR_WRONG_GAME);
    assert_int_equal(sand_state_migrate(state, fixture->stored->data, fixture->stored->size, fixture->problems),
                     SAND_OK);
    assert_string_equal(text_of(fixture->problems), "[]");
    assert_int_equal(whole_of(state, 0, "tick"), 300);
    assert_int_equal(sand_entities(state, 0, NULL, 0, 0), sand_entities(fixture->state, 0, NULL, 0, 0));
    sand_state_free(state);
    sand_game_free(edited);
}

static void migrating_says_what_it_left_out(void **context) {
    Fixture *fixture = *context;
    sand_state_save(fixture->state, fixture->stored);
    sand_game *edited =
        meadow_game(NULL, "{'edits': ['templates.ogre=null', 'levels.*.waves.0.groups.0.spawns.*.template=grunt']}");
    sand_state *state = meadow_state(edited, "field");
    sand_result result = sand_state_migrate(state, fixture->stored->data, fixture->stored->size, fixture->problems);
    assert_contains(text_of(fixture->problems), "left out, because there is no \\\"ogre");
    if (result < 0) fail_msg("%s", text_of(fixture->problems));
    assert_int_equal(sand_entities(state, 0, NULL, 0, 0), sand_entities(fixture->state, 0, NULL, 0, 0) - 1);
    assert_true(sand_step(state, 10000) > 0 && sand_outcome(state, 0) != SAND_PLAYING);
    sand_state_free(state);
    sand_game_free(edited);
}

static void a_difference_names_its_field(void **context) {
    Fixture *fixture = *context;
    sand_state *other = meadow_state(fixture->game, "field");
    sand_state_copy(other, fixture->state);
    assert_int_equal(state_difference(fixture->state, other, fixture->stored), 0);
    other->queued.items[0].index = 3;
    assert_int_equal(state_difference(fixture->state, other, fixture->stored), 1);
    assert_string_equal(text_of(fixture->stored), "queued[0].slot: 2 against 3");
    assert_int_not_equal(sand_state_hash(other), sand_state_hash(fixture->state));
    sand_state_free(other);
}

static void a_replay_is_sought_both_ways(void **context) {
    Fixture *fixture = *context;
    sand_replay *replay;
    sand_state_recording(fixture->state, fixture->stored);
    assert_int_equal(open_replay(fixture, &replay), SAND_OK);
    sand_state *state = sand_replay_state(replay);
    assert_int_equal(sand_replay_length(replay), 300);
    assert_int_equal(sand_replay_seek(replay, 41, NULL), 41);
    assert_int_equal(whole_of(state, 0, "gold"), 230);
    assert_int_equal(sand_replay_seek(replay, 40, NULL), 40);
    assert_int_equal(whole_of(state, 0, "gold"), 300);
    assert_int_equal(sand_replay_seek(replay, UINT32_MAX, NULL), 300);
    assert_int_equal(sand_state_hash(state), sand_state_hash(fixture->state));
    sand_replay_free(replay);
}

static uint32_t bookmarks_of(const Replay *replay, size_t *bytes) {
    uint32_t count = 0;
    *bytes = 0;
    for (uint32_t i = 0; i < BOOKMARK_LIMIT; i++) {
        if (!replay->bookmarks[i].state) continue;
        count++;
        *bytes += state_size(replay->bookmarks[i].state);
    }
    return count;
}

static void jumps_start_from_bookmarks_that_fit_their_room(void **context) {
    Fixture *fixture = *context;
    sand_state_recording(fixture->state, fixture->stored);
    // Of the bookmarks at 64, 128, 192 and 256: all, every other one, and none.
    const size_t rooms[] = {BOOKMARK_BYTES, state_size(fixture->state) * 5 / 2, 1};
    const uint32_t kept[] = {4, 2, 0};
    for (size_t round = 0; round < COUNT_OF(rooms); round++) {
        sand_replay *replay;
        assert_int_equal(open_replay(fixture, &replay), SAND_OK);
        replay->bookmark_room = rooms[round];
        sand_state *state = sand_replay_state(replay);
        uint64_t hashes[301];
        for (uint32_t position = 0; position <= 300; position++) {
            assert_int_equal(sand_replay_seek(replay, position, NULL), position);
            hashes[position] = sand_state_hash(state);
        }
        size_t bytes;
        assert_int_equal(bookmarks_of(replay, &bytes), kept[round]);
        assert_true(bytes <= rooms[round]);
        for (uint32_t turn = 0, position = 0; turn <= 300; turn++, position = (position + 137) % 301) {
            assert_int_equal(sand_replay_jump(replay, position, NULL), position);
            assert_int_equal(sand_replay_position(replay), position);
            assert_int_equal(sand_state_hash(state), hashes[position]);
            assert_int_equal(sand_events(state, 0, NULL, 0, 0), 0);
        }
        sand_replay_jump(replay, 40, NULL);
        sand_replay_seek(replay, 300, NULL);
        sand_query(state, 0, "events", NULL, fixture->problems);
        assert_contains(text_of(fixture->problems), quoted("'event':'tower_built','tick':41"));
        replay->seed++; // starting again would now go differently
        assert_int_equal(sand_replay_seek(replay, 130, NULL), kept[round] ? 130 : SAND_ERROR_DESYNC);
        sand_replay_free(replay);
    }
}

static void what_a_later_release_wrote_is_read_or_blamed_on_it(void **context) {
    Fixture *fixture = *context;
    sand_replay *replay;
    sand_state_recording(fixture->state, fixture->stored);
    forge(fixture->stored, "'made_by':[", "'made_by':[99,0,0],'was':[");
    forge(fixture->stored, "'do':'build'", "'do':'repair'");
    assert_int_equal(open_replay(fixture, &replay), SAND_ERROR_VERSION);
    assert_contains(text_of(fixture->problems), "newer_release");
    sand_state_save(fixture->state, fixture->stored);
    forge(fixture->stored, "'made_by':[", "'weather':'rain','made_by':[99,0,0],'was':[");
    assert_int_equal(load(fixture, fixture->state), SAND_OK);
    forge(fixture->stored, "'state':{", "'state':{'mana':3,");
    assert_int_equal(load(fixture, fixture->state), SAND_ERROR_VERSION);
    assert_contains(text_of(fixture->problems), "made by Sandtable 99.0.0");
    forge(fixture->stored, "[99,0,0]", "[0,0,9]");
    assert_int_equal(load(fixture, fixture->state), SAND_ERROR_DATA);
    forge(fixture->stored, "'format':1", "'format':2");
    assert_int_equal(load(fixture, fixture->state), SAND_ERROR_VERSION);
    assert_contains(text_of(fixture->problems), "is in format 2");
}

static void a_recording_may_start_from_a_snapshot(void **context) {
    Fixture *fixture = *context;
    sand_state_save(fixture->state, fixture->stored);
    assert_int_equal(load(fixture, fixture->state), SAND_OK);
    sand_step(fixture->state, 20);
    send_json(fixture->state, "{'do': 'sell', 'entity': 'archer'}");
    sand_step(fixture->state, 30);
    sand_replay *replay;
    sand_state_recording(fixture->state, fixture->stored);
    assert_int_equal(open_replay(fixture, &replay), SAND_OK);
    assert_int_equal(sand_replay_seek(replay, UINT32_MAX, NULL), 50);
    assert_int_equal(sand_state_hash(sand_replay_state(replay)), sand_state_hash(fixture->state));
    sand_replay_free(replay);
}

static void another_revision_is_not_a_desync(void **context) {
    Fixture *fixture = *context;
    sand_replay *replay;
    sand_state_recording(fixture->state, fixture->stored);
    forge(fixture->stored, "'revision':", "'revision':9");
    assert_int_equal(open_replay(fixture, &replay), SAND_ERROR_VERSION);
    assert_contains(text_of(fixture->problems), "other_revision");
    sand_state_recording(fixture->state, fixture->stored);
    forge(fixture->stored, "'slot':1", "'slot':0");
    assert_int_equal(open_replay(fixture, &replay), SAND_OK);
    assert_int_equal(sand_replay_seek(replay, 300, fixture->problems), SAND_ERROR_DESYNC);
    assert_contains(text_of(fixture->problems), "between tick 0 and tick 256");
    sand_replay_free(replay);
    forge(fixture->stored, "'tick':40", "'tick':4000");
    assert_int_equal(open_replay(fixture, &replay), SAND_ERROR_DATA);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(any_cut_or_changed_byte_is_refused, start, end),
        cmocka_unit_test_setup_teardown(a_snapshot_enters_edited_content_only_on_request, start, end),
        cmocka_unit_test_setup_teardown(migrating_says_what_it_left_out, start, end),
        cmocka_unit_test_setup_teardown(a_difference_names_its_field, start, end),
        cmocka_unit_test_setup_teardown(a_replay_is_sought_both_ways, start, end),
        cmocka_unit_test_setup_teardown(jumps_start_from_bookmarks_that_fit_their_room, start, end),
        cmocka_unit_test_setup_teardown(what_a_later_release_wrote_is_read_or_blamed_on_it, start, end),
        cmocka_unit_test_setup_teardown(a_recording_may_start_from_a_snapshot, start, end),
        cmocka_unit_test_setup_teardown(another_revision_is_not_a_desync, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

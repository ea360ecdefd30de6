// The meadow, and ways to talk to it.
#include "support/meadow.h"

#include "engine/storage/envelope.h"

// An archer at slot 0 kills a grunt with its third arrow, 60 ticks after its first.
static const char pack[] =
    "{'format': 1, 'ruleset': 'defense', 'name': 'Meadow', 'templates': {"
    " 'grunt': {'name': 'Grunt', 'view': {'art': 'g.png'}, 'health': {'max': 30}, 'motion': {'speed': 1},"
    "           'bounty': {'gold': 5}},"
    " 'ogre': {'base': 'grunt', 'name': 'Ogre', 'health': {'max': 90}},"
    " 'archer': {'tower': {'cost': 70}, 'ranged': {'range': 3, 'cooldown': 1, 'damage': {'min': 10, 'max': 14}}}},"
    "'levels': {"
    " 'field': {'gold': 300, 'lives': 10, 'towers': ['archer'], 'slots': [[1, 1], [4, 1], [7, 1], [9, 1]],"
    "   'paths': {'main': {'points': [[0, 0], [10, 0]]}}, 'waves': [{'groups': [{'path': 'main', 'spawns':"
    "   [{'template': 'grunt', 'count': 3, 'interval': 4}]}]}]},"
    " 'ford': {'gold': 300, 'lives': 10, 'towers': ['archer'], 'slots': [[1, 1], [4, 1], [7, 1], [9, 1]],"
    "   'paths': {'main': {'points': [[0, 0], [10, 0]]}}, 'waves': [{'groups': [{'path': 'main', 'spawns':"
    "   [{'template': 'grunt', 'count': 6, 'interval': 1}, {'template': 'ogre', 'count': 3, 'interval': 2}]}]}]},"
    " 'keep': {'gold': 0, 'lives': 1, 'paths': {'main': {'points': [[0, 0], [1, 0]]}}, 'waves': [{'groups':"
    "   [{'path': 'main', 'spawns': [{'template': 'ogre', 'count': 1, 'interval': 1}]}]}]}},"
    "'variants': {'normal': [], 'hard': ['templates.*.health.max*=2'],"
    " 'cheap': {'name': 'Cheap', 'edits': [{'path': 'templates.archer.tower.cost', 'add': -10}]},"
    " 'rich': 'levels.*.gold+=50'},"
    "'campaign': {'levels': ['field', 'ford', {'level': 'keep', 'stars': 4, 'after': 'field'}],"
    " 'difficulties': ['normal', 'hard'],"
    " 'shop': {'thrift': {'ranks': [{'cost': 1, 'variant': 'cheap'}, {'cost': 2, 'variant': 'cheap'}]},"
    "          'wealth': {'after': 'thrift', 'ranks': [{'cost': 2, 'variant': 'rich'}]}}}}";

static const char *requote(const char *json, Buffer *out) {
    buffer_clear(out);
    for (; *json; json++) buffer_append(out, *json == '\'' ? "\"" : json, 1);
    return buffer_text(out);
}

const char *quoted(const char *json) {
    static Buffer text;
    return requote(json, &text);
}

const char *meadow_pack(void) {
    static Buffer text;
    return text.size ? text.data : requote(pack, &text);
}

sand_game *meadow_game(const sand_host *host, const char *changes) {
    sand_game *game;
    Buffer problems = {0};
    sand_game_new_with(host, meadow_pack(), strlen(pack), changes ? quoted(changes) : NULL, &game, &problems);
    if (!game) fail_msg("%s", buffer_text(&problems));
    buffer_free(&problems);
    return game;
}

sand_state *meadow_state(const sand_game *game, const char *level) {
    sand_state *state;
    sand_options options = {.seed = 1, .level = sand_game_word(game, level), .record = 1};
    assert_int_equal(sand_state_new(game, &options, sizeof options, &state), SAND_OK);
    return state;
}

sand_command command_of(sand_state *state, const char *json) {
    sand_command command;
    assert_int_equal(
        sand_command_parse(state, SAND_ALL_SEEING, quoted(json), strlen(json), &command, sizeof command, NULL),
        SAND_OK);
    return command;
}

sand_result send_json(sand_state *state, const char *json) {
    sand_command command = command_of(state, json);
    return sand_send(state, &command, sizeof command);
}

int64_t whole_of(sand_state *state, sand_id entity, const char *field) {
    sand_num value;
    assert_int_equal(sand_get(state, SAND_ALL_SEEING, entity, field, &value), SAND_OK);
    return value / SAND_ONE;
}

const char *text_of(const sand_buffer *buffer) {
    return sand_buffer_data(buffer, NULL);
}

void forge(sand_buffer *stored, const char *from, const char *to) {
    Buffer old = {0};
    buffer_append(&old, stored->data, strstr(stored->data, ",\"checksum\":") - stored->data);
    const char *at = strstr(old.data, quoted(from));
    assert_non_null(at);
    buffer_clear(stored);
    buffer_append(stored, old.data, at - old.data);
    buffer_print(stored, quoted(to));
    buffer_print(stored, at + strlen(from));
    envelope_seal(stored);
    buffer_free(&old);
}

// What a view is told before a command is sent.
#include "engine/wire.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

// The mage has three points. The door at [1, 1] and the wall leave one way east, through the water.
static const char GAME[] =
    "format: 1\n"
    "ruleset: tactics\n"
    "rules: {rounds_per_turn: 3}\n"
    "terrain: {'~': {cost: 2}}\n"
    "statuses: {lame: {modify: [{stat: move_cost, add: 1}]}}\n"
    "grounds:\n"
    "  lava: {}\n"
    "  smoke: {abilities: [{trigger: enter, target: occupant, do: [{status: {id: lame, duration: 2}}, {heal: "
    "distance}]}]}\n"
    "templates:\n"
    "  door: {health: {max: 5}}\n"
    "  coin: {loot: {cost: 2}}\n"
    "  ogre: {health: {max: 9}, actor: {}}\n"
    "  mage:\n"
    "    base: ogre\n"
    "    abilities:\n"
    "      - {id: dart, name: Dart, trigger: activate, range: 3, target: chosen, where: [{not: self}], do: [{damage: "
    "1}]}\n"
    "      - {id: blast, trigger: activate, cost: 4, target: area, area: 1, do: [{damage: 1}]}\n"
    "      - {id: melt, trigger: activate, cooldown: 5, range: 0, target: neighbours, do: [{terrain: '~'}]}\n"
    "levels:\n"
    "  cellar:\n"
    "    grid: {rows: ['.~..', '#...']}\n"
    "    grounds: [{ground: lava, at: [1, 0]}, {ground: smoke, at: [1, 0]}]\n"
    "    seat_stats: {gold: 1}\n"
    "    goals: [{collect: {gold: 3}, reach: [3, 0]}, {seat: 1, destroy: door, survive: 4}]\n"
    "    units:\n"
    "      - {template: mage, seat: 0, at: [0, 0]}\n"
    "      - {template: ogre, seat: 1, at: [3, 1], statuses: [lame]}\n"
    "      - {template: door, at: [1, 1]}\n"
    "      - {template: coin, at: [2, 0]}\n";

static int open_game(void **state) {
    Game *game = test_game_text(GAME, NULL);
    *state = state_new(game);
    return state_reset(*state, game_level(game, NULL), 1);
}

static int close_game(void **state) {
    Game *game = (Game *)((State *)*state)->game;
    state_free(*state);
    game_free(game);
    return 0;
}

// JSON in which ' stands for ".
static const Json *parse(Problems *problems, const char *text) {
    char *copy = arena_text(&problems->arena, text, strlen(text));
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    const Json *value = json_parse(&problems->arena, copy, strlen(copy), 0, problems);
    assert_non_null(value);
    return value;
}

// Compares the answer, or its member `key`, and checks that asking changed nothing.
static void expect(State *state, const char *topic, const char *arguments, const char *key, const char *wanted) {
    Problems problems = {0};
    Buffer text = {0};
    const uint64_t hash = state_hash(state);
    assert_int_equal(state_query(state, 0, topic, parse(&problems, arguments), &(JsonWriter){.out = &text}), SAND_OK);
    const Json *answer = parse(&problems, buffer_text(&text));
    if (!json_equal(key ? json_get(answer, key) : answer, parse(&problems, wanted))) fail_msg("%s", buffer_text(&text));
    assert_int_equal(state_hash(state), hash);
    buffer_free(&text);
    problems_free(&problems);
}

static void reachable_hexes_come_with_their_cost(void **state) {
    expect(*state, "reachable", "{}", NULL, "[{'at': [1, 0], 'cost': 2}, {'at': [2, 0], 'cost': 3}]");
    expect(*state, "reachable", "{'entity': 2}", NULL, "[{'at': [3, 0], 'cost': 2}, {'at': [2, 1], 'cost': 2}]");
}

static void a_path_shows_what_lies_on_it_even_when_it_is_too_dear(void **state) {
    const char *move = "{'do': 'move', 'to': [3, 0]}";
    expect(*state, "preview", move, "reason", "'insufficient_points'");
    expect(*state, "preview", move, "cost", "4");
    expect(*state, "preview", move, "path",
           "[{'at': [1, 0], 'cost': 2, 'terrain': '~', 'grounds': ['lava', 'smoke']},"
           " {'at': [2, 0], 'cost': 1, 'terrain': '.', 'grounds': [], 'loot': 4},"
           " {'at': [3, 0], 'cost': 1, 'terrain': '.', 'grounds': []}]");
}

static void abilities_list_their_valid_targets(void **state) {
    expect(*state, "abilities", "{}", NULL,
           "[{'id': 'dart', 'name': 'Dart', 'text': 'Deal 1 damage to another target.',"
           "  'cost': 1, 'range': 3, 'cooldown': 0, 'ready': true, 'aim': 'unit',"
           "  'targets': [{'at': [1, 1], 'entity': 3}]},"
           " {'id': 'blast', 'text': 'Deal 1 damage to all targets in the area.',"
           "  'cause': 'insufficient_points', 'why': 'Too few points: it takes 4, with 3 left',"
           "  'cost': 4, 'range': 1, 'cooldown': 0, 'ready': true, 'aim': 'hex',"
           "  'targets': [{'at': [0, 0], 'entity': 1}, {'at': [1, 0]}]},"
           " {'id': 'melt', 'text': 'Turn all neighbours into terrain ~.',"
           "  'cost': 1, 'range': 0, 'cooldown': 0, 'ready': true, 'aim': 'nothing', 'targets': []}]");
}

static void an_area_shows_its_hexes_and_who_is_on_them(void **state) {
    expect(*state, "preview", "{'do': 'use', 'ability': 'blast', 'at': [1, 0]}", "area",
           "[{'at': [0, 0], 'entity': 1}, {'at': [1, 1], 'entity': 3}, {'at': [1, 0]}, {'at': [2, 0]}]");
}

static void send(State *state, const char *text) {
    Problems problems = {0};
    Command command;
    assert_true(command_read(state->game, parse(&problems, text), &problems, &command, NULL));
    assert_int_equal(state_send(state, &command), 0);
    problems_free(&problems);
}

static void the_grid_is_as_it_is_now(void **state) {
    send(*state, "{'do': 'move', 'to': [1, 0]}");
    send(*state, "{'do': 'use', 'ability': 'melt'}");
    expect(*state, "grid", "{}", NULL, "{'neighbours':6,'stagger': 'odd_rows', 'rows': ['~~~.', '#~..']}");
}

static void the_legend_gives_the_numbers_that_are_constant(void **state) {
    expect(*state, "legend", "{}", "grounds",
           "[{'id': 'lava', 'abilities': []}, {'id': 'smoke', 'abilities': [{'trigger': 'enter', 'target': 'occupant',"
           "'text': 'When a unit enters, give a unit there lame for 2 rounds and restore health equal to the distance "
           "to it.',"
           "'cooldown': 0, 'effects': [{'effect': 'status', 'status': 'lame', 'duration': 2}, {'effect': 'heal'}]}]}]");
}

static void goals_say_what_they_lack(void **state) {
    expect(
        *state, "goals", "{}", NULL,
        "[{'seat': 0, 'enemies': 1}, {'seat': 1, 'enemies': 1}, {'seat': 0, 'reach': [3, 0], 'collect': {'gold': 2}},"
        "{'seat': 1, 'survive': 4, 'destroy': 'door', 'left': 1, 'collect': {}}]");
}

static void a_refusal_gives_its_cause_and_a_sentence(void **state) {
    static const char *const refusals[][3] = {
        {"{'do': 'move', 'to': [3, 0]}", "'insufficient_points'", "'Too few points: it takes 4, with 3 left'"},
        {"{'do': 'move', 'to': [1, 1]}", "'occupied'", "'That hex is taken by door'"},
        {"{'do': 'move', 'to': [0, 1]}", "'blocked'", "'That hex is blocked'"},
        {"{'do': 'use', 'ability': 'dart', 'target': 2}", "'too_far'",
         "'Too far: it is 4 hexes away, and the range is 3'"},
        {"{'do': 'use', 'ability': 'dart', 'at': [1, 0]}", "'no_unit'", "'Nobody is there'"},
        {"{'do': 'use', 'ability': 'dart', 'target': 1}", "'excluded'", "'It must be aimed at another target'"},
        {"{'do': 'harvest', 'at': [2, 0]}", "'too_far'", "'Too far: it is 2 hexes away, and the range is 1'"},
    };
    for (size_t index = 0; index < COUNT_OF(refusals); index++) {
        expect(*state, "preview", refusals[index][0], "cause", refusals[index][1]);
        expect(*state, "preview", refusals[index][0], "why", refusals[index][2]);
    }
}

// One way leads west from the scout, over a pit, and one east, over lava and into tar.
static const char HAZARDS[] =
    "format: 1\n"
    "ruleset: tactics\n"
    "terrain: {'~': {cost: 3}}\n"
    "statuses: {stuck: {name: Stuck fast, held: true}}\n"
    "grounds:\n"
    "  pit: {abilities: [{trigger: enter, target: occupant, chance: 0.5, do: [{damage: {min: 4, max: 40}}]}]}\n"
    "  lava: {abilities: [{trigger: round, target: occupant, do: [{damage: {min: 2, max: 4}}]}]}\n"
    "  tar: {abilities: [{trigger: enter, target: occupant, do: [{status: stuck}]}]}\n"
    "templates:\n"
    "  golem: {health: 9, immune: [poison, stuck]}\n"
    "  scout:\n"
    "    health: 20\n"
    "    armor: {physical: 0.5}\n"
    "    actor: {}\n"
    "    abilities:\n"
    "      - {id: bow, trigger: activate, min_range: 2, range: 9, cooldown: 3, target: chosen,\n"
    "         do: [{damage: 1}, {damage: {kind: poison, amount: 1}}, {status: stuck}]}\n"
    "levels:\n"
    "  bridge:\n"
    "    grid: {rows: ['...~....']}\n"
    "    grounds: [{ground: pit, at: [1, 0]}, {ground: lava, at: [3, 0]}, {ground: tar, at: [5, 0]}]\n"
    "    units: [{template: scout, seat: 0, at: [2, 0]}, {template: golem, at: [7, 0]}]\n";

static int open_hazards(void **state) {
    Game *game = test_game_text(HAZARDS, NULL);
    *state = state_new(game);
    return state_reset(*state, game_level(game, NULL), 1);
}

static void a_move_gives_the_range_of_its_harm(void **state) {
    // Three rounds of 2 to 4, halved.
    expect(*state, "preview", "{'do': 'move', 'to': [4, 0]}", "harm",
           "{'min': 3, 'max': 6, 'causes': ['lava'], 'statuses': []}");
    expect(*state, "preview", "{'do': 'move', 'to': [6, 0]}", "harm",
           "{'min': 3, 'max': 6, 'causes': ['lava'], 'statuses': ['stuck'], 'stops_at': [5, 0]}");
    expect(*state, "preview", "{'do': 'move', 'to': [0, 0]}", "harm",
           "{'min': 0, 'max': 20, 'causes': ['pit'], 'statuses': [], 'death': 'possible', 'stops_at': [1, 0]}");
}

static void an_ability_says_who_is_immune_and_why_it_cannot_be_used(void **opened) {
    State *state = *opened;
    const char *shot = "{'do': 'use', 'ability': 'bow', 'target': 2}";
    expect(state, "preview", shot, "area", "[{'at': [7, 0], 'entity': 2, 'immune': ['poison', 'stuck']}]");
    expect(state, "preview", "{'do': 'use', 'ability': 'bow', 'target': 1}", "why",
           "'Too near: it is 0 hexes away, and must be at least 2'");
    send(state, shot);
    expect(state, "preview", shot, "why", "'Ready in 2 rounds'");
    send(state, "{'do': 'move', 'to': [5, 0]}");
    expect(state, "preview", "{'do': 'move', 'to': [6, 0]}", "why", "'It cannot move: Stuck fast'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(reachable_hexes_come_with_their_cost, open_game, close_game),
        cmocka_unit_test_setup_teardown(a_path_shows_what_lies_on_it_even_when_it_is_too_dear, open_game, close_game),
        cmocka_unit_test_setup_teardown(abilities_list_their_valid_targets, open_game, close_game),
        cmocka_unit_test_setup_teardown(an_area_shows_its_hexes_and_who_is_on_them, open_game, close_game),
        cmocka_unit_test_setup_teardown(the_grid_is_as_it_is_now, open_game, close_game),
        cmocka_unit_test_setup_teardown(the_legend_gives_the_numbers_that_are_constant, open_game, close_game),
        cmocka_unit_test_setup_teardown(goals_say_what_they_lack, open_game, close_game),
        cmocka_unit_test_setup_teardown(a_refusal_gives_its_cause_and_a_sentence, open_game, close_game),
        cmocka_unit_test_setup_teardown(a_move_gives_the_range_of_its_harm, open_hazards, close_game),
        cmocka_unit_test_setup_teardown(an_ability_says_who_is_immune_and_why_it_cannot_be_used, open_hazards,
                                        close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

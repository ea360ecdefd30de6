// Previews and queries: what a view shows without repeating a rule.
#include "rulesets/defense/content/content.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const char game_text[] =
    "format: 1\nruleset: defense\nrules: {early_call_cuts_spells: true}\n"
    "statuses: {keen: {modify: [{stat: range, add: 1}, {stat: range, mul: 1.5}, {stat: damage, add: 1}, {stat: output, "
    "mul: 1.5}]}}\n"
    "templates:\n"
    "  post: {health: 1000}\n"
    "  archer: {tower: {cost: 75, upgrades: [keep]}, ranged: {range: 3, damage: {min: 2, max: 4}}, "
    "abilities: [{trigger: spawn, do: [{status: keen}]}]}\n"
    "  keep: {tower: {cost: 500}, barracks: {soldier: militia}, ranged: {range: 1, damage: {amount: 8, radius: 1, "
    "edge: 0.25}}}\n"
    "  camp: {tower: {}, barracks: {soldier: militia, rally_range: 2}, "
    "abilities: [{id: snipe, trigger: activate, cost: 7, target: chosen, do: [{damage: 1}]}]}\n"
    "  militia: {health: 9, soldier: {}}\n"
    "  meteor: {spell: {cooldown: 9, first_cooldown: 5}}\n"
    "levels:\n"
    "  field: {gold: 100, towers: [archer, camp], spells: [meteor], slots: [[0, 0], [5, "
    "1]], paths: {main: {points: [[0, 0], [10, 0]]}},\n"
    "          waves: [{groups: [{spawns: [{template: post, interval: 0}]}]},\n"
    "                  {early_gold_per_second: 1.5, groups: [{spawns: [{template: post, "
    "count: {mul: [3, wave]}}]}]}]}\n"
    "  yard: {towers: [camp], grid: {rows: ['...#', '#...']}, paths: {main: {from: [0, 0], "
    "to: [3, 1]}}, waves: [{}]}\n";

typedef struct Table {
    Game *game;
    State *state;
    sand_buffer *answer;
} Table;

static Command parse(const Table *table, const char *json) {
    Command command;
    assert_int_equal(
        sand_command_parse(table->state, SAND_ALL_SEEING, json, strlen(json), &command, sizeof command, NULL), SAND_OK);
    return command;
}

static void send(const Table *table, const char *json) {
    const Command command = parse(table, json);
    state_send(table->state, &command);
}

// The field, at tick 62 with an archer (2) and a camp (3).
static int set_table(void **fixture) {
    static Table table;
    table.game = test_game_text(game_text, NULL);
    table.state = state_new(table.game);
    table.answer = sand_buffer_new(NULL);
    state_reset(table.state, section_at(table.game->levels, 0), 1);
    send(&table, "{\"do\": \"build\", \"slot\": 0, \"template\": \"archer\"}");
    send(&table, "{\"do\": \"build\", \"slot\": 1, \"template\": \"camp\"}");
    send(&table, "{\"do\": \"call_wave\"}");
    state_step(table.state, 62);
    *fixture = &table;
    return 0;
}

static int clear_table(void **fixture) {
    const Table *table = *fixture;
    sand_buffer_free(table->answer);
    state_free(table->state);
    game_free(table->game);
    return 0;
}

static void assert_answer_has(const Table *table, const char *part) {
    const char *text = sand_buffer_data(table->answer, NULL);
    if (!strstr(text, part)) fail_msg("no %s in %s", part, text);
}

static void preview(const Table *table, const char *json) {
    const Command command = parse(table, json);
    assert_int_equal(sand_preview(table->state, &command, sizeof command, table->answer), 0);
}

static void query(const Table *table, const char *topic, const char *arguments) {
    assert_int_equal(sand_query(table->state, SAND_ALL_SEEING, topic, arguments, table->answer), SAND_OK);
}

// 18 of 20 seconds are left. The spell has 150 - 62 ticks to go.
static void an_early_call_shows_its_gold_and_its_cut(void **fixture) {
    preview(*fixture, "{\"do\": \"call_wave\"}");
    assert_answer_has(*fixture,
                      "\"wave\":2,\"time_credit\":18,\"gold_reward\":27,\"gold_gain\":27,\"spell_cooldown_cut\":18");
    assert_answer_has(*fixture, "\"template\":\"meteor\",\"cut\":2.9333");
    query(*fixture, "next_wave", NULL);
    assert_answer_has(*fixture, "{\"path\":\"main\",\"template\":\"post\",\"count\":6}");
}

static void a_sale_shows_its_refund_and_a_rally_its_point(void **fixture) {
    preview(*fixture, "{\"do\": \"sell\", \"slot\": 0}");
    assert_answer_has(*fixture, "\"refund\":45");
    // The ellipse meets the lane 2 x sqrt(1 - 1 / 1.6^2) = 1.5612 from the middle.
    preview(*fixture, "{\"do\": \"set_rally\", \"slot\": 1, \"position\": [7, 1]}");
    assert_answer_has(*fixture, "\"position\":[6.5612,0]");
}

static void a_tooltip_has_each_modifier_and_each_price(void **fixture) {
    query(*fixture, "entity", "{\"entity\": 2}");
    assert_answer_has(
        *fixture,
        "\"range\":{\"base\":3,\"modifiers\":[{\"status\":\"keen\",\"operation\":\"add\",\"amount\":1,\"value\":4},"
        "{\"status\":\"keen\",\"operation\":\"mul\",\"amount\":1.5,\"value\":6}],\"value\":6}");
    assert_answer_has(
        *fixture,
        "\"cost\":500,\"lacks\":{\"gold\":475},\"why\":\"It needs 475 more gold\",\"reason\":\"insufficient_gold\"");
}

static void a_maze_answers_for_every_cell_at_once(void **fixture) {
    const Table *table = *fixture;
    state_reset(table->state, section_at(table->game->levels, 1), 1);
    query(table, "buildable", NULL);
    assert_answer_has(table, "{\"camp\":[[\"not_buildable\",\"blocks_path\",null,\"not_buildable\"],"
                             "[\"not_buildable\",null,\"blocks_path\",\"not_buildable\"]]}");
    query(table, "level", NULL);
    assert_answer_has(table, "\"main\":[[0.5,1.5],[2.5,1.5],[2.5,0.5],[3.5,0.5]]");
}

// A roll of 2 to 4, plus 1, times 1.5 and rounded up; the splash is 8 at its centre and a quarter of that at its rim.
// A roll from 2 to 4 is rounded up, so it gives 3 or 4. With 1 more and half as much again, that is 6 to 8.
static void a_sheet_works_out_damage_and_cooldowns(void **fixture) {
    query(*fixture, "sheet", "{\"template\": \"archer\"}");
    assert_answer_has(*fixture, "\"damage\":[3,4],\"pierce\":0,\"radius\":0,\"cooldown\":1,\"range\":3,");
    query(*fixture, "sheet", "{\"entity\": 2}");
    assert_answer_has(*fixture, "\"damage\":[6,8],\"pierce\":0,\"radius\":0,\"cooldown\":1,\"range\":6,");
    query(*fixture, "sheet", "{\"template\": \"keep\"}");
    assert_answer_has(*fixture, "\"damage\":[2,8],");
    query(*fixture, "sheet", NULL);
    assert_answer_has(*fixture, "{\"towers\":[\"archer\",\"camp\"],");
    const Table *table = *fixture;
    assert_int_equal(sand_query(table->state, 0, "sheet", "{\"entity\": 99}", table->answer), SAND_ERROR_NOT_FOUND);
    assert_int_equal(sand_query(table->state, 0, "sheet", "{\"template\": \"x\"}", table->answer),
                     SAND_ERROR_NOT_FOUND);
}

static void an_ability_shows_its_cost_before_it_is_aimed(void **fixture) {
    query(*fixture, "preview", "{\"do\": \"use\", \"slot\": 1, \"ability\": \"snipe\"}");
    assert_answer_has(*fixture, "\"cost\":7");
    assert_answer_has(*fixture, "\"reason\":\"invalid_target\"");
}

static void a_refusal_says_why(void **fixture) {
    static const char *const refusals[][2] = {
        {"{\"do\": \"build\", \"slot\": 0, \"template\": \"archer\"}", "A tower is already there"},
        {"{\"do\": \"upgrade\", \"slot\": 1}", "camp has no upgrade here"},
        {"{\"do\": \"set_rally\", \"slot\": 1, \"position\": [9, 0]}", "only on a path within 2 of it"},
        // Its first cooldown ends at tick 150, which is 88 ticks away.
        {"{\"do\": \"cast\", \"spell\": \"meteor\", \"position\": [1, 0]}", "Ready in 3 s"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        query(*fixture, "preview", refusals[i][0]);
        assert_answer_has(*fixture, refusals[i][1]);
    }
}

static void a_sheet_describes_each_ability(void **fixture) {
    query(*fixture, "sheet", "{\"template\": \"camp\"}");
    assert_answer_has(*fixture, "\"text\":\"Deal 1 damage to the target.\"");
    query(*fixture, "sheet", "{\"template\": \"archer\"}");
    assert_answer_has(*fixture, "\"text\":\"At the start, give this keen.\"");
}

static void statuses_are_listed_for_those_that_have_any(void **fixture) {
    query(*fixture, "statuses", NULL);
    assert_answer_has(
        *fixture, "[{\"entity\":2,\"concealed\":false,\"statuses\":[{\"id\":\"keen\",\"value\":1,\"duration\":0}]}]");
}

static void a_route_can_be_tried_without_changing_the_maze(void **fixture) {
    const Table *table = *fixture;
    state_reset(table->state, section_at(table->game->levels, 1), 1);
    const uint64_t hash = sand_state_hash(table->state);
    query(table, "routes", "{\"template\": \"camp\", \"column\": 2, \"row\": 0}");
    assert_answer_has(table, "{\"length\":4,\"points\":[[0.5,1.5],[1.5,1.5],[1.5,0.5],[3.5,0.5]]}");
    assert_true(sand_state_hash(table->state) == hash);
    // One that would block the way, like none at all, leaves the routes as they are.
    query(table, "routes", "{\"template\": \"camp\", \"column\": 1, \"row\": 0}");
    assert_answer_has(table, "[[0.5,1.5],[2.5,1.5],[2.5,0.5],[3.5,0.5]]");
    assert_int_equal(sand_query(table->state, 0, "routes", "{\"template\": \"camp\"}", table->answer),
                     SAND_ERROR_ARGUMENT);
}

// A sheet works out expressions with no owner, or outside any firing, and the medley has many of them.
static void asking_for_sheets_changes_nothing(void **fixture) {
    (void)fixture;
    Table table = {test_game_file("tests/games/defense_medley.yaml", NULL), .answer = sand_buffer_new(NULL)};
    table.state = state_new(table.game);
    const Section *templates = &((const DefenseGame *)table.game)->templates;
    char question[128];
    for (uint32_t level = 0; level < table.game->levels->count; level++) {
        state_reset(table.state, section_at(table.game->levels, level), 1);
        send(&table, "{\"do\": \"call_wave\"}");
        state_step(table.state, 200);
        const uint64_t hash = sand_state_hash(table.state);
        query(&table, "sheet", NULL);
        for (uint32_t i = 0; i < templates->count; i++) {
            snprintf(question, sizeof question, "{\"template\": \"%s\"}",
                     ((const Definition *)section_at(templates, i))->id);
            query(&table, "sheet", question);
        }
        for (int entity = 1; entity < 100; entity++) {
            snprintf(question, sizeof question, "{\"entity\": %d}", entity);
            const sand_result is_there = sand_query(table.state, 0, "entity", question, table.answer);
            assert_int_equal(sand_query(table.state, 0, "sheet", question, table.answer), is_there);
        }
        assert_true(sand_state_hash(table.state) == hash);
    }
    clear_table(&(void *){&table});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_early_call_shows_its_gold_and_its_cut, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_sale_shows_its_refund_and_a_rally_its_point, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_tooltip_has_each_modifier_and_each_price, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_maze_answers_for_every_cell_at_once, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_sheet_works_out_damage_and_cooldowns, set_table, clear_table),
        cmocka_unit_test_setup_teardown(an_ability_shows_its_cost_before_it_is_aimed, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_refusal_says_why, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_sheet_describes_each_ability, set_table, clear_table),
        cmocka_unit_test_setup_teardown(statuses_are_listed_for_those_that_have_any, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_route_can_be_tried_without_changing_the_maze, set_table, clear_table),
        cmocka_unit_test(asking_for_sheets_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A snapshot's towers, in a level whose slots or grid have been edited since.
#include "support/meadow.h"

#include <stdio.h>

typedef struct Migration {
    Game *game;
    State *state;
    sand_buffer *problems;
    sand_result result;
} Migration;

static Game *game_with_sites(const char *sites) {
    char yaml[1024];
    snprintf(yaml, sizeof yaml,
             "{format: 1, ruleset: defense,"
             " templates: {hut: {tower: {cost: 1}}, rat: {health: {max: 1}, motion: {speed: 1}}},"
             " levels: {only: {gold: 9, towers: [hut], waves: [{groups: [{spawns: [{template: rat}]}]}], %s}}}",
             sites);
    return test_game_text(yaml, NULL);
}

// Builds a hut with each command in the level as it was, and migrates that battle into the edited one.
static Migration migrate_huts(const char *before, const char *after, const char *first, const char *second) {
    Game *old_game = game_with_sites(before);
    State *old = meadow_state(old_game, "only");
    send_json(old, first);
    send_json(old, second);
    sand_step(old, 1);
    sand_buffer *snapshot = sand_buffer_new(NULL);
    assert_int_equal(sand_state_save(old, snapshot), SAND_OK);
    Migration migration = {.game = game_with_sites(after), .problems = sand_buffer_new(NULL)};
    migration.state = meadow_state(migration.game, "only");
    migration.result = sand_state_migrate(migration.state, snapshot->data, snapshot->size, migration.problems);
    sand_buffer_free(snapshot);
    sand_state_free(old);
    sand_game_free(old_game);
    return migration;
}

static void free_migration(Migration *migration) {
    sand_buffer_free(migration->problems);
    sand_state_free(migration->state);
    sand_game_free(migration->game);
}

// A hut is drawn at that point, and it is the one that the command sells.
static void assert_hut(State *state, uint32_t index, Point point, const char *sale) {
    sand_entity huts[2];
    State *copy = meadow_state(state->game, "only");
    sand_state_copy(copy, state);
    assert_int_equal(sand_entities(copy, 0, huts, 2, sizeof *huts), 2);
    assert_int_equal(huts[index].x, point.x);
    assert_int_equal(huts[index].y, point.y);
    const sand_id other = huts[1 - index].id;
    send_json(copy, sale);
    sand_step(copy, 1000);
    assert_int_equal(sand_entities(copy, 0, huts, 2, sizeof *huts), 1);
    assert_int_equal(huts[0].id, other);
    sand_state_free(copy);
}

#define LANE(slots) "paths: {road: {points: [[0, 0], [9, 0]]}}, slots: " slots
#define SELL_SLOT(slot) "{'do': 'sell', 'slot': " #slot "}"

static Migration migrate_slots(const char *after) {
    return migrate_huts(LANE("[[2, 1], [4, 1]]"), after, "{'do': 'build', 'template': 'hut', 'slot': 0}",
                        "{'do': 'build', 'template': 'hut', 'slot': 1}");
}

static void towers_keep_their_slots_in_any_order(void **context) {
    (void)context;
    Migration migration = migrate_slots(LANE("[[7, 1], [4, 1], [2, 1]]"));
    assert_string_equal(text_of(migration.problems), "[]");
    assert_hut(migration.state, 0, (Point){NUM(2), NUM(1)}, SELL_SLOT(2));
    assert_hut(migration.state, 1, (Point){NUM(4), NUM(1)}, SELL_SLOT(1));
    free_migration(&migration);
}

static void a_tower_whose_slot_has_moved_takes_the_nearest_free_one(void **context) {
    (void)context;
    Migration migration = migrate_slots(LANE("[[9, 1], [4, 1], [2, 4]]"));
    assert_contains(text_of(migration.problems), "has moved or gone");
    assert_hut(migration.state, 0, (Point){NUM(2), NUM(4)}, SELL_SLOT(2));
    assert_hut(migration.state, 1, (Point){NUM(4), NUM(1)}, SELL_SLOT(1));
    free_migration(&migration);

    migration = migrate_slots(LANE("[[4, 1]]"));
    assert_int_equal(migration.result, SAND_ERROR_DATA);
    free_migration(&migration);
}

#define MAZE(rows) "paths: {way: {from: [0, 0], to: [[3, 0]]}}, grid: {rows: " rows "}"

static void towers_keep_their_cells_in_a_wider_or_taller_grid(void **context) {
    (void)context;
    const struct {
        const char *sites;
        int32_t rows;
    } edits[] = {{MAZE("['.....', '.....', '.....']"), 3}, {MAZE("['....', '....', '....', '....']"), 4}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Migration migration = migrate_huts(MAZE("['....', '....', '....']"), edits[i].sites,
                                           "{'do': 'build', 'template': 'hut', 'cell': [1, 1]}",
                                           "{'do': 'build', 'template': 'hut', 'cell': [3, 2]}");
        const Num top = NUM(edits[i].rows), half = NUM_ONE / 2;
        assert_int_equal(migration.result, SAND_OK);
        assert_hut(migration.state, 0, (Point){NUM(1) + half, top - NUM(1) - half}, "{'do': 'sell', 'cell': [1, 1]}");
        assert_hut(migration.state, 1, (Point){NUM(3) + half, top - NUM(2) - half}, "{'do': 'sell', 'cell': [3, 2]}");
        free_migration(&migration);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(towers_keep_their_slots_in_any_order),
        cmocka_unit_test(a_tower_whose_slot_has_moved_takes_the_nearest_free_one),
        cmocka_unit_test(towers_keep_their_cells_in_a_wider_or_taller_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Snapshots migrated into a game whose lists have been reordered since.
#include "support/meadow.h"

#include <stdio.h>

typedef struct Edit {
    const char *game; // YAML, with one %s for the list
    const char *before, *after;
} Edit;

static Game *game_with(const Edit *edit, const char *list) {
    const char *gap = strstr(edit->game, "%s");
    char yaml[2048];
    snprintf(yaml, sizeof yaml, "%.*s%s%s", (int)(gap - edit->game), edit->game, list, gap + 2);
    return test_game_text(yaml, NULL);
}

// Plays the commands before the edit, and looks for the text in the state after it.
static void assert_migrated_state_has(const Edit *edit, const char *const *commands, const char *wanted) {
    Game *before = game_with(edit, edit->before), *after = game_with(edit, edit->after);
    State *old = meadow_state(before, "only"), *migrated = meadow_state(after, "only");
    for (; *commands; commands++) assert_int_equal(send_json(old, *commands), SAND_OK);
    sand_buffer *text = sand_buffer_new(NULL);
    assert_int_equal(sand_state_save(old, text), SAND_OK);
    assert_int_equal(sand_state_migrate(migrated, text->data, text->size, NULL), SAND_OK);
    assert_int_equal(sand_query(migrated, SAND_ALL_SEEING, "state", NULL, text), SAND_OK);
    assert_contains(text_of(text), quoted(wanted));
    sand_buffer_free(text);
    sand_state_free(migrated);
    sand_state_free(old);
    sand_game_free(after);
    sand_game_free(before);
}

static void a_card_stays_in_its_zone(void **context) {
    (void)context;
    const Edit edit = {"{format: 1, ruleset: cards, zones: {%s},"
                       " templates: {rune: {type: spell, played_to: altar, abilities: [{trigger: play, do: [draw]}]}},"
                       " levels: {only: {position: [{hand: [rune]}, {}]}}}",
                       "altar: {}, crypt: {}", "attic: {}, crypt: {}, altar: {}"};
    assert_migrated_state_has(&edit, (const char *const[]){"{'do': 'play', 'entity': 'rune'}", NULL}, "'zone':'altar'");
}

#define SQUAD                                                                                     \
    "{format: 1, ruleset: tactics, templates: {rat: {health: 1, actor: {initiative: 1}},"         \
    " knight: {health: 5, actor: {initiative: 5}, stats: {fame: 0, luck: 0, scars: 0},"           \
    "  abilities: [{id: slay, trigger: activate, target: chosen, do: [destroy]},"                 \
    "   {trigger: go, do: [{add: {fame: 7, scars: 2}}]}]}},"                                      \
    " levels: {den: {grid: {rows: ['..']},"                                                       \
    "  units: [{template: knight, seat: 0, at: [0, 0]}, {template: rat, seat: 1, at: [1, 0]}]}}," \
    " stops: {fight: {battle: den}}, runs: {only: {start: {add: [knight]}, carry: [%s], floors: [fight, fight]}}}"

static const char *const first_fight[] = {"{'do': 'travel'}", "{'do': 'use', 'ability': 'slay', 'target': 'rat'}",
                                          NULL};

static void a_unit_keeps_each_stat_that_it_gained(void **context) {
    (void)context;
    assert_migrated_state_has(&(Edit){SQUAD, "fame, scars", "scars, luck, fame"}, first_fight,
                              "{'scars':2,'luck':0,'fame':7}");
    assert_migrated_state_has(&(Edit){SQUAD, "fame, scars", "scars"}, first_fight, "{'scars':2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_stays_in_its_zone),
        cmocka_unit_test(a_unit_keeps_each_stat_that_it_gained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The model's words in rules text, and the query `endings`.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <sandtable/sandtable.h>
#include <string.h>

static const char pack[] =
    "{\"ruleset\": \"cards\", \"resources\": {\"fame\": 1, \"coins\": {\"name\": \"Coins\"}},"
    " \"damage_kinds\": {\"fire\": {}}, \"score\": \"fame\","
    " \"win\": {\"if\": {\"at_least\": [\"fame\", 4]}}, \"templates\": {"
    "  \"fair\": {\"type\": \"spell\", \"abilities\": [{\"trigger\": \"play\", \"do\": [{\"gain\": {\"mana\": 1, "
    "\"coins\": 2}}]}]},"
    "  \"tip\": {\"type\": \"spell\", \"abilities\": [{\"trigger\": \"play\","
    "    \"do\": [{\"gain\": {\"coins\": 1, \"fame\": 2}}, {\"spend\": {\"coins\": 1}}]}]},"
    "  \"tax\": {\"type\": \"spell\", \"abilities\": [{\"trigger\": \"play\", \"target\": \"opponent\","
    "    \"do\": [{\"spend\": {\"fame\": 1}}, {\"damage\": {\"kind\": \"fire\", \"min\": 1, \"max\": 3}}]}]},"
    "  \"crown\": {\"type\": \"spell\", \"abilities\": [{\"trigger\": \"play\", \"if\": {\"above\": [\"score\", 2]}, "
    "\"do\": [\"win\"]}]}},"
    " \"levels\": {\"one\": {\"position\": [{}, {}],"
    "  \"lose\": {\"seat\": 1, \"name\": \"Outlast the siege\", \"if\": {\"above\": [\"state.turn\", 9]}}}}}";

static void assert_answer_has(int32_t viewer, const char *topic, const char *wanted) {
    sand_game *game = NULL;
    sand_state *state = NULL;
    sand_buffer *out = sand_buffer_new(NULL);
    assert_int_equal(sand_game_new(NULL, pack, strlen(pack), &game, out), SAND_OK);
    assert_int_equal(sand_state_new(game, NULL, 0, &state), SAND_OK);
    assert_int_equal(sand_query(state, viewer, topic, NULL, out), SAND_OK);
    const char *answer = sand_buffer_data(out, NULL);
    if (!strstr(answer, wanted)) fail_msg("no %s in %s", wanted, answer);
    sand_buffer_free(out);
    sand_state_free(state);
    sand_game_free(game);
}

static void effects_read_as_sentences(void **unused) {
    (void)unused;
    assert_answer_has(0, "cards", "Gain 1 mana and 2 Coins.");
    assert_answer_has(0, "cards", "Get +1 Coins and +2 fame and get -1 Coins.");
    assert_answer_has(0, "cards", "Have your opponent lose 1 fame and deal 1 to 3 fire damage to your opponent.");
    assert_answer_has(0, "cards", "If your score is above 2, win the game.");
}

static void endings_are_listed_for_each_seat(void **unused) {
    (void)unused;
    assert_answer_has(SAND_ALL_SEEING, "endings",
                      "{\"seat\":1,\"win\":\"your fame (1) is at least 4\",\"named\":false");
    assert_answer_has(0, "endings", "{\"seat\":1,\"lose\":\"Outlast the siege\",\"named\":true,\"for_all\":false}]");
}

// A stat of a card game may tell of hidden cards.
static void a_seat_is_told_no_values(void **unused) {
    (void)unused;
    assert_answer_has(0, "endings", "{\"seat\":1,\"win\":\"your fame is at least 4\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(effects_read_as_sentences),
                                       cmocka_unit_test(endings_are_listed_for_each_seat),
                                       cmocka_unit_test(a_seat_is_told_no_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Each seat's result, by how the game ended and who is on whose team.
#include "engine/play.h"
#include "support/test.h"

// Each letter is a seat, and seats with the same letter are a team.
static State seated(const char *teams) {
    State state = {.seats.count = (int32_t)strlen(teams)};
    for (int32_t seat = 0; teams[seat]; seat++)
        for (int32_t other = 0; teams[other]; other++)
            if (teams[other] == teams[seat]) state.seats.teams[seat] |= seat_bit(other);
    return state;
}

// A letter for each seat: playing, won, lost, drew, timed out.
static void assert_results(const State *state, const char *expected) {
    char results[SEAT_LIMIT + 1] = {0};
    for (int32_t seat = 0; seat < state->seats.count; seat++) results[seat] = "-WLDT"[state_outcome(state, seat)];
    assert_string_equal(results, expected);
}

static void the_last_team_in_play_wins_with_its_fallen(void **unused) {
    (void)unused;
    State state = seated("abab");
    state_eliminate(&state, seat_bit(0));
    state_eliminate(&state, seat_bit(1));
    assert_results(&state, "----");
    assert_int_equal(seat_after(3, seats_in_play(&state.seats)), 2);
    state_eliminate(&state, seat_bit(3));
    assert_results(&state, "WLWL");
}

static void teams_that_go_out_last_and_together_draw(void **unused) {
    (void)unused;
    State state = seated("abc");
    state_eliminate(&state, seat_bit(0));
    state_eliminate(&state, seat_bit(1) | seat_bit(2));
    assert_results(&state, "LDD");
}

static void one_team_alone_loses_when_all_of_it_is_out(void **unused) {
    (void)unused;
    State state = seated("aa");
    state_eliminate(&state, seat_bit(1));
    assert_results(&state, "--");
    state_eliminate(&state, seat_bit(0));
    assert_results(&state, "LL");
}

static void winners_of_several_teams_tie(void **unused) {
    (void)unused;
    State state = seated("abcd");
    state_finish(&state, seat_bit(1) | seat_bit(3), 0);
    state_finish(&state, seat_bit(0), 0);
    assert_results(&state, "LDLD");
    state = seated("abb");
    state_finish(&state, seat_bit(2), 0);
    assert_results(&state, "LWW");
}

static void a_timeout_is_for_the_teams_still_in_play(void **unused) {
    (void)unused;
    State state = seated("abc");
    state_eliminate(&state, seat_bit(0));
    state_decide(&state, SAND_TIMEOUT, 0);
    assert_results(&state, "LTT");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_team_in_play_wins_with_its_fallen),
        cmocka_unit_test(teams_that_go_out_last_and_together_draw),
        cmocka_unit_test(one_team_alone_loses_when_all_of_it_is_out),
        cmocka_unit_test(winners_of_several_teams_tie),
        cmocka_unit_test(a_timeout_is_for_the_teams_still_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

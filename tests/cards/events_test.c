// A seat is told of a card only if it could see it as the event happened, however much later it reads the event.
#include "engine/wire.h"
#include "rulesets/cards/view/view.h"
#include "support/games.h"
#include "support/test.h"

typedef ARRAY(Event) Events;

typedef struct Tally {
    uint32_t shown_then_hidden, hidden_then_shown;
} Tally;

// Whether the events from `first` on could have taken the card into sight or out of it, and back again.
static bool may_have_moved(const State *state, uint32_t first, Id id) {
    const uint64_t moves = BIT(CARD_EVENT_PLAYED) | BIT(CARD_EVENT_DRAWN) | BIT(CARD_EVENT_SUMMONED) |
                           BIT(CARD_EVENT_DISCARDED) | BIT(CARD_EVENT_SENT) | BIT(CARD_EVENT_OWNER_CHANGED) |
                           BIT(CARD_EVENT_SECRET_REVEALED);
    uint32_t count = 0, seen = 0;
    const Event *events = state_events(state, &count);
    for (uint32_t i = first; i < count; i++) seen += events[i].entity == id && ((moves >> events[i].kind) & 1);
    return seen > 1;
}

// Where the states on both sides of a command agree on whether a card is in sight, so must its events.
static void assert_named_if_seen(State *before, State *after, uint32_t first, int32_t viewer, Id id, Id told) {
    const Card *was = card_find(duel_of(before), id), *is = card_find(duel_of(after), id);
    if (!was || card_is_hidden(was, viewer) != card_is_hidden(is, viewer) || may_have_moved(after, first, id)) return;
    assert_int_equal(told, card_is_hidden(is, viewer) ? 0 : id);
}

// Appends what the viewer is told of the events from `first` on, and checks it against the states around them.
static void read_new_events(State *before, State *after, uint32_t first, int32_t viewer, Events *out) {
    uint32_t count = 0;
    const Event *events = state_events(after, &count);
    for (uint32_t i = first; i < count; i++) {
        Event told = events[i];
        if (!event_censor(after, viewer, &told)) continue;
        assert_int_equal(told.flags & VEIL_FLAGS, 0);
        assert_true((told.entity || !told.entity_template) && (told.other || !told.other_template));
        if (before) assert_named_if_seen(before, after, first, viewer, events[i].entity, told.entity);
        if (before && (told.entity || told.kind != CARD_EVENT_PLAYED))
            assert_named_if_seen(before, after, first, viewer, events[i].other, told.other);
        *(Event *)ARRAY_PUSH(NULL, *out) = told;
    }
}

static void tally_changes_of_sight(State *state, int32_t viewer, Tally *tally) {
    uint32_t count = 0;
    const Event *events = state_events(state, &count);
    for (uint32_t i = 0; i < count; i++) {
        Event told = events[i];
        const Card *card = card_find(duel_of(state), told.entity);
        if (!card) continue;
        const bool named = event_censor(state, viewer, &told) && told.entity;
        tally->shown_then_hidden += named && card_is_hidden(card, viewer);
        tally->hidden_then_shown += !named && !card_is_hidden(card, viewer);
    }
}

static void play_and_compare(const Game *game, uint64_t seed, Tally *tally) {
    const int32_t viewer = (int32_t)(seed % SEAT_LIMIT); // at a smaller table, an onlooker
    RandomStream random = random_stream(seed, RANDOM_BOT, 0);
    State *state = state_new(game), *before = state_new(game);
    Commands legal = {0};
    Events as_they_came = {0}, at_the_end = {0};
    state_log(state, EVERY_EVENT);
    state_reset(state, section_at(game->levels, seed % game->levels->count), seed);
    read_new_events(NULL, state, 0, viewer, &as_they_came);
    while (state_legal(state, duel_seat_to_act(duel_of(state)), &legal) > 0) {
        const uint32_t first = state->events.count;
        assert_int_equal(state_copy(before, state), SAND_OK);
        assert_int_equal(state_send(state, &legal.items[random_below(random_next(&random), legal.count)]), 0);
        read_new_events(before, state, first, viewer, &as_they_came);
    }
    read_new_events(NULL, state, 0, viewer, &at_the_end);
    assert_int_equal(at_the_end.count, as_they_came.count);
    assert_memory_equal(at_the_end.items, as_they_came.items, at_the_end.count * sizeof(Event));
    tally_changes_of_sight(state, viewer, tally);
    array_free(NULL, &as_they_came.raw);
    array_free(NULL, &at_the_end.raw);
    array_free(&game->allocator, &legal.raw);
    state_free(before);
    state_free(state);
}

static void it_does_for_any_number_of_seats(void **context) {
    (void)context;
    Game *game = test_game_file("tests/games/card_guilds.yaml", NULL);
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) play_and_compare(game, seed, &tally);
    assert_true(tally.hidden_then_shown > 100);
    game_free(game);
}

static void the_log_reads_the_same_whenever_it_is_read(void **context) {
    (void)context;
    Game *game = test_game_file("tests/games/card_medley.yaml", NULL);
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 120; seed++) play_and_compare(game, seed, &tally);
    assert_true(tally.shown_then_hidden > 100 && tally.hidden_then_shown > 100);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_log_reads_the_same_whenever_it_is_read),
                                       cmocka_unit_test(it_does_for_any_number_of_seats)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

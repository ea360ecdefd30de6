// What a seat cannot see changes nothing that it gets: its view, events, legal commands, guesses or bots' choices.
#include "bots/bot.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"
#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/ai/knowledge.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/zones.h"
#include "rulesets/cards/view/view.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

static const char MEDLEY[] = "tests/games/card_medley.yaml";

static uint32_t below(RandomStream *random, uint32_t bound) {
    return random_below(random_next(random), bound);
}

static bool is_offered(const Duel *duel, Id id) {
    if (!duel->choice.task.ability || choice_is_of_options(duel)) return false;
    EACH(const Subject, option, duel->choice.options)
        if (*option == id) return true;
    EACH(const Subject, selected, duel->choice.selected)
        if (*selected == id) return true;
    return false;
}

// A seat that reshuffles knows what its deck holds, though not the order, unless cards pass through unseen zones.
static bool is_remembered(const Duel *duel, const Card *card, int32_t viewer) {
    const bool is_in_own_deck = card->seat == viewer && card->zone == ZONE_DECK;
    return is_in_own_deck && deck_is_remembered(duel, viewer) && !duel_game(duel)->zones.count;
}

static bool may_change(const Duel *duel, const Card *card, int32_t viewer) {
    if (is_remembered(duel, card, viewer)) return false;
    return card_is_hidden(card, viewer) && card->zone != ZONE_PLAYING && !is_offered(duel, card->id);
}

// Swaps the hidden cards between the hidden piles, and makes each another. Says how many there were.
static uint32_t disturb(State *state, int32_t viewer, RandomStream *random) {
    Duel *duel = duel_of(state);
    const CardGame *game = duel_game(duel);
    uint32_t changed = 0;
    EACH(Card, card, duel->cards) {
        Card *other = card_at(duel, 1 + below(random, duel->cards.count));
        if (!may_change(duel, card, viewer) || !may_change(duel, other, viewer)) continue;
        const Card was = *card;
        zone_move(duel, card, other->seat, other->zone, 0);
        zone_move(duel, other, was.seat, was.zone, 0);
    }
    EACH(Card, card, duel->cards) {
        if (!may_change(duel, card, viewer)) continue;
        const CardTemplates *pool = card->zone == ZONE_SECRETS ? &game->secrets : &game->catalog;
        card_reset(duel, card, pool->items[below(random, pool->count)]);
        card->attack_bonus = (int32_t)below(random, 3);
        card_refresh(duel, card);
        changed++;
    }
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) zone_shuffle(duel, seat, random);
    auras_refresh(duel);
    return changed;
}

static void write_all_that_it_gets(State *state, int32_t viewer, Buffer *out) {
    JsonWriter writer = {.out = out};
    buffer_clear(out);
    json_begin_array(&writer, NULL);
    state_write_view(state, viewer, &writer, NULL);
    state_write_events(state, viewer, &writer, NULL);
    assert_int_equal(state_query(state, viewer, "seats", NULL, &writer), SAND_OK);
    Commands legal = {0};
    state_legal(state, viewer, &legal);
    EACH(const Command, command, legal) command_write(state->game, command, &writer, NULL);
    array_free(&state->game->allocator, &legal.raw);
    for (Id id = 1; id <= state->last_id; id++) {
        Num cost = -1;
        state->game->ruleset->get(state, viewer, id, "cost", &cost);
        json_write_num(&writer, NULL, cost);
    }
    json_end_array(&writer);
}

static void assert_same_to(int32_t viewer, State *first, State *second) {
    Buffer one = {0}, other = {0};
    write_all_that_it_gets(first, viewer, &one);
    write_all_that_it_gets(second, viewer, &other);
    assert_string_equal(one.data, other.data);
    buffer_free(&one);
    buffer_free(&other);
}

static State *copy_of(const State *state) {
    State *copy = state_new(state->game);
    assert_int_equal(state_copy(copy, state), SAND_OK);
    state_log(copy, EVERY_EVENT);
    return copy;
}

static void assert_same_guess(int32_t viewer, const State *first, const State *second, uint64_t seed) {
    State *guesses[] = {copy_of(first), copy_of(second)};
    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        guesses[i]->seed = seed;
        cards_resample(guesses[i], viewer, seed);
    }
    Buffer difference = {0};
    if (state_difference(guesses[0], guesses[1], &difference)) fail_msg("the guesses differ in %s", difference.data);
    buffer_free(&difference);
    state_free(guesses[0]);
    state_free(guesses[1]);
}

static Command choice_of(const char *spec, State *state, int32_t seat) {
    Problems problems = {0};
    Bot *bot = NULL;
    Command command = {0};
    assert_int_equal(bot_new(state->game, spec, &problems, &bot), SAND_OK);
    bot_reset(bot, 5);
    assert_int_equal(bot_choose(bot, state, seat, &command), 1);
    bot_free(bot);
    problems_free(&problems);
    return command;
}

static void assert_same_choices(int32_t viewer, State *first, State *second) {
    static const char *const specs[] = {"random", "greedy", "search:method=minimax,nodes=60",
                                        "search:method=mcts,nodes=60"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        const Command one = choice_of(specs[i], first, viewer), other = choice_of(specs[i], second, viewer);
        assert_memory_equal(&one, &other, sizeof one);
    }
}

// The other seat then draws different cards in the two games, unless its hand is full and the card is burnt in the
// open.
static void assert_same_after_passing(int32_t viewer, State *first, State *second) {
    if (seats_in_play(&first->seats) == seat_bit(viewer)) return; // it would draw for itself
    if (duel_is_pending(duel_of(first)) ||
        zone_hand_is_full(duel_of(first), seat_after(viewer, seats_in_play(&first->seats))))
        return;
    assert_int_equal(state_send(first, &(Command){.kind = CARD_COMMAND_END_TURN}), 0);
    assert_int_equal(state_send(second, &(Command){.kind = CARD_COMMAND_END_TURN}), 0);
    assert_same_to(viewer, first, second);
}

static uint32_t compare_with_disturbed(const State *state, int32_t viewer, RandomStream *random) {
    State *real = copy_of(state), *changed = copy_of(state);
    const uint32_t count = disturb(changed, viewer, random);
    assert_same_to(viewer, real, changed);
    assert_int_equal(cards_knowledge.evaluate(real, viewer), cards_knowledge.evaluate(changed, viewer));
    if (viewer == duel_seat_to_act(duel_of(real))) {
        changed->seed = random_next(random);
        assert_same_guess(viewer, real, changed, random_next(random));
        if (!below(random, 4)) assert_same_choices(viewer, real, changed);
        changed->seed = real->seed;
        assert_same_after_passing(viewer, real, changed);
    }
    state_free(real);
    state_free(changed);
    return count;
}

static void assert_hidden_cards_change_nothing(const char *path) {
    Game *game = test_game_file(path, NULL);
    State *state = state_new(game);
    Commands legal = {0};
    uint32_t changed = 0, asked = 0;
    for (uint64_t seed = 1; seed <= 9; seed++) {
        RandomStream random = random_stream(seed, RANDOM_BOT, 0);
        state_reset(state, section_at(game->levels, seed % game->levels->count), seed);
        while (state_legal(state, duel_seat_to_act(duel_of(state)), &legal) > 0) {
            const int32_t viewer = (int32_t)below(&random, (uint32_t)state->seats.count);
            changed += compare_with_disturbed(state, viewer, &random);
            asked += duel_of(state)->choice.task.ability != NULL;
            assert_int_equal(state_send(state, &legal.items[below(&random, legal.count)]), 0);
        }
    }
    assert_true(changed > 1000 && asked > 10);
    array_free(&game->allocator, &legal.raw);
    state_free(state);
    game_free(game);
}

static void hidden_cards_change_nothing(void **context) {
    (void)context;
    assert_hidden_cards_change_nothing(MEDLEY);
}

static void nor_do_they_for_any_number_of_seats(void **context) {
    (void)context;
    assert_hidden_cards_change_nothing("tests/games/card_guilds.yaml");
    assert_hidden_cards_change_nothing("tests/games/card_bazaar.yaml");
}

static const char TWO_CARDS[] = "format: 1\n"
                                "ruleset: cards\n"
                                "rules: {start_hand: 1}\n"
                                "templates: {rat: {}, wolf: {}, cub: {traits: [token]}, bear: {}}\n"
                                "decks: {pair: {cards: [rat, wolf]}}\n"
                                "levels: {duel: {seats: [pair, pair]}}\n";

static void an_id_tells_neither_the_card_nor_its_place(void **context) {
    (void)context;
    Game *game = test_game_text(TWO_CARDS, NULL);
    State *state = state_new(game);
    uint32_t seen[2][2] = {{0}};
    for (uint64_t seed = 1; seed < 800; seed += 2) {
        state_reset(state, game_level(game, NULL), seed);
        const Card *held = card_at(duel_of(state), pile_of(duel_of(state), 0, ZONE_HAND)->first);
        seen[held->id - 3][held->template->definition.index]++;
    }
    // Each pair of id and template is expected 100 times in 400, give or take 9.
    for (size_t i = 0; i < 4; i++) assert_in_range(seen[i / 2][i % 2], 70, 130);
    state_free(state);
    game_free(game);
}

static void a_pair_of_seeds_deals_alike_and_swaps_who_starts(void **context) {
    (void)context;
    Game *game = test_game_file(MEDLEY, NULL);
    State *states[] = {state_new(game), state_new(game), state_new(game)};
    for (uint64_t i = 0; i < COUNT_OF(states); i++) state_reset(states[i], game_level(game, "duel"), 7 + i);
    assert_int_equal(duel_of(states[0])->first, 0);
    assert_int_equal(duel_of(states[1])->first, 1);
    bool next_differs = false;
    EACH(const Card, card, duel_of(states[0])->cards) {
        const Card *twin = card_at(duel_of(states[1]), card->id);
        assert_true(card->template == twin->template && card->zone == twin->zone && card->order == twin->order);
        next_differs |= card->template != card_at(duel_of(states[2]), card->id)->template;
    }
    assert_true(next_differs);
    for (size_t i = 0; i < COUNT_OF(states); i++) state_free(states[i]);
    game_free(game);
}

// A bit for each template that seat 0 ever guesses a seat's deck to hold.
static uint32_t guessed_templates(const Game *game, int32_t seat, uint32_t *held) {
    State *state = state_new(game);
    uint32_t guessed = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        state_reset(state, game_level(game, NULL), 1);
        Duel *duel = duel_of(state);
        cards_resample(state, 0, seed);
        *held = BIT(card_at(duel, pile_of(duel, 0, ZONE_HAND)->first)->template->definition.index);
        EACH_CARD(card, duel, seat, ZONE_DECK) guessed |= BIT(card->template->definition.index);
    }
    state_free(state);
    return guessed;
}

static void guesses_come_from_what_the_seat_knows(void **context) {
    (void)context;
    enum { RAT = 1, WOLF = 2, BEAR = 8 };
    static const char *const open[] = {"rules.open_decks=true"};
    Game *game = test_game_text(TWO_CARDS, NULL),
         *open_game = test_game_text(TWO_CARDS, &(LoadOptions){.edits = {open, 1}});
    uint32_t held = 0;
    const uint32_t own = guessed_templates(game, 0, &held);
    assert_int_equal(own, (RAT | WOLF) & ~held);
    assert_int_equal(guessed_templates(game, 1, &held), RAT | WOLF | BEAR);
    assert_int_equal(guessed_templates(open_game, 1, &held), RAT | WOLF);
    game_free(game);
    game_free(open_game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_cards_change_nothing),
        cmocka_unit_test(nor_do_they_for_any_number_of_seats),
        cmocka_unit_test(an_id_tells_neither_the_card_nor_its_place),
        cmocka_unit_test(a_pair_of_seeds_deals_alike_and_swaps_who_starts),
        cmocka_unit_test(guesses_come_from_what_the_seat_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

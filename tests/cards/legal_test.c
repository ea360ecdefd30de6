// The list of legal commands is generated apart from the checks, so it is compared with them, command by command.
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

static bool is_listed(const Commands *legal, const Command *command) {
    EACH(const Command, listed, *legal)
        if (memcmp(listed, command, sizeof *command) == 0) return true;
    return false;
}

typedef struct Sweep {
    State *state;
    Commands legal;
    uint32_t accepted;
} Sweep;

static void try_command(Sweep *sweep, Command command) {
    command.flags |= SAND_HAS_SEAT;
    command.seat = duel_seat_to_act(duel_of(sweep->state));
    if (state_check(sweep->state, &command, NULL)) return;
    assert_true(is_listed(&sweep->legal, &command));
    sweep->accepted++;
}

static void try_slots(Sweep *sweep, Command command) {
    const CardRules *rules = duel_rules(duel_of(sweep->state));
    command.flags = SAND_HAS_CELL;
    for (command.row = 0; command.row <= rules->rows; command.row++)
        for (command.column = -1; command.column < rules->columns; command.column++) try_command(sweep, command);
}

// Where a use has more than one spelling, only the one that is listed is tried.
static void try_uses(Sweep *sweep, const Card *card, Id target) {
    Command command = {.kind = CARD_COMMAND_USE, .entity = card->id, .target = target};
    if (card_type(card) == TYPE_SEAT || card_type(card) == TYPE_HERO) {
        const Abilities *own = card_type(card) == TYPE_SEAT ? &card->template->actions : &card->template->abilities;
        command.name = own->items[0]->id;
        try_command(sweep, command);
        return;
    }
    command.flags = SAND_HAS_INDEX;
    for (command.index = 0; command.index < 3; command.index++) try_command(sweep, command);
}

static void try_card(Sweep *sweep, const Card *card) {
    const Duel *duel = duel_of(sweep->state);
    for (Id target = 0; target <= duel->cards.count + 1; target++) {
        const Command play = {.kind = CARD_COMMAND_PLAY, .entity = card->id, .target = target};
        if (card->zone == ZONE_HAND) try_slots(sweep, play);
        if (!template_takes_slot(card->template)) try_command(sweep, play);
        try_command(sweep, (Command){.kind = CARD_COMMAND_ATTACK, .entity = card->id, .target = target});
        try_uses(sweep, card, target);
    }
    try_slots(sweep, (Command){.kind = CARD_COMMAND_MOVE, .entity = card->id});
    try_command(sweep, (Command){.kind = CARD_COMMAND_MULLIGAN, .entity = card->id});
    try_command(sweep, (Command){.kind = CARD_COMMAND_CHOOSE, .target = card->id});
}

static void try_everything(Sweep *sweep) {
    sweep->accepted = 0;
    EACH(const Card, card, duel_of(sweep->state)->cards) try_card(sweep, card);
    if (sweep->legal.items[0].kind == CARD_COMMAND_CHOOSE && !sweep->legal.items[0].target)
        for (int32_t option = -1; option < 40; option++)
            try_command(sweep, (Command){.kind = CARD_COMMAND_CHOOSE, .flags = SAND_HAS_INDEX, .index = option});
    try_command(sweep, (Command){.kind = CARD_COMMAND_MULLIGAN});
    try_command(sweep, (Command){.kind = CARD_COMMAND_END_TURN});
    assert_int_equal(sweep->accepted, sweep->legal.count);
}

// Returns a bit for each kind of command that was played.
static uint32_t sweep_random_games(const char *path) {
    Game *game = test_game_file(path, NULL);
    Sweep sweep = {state_new(game), .accepted = 0};
    uint32_t kinds = 0;
    for (uint64_t seed = 1; seed <= 9; seed++) {
        RandomStream random = random_stream(seed, RANDOM_BOT, 0);
        state_reset(sweep.state, section_at(game->levels, seed % game->levels->count), seed);
        while (state_legal(sweep.state, duel_seat_to_act(duel_of(sweep.state)), &sweep.legal) > 0) {
            try_everything(&sweep);
            const Command *command = &sweep.legal.items[random_below(random_next(&random), sweep.legal.count)];
            kinds |= BIT(command->kind - FIRST_COMMAND);
            state_send(sweep.state, command);
        }
        assert_int_not_equal(sweep.state->outcome, SAND_PLAYING);
    }
    array_free(&game->allocator, &sweep.legal.raw);
    state_free(sweep.state);
    game_free(game);
    return kinds;
}

static void legal_commands_are_exactly_those_accepted(void **context) {
    (void)context;
    const uint32_t all = BIT(CARD_COMMAND_CONCEDE - FIRST_COMMAND) - 1, moves = BIT(CARD_COMMAND_MOVE - FIRST_COMMAND);
    assert_int_equal(sweep_random_games("tests/games/card_medley.yaml"), all);
    assert_int_equal(sweep_random_games("tests/games/card_guilds.yaml"), all & ~moves);
}

static uint32_t count_offers_like(const Duel *duel, const Commands *legal, const Card *card) {
    uint32_t count = 0;
    EACH(const Command, command, *legal) {
        if (command->kind != CARD_COMMAND_BUY) continue;
        count += command->entity == card->id || cards_are_one_pile(card, card_at(duel, command->entity));
    }
    return count;
}

// Returns how many cards could be bought.
static uint32_t assert_each_pile_is_offered_once(State *state, const Commands *legal) {
    const Duel *duel = duel_of(state);
    uint32_t accepted = 0;
    EACH(const Card, card, duel->cards) {
        const bool is_accepted = !state_check(state, &(Command){.kind = CARD_COMMAND_BUY, .entity = card->id}, NULL);
        assert_int_equal(count_offers_like(duel, legal, card), is_accepted);
        accepted += is_accepted;
    }
    return accepted;
}

static void purchases_follow_a_market_that_changes(void **context) {
    (void)context;
    Game *game = test_game_file("tests/games/card_supply.yaml", NULL);
    State *state = state_new(game);
    Commands legal = {0}, split = {0};
    uint32_t accepted = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        RandomStream random = random_stream(seed, RANDOM_BOT, 0);
        state_reset(state, game_level(game, NULL), seed);
        while (state_legal(state, duel_seat_to_act(duel_of(state)), &legal) > 0) {
            accepted += assert_each_pile_is_offered_once(state, &legal);
            split.count = 0;
            cards_list_all_but_purchases(state, legal.items->seat, &split);
            cards_list_purchases(state, legal.items->seat, EVERY_PIECE, &split);
            assert_int_equal(split.count, legal.count);
            EACH(const Command, command, split) assert_true(is_listed(&legal, command));
            const uint32_t among = (uint32_t)int_min(legal.count, 4); // plays come first, and they change the market
            state_send(state, &legal.items[random_below(random_next(&random), among)]);
        }
    }
    assert_int_not_equal(accepted, 0);
    array_free(&game->allocator, &legal.raw);
    array_free(&game->allocator, &split.raw);
    state_free(state);
    game_free(game);
}

// How many commands seat 0 has with the card `one` in hand, against an enemy `rat`, besides ending its turn.
static uint32_t count_plays(const char *rules, const char *one, bool for_bots) {
    Buffer text = {0};
    buffer_printf(&text,
                  "{format: 1, ruleset: cards, rules: {%s}, templates: {rat: {}, one: {%s}},"
                  " levels: {table: {position: [{hand: [one]}, {board: [rat]}]}}}",
                  rules, one);
    Game *game = test_game_text(text.data, NULL);
    State *state = state_new(game);
    Commands legal = {0};
    state_reset(state, game_level(game, NULL), 1);
    (for_bots ? cards_list_for_bots : cards_list_legal)(state, 0, &legal);
    const uint32_t count = legal.count - 1;
    array_free(&game->allocator, &legal.raw);
    state_free(state);
    game_free(game);
    buffer_free(&text);
    return count;
}

static void slots_that_no_rule_tells_apart_are_offered_once(void **context) {
    (void)context;
    assert_int_equal(count_plays("columns: 3, rows: 2", "", false), 1);
    assert_int_equal(count_plays("columns: 3, rows: 2, reach: row", "", false), 2);
    assert_int_equal(count_plays("columns: 3, rows: 2", "abilities: [{trigger: play, do: [{heal: row}]}]", false), 2);
    assert_int_equal(count_plays("columns: 3, rows: 2", "abilities: [{trigger: play, do: [{heal: column}]}]", false),
                     6);
    assert_int_equal(count_plays("columns: 8, rows: 8", "abilities: [{trigger: play, where: [adjacent]}]", false), 64);
    assert_int_equal(count_plays("columns: 1, rows: 64, reach: row", "", false), 64);
    assert_int_equal(count_plays("columns: 64", "", false), 1);
}

static void bots_only_conditions_narrow_what_bots_are_offered(void **context) {
    (void)context;
    const char *aimed = "type: spell, abilities: [{trigger: play, target: chosen, where: [{bots_only: enemy}]}]";
    const char *held = "type: spell, abilities: [{trigger: play, if: [{bots_only: {below: [owner.health, 5]}}]}]";
    const char *forced = "abilities: [{trigger: play, target: chosen, where: [character, {bots_only: ally}]}]";
    assert_int_equal(count_plays("", aimed, false), 3);
    assert_int_equal(count_plays("", aimed, true), 2);
    assert_int_equal(count_plays("", held, false), 1);
    assert_int_equal(count_plays("", held, true), 0);
    assert_int_equal(count_plays("", forced, false), 1);
    assert_int_equal(count_plays("", forced, true), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legal_commands_are_exactly_those_accepted),
        cmocka_unit_test(purchases_follow_a_market_that_changes),
        cmocka_unit_test(slots_that_no_rule_tells_apart_are_offered_once),
        cmocka_unit_test(bots_only_conditions_narrow_what_bots_are_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

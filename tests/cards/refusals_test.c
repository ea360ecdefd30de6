// The preview of a refused command says why, in words that a player can act on.
#include "engine/wire.h"
#include "rulesets/cards/rules/duel.h"
#include "support/games.h"
#include "support/test.h"

static const char TABLE[] =
    "format: 1\n"
    "ruleset: cards\n"
    "rules:\n"
    "  stats: {coin: 1}\n"
    "  actions:\n"
    "    - {id: buy, target: market, where: [{at_most: [price, owner.coin]}], pick: {ask: 1}, do: [{send: hand}]}\n"
    "    - {id: bribe, cost: {coin: 3}, do: [draw]}\n"
    "    - {id: pray, if: [{below: [health, 5]}], do: [{heal: 1}]}\n"
    "    - {id: peek, if: [once_per_turn], do: [{add: {coin: 0}}]}\n"
    "statuses: {taunt: {name: Taunt, protection: true}}\n"
    "templates:\n"
    "  wolf: {name: Wolf, attack: 1}\n"
    "  cub: {name: Cub, cost: 1}\n"
    "  giant: {cost: 9, stats: {price: 4}}\n"
    "  wall: {name: Wall, health: 9, statuses: [taunt]}\n"
    "  owl: {name: Owl, statuses: [spell_immune]}\n"
    "  shade: {name: Shade, statuses: [stealth]}\n"
    "  sword: {type: equipment}\n"
    "  bolt: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [destroy]}]}\n"
    "  mend: {type: spell, abilities: [{trigger: play, target: chosen, where: [damaged, artifact], do: [{heal: 1}]}]}\n"
    "levels:\n"
    "  table:\n"
    "    position:\n"
    "      - {mana: 2, board: [wolf], hand: [giant, cub, bolt, mend, sword], market: [giant, cub]}\n"
    "      - {board: [wall, owl, shade], hand: [giant]}\n";

static Command command_of(const Game *game, const char *text, Problems *problems) {
    Command command = {0};
    char *json = arena_text(&problems->arena, text, strlen(text));
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    assert_true(
        command_read(game, json_parse(&problems->arena, json, strlen(json), 0, problems), problems, &command, NULL));
    return command;
}

static const char *why_refused(State *state, const Command *command, Problems *problems) {
    Buffer text = {0};
    const Word reason = state_write_preview(state, command, &(JsonWriter){.out = &text});
    const char *why = json_string(json_get(json_parse(&problems->arena, text.data, text.size, 0, problems), "why"));
    const char *kept = why ? arena_text(&problems->arena, why, strlen(why)) : NULL;
    buffer_free(&text);
    assert_int_equal(reason != 0, kept != NULL);
    return kept;
}

static void each_refusal_names_its_cause(void **context) {
    (void)context;
    static const struct {
        const char *before, *command, *why;
    } refusals[] = {
        {NULL, "{'do':'play','entity':'giant'}", "It costs 9 mana, and you have 2."},
        {NULL, "{'do':'play','entity':'cub','slot':[0,0]}", "That slot is not free."},
        {NULL, "{'do':'play','entity':'cub','target':'wolf'}", "It takes no target."},
        {NULL, "{'do':'play','entity':'bolt','target':'owl'}", "Owl is immune to spells."},
        {NULL, "{'do':'play','entity':'bolt','target':'shade'}", "Shade has stealth."},
        {NULL, "{'do':'play','entity':'bolt','target':'wolf'}", "Wolf cannot be chosen, as it is not an enemy."},
        {NULL, "{'do':'play','entity':'mend'}", "It needs a damaged artifact."},
        {NULL, "{'do':'play','entity':'sword','target':'wall'}", "Equipment goes on one of your own characters."},
        {NULL, "{'do':'attack','entity':'wolf','target':'seat1'}", "Wall has Taunt, and must be attacked first."},
        {NULL, "{'do':'move','entity':'wolf','slot':[1,0]}", "Cards do not move in this game."},
        {NULL, "{'do':'use','ability':'bribe'}", "It costs 3 coin, and you have 1."},
        {NULL, "{'do':'use','ability':'pray'}", "It cannot be used, as your health (20) is not below 5."},
        {NULL, "{'do':'end_turn','seat':1}", "It is not your turn."},
        {"{'do':'use','ability':'peek'}", "{'do':'use','ability':'peek'}", "It can be used only once per turn."},
        {"{'do':'play','entity':'cub'}", "{'do':'attack','entity':'cub','target':'wall'}",
         "Cub has only just arrived."},
        {"{'do':'attack','entity':'wolf','target':'wall'}", "{'do':'attack','entity':'wolf','target':'wall'}",
         "Wolf has already attacked."},
        // 9 is the giant in the market, and 14 the one in the other seat's hand.
        {"{'do':'use','ability':'buy'}", "{'do':'choose','target':9}",
         "Giant cannot be chosen, as its price (4) is above your coin (1)."},
        {"{'do':'use','ability':'buy'}", "{'do':'choose','target':14}", "That is not one of the options."},
        {NULL, "{'do':'play','entity':'bolt','target':14}", "It needs an enemy character on the table."},
    };
    Game *game = test_game_text(TABLE, NULL);
    State *state = state_new(game);
    Problems problems = {0};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        state_reset(state, game_level(game, NULL), 1);
        if (refusals[i].before) {
            const Command before = command_of(game, refusals[i].before, &problems);
            assert_int_equal(state_send(state, &before), 0);
        }
        const Command command = command_of(game, refusals[i].command, &problems);
        assert_string_equal(why_refused(state, &command, &problems), refusals[i].why);
    }
    problems_free(&problems);
    state_free(state);
    game_free(game);
}

static void any_refusal_has_a_whole_sentence(void **context) {
    (void)context;
    Game *game = test_game_file("tests/games/card_medley.yaml", NULL);
    State *state = state_new(game);
    Commands legal = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        RandomStream random = random_stream(seed, RANDOM_BOT, 0);
        Problems problems = {0};
        state_reset(state, section_at(game->levels, seed % game->levels->count), seed);
        while (state_legal(state, duel_seat_to_act(duel_of(state)), &legal) > 0) {
            for (uint32_t i = 0; i < 20; i++) {
                Command command = legal.items[random_below(random_next(&random), legal.count)];
                command.kind = FIRST_COMMAND + random_below(random_next(&random), CARD_COMMAND_CONCEDE - FIRST_COMMAND);
                command.target = random_below(random_next(&random), state->last_id + 2) * (i % 2);
                const char *why = why_refused(state, &command, &problems);
                if (why) assert_true(strlen(why) > 12 && why[strlen(why) - 1] == '.' && !strstr(why, " ."));
            }
            state_send(state, &legal.items[random_below(random_next(&random), legal.count)]);
        }
        problems_free(&problems);
    }
    array_free(&game->allocator, &legal.raw);
    state_free(state);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_refusal_names_its_cause),
                                       cmocka_unit_test(any_refusal_has_a_whole_sentence)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

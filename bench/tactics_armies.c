// What ten times the units cost a bot. Two lines of knights and archers meet on one map, whatever their length, and
// have too much health to die in the turns that are timed.
#include "bots/bot.h"
#include "engine/packs/load.h"
#include "engine/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FEW = 10, MANY = 10 * FEW, ROWS = MANY + 20, RUNS = 7, LIMIT = 12 };

static void write_armies(Buffer *pack, int length, bool by_side) {
    buffer_printf(pack,
                  "{\"format\": 1, \"ruleset\": \"tactics\", \"rules\": {\"max_turns\": 6, \"turns\": \"%s\"},"
                  "\"abilities\": {\"sword\": {\"trigger\": \"activate\", \"cost\": 4, \"target\": \"chosen\","
                  "\"do\": [{\"damage\": {\"min\": 3, \"max\": 6}}]},"
                  "\"bow\": {\"trigger\": \"activate\", \"cost\": 4, \"range\": 3, \"target\": \"chosen\","
                  "\"do\": [{\"damage\": {\"min\": 2, \"max\": 5}}]}},"
                  "\"templates\": {\"knight\": {\"health\": 500, \"actor\": {}, \"abilities\": [\"sword\"]},"
                  "\"archer\": {\"health\": 400, \"actor\": {}, \"abilities\": [\"bow\"]}},"
                  "\"levels\": {\"field\": {\"grid\": {\"neighbours\": %d, \"rows\": [",
                  by_side ? "sides" : "goes", by_side ? 4 : 6);
    for (int row = 0; row < ROWS; row++) buffer_printf(pack, "%s\"............\"", row ? "," : "");
    buffer_print(pack, "]}, \"units\": [");
    for (int unit = 0; unit < 2 * length; unit++) {
        const int seat = unit % 2, place = unit / 2;
        buffer_printf(pack, "%s{\"template\": \"%s\", \"seat\": %d, \"at\": [%d, %d]}", unit ? "," : "",
                      place % 3 ? "knight" : "archer", seat, seat ? 10 : 1, (ROWS - length) / 2 + place);
    }
    buffer_print(pack, "]}}}");
}

typedef struct Battle {
    Game *game;
    State *state;
    Bot *bot;
} Battle;

static Battle open_battle(int length, bool by_side) {
    Buffer text = {0};
    Problems problems = {0};
    Battle battle = {0};
    write_armies(&text, length, by_side);
    const Json *pack = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
    if (!pack || game_load(pack, NULL, &problems, &battle.game) != SAND_OK) abort();
    battle.state = state_new(battle.game);
    if (!battle.state || bot_new(battle.game, "greedy", &problems, &battle.bot) != SAND_OK) abort();
    problems_free(&problems);
    buffer_free(&text);
    return battle;
}

static void close_battle(Battle battle) {
    bot_free(battle.bot);
    state_free(battle.state);
    game_free(battle.game);
}

static double seconds_of_game(Battle battle, uint64_t seed) {
    State *state = battle.state;
    if (state_reset(state, game_level(battle.game, NULL), seed) != SAND_OK) abort();
    bot_reset(battle.bot, seed);
    const clock_t start = clock();
    while (state->outcome == SAND_PLAYING) {
        Command command;
        const int32_t seat = battle.game->ruleset->seat_to_act(state);
        if (bot_choose(battle.bot, state, seat, &command) != 1 || state_send(state, &command) != SAND_OK) abort();
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool is_less(const void *first, const void *second, void *context) {
    (void)context;
    return *(const double *)first < *(const double *)second;
}

// The two take turns, so that a busy machine slows both alike.
static bool race(const char *name, bool by_side) {
    const Battle few = open_battle(FEW, by_side), many = open_battle(MANY, by_side);
    double ratios[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double before = 0;
        for (int game = 0; game < MANY / FEW; game++) before += seconds_of_game(few, 1 + run * MANY + game);
        ratios[run] = seconds_of_game(many, 1 + run) * MANY / FEW / before;
    }
    sort_items(ratios, RUNS, sizeof *ratios, is_less, NULL);
    printf("greedy with %d units against %d, %s: %.2fx the cost (runs %.2f to %.2f; limit %d)\n", 2 * MANY, 2 * FEW,
           name, ratios[RUNS / 2], ratios[0], ratios[RUNS - 1], LIMIT);
    close_battle(few);
    close_battle(many);
    return ratios[RUNS / 2] <= LIMIT;
}

int main(void) {
    const bool by_go = race("in single goes on hexes", false);
    const bool by_side = race("by side on squares", true);
    return by_go && by_side ? EXIT_SUCCESS : EXIT_FAILURE;
}

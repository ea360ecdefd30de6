// What walls cost a turn of tile tactics: nothing while they are untouched, and a fixed amount each while they burn.
// The two actors only end their goes, so that the turn has as little other work as it can to hide behind.
#include "engine/packs/load.h"
#include "engine/play.h"
#include "rulesets/tactics/module.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 101, RUNS = 15 };

static void write_pack(Buffer *pack, int walls, bool burning) {
    buffer_print(pack,
                 "{\"format\": 1, \"ruleset\": \"tactics\", \"rules\": {\"max_turns\": 100000},"
                 "\"statuses\": {\"burning\": {\"abilities\": [{\"trigger\": \"round\", \"do\": [{\"damage\": 1}]}]}},"
                 "\"templates\": {\"goblin\": {\"health\": 9, \"actor\": {}}, \"wall\": {\"health\": 1000000}},"
                 "\"levels\": {\"town\": {\"grid\": {\"rows\": [");
    for (int row = 0; row < SIDE; row++) {
        buffer_print(pack, row ? ",\"" : "\"");
        for (int column = 0; column < SIDE; column++) buffer_print(pack, ".");
        buffer_print(pack, "\"");
    }
    buffer_print(pack, "]}, \"units\": [{\"template\": \"goblin\", \"seat\": 0, \"at\": [0, 0]}");
    for (int wall = 0; wall < walls; wall++) {
        buffer_printf(pack, ",{\"template\": \"wall\", \"at\": [%d, %d], \"statuses\": [%s]}", wall % SIDE,
                      1 + wall / SIDE, burning ? "\"burning\"" : "");
    }
    buffer_print(pack, ",{\"template\": \"goblin\", \"seat\": 1, \"at\": [9, 0]}]}}}");
}

static State *open_town(int walls, bool burning) {
    Buffer text = {0};
    Problems problems = {0};
    write_pack(&text, walls, burning);
    const Json *pack = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
    Game *game = NULL;
    State *state = pack && game_load(pack, NULL, &problems, &game) == SAND_OK ? state_new(game) : NULL;
    problems_free(&problems);
    buffer_free(&text);
    if (!state) abort();
    return state;
}

static void close_town(State *state) {
    Game *game = (Game *)state->game;
    state_free(state);
    game_free(game);
}

static double seconds_per_turn(State *state, int turns) {
    const Command pass = {.kind = TACTICS_END_TURN};
    if (state_reset(state, game_level(state->game, NULL), 1) != SAND_OK) abort();
    const clock_t start = clock();
    while (state->time <= turns)
        if (state_send(state, &pass) != SAND_OK) abort();
    return (double)(clock() - start) / CLOCKS_PER_SEC / turns;
}

static bool is_less(const void *first, const void *second, void *context) {
    (void)context;
    return *(const double *)first < *(const double *)second;
}

// The two take turns, so that a busy machine slows both alike.
static bool race(const char *name, State *few, State *many, int turns, double limit) {
    double ratios[RUNS], seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const double before = seconds_per_turn(few, turns);
        seconds[run] = seconds_per_turn(many, turns);
        ratios[run] = seconds[run] / before;
    }
    sort_items(ratios, RUNS, sizeof *ratios, is_less, NULL);
    sort_items(seconds, RUNS, sizeof *seconds, is_less, NULL);
    printf("%s: %.2fx the cost, at %.2f microseconds a turn (runs %.2f to %.2f; limit %g)\n", name, ratios[RUNS / 2],
           seconds[RUNS / 2] * 1e6, ratios[0], ratios[RUNS - 1], limit);
    close_town(few);
    close_town(many);
    return ratios[RUNS / 2] <= limit;
}

int main(void) {
    const bool untouched =
        race("10,000 untouched walls against none", open_town(0, false), open_town(10000, false), 90000, 1.2);
    const bool burning =
        race("10,000 burning walls against 1,000", open_town(1000, true), open_town(10000, true), 10, 12);
    return untouched && burning ? EXIT_SUCCESS : EXIT_FAILURE;
}

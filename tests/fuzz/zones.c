// Card games with zones, markets and choices: as content, through commands, and as snapshots. An input is one of those
// that the targets `packs`, `commands` and `snapshots` take, so that all the time goes to these games.
#include "fuzz/fuzz.h"

#define MARKET_GAME_PATHS "{tests/games/card_bazaar.yaml,examples/market,src/rulesets/cards/starter-market/game.yaml}"

enum { MOVES_TO_MARKET = 40 }; // enough to buy a card, draw it and play it

static void seed_market_game(const char *path) {
    seed_game(path, MOVES_TO_MARKET);
    seed_commands_of(path, MOVES_TO_MARKET);
    seed_snapshots_by_choice(path);
    mutator_learn_shape(known_game(path)->ruleset->game_shape);
}

static void seed_zones(void) {
    each_path(MARKET_GAME_PATHS, seed_market_game);
    seed_game("tests/games/card_guilds.yaml", MOVES_TO_MARKET); // choices on a board, and parts for the others
    seed_game("tests/games/card_medley.yaml", MOVES_TO_MARKET);
    seed_cases("tests/cases/cards/zones.yaml");
}

static void run_zones(const char *bytes, size_t size) {
    Problems problems = {0};
    const Json *input = json_parse(&problems.arena, bytes, size, 0, &problems);
    const Target *target = json_get(input, "moves") ? &commands_target : &snapshots_target;
    if (json_is(json_get(input, "game"), JSON_OBJECT)) target = &packs_target;
    problems_free(&problems);
    target->run(bytes, size);
}

const Target zones_target = {"zones", seed_zones, run_zones, true};

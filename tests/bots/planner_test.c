// The planner: whole turns, held cards, fair ties, the content's own goals, and what all that costs.
#include "bots/turns/turn_bot.h"
#include "lab/batch/driver.h"
#include "support/games.h"
#include "support/test.h"

static const char PLANNER_GAME[] =
    "format: 1\n"
    "ruleset: cards\n"
    "rules: {rows: 2, columns: 2, reach: row, stats: {gems: 0}, max_turns: 40}\n"
    "statuses: {lit: {}}\n"
    "templates:\n"
    "  cub: {cost: 1, attack: 1, health: 1}\n"
    "  wolf: {cost: 2, attack: 3, health: 3}\n"
    "  fox: {cost: 2, attack: 3, health: 3}\n"
    "  ox: {cost: 3, attack: 4, health: 4}\n"
    "  fuse: {type: spell, abilities: [{trigger: play, target: owner, do: [{status: {id: lit, duration: 1}}]}]}\n"
    "  blast: {type: spell, abilities: [{trigger: play, target: board, where: [enemy], do: [destroy]}]}\n"
    "  dig: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{add: {gems: 2}}]}]}\n"
    "  jab: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{damage: 2}]}]}\n"
    "  bow: {type: spell, abilities: [{trigger: play, target: owner, do: [win]}]}\n"
    "  echo: {type: spell, abilities: [{trigger: play, do: [{create: echo}]},\n"
    "                                  {trigger: play, target: owner, do: [{add: {health: 1}}]}]}\n"
    "decks: {mixed: {cards: {cub: 8, wolf: 8, ox: 6, jab: 4}}}\n"
    "levels:\n"
    "  mana: {position: [{mana: 4, hand: [ox, wolf, fox]}, {}]}\n"
    "  hold: {position: [{hand: [blast, fuse]}, {}]}\n"
    "  lanes: {position: [{mana: 1, hand: [cub]}, {}]}\n"
    "  twins: {position: [{mana: 2, hand: [wolf, fox]}, {}]}\n"
    "  no_goal: {position: [{mana: 1, hand: [dig, jab]}, {}]}\n"
    "  goal: {position: [{mana: 1, hand: [dig, jab]}, {}], win: {if: {at_least: [gems, 10]}}}\n"
    "  peril: {position: [{mana: 1, hand: [dig]}, {}], lose: {if: {at_least: [gems, 10]}}}\n"
    "  encore: {position: [{mana: 1, hand: [bow, dig]}], score: gems}\n"
    "  teams: {position: [{board: [ox]}, {health: 9}, {health: 1}, {health: 4}], teams: [[0, 2], [1, 3]]}\n"
    "  echo: {position: [{hand: [echo]}, {hand: [echo]}]}\n"
    "  duel: {seats: [mixed, mixed]}\n";

enum { TURN_ROOM = 8 };

typedef struct FirstTurn {
    Command commands[TURN_ROOM];
    Word pieces[TURN_ROOM];
    uint32_t count; // besides the pass
} FirstTurn;

static Game *game;

static Driver open_game(const char *level, const Text *spec, uint64_t seed) {
    Problems problems = {0};
    Driver driver;
    const Setup setup = {game, game_level(game, level), .bots = {spec, 1}, NO_STEP_LIMIT};
    assert_int_equal(driver_open(&driver, &setup, &problems), SAND_OK);
    assert_int_equal(driver_start(&driver, seed), SAND_OK);
    problems_free(&problems);
    return driver;
}

static FirstTurn first_turn(const char *level, Text spec, uint64_t seed) {
    Driver driver = open_game(level, &spec, seed);
    FirstTurn turn = {.count = 0};
    Move move;
    while (driver_plan(&driver, 0, &move) == 1 && move.command.kind != game->ruleset->pass) {
        assert_true(turn.count < TURN_ROOM);
        turn.commands[turn.count] = move.command;
        turn.pieces[turn.count++] = command_piece(driver.state, &move.command);
        assert_int_equal(driver_make(&driver, &move), 1);
    }
    driver_close(&driver);
    return turn;
}

static Word piece(const char *id) {
    return words_find(&game->words, id);
}

// The ox is the best single card, but then the last mana is wasted.
static void it_spends_its_mana_on_the_best_set_of_cards(void **unused) {
    (void)unused;
    assert_int_equal(first_turn("mana", "greedy", 1).pieces[0], piece("ox"));
    const FirstTurn turn = first_turn("mana", "planner", 1);
    assert_int_equal(turn.count, 2);
    assert_int_equal(turn.pieces[0] + turn.pieces[1], piece("wolf") + piece("fox"));
}

static void it_holds_cards_that_would_do_nothing(void **unused) {
    (void)unused;
    assert_int_equal(first_turn("hold", "planner", 1).count, 0);
}

// A fair coin stays within these bounds 999 times in 1,000.
static void equal_lanes_and_equal_cards_are_taken_equally_often(void **unused) {
    (void)unused;
    static const Text specs[] = {"planner", "search:nodes=100"};
    for (size_t index = 0; index < COUNT_OF(specs); index++) {
        int second_lane = 0, wolves = 0;
        for (uint64_t seed = 1; seed <= 100; seed++) {
            second_lane += first_turn("lanes", specs[index], seed).commands[0].row;
            wolves += first_turn("twins", specs[index], seed).pieces[0] == piece("wolf");
        }
        assert_in_range(second_lane, 33, 67);
        assert_in_range(wolves, 33, 67);
    }
}

static void it_plays_for_the_levels_own_ways_to_win_and_lose(void **unused) {
    (void)unused;
    static const Text specs[] = {"greedy", "planner", "search"};
    for (size_t index = 0; index < COUNT_OF(specs); index++) {
        assert_int_equal(first_turn("no_goal", specs[index], 1).pieces[0], piece("jab"));
        assert_int_equal(first_turn("goal", specs[index], 1).pieces[0], piece("dig"));
        assert_int_equal(first_turn("peril", specs[index], 1).count, 0);
    }
}

static void it_raises_its_score_before_it_takes_the_win(void **unused) {
    (void)unused;
    const FirstTurn turn = first_turn("encore", "planner", 1);
    assert_int_equal(turn.count, 2);
    assert_int_equal(turn.pieces[0], piece("dig"));
}

// Four damage takes out seat 3, and only wounds seat 1. Seat 2 is an ally.
static void it_takes_an_enemy_out_for_its_team(void **unused) {
    (void)unused;
    const Id seat_3 = 4;
    assert_int_equal(first_turn("teams", "planner", 1).commands[0].target, seat_3);
}

typedef struct GameCost {
    int64_t commands, tries;
} GameCost;

static GameCost cost_of_games(const char *level, Text spec, uint64_t games) {
    GameCost cost = {0, 0};
    for (uint64_t seed = 1; seed <= games; seed++) {
        Driver driver = open_game(level, &spec, seed);
        for (Move move; driver_move(&driver, 0, &move) == 1; cost.commands++)
            cost.tries += ((const TurnBot *)driver.bots.items[move.command.seat])->nodes;
        assert_int_not_equal(driver.state->outcome, SAND_PLAYING);
        driver_close(&driver);
    }
    return cost;
}

// It guesses a world once a turn, where greedy does for each command, so its time grows by less than this.
static void it_tries_few_more_commands_than_greedy(void **unused) {
    (void)unused;
    assert_true(cost_of_games("duel", "planner", 20).tries <= 4 * cost_of_games("duel", "greedy", 20).tries);
}

// The game lasts 40 turns, each of which could take TURN_BOT_RUN_LIMIT commands.
static void a_free_card_that_makes_itself_does_not_fill_every_turn(void **unused) {
    (void)unused;
    static const Text specs[] = {"greedy", "planner", "search:nodes=100"};
    for (size_t index = 0; index < COUNT_OF(specs); index++)
        assert_in_range(cost_of_games("echo", specs[index], 1).commands, 40, 3 * TURN_BOT_RUN_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_spends_its_mana_on_the_best_set_of_cards),
        cmocka_unit_test(it_holds_cards_that_would_do_nothing),
        cmocka_unit_test(equal_lanes_and_equal_cards_are_taken_equally_often),
        cmocka_unit_test(it_plays_for_the_levels_own_ways_to_win_and_lose),
        cmocka_unit_test(it_raises_its_score_before_it_takes_the_win),
        cmocka_unit_test(it_takes_an_enemy_out_for_its_team),
        cmocka_unit_test(it_tries_few_more_commands_than_greedy),
        cmocka_unit_test(a_free_card_that_makes_itself_does_not_fill_every_turn),
    };
    game = test_game_text(PLANNER_GAME, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    game_free(game);
    return failures;
}

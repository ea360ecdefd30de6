// Crowds fill many blocks of beads and tie for first place. They play alike with vectors, with plain loops, and with
// no shortcut at all.
#include "rulesets/defense/rules/battle.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>

static const char game_format[] =
    "format: 1\nruleset: defense\nrules: {tick_rate: 10, auto_start_first: true, sell_seconds: 1}\n"
    "statuses: {slow: {modify: [{stat: speed, mul: 0.4}]}, keen: {modify: [{stat: range, add: 1}]},\n"
    "           hidden: {concealed: true}}\n"
    "templates:\n"
    "  rat: {health: 14, motion: 2, melee: {cooldown: 1, damage: 4}, blocking: {capacity: 2}}\n"
    "  bat: {health: 9, motion: 3.3, flying: true, attacks: [\n"
    "        {range: 3, min_range: 0.5, shots: 2, windup: 0.2, damage: 1},\n"
    "        {range: 9, direction: [1, 1], where: [damaged], beam: {}, damage: 1}]}\n"
    "  ghost: {health: 8, motion: 1.1, abilities: [{trigger: death, do: [{revive: {delay: 2}}]},\n"
    "          {trigger: every, cooldown: 3, do: [{status: {id: hidden, duration: 1}}]}]}\n"
    "  guard: {health: 20, motion: 2, soldier: {}, melee: {cooldown: 1, windup: 0.2, damage: 3}}\n"
    "  bow: {tower: {upgrades: [flag, keep]}, ranged: {range: 3, cooldown: 0.3, damage: 5}}\n"
    "  frost: {tower: {priority: last, upgrades: [flag]}, ranged: {range: 2.5, cooldown: 1, targets: [ground],\n"
    "          damage: {amount: 1, radius: 1}, on_hit: [{status: {id: slow, duration: 2}}]}}\n"
    "  keep: {tower: {upgrades: [bow]}, barracks: {soldier: guard, count: %d, respawn: 2}}\n"
    "  flag: {tower: {upgrades: [frost]}, abilities: [\n"
    "         {trigger: ongoing, target: {near: 5}, where: [tower], do: [{status: keen}]},\n"
    "         {trigger: ready, cooldown: 2, target: {near: 2}, where: [enemy], do: [{knockback: 1}]}]}\n"
    "levels:\n  field:\n    lives: 1000\n    towers: [bow, frost, keep, flag]\n%s"
    "    waves: [{auto_delay: 1, groups: [\n"
    "      {path: a, spawns: [{template: rat, count: 90, interval: 0}]},\n"
    "      {path: a, spawns: [{template: rat, count: 40, interval: 0.3}]},\n"
    "      {path: a, spawns: [{template: ghost, count: 40, interval: 0.2}]},\n"
    "      {path: b, spawns: [{template: rat, count: 30, interval: 0}, {template: bat, count: 50, interval: "
    "0.1}]}]}]\n";

#define SLOTS                                                                                                        \
    "    slots: [[2, 2], [5, 2], [8, 2], [11, -1], [2, 6], [5, 6], [8, 6], [11, 5], [1, -2], [6, -2], [4, 10], [9, " \
    "10]]\n"
#define WINDING "[0, 0], [10, 0.5], [10, 4], [0, 4], [0, 8], [12, 8]"

enum { WAYS = 3, TICKS = 400 };

static void play_three_ways(int soldiers, const char *ground) {
    char text[sizeof game_format + 512];
    (void)snprintf(text, sizeof text, game_format, soldiers, ground);
    Game *games[WAYS];
    State *states[WAYS];
    for (uint32_t way = 0; way < WAYS; way++) {
        games[way] = test_game_text(text, NULL);
        if (way) ((DefenseGame *)games[way])->uses_vectors = false;
        states[way] = state_new(games[way]);
        states[way]->plain = way == WAYS - 1;
        assert_int_equal(state_reset(states[way], section_at(games[way]->levels, 0), 1), SAND_OK);
    }
    RandomStream random = {1};
    for (uint32_t tick = 0; tick < TICKS; tick += 2) {
        const int32_t count = state_legal(states[0], 0, &states[0]->legal);
        for (uint32_t i = 0; i < (tick ? tick % 16 == 0 : 40) && count > 0; i++) {
            const Command *command = &states[0]->legal.items[random_below(random_next(&random), (uint32_t)count)];
            for (uint32_t way = 0; way < WAYS; way++) state_send(states[way], command);
        }
        for (uint32_t way = 0; way < WAYS; way++) assert_true(state_step(states[way], 2) >= 0);
        if (tick % 16) continue; // hashing tidies the caches, which must also be right without that
        for (uint32_t way = 1; way < WAYS; way++) assert_int_equal(state_hash(states[way]), state_hash(states[0]));
    }
    assert_true(battle_of(states[0])->kills > 10);
    for (uint32_t way = 0; way < WAYS; way++) {
        state_free(states[way]);
        game_free(games[way]);
    }
}

static void on_lanes(void **unused) {
    (void)unused;
    play_three_ways(3, SLOTS "    paths: {a: {points: [" WINDING "]}, b: {points: [[3, -4], [7, 12], [7, -4]]}}\n");
}

// The lane is longer than 2^32 of PathProgress.left, which is 42,949.67 at this tick rate.
static void on_a_lane_too_long_for_32_bits(void **unused) {
    (void)unused;
    play_three_ways(3, SLOTS "    paths: {a: {points: [" WINDING
                             ", [21475, 8], [0, 7]]}, b: {points: [[3, -4], [7, 12]]}}\n");
}

// Rats take a unit in five ticks, so they stop exactly on the jump.
static void on_a_lane_that_jumps(void **unused) {
    (void)unused;
    play_three_ways(
        3,
        SLOTS "    paths: {a: {points: [[0, 0], [6, 0]], next: b}, b: {points: [[6, 4], [0, 4], [0, 8], [12, 8]]}}\n");
}

// There are so many soldiers that enemies are sorted for them to block, and they are put in a grid for bats to shoot.
static void with_an_army(void **unused) {
    (void)unused;
    play_three_ways(32, SLOTS "    paths: {a: {points: [" WINDING "]}, b: {points: [[3, -4], [7, 12], [7, -4]]}}\n");
}

static void in_a_maze(void **unused) {
    (void)unused;
    play_three_ways(3, "    grid: {rows: ['..........', '..#.......', '.....#....', '..........'], diagonal: true}\n"
                       "    paths: {a: {from: [0, 0], to: [[9, 3]]}, b: {from: [9, 0], to: [[0, 3]]}}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_lanes),
        cmocka_unit_test(on_a_lane_too_long_for_32_bits),
        cmocka_unit_test(on_a_lane_that_jumps),
        cmocka_unit_test(with_an_army),
        cmocka_unit_test(in_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

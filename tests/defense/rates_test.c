// Over a minute, whatever repeats does so at its written rate, for any cooldown, tick rate and haste.
#include "base/random.h"
#include "rulesets/defense/words.h"
#include "sim/revisions.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>

enum { SECONDS = 60, TRIALS = 60 };

// Each is the rest of a hero that deals 1 to the post at each repeat. The cooldown goes between the two parts.
static const struct {
    const char *stat, *before, *after;
} attackers[] = {
    {"cooldown", "ranged: {range: 5, cooldown: ", ", damage: 1}, abilities: [hasten]"},
    {"cooldown", "ranged: {range: 5, cooldown: ", ", windup: 0.3, damage: 1}, abilities: [hasten]"},
    {"melee_cooldown", "soldier: {intercept: 5}, melee: {cooldown: ", ", damage: 1}, abilities: [hasten]"},
    {"reload",
     "stats: {reload: ", "}, abilities: [hasten, {trigger: every, cooldown: reload, target: all, do: [{damage: 1}]}]"},
    {"reload",
     "stats: {reload: ", "}, abilities: [hasten, {trigger: ready, cooldown: reload, target: all, do: [{damage: 1}]}]"},
};

typedef struct RateTrial {
    uint32_t attacker;
    int32_t tick_rate;
    int32_t haste_from; // in seconds
    Num cooldown, haste;
} RateTrial;

static Game *trial_game(const RateTrial *trial, const LoadOptions *options) {
    char parts[256], text[1024], number[NUM_TEXT_SIZE];
    snprintf(parts, sizeof parts, "%s%s%s", attackers[trial->attacker].before, num_format(trial->cooldown, number),
             attackers[trial->attacker].after);
    snprintf(text, sizeof text,
             "format: 1\nruleset: defense\nrules: {tick_rate: %d}\n"
             "statuses: {haste: {modify: [{stat: %s, mul: %s}]}}\n"
             "abilities: {hasten: {trigger: spawn, delay: %d, do: [{status: haste}]}}\n"
             "templates: {post: {health: 1000000, motion: 0}, hero: {health: 1, hero: {}, %s}}\n"
             "levels: {field: {heroes: [{template: hero, at: [0, 0]}], paths: {main: {points: [[0, 0], [9, 0]]}},\n"
             "                 waves: [{groups: [{spawns: [{template: post, interval: 0}]}]}]}}\n",
             trial->tick_rate, attackers[trial->attacker].stat, num_format(trial->haste, number), trial->haste_from,
             parts);
    return test_game_text(text, options);
}

// Counts the hits of a minute that starts once the fight is under way, and compares them with the written rate.
static void check_rate(const RateTrial *trial) {
    Game *game = trial_game(trial, NULL);
    State *state = state_new(game);
    state_log(state, UINT64_C(1) << EVENT_DAMAGED);
    assert_int_equal(state_reset(state, section_at(game->levels, 0), 1), SAND_OK);
    state_send(state, &(Command){.kind = COMMAND_CALL_WAVE});
    const int32_t start = 1 + 5 * trial->tick_rate; // the haste comes in tick 1 + haste_from x tick_rate
    state_step(state, (uint32_t)(start + SECONDS * trial->tick_rate));
    uint32_t count = 0, hits = 0;
    const Event *events = state_events(state, &count);
    for (uint32_t i = 0; i < count; i++) hits += events[i].time > start;

    const double plain_seconds = (double)int_max(0, trial->haste_from - 5);
    const double cooldown = (double)trial->cooldown / NUM_ONE, hasted = cooldown * (double)trial->haste / NUM_ONE;
    const double written = plain_seconds / cooldown + (SECONDS - plain_seconds) / hasted;
    // A haste that comes in mid-fight may also act on the tick in which it is given.
    const double in_that_tick = plain_seconds > 0 ? (1 / hasted - 1 / cooldown) / trial->tick_rate : 0;
    if (hits < written - 1 + (in_that_tick < 0 ? in_that_tick : 0) ||
        hits > written + 1 + (in_that_tick > 0 ? in_that_tick : 0))
        fail_msg("attacker %u at %d ticks a second, cooldown %g and from second %d %g: %u hits, not %g",
                 trial->attacker, trial->tick_rate, cooldown, trial->haste_from, hasted, hits, written);
    state_free(state);
    game_free(game);
}

static void damage_over_a_minute_is_within_one_hit_of_the_written_rate(void **unused) {
    (void)unused;
    RandomStream random = {14};
    for (uint32_t attacker = 0; attacker < COUNT_OF(attackers); attacker++)
        for (uint32_t i = 0; i < TRIALS; i++) {
            RateTrial trial = {.attacker = attacker};
            trial.tick_rate = 2 + (int32_t)random_below(random_next(&random), 119);
            trial.cooldown = NUM_PERCENT(1 + random_below(random_next(&random), i % 2 ? 20 : 200));
            if (i % 6 == 1) trial.cooldown = 50 + (Num)random_below(random_next(&random), 200); // 0.005 to 0.025
            trial.haste = NUM_PERCENT(30 + random_below(random_next(&random), 120));
            // A wind-up shifts the hits by less once it is hasted, so that one is hasted from the start.
            if (attacker != 1 && i % 3) trial.haste_from = 6 + (int32_t)random_below(random_next(&random), 50);
            check_rate(&trial);
        }
}

// 60 / (0.013 x 0.93) is 4,962.8. Rounded to 0.0121 seconds it would be 4,958.7.
static void a_short_hasted_cooldown_is_not_rounded(void **unused) {
    (void)unused;
    static const int32_t tick_rates[] = {2, 30};
    for (uint32_t attacker = 0; attacker < COUNT_OF(attackers); attacker++)
        for (size_t i = 0; i < COUNT_OF(tick_rates); i++)
            check_rate(&(RateTrial){attacker, tick_rates[i], .cooldown = 130, .haste = NUM_PERCENT(93)});
}

static uint64_t fingerprint_with(Num cooldown, uint32_t revision) {
    const RateTrial trial = {.tick_rate = 30, .cooldown = cooldown, .haste = NUM_ONE};
    Game *game = trial_game(&trial, &(LoadOptions){.revision = revision});
    const uint64_t fingerprint = game->fingerprint;
    game_free(game);
    return fingerprint;
}

// 0.05 and 0.06 seconds are 1.5 and 1.8 ticks, which the first revision rounded to 2.
static void the_fingerprint_tells_apart_cooldowns_that_play_differently(void **unused) {
    (void)unused;
    assert_true(fingerprint_with(NUM_PERCENT(5), RULES_REVISION) != fingerprint_with(NUM_PERCENT(6), RULES_REVISION));
    assert_true(fingerprint_with(NUM_PERCENT(5), FIRST_REVISION) == fingerprint_with(NUM_PERCENT(6), FIRST_REVISION));
}

// A spell's cooldown of one tick was its field's default, which is not hashed. The value is from 0.1.0's program.
static void the_first_revision_keeps_the_fingerprint_of_a_one_tick_spell(void **unused) {
    (void)unused;
    Game *game = test_game_text("format: 1\nruleset: defense\ntemplates: {zap: {spell: {cooldown: 0.03}}}\n"
                                "levels: {field: {paths: {main: {points: [[0, 0], [9, 0]]}}, waves: [{}]}}\n",
                                &(LoadOptions){.revision = FIRST_REVISION});
    assert_true(game->fingerprint == UINT64_C(0x80d2b46c3c775972));
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_over_a_minute_is_within_one_hit_of_the_written_rate),
        cmocka_unit_test(a_short_hasted_cooldown_is_not_rounded),
        cmocka_unit_test(the_fingerprint_tells_apart_cooldowns_that_play_differently),
        cmocka_unit_test(the_first_revision_keeps_the_fingerprint_of_a_one_tick_spell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

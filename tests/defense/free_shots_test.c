// At any speed and tick rate, a free shot hits each enemy that it comes near exactly once, and no other. What it comes
// near is worked out here in floating point over its whole flight, with no ticks.
#include "rulesets/defense/rules/units/unit.h"
#include "rulesets/defense/words.h"
#include "space/sweep.h"
#include "support/games.h"
#include "support/test.h"

#include <math.h>

enum { ROUNDS = 150, RUNNERS = 24, FLIGHT = 20, FULL_HEALTH = 9 };

typedef struct Runner {
    double x, y, way_x, way_y, speed;
} Runner;

typedef struct Trial {
    int rate;
    double speed, radius, y_scale, way_x, way_y;
    Runner runners[RUNNERS];
} Trial;

// In hundredths, so that content holds it exactly.
static double between(RandomStream *random, double low, double high) {
    return low + (double)random_below(random_next(random), (uint32_t)((high - low) * 100)) / 100;
}

static Trial trial_of(RandomStream *random) {
    static const int rates[] = {1, 7, 30, 60};
    Trial trial = {.rate = rates[random_below(random_next(random), COUNT_OF(rates))]};
    // A whole number of steps, so that the shot keeps one speed to the end.
    trial.speed = (double)FLIGHT * trial.rate / (1 << random_below(random_next(random), 6));
    trial.radius = between(random, 0.1, 1.5);
    trial.y_scale = between(random, 0.5, 1.5);
    trial.way_x = between(random, 0.2, 1);
    trial.way_y = between(random, -1, 1);
    for (Runner *runner = trial.runners; runner < trial.runners + RUNNERS; runner++) {
        const double along = between(random, 0, FLIGHT) / hypot(trial.way_x, trial.way_y);
        runner->x = round(trial.way_x * along) + between(random, -2, 2);
        runner->y = round(trial.way_y * along) + between(random, -2, 2);
        runner->way_x = between(random, 0.2, 1) * (random_next(random) % 2 ? 1 : -1);
        runner->way_y = between(random, -1, 1);
        runner->speed = between(random, 0, 0.3) * trial.rate;
    }
    return trial;
}

// The tower, id 1, fires once in step 3, when each runner has taken one step. The runners have the next ids.
static Game *game_of(const Trial *trial) {
    Buffer text = {0};
    buffer_printf(&text,
                  "format: 1\nruleset: defense\nrules: {tick_rate: %d, range_y_scale: %.2f}\ntemplates:\n"
                  "  runner: {health: %d}\n"
                  "  bolt: {projectile: {flight: free, speed: %.4f, hit_radius: %.2f, distance: %d}}\n"
                  "  bow: {tower: {}, ranged: {range: 99, cooldown: 999, direction: [%.2f, %.2f], width: 99,\n"
                  "        projectile: bolt, hits: 99, damage: 1}}\n"
                  "levels:\n  field:\n    towers: [bow]\n    slots: [[0, 0]]\n    paths:\n",
                  trial->rate, trial->y_scale, FULL_HEALTH, trial->speed, trial->radius, FLIGHT, trial->way_x,
                  trial->way_y);
    for (int i = 0; i < RUNNERS; i++) {
        const Runner *runner = &trial->runners[i];
        buffer_printf(&text, "      p%d: {points: [[%.2f, %.2f], [%.2f, %.2f]]}\n", i, runner->x, runner->y,
                      runner->x + 100 * runner->way_x, runner->y + 100 * runner->way_y);
    }
    buffer_printf(&text, "    waves:\n      - groups:\n");
    for (int i = 0; i < RUNNERS; i++)
        buffer_printf(
            &text,
            "        - {path: p%d, spawns: [{template: runner, interval: 0, modify: [{stat: speed, set: %.2f}]}]}\n", i,
            trial->runners[i].speed);
    Game *game = test_game_text(buffer_text(&text), NULL);
    buffer_free(&text);
    return game;
}

// The least distance between the shot and the runner, with the shot's ellipse stretched to a circle.
static double closest_approach(const Trial *trial, const Runner *runner) {
    const double pace = runner->speed / hypot(runner->way_x, runner->way_y);
    const double flight = trial->speed / hypot(trial->way_x, trial->way_y);
    const double x = runner->x + runner->way_x * pace / trial->rate;
    const double y = (runner->y + runner->way_y * pace / trial->rate) / trial->y_scale;
    const double dx = runner->way_x * pace - trial->way_x * flight;
    const double dy = (runner->way_y * pace - trial->way_y * flight) / trial->y_scale;
    const double time = fmin(fmax(-(x * dx + y * dy) / (dx * dx + dy * dy), 0), FLIGHT / trial->speed);
    return hypot(x + dx * time, y + dy * time);
}

static void a_shot_hits_once_all_that_it_comes_near(void **unused) {
    (void)unused;
    const double rounding = 0.005;
    RandomStream random = {19};
    int hits = 0, misses = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Trial trial = trial_of(&random);
        Game *game = game_of(&trial);
        State *state = state_new(game);
        assert_int_equal(state_reset(state, section_at(game->levels, 0), 1), SAND_OK);
        const Word bow = words_find(&game->words, "bow");
        state_send(state, &(Command){.kind = COMMAND_BUILD, .name = bow, .flags = SAND_HAS_INDEX});
        state_send(state, &(Command){.kind = COMMAND_CALL_WAVE});
        assert_true(state_step(state, 40) >= 0);
        assert_int_equal(battle_of(state)->projectiles.count, 0);
        for (uint32_t i = 0; i < RUNNERS; i++) {
            const Num lost = NUM(FULL_HEALTH) - unit_find(battle_of(state), 2 + i)->health;
            const double gap = closest_approach(&trial, &trial.runners[i]) - trial.radius;
            assert_true(lost == 0 || lost == NUM_ONE);
            if (fabs(gap) > rounding) assert_int_equal(lost, gap < 0 ? NUM_ONE : 0);
            hits += lost != 0;
            misses += lost == 0;
        }
        state_free(state);
        game_free(game);
    }
    assert_true(hits > ROUNDS * RUNNERS / 10 && misses > ROUNDS * RUNNERS / 10);
}

static void a_span_turns_as_sines_and_cosines_say(void **unused) {
    (void)unused;
    for (Num degrees = -NUM(400); degrees <= NUM(400); degrees += 7919) {
        const double radians = (double)degrees / NUM_ONE * acos(-1) / 180, size = 1e6;
        const Point turned = point_rotate((Point){(Num)size, 0}, degrees);
        assert_true(fabs((double)turned.x - size * cos(radians)) < 0.51);
        assert_true(fabs((double)turned.y - size * sin(radians)) < 0.51);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_hits_once_all_that_it_comes_near),
        cmocka_unit_test(a_span_turns_as_sines_and_cosines_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

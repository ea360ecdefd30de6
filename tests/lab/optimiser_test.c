// The optimiser's races: whom they stop early, and that the best still wins.
#include "support/test.h"

#include "base/random.h"
#include "lab/search/optimiser.h"

enum { MOST_TRIALS = 32, PATIENCE = 4 };

// Its score is its strength, plus noise from 0 to 1 that all of one kind share on a seed.
typedef struct Player {
    double strength;
    uint64_t kind, name;
} Player;

static void *open_player(void *context) {
    return context;
}

static void close_player(void *worker) {
    (void)worker;
}

static bool play_noisily(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    (void)worker;
    const Player *player = candidate;
    out->score = player->strength + random_below(random_mix(random_mix(seed) + player->kind), 1000) / 1000.0;
    return true;
}

static void a_race_stops_those_that_cannot_beat_the_holder(void **state) {
    (void)state;
    Problems problems = {0};
    Executor executor = thread_executor(1);
    Lab lab = {.executor = &executor, .problems = &problems};
    const Player holder = {1, 1}, twin = {1, 1, 1}, weak = {0, 2}, strong = {1.5, 3};
    for (uint32_t patience = 0; patience <= PATIENCE; patience += PATIENCE) {
        Optimiser optimiser = {.lab = &lab,
                               .label = "racing",
                               .candidate_size = sizeof(Player),
                               .race = {1, MOST_TRIALS, 3, patience},
                               .context = &lab,
                               .open = open_player,
                               .close = close_player,
                               .play = play_noisily};
        optimiser.holder = optimiser_contender(&optimiser, &holder);
        assert_true(optimiser_enter(&optimiser, &twin, 0) && optimiser_enter(&optimiser, &weak, 0) &&
                    optimiser_enter(&optimiser, &strong, 0));
        optimiser_race(&optimiser);
        assert_ptr_equal(optimiser.leaders.items[0], optimiser_contender(&optimiser, &strong));
        assert_int_equal(optimiser.leaders.items[0]->trials.count, MOST_TRIALS);
        assert_int_equal(optimiser_contender(&optimiser, &twin)->trials.count, patience ? patience : MOST_TRIALS);
        assert_int_equal(optimiser_contender(&optimiser, &weak)->trials.count, patience ? patience : MOST_TRIALS);
        optimiser_free(&optimiser);
    }
    problems_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_race_stops_those_that_cannot_beat_the_holder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Plays a bot at each level, and finds the one nearest to people's results.
#include "lab/studies/playtest/ladder.h"

#include "lab/studies/playtest/ablation.h"

#include <assert.h>
#include <math.h>

enum { FEATURES = 3 + MEASURE_LIMIT };

static bool spec_is_valid(const Game *game, const char *spec) {
    Problems problems = {0};
    Bot *bot = NULL;
    bool valid = spec && bot_new(game, spec, &problems, &bot) == SAND_OK;
    bot_free(bot);
    problems_free(&problems);
    return valid;
}

sand_result ladder_play(BotLadder *ladder, Lab *lab, Setup setup, BotLevels levels, uint64_t seed, uint64_t games) {
    *ladder = (BotLadder){.count = (levels.top - 1) / levels.stride + 1};
    assert(ladder->count >= 1 && ladder->count <= BOT_TOP_LEVEL);
    Arena *arena = &ladder->arena;
    const char *kind = levels.bot;
    if (!spec_is_valid(setup.game, bot_spec_with(arena, kind, "level", "1"))) kind = "greedy";
    Arm arms[BOT_TOP_LEVEL] = {0};
    bool opened = true;
    for (int index = 0; index < ladder->count && opened; index++) {
        char level[NUM_TEXT_SIZE];
        ladder->bots[index] = bot_spec_with(arena, kind, "level", num_format(NUM(index * levels.stride + 1), level));
        Setup leveled = setup;
        leveled.bots = bots_with_first(arena, &setup, ladder->bots[index]);
        opened = !arena->failed && arm_open(&arms[index], leveled, false);
    }
    Batch batch = {"each level of bot", arms, (uint32_t)ladder->count, seed, games};
    sand_result result = opened ? lab_count(lab, batch, ladder->totals) : SAND_ERROR_MEMORY;
    for (int index = 0; index < ladder->count; index++) arm_close(&arms[index]);
    return result;
}

static const Moments *feature_of(const Totals *totals, int feature) {
    const Moments *common[] = {&totals->wins, &totals->time, &totals->score};
    return feature < (int)COUNT_OF(common) ? common[feature] : &totals->measures[feature - (int)COUNT_OF(common)];
}

// Each feature is measured in its own spread within a level, so that the steadier ones count for more.
static double distance(const BotLadder *ladder, const Totals *people, int bot) {
    double sum = 0;
    for (int feature = 0; feature < FEATURES; feature++) {
        const Moments *theirs = feature_of(people, feature);
        double variance = moments_variance(theirs);
        for (int index = 0; index < ladder->count; index++)
            variance += moments_variance(feature_of(&ladder->totals[index], feature)) / ladder->count;
        double gap = theirs->mean - feature_of(&ladder->totals[bot], feature)->mean;
        sum += gap * gap / fmax(variance, 1e-6);
    }
    return sum;
}

int ladder_nearest(const BotLadder *ladder, const Totals *people) {
    int nearest = 0;
    for (int bot = 1; bot < ladder->count; bot++)
        if (distance(ladder, people, bot) < distance(ladder, people, nearest)) nearest = bot;
    return nearest;
}

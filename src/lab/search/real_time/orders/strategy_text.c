// Writes a strategy as briefly as its steps allow.
#include "lab/search/real_time/orders/strategy_text.h"

#include "engine/wire.h"

#include <assert.h>

enum { LONGEST_FOLDED_GROUP = 8 };

static bool steps_are_alike(const StrategyStep *first, const StrategyStep *second) {
    return !first->repeat && !second->repeat && !first->steps.count && !second->steps.count &&
           first->tick == second->tick && first->wait == second->wait &&
           memcmp(&first->command, &second->command, sizeof(Command)) == 0;
}

// How many times the first `size` of these steps come in a row.
static uint32_t count_rounds(StrategySteps steps, uint32_t size) {
    uint32_t end = size;
    while (end < steps.count && steps_are_alike(&steps.items[end], &steps.items[end - size])) end++;
    return end / size;
}

// The first step, or the longest run that begins with it as one step.
static StrategyStep fold_run(StrategySteps steps, uint32_t *taken) {
    StrategyStep folded = steps.items[0];
    *taken = 1;
    for (uint32_t size = 1; size <= LONGEST_FOLDED_GROUP && 2 * size <= steps.count; size++) {
        const uint32_t rounds = count_rounds(steps, size);
        if (rounds < 2 || rounds * size <= *taken) continue;
        *taken = rounds * size;
        folded = size == 1 ? steps.items[0] : (StrategyStep){.steps = {steps.items, size}};
        folded.repeat = (int32_t)rounds;
    }
    return folded;
}

static void write_strategy_step(const Game *game, const StrategyStep *step, JsonWriter *writer) {
    assert(!step->when.count);
    json_begin_object(writer, NULL);
    if (!step->steps.count) {
        Command command = step->command;
        command.flags &= ~(uint32_t)SAND_HAS_SEAT;
        command_write_members(game, &command, writer);
    }
    if (step->tick) json_write_int(writer, "tick", step->tick);
    if (step->wait) json_write_num(writer, "wait", step->wait);
    if (step->repeat == REPEAT_FOREVER) json_write_string(writer, "repeat", "forever");
    if (step->repeat > 1) json_write_int(writer, "repeat", step->repeat);
    if (step->steps.count) {
        json_begin_array(writer, "steps");
        EACH(const StrategyStep, inner, step->steps) write_strategy_step(game, inner, writer);
        json_end_array(writer);
    }
    json_end_object(writer);
}

void strategy_write(const Game *game, const Strategy *strategy, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    json_begin_array(writer, "steps");
    for (StrategySteps left = strategy->steps; left.count;) {
        uint32_t taken = 0;
        const StrategyStep step = fold_run(left, &taken);
        write_strategy_step(game, &step, writer);
        left = (StrategySteps){left.items + taken, left.count - taken};
    }
    json_end_array(writer);
    if (strategy->avoided.count) {
        json_begin_array(writer, "avoid");
        EACH(const Word, piece, strategy->avoided) json_write_string(writer, NULL, words_text(&game->words, *piece));
        json_end_array(writer);
    }
    json_end_object(writer);
}

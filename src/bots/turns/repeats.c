// Counts what a bot has sent since its evaluation last rose.
#include "bots/turns/repeats.h"

enum { QUIET_TURN_LIMIT = 16 };

uint64_t command_key(const Command *command) {
    uint64_t key = (uint64_t)command->kind << 32 | command->name;
    key = key * RANDOM_STRIDE + ((uint64_t)command->entity << 32 | command->target);
    key = random_mix(key) + ((uint64_t)(uint32_t)command->column << 32 | (uint32_t)command->row);
    key = key * RANDOM_STRIDE + ((uint64_t)command->flags << 32 | (uint32_t)command->index);
    return random_mix(key + ((uint64_t)command->x * RANDOM_STRIDE + (uint64_t)command->y) * RANDOM_STRIDE);
}

void repeat_guard_end_run(RepeatGuard *guard) {
    guard->run = 0;
    guard->last_peak = 0;
}

void repeat_guard_reset(RepeatGuard *guard) {
    guard->turn = -1;
    repeat_guard_end_run(guard);
}

void repeat_guard_update(RepeatGuard *guard, int64_t turn, Num score) {
    if (turn != guard->turn) {
        const bool quiet = guard->turn >= 0 && score == guard->opening;
        guard->quiet_turns = quiet ? (uint32_t)int_min(guard->quiet_turns + 1, QUIET_TURN_LIMIT) : 0;
        guard->turn = turn;
        guard->opening = score;
        repeat_guard_end_run(guard);
    }
    if (guard->run && score <= guard->peak) return;
    guard->peak = score;
    guard->last_peak = guard->run;
}

bool repeat_guard_forbids(const RepeatGuard *guard, const Command *command) {
    if (guard->run >= TURN_BOT_RUN_LIMIT) return true;
    if (guard->run - guard->last_peak < FRUITLESS_REPEAT_LIMIT) return false;
    const uint64_t key = command_key(command);
    uint32_t repeats = 0;
    for (uint32_t index = guard->last_peak; index < guard->run; index++) repeats += guard->keys[index] == key;
    return repeats >= FRUITLESS_REPEAT_LIMIT;
}

void repeat_guard_record(RepeatGuard *guard, const Command *command) {
    if (guard->run < TURN_BOT_RUN_LIMIT) guard->keys[guard->run++] = command_key(command);
}

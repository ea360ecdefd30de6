// An endless action gets one long turn in which to win. After that it is rationed, so that the game stays quick.
#include "bots/turns/repeats.h"

enum { QUIET_TURN_LIMIT = 16, LEAST_ALLOWANCE = 12, ALLOWANCE_DIVISOR = 8 };

uint64_t command_key(const Command *command) {
    uint64_t key = (uint64_t)command->kind << 32 | command->name;
    key = key * RANDOM_STRIDE + ((uint64_t)command->entity << 32 | command->target);
    key = random_mix(key) + ((uint64_t)(uint32_t)command->column << 32 | (uint32_t)command->row);
    key = key * RANDOM_STRIDE + ((uint64_t)command->flags << 32 | (uint32_t)command->index);
    return random_mix(key + ((uint64_t)command->x * RANDOM_STRIDE + (uint64_t)command->y) * RANDOM_STRIDE);
}

// A card that makes itself is another entity each time, but the same piece.
static uint64_t action_key(State *state, const Command *command) {
    const Word piece = command_piece(state, command);
    return piece ? (uint64_t)command->kind << 32 | piece : command_key(command);
}

static uint32_t count_in_run(const RepeatGuard *guard, const uint64_t *keys, uint32_t first, uint64_t key) {
    uint32_t count = 0;
    for (uint32_t index = first; index < guard->run; index++) count += keys[index] == key;
    return count;
}

static bool is_pass(const State *state, const Command *command) {
    return command->kind == state->game->ruleset->pass;
}

static void start_run(RepeatGuard *guard) {
    if (guard->is_cut_short)
        guard->allowance = (uint32_t)int_max(guard->allowance / ALLOWANCE_DIVISOR, LEAST_ALLOWANCE);
    guard->is_cut_short = false;
    guard->run = 0;
    guard->last_peak = 0;
}

void repeat_guard_reset(RepeatGuard *guard) {
    guard->turn = -1;
    guard->allowance = TURN_BOT_RUN_LIMIT;
    guard->is_cut_short = false;
    start_run(guard);
}

void repeat_guard_update(RepeatGuard *guard, int64_t turn, Num score) {
    if (turn != guard->turn) {
        const bool quiet = guard->turn >= 0 && score == guard->opening;
        guard->quiet_turns = quiet ? (uint32_t)int_min(guard->quiet_turns + 1, QUIET_TURN_LIMIT) : 0;
        guard->turn = turn;
        guard->opening = score;
        start_run(guard);
    }
    if (guard->run && score <= guard->peak) return;
    guard->peak = score;
    guard->last_peak = guard->run;
}

bool repeat_guard_forbids(const RepeatGuard *guard, State *state, const Command *command) {
    if (guard->run < FRUITLESS_REPEAT_LIMIT || is_pass(state, command)) return false;
    if (guard->run >= TURN_BOT_RUN_LIMIT) return true;
    if (count_in_run(guard, guard->keys, guard->last_peak, command_key(command)) >= FRUITLESS_REPEAT_LIMIT) return true;
    return guard->run >= guard->allowance &&
           count_in_run(guard, guard->actions, 0, action_key(state, command)) >= guard->allowance;
}

void repeat_guard_record(RepeatGuard *guard, State *state, const Command *command) {
    if (is_pass(state, command)) {
        start_run(guard);
        return;
    }
    if (guard->run == TURN_BOT_RUN_LIMIT) return;
    const uint64_t action = action_key(state, command);
    guard->keys[guard->run] = command_key(command);
    guard->actions[guard->run++] = action;
    guard->is_cut_short |=
        guard->run == TURN_BOT_RUN_LIMIT ||
        (guard->run >= guard->allowance && count_in_run(guard, guard->actions, 0, action) >= guard->allowance);
}

// Takes a strategy's steps at a quick player's pace. Steps that repeat forever each go on at a pace of their own.
#include "bots/strategy/steps.h"

#include "ability/run/runtime.h"
#include "engine/packs/strategies.h"
#include "sim/loadout.h"

#include <assert.h>

enum { STEPS_PER_SECOND = 4 };

// How far one of the strategy's steps has come.
typedef struct StepCursor {
    const StrategyStep *step;
    uint32_t inner;  // in a group: which of its steps is next
    int32_t rounds;  // finished so far
    int64_t sent_at; // the tick of the latest command
    int64_t wake;
    bool is_waiting; // when it last looked, it could not go on
    bool is_saving;  // for want of funds
} StepCursor;

typedef struct StepFollower {
    uint32_t next; // the step that `cursor` takes after its present one
    StepCursor cursor;
    StepCursor loops[STRATEGY_LOOP_LIMIT];
    uint32_t loop_count;
    int64_t kind_wake;
    void *notes; // the adviser's
} StepFollower;

static const Adviser *steps_adviser(const Bot *bot) {
    return bot->game->ruleset->knowledge ? bot->game->ruleset->knowledge->adviser : NULL;
}

void steps_reset(Bot *bot) {
    StepFollower *follower = bot->follower;
    bot->step = NULL;
    if (!follower) return;
    *follower = (StepFollower){.notes = follower->notes};
    if (follower->notes) memset(follower->notes, 0, steps_adviser(bot)->notes_size);
}

void steps_release(Bot *bot) {
    if (bot->follower) memory_free(&bot->game->allocator, bot->follower->notes);
    memory_free(&bot->game->allocator, bot->follower);
}

static bool make_follower(Bot *bot) {
    const sand_allocator *allocator = &bot->game->allocator;
    const Adviser *adviser = steps_adviser(bot);
    if (!bot->follower) bot->follower = memory_new(allocator, 1, sizeof(StepFollower));
    if (!bot->follower || !adviser) return bot->follower != NULL;
    if (!bot->follower->notes) bot->follower->notes = memory_new(allocator, 1, adviser->notes_size);
    return bot->follower->notes != NULL;
}

static bool step_is_due(State *state, int32_t seat, const StepCursor *cursor, const StrategyStep *step) {
    const int64_t wait = num_to_int(step->wait * state->game->tick_rate, ROUND_NEAREST);
    if (state->time < step->tick || state->time < cursor->sent_at + wait) return false;
    if (!step->when.count) return true;
    Firing firing = {.state = state_of_play(state), .seat = seat};
    if (!firing.state) return false;
    firing.self = firing.source = firing.candidate = language_of(state)->owner(&firing);
    return conditions_hold(&firing, &step->when);
}

static StepChance step_chance(Bot *bot, State *state, Command *command) {
    const Adviser *adviser = steps_adviser(bot);
    if (adviser && adviser->prepare_step) return adviser->prepare_step(bot->follower->notes, state, command);
    return state_check(state, command, NULL) ? STEP_NEEDS_FUNDS : STEP_READY;
}

static void cursor_advance(StepCursor *cursor) {
    if (++cursor->inner < cursor->step->steps.count) return;
    cursor->inner = 0;
    if (cursor->step->repeat != REPEAT_FOREVER && ++cursor->rounds >= cursor->step->repeat) cursor->step = NULL;
}

// A step that can never be taken is sent all the same, so that the rules' refusal is among the game's events. A loop
// instead waits until it can begin its next round.
static bool cursor_take(Bot *bot, State *state, int32_t seat, StepCursor *cursor, Command *out) {
    const StrategyStep *outer = cursor->step;
    const StrategyStep *step = outer->steps.count ? &outer->steps.items[cursor->inner] : outer;
    cursor->wake = state->time + int_max(1, state->game->tick_rate / STEPS_PER_SECOND);
    cursor->is_waiting = true;
    cursor->is_saving = false;
    if (step != outer && !cursor->inner && !step_is_due(state, seat, cursor, outer)) return false;
    if (!step_is_due(state, seat, cursor, step)) return false;
    *out = step->command;
    out->seat = seat;
    out->flags |= SAND_HAS_SEAT;
    const StepChance chance = step_chance(bot, state, out);
    cursor->is_saving = chance == STEP_NEEDS_FUNDS;
    const bool begins_loop = outer->repeat == REPEAT_FOREVER && !cursor->inner;
    if (chance != STEP_READY && (chance != STEP_IMPOSSIBLE || begins_loop)) return false;
    cursor->is_waiting = false;
    if (bot->banned && command_piece(state, out) == bot->banned) {
        cursor_advance(cursor);
        return false;
    }
    cursor->sent_at = state->time;
    bot->step = outer;
    cursor_advance(cursor);
    return true;
}

static void reach_next_step(StepFollower *follower, const Strategy *strategy) {
    while (!follower->cursor.step && follower->next < strategy->steps.count) {
        StepCursor reached = {&strategy->steps.items[follower->next++], .sent_at = follower->cursor.sent_at,
                              .wake = follower->cursor.wake};
        if (reached.step->repeat != REPEAT_FOREVER) {
            follower->cursor = reached;
            continue;
        }
        assert(follower->loop_count < STRATEGY_LOOP_LIMIT);
        follower->loops[follower->loop_count++] = reached;
    }
}

// A loop that has sold something, say, must not find the refund spent.
static bool loop_is_under_way(const StepFollower *follower) {
    for (uint32_t index = 0; index < follower->loop_count; index++)
        if (follower->loops[index].inner) return true;
    return false;
}

static bool take_a_step(Bot *bot, State *state, int32_t seat, Command *out) {
    StepFollower *follower = bot->follower;
    reach_next_step(follower, bot->strategy);
    StepCursor *cursor = &follower->cursor;
    if (cursor->step && cursor->wake <= state->time && !loop_is_under_way(follower) &&
        cursor_take(bot, state, seat, cursor, out))
        return true;
    for (cursor = follower->loops; cursor < follower->loops + follower->loop_count; cursor++)
        if (cursor->wake <= state->time && cursor_take(bot, state, seat, cursor, out)) return true;
    return false;
}

static bool steps_need_funds(const StepFollower *follower) {
    for (uint32_t index = 0; index < follower->loop_count; index++)
        if (follower->loops[index].is_saving) return true;
    return follower->cursor.step || loop_is_under_way(follower);
}

// It does one thing at a time, and so starts no wave while it is still placing what it can pay for.
static bool follower_is_busy(const StepFollower *follower) {
    return follower->cursor.step && !follower->cursor.is_waiting && !loop_is_under_way(follower);
}

static int64_t follower_wake(const StepFollower *follower) {
    int64_t wake = follower_is_busy(follower) ? BOT_NEVER : follower->kind_wake;
    if (follower->cursor.step && !loop_is_under_way(follower)) wake = int_min(wake, follower->cursor.wake);
    for (uint32_t index = 0; index < follower->loop_count; index++) wake = int_min(wake, follower->loops[index].wake);
    return wake;
}

// It does not call a wave, say, while a step is waiting for its time to do that.
static sand_result let_kind_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    const Adviser *adviser = steps_adviser(bot);
    bot->is_saving = steps_need_funds(bot->follower);
    const sand_result result = bot_look_unguided(bot, state, seat, out);
    bot->follower->kind_wake = bot->wake;
    const bool spends = result == 1 && bot->is_saving && adviser && adviser->is_trade && adviser->is_trade(out);
    const StrategyStep *next = bot->follower->cursor.step;
    const bool preempts = result == 1 && next && next->command.kind == out->kind && !command_piece(state, out);
    return spends || preempts ? 0 : result;
}

// One command a tick at most, and none after another sender's, as each is checked against a state in which those
// before it have applied.
sand_result steps_look(Bot *bot, State *state, int32_t seat, Command *out) {
    if (!make_follower(bot)) return SAND_ERROR_MEMORY;
    StepFollower *follower = bot->follower;
    if (state->time < bot->looked_at) follower->kind_wake = follower->cursor.wake = 0;
    bot->looked_at = state->time;
    bot->step = NULL;
    if (state->queued.count) {
        bot->wake = state->time + 1;
        return 0;
    }
    state->weights = bot->weights;
    sand_result result = take_a_step(bot, state, seat, out);
    state->weights = NULL;
    reach_next_step(follower, bot->strategy);
    if (!result && !follower_is_busy(follower) && follower->kind_wake <= state->time)
        result = let_kind_choose(bot, state, seat, out);
    bot->wake = int_max(follower_wake(follower), state->time + 1);
    return state->error ? state->error : result;
}

// A walk ranks the kinds of command at random, and mostly keeps to that order. A loop that needs all of a seat's mana
// is then not starved by every other card, and one that needs two commands in turn still gets both.
#include "bots/turns/strategy/loop_walk.h"

#include "engine/play.h"

enum { STEPS_PER_DETOUR = 5, RANK_TARGET_BITS = 16 };

// Word numbers follow the order of the files, so pieces are ranked by their names.
static uint64_t walk_rank(const LoopWalk *walk, const State *state, uint64_t order, const Command *command, Word piece,
                          uint32_t place) {
    const uint64_t name = piece ? state->game->words.entries.items[piece].hash : 0;
    const uint64_t kind = random_mix(order ^ random_mix(name + command->kind)) >> RANK_TARGET_BITS;
    const uint64_t target = walk->aims_to_win ? ~(uint64_t)place : random_mix(order + command->target);
    return kind << RANK_TARGET_BITS | (target & ((UINT64_C(1) << RANK_TARGET_BITS) - 1));
}

static const Command *next_of_walk(LoopWalk *walk, State *state, bool is_question) {
    if (state_legal(state, seat_to_act(state), walk->scratch) <= 0) return NULL;
    const uint64_t draw = random_mix(walk->seed + RANDOM_STRIDE * (walk->length + 1));
    const uint64_t order = walk->aims_to_win || !random_below(draw, STEPS_PER_DETOUR) ? draw : walk->seed;
    const Command *best = NULL;
    uint64_t highest = 0;
    for (uint32_t place = 0; place < walk->scratch->count; place++) {
        const Command *command = &walk->scratch->items[place];
        if (command->kind == state->game->ruleset->pass) continue;
        const PieceUse use = command_use(state, command);
        if (!is_question && walk->may_use && !walk->may_use(walk->context, use)) continue;
        const uint64_t rank = walk_rank(walk, state, order, command, use.piece, place);
        if (best && rank <= highest) continue;
        highest = rank;
        best = command;
    }
    return best;
}

LoopWalkEnd loop_walk(LoopWalk *walk, State *state) {
    const int32_t seat = seat_to_act(state);
    const int64_t turn = state->time;
    for (walk->length = 0; state->outcome == SAND_PLAYING && !state->error; walk->length++) {
        const bool is_question = question_is_open(state);
        if (state->time != turn || (!is_question && seat_to_act(state) != seat)) return WALK_RAN_DRY;
        if (walk->length == walk->limit) return WALK_ENDLESS;
        const Command *next = next_of_walk(walk, state, is_question);
        if (!next) return WALK_RAN_DRY;
        if (walk->before_command) walk->before_command(walk->context, state, next);
        if (state_send(state, next) != SAND_OK) return WALK_STOPPED;
    }
    return !state->error && state_outcome(state, seat) == SAND_VICTORY ? WALK_WON : WALK_STOPPED;
}

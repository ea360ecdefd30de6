// What the bots of turn-based games share: a guessed world, trying commands in it, and a guard against loops.
#ifndef SAND_BOTS_THINKER_H
#define SAND_BOTS_THINKER_H
#include "bots/bot.h"

#define SCORE_WIN (4 * NUM_LIMIT)     // above any evaluation, whatever is added to it
#define SCORE_DECIDED (3 * NUM_LIMIT) // a score beyond this, either way, is that of a decided game
#define SCORE_INFINITE (8 * NUM_LIMIT)

enum { THINKER_LEVEL };           // every such bot's first setting
enum { THINKER_RUN_LIMIT = 200 }; // commands in a row, after which it passes

// What it has done in this turn, and what came of it.
typedef struct Habits {
    int64_t turn;
    Num opening, peak;    // its evaluation when the turn began, and the highest since
    uint32_t quiet_turns; // in a row that began with the same evaluation
    uint32_t run;         // commands since it last passed
    uint32_t vain_count;
    uint64_t vain[THINKER_RUN_LIMIT]; // the keys of those sent since the last peak
} Habits;

typedef struct Thinker {
    Bot bot;
    int32_t seat;
    const State *real;
    State *world;      // a copy in which all that the seat cannot know is guessed
    Proposals options; // what it may answer, the best estimate first
    int64_t nodes;     // commands tried in this look
    sand_result error; // the first; after it every function here does nothing
    Habits habits;
    ARRAY(State *) spare;
    uint32_t state_count;
} Thinker;

// Gives the index of one of two or more `options`.
typedef uint32_t Think(Thinker *thinker);

// The members of a BotKind.
sand_result thinker_choose(Thinker *thinker, State *state, int32_t seat, Think *think, Command *out);
void thinker_reset(Bot *bot);
void thinker_release(Bot *bot);

// Each gives a state to hand back with thinker_drop, or NULL.
State *thinker_guess(Thinker *thinker);                                          // another world
State *thinker_try(Thinker *thinker, const State *from, const Command *command); // NULL too if it is refused
void thinker_drop(Thinker *thinker, State *state);

bool thinker_apply(Thinker *thinker, State *state, const Command *command); // in place; false if it is refused
// Replaces `out` with what the seat to act might do, the best estimate first. Passing is there if it is legal.
void thinker_propose(Thinker *thinker, State *state, Proposals *out);
Num thinker_score(const Thinker *thinker, State *state); // for the thinker's seat
Num thinker_noise(Thinker *thinker);                     // a fresh error of judgement; 0 at the top level
// What a search adds to an option's score. Estimates know of progress that evaluations do not, such as walking towards
// the enemy, so they count for more while nothing happens.
Num thinker_leaning(const Thinker *thinker, const Proposal *option);

// The proposal with the best estimate plus gain in evaluation, for the seat to act.
uint32_t thinker_best_step(Thinker *thinker, State *state, const Proposal *proposals, uint32_t count, bool noisy);

// A new, uninitialised item at the end of an array on the game's allocator, or NULL after noting the error.
void *thinker_push(Thinker *thinker, Array *array, size_t item_size);
#define THINKER_PUSH(thinker, array) thinker_push(thinker, &(array).raw, sizeof *(array).items)

uint64_t command_key(const Command *command); // the same for equal commands

static inline int32_t seat_to_act(const State *state) {
    return state->game->ruleset->seat_to_act(state);
}

static inline bool command_passes(const Thinker *thinker, const Command *command) {
    return command->kind == thinker->bot.game->ruleset->pass;
}

// 1 if the seat to act wants high scores, and -1 if it opposes the thinker.
static inline int32_t thinker_sign(const Thinker *thinker, const State *state) {
    return seat_to_act(state) == thinker->seat ? 1 : -1;
}

#endif

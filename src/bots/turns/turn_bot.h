// What the bots of turn-based games share: a guessed world, trying commands in it, and a guard against loops.
#ifndef SAND_BOTS_TURNS_TURN_BOT_H
#define SAND_BOTS_TURNS_TURN_BOT_H
#include "bots/turns/repeats.h"

#define SCORE_WIN (4 * NUM_LIMIT)     // above any evaluation, whatever is added to it
#define SCORE_DECIDED (3 * NUM_LIMIT) // a score beyond this, either way, is that of a decided game
#define SCORE_INFINITE (8 * NUM_LIMIT)

enum { TURN_BOT_LEVEL }; // every such bot's first setting

// A command of a line that has been tried. A step is an index in the trail plus one.
typedef struct TrailStep {
    Command command;
    uint64_t key;
    uint32_t previous; // 0 for the first of its line
} TrailStep;

// A command, and a key of what the seat will see when it is due.
typedef struct ScriptStep {
    Command command;
    uint64_t observation;
} ScriptStep;

typedef struct TurnBot {
    Bot bot;
    int32_t seat;
    const State *real;
    State *world;      // a copy in which all that the seat cannot know is guessed
    Proposals options; // what it may answer, the best estimate first
    int64_t nodes;     // commands tried in this look
    int64_t guesses,
        draws;         // worlds guessed in it, and tries that drew the game, as a loop does; the lab counts their cost
    sand_result error; // the first; after it every function here does nothing
    RepeatGuard guard;
    ARRAY(TrailStep) trail;   // the lines tried in this look
    ARRAY(ScriptStep) script; // the rest of the chosen line, last first
    ARRAY(State *) spare;
    uint32_t state_count;
} TurnBot;

// Gives the index of one of two or more `options`.
typedef uint32_t Think(TurnBot *turn_bot);

// The members of a BotKind.
sand_result turn_bot_choose(TurnBot *turn_bot, State *state, int32_t seat, Think *think, Command *out);
void turn_bot_reset(Bot *bot);
void turn_bot_release(Bot *bot);

// Each gives a state to hand back with turn_bot_drop, or NULL.
State *turn_bot_copy(TurnBot *turn_bot, const State *from);
State *turn_bot_sample_world(TurnBot *turn_bot);                            // another world
State *turn_bot_guess(TurnBot *turn_bot, const State *from, uint64_t seed); // with all that is hidden guessed again
State *turn_bot_try(TurnBot *turn_bot, const State *from, const Command *command); // NULL too if it is refused
void turn_bot_drop(TurnBot *turn_bot, State *state);

bool turn_bot_apply(TurnBot *turn_bot, State *state, const Command *command); // in place; false if it is refused
// Replaces `out` with what the seat to act might do, the best estimate first. Passing is there if it is legal.
void turn_bot_propose(TurnBot *turn_bot, State *state, Proposals *out);
Num turn_bot_score(const TurnBot *turn_bot, State *state); // for the bot's seat
Num turn_bot_noise(TurnBot *turn_bot);                     // a fresh error of judgement; 0 at the top level
// What a search adds to the score for sending a command: its piece's weight, and a little of its estimate. Estimates
// know of progress that evaluations do not, such as walking towards the enemy, so they count for more while nothing
// happens.
Num turn_bot_estimate_bonus(const TurnBot *turn_bot, State *state, const Proposal *option);

// The proposal with the best estimate plus gain in evaluation, for the seat to act.
uint32_t turn_bot_best_step(TurnBot *turn_bot, State *state, const Proposal *proposals, uint32_t count, bool noisy);

// A new, uninitialised item at the end of an array on the game's allocator, or NULL after noting the error.
void *turn_bot_push(TurnBot *turn_bot, Array *array, size_t item_size);
#define TURN_BOT_PUSH(turn_bot, array) turn_bot_push(turn_bot, &(array).raw, sizeof *(array).items)

Num position_score(State *state, int32_t seat);            // its evaluation, or else its result
bool game_score_of(State *state, int32_t seat, Num *out);  // false if content gives no `score`
bool turn_bot_note(TurnBot *turn_bot, sand_result result); // keeps the first error; false once there is one

static inline int32_t seat_to_act(const State *state) {
    return state->game->ruleset->seat_to_act(state);
}

// The unit whose go it is, or 0 in a ruleset that has none.
static inline Id acting_entity(const State *state) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    return knowledge && knowledge->acting_entity ? knowledge->acting_entity(state) : 0;
}

static inline bool command_passes(const TurnBot *turn_bot, const Command *command) {
    return command->kind == turn_bot->bot.game->ruleset->pass;
}

static inline bool command_is_worn_out(const TurnBot *turn_bot, const Command *command) {
    return !command_passes(turn_bot, command) && repeat_guard_forbids(&turn_bot->guard, command);
}

// Whether a command sent at the time `before` ended a go. A question put to the other seat in mid-turn does not.
static inline bool go_has_ended(const TurnBot *turn_bot, const Command *command, int64_t before, const State *after) {
    return command_passes(turn_bot, command) || after->time != before;
}

// 1 if the seat to act wants high scores, and -1 if it opposes the bot.
static inline int32_t turn_bot_sign(const TurnBot *turn_bot, const State *state) {
    return seats_allied(&state->seats, seat_to_act(state), turn_bot->seat) ? 1 : -1;
}

#endif

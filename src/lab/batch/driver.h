// Plays one game after another from a script and bots. Every verb that plays does it through here, so a seed gives
// the same game in all of them.
#ifndef SAND_LAB_BATCH_DRIVER_H
#define SAND_LAB_BATCH_DRIVER_H
#include "bots/bot.h"

#define NO_STEP_LIMIT INT64_C(-1)

typedef struct ScriptLine {
    Command command;
    int64_t tick;
} ScriptLine;

typedef LIST(ScriptLine) Script;

// Reads a list of commands, in any order of ticks, into the arena of `problems`. NULL or null is an empty script,
// but a file that holds nothing is refused.
bool script_read(const Game *game, const Json *list, Problems *problems, Script *out);

typedef struct Setup {
    const Game *game;
    const Definition *level;
    Script script;
    Texts bots;                              // none, one for all seats, or one for each
    int64_t step_limit;                      // ticks or commands, or NO_STEP_LIMIT
    const BotWeights *practised[SEAT_LIMIT]; // by seat, for a bot that takes practice; see lab_practise
} Setup;

// Either ticks to run or, when `ticks` is 0, a command to send.
typedef struct Move {
    uint32_t ticks;
    Command command;
} Move;

typedef struct Driver {
    Setup setup;
    State *state; // what it logs and records is up to the caller
    ARRAY(Bot *) bots;
    uint32_t next_line;
    int64_t steps; // ticks, or accepted commands
    int64_t turn;
    uint32_t moves_in_turn;
} Driver;

int32_t level_seat_count(const Game *game, const Definition *level); // or an error

// SAND_ERROR_DATA, with a problem, if the bots do not suit the level. Close it either way.
sand_result driver_open(Driver *driver, const Setup *setup, Problems *problems);
void driver_close(Driver *driver);

sand_result driver_start(Driver *driver, uint64_t seed);
// Makes one move of at most `most_ticks`, and says which in `made`. 1 after a move, 0 at the end, or an error.
// A game that could go on for ever stops undecided: after a day of its own time, or 100,000 commands in one turn.
sand_result driver_move(Driver *driver, uint32_t most_ticks, Move *made);
sand_result driver_plan(Driver *driver, uint32_t most_ticks, Move *move); // the two halves of driver_move
sand_result driver_make(Driver *driver, const Move *move);
sand_result driver_play(Driver *driver, uint64_t seed); // from start to end

sand_result move_apply(State *state, const Move *move); // what state_step or state_send returns

// What `run --json` prints, and case files are judged on.
void result_write(State *state, int32_t viewer, bool events, JsonWriter *writer);

#endif

// Keeps a bot out of loops, by counting what it has done in this turn and what came of it.
#ifndef SAND_BOTS_TURNS_REPEATS_H
#define SAND_BOTS_TURNS_REPEATS_H
#include "bots/bot.h"

enum {
    TURN_BOT_RUN_LIMIT = 200,   // commands in a row, after which it passes
    FRUITLESS_REPEAT_LIMIT = 6, // sendings of one command with no new high in the evaluation
};

typedef struct RepeatGuard {
    int64_t turn;
    Num opening, peak;    // its evaluation when the turn began, and the highest since
    uint32_t quiet_turns; // in a row that began with the same evaluation
    uint32_t allowance;   // uses of one piece in a run. It shrinks with each run that had to be cut short
    bool is_cut_short;
    uint32_t run;                         // commands since it last passed
    uint32_t last_peak;                   // how many of those came before the peak
    uint64_t keys[TURN_BOT_RUN_LIMIT];    // of each of them
    uint64_t actions[TURN_BOT_RUN_LIMIT]; // the same, but equal for all uses of one piece
} RepeatGuard;

uint64_t command_key(const Command *command); // the same for equal commands

void repeat_guard_reset(RepeatGuard *guard);
void repeat_guard_update(RepeatGuard *guard, int64_t turn, Num score); // at each look
bool repeat_guard_forbids(const RepeatGuard *guard, State *state, const Command *command);
void repeat_guard_record(RepeatGuard *guard, State *state, const Command *command); // before it is sent

#endif

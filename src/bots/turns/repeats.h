// Stops a bot repeating a command that gains nothing, and bounds its turn. Loops that do gain are the guide's affair.
#ifndef SAND_BOTS_TURNS_REPEATS_H
#define SAND_BOTS_TURNS_REPEATS_H
#include "bots/bot.h"

enum {
    TURN_BOT_RUN_LIMIT = 200,   // commands in a row, after which it passes
    FRUITLESS_REPEAT_LIMIT = 6, // sendings of one command with no new high in the evaluation
};

typedef struct RepeatGuard {
    int64_t turn;
    Id actor;                          // the unit that it last commanded. The end of its go ends a run
    Num opening, peak;                 // its evaluation when the turn began, and the highest since
    uint32_t quiet_turns;              // in a row that began with the same evaluation
    uint32_t run;                      // commands since it last passed
    uint32_t last_peak;                // how many of those came before the peak
    uint64_t keys[TURN_BOT_RUN_LIMIT]; // of each of them
} RepeatGuard;

uint64_t command_key(const Command *command); // the same for equal commands

void repeat_guard_reset(RepeatGuard *guard);
void repeat_guard_update(RepeatGuard *guard, int64_t turn, Num score); // at each look
// Neither is for a pass, which is never forbidden, and which ends a run.
bool repeat_guard_forbids(const RepeatGuard *guard, const Command *command);
void repeat_guard_record(RepeatGuard *guard, const Command *command);
void repeat_guard_end_run(RepeatGuard *guard);

#endif

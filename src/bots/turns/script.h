// The line of commands that a bot has planned. While all goes as planned, it need not think again.
#ifndef SAND_BOTS_TURNS_SCRIPT_H
#define SAND_BOTS_TURNS_SCRIPT_H
#include "bots/turns/turn_bot.h"

// Replaces the script with the line that ends at a step of the trail, less its first command. Gives that command's
// index among the options. Without `with_pass` the bot takes a fresh look before it passes.
uint32_t script_adopt(TurnBot *turn_bot, uint32_t step, bool with_pass);

// The script's next command, if the seat sees in `state` what the plan expected. Otherwise it drops the script.
bool script_next(TurnBot *turn_bot, State *state, Num score, Command *out);

// Adds a command to the trail, after an earlier step or 0. Gives its own step, or 0 after an error.
uint32_t trail_add(TurnBot *turn_bot, const Command *command, uint64_t key, uint32_t previous);

static inline const TrailStep *trail_step(const TurnBot *turn_bot, uint32_t step) {
    assert(step >= 1 && step <= turn_bot->trail.count);
    return &turn_bot->trail.items[step - 1];
}

#endif

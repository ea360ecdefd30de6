// Following a real-time strategy: its steps in order, with the bot's own kind deciding the rest.
#ifndef SAND_BOTS_STRATEGY_STEPS_H
#define SAND_BOTS_STRATEGY_STEPS_H
#include "bots/bot.h"

// Like bot_look, for a bot that has a strategy.
sand_result steps_look(Bot *bot, State *state, int32_t seat, Command *out);
void steps_reset(Bot *bot);
void steps_release(Bot *bot);

#endif

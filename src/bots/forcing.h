// When and how a bot uses the piece that it is forced to use.
#ifndef SAND_BOTS_FORCING_H
#define SAND_BOTS_FORCING_H
#include "bots/bot.h"

sand_result forcing_choose(Bot *bot, State *state, int32_t seat, Command *out); // in place of its kind's `choose`
void forcing_release(Bot *bot);

#endif

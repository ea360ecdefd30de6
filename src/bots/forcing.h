// Which use a bot makes of the piece that it is forced to use.
#ifndef SAND_BOTS_FORCING_H
#define SAND_BOTS_FORCING_H
#include "bots/bot.h"

sand_result forcing_choose(Bot *bot, State *state, int32_t seat, Command *out); // 1, 0 to wait, or an error
void forcing_release(Bot *bot);

#endif

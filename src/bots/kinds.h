// The kinds of bot that the table lists.
#ifndef SAND_BOTS_KINDS_H
#define SAND_BOTS_KINDS_H
#include "bots/bot.h"

extern const BotKind idle_bot;
extern const BotKind random_bot;
extern const BotKind real_time_greedy_bot;
extern const BotKind real_time_planner_bot;
extern const BotKind real_time_search_bot;
extern const BotKind turn_greedy_bot;
extern const BotKind turn_planner_bot;
extern const BotKind turn_search_bot;

#endif

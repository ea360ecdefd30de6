// Real-time strategies as content.
#ifndef SAND_LAB_SEARCH_REAL_TIME_ORDERS_STRATEGY_TEXT_H
#define SAND_LAB_SEARCH_REAL_TIME_ORDERS_STRATEGY_TEXT_H
#include "engine/packs/strategies.h"

// Writes an entry of `strategies`, with runs of the same steps folded into `repeat`. Its steps have no conditions.
void strategy_write(const Game *game, const Strategy *strategy, JsonWriter *writer, const char *key);

#endif

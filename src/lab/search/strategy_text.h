// A strategy in plain words.
#ifndef SAND_LAB_SEARCH_STRATEGY_TEXT_H
#define SAND_LAB_SEARCH_STRATEGY_TEXT_H
#include "base/json.h"

// Writes a list with a sentence for each step or preference. `strategy` is an entry of `strategies`, as JSON text.
void strategy_write_sentences(const char *strategy, JsonWriter *writer, const char *key);

#endif

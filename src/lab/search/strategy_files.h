// Strategies as a file for a game to include.
#ifndef SAND_LAB_SEARCH_STRATEGY_FILES_H
#define SAND_LAB_SEARCH_STRATEGY_FILES_H
#include "engine/storage/replay.h"

// Appends an entry of `strategies`, given as JSON text, to a YAML file. An empty file gets its heading first.
void strategy_file_add(Buffer *file, const char *id, const char *strategy);

// Adds the strategy that the recording's player followed. SAND_ERROR_NOT_FOUND if its ruleset has no way to tell.
sand_result strategy_file_add_recorded(Buffer *file, const char *id, Replay *replay, Problems *problems);

#endif

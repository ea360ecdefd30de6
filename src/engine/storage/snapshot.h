// States stored as text that any platform reads back.
#ifndef SAND_ENGINE_STORAGE_SNAPSHOT_H
#define SAND_ENGINE_STORAGE_SNAPSHOT_H
#include "sim/state.h"

sand_result state_save(State *state, Buffer *out); // replaces the buffer's contents

// A failure changes nothing. A snapshot of other content is SAND_ERROR_WRONG_GAME, unless `migrate` is set; warnings
// then say what could not be carried over.
sand_result state_load(State *state, const char *bytes, size_t size, bool migrate, Problems *problems);

// Appends the first stored field in which two states differ, as "entities[3].health: 5 against 6". 1 if there is one,
// 0 if there is none, or an error.
sand_result state_difference(State *first, State *second, Buffer *out);

// The two halves of that: a state's stored fields, into an open object, and the difference of two such objects.
void state_write_stored(State *state, JsonWriter *writer);
bool stored_difference(const Json *first, const Json *second, Buffer *out);

#endif

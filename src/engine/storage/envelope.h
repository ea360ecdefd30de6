// What snapshots, recordings and saves share: one JSON object that starts by saying what it is, and ends with a
// checksum of all the bytes before it.
#ifndef SAND_ENGINE_STORAGE_ENVELOPE_H
#define SAND_ENGINE_STORAGE_ENVELOPE_H
#include "sim/game.h"

enum { STORED_FORMAT = 1 };

// Clears the buffer and opens the object. With a game it writes the ruleset, its revision and the fingerprint.
JsonWriter envelope_begin(Buffer *out, const char *kind, const Game *game);
sand_result envelope_end(JsonWriter *writer);
void envelope_seal(Buffer *text); // ends text that stops after the last member

// Checks the kind, the checksum and the format, and parses it into the arena of `problems`.
sand_result envelope_open(const char *kind, const char *bytes, size_t size, Problems *problems, const Json **out);
// Passes on the result of reading its contents. If they made no sense and a later release wrote them, that is the
// likely cause: it adds a problem that says so, and gives SAND_ERROR_VERSION.
sand_result envelope_explain(const Json *envelope, sand_result result, Problems *problems);
// The revision of the rules that made it. SAND_ERROR_VERSION, with a problem, if the ruleset cannot play by that one.
sand_result envelope_revision(const Json *envelope, const Ruleset *ruleset, Problems *problems, uint32_t *out);
bool envelope_is_of(const Json *envelope, const Game *game); // by the fingerprint

bool hash_read(const Json *value, uint64_t *out); // 16 hex digits

#endif

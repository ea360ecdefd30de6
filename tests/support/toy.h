// A small set of field tables with one of everything, for tests of the loader and of edits.
#ifndef SAND_TESTS_TOY_H
#define SAND_TESTS_TOY_H
#include "base/codec.h"

// Loads YAML, after edits, at 10 ticks a second. Gives what write_struct makes of it, with no quotes; or else the
// problems, a line each, as "line:column code path: message". The text lasts until the next call.
const char *toy_load(const char *yaml, const char *const *edits);
uint64_t toy_hash(void); // of the last toy that loaded

#define TOY_EDITED(yaml, ...) toy_load(yaml, (const char *const[]){__VA_ARGS__, NULL})
#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

#endif

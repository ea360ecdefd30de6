// Diagnostics: what is wrong with a document, and where.
#ifndef SAND_BASE_PROBLEMS_H
#define SAND_BASE_PROBLEMS_H
#include "base/json.h"

enum { PROBLEM_LIMIT = 1000 }; // later ones are counted and not kept

typedef struct Problem {
    const char *code; // permanent, for tests and tools: "unknown_field"
    const char *message;
    const Json *value; // what it is about, or NULL
    bool about_key;    // about the value's key, so that its path is the parent's
    bool warning;
    uint32_t source;
    Position at;
    uint32_t stem; // bytes of the message before any suggestion
} Problem;

// Zero is an empty list on the C library's allocator. It must not outlive the documents that it points into.
typedef struct Problems {
    Arena arena;
    ARRAY(Problem) list;
    uint32_t errors;  // every one reported, repeats included
    uint32_t dropped; // problems that came once the list was full
    bool kept_last;
} Problems;

// A full list keeps no more problems, so there is no point in working out a suggestion.
static inline bool problems_full(const Problems *problems) {
    return problems->list.count >= PROBLEM_LIMIT;
}

// The same message about the same place is kept once, since a base is read for each derived definition.
// Those that return bool return false, so that a loader can `return problem_error(...)`.
bool problem_error(Problems *problems, const Json *value, const char *code, const char *format, ...) PRINTF_LIKE(4);
bool problem_in_key(Problems *problems, const Json *member, const char *code, const char *format, ...) PRINTF_LIKE(4);
bool problem_in_text(Problems *problems, uint32_t source, Position at, const char *code, const char *format, ...)
    PRINTF_LIKE(5);
void problem_warning(Problems *problems, const Json *value, const char *code, const char *format, ...) PRINTF_LIKE(4);
void problem_hint(Problems *problems, const char *format, ...) PRINTF_LIKE(2); // ends the last one, after a semicolon
void problem_suggest(Problems *problems, const Suggestion *suggestion); // ends the last one with: ; did you mean "x"?

// [{code, severity, path: [...], message}], with key, line and column where they are known.
void problems_write(const Problems *problems, JsonWriter *writer, const char *key);
void problems_free(Problems *problems);

#endif

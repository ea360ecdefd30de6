// What the tests of the blocks share: a log of calls, and an allocator that counts and can fail.
#ifndef SAND_TESTS_BLOCKS_SUPPORT_H
#define SAND_TESTS_BLOCKS_SUPPORT_H
#include "support/test.h"

#include <math.h>
#include <sandtable/blocks.h>
#include <stdlib.h>
#include <string.h>

#define ENTRIES(array) array, sizeof(array) / sizeof(array)[0], sizeof(array)[0]
#define ONE(Type, ...) &(Type){__VA_ARGS__}, 1, sizeof(Type)
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))
#define assert_ok(call) assert_int_equal(call, SAND_OK)
#define assert_refused(builder, call, code, name)                             \
    do {                                                                      \
        assert_int_equal(call, code);                                         \
        assert_non_null(strstr(sand_builder_error(builder), "\"" name "\"")); \
    } while (0)

// A letter for each callback that ran.
typedef struct Log {
    char text[128];
} Log;

static inline void log_add(void *log, char letter) {
    char *text = ((Log *)log)->text;
    size_t length = strlen(text);
    assert_true(length + 1 < sizeof(Log));
    text[length] = letter;
    text[length + 1] = '\0';
}

#define assert_log(log, expected)                  \
    do {                                           \
        assert_string_equal((log).text, expected); \
        (log).text[0] = '\0';                      \
    } while (0)

static inline bool yes(void *log) {
    log_add(log, 'y');
    return true;
}

static inline bool no(void *log) {
    log_add(log, 'n');
    return false;
}

typedef struct Counter {
    size_t calls, live;
    size_t failing; // the call that fails, from 1; 0 for none
} Counter;

static inline void *counter_resize(void *context, void *block, size_t size) {
    Counter *counter = context;
    if (!size) {
        counter->live -= block != NULL;
        free(block);
        return NULL;
    }
    if (++counter->calls == counter->failing) return NULL;
    counter->live += block == NULL;
    return realloc(block, size);
}

#endif

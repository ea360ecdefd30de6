/* core.h: the result codes and the allocator that every other Sandtable header shares. */
#ifndef SANDTABLE_CORE_H
#define SANDTABLE_CORE_H
#include <stddef.h>
#include <stdint.h>

#ifndef SAND_API
#if defined(_WIN32) && defined(SAND_BUILDING_SHARED)
#define SAND_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SAND_API __attribute__((visibility("default")))
#else
#define SAND_API
#endif
#endif

#define SAND_VERSION_MAJOR 0
#define SAND_VERSION_MINOR 2
#define SAND_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* Negative: an error. Otherwise 0, or the count or word that the call names. */
typedef int32_t sand_result;
enum {
    SAND_OK = 0,
    SAND_ERROR_ARGUMENT = -1,
    SAND_ERROR_MEMORY = -2,
    SAND_ERROR_DATA = -3,
    SAND_ERROR_LIMIT = -4,
    SAND_ERROR_VERSION = -5,
    SAND_ERROR_WRONG_GAME = -6,
    SAND_ERROR_NOT_FOUND = -7,
    SAND_ERROR_DESYNC = -8
};

/* resize works like realloc: a NULL block is new, a size of 0 frees, and NULL means failure with the block intact.
 * A NULL allocator, or one whose resize is NULL, is the C library's. This struct never grows. */
typedef struct sand_allocator {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} sand_allocator;

SAND_API uint32_t sand_version(void);                      /* major << 16 | minor << 8 | patch */
SAND_API const char *sand_result_text(sand_result result); /* static text */

#ifdef __cplusplus
}
#endif
#endif

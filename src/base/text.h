// Growing text, and comparing what people type.
#ifndef SAND_BASE_TEXT_H
#define SAND_BASE_TEXT_H
#include "base/memory.h"

#include <stdarg.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

// Bytes followed by a NUL; also the public sand_buffer. Zero is an empty buffer on the C library's allocator.
typedef struct sand_buffer {
    const sand_allocator *allocator;
    char *data;
    size_t size, capacity;
    bool failed; // an allocation failed, and appends do nothing until the next clear
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
bool buffer_grow(Buffer *buffer, size_t size); // room for `size` more bytes and the NUL; false on failure
void buffer_print(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);
const char *buffer_text(const Buffer *buffer); // never NULL
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

// The length of the character that starts `text`; 0 if it is not valid UTF-8.
size_t utf8_length(const char *text, size_t size);
void buffer_append_character(Buffer *buffer, uint32_t code_point); // as UTF-8

bool text_equals_any_case(const char *a, const char *b); // ASCII letters only, whatever the locale

// Finds the candidate that a misspelt word most likely meant. Start with {.typed = word} and offer each candidate.
typedef struct Suggestion {
    const char *typed;
    const char *best; // NULL while nothing is close enough
    uint32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif

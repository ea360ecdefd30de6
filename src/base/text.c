// Growing text, and comparing what people type.
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_BUFFER_CAPACITY = 256, LONGEST_SUGGESTION = 64 };

bool buffer_grow(Buffer *buffer, size_t size) {
    if (buffer->failed) return false;
    if (size < buffer->capacity - buffer->size) return true;
    buffer->failed = true;
    if (size > SIZE_MAX / 4 || buffer->capacity > SIZE_MAX / 2) return false;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_BUFFER_CAPACITY;
    if (capacity <= buffer->size + size) capacity = buffer->size + size + 1;
    char *data = memory_resize(buffer->allocator, buffer->data, capacity);
    if (!data) return false;
    data[buffer->size] = '\0';
    buffer->data = data;
    buffer->capacity = capacity;
    buffer->failed = false;
    return true;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (!buffer_grow(buffer, size)) return;
    if (size) memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_print(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    if (!buffer_grow(buffer, 0)) return;
    va_list first_try;
    va_copy(first_try, arguments);
    size_t room = buffer->capacity - buffer->size;
    int length = vsnprintf(buffer->data + buffer->size, room, format, first_try);
    va_end(first_try);
    if (length < 0) buffer->failed = true;
    if (length >= 0 && (size_t)length >= room && buffer_grow(buffer, (size_t)length))
        vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    if (!buffer->failed) buffer->size += (size_t)length;
    buffer->data[buffer->size] = '\0';
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->data) buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->allocator, buffer->data);
    *buffer = (Buffer){.allocator = buffer->allocator};
}

size_t utf8_length(const char *text, size_t size) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (size == 0) return 0;
    if (bytes[0] < 0x80) return 1;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > size) return 0;
    uint32_t code_point = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        code_point = code_point << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    return code_point < lowest[length] || code_point > 0x10ffff || surrogate ? 0 : length;
}

void buffer_append_character(Buffer *buffer, uint32_t code_point) {
    static const unsigned char leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6) bytes[i] = (unsigned char)(0x80 | (code_point & 0x3f));
    bytes[0] = (unsigned char)(leads[length] | code_point);
    buffer_append(buffer, bytes, length);
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_letter(char a, char b) {
    return lower_case(a) == lower_case(b);
}

bool text_equals_any_case(const char *a, const char *b) {
    for (; same_letter(*a, *b); a++, b++) {
        if (*a == '\0') return true;
    }
    return false;
}

static uint32_t smaller(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Counts letters added, dropped, changed or swapped with a neighbour. Gives up once it must exceed `most`.
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length, uint32_t most) {
    uint32_t rows[3][LONGEST_SUGGESTION + 1];
    for (uint32_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        uint32_t least = row[0] = i;
        for (uint32_t j = 1; j <= b_length; j++) {
            row[j] = smaller(smaller(row[j - 1], above[j]) + 1, above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
            least = smaller(least, row[j]);
        }
        if (least > most) return least;
    }
    return rows[a_length % 3][b_length];
}

// Stops counting just past the longest text that is compared.
static uint32_t short_length(const char *text) {
    uint32_t length = 0;
    while (length <= LONGEST_SUGGESTION && text[length]) length++;
    return length;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    if (!suggestion->typed || !candidate || (suggestion->best && suggestion->distance == 0)) return;
    uint32_t typed = short_length(suggestion->typed), offered = short_length(candidate);
    uint32_t longer = typed > offered ? typed : offered;
    uint32_t most = suggestion->best ? suggestion->distance - 1 : (longer + 1) / 3; // the first of equals stays
    if (longer > LONGEST_SUGGESTION || longer - smaller(typed, offered) > most) return;
    uint32_t distance = edit_distance(suggestion->typed, typed, candidate, offered, most);
    if (distance > most) return;
    suggestion->best = candidate;
    suggestion->distance = distance;
}

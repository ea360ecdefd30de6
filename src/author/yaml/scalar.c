// YAML 1.2's core schema: which unquoted text is null, true, false or a number.
#include "author/yaml/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_one_of(const char *text, const char *lower, const char *title, const char *upper) {
    return strcmp(text, lower) == 0 || strcmp(text, title) == 0 || strcmp(text, upper) == 0;
}

static bool is_all(const char *text, const char *allowed) {
    return *text != '\0' && text[strspn(text, allowed)] == '\0';
}

static const char *skip_sign(const char *text) {
    return text + (*text == '-' || *text == '+');
}

static const char *become_number(Arena *arena, Json *value, Buffer *spelling) {
    value->type = JSON_NUMBER;
    value->count = (uint32_t)spelling->size;
    value->text = spelling->failed ? NULL : arena_text(arena, spelling->data, spelling->size);
    buffer_free(spelling);
    return value->text ? NULL : "out of memory";
}

static const char *resolve_in_base(Arena *arena, Json *value, int base) {
    errno = 0;
    unsigned long long number = strtoull(value->text + 2, NULL, base);
    if (errno == ERANGE) return "this number needs more than 64 bits";
    Buffer spelling = {0};
    buffer_printf(&spelling, "%llu", number);
    return become_number(arena, value, &spelling);
}

// JSON has no plus sign, no leading zeros, and a digit on both sides of a point.
static const char *resolve_decimal(Arena *arena, Json *value) {
    const char *whole = skip_sign(value->text);
    const char *point = whole + strspn(whole, DIGITS);
    size_t places = *point == '.' ? strspn(point + 1, DIGITS) : 0;
    const char *exponent = *point == '.' ? point + 1 + places : point;
    if (point == whole && places == 0) return NULL;
    if (*exponent != '\0' && !(strchr("eE", *exponent) && is_all(skip_sign(exponent + 1), DIGITS))) return NULL;
    while (whole < point && *whole == '0') whole++;
    Buffer spelling = {0};
    if (value->text[0] == '-') buffer_print(&spelling, "-");
    if (whole == point) buffer_print(&spelling, "0");
    buffer_append(&spelling, whole, (size_t)(point - whole) + (places ? places + 1 : 0));
    buffer_print(&spelling, exponent);
    return become_number(arena, value, &spelling);
}

static const char *become_word(Json *value, JsonType type) {
    value->type = type;
    value->text = NULL;
    value->count = 0;
    return NULL;
}

const char *yaml_resolve(Arena *arena, Json *value) {
    const char *text = value->text;
    if (*text == '\0' || strcmp(text, "~") == 0 || is_one_of(text, "null", "Null", "NULL"))
        return become_word(value, JSON_NULL);
    if (is_one_of(text, "true", "True", "TRUE")) return become_word(value, JSON_TRUE);
    if (is_one_of(text, "false", "False", "FALSE")) return become_word(value, JSON_FALSE);
    if (is_one_of(skip_sign(text), ".inf", ".Inf", ".INF") || is_one_of(text, ".nan", ".NaN", ".NAN"))
        return "a number must be finite; put it in quotes if it is text";
    if (strncmp(text, "0x", 2) == 0 && is_all(text + 2, DIGITS "abcdefABCDEF"))
        return resolve_in_base(arena, value, 16);
    if (strncmp(text, "0o", 2) == 0 && is_all(text + 2, "01234567")) return resolve_in_base(arena, value, 8);
    return resolve_decimal(arena, value);
}

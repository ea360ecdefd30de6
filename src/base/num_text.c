// Decimals to and from text.
#include "base/num.h"

enum { PLACES = 4 };
#define EXPONENT_LIMIT (INT64_C(1) << 40) // beyond the length of any text

static const char *skip_digits(const char *text, const char *end) {
    while (text < end && *text >= '0' && *text <= '9') text++;
    return text;
}

static const char *read_sign(const char *text, const char *end, bool *negative) {
    *negative = text < end && *text == '-';
    return text < end && (*text == '-' || *text == '+') ? text + 1 : text;
}

static bool read_exponent(const char *text, const char *end, int64_t *exponent) {
    *exponent = 0;
    if (text == end) return true;
    if (*text != 'e' && *text != 'E') return false;
    bool negative = false;
    text = read_sign(text + 1, end, &negative);
    if (text == end || skip_digits(text, end) != end) return false;
    for (; text < end; text++) *exponent = int_min(*exponent * 10 + (*text - '0'), EXPONENT_LIMIT);
    if (negative) *exponent = -*exponent;
    return true;
}

static int64_t append_digit(int64_t value, int digit) {
    return value > (INT64_MAX - digit) / 10 ? INT64_MAX : value * 10 + digit;
}

// The first `wanted` digits as a whole number, padded with zeros and rounded by the next.
static int64_t read_digits(const char *text, const char *end, int64_t wanted) {
    int64_t value = 0;
    for (; text < end && wanted >= 0; text++) {
        if (*text == '.') continue;
        if (wanted-- == 0) return value + (*text >= '5' && value < INT64_MAX);
        value = append_digit(value, *text - '0');
    }
    for (; wanted > 0 && value != 0 && value != INT64_MAX; wanted--) value = append_digit(value, 0);
    return value;
}

bool num_parse(const char *text, size_t length, Num *out) {
    const char *end = text + length;
    bool negative = false;
    const char *digits = read_sign(text, end, &negative);
    const char *point = skip_digits(digits, end);
    bool has_point = point < end && *point == '.';
    const char *digits_end = has_point ? skip_digits(point + 1, end) : point;
    int64_t exponent = 0;
    if (digits_end - digits == has_point || !read_exponent(digits_end, end, &exponent)) return false;
    Num value = read_digits(digits, digits_end, (point - digits) + exponent + PLACES);
    *out = negative ? -value : value;
    return true;
}

char *num_format(Num value, char text[NUM_TEXT_SIZE]) {
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint64_t whole = magnitude / NUM_ONE, fraction = magnitude % NUM_ONE;
    char *end = text;
    if (value < 0) *end++ = '-';
    for (uint64_t rest = whole; rest >= 10; rest /= 10) end++;
    char *digit = ++end;
    do {
        *--digit = (char)('0' + whole % 10);
        whole /= 10;
    } while (whole != 0);
    if (fraction != 0) *end++ = '.';
    for (; fraction != 0; fraction = fraction * 10 % NUM_ONE) *end++ = (char)('0' + fraction * 10 / NUM_ONE);
    *end = '\0';
    return text;
}

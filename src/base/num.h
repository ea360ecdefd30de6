// Decimals with four places, and the 128-bit products that keep their arithmetic exact.
#ifndef SAND_BASE_NUM_H
#define SAND_BASE_NUM_H
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int64_t Num; // the value times NUM_ONE

#define NUM_ONE INT64_C(10000)
#define NUM(whole) ((Num)(whole)*NUM_ONE)
#define NUM_PERCENT(percent) ((Num)(percent)*100)
#define NUM_LIMIT NUM(1000000000)    // of any amount; results saturate here
#define COORDINATE_LIMIT NUM(100000) // coordinates and ranges

typedef enum Rounding { ROUND_DOWN, ROUND_UP, ROUND_NEAREST } Rounding; // floor, ceiling, half away from zero

typedef struct Point {
    Num x, y;
} Point;

static inline int64_t int_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t int_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t int_clamp(int64_t value, int64_t low, int64_t high) {
    return int_min(int_max(value, low), high);
}

static inline int64_t int_abs(int64_t value) {
    return value < 0 ? -value : value;
}

// The position of the lowest bit that is set, from 0.
static inline uint32_t int_lowest_bit(uint64_t bits) {
    assert(bits);
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t place = 0;
    while (!((bits >> place) & 1)) place++;
    return place;
#endif
}

static inline int64_t int_divide(int64_t value, int64_t divisor, Rounding rounding) {
    assert(divisor > 0);
    // Rounding away from zero is adding to the magnitude before it is divided.
    const bool is_negative = value < 0;
    uint64_t size = is_negative ? 0 - (uint64_t)value : (uint64_t)value;
    if (rounding == ROUND_NEAREST)
        size += (uint64_t)divisor / 2;
    else if (is_negative == (rounding == ROUND_DOWN))
        size += (uint64_t)divisor - 1;
    size /= (uint64_t)divisor;
    return (int64_t)(is_negative ? 0 - size : size);
}

int64_t int_scale_wide(int64_t value, int64_t factor, int64_t divisor, Rounding rounding);

// value x factor / divisor with one rounding, saturating at plus or minus INT64_MAX. The divisor is above 0.
static inline int64_t int_scale(int64_t value, int64_t factor, int64_t divisor, Rounding rounding) {
#if defined(__GNUC__) && SIZE_MAX > UINT32_MAX
    int64_t product;
    if (!__builtin_mul_overflow(value, factor, &product) && product != INT64_MIN)
        return int_divide(product, divisor, rounding);
#else
    if (value == (int32_t)value && factor == (int32_t)factor) return int_divide(value * factor, divisor, rounding);
#endif
    return int_scale_wide(value, factor, divisor, rounding);
}

static inline Num num_saturate(int64_t value) {
    return int_clamp(value, -NUM_LIMIT, NUM_LIMIT);
}

static inline Num num_add(Num a, Num b) {
    return num_saturate(a + b);
}

// Most numbers are from 0 to below this. No product or quotient of two such reaches NUM_LIMIT.
#define NUM_SMALL (UINT64_C(1) << 28)

Num num_mul_any(Num a, Num b);

// Rounded to four places.
static inline Num num_mul(Num a, Num b) {
    if ((uint64_t)(a | b) >= NUM_SMALL) return num_mul_any(a, b);
    return (Num)((uint64_t)(a * b + NUM_ONE / 2) / NUM_ONE);
}

// The exact product, rounded once to a whole number.
static inline Num num_mul_whole(Num a, Num b, Rounding rounding) {
    return NUM(int_clamp(int_scale(a, b, NUM_ONE * NUM_ONE, rounding), -NUM_LIMIT / NUM_ONE, NUM_LIMIT / NUM_ONE));
}

static inline int64_t num_to_int(Num value, Rounding rounding) {
    return int_divide(value, NUM_ONE, rounding);
}

Num num_div(Num a, Num b);           // rounded to four places; 0 when b is 0
Num num_pow(Num base, Num exponent); // any exponent; 0 where the result is not a real number
Num num_sqrt(Num value);             // rounded down; 0 for a negative

// Reads decimal text with an optional sign, point and exponent, rounding to four places. False if it is not a number.
// A number too large for a Num saturates at plus or minus INT64_MAX, so that a bounds check refuses it.
bool num_parse(const char *text, size_t length, Num *out);

enum { NUM_TEXT_SIZE = 24 };
char *num_format(Num value, char text[NUM_TEXT_SIZE]); // the shortest exact form, such as "1.5"; returns text

typedef struct Wide {
    uint64_t high, low;
} Wide; // unsigned, 128 bits

Wide wide_mul(uint64_t a, uint64_t b);
Wide wide_square(int64_t value);
Wide wide_add(Wide a, Wide b);
Wide wide_sub(Wide a, Wide b);
int wide_compare(Wide a, Wide b);                                   // -1, 0 or 1
uint64_t wide_divide(Wide value, uint64_t divisor, uint64_t *rest); // value.high is below the divisor
uint64_t wide_sqrt(Wide value, Rounding rounding);                  // the value is below 2^126
uint32_t int_bit_length(uint64_t value);                            // 0 for 0
uint64_t int_sqrt(uint64_t value);                                  // rounded down

#endif

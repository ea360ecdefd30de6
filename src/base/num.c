// Division, roots, powers and logarithms of decimals, in whole-number arithmetic alone.
#include "base/num.h"

enum { LOG_BITS = 57, UNIT_BITS = 62 }; // binary places of a logarithm, and of a number below 4
#define LOG_ONE (INT64_C(1) << LOG_BITS)
#define UNIT (UINT64_C(1) << UNIT_BITS)
#define LN_2 UINT64_C(3196577161300663914)        // times UNIT
#define LOG2_NUM_ONE INT64_C(1914961168676647263) // times LOG_ONE

Num num_mul_any(Num a, Num b) {
    return num_saturate(int_scale(a, b, NUM_ONE, ROUND_NEAREST));
}

Num num_div(Num a, Num b) {
    if (b == 0) return 0;
    if ((uint64_t)(a | b) < NUM_SMALL) return (Num)((uint64_t)(a * NUM_ONE + b / 2) / (uint64_t)b);
    return num_saturate(int_scale(a, b < 0 ? -NUM_ONE : NUM_ONE, int_abs(b), ROUND_NEAREST));
}

Num num_sqrt(Num value) {
    return value <= 0 ? 0 : (Num)wide_sqrt(wide_mul((uint64_t)value, NUM_ONE), ROUND_DOWN);
}

// The shift is from 1 to 127, and the result fits.
static uint64_t shift_down(Wide value, uint32_t shift) {
    return shift >= 64 ? value.high >> (shift - 64) : value.high << (64 - shift) | value.low >> shift;
}

static uint64_t unit_mul(uint64_t a, uint64_t b) {
    return shift_down(wide_mul(a, b), UNIT_BITS);
}

// Squaring a number from 1 to 2 doubles its logarithm, which brings the next binary place into view.
static int64_t log2_of(Num value) {
    uint32_t whole = int_bit_length((uint64_t)value >> 1);
    uint64_t mantissa = (uint64_t)value << (UNIT_BITS - whole);
    uint64_t logarithm = whole;
    for (int place = 0; place < LOG_BITS; place++) {
        mantissa = unit_mul(mantissa, mantissa);
        uint64_t digit = mantissa >> (UNIT_BITS + 1);
        mantissa >>= digit;
        logarithm = logarithm << 1 | digit;
    }
    return (int64_t)logarithm - LOG2_NUM_ONE;
}

static Num exp2_of(int64_t logarithm) {
    if (logarithm > 30 * LOG_ONE) return NUM_LIMIT;
    if (logarithm < -15 * LOG_ONE) return 0;
    logarithm += 32; // more than the error so far, so that an exact half such as 0.5^5 rounds up
    int64_t whole = int_divide(logarithm, LOG_ONE, ROUND_DOWN);
    uint64_t natural = unit_mul((uint64_t)(logarithm - whole * LOG_ONE) << (UNIT_BITS - LOG_BITS), LN_2);
    uint64_t sum = 0;
    for (uint64_t term = UNIT, order = 1; term != 0; order++) {
        sum += term;
        term = unit_mul(term, natural) / order;
    }
    uint64_t halves = shift_down(wide_mul(sum, NUM_ONE), (uint32_t)(UNIT_BITS - 1 - whole));
    return num_saturate((int64_t)((halves + 1) / 2));
}

Num num_pow(Num base, Num exponent) {
    if (exponent == 0) return NUM_ONE;
    if (base == 0 || (base < 0 && exponent % NUM_ONE != 0)) return 0;
    Num power = exp2_of(int_scale(log2_of(int_abs(base)), exponent, NUM_ONE, ROUND_NEAREST));
    return base < 0 && exponent % NUM(2) != 0 ? -power : power;
}

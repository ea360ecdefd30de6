// 128-bit products, quotients and square roots. SAND_PORTABLE_ARITHMETIC picks the versions in plain C.
#include "base/num.h"

#include <assert.h>

#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER) && !defined(SAND_PORTABLE_ARITHMETIC)

__extension__ typedef unsigned __int128 Native;

Wide wide_mul(uint64_t a, uint64_t b) {
    Native product = (Native)a * b;
    return (Wide){(uint64_t)(product >> 64), (uint64_t)product};
}

static uint64_t divide_two_words(Wide value, uint64_t divisor) {
    return (uint64_t)(((Native)value.high << 64 | value.low) / divisor);
}

uint32_t int_bit_length(uint64_t value) {
    return value ? 64 - (uint32_t)__builtin_clzll(value) : 0;
}

#else

Wide wide_mul(uint64_t a, uint64_t b) {
    uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
    uint64_t first = a_high * b_low + ((a_low * b_low) >> 32);
    uint64_t second = a_low * b_high + (first & UINT32_MAX);
    return (Wide){a_high * b_high + (first >> 32) + (second >> 32), a * b};
}

// Long division, a bit at a time: the quotient enters `low` as the dividend leaves it.
static uint64_t divide_two_words(Wide value, uint64_t divisor) {
    for (int bit = 0; bit < 64; bit++) {
        bool carry = value.high >> 63;
        value = wide_add(value, value);
        if (carry || value.high >= divisor) {
            value.high -= divisor;
            value.low |= 1;
        }
    }
    return value.low;
}

uint32_t int_bit_length(uint64_t value) {
    uint32_t length = 0;
    for (uint32_t step = 32; step > 0; step /= 2) {
        if (value >> step == 0) continue;
        value >>= step;
        length += step;
    }
    return length + (uint32_t)value;
}

#endif

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

Wide wide_square(int64_t value) {
    return wide_mul(magnitude(value), magnitude(value));
}

Wide wide_add(Wide a, Wide b) {
    uint64_t low = a.low + b.low;
    return (Wide){a.high + b.high + (low < a.low), low};
}

Wide wide_sub(Wide a, Wide b) {
    return (Wide){a.high - b.high - (a.low < b.low), a.low - b.low};
}

int wide_compare(Wide a, Wide b) {
    if (a.high != b.high) return a.high < b.high ? -1 : 1;
    return (a.low > b.low) - (a.low < b.low);
}

uint64_t wide_divide(Wide value, uint64_t divisor, uint64_t *rest) {
    assert(value.high < divisor);
    uint64_t quotient = value.high ? divide_two_words(value, divisor) : value.low / divisor;
    *rest = value.low - quotient * divisor;
    return quotient;
}

int64_t int_scale_wide(int64_t value, int64_t factor, int64_t divisor, Rounding rounding) {
    assert(divisor > 0);
    bool negative = (value < 0) != (factor < 0);
    Wide product = wide_mul(magnitude(value), magnitude(factor));
    uint64_t rest = 0;
    uint64_t quotient = product.high < (uint64_t)divisor ? wide_divide(product, (uint64_t)divisor, &rest) : UINT64_MAX;
    if (quotient >= INT64_MAX) return negative ? -INT64_MAX : INT64_MAX;
    if (rounding == ROUND_NEAREST) {
        quotient += rest >= (uint64_t)divisor - rest;
    } else {
        quotient += rest != 0 && negative == (rounding == ROUND_DOWN);
    }
    return negative ? -(int64_t)quotient : (int64_t)quotient;
}

// Newton's method doubles the correct bits at each step, and never lands below the root. A straight line gives four
// bits, two cheap 32-bit steps make them sixteen, and for a large value one 64-bit step follows. That leaves at most a
// few units to take off.
uint64_t int_sqrt(uint64_t value) {
    if (value == 0) return 0;
    uint32_t half_shift = (64 - int_bit_length(value)) / 2;
    uint64_t scaled = value << (2 * half_shift);
    uint32_t top = (uint32_t)(scaled >> 32);
    uint32_t guess = 22528 + top / 98304;
    guess = (guess + top / guess) / 2;
    guess = (guess + top / guess) / 2;
    uint64_t root = (uint64_t)guess << 16;
    if (value > UINT32_MAX) root = (root + scaled / root) / 2;
    root >>= half_shift;
    if (root > UINT32_MAX) root = UINT32_MAX;
    root -= root * root > value; // as often as not, so with no branch
    while (root * root > value) root--;
    return root;
}

static uint64_t wide_sqrt_down(Wide value) {
    if (value.high == 0) return int_sqrt(value.low);
    uint32_t half_shift = (int_bit_length(value.high) + 1) / 2;
    uint64_t top = value.high << (64 - 2 * half_shift) | value.low >> (2 * half_shift);
    uint64_t root = (int_sqrt(top) + 1) << half_shift;
    while (wide_compare(wide_mul(root, root), value) > 0) root = (root + divide_two_words(value, root)) / 2;
    return root;
}

uint64_t wide_sqrt(Wide value, Rounding rounding) {
    assert(value.high >> 62 == 0);
    uint64_t root = wide_sqrt_down(value);
    uint64_t excess = value.low - root * root; // at most twice the root, so the low word holds it
    if (rounding == ROUND_DOWN) return root;
    return root + (excess > (rounding == ROUND_UP ? 0 : root));
}

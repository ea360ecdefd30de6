// Lines of 32-bit words, in the form that bindings/js/tests/twins/trace.ts writes too.
#ifndef SAND_TESTS_BLOCKS_TRACE_H
#define SAND_TESTS_BLOCKS_TRACE_H
#include <inttypes.h>
#include <math.h>
#include <sandtable/blocks.h>
#include <stdio.h>
#include <string.h>

static inline void trace(uint32_t word) {
    printf("%" PRIx32 " ", word);
}

// JavaScript does not keep a NaN's bits.
static inline void trace_float(float value) {
    uint32_t bits = 0x7FC00000;
    if (!isnan(value)) memcpy(&bits, &value, sizeof bits);
    trace(bits);
}

static inline void trace_vector(sand_vector vector) {
    trace_float(vector.x);
    trace_float(vector.y);
}

static inline void trace_end(void) {
    printf("\n");
}

#endif

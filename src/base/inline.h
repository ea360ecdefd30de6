// Hints for the few hot functions where the compiler's own choice costs time. A build for size takes none of them.
#ifndef SAND_BASE_INLINE_H
#define SAND_BASE_INLINE_H

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define ALWAYS_INLINE inline __attribute__((always_inline)) // its callers give it constants, which remove most of it
#define OUT_OF_LINE __attribute__((noinline))               // a rare path, which would make its caller save registers
#define UNROLLED _Pragma("GCC unroll 4")                    // before a long loop with a tiny body
#else
#define UNROLLED
#define ALWAYS_INLINE inline
#define OUT_OF_LINE
#endif

#endif

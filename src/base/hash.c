// XXH3, inlined from its header so that the library links nothing.
#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

_Static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 gave other values before xxHash 0.8");

uint64_t hash_bytes(const void *bytes, size_t size) {
    return XXH3_64bits(bytes, size);
}

uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}

void hasher_fold(Hasher *hasher) {
    for (uint32_t i = 0; i < hasher->count; i++) hasher->block[i] = little_endian(hasher->block[i]);
    hasher->block[0] = hash_bytes(hasher->block, hasher->count * sizeof hasher->block[0]);
    hasher->count = 1;
}

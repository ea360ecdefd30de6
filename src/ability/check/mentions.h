// A rough test of whether a part of the content could depend on a name, for checks that must not warn in doubt.
#ifndef SAND_ABILITY_CHECK_MENTIONS_H
#define SAND_ABILITY_CHECK_MENTIONS_H
#include "base/loader.h"

#include <string.h>

// Whether some string in the value, at any depth, contains the text. The value may be NULL.
static inline bool json_mentions(const Json *value, const char *text) {
    if (json_string(value)) return strstr(value->text, text) != NULL;
    for (uint32_t i = 0; i < json_count(value); i++)
        if (json_mentions(value->items[i], text)) return true;
    return false;
}

// By word: whether the game has it as the value of one of these keys, or in a list there. `keys` ends with NULL.
// Returns NULL on a failed allocation.
const bool *names_under_keys(Loader *loader, const char *const *keys);
// By Definition.index: whether another in the section of that name has it as its `base`. NULL on a failed allocation.
const bool *section_find_bases(Loader *loader, const char *name, const Section *section);

#endif

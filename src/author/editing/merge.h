// Three-way merging of Json trees, for a game that was edited in two places at once.
#ifndef SAND_AUTHOR_EDITING_MERGE_H
#define SAND_AUTHOR_EDITING_MERGE_H
#include "base/problems.h"

// `current` with the changes that lead from `base` to `wanted`. NULL after reporting each value changed on both sides.
const Json *merge_changes(Arena *arena, const Json *base, const Json *wanted, const Json *current, Problems *problems);

bool same_or_both_absent(const Json *first, const Json *second); // json_equal, where either may be NULL
// Whether another item has taken this place in a list, so that a change meant for the old one must not be made there.
bool list_item_replaced(const Json *base, const Json *current, uint32_t index);

#endif

// Growing a Json tree from the top down, for readers of formats that are not JSON.
#ifndef SAND_AUTHOR_TREE_H
#define SAND_AUTHOR_TREE_H
#include "base/json.h"

// Appends a new value to a list or map that only this function has filled, and returns it. It takes its file and
// position from `place`, or else from the container. `key` is not copied, and is NULL in a list.
// Given NULL for a container it returns NULL, so a caller need only check the arena at the end.
Json *tree_add(Arena *arena, Json *container, const char *key, JsonType type, const char *text, const Json *place);
// The same for a copy of a value, which shares its text or items and keeps its position.
void tree_add_copy(Arena *arena, Json *container, const char *key, const Json *value);
// The member with that key, which is added as an empty list or map if there is none.
Json *tree_member(Arena *arena, Json *object, const char *key, JsonType type);
void tree_add_pair(Arena *arena, Json *container, const char *key, Point pair, const Json *place); // [x, y]

#endif

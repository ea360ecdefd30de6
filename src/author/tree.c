// Growing a Json tree from the top down.
#include "author/tree.h"

#include <string.h>

// The room for items is always the next power of two, so it need not be stored.
static bool make_room(Arena *arena, Json *container) {
    uint32_t count = container->count;
    if ((count & (count - 1)) != 0) return true;
    const Json **items = arena_new(arena, count ? (size_t)count * 2 : 1, sizeof(const Json *));
    if (!items) return false;
    if (count) memcpy(items, container->items, count * sizeof(const Json *));
    container->items = items;
    return true;
}

Json *tree_add(Arena *arena, Json *container, const char *key, JsonType type, const char *text, const Json *place) {
    Json *value = container ? json_new(arena, type, text, place ? place : container) : NULL;
    if (!value || !make_room(arena, container)) return NULL;
    value->key = key;
    value->key_at = value->at;
    value->parent = container;
    value->index = container->count;
    ((const Json **)container->items)[container->count++] = value;
    return value;
}

void tree_add_copy(Arena *arena, Json *container, const char *key, const Json *value) {
    Json *copy = tree_add(arena, container, key, JSON_NULL, NULL, value);
    if (!copy) return;
    copy->type = value->type;
    copy->count = value->count;
    copy->items = value->items;
    copy->by_key = value->by_key;
}

Json *tree_member(Arena *arena, Json *object, const char *key, JsonType type) {
    Json *member = (Json *)json_get(object, key);
    if (!member) return tree_add(arena, object, key, type, NULL, NULL);
    return member->type == type ? member : NULL;
}

void tree_add_pair(Arena *arena, Json *container, const char *key, Point pair, const Json *place) {
    char text[NUM_TEXT_SIZE];
    Json *list = tree_add(arena, container, key, JSON_ARRAY, NULL, place);
    tree_add(arena, list, NULL, JSON_NUMBER, num_format(pair.x, text), NULL);
    tree_add(arena, list, NULL, JSON_NUMBER, num_format(pair.y, text), NULL);
}

// Finds the names that content refers to.
#include "ability/check/mentions.h"

// `key` is that of the value, or of the list that it is in.
static void mark_names_under(const Json *value, const char *key, const char *const *keys, const Words *words,
                             bool *is_named) {
    if (json_string(value) && key && choice_find(keys, key) >= 0) is_named[words_find(words, value->text)] = true;
    for (uint32_t i = 0; i < json_count(value); i++)
        mark_names_under(value->items[i], value->type == JSON_ARRAY ? key : value->items[i]->key, keys, words,
                         is_named);
}

const bool *names_under_keys(Loader *loader, const char *const *keys) {
    bool *is_named = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_named);
    if (is_named) mark_names_under(loader->root, NULL, keys, loader->words, is_named);
    return is_named;
}

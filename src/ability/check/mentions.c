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

const bool *section_find_bases(Loader *loader, const char *name, const Section *section) {
    bool *is_a_base = arena_new(loader->scratch, section->count, sizeof *is_a_base);
    const Json *written = json_get(loader->root, name);
    for (uint32_t i = 0; is_a_base && json_is(written, JSON_OBJECT) && i < written->count; i++) {
        const char *id = json_string(json_get(written->items[i], "base"));
        const Definition *base = id ? section_find(section, words_find(loader->words, id)) : NULL;
        if (base) is_a_base[base->index] = true;
    }
    return is_a_base;
}

// Declares the named abilities and conditions on first mention, so that they may refer to each other in any order.
#include "ability/load/loading.h"

#include <string.h>

static bool names_declare(Loader *loader, SectionIds *names, const char *section) {
    const Json *map = json_get(loader->root, section);
    if (!json_is(map, JSON_OBJECT) || map->count > DEFINITION_LIMIT) return true; // its codec reports that
    for (uint32_t i = 0; i < map->count; i++)
        if (!words_intern(loader->words, map->items[i]->key)) return false;
    names->word_count = loader->words->entries.count;
    names->place_by_word = arena_new(loader->scratch, names->word_count, sizeof *names->place_by_word);
    if (!names->place_by_word) return false;
    names->section = map;
    for (uint32_t i = 0; i < map->count; i++)
        if (!json_is(map->items[i], JSON_NULL))
            names->place_by_word[words_find(loader->words, map->items[i]->key)] = i + 1;
    return true;
}

static uint32_t names_count(const SectionIds *names) {
    return names->section ? names->section->count : 0;
}

AbilityLoading *ability_loading(Loader *loader) {
    AbilityGame *game = loader_game(loader);
    if (game->loading) return game->loading;
    AbilityLoading *loading = arena_new(loader->scratch, 1, sizeof *loading);
    if (!loading || !names_declare(loader, &loading->abilities, "abilities") ||
        !names_declare(loader, &loading->conditions, "conditions"))
        return NULL;
    const uint32_t abilities = names_count(&loading->abilities), conditions = names_count(&loading->conditions);
    loading->condition = NO_CONDITION;
    loading->costs = arena_new(loader->scratch, conditions, sizeof *loading->costs);
    game->conditions.items = arena_new(loader->arena, conditions, sizeof(Phrase));
    game->named_abilities.items = arena_new(loader->arena, abilities, loader_language(loader)->ability_shape->size);
    if (!loading->costs || !game->conditions.items || !game->named_abilities.items) return NULL;
    game->conditions.count = conditions;
    game->named_abilities.count = abilities;
    game->loading = loading;
    return loading;
}

const void *loading_append(Loader *loader, const void *items, uint32_t *count, const void *item, size_t size) {
    char *grown = (char *)items;
    const bool full = (*count & (*count - 1)) == 0; // the capacity is the next power of two
    if (full) {
        grown = arena_new(loader->scratch, *count ? (size_t)*count * 2 : 1, size);
        if (!grown) return items;
        if (*count) memcpy(grown, items, *count * size);
    }
    memcpy(grown + size * (*count)++, item, size);
    return grown;
}

bool names_check(Loader *loader, const Json *section) {
    if (section->type != JSON_OBJECT)
        return problem_error(loader->problems, section, "wrong_type", "expected a map from id to definition, not %s",
                             json_type_name(section->type));
    if (section->count > DEFINITION_LIMIT)
        return problem_error(loader->problems, section, "limit", "more than the limit of %d definitions",
                             DEFINITION_LIMIT);
    return true;
}

bool names_find(Loader *loader, const SectionIds *names, const char *id, uint32_t *index) {
    const Word word = words_find(loader->words, id);
    if (word >= names->word_count || !names->place_by_word[word]) return false;
    *index = names->place_by_word[word] - 1;
    return true;
}

void names_suggest(const SectionIds *names, Suggestion *suggestion) {
    for (uint32_t i = 0; i < names_count(names); i++) suggestion_offer(suggestion, names->section->items[i]->key);
}

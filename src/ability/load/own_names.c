// Which names are a game's own. A built-in that is added later gives way to them, so it needs no new pack format.
#include "ability/load/loading.h"
#include "ability/run/stats.h"

#include <string.h>

// The maps whose keys declare counters, and those whose keys only write them.
static const char *const declaring_maps[] = {"stats", "seat_stats", NULL};
static const char *const writing_maps[] = {"add", "set", "cost", "gives", NULL};

static void note_keys(Loader *loader, AbilityLoading *loading, const Json *map, CounterRole role) {
    for (uint32_t i = 0; i < map->count; i++) {
        const char *key = map->items[i]->key, *dot = strchr(key, '.');
        const CounterUse use = {words_intern(loader->words, dot ? dot + 1 : key), role, map->items[i]};
        if (use.name) LOADING_APPEND(loader, loading->own_names, use);
    }
}

// A name may be used before the template that declares it is read, so the whole pack is searched first.
static void find_own_names(Loader *loader, AbilityLoading *loading, const Json *value) {
    for (uint32_t i = 0; value->type >= JSON_ARRAY && i < value->count; i++) {
        const Json *item = value->items[i];
        if (value->type == JSON_OBJECT && item->type == JSON_OBJECT) {
            if (strcmp(item->key, "view") == 0 || strcmp(item->key, "data") == 0) continue;
            if (choice_find(declaring_maps, item->key) >= 0) note_keys(loader, loading, item, COUNTER_DECLARED);
            if (choice_find(writing_maps, item->key) >= 0) note_keys(loader, loading, item, COUNTER_WRITTEN);
        }
        find_own_names(loader, loading, item);
    }
}

static bool has_field_path(const Json *object, const char *path) {
    const char *dot = strchr(path, '.');
    if (!dot) return json_get(object, path) != NULL;
    char key[FIELD_NAME_SIZE] = {0};
    assert(dot - path < FIELD_NAME_SIZE);
    memcpy(key, path, (size_t)(dot - path));
    return has_field_path(json_get(object, key), dot + 1);
}

// A game that has a stat's field is newer than the stat, so its `add` and `set` mean the stat.
static void reclaim_stat_names(Loader *loader, uint8_t *roles) {
    const Json *templates = json_get(loader->root, "templates");
    EACH(const Stat, stat, loader_language(loader)->stats) {
        const Word word = stat->field ? words_find(loader->words, stat->name) : 0;
        for (uint32_t i = 0; word && json_is(templates, JSON_OBJECT) && i < templates->count; i++)
            if (roles[word] == COUNTER_WRITTEN && has_field_path(templates->items[i], stat->field))
                roles[word] = COUNTER_READ;
    }
}

static void index_own_names(Loader *loader, AbilityLoading *loading) {
    find_own_names(loader, loading, loader->root);
    uint8_t *roles = arena_new(loader->scratch, loader->words->entries.count, 1);
    if (!roles) return;
    EACH(const CounterUse, use, loading->own_names) roles[use->name] = (uint8_t)int_max(roles[use->name], use->role);
    reclaim_stat_names(loader, roles);
    loading->own_roles.items = roles;
    loading->own_roles.count = loader->words->entries.count;
}

bool name_is_own(Loader *loader, const char *name, CounterRole least) {
    AbilityLoading *loading = ability_loading(loader);
    if (!loading) return false;
    if (!loading->own_roles.items) index_own_names(loader, loading);
    const Word word = words_find(loader->words, name);
    if (section_find(&loader_model(loader)->resources, word) && word != loader_model(loader)->currency.definition.word)
        return true;
    return word < loading->own_roles.count && loading->own_roles.items[word] >= least;
}

const Stat *built_in_stat(Loader *loader, const char *name, bool of_state) {
    const Language *language = loader_language(loader);
    const Stat *stat = of_state ? state_stat_find(language, name) : stat_find(language, name);
    return stat && stat->yields && name_is_own(loader, name, COUNTER_WRITTEN) ? NULL : stat;
}

const Term *built_in_number(Loader *loader, const char *name) {
    const Term *term = term_find(loader, PART_NUMBER, name);
    return term && term->yields && name_is_own(loader, name, COUNTER_WRITTEN) ? NULL : term;
}

static void check_declared_name(Loader *loader, const Definition *definition, const char *noun) {
    const char *id = definition->id;
    const Json *at = definition->source;
    if (strchr(id, '.'))
        problem_in_key(loader->problems, at, "bad_id", "the id of a %s cannot contain a full stop", noun);
    else if (built_in_stat(loader, id, false) || built_in_stat(loader, id, true))
        problem_in_key(loader->problems, at, "reserved_name",
                       "a %s cannot be called \"%s\": that means a built-in stat", noun, id);
    else if (built_in_number(loader, id))
        problem_in_key(loader->problems, at, "reserved_name",
                       "a %s cannot be called \"%s\": that is a word for a number", noun, id);
}

void declared_names_check(Loader *loader) {
    const ModelGame *game = loader_model(loader);
    for (uint32_t i = 0; i < game->resources.count; i++) {
        const Resource *resource = section_at(&game->resources, i);
        if (!resource->is_currency) check_declared_name(loader, &resource->definition, "resource");
    }
    for (uint32_t i = 0; i < game->stats.count; i++) {
        const Definition *stat = section_at(&game->stats, i);
        if (resource_find(&game->base, stat->word))
            problem_in_key(loader->problems, stat->source, "conflict", "\"%s\" is a resource too", stat->id);
        else
            check_declared_name(loader, stat, "stat");
    }
}

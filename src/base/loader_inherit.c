// Shorthands, shortcuts and inheritance.
#include "base/loader_inherit.h"

// Comparisons made in search of "did you mean". With no limit, a file of many mistakes would take quadratic time.
enum { OFFER_LIMIT = 2000000 };

bool loader_may_offer(Loader *loader, uint32_t candidates) {
    loader->offers += candidates;
    return loader->offers <= OFFER_LIMIT && !problems_full(loader->problems);
}

void loader_suggest_key(Loader *loader, const Json *map, const char *typed) {
    if (!json_is(map, JSON_OBJECT) || !loader_may_offer(loader, map->count)) return;
    Suggestion suggestion = {.typed = typed};
    for (uint32_t i = 0; i < map->count; i++)
        if (map->items[i]->type != JSON_NULL) suggestion_offer(&suggestion, map->items[i]->key);
    problem_suggest(loader->problems, &suggestion);
}

static const Json *expand_shortcut(Loader *loader, const Field *shortcut, const Json *object) {
    const Json *given = json_get(object, shortcut->name);
    if (!given) return object;
    bool used = given->type == JSON_NULL;
    for (const char *const *target = shortcut->choices; *target; target++) {
        const Json *written = json_get(object, *target);
        if (written && written->type != JSON_NULL) continue;
        object = json_with(loader->scratch, object, *target, given);
        used = true;
    }
    if (!used) problem_warning(loader->problems, given, "no_effect", "all that this is short for is given as well");
    return json_without(loader->scratch, object, shortcut->name);
}

const Json *loader_expand(Loader *loader, const Shape *shape, const Json *value) {
    if (value->type != JSON_OBJECT) {
        const Field *shorthand = shape_shorthand(shape);
        if (!shorthand || value->type == JSON_NULL) return value;
        value = json_with(loader->scratch, json_new(loader->scratch, JSON_OBJECT, NULL, value), shorthand->name, value);
    }
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; value && i < shape->count; i++)
            if (shape->fields[i].type == FIELD_SHORTCUT) value = expand_shortcut(loader, &shape->fields[i], value);
    return value;
}

static const Json *expand_deeply(Loader *loader, const Shape *shape, const Json *value);

static const Json *expand_map(Loader *loader, const Shape *shape, const Json *map) {
    if (map->type != JSON_OBJECT) return map;
    const Json **items = arena_new(loader->scratch, map->count, sizeof(const Json *));
    Json *expanded = json_new(loader->scratch, JSON_OBJECT, NULL, map);
    if (!items || !expanded) return NULL;
    for (uint32_t i = 0; i < map->count; i++) {
        items[i] = expand_deeply(loader, shape, map->items[i]);
        if (!items[i]) return NULL;
    }
    json_set_items(loader->scratch, expanded, items, map->count);
    return loader->scratch->failed ? NULL : expanded;
}

// Lists replace rather than merge, so what is inside them can wait until it is read.
static const Json *expand_deeply(Loader *loader, const Shape *shape, const Json *value) {
    if (value->type != JSON_OBJECT && shape_prepares(shape)) return value;
    value = loader_expand(loader, shape, value);
    for (; shape; shape = shape->base) {
        for (uint32_t i = 0; value && i < shape->count; i++) {
            const Field *field = &shape->fields[i];
            bool nests = field->type == FIELD_STRUCT || field->type == FIELD_OPTIONAL || field->type == FIELD_MAP;
            const Json *member = nests ? json_get(value, field->name) : NULL;
            if (!member) continue;
            const Json *expanded = field->type == FIELD_MAP ? expand_map(loader, field->shape, member)
                                                            : expand_deeply(loader, field->shape, member);
            if (expanded != member) value = json_with(loader->scratch, value, field->name, expanded);
        }
    }
    return value;
}

// Merges a definition over its base, field by field; lists replace and null removes. Unchanged values are shared with
// the base, and the result keeps the file position of the derived definition.
static const Json *merge(Loader *loader, const Json *base, const Json *own) {
    if (!json_is(base, JSON_OBJECT) || own->type != JSON_OBJECT) return own;
    size_t most = (size_t)base->count + own->count;
    if (!loader_spend(loader, own, most)) return NULL;
    const Json **items = arena_new(loader->scratch, most, sizeof(const Json *));
    Json *merged = json_new(loader->scratch, JSON_OBJECT, NULL, own);
    if (!items || !merged) return NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < base->count; i++) {
        const Json *mine = json_get(own, base->items[i]->key);
        const Json *item = mine ? merge(loader, base->items[i], mine) : base->items[i];
        if (!item) return NULL;
        if (item->type != JSON_NULL) items[count++] = item;
    }
    for (uint32_t i = 0; i < own->count; i++)
        if (!json_get(base, own->items[i]->key)) items[count++] = own->items[i];
    json_set_items(loader->scratch, merged, items, count);
    return loader->scratch->failed ? NULL : merged;
}

bool family_start(Family *family, Loader *loader, const Shape *shape, const Json *map) {
    *family = (Family){loader, shape, map, arena_new(loader->scratch, map->count, sizeof(Heir))};
    return family->heirs != NULL;
}

static void report_cycle(Family *family, const Heir *heir, const Json *named) {
    Buffer chain = {.allocator = family->loader->scratch->allocator};
    const Heir *link = heir;
    do {
        buffer_printf(&chain, "%s -> ", family->map->items[link->index]->key);
        link = link->base;
    } while (link != heir);
    problem_error(family->loader->problems, named, "inheritance_cycle", "inherits from itself: %s%s",
                  buffer_text(&chain), family->map->items[heir->index]->key);
    buffer_free(&chain);
}

static bool report_depth(Family *family, const Json *named) {
    return problem_error(family->loader->problems, named, "too_deep",
                         "inheritance is deeper than the limit of %d, or runs in a cycle", DEPTH_LIMIT);
}

static Heir *resolve(Family *family, uint32_t index, uint32_t waiting);

// `waiting` is the depth of the recursion: how many derived definitions wait for this one.
static bool find_base(Family *family, Heir *heir, const Json *named, uint32_t waiting) {
    Loader *loader = family->loader;
    if (named->type != JSON_STRING) return loader_wrong_type(loader, named, "an id");
    uint32_t index = json_index(family->map, named->text);
    if (index == family->map->count || family->map->items[index]->type == JSON_NULL) {
        problem_error(loader->problems, named, "unknown_reference", "unknown base \"%.200s\"", named->text);
        loader_suggest_key(loader, family->map, named->text);
        return false;
    }
    heir->base = &family->heirs[index];
    if (heir->base->resolving) {
        report_cycle(family, heir, named);
        return false;
    }
    if (waiting == DEPTH_LIMIT) return report_depth(family, named);
    if (!resolve(family, index, waiting + 1) || heir->base->broken) return false;
    heir->depth = heir->base->depth + 1;
    return heir->depth <= DEPTH_LIMIT || report_depth(family, named);
}

static Heir *resolve(Family *family, uint32_t index, uint32_t waiting) {
    Loader *loader = family->loader;
    Heir *heir = &family->heirs[index];
    if (heir->source) return heir;
    heir->index = index;
    const Json *own = expand_deeply(loader, family->shape, family->map->items[index]);
    const Json *named = json_get(own, "base");
    if (named) own = json_without(loader->scratch, own, "base");
    if (!own) return NULL;
    if (named && named->type != JSON_NULL) {
        heir->resolving = true;
        heir->broken = !find_base(family, heir, named, waiting);
        heir->resolving = false;
    }
    if (heir->broken) heir->base = NULL;
    heir->source = heir->base ? merge(loader, heir->base->source, own) : own;
    return heir->source ? heir : NULL;
}

Heir *family_resolve(Family *family, uint32_t index) {
    return resolve(family, index, 0);
}

// Reads structs, lists and maps by their field tables.
#include "base/loader.h"

#include "base/codec.h"
#include "base/loader_inherit.h"
#include "base/random.h"

enum { MISSPELT_LIMIT = 8 };

// One struct that is being read.
typedef struct Reading {
    const Shape *shape;
    const Json *value; // an object, or NULL for the defaults
    void *object;
    const Field *map;                     // the map that it is a definition in, or NULL
    const char *misspelt[MISSPELT_LIMIT]; // suggested for unknown keys, and so not also reported as missing
    uint32_t misspelt_count;
} Reading;

static bool read_struct(Loader *loader, Reading *reading);

static const Json *present(const Json *value) {
    return json_is(value, JSON_NULL) ? NULL : value;
}

bool loader_spend(Loader *loader, const Json *value, uint64_t work) {
    if (!loader->work_limit) return true;
    if (loader->work > loader->work_limit) return false;
    loader->work += work;
    if (loader->work <= loader->work_limit) return true;
    return problem_error(loader->problems, value, "too_large",
                         "inheritance and edits multiply the game past the limit on its size; give large lists an id "
                         "and refer to them");
}

static bool loader_stopped(const Loader *loader) {
    return loader->arena->failed || loader->scratch->failed || loader->work > loader->work_limit;
}

// The same for equal values: numbers count by value, and the members of a map in any order.
static uint64_t hash_json(const Json *value) {
    Num number;
    if (value->type == JSON_NUMBER && json_num(value, &number) && int_abs(number) < INT64_MAX)
        return random_mix((uint64_t)number + RANDOM_STRIDE);
    if (value->type == JSON_NUMBER || value->type == JSON_STRING) return hash_text(value->text);
    uint64_t hash = random_mix((uint64_t)value->type + 1);
    for (uint32_t i = 0; value->type >= JSON_ARRAY && i < value->count; i++) {
        uint64_t place = value->type == JSON_OBJECT ? hash_text(value->items[i]->key) : i;
        hash += random_mix(random_mix(place) ^ hash_json(value->items[i]));
    }
    return hash;
}

// Reads name, view and data. What is inherited unchanged is shared with the base, which is read first.
static bool describe_definition(Loader *loader, Definition *definition, const Definition *base) {
    bool ok = true;
    for (uint32_t i = 0; i < definition_shape.count; i++) {
        const Field *field = &definition_shape.fields[i];
        const Json *value = present(json_get(definition->source, field->name));
        if (!value) continue;
        bool shared = base && value == json_get(base->source, field->name);
        char *slot = (char *)definition + field->offset;
        if (shared) slot_set_pointer(slot, slot_pointer((const char *)base + field->offset));
        if (!shared) ok &= load_field(loader, field, value, slot);
        if (ok && field->offset == offsetof(Definition, data))
            definition->data_hash = shared ? base->data_hash : hash_json(value);
    }
    return ok;
}

static bool inherit_definition(Family *family, Section *section, uint32_t index) {
    Definition *definition = section_at(section, index);
    if (definition->source) return true;
    const Heir *heir = family_resolve(family, index);
    if (!heir) return false;
    bool ok = !heir->base || inherit_definition(family, section, heir->base->index);
    definition->source = heir->source;
    definition->incomplete = heir->broken;
    ok &= describe_definition(family->loader, definition, heir->base ? section_at(section, heir->base->index) : NULL);
    return ok && !heir->broken;
}

static bool name_definition(Loader *loader, Definition *definition, const Json *member, uint32_t index) {
    Word word = words_intern(loader->words, member->key);
    if (!word) return false;
    const WordEntry *entry = &loader->words->entries.items[word];
    *definition = (Definition){.id = entry->text, .word = word, .index = index, .hash = entry->hash};
    Num number;
    if (!member->key[0]) return problem_in_key(loader->problems, member, "bad_id", "an id cannot be empty");
    if (!num_parse(member->key, strlen(member->key), &number)) return true;
    return problem_in_key(loader->problems, member, "bad_id", "an id cannot be a number, as %.60s is", member->key);
}

static bool word_before(const void *first, const void *second, void *context) {
    const Definition *one = section_at(context, *(const uint32_t *)first);
    const Definition *other = section_at(context, *(const uint32_t *)second);
    return one->word < other->word;
}

static const Json *without_nulls(Loader *loader, const Json *map) {
    const Json **items = arena_new(loader->scratch, map->count, sizeof(const Json *));
    Json *kept = json_new(loader->scratch, JSON_OBJECT, NULL, map);
    if (!items || !kept) return NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->count; i++)
        if (present(map->items[i])) items[count++] = map->items[i];
    if (count == map->count) return map;
    json_set_items(loader->scratch, kept, items, count);
    return loader->scratch->failed ? NULL : kept;
}

static bool fill_sources(Loader *loader, const Field *field, const Json *map, Section *section) {
    Family family;
    bool inherits = field->flags & FIELD_INHERITS, ok = true;
    if (inherits && !family_start(&family, loader, field->shape, map)) return false;
    for (uint32_t i = 0; i < section->count && !loader_stopped(loader); i++) {
        Definition *definition = section_at(section, i);
        if (!inherits) definition->source = map->items[i];
        ok &= inherits ? inherit_definition(&family, section, i) : describe_definition(loader, definition, NULL);
    }
    return ok;
}

// Gives each definition its id and source, so that references to it can be resolved.
static bool declare_map(Loader *loader, const Field *field, const Json *map, Section *section) {
    section->stride = (uint32_t)field->shape->size;
    if (!map) return true;
    if (map->type != JSON_OBJECT) return loader_wrong_type(loader, map, "a map from ids to definitions");
    if (!loader_spend(loader, map, map->count)) return false;
    map = without_nulls(loader, map);
    if (!map) return false;
    if (map->count > DEFINITION_LIMIT)
        return problem_error(loader->problems, map, "too_many", "%u definitions are more than the limit of 65,535",
                             (unsigned)map->count);
    if (!map->count && field->flags & FIELD_REQUIRED)
        return problem_error(loader->problems, map, "empty", "must not be empty");
    uint32_t *order = arena_new(loader->arena, map->count, sizeof *order);
    section->items = arena_new(loader->arena, map->count, section->stride);
    bool ok = true;
    for (uint32_t i = 0; i < map->count && !loader->arena->failed; i++) {
        ok &= name_definition(loader, section_at(section, i), map->items[i], i);
        order[i] = i;
    }
    if (loader->arena->failed) return false;
    sort_items(order, map->count, sizeof *order, word_before, section);
    section->by_word = order;
    section->count = map->count;
    return fill_sources(loader, field, map, section) && ok;
}

static bool read_map(Loader *loader, const Field *field, const Section *section) {
    bool ok = true, incomplete = loader->incomplete;
    for (uint32_t i = 0; i < section->count; i++) {
        if (loader_stopped(loader)) return false;
        Definition *definition = section_at(section, i);
        loader->incomplete = incomplete || definition->incomplete;
        ok &= read_struct(loader, &(Reading){field->shape, definition->source, definition, .map = field});
        loader->incomplete = incomplete;
    }
    return ok;
}

bool lists_items(const Field *item, const Json *value) {
    if (value->type != JSON_ARRAY) return false;
    bool pair = item && (item->type == FIELD_POINT || item->type == FIELD_CELL);
    return !pair || !value->count || value->items[0]->type == JSON_ARRAY;
}

static bool load_list(Loader *loader, const Field *field, const Json *value, void *slot) {
    bool listed = lists_items(field->item, value), ok = true;
    uint32_t count = listed ? value->count : 1, size = field->item->size;
    if (!count && field->flags & FIELD_REQUIRED)
        return problem_error(loader->problems, value, "empty", "must not be empty");
    char *items = count ? arena_new(loader->arena, count, size) : NULL;
    if (!items) return !count;
    slot_set_pointer(slot, items);
    slot_set((char *)slot + offsetof(Items, count), sizeof count, count);
    for (uint32_t i = 0; i < count; i++) {
        if (loader_stopped(loader)) return false;
        const Json *item = listed ? value->items[i] : value;
        if (present(item)) {
            ok &= load_field(loader, field->item, item, items + (size_t)size * i);
        } else {
            ok = problem_error(loader->problems, item, "empty", "an item of a list cannot be empty");
        }
    }
    return ok;
}

static bool load_or_drop(Loader *loader, const Field *item, const Json *value, void *slot) {
    Problems *problems = loader->problems, own = {.arena.allocator = problems->arena.allocator};
    loader->problems = &own;
    bool ok = load_field(loader, item, value, slot);
    loader->problems = problems;
    if (own.arena.failed) loader->scratch->failed = true;
    if (!ok && own.list.count)
        problem_warning(problems, value, "not_carried_over", "left out, because %s", own.list.items[0].message);
    problems_free(&own);
    return ok;
}

bool load_array(Loader *loader, const Field *item, const Json *value, Array *array) {
    if (value->type != JSON_ARRAY) return loader_wrong_type(loader, value, "a list");
    bool ok = true;
    for (uint32_t i = 0; i < value->count && ok; i++) {
        void *slot = array_push(loader->allocator, array, item->size);
        if (!slot) loader->arena->failed = true;
        if (!slot || loader_stopped(loader)) return false;
        memset(slot, 0, item->size);
        if (!loader->lenient) {
            ok = load_field(loader, item, value->items[i], slot);
        } else if (!load_or_drop(loader, item, value->items[i], slot)) {
            array->count--;
        }
    }
    return ok;
}

static bool load_optional(Loader *loader, const Field *field, const Json *value, void *slot) {
    void *object = arena_new(loader->arena, 1, field->shape->size);
    slot_set_pointer(slot, object);
    return object && load_struct(loader, field->shape, value, object);
}

static bool load_map(Loader *loader, const Field *field, const Json *value, Section *section) {
    bool ok = declare_map(loader, field, value, section);
    return read_map(loader, field, section) && ok;
}

bool load_field(Loader *loader, const Field *field, const Json *value, void *slot) {
    value = present(value);
    if (value && !loader_spend(loader, value, 1)) return false;
    switch (field->type) {
    case FIELD_STRUCT: return load_struct(loader, field->shape, value, slot);
    case FIELD_OPTIONAL: return !value || load_optional(loader, field, value, slot);
    case FIELD_LIST: return !value || load_list(loader, field, value, slot);
    case FIELD_MAP: return load_map(loader, field, value, slot);
    case FIELD_ARRAY: return !value || load_array(loader, field->item, value, slot);
    case FIELD_SHORTCUT: return true;
    case FIELD_CUSTOM: return (!value && !field->initial) || field->codec->load(loader, field, value, slot);
    default: return load_scalar(loader, field, value, slot);
    }
}

static bool report_unknown_key(Loader *loader, Reading *reading, const Json *member) {
    problem_in_key(loader->problems, member, "unknown_field", "unknown field \"%.200s\"", member->key);
    if (!loader_may_offer(loader, reading->shape->count)) return false;
    Suggestion suggestion = {.typed = member->key};
    shape_offer(reading->shape, &suggestion);
    if (reading->map) shape_offer(&definition_shape, &suggestion);
    if (reading->map && reading->map->flags & FIELD_INHERITS) suggestion_offer(&suggestion, "base");
    loader_hint_field(loader, reading->shape, &suggestion);
    if (suggestion.best && reading->misspelt_count < MISSPELT_LIMIT)
        reading->misspelt[reading->misspelt_count++] = suggestion.best;
    return false;
}

static bool check_keys(Loader *loader, Reading *reading) {
    const Json *value = reading->value;
    if (!loader_spend(loader, value, value->count / 2 + reading->shape->size / BYTES_PER_WORK)) return false;
    bool ok = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const char *key = value->items[i]->key;
        if (shape_field(reading->shape, key) || (reading->map && shape_field(&definition_shape, key))) continue;
        if (reading->shape->other_keys) continue;
        ok = report_unknown_key(loader, reading, value->items[i]);
    }
    return ok;
}

static bool report_missing(Loader *loader, const Reading *reading, const Field *field) {
    for (uint32_t i = 0; i < reading->misspelt_count; i++)
        if (reading->misspelt[i] == field->name) return false;
    if (loader->incomplete) return false;
    return problem_error(loader->problems, reading->value, "missing_field", "missing field \"%s\"", field->name);
}

static bool declare_maps(Loader *loader, const Reading *reading, const Shape *shape) {
    bool ok = !shape->base || declare_maps(loader, reading, shape->base);
    for (uint32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (field->type != FIELD_MAP) continue;
        void *section = (char *)reading->object + field->offset;
        ok &= declare_map(loader, field, present(json_get(reading->value, field->name)), section);
    }
    return ok;
}

static bool read_other_keys(Loader *loader, const Reading *reading, const Field *field) {
    const Json *value = reading->value;
    if (!value) return true;
    const Json **items = arena_new(loader->scratch, value->count, sizeof(const Json *));
    Json *others = json_new(loader->scratch, JSON_OBJECT, NULL, value);
    if (!items || !others) return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < value->count; i++)
        if (present(value->items[i]) && !shape_field(reading->shape, value->items[i]->key))
            items[count++] = value->items[i];
    if (!count) return true;
    json_set_items(loader->scratch, others, items, count);
    return !loader->scratch->failed && load_field(loader, field, others, (char *)reading->object + field->offset);
}

// `ok` says that nothing has gone wrong in this struct so far.
static bool read_fields(Loader *loader, const Reading *reading, const Shape *shape, bool ok) {
    if (shape == &definition_shape && reading->map) return ok;
    if (shape->base) ok = read_fields(loader, reading, shape->base, ok);
    for (uint32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (field->flags & FIELD_CACHE) continue;
        if (loader_stopped(loader)) return false;
        const Json *value = present(json_get(reading->value, field->name));
        void *slot = (char *)reading->object + field->offset;
        if (!value && reading->value && field->flags & FIELD_REQUIRED) ok = report_missing(loader, reading, field);
        ok &= field->type == FIELD_MAP ? read_map(loader, field, slot) : load_field(loader, field, value, slot);
    }
    if (shape->other_keys) ok &= read_other_keys(loader, reading, shape->other_keys);
    if (!ok || loader_stopped(loader)) return false;
    uint32_t errors = loader->problems->errors;
    if (shape->finish) shape->finish(loader, reading->value, reading->object);
    return loader->problems->errors == errors;
}

static const Json *prepare_value(Loader *loader, const Shape *shape, const Json *value) {
    for (const Shape *part = shape; part && value; part = part->base)
        if (part->prepare) value = part->prepare(loader, value);
    if (value) value = loader_expand(loader, shape, value);
    if (!value || value->type == JSON_OBJECT) return value;
    loader_wrong_type(loader, value, "a map");
    return NULL;
}

static bool read_struct(Loader *loader, Reading *reading) {
    bool ok = true;
    if (reading->value) {
        reading->value = prepare_value(loader, reading->shape, reading->value);
        if (!reading->value) return false;
        ok = check_keys(loader, reading);
    }
    Scope scope = {reading->shape, reading->object, loader->scope};
    loader->scope = &scope;
    ok &= declare_maps(loader, reading, reading->shape);
    ok = read_fields(loader, reading, reading->shape, ok);
    loader->scope = scope.outer;
    return ok;
}

bool load_struct(Loader *loader, const Shape *shape, const Json *value, void *object) {
    return read_struct(loader, &(Reading){shape, present(value), object, .map = NULL});
}

// Changes a JSON document so that it stays nearly valid: a number goes to an edge, or a value is swapped for one that
// stood under the same key in some seed.
#include "base/hash.h"
#include "fuzz/fuzz.h"

enum { BINS = 4096 };

typedef ARRAY(const Json *) Values;

static Problems kept;      // its arena holds the seeds
static Values parts[BINS]; // by role
static ARRAY(const Shape *) shapes;

typedef struct Mutation {
    Arena *arena;
    RandomStream random;
    Values values; // all that the document holds
} Mutation;

static const char *const edges[] = {
    "0",
    "1",
    "-1",
    "2",
    "3",
    "7",
    "0.0001",
    "0.5",
    "0.9999",
    "-0.0001",
    "31",
    "32",
    "63",
    "64",
    "100",
    "255",
    "256",
    "1000",
    "65535",
    "65536",
    "86400",
    "100000",
    "-100000",
    "1000000",
    "1000000000",
    "-1000000000",
    "2147483646",
    "2147483647",
    "-2147483648",
    "4294967295",
    "922337203685477",
    "9223372036854775807",
    "-9223372036854775807",
    "18446744073709551615",
};

// Its key, or else that of the nearest value round it, with how many lists lie between.
static uint32_t role(const Json *value) {
    uint64_t depth = 0;
    for (; value->parent && !value->key; value = value->parent) depth++;
    return (uint32_t)((hash_text(value->key ? value->key : "") + depth) % BINS);
}

static void collect(const Json *value, Values *out) {
    *(const Json **)ARRAY_PUSH(NULL, *out) = value;
    for (uint32_t i = 0; value->type >= JSON_ARRAY && i < value->count; i++) collect(value->items[i], out);
}

void mutator_learn(const char *json, size_t size) {
    const Json *root = json_parse(&kept.arena, json, size, 0, &kept);
    Values all = {0};
    if (root) collect(root, &all);
    EACH(const Json *, value, all) *(const Json **)ARRAY_PUSH(NULL, parts[role(*value)]) = *value;
    array_free(NULL, &all.raw);
}

void mutator_learn_shape(const Shape *shape) {
    if (!shape) return;
    EACH(const Shape *, known, shapes) {
        if (*known == shape) return;
    }
    *(const Shape **)ARRAY_PUSH(NULL, shapes) = shape;
    mutator_learn_shape(shape->base);
    for (uint32_t i = 0; i < shape->count; i++)
        for (const Field *field = &shape->fields[i]; field; field = field->item) mutator_learn_shape(field->shape);
}

static const Json *any_of(Mutation *mutation, const Values *values) {
    return values->count ? values->items[dice(&mutation->random, values->count)] : NULL;
}

// From this document if it has one, as that keeps references good.
static const Json *relative(Mutation *mutation, const Json *value) {
    uint32_t wanted = role(value);
    for (uint32_t tries = dice(&mutation->random, 2) * 100; tries; tries--) {
        const Json *other = any_of(mutation, &mutation->values);
        if (other != value && role(other) == wanted) return other;
    }
    return any_of(mutation, &parts[wanted]);
}

static const Json *new_number(Mutation *mutation, const Json *old) {
    RandomStream *random = &mutation->random;
    Num value = 0;
    json_num(old, &value);
    switch (dice(random, 4)) {
    case 0: return json_new_num(mutation->arena, num_saturate(value) + NUM(dice(random, 5)) - NUM(2), NULL);
    case 1: return json_new_num(mutation->arena, NUM(dice(random, 40)), NULL);
    default: return json_new(mutation->arena, JSON_NUMBER, edges[dice(random, COUNT_OF(edges))], NULL);
    }
}

static const Json *new_text(Mutation *mutation, const Json *old) {
    const Json *other = any_of(mutation, &mutation->values);
    if (dice(&mutation->random, 2) && other->key) return json_new(mutation->arena, JSON_STRING, other->key, NULL);
    Json *text = json_new(mutation->arena, JSON_STRING, old->text, NULL);
    if (old->count)
        ((char *)text->text)[dice(&mutation->random, old->count)] = old->text[dice(&mutation->random, old->count + 1)];
    return text;
}

static const Json *new_for_field(Mutation *mutation, const Field *field) {
    Arena *arena = mutation->arena;
    if (field->type == FIELD_BOOL) return json_new(arena, JSON_TRUE, NULL, NULL);
    if (field->type <= FIELD_SECONDS) return new_number(mutation, NULL);
    if (field->type == FIELD_CHOICE || field->type == FIELD_CHOICES) {
        uint32_t count = 0;
        while (field->choices[count]) count++;
        return json_new(arena, JSON_STRING, field->choices[dice(&mutation->random, count)], NULL);
    }
    const Json *part = relative(mutation, &(Json){.key = field->name});
    return part ? part : any_of(mutation, &mutation->values);
}

static const Json *with_field(Mutation *mutation, const Json *object) {
    for (uint32_t tries = shapes.count * 2; tries; tries--) {
        const Shape *shape = shapes.items[dice(&mutation->random, shapes.count)];
        bool fits = shape->count;
        for (uint32_t i = 0; i < object->count && fits; i++) fits = shape_field(shape, object->items[i]->key);
        if (!fits) continue;
        if (shape->base && shape->base->count && dice(&mutation->random, 2)) shape = shape->base;
        const Field *field = &shape->fields[dice(&mutation->random, shape->count)];
        return json_with(mutation->arena, object, field->name, new_for_field(mutation, field));
    }
    return NULL;
}

static const Json *with_member(Mutation *mutation, const Json *object) {
    const Json *other = relative(mutation, object);
    if (object->count && dice(&mutation->random, 2)) { // ids differ, so go by a key that both have
        const Json *cousin = relative(mutation, object->items[dice(&mutation->random, object->count)]);
        other = cousin ? cousin->parent : NULL;
    }
    if (!json_is(other, JSON_OBJECT) || !other->count) return NULL;
    const Json *member = other->items[dice(&mutation->random, other->count)];
    return json_with(mutation->arena, object, member->key, member);
}

// Takes out `removed` items at `index`, and puts in `item` unless that is NULL.
static const Json *splice(Arena *arena, const Json *list, uint32_t index, uint32_t removed, const Json *item) {
    const Json **items = arena_new(arena, list->count + 1, sizeof(Json *));
    uint32_t count = 0;
    for (uint32_t i = 0; i <= list->count; i++) {
        if (i == index && item) items[count++] = item;
        if (i < list->count && (i < index || i >= index + removed)) items[count++] = list->items[i];
    }
    Json *copy = json_new(arena, JSON_ARRAY, NULL, list);
    json_set_items(arena, copy, items, count);
    return copy;
}

static const Json *changed(Mutation *mutation, const Json *value) {
    RandomStream *random = &mutation->random;
    uint32_t roll = dice(random, 32), index = dice(random, value->count);
    if (roll == 0) return any_of(mutation, &mutation->values);
    if (roll < (value->type == JSON_STRING ? 24 : 6)) return relative(mutation, value);
    switch (value->type) {
    case JSON_NUMBER: return new_number(mutation, value);
    case JSON_STRING: return new_text(mutation, value);
    case JSON_ARRAY:
        if (roll < 16) return splice(mutation->arena, value, index, roll < 14 ? 1 : value->count, NULL);
        return splice(mutation->arena, value, dice(random, value->count + 1), 0,
                      relative(mutation, &(Json){.parent = value}));
    case JSON_OBJECT:
        if (roll < 12 && value->count) return json_without(mutation->arena, value, value->items[index]->key);
        return roll < 22 ? with_field(mutation, value) : with_member(mutation, value);
    default: return json_new(mutation->arena, value->type == JSON_TRUE ? JSON_FALSE : JSON_TRUE, NULL, NULL);
    }
}

static const Json *replace(Arena *arena, const Json *old, const Json *value) {
    for (; old->parent; old = old->parent)
        value = old->key ? json_with(arena, old->parent, old->key, value)
                         : splice(arena, old->parent, old->index, 1, value);
    return value;
}

size_t mutate_json(uint8_t *bytes, size_t size, size_t room, uint64_t seed) {
    Problems problems = {0};
    Mutation mutation = {&problems.arena, {seed}};
    const Json *root = json_parse(&problems.arena, (const char *)bytes, size, 0, &problems);
    if (root) collect(root, &mutation.values);
    Buffer text = {0};
    for (uint32_t tries = 0; root && tries < 16 && !text.size; tries++) {
        const Json *old = any_of(&mutation, &mutation.values), *value = changed(&mutation, old);
        if (value && !json_equal(old, value))
            json_write_value(&(JsonWriter){.out = &text}, NULL, replace(&problems.arena, old, value));
    }
    size = text.size <= room ? text.size : 0;
    memcpy(bytes, buffer_text(&text), size);
    buffer_free(&text);
    array_free(NULL, &mutation.values.raw);
    problems_free(&problems);
    return size;
}

// Two members are alike if their keys are, and the roles and sizes of their maps.
void each_omission(const Buffer *json, void (*visit)(const Buffer *json)) {
    static bool seen[1 << 16];
    Problems problems = {0};
    Values all = {0};
    Buffer text = {0};
    collect(json_parse(&problems.arena, json->data, json->size, 0, &problems), &all);
    EACH(const Json *, entry, all) {
        const Json *member = *entry, *map = member->parent;
        if (!member->key) continue;
        bool *tried = &seen[random_mix(hash_text(member->key) + role(map) + (uint64_t)map->count * BINS) % sizeof seen];
        if (*tried) continue;
        *tried = true;
        buffer_clear(&text);
        const Json *without = replace(&problems.arena, map, json_without(&problems.arena, map, member->key));
        json_write_value(&(JsonWriter){.out = &text}, NULL, without);
        visit(&text);
    }
    buffer_free(&text);
    array_free(NULL, &all.raw);
    problems_free(&problems);
}

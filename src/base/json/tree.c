// JSON trees: looking things up, comparing, and making edited copies.
#include "base/json.h"

#include "base/problems.h"

#include <string.h>

enum { SMALL_OBJECT = 12 }; // up to this many members are searched in turn

bool json_is(const Json *value, JsonType type) {
    return value && value->type == type;
}

uint32_t json_index(const Json *object, const char *key) {
    if (!object->by_key) {
        for (uint32_t i = 0; i < object->count; i++) {
            const char *candidate = object->items[i]->key;
            if (candidate[0] == key[0] && strcmp(candidate, key) == 0) return i;
        }
        return object->count;
    }
    uint32_t low = 0, high = object->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(object->items[object->by_key[middle]]->key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < object->count && strcmp(object->items[object->by_key[low]]->key, key) == 0;
    return found ? object->by_key[low] : object->count;
}

const Json *json_get(const Json *object, const char *key) {
    if (!json_is(object, JSON_OBJECT) || !key) return NULL;
    uint32_t index = json_index(object, key);
    return index < object->count ? object->items[index] : NULL;
}

uint32_t json_count(const Json *container) {
    return json_is(container, JSON_ARRAY) || json_is(container, JSON_OBJECT) ? container->count : 0;
}

const Json *json_at(const Json *array, uint32_t index) {
    return json_is(array, JSON_ARRAY) && index < array->count ? array->items[index] : NULL;
}

const char *json_string(const Json *value) {
    return json_is(value, JSON_STRING) ? value->text : NULL;
}

static bool has_text(const Json *value) {
    return json_is(value, JSON_NUMBER) || json_is(value, JSON_STRING);
}

bool json_num(const Json *value, Num *out) {
    return has_text(value) && num_parse(value->text, value->count, out);
}

bool json_unsigned(const Json *value, uint64_t *out) {
    if (!has_text(value)) return false;
    uint64_t whole = 0;
    uint32_t length = 0;
    for (; length < value->count && value->text[length] >= '0' && value->text[length] <= '9'; length++) {
        uint64_t digit = (uint64_t)(value->text[length] - '0');
        if (whole > (UINT64_MAX - digit) / 10) return false;
        whole = whole * 10 + digit;
    }
    if (length == 0 || length < value->count) { // such as 1e3 or 5.0
        Num number = 0;
        if (!json_num(value, &number) || number < 0 || number % NUM_ONE != 0) return false;
        whole = (uint64_t)(number / NUM_ONE);
    }
    *out = whole;
    return true;
}

// Numbers too large for a Num, such as seeds, are equal only if written alike.
static bool numbers_equal(const Json *a, const Json *b) {
    Num first = 0, second = 0;
    if (strcmp(a->text, b->text) == 0) return true;
    return json_num(a, &first) && json_num(b, &second) && first == second && int_abs(first) != INT64_MAX;
}

bool json_equal(const Json *a, const Json *b) {
    if (a == b) return true;
    if (!a || !b || a->type != b->type) return false;
    if (a->type == JSON_NUMBER) return numbers_equal(a, b);
    if (a->type == JSON_STRING) return strcmp(a->text, b->text) == 0;
    if (a->type != JSON_ARRAY && a->type != JSON_OBJECT) return true;
    if (a->count != b->count) return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const Json *item = a->items[i];
        if (!json_equal(item, a->type == JSON_ARRAY ? b->items[i] : json_get(b, item->key))) return false;
    }
    return true;
}

const char *json_type_name(JsonType type) {
    switch (type) {
    case JSON_NULL: return "null";
    case JSON_FALSE: return "false";
    case JSON_TRUE: return "true";
    case JSON_NUMBER: return "a number";
    case JSON_STRING: return "text";
    case JSON_ARRAY: return "a list";
    case JSON_OBJECT: return "a map";
    }
    return "a value";
}

Json *json_new(Arena *arena, JsonType type, const char *text, const Json *place) {
    Json *value = arena_new(arena, 1, sizeof *value);
    if (!value) return NULL;
    if (place) *value = *place;
    value->type = type;
    value->count = 0;
    value->items = NULL;
    value->by_key = NULL;
    if (!has_text(value)) return value;
    if (!text) return NULL;
    value->count = (uint32_t)strlen(text);
    value->text = arena_text(arena, text, value->count);
    return value->text ? value : NULL;
}

Json *json_new_num(Arena *arena, Num value, const Json *place) {
    char text[NUM_TEXT_SIZE];
    return json_new(arena, JSON_NUMBER, num_format(value, text), place);
}

static bool key_before(const void *first, const void *second, void *context) {
    const Json *object = context;
    return strcmp(object->items[*(const uint32_t *)first]->key, object->items[*(const uint32_t *)second]->key) < 0;
}

static const Json *first_repeat(const Json *object) {
    for (uint32_t i = 1; i < object->count; i++) {
        if (!object->by_key) {
            if (json_index(object, object->items[i]->key) < i) return object->items[i];
        } else if (!key_before(&object->by_key[i - 1], &object->by_key[i], (void *)object)) {
            return object->items[object->by_key[i]];
        }
    }
    return NULL;
}

// Takes over `items`, which live in the arena. False if the arena fails.
static bool adopt_items(Arena *arena, Json *container, const Json **items, uint32_t count) {
    container->items = items;
    container->count = items ? count : 0;
    container->by_key = NULL;
    if (!items || container->type != JSON_OBJECT || count <= SMALL_OBJECT) return items != NULL;
    uint32_t *order = arena_new(arena, count, sizeof *order);
    if (!order) {
        container->count = 0;
        return false;
    }
    for (uint32_t i = 0; i < count; i++) order[i] = i;
    sort_items(order, count, sizeof *order, key_before, container);
    container->by_key = order;
    return true;
}

const Json *json_set_items(Arena *arena, Json *container, const Json *const *items, uint32_t count) {
    if (!container) return NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!items || !items[i]) return NULL;
    }
    adopt_items(arena, container, arena_copy(arena, items, count * sizeof(const Json *)), count);
    return container->type == JSON_OBJECT ? first_repeat(container) : NULL;
}

bool json_check_keys(const Json *object, Problems *problems) {
    bool distinct = true;
    for (uint32_t i = 0; i < object->count; i++) {
        const Json *member = object->items[i];
        uint32_t first = json_index(object, member->key);
        if (first == i) continue;
        distinct = problem_in_key(problems, member, "repeated_key", "repeated key \"%s\"; the first is on line %u",
                                  member->key, (unsigned)object->items[first]->key_at.line);
    }
    return distinct;
}

// A value that was written under another key, or under none, now counts as written in `object`.
static const Json *as_member(Arena *arena, const Json *object, const char *key, const Json *value) {
    if (value->key && strcmp(value->key, key) == 0) return value;
    Json *member = arena_copy(arena, value, sizeof *value);
    if (!member) return NULL;
    member->key = arena_text(arena, key, strlen(key));
    member->parent = object;
    if (!member->key_at.line) member->key_at = member->at;
    return member->key ? member : NULL;
}

static uint32_t member_count(const Json *value) {
    return json_is(value, JSON_OBJECT) ? value->count : 0;
}

const Json *json_with(Arena *arena, const Json *object, const char *key, const Json *value) {
    if (!object || !key || !value) return NULL;
    uint32_t count = member_count(object), index = count ? json_index(object, key) : 0;
    Json *copy = json_new(arena, JSON_OBJECT, NULL, object);
    const Json **items = arena_new(arena, (size_t)count + 1, sizeof(const Json *));
    const Json *member = as_member(arena, copy, key, value);
    if (!copy || !items || !member) return NULL;
    for (uint32_t i = 0; i < count; i++) items[i] = object->items[i];
    items[index] = member;
    if (index == count) return adopt_items(arena, copy, items, count + 1) ? copy : NULL;
    copy->items = items;
    copy->count = count;
    copy->by_key = object->by_key;
    return copy;
}

const Json *json_without(Arena *arena, const Json *object, const char *key) {
    const Json *unwanted = json_get(object, key);
    if (!unwanted) return object;
    Json *copy = json_new(arena, JSON_OBJECT, NULL, object);
    const Json **items = arena_new(arena, object->count, sizeof(const Json *));
    if (!copy || !items) return NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < object->count; i++) {
        if (object->items[i] != unwanted) items[count++] = object->items[i];
    }
    return adopt_items(arena, copy, items, count) ? copy : NULL;
}

// The result takes the patch's file position. The target's members keep their order, and new ones follow.
const Json *json_merge_patch(Arena *arena, const Json *target, const Json *patch) {
    if (!json_is(patch, JSON_OBJECT)) return patch;
    uint32_t kept = member_count(target), count = 0;
    Json *merged = json_new(arena, JSON_OBJECT, NULL, patch);
    const Json **items = arena_new(arena, (size_t)kept + patch->count, sizeof(const Json *));
    if (!merged || !items) return NULL;
    for (uint32_t i = 0; i < kept + patch->count; i++) {
        const Json *old = i < kept ? target->items[i] : NULL;
        const Json *change = old ? json_get(patch, old->key) : patch->items[i - kept];
        if (json_is(change, JSON_NULL) || (!old && json_get(target, change->key))) continue;
        items[count] = change ? json_merge_patch(arena, old, change) : old;
        if (!items[count++]) return NULL;
    }
    return adopt_items(arena, merged, items, count) ? merged : NULL;
}

// Merges two sets of changes to one tree.
#include "author/editing/merge.h"

#include "author/yaml/write.h"

bool same_or_both_absent(const Json *first, const Json *second) {
    return first == second || (first && second && json_equal(first, second));
}

bool list_item_replaced(const Json *base, const Json *current, uint32_t index) {
    const Json *old = json_at(base, index), *now = json_at(current, index);
    if (same_or_both_absent(old, now)) return false;
    if (!old || !now || !same_or_both_absent(json_get(old, "id"), json_get(now, "id"))) return true;
    // It has been edited in place, unless one of the two is an item from elsewhere in the list.
    for (uint32_t i = 0; i < base->count || i < current->count; i++) {
        const Json *other_old = json_at(base, i), *other_now = json_at(current, i);
        if (i == index || same_or_both_absent(other_old, other_now)) continue;
        if (same_or_both_absent(old, other_now) || same_or_both_absent(now, other_old)) return true;
    }
    return false;
}

typedef struct TreeMerge {
    Arena *arena;
    Problems *problems;
} TreeMerge;

static const Json *merge_value(const TreeMerge *merge, const Json *base, const Json *wanted, const Json *current);

static const Json *report_conflict(const TreeMerge *merge, const Json *base, const Json *wanted, const Json *current) {
    Buffer text = {0};
    if (wanted) yaml_print_flow(&text, wanted, false);
    problem_error(merge->problems, current ? current : base, "changed_on_both_sides",
                  "this was edited in the meantime, and was about to be %s%s", wanted ? "set to " : "removed",
                  buffer_text(&text));
    buffer_free(&text);
    return current;
}

static const Json *with_items(Arena *arena, const Json *like, const Json **items, uint32_t count) {
    Json *container = json_new(arena, like->type, NULL, like);
    if (container) json_set_items(arena, container, items, count);
    return container;
}

// Members keep the order of `wanted`, so that a new one follows the one that it was put after.
static const Json *merge_maps(const TreeMerge *merge, const Json *base, const Json *wanted, const Json *current) {
    const Json **items = arena_new(merge->arena, (size_t)wanted->count + current->count, sizeof(const Json *));
    if (!items) return NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < wanted->count + current->count; i++) {
        const char *key = i < wanted->count ? wanted->items[i]->key : current->items[i - wanted->count]->key;
        if (i >= wanted->count && json_get(wanted, key)) continue;
        items[count] = merge_value(merge, json_get(base, key), json_get(wanted, key), json_get(current, key));
        if (items[count]) count++;
    }
    return with_items(merge->arena, current, items, count);
}

static const Json *merge_lists(const TreeMerge *merge, const Json *base, const Json *wanted, const Json *current) {
    const Json **items = arena_new(merge->arena, current->count, sizeof(const Json *));
    if (!items) return NULL;
    for (uint32_t i = 0; i < current->count; i++) items[i] = current->items[i];
    for (uint32_t i = 0; i < base->count; i++) {
        if (json_equal(base->items[i], wanted->items[i])) continue;
        if (list_item_replaced(base, current, i)) return report_conflict(merge, base, wanted, current);
        items[i] = merge_value(merge, base->items[i], wanted->items[i], current->items[i]);
        if (!items[i]) return NULL;
    }
    return with_items(merge->arena, current, items, current->count);
}

static const Json *merge_value(const TreeMerge *merge, const Json *base, const Json *wanted, const Json *current) {
    if (same_or_both_absent(base, wanted) || same_or_both_absent(wanted, current)) return current;
    if (same_or_both_absent(base, current)) return wanted;
    if (json_is(wanted, JSON_OBJECT) && json_is(current, JSON_OBJECT) && (!base || base->type == JSON_OBJECT))
        return merge_maps(merge, base, wanted, current);
    bool all_lists = json_is(base, JSON_ARRAY) && json_is(wanted, JSON_ARRAY) && json_is(current, JSON_ARRAY);
    if (all_lists && base->count == wanted->count) return merge_lists(merge, base, wanted, current);
    return report_conflict(merge, base, wanted, current);
}

const Json *merge_changes(Arena *arena, const Json *base, const Json *wanted, const Json *current, Problems *problems) {
    uint32_t errors = problems->errors;
    const Json *merged = merge_value(&(TreeMerge){arena, problems}, base, wanted, current);
    return problems->errors == errors && !arena->failed ? merged : NULL;
}

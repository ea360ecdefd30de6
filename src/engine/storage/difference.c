// Names the first field in which two states differ, by comparing their stored forms.
#include "engine/storage/snapshot.h"

enum { SHOWN_BYTES = 120 }; // of each value in a difference

static void print_side(const Json *value, Buffer *out) {
    Buffer text = {.allocator = out->allocator};
    if (value) json_write_value(&(JsonWriter){.out = &text}, NULL, value);
    size_t shown = text.size < SHOWN_BYTES ? text.size : SHOWN_BYTES;
    while (shown < text.size && ((unsigned char)text.data[shown] & 0xC0) == 0x80) shown++;
    buffer_append(out, buffer_text(&text), shown);
    buffer_print(out, !value ? "nothing" : shown < text.size ? "..." : "");
    buffer_free(&text);
}

static const Json *counterpart(const Json *container, const Json *item, uint32_t index) {
    return container->type == JSON_OBJECT ? json_get(container, item->key) : json_at(container, index);
}

static void print_path(const Json *value, const Json *root, Buffer *out) {
    if (value == root) return;
    print_path(value->parent, root, out);
    if (value->key) buffer_printf(out, "%s%s", value->parent == root ? "" : ".", value->key);
    if (!value->key) buffer_printf(out, "[%u]", (unsigned)value->index);
}

static bool print_difference(const Json *first, const Json *second, const Json *const roots[2], Buffer *out) {
    bool alike = first && second && first->type == second->type;
    if (alike && (first->type == JSON_OBJECT || first->type == JSON_ARRAY)) {
        for (uint32_t i = 0; i < first->count; i++)
            if (print_difference(first->items[i], counterpart(second, first->items[i], i), roots, out)) return true;
        for (uint32_t i = 0; i < second->count; i++)
            if (!counterpart(first, second->items[i], i)) return print_difference(NULL, second->items[i], roots, out);
        return false;
    }
    if (alike && (first->type < JSON_NUMBER || strcmp(first->text, second->text) == 0)) return false;
    print_path(first ? first : second, roots[!first], out);
    buffer_print(out, ": ");
    print_side(first, out);
    buffer_print(out, " against ");
    print_side(second, out);
    return true;
}

bool stored_difference(const Json *first, const Json *second, Buffer *out) {
    return print_difference(first, second, (const Json *const[]){first, second}, out);
}

static const Json *state_tree(State *state, Problems *problems) {
    Buffer text = {.allocator = problems->arena.allocator};
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    state_write_stored(state, &writer);
    json_write_hash(&writer, "fingerprint", state->game->fingerprint);
    json_end_object(&writer);
    const Json *tree = text.failed ? NULL : json_parse(&problems->arena, text.data, text.size, 0, problems);
    buffer_free(&text);
    return tree;
}

sand_result state_difference(State *first, State *second, Buffer *out) {
    Problems problems = {.arena.allocator = &first->game->allocator};
    const Json *one = state_tree(first, &problems), *other = state_tree(second, &problems);
    sand_result result = one && other ? stored_difference(one, other, out) : SAND_ERROR_MEMORY;
    problems_free(&problems);
    return out->failed ? SAND_ERROR_MEMORY : result;
}

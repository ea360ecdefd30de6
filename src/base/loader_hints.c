// What to tell an author who wrote a field that its struct does not have.
#include "base/loader_inherit.h"

enum { NAMES_LIMIT = 40 }; // more would bury the message

// Those of its fields that are structs with this key, as "`motion` or `projectile`".
static void list_homes(const Shape *shape, const char *key, Buffer *out) {
    for (; shape; shape = shape->base) {
        for (uint32_t i = 0; i < shape->count; i++) {
            const Field *field = &shape->fields[i];
            const bool is_struct = field->type == FIELD_STRUCT || field->type == FIELD_OPTIONAL;
            if (is_struct && shape_field(field->shape, key))
                buffer_printf(out, "%s`%s`", out->size ? " or " : "", field->name);
        }
    }
}

static uint32_t list_fields(const Shape *shape, Buffer *out) {
    if (!shape || shape == &definition_shape) return 0;
    const uint32_t inherited = list_fields(shape->base, out);
    for (uint32_t i = 0; i < shape->count; i++)
        buffer_printf(out, "%s%s", out->size ? ", " : "", shape->fields[i].name);
    return inherited + shape->count;
}

void loader_hint_field(Loader *loader, const Shape *shape, const Suggestion *suggestion) {
    Buffer names = {.allocator = loader->scratch->allocator};
    // That very name in a nested struct is suggested before a similar one here: `motion.speed`, not `spell`.
    if (!suggestion->best || suggestion->distance > 1) list_homes(shape, suggestion->typed, &names);
    if (names.size) {
        problem_hint(loader->problems, "it belongs in %s", buffer_text(&names));
    } else if (suggestion->best) {
        problem_suggest(loader->problems, suggestion);
    } else if (list_fields(shape, &names) <= NAMES_LIMIT && names.size) {
        problem_hint(loader->problems, "the fields here are %s", buffer_text(&names));
    }
    if (names.failed) loader->scratch->failed = true;
    buffer_free(&names);
}

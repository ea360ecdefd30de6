// Prints each field that a snapshot can hold, with what its absence means and the order of its choices.
#include "engine/rulesets.h"

#include <inttypes.h>
#include <stdio.h>

static void print_shape(const char *ruleset, const char *path, const Shape *shape) {
    if (shape && shape->base) print_shape(ruleset, path, shape->base);
    for (uint32_t i = 0; shape && i < shape->count; i++) {
        const Field *field = &shape->fields[i], *value = field->item ? field->item : field;
        if (field->flags & FIELD_CACHE) continue;
        printf("%s stored %s: %s=%" PRId64 "\n", ruleset, path, field->name, field->initial);
        for (uint32_t choice = 0; value->choices && value->choices[choice]; choice++)
            printf("%s stored %s: %s[%u]=%s\n", ruleset, path, field->name, choice, value->choices[choice]);
        char inner[256];
        snprintf(inner, sizeof inner, "%s.%s", path, field->name);
        print_shape(ruleset, inner, value->shape);
    }
}

int main(void) {
    const Ruleset *ruleset;
    for (uint32_t i = 0; (ruleset = ruleset_at(i)); i++) {
        print_shape(ruleset->name, "state", ruleset->state_shape);
        print_shape(ruleset->name, "entities", ruleset->entity_shape);
    }
    return 0;
}

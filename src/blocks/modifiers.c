// The modifier stack: one float operation for each entry, in order.
#include "blocks/builder.h"
#include "blocks/extremes.h"

struct sand_modifiers {
    Block block;
};

static const char *modifier_fault(const void *entry) {
    const sand_modifier *modifier = entry;
    if (modifier->map)
        return modifier->operation || modifier->value != 0 || modifier->value_of
                   ? "has map, so it takes no operation or value"
                   : NULL;
    if (modifier->operation < SAND_MODIFY_SET || modifier->operation > SAND_MODIFY_MAX)
        return "needs an operation or map";
    return modifier->value != 0 && modifier->value_of ? "has both value and value_of" : NULL;
}

static const EntryKind modifier_kind = {"a modifier", sizeof(sand_modifier), modifier_fault};

sand_result sand_modifiers_add(sand_builder *builder, const sand_modifier *modifiers, size_t count, size_t size) {
    return builder_add(builder, &modifier_kind, modifiers, count, size);
}

sand_result sand_modifiers_build(sand_builder *builder, sand_modifiers **modifiers) {
    Block *block = NULL;
    sand_result result = block_new(builder, &modifier_kind, sizeof **modifiers, &block);
    if (result != SAND_OK) return result;
    const sand_modifier *first = block->entries;
    if (block->count && first->is_else)
        result = builder_refuse(builder, SAND_ERROR_ARGUMENT, first->name, "is an else with nothing before it");
    if (result == SAND_OK) *modifiers = (sand_modifiers *)block;
    return block_keep_if_ok(block, result);
}

void sand_modifiers_free(sand_modifiers *modifiers) {
    block_free((Block *)modifiers);
}

static inline float modifier_entry_apply(const sand_modifier *modifier, void *context, float value) {
    float operand = modifier->value_of ? modifier->value_of(context) : modifier->value;
    switch (modifier->operation) {
    case SAND_MODIFY_SET: return operand;
    case SAND_MODIFY_ADD: return value + operand;
    case SAND_MODIFY_MUL: return value * operand;
    case SAND_MODIFY_MIN: return float_min(value, operand);
    case SAND_MODIFY_MAX: return float_max(value, operand);
    default: return modifier->map(context, value);
    }
}

float sand_modifiers_apply(const sand_modifiers *modifiers, void *context, float value) {
    const sand_modifier *modifier = modifiers->block.entries;
    const sand_modifier *end = modifier + modifiers->block.count;
    while (modifier != end) {
        const sand_modifier *tried = modifier++;
        if (tried->when && !tried->when(context)) continue;
        value = modifier_entry_apply(tried, context, value);
        while (modifier != end && modifier->is_else) modifier++;
    }
    return value;
}

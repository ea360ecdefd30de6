// First match: the ladder of `if` and `else if`, with names.
#include "blocks/builder.h"

struct sand_first_match {
    Block block;
    bool has_default;
    sand_rule otherwise;
};

static const char *outcome_fault(const sand_rule *rule) {
    int outcomes = (rule->value != 0) + !!rule->value_of + !!rule->act + !!rule->attempt;
    return outcomes > 1 ? "has more than one of value, value_of, act and attempt" : NULL;
}

static const char *rule_fault(const void *entry) {
    const sand_rule *rule = entry;
    return !rule->when == !rule->attempt ? "needs exactly one of when and attempt" : outcome_fault(rule);
}

static const EntryKind rule_kind = {"a rule", sizeof(sand_rule), rule_fault};

sand_result sand_first_match_add(sand_builder *builder, const sand_rule *rules, size_t count, size_t size) {
    return builder_add(builder, &rule_kind, rules, count, size);
}

static sand_result match_read_default(sand_first_match *match, sand_builder *builder, const sand_rule *otherwise,
                                      size_t size) {
    if (!otherwise) return SAND_OK;
    sand_rule *rule = &match->otherwise;
    if (!struct_read(rule, sizeof *rule, otherwise, size))
        return builder_refuse(builder, SAND_ERROR_VERSION, "otherwise", "uses fields of a later version");
    rule->name = "otherwise";
    match->has_default = true;
    const char *fault = rule->when || rule->attempt ? "cannot have when or attempt" : outcome_fault(rule);
    return fault ? builder_refuse(builder, SAND_ERROR_ARGUMENT, rule->name, fault) : SAND_OK;
}

// The two kinds cannot mix: a value rule writes a float to `result`, which for an acting rule may be anything.
static sand_result match_check_unmixed(const sand_first_match *match, sand_builder *builder) {
    const sand_rule *rules = match->block.entries;
    const char *valued = NULL;
    bool acts = false;
    for (uint32_t index = 0; index < match->block.count + match->has_default; index++) {
        const sand_rule *rule = index < match->block.count ? &rules[index] : &match->otherwise;
        if (rule->act) acts = true;
        if (!rule->act && !rule->attempt && !valued) valued = rule->name;
    }
    if (!acts || !valued) return SAND_OK;
    return builder_refuse(builder, SAND_ERROR_ARGUMENT, valued, "gives a value, while other rules act");
}

sand_result sand_first_match_build(sand_builder *builder, const sand_rule *otherwise, size_t size,
                                   sand_first_match **match) {
    Block *block = NULL;
    sand_result result = block_new(builder, &rule_kind, sizeof **match, &block);
    sand_first_match *made = (sand_first_match *)block;
    if (result == SAND_OK) result = match_read_default(made, builder, otherwise, size);
    if (result == SAND_OK) result = match_check_unmixed(made, builder);
    if (result == SAND_OK) *match = made;
    return block_keep_if_ok(block, result);
}

void sand_first_match_free(sand_first_match *match) {
    block_free((Block *)match);
}

static inline void rule_apply(const sand_rule *rule, void *context, void *result) {
    if (rule->act) {
        rule->act(context, result);
        return;
    }
    float value = rule->value_of ? rule->value_of(context) : rule->value;
    if (result) *(float *)result = value;
}

sand_index sand_first_match_run(const sand_first_match *match, void *context, void *result) {
    const sand_rule *rule = match->block.entries;
    for (sand_index index = 0, count = (sand_index)match->block.count; index < count; index++, rule++) {
        if (!rule->when) {
            if (rule->attempt(context, result)) return index;
        } else if (rule->when(context)) {
            rule_apply(rule, context, result);
            return index;
        }
    }
    if (!match->has_default) return SAND_NO_INDEX;
    rule_apply(&match->otherwise, context, result);
    return SAND_DEFAULT_RULE;
}

const char *sand_first_match_name(const sand_first_match *match, sand_index index) {
    return index == SAND_DEFAULT_RULE ? match->otherwise.name : block_name(&match->block, index);
}

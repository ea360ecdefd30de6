// The `conditions` section, and the check that no named condition is circular or too costly to test.
#include "ability/load/loading.h"
#include "ability/run/runtime.h"

enum { CONDITION_WORD_LIMIT = 10000 }; // with every named condition in it written out

static bool test_named(Firing *firing, const void *argument) {
    const Phrase *condition = ((const NamedCondition *)argument)->condition;
    return condition->term->test(firing, condition->argument);
}

// Its argument is hashed as the id that it starts with.
const Term named_condition_term = {"named", "A named condition.", TAKES(Word, FIELD_WORD), .test = test_named};

bool named_condition_load(Loader *loader, uint32_t index, const Json *id, Phrase *phrase) {
    AbilityLoading *loading = ability_loading(loader);
    NamedCondition *named = arena_new(loader->arena, 1, sizeof *named);
    if (!loading || !named) return false;
    *named = (NamedCondition){words_find(loader->words, id->text), &loader_game(loader)->conditions.items[index]};
    *phrase = (Phrase){&named_condition_term, named, id};
    const ConditionUse use = {index, loading->counts, id};
    LOADING_APPEND(loader, loading->condition_uses, use);
    return true;
}

static const Json *without_labels(Loader *loader, const Json *value) {
    static const char *const labels[] = {"name", "view", "data"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (json_get(value, labels[i]) && value->count > 1) value = json_without(loader->scratch, value, labels[i]);
    return value;
}

static bool load_conditions(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    AbilityLoading *loading = ability_loading(loader);
    if (!loading || !names_check(loader, value)) return false;
    Phrase *conditions = (Phrase *)((Phrases *)slot)->items;
    bool loaded = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const Json *condition = without_labels(loader, value->items[i]);
        if (!condition || condition->type == JSON_NULL) continue;
        loading->condition = i;
        loading->costs[i].first_use = loading->condition_uses.count;
        loaded &= phrase_load(loader, PART_CONDITION, condition, &conditions[i]);
        loading->costs[i].end_use = loading->condition_uses.count;
    }
    loading->condition = NO_CONDITION;
    return loaded;
}

static bool conditions_are_absent(const Field *field, const void *slot) {
    (void)field;
    return !((const Phrases *)slot)->count;
}

static void hash_conditions(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    EACH(const Phrase, condition, *(const Phrases *)slot) phrase_hash(hasher, words, condition);
}

static void describe_conditions(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    phrase_schema(schema, PART_CONDITION);
    json_end_object(schema->writer);
}

const Codec named_conditions_codec = {.load = load_conditions,
                                      .hash = hash_conditions,
                                      .schema = describe_conditions,
                                      .is_initial = conditions_are_absent};

// Adds to a condition's own cost that of those it mentions. `depth` bounds the recursion.
static bool measure_use(Loader *loader, const AbilityLoading *loading, const ConditionUse *use, uint32_t depth) {
    ConditionCost *cost = &loading->costs[use->used];
    if (cost->progress == COST_MEASURING)
        return problem_error(loader->problems, use->at, "cycle", "the condition \"%s\" depends on itself",
                             use->at->text);
    if (cost->progress == COST_UNKNOWN && depth <= DEPTH_LIMIT) {
        cost->progress = COST_MEASURING;
        for (uint32_t i = cost->first_use; i < cost->end_use && cost->words <= CONDITION_WORD_LIMIT; i++) {
            const ConditionUse *inner = &loading->condition_uses.items[i];
            if (!measure_use(loader, loading, inner, depth + 1)) return false;
            const ConditionCost *added = &loading->costs[inner->used];
            cost->words += added->words + 1;
            cost->depth = (uint32_t)int_max(cost->depth, added->depth + 1);
            cost->counts = (uint32_t)int_max(cost->counts, added->counts + inner->counts);
        }
        cost->progress = COST_KNOWN;
    }
    if (depth + cost->depth > DEPTH_LIMIT)
        return problem_error(loader->problems, use->at, "limit", "conditions are nested past the limit of %d",
                             DEPTH_LIMIT);
    if (cost->words > CONDITION_WORD_LIMIT)
        return problem_error(loader->problems, use->at, "limit", "written out, \"%s\" is past the limit of %d words",
                             use->at->text, CONDITION_WORD_LIMIT);
    if (use->counts + cost->counts > COUNT_NESTING_LIMIT)
        return problem_error(loader->problems, use->at, "limit", "count may be nested %d deep at most",
                             COUNT_NESTING_LIMIT);
    return true;
}

void named_conditions_check(Loader *loader) {
    const AbilityLoading *loading = loader_game(loader)->loading;
    EACH(const ConditionUse, use, loading->condition_uses)
        if (!measure_use(loader, loading, use, 1)) return;
}

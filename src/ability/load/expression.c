// The field type for a number that may be an expression.
#include "ability/load/loading.h"

static bool load_stat_shorthand(Loader *loader, const Json *value, Expression *expression) {
    StatName *name = arena_new(loader->arena, 1, sizeof *name);
    expression->phrase = (Phrase){term_find(loader, PART_NUMBER, "stat"), name, value};
    return name && stat_name_load(loader, value->text, value, COUNTER_READ, name);
}

static bool load_expression(Loader *loader, const Field *field, const Json *value, void *slot) {
    Expression *expression = slot;
    Num number = 0;
    const bool is_word = json_is(value, JSON_STRING) && !json_num(value, &number);
    if (is_word && !built_in_number(loader, value->text)) return load_stat_shorthand(loader, value, expression);
    if (is_word || json_is(value, JSON_OBJECT)) return phrase_load(loader, PART_NUMBER, value, &expression->phrase);
    const Field constant = {.type = FIELD_NUM,
                            .size = sizeof(Num),
                            .flags = field->flags & FIELD_WHOLE,
                            .initial = field->initial,
                            .min = field->min,
                            .max = field->max};
    return load_field(loader, &constant, value, &expression->constant);
}

static bool expression_is_initial(const Field *field, const void *slot) {
    const Expression *expression = slot;
    return !expression->phrase.term && expression->constant == field->initial;
}

static void hash_expression(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    const Expression *expression = slot;
    hasher_add(hasher, (uint64_t)expression->constant);
    phrase_hash(hasher, words, &expression->phrase);
}

static void describe_expression(Schema *schema, const Field *field) {
    phrase_schema(schema, PART_NUMBER);
    if (field->initial) json_write_num(schema->writer, "default", field->initial);
}

const Codec expression_codec = {.load = load_expression,
                                .hash = hash_expression,
                                .schema = describe_expression,
                                .is_initial = expression_is_initial};

// The field types of what a card and an ability cost: mana, or x for all there is. An ability may cost counters too.
#include "rulesets/cards/content/content.h"

static const Field mana_field = {.type = FIELD_INT, .size = sizeof(int32_t), .max = AMOUNT_LIMIT};
static const Field changes_field = {.type = STAT_CHANGES, .size = sizeof(StatChanges)};

static bool load_mana(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (!json_string(value) || !text_equals_any_case(value->text, "x"))
        return load_field(loader, &mana_field, value, slot);
    *(int32_t *)slot = COST_X;
    return true;
}

// `2` is short for {mana: 2}, and `x` for {mana: mana}.
static bool load_changes(Loader *loader, const Field *field, const Json *value, void *slot) {
    if (value->type == JSON_OBJECT) return load_field(loader, &changes_field, value, slot);
    int32_t mana = 0;
    if (!load_mana(loader, field, value, &mana)) return false;
    if (mana == COST_X) value = json_new(loader->scratch, JSON_STRING, "mana", value);
    const Json *cost = json_with(loader->scratch, json_new(loader->scratch, JSON_OBJECT, NULL, value), "mana", value);
    return cost && load_field(loader, &changes_field, cost, slot);
}

static bool takes_counters(const Field *field) {
    return field->codec == &ability_cost_codec;
}

static void hash_cost(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    hash_field(hasher, words, takes_counters(field) ? &changes_field : &mana_field, slot);
}

static void describe_form(Schema *schema, const Field *form) {
    json_begin_object(schema->writer, NULL);
    schema_field(schema, form);
    json_end_object(schema->writer);
}

static void describe_cost(Schema *schema, const Field *field) {
    json_begin_array(schema->writer, "anyOf");
    describe_form(schema, &mana_field);
    if (takes_counters(field)) describe_form(schema, &changes_field);
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", "x");
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

const Codec card_cost_codec = {.load = load_mana, .hash = hash_cost, .schema = describe_cost};
const Codec ability_cost_codec = {.load = load_changes, .hash = hash_cost, .schema = describe_cost};

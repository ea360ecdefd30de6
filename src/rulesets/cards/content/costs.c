// What cards and abilities cost: mana, x for all there is, or a map of resources. An ability may cost counters too.
#include "ability/terms.h"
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

static bool load_card_cost(Loader *loader, const Field *field, const Json *value, void *slot) {
    CardCost *cost = slot;
    if (!fixed_price_split(loader, &value, &cost->others)) return false;
    return !value || load_mana(loader, field, value, &cost->mana);
}

static void hash_card_cost(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    const CardCost *cost = slot;
    hash_field(hasher, words, &mana_field, &cost->mana);
    cost_others_hash(hasher, words, &cost->others);
}

static void hash_ability_cost(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &changes_field, slot);
}

static void describe_form(Schema *schema, const Field *form) {
    json_begin_object(schema->writer, NULL);
    schema_field(schema, form);
    json_end_object(schema->writer);
}

static void describe_cost(Schema *schema, const Field *field) {
    json_begin_array(schema->writer, "anyOf");
    describe_form(schema, &mana_field);
    if (field->codec == &ability_cost_codec) {
        describe_form(schema, &changes_field);
    } else {
        json_begin_object(schema->writer, NULL);
        cost_map_schema(schema);
        json_end_object(schema->writer);
    }
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", "x");
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

const Codec card_cost_codec = {.load = load_card_cost, .hash = hash_card_cost, .schema = describe_cost};
const Codec ability_cost_codec = {.load = load_changes, .hash = hash_ability_cost, .schema = describe_cost};

static bool is_own_mana(const StatName *name) {
    return name->stat == &card_stats[CARD_STAT_MANA] && name->whose == WHOSE_BARE;
}

// A price is whole, and is paid before any counter. So mana goes into it only where neither could change what is paid,
// and is otherwise paid as a counter is.
static bool mana_can_be_priced(const StatChanges *cost) {
    EACH(const StatChange, part, *cost) {
        const Phrase *amount = &part->amount.phrase;
        const bool is_all_mana = amount->term && term_is_stat(amount->term) && is_own_mana(amount->argument);
        if (amount->term ? !(is_all_mana && is_own_mana(&part->name)) : part->amount.constant % NUM_ONE != 0)
            return false;
    }
    return true;
}

void card_ability_split_cost(Loader *loader, CardAbility *ability) {
    ability->payment = (Cost){.others = ability->cost};
    if (!ability->cost.count || !mana_can_be_priced(&ability->cost)) return;
    StatChange *others = arena_new(loader->arena, ability->cost.count, sizeof *others);
    if (!others) return;
    uint32_t count = 0;
    EACH(const StatChange, part, ability->cost) {
        if (is_own_mana(&part->name))
            ability->payment.amount = part->amount;
        else
            others[count++] = *part;
    }
    ability->payment.others = (StatChanges){others, count};
}

// The fields of a status and of its modifiers.
#include "ability/damage.h"
#include "ability/load/loading.h"
#include "ability/run/stats.h"

const char *const operation_names[OPERATION_COUNT] = {"set", "add", "mul", "min", "max"};

typedef struct WrittenModifier {
    StatName name;
    Expression written[OPERATION_COUNT];
} WrittenModifier;

static const Field modifier_fields[] = {
    {"stat", STAT_NAME, AT(WrittenModifier, name), "What it changes.", .flags = FIELD_REQUIRED},
    {"set", SIGNED_EXPRESSION, AT(WrittenModifier, written[OPERATION_SET]), "Replaces it."},
    {"add", SIGNED_EXPRESSION, AT(WrittenModifier, written[OPERATION_ADD]), "Adds to it."},
    {"mul", SIGNED_EXPRESSION, AT(WrittenModifier, written[OPERATION_MUL]), "Multiplies it."},
    {"min", SIGNED_EXPRESSION, AT(WrittenModifier, written[OPERATION_MIN]), "Takes the lower of the two: a ceiling."},
    {"max", SIGNED_EXPRESSION, AT(WrittenModifier, written[OPERATION_MAX]), "Takes the higher of the two: a floor."},
};

static const Shape modifier_shape = {"modifier", "One change to one stat.", SHAPE_OF(WrittenModifier, modifier_fields)};

static bool load_modifier(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    WrittenModifier written = {0};
    if (!load_struct(loader, &modifier_shape, value, &written)) return false;
    const Stat *stat = written.name.stat;
    if (written.name.whose != WHOSE_BARE || written.name.resource || written.name.is_score ||
        (stat && !stat->modifiable))
        return problem_error(loader->problems, json_get(value, "stat"), "read_only", "\"%s\" cannot be modified%s",
                             json_string(json_get(value, "stat")),
                             stat && stat == stat_find(loader_language(loader), "health") ? "; modify \"max_health\""
                                                                                          : "");
    uint32_t given = 0;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        const Json *amount = json_get(value, operation_names[operation]);
        if (!amount || amount->type == JSON_NULL) continue;
        *(Modifier *)slot = (Modifier){written.name, operation, written.written[operation]};
        given++;
    }
    if (stat && stat->scaled_by && ((const Modifier *)slot)->operation == OPERATION_MUL)
        problem_warning(loader->problems, value, "unused",
                        "\"%s\" is a bonus that starts at 0; to scale, modify \"%s\"", stat->name, stat->scaled_by);
    return given == 1 ||
           problem_error(loader->problems, value, "missing_field", "give exactly one of set, add, mul, min and max");
}

static void hash_modifier(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    const Modifier *modifier = slot;
    stat_name_hash(hasher, words, &modifier->name);
    hasher_add(hasher, modifier->operation);
    hasher_add(hasher, (uint64_t)modifier->amount.constant);
    phrase_hash(hasher, words, &modifier->amount.phrase);
}

static void describe_modifier(Schema *schema, const Field *field) {
    (void)field;
    schema_shape(schema, &modifier_shape);
}

const Codec modifier_codec = {.load = load_modifier, .hash = hash_modifier, .schema = describe_modifier};

static const Field flag_value = {.type = FIELD_BOOL, .size = sizeof(bool)};

static bool load_flag(Loader *loader, const Field *field, const Json *value, void *slot) {
    bool on = false;
    if (!load_field(loader, &flag_value, value, &on)) return false;
    if (on) *(uint32_t *)slot |= (uint32_t)field->max;
    return true;
}

static bool flag_is_off(const Field *field, const void *slot) {
    return !(*(const uint32_t *)slot & (uint32_t)field->max);
}

static void hash_flag(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words;
    hasher_add(hasher, !flag_is_off(field, slot));
}

static void describe_flag(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &flag_value);
}

const Codec status_flag_codec = {
    .load = load_flag, .hash = hash_flag, .schema = describe_flag, .is_initial = flag_is_off};

static const Field shield_fields[] = {
    {"amount", EXPRESSION, AT(Shield, amount), "How much damage it absorbs.", .flags = FIELD_REQUIRED},
    {"kinds", DAMAGE_TYPES, AT(Shield, kinds), "Of which kinds; by default all."},
};

static const Shape shield_shape;

static const Json *prepare_shield(Loader *loader, const Json *value) {
    return expand_bare_expression(loader, &shield_shape, value);
}

static const Shape shield_shape = {"shield", "Absorbs damage after armour. Once spent, it ends its status.",
                                   SHAPE_OF(Shield, shield_fields), .shorthand = "amount", .prepare = prepare_shield};

static const char *const stacking_names[] = {"refresh", "add", "separate", "strongest", NULL};

static const Field common_status_fields[] = {
    {"modify", MODIFIERS, AT(Status, modify), "Changes to its bearer's stats, applied in order."},
    {"abilities", ABILITIES, AT(Status, abilities), "Abilities that its bearer has while it lasts."},
    {"shield", FIELD_OPTIONAL, AT(Status, shield), "Damage that it absorbs.", .shape = &shield_shape},
    {"family", FIELD_LIST, AT(Status, families),
     "Names that it shares with others, by which `immune` can name them all.", ITEMS(Word, FIELD_WORD)},
    {"stack", FIELD_CHOICE, AT(Status, stack), "What happens when it is given again.", .choices = stacking_names},
    {"max_stacks", FIELD_INT, AT(Status, max_stacks), "The most separate stacks; one more replaces the soonest to end.",
     .initial = STACK_LIMIT, .min = 1, .max = STACK_LIMIT},
    {"ai_value", FIELD_NUM, AT(Status, ai_value), "What bots think it is worth to its bearer; below 0 if it harms.",
     .min = -NUM_LIMIT, .max = NUM_LIMIT},
};

static void finish_status(Loader *loader, const Json *value, void *object) {
    Status *status = object;
    if (status->max_stacks != STACK_LIMIT && status->stack != STACK_SEPARATE)
        problem_warning(loader->problems, json_get(value, "max_stacks"), "unused",
                        "has no effect without `stack: separate`");
    EACH(const Modifier, modifier, status->modify) {
        const Stat *stat = modifier->name.stat;
        if (stat) status->modified |= UINT64_C(1) << (stat - loader_language(loader)->stats.items);
        status->changeable |= !expression_is_steady(&modifier->amount);
    }
}

const Shape status_shape = {"common_status", "What statuses have in every ruleset.",
                            SHAPE_OF(Status, common_status_fields), .finish = finish_status};

static const Field grant_fields[] = {
    {"id", FIELD_REF, AT(StatusGrant, status), "Which status.", .section = "statuses", .flags = FIELD_REQUIRED},
    {"duration", EXPRESSION, AT(StatusGrant, duration), "How long it lasts; 0 is for ever."},
    {"value", SIGNED_EXPRESSION, AT(StatusGrant, value), "Its strength, which it reads as `value`.",
     .initial = NUM_ONE},
};

const Shape status_grant_shape = {"status_grant", "A status to give.", SHAPE_OF(StatusGrant, grant_fields),
                                  .shorthand = "id"};

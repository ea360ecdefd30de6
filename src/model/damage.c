// The built-in kinds of damage, the `damage_kinds` section, and the field types that name kinds.
#include "model/model.h"

#include <assert.h>

// Their order is their bits, which stored files depend on: add a new one at the end.
static const struct {
    const char *id;
    ArmorSlot slot;
    Num share;
    bool pierceable;
} built_in_damage_types[BUILT_IN_DAMAGE_TYPE_COUNT] = {
    {"physical", ARMOR_PHYSICAL, NUM_ONE, true},
    {"magical", ARMOR_MAGICAL, NUM_ONE, true},
    {"explosion", ARMOR_PHYSICAL, NUM_PERCENT(50), true},
    {"electric", ARMOR_PHYSICAL, NUM_PERCENT(50), true},
    {"poison", ARMOR_POISON, NUM_ONE, false},
    {"pure", ARMOR_NONE, NUM_ONE, true},
};

static const Field damage_type_fields[] = {
    {"armor", FIELD_WORD, AT(DamageType, meets), "The kind whose armour meets it, or `none`; by default its own."},
    {"share", FIELD_NUM, AT(DamageType, share), "How much of that armour counts.", .initial = NUM_ONE, .max = NUM_ONE},
    {"pierceable", FIELD_BOOL, AT(DamageType, pierceable), "Whether `pierce` lowers that armour.", .initial = true},
};

const Shape damage_type_shape = {"damage_kind", "A kind of damage.", SHAPE_OF(DamageType, damage_type_fields)};

void damage_types_define(Loader *loader, DamageType built_in[BUILT_IN_DAMAGE_TYPE_COUNT]) {
    for (uint32_t i = 0; i < BUILT_IN_DAMAGE_TYPE_COUNT; i++) {
        built_in[i] = (DamageType){.share = built_in_damage_types[i].share,
                                   .pierceable = built_in_damage_types[i].pierceable,
                                   .slot = built_in_damage_types[i].slot,
                                   .bit = i};
        definition_name(loader, built_in_damage_types[i].id, &built_in[i].definition);
    }
}

const DamageType *damage_type_find(const Game *game, const char *name) {
    const ModelGame *model = model_game(game);
    const DamageType *declared = section_find(&model->damage_kinds, words_find(&game->words, name));
    if (declared) return declared;
    for (uint32_t i = 0; i < BUILT_IN_DAMAGE_TYPE_COUNT; i++) {
        const DamageType *built_in = &model->built_in_damage[i];
        if (!text_equals_any_case(name, built_in->definition.id)) continue;
        declared = section_find(&model->damage_kinds, built_in->definition.word);
        return declared ? declared : built_in;
    }
    return NULL;
}

void damage_types_suggest(const Game *game, Suggestion *suggestion) {
    const Section *declared = &model_game(game)->damage_kinds;
    for (uint32_t i = 0; i < declared->count && i < DECLARED_DAMAGE_TYPE_LIMIT; i++)
        suggestion_offer(suggestion, ((const Definition *)section_at(declared, i))->id);
    for (uint32_t i = 0; i < BUILT_IN_DAMAGE_TYPE_COUNT; i++) suggestion_offer(suggestion, built_in_damage_types[i].id);
}

static const DamageType *resolve_damage_type(Loader *loader, const Json *value) {
    const Game *game = &loader_model(loader)->base;
    if (!json_string(value)) {
        loader_wrong_type(loader, value, "a kind of damage");
        return NULL;
    }
    const DamageType *kind = damage_type_find(game, value->text);
    if (kind) return kind;
    problem_error(loader->problems, value, "unknown_word", "\"%.200s\" is not a kind of damage", value->text);
    Suggestion suggestion = {.typed = value->text};
    damage_types_suggest(game, &suggestion);
    problem_suggest(loader->problems, &suggestion);
    if (!suggestion.best)
        problem_hint(loader->problems, "declare it in `damage_kinds`, or use physical, magical, explosion, electric, "
                                       "poison or pure");
    return NULL;
}

// The member of Armor that bears this name, if there is one.
static ArmorSlot armor_slot_named(const char *id) {
    if (strcmp(id, "physical") == 0) return ARMOR_PHYSICAL;
    if (strcmp(id, "magical") == 0) return ARMOR_MAGICAL;
    return strcmp(id, "poison") == 0 ? ARMOR_POISON : ARMOR_DECLARED;
}

static bool has_own_armor(const DamageType *kind) {
    if (kind->definition.source) return !kind->meets || kind->meets == kind->definition.word;
    return armor_slot_named(kind->definition.id) != ARMOR_DECLARED;
}

static void give_own_armor(Loader *loader, DamageType *kind) {
    kind->slot = armor_slot_named(kind->definition.id);
    if (kind->slot != ARMOR_DECLARED) return;
    if (shape_field(&armor_shape, kind->definition.id))
        problem_error(loader->problems, kind->definition.source, "reserved_name",
                      "a kind cannot be called \"%s\": that is a field of `armor`", kind->definition.id);
    Buffer name = {.allocator = loader->scratch->allocator};
    buffer_printf(&name, "%s_armor", kind->definition.id);
    kind->armor_counter = words_intern(loader->words, buffer_text(&name));
    loader->scratch->failed |= name.failed;
    buffer_free(&name);
}

static void borrow_armor(Loader *loader, DamageType *kind) {
    const Json *written = json_get(kind->definition.source, "armor");
    if (text_equals_any_case(words_text(loader->words, kind->meets), "none")) return;
    const DamageType *other = resolve_damage_type(loader, written);
    if (!other) return;
    if (!has_own_armor(other))
        problem_error(loader->problems, written, "conflict", "\"%s\" has no armour of its own", other->definition.id);
    kind->slot = other->slot;
    kind->armor_counter = other->armor_counter;
}

void damage_types_finish(Loader *loader) {
    const ModelGame *game = loader_model(loader);
    const Section *declared = &game->damage_kinds;
    if (declared->count > DECLARED_DAMAGE_TYPE_LIMIT) {
        problem_error(loader->problems, json_get(loader->root, "damage_kinds"), "limit",
                      "a game declares at most %d kinds of damage", DECLARED_DAMAGE_TYPE_LIMIT);
        return;
    }
    for (uint32_t i = 0; i < declared->count; i++) {
        DamageType *kind = section_at(declared, i);
        kind->bit = FIRST_DECLARED_DAMAGE_BIT + i;
        if (has_own_armor(kind)) give_own_armor(loader, kind);
    }
    for (uint32_t i = 0; i < declared->count; i++)
        if (!has_own_armor(section_at(declared, i))) borrow_armor(loader, section_at(declared, i));
}

static bool load_damage_type(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const DamageType *kind = value ? resolve_damage_type(loader, value) : NULL;
    *(const DamageType **)slot = kind ? kind : damage_type_find(&loader_model(loader)->base, "physical");
    return kind || !value;
}

static bool damage_type_is_default(const Field *field, const void *slot) {
    (void)field;
    const DamageType *kind = *(const DamageType *const *)slot;
    return !kind || kind->bit == 0;
}

static void hash_damage_type(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    hasher_add(hasher, (*(const DamageType *const *)slot)->bit);
}

static void write_damage_type(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                              const void *slot) {
    (void)words, (void)field;
    json_write_string(writer, key, (*(const DamageType *const *)slot)->definition.id);
}

static void describe_damage_type(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "string");
    json_begin_array(schema->writer, "examples");
    for (uint32_t i = 0; i < BUILT_IN_DAMAGE_TYPE_COUNT; i++)
        json_write_string(schema->writer, NULL, built_in_damage_types[i].id);
    json_end_array(schema->writer);
}

const Codec damage_type_codec = {.load = load_damage_type,
                                 .hash = hash_damage_type,
                                 .write = write_damage_type,
                                 .schema = describe_damage_type,
                                 .is_initial = damage_type_is_default};

static bool load_damage_type_set(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    DamageTypeSet set = 0;
    const uint32_t count = !value ? 0 : value->type == JSON_ARRAY ? value->count : 1;
    bool loaded = true;
    for (uint32_t i = 0; i < count; i++) {
        const DamageType *kind = resolve_damage_type(loader, json_item(value, i));
        if (kind) set |= UINT64_C(1) << kind->bit;
        loaded &= kind != NULL;
    }
    if (value && !count) problem_warning(loader->problems, value, "unused", "an empty list covers no kind of damage");
    const bool lists_all = set == (1 << BUILT_IN_DAMAGE_TYPE_COUNT) - 1 && !loader_model(loader)->damage_kinds.count;
    *(DamageTypeSet *)slot = !value || lists_all ? EVERY_DAMAGE_TYPE : set;
    return loaded;
}

static bool damage_type_set_is_full(const Field *field, const void *slot) {
    (void)field;
    return *(const DamageTypeSet *)slot == EVERY_DAMAGE_TYPE;
}

static void hash_damage_type_set(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    hasher_add(hasher, *(const DamageTypeSet *)slot);
}

static void describe_damage_type_set(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &(const Field){.type = FIELD_LIST, ITEMS(const DamageType *, DAMAGE_TYPE)});
}

const Codec damage_type_set_codec = {.load = load_damage_type_set,
                                     .hash = hash_damage_type_set,
                                     .schema = describe_damage_type_set,
                                     .is_initial = damage_type_set_is_full};

static const Field declared_armor_value = {
    .type = FIELD_NUM,
    .size = sizeof(Num),
    .help = "The share of this declared kind of damage that it stops; below 0, a weakness.",
    .min = -WEAKNESS_LIMIT,
    .max = NUM_ONE};

static bool refuse_armor_key(Loader *loader, const Json *member, const DamageType *kind) {
    if (kind)
        return problem_in_key(loader->problems, member, "unknown_field",
                              "\"%s\" has no armour of its own; to give it one, declare `%s: {}` in `damage_kinds`",
                              member->key, kind->definition.id);
    problem_in_key(loader->problems, member, "unknown_field", "unknown field \"%.200s\"", member->key);
    Suggestion suggestion = {.typed = member->key};
    shape_offer(&armor_shape, &suggestion);
    damage_types_suggest(&loader_model(loader)->base, &suggestion);
    problem_suggest(loader->problems, &suggestion);
    if (!suggestion.best) problem_hint(loader->problems, "declare a new kind of damage in `damage_kinds`");
    return false;
}

// In the order of the kinds, since that of a map's keys means nothing.
static bool load_declared_armor(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const ModelGame *game = loader_model(loader);
    bool loaded = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const Json *member = value->items[i];
        const DamageType *declared = section_find(&game->damage_kinds, words_find(loader->words, member->key));
        if (declared && has_own_armor(declared)) continue;
        const DamageType *kind = damage_type_find(&game->base, member->key);
        loaded = refuse_armor_key(loader, member, kind && !has_own_armor(kind) ? kind : NULL);
    }
    CounterValue *values = arena_new(loader->arena, value->count, sizeof *values);
    if (!values || !loaded) return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < game->damage_kinds.count && i < DECLARED_DAMAGE_TYPE_LIMIT; i++) {
        const DamageType *kind = section_at(&game->damage_kinds, i);
        const Json *written = json_get(value, kind->definition.id);
        if (!written) continue;
        values[count].name = kind->armor_counter;
        loaded &= load_field(loader, &declared_armor_value, written, &values[count].value);
        count += values[count].value != 0;
    }
    if (count) *(CounterValues *)slot = (CounterValues){values, count};
    return loaded;
}

static const Codec declared_armor_codec = {.load = load_declared_armor, .hash = counter_values_hash};

static const Field declared_armor_field = {"declared", FIELD_CUSTOM, AT(Armor, declared),
                                           .codec = &declared_armor_codec, .item = &declared_armor_value};

static const Field armor_fields[] = {
    {"physical", FIELD_NUM, AT(Armor, physical),
     "The share of physical damage that it stops; half of it meets explosion and electric.", .max = NUM_ONE},
    {"magical", FIELD_NUM, AT(Armor, magical), "The share of magical damage that it stops.", .max = NUM_ONE},
    {"poison", FIELD_NUM, AT(Armor, poison), "The share of poison damage that it stops.", .max = NUM_ONE},
    {"incoming", FIELD_NUM, AT(Armor, incoming), "Multiplies all damage, before armour.", .initial = NUM_ONE,
     .max = NUM(1000)},
    {"magical_incoming", FIELD_NUM, AT(Armor, magical_incoming), "Multiplies magical damage, before that.",
     .initial = NUM_ONE, .max = NUM(1000)},
};

const Shape armor_shape = {"armor", "What it resists, by kind of damage, declared ones too: 0.3 stops 30%.",
                           SHAPE_OF(Armor, armor_fields), .other_keys = &declared_armor_field};

Num damage_roll(Num min, Num max, uint64_t draw) {
    const int64_t steps = INT64_C(1) << 30;
    const Num above_min = int_scale(max - min, (int64_t)(draw >> 34), steps, ROUND_UP);
    return NUM(num_to_int(min + above_min, ROUND_UP));
}

Num damage_roll_evenly(Num min, Num max, uint64_t draw) {
    assert(0 <= min && min <= max);
    const Num step = min % NUM_ONE || max % NUM_ONE ? 1 : NUM_ONE;
    const uint64_t outcomes = (uint64_t)((max - min) / step) + 1;
    return min + step * (Num)wide_mul(draw, outcomes).high;
}

Num resist_exactly(Num amount, Resistance resistance) {
    const int64_t whole = NUM_ONE * NUM_ONE;
    amount = int_max(num_mul(num_mul(amount, resistance.kind_incoming), resistance.incoming), 0);
    return num_saturate(int_scale(amount, whole - resistance.stopped, whole, ROUND_NEAREST));
}

// The fields of an ability, the `abilities` section, and the ways in which content and snapshots mention one.
#include "ability/damage.h"
#include "ability/endings.h"
#include "ability/load/loading.h"
#include "sim/revisions.h"

static const Field common_ability_fields[] = {
    {"id", FIELD_WORD, AT(Ability, id), "Names it in commands and events."},
    {"name", FIELD_TEXT, AT(Ability, name), "What players see.", .flags = FIELD_UNHASHED},
    {"view", FIELD_JSON, AT(Ability, view), "Anything, for the host's display.", .flags = FIELD_UNHASHED},
    {"data", FIELD_JSON, AT(Ability, data), "Anything, for the host's own rules."},
    {"trigger", PHRASE(PART_TRIGGER), AT(Ability, trigger), "When it fires."},
    {"if", PHRASES(PART_CONDITION), AT(Ability, when), "It fires only if all of these hold for itself."},
    {"target", PHRASE(PART_TARGET), AT(Ability, target), "The candidates; by default itself."},
    {"where", PHRASES(PART_CONDITION), AT(Ability, where), "A candidate qualifies if all of these hold for it."},
    {"pick", PHRASE(PART_PICK), AT(Ability, pick), "Which of them are affected; by default all."},
    {"do", PHRASES(PART_EFFECT), AT(Ability, effects), "For each target in turn, each effect in order."},
    {"then", FIELD_LIST, AT(Ability, then), "Abilities queued afterwards.", ITEMS(const Ability *, ABILITY)},
    {"chance", EXPRESSION, AT(Ability, chance), "One roll for each firing, or for each target if it reads `target.`.",
     .initial = NUM_ONE, .max = NUM_ONE},
    {"repeat", EXPRESSION, AT(Ability, repeat), "How many times it runs, each with fresh targets.",
     .flags = FIELD_WHOLE, .initial = NUM_ONE, .max = NUM(REPEAT_LIMIT)},
};

const Shape ability_shape = {"common_ability", "What abilities have in every ruleset.",
                             SHAPE_OF(Ability, common_ability_fields)};

static Ability *named_ability(const AbilityGame *game, uint32_t index) {
    return (Ability *)(game->named_abilities.items + game->base.ruleset->language->ability_shape->size * index);
}

static bool load_and_hash(Loader *loader, const Json *value, Ability *ability, const char *id) {
    const Shape *shape = loader_language(loader)->ability_shape;
    if (!load_struct(loader, shape, value, ability)) return false;
    ability->chance_for_each_target =
        expression_reads_target(&ability->chance) && !game_keeps(&loader_game(loader)->base, EARLIER_CHANCE_READS_USER);
    ability->source = value;
    if (id && !ability->id) ability->id = words_find(loader->words, id);
    Hasher hasher;
    hasher_start(&hasher);
    hash_struct(&hasher, loader->words, shape, ability);
    ability->content_hash = hasher_finish(&hasher);
    if (!id) ability->hash = ability->content_hash;
    return true;
}

// A named ability may mention itself, so its hash is that of its id.
static Ability *mention_named(Loader *loader, uint32_t index, const char *id) {
    Ability *ability = named_ability(loader_game(loader), index);
    ability->hash = hash_text(id);
    return ability;
}

static bool load_ability(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    AbilityLoading *loading = ability_loading(loader);
    if (!loading) return false;
    if (value->type == JSON_STRING) {
        uint32_t index = 0;
        if (names_find(loader, &loading->abilities, value->text, &index)) {
            *(const Ability **)slot = mention_named(loader, index, value->text);
            return true;
        }
        problem_error(loader->problems, value, "unknown_reference", "there is no \"%s\" in abilities", value->text);
        Suggestion suggestion = {.typed = value->text};
        names_suggest(&loading->abilities, &suggestion);
        problem_suggest(loader->problems, &suggestion);
        return false;
    }
    Ability *ability = arena_new(loader->arena, 1, loader_language(loader)->ability_shape->size);
    if (!ability) return false;
    *(const Ability **)slot = ability;
    LOADING_APPEND(loader, loading->written_in_place, ability);
    return load_and_hash(loader, value, ability, NULL);
}

static void hash_ability(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    const Ability *ability = *(const Ability *const *)slot;
    hasher_add(hasher, ability ? ability->hash : 0);
}

static void describe_ability_field(Schema *schema, const Field *field) {
    (void)field;
    JsonWriter *writer = schema->writer;
    json_begin_array(writer, "anyOf");
    json_begin_object(writer, NULL);
    schema_shape(schema, schema_language(schema)->ability_shape);
    json_end_object(writer);
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", "string");
    json_write_string(writer, "description", "The id of a named ability.");
    json_end_object(writer);
    json_end_array(writer);
}

const Codec ability_codec = {.load = load_ability, .hash = hash_ability, .schema = describe_ability_field};

static const Field ability_list = {.type = FIELD_LIST, .size = sizeof(Abilities), ITEMS(const Ability *, ABILITY)};

static bool load_abilities(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    AbilityLoading *loading = ability_loading(loader);
    Abilities *abilities = slot;
    if (!loading || !load_field(loader, &ability_list, value, abilities)) return false;
    LOADING_APPEND(loader, loading->lists, abilities);
    return true;
}

static bool abilities_are_absent(const Field *field, const void *slot) {
    (void)field;
    return !((const Abilities *)slot)->count;
}

static void hash_abilities(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &ability_list, slot);
}

static void describe_abilities(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &ability_list);
}

const Codec abilities_codec = {
    .load = load_abilities, .hash = hash_abilities, .schema = describe_abilities, .is_initial = abilities_are_absent};

static bool load_named_abilities(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (!ability_loading(loader) || !names_check(loader, value)) return false;
    Hasher hasher;
    hasher_start(&hasher);
    bool loaded = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const Json *item = value->items[i];
        if (item->type == JSON_NULL) continue;
        Ability *ability = mention_named(loader, i, item->key);
        loaded &= load_and_hash(loader, item, ability, item->key);
        hasher_add(&hasher, ability->hash);
        hasher_add(&hasher, ability->content_hash);
    }
    *(uint64_t *)slot = hasher.count ? hasher_finish(&hasher) : 0;
    return loaded;
}

static void hash_named_abilities(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    hasher_add(hasher, *(const uint64_t *)slot);
}

static void describe_named_abilities(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    schema_shape(schema, schema_language(schema)->ability_shape);
    json_end_object(schema->writer);
}

static const Codec named_abilities_codec = {
    .load = load_named_abilities, .hash = hash_named_abilities, .schema = describe_named_abilities};

static const Field ability_game_fields[] = {
    {"conditions", FIELD_CUSTOM, AT(AbilityGame, conditions), "Conditions that abilities can name.",
     .codec = &named_conditions_codec},
    {"abilities", FIELD_CUSTOM, AT(AbilityGame, named_abilities_hash), "Abilities that can be named in place of one.",
     .codec = &named_abilities_codec},
    ENDING_FIELDS(AbilityGame),
};

const Shape ability_game_shape = {"ability_game", "The named parts of abilities.",
                                  SHAPE_OF(AbilityGame, ability_game_fields), .base = &model_game_shape};

static bool hash_is_lower(const void *first, const void *second, void *context) {
    (void)context;
    return (*(const Ability *const *)first)->hash < (*(const Ability *const *)second)->hash;
}

static void index_abilities(AbilityGame *game, Loader *loader, const AbilityLoading *loading) {
    const size_t most = (size_t)game->named_abilities.count + loading->written_in_place.count;
    const Ability **all = arena_new(loader->arena, most, sizeof(const Ability *));
    const Ability **sorted = arena_new(loader->arena, most, sizeof(const Ability *));
    if (!all || !sorted) return;
    uint32_t count = 0;
    for (uint32_t i = 0; i < game->named_abilities.count; i++)
        if (named_ability(game, i)->hash) all[count++] = named_ability(game, i);
    EACH(const Ability *const, ability, loading->written_in_place) all[count++] = *ability;
    for (uint32_t i = 0; i < count; i++) {
        ((Ability *)all[i])->index = i;
        sorted[i] = all[i];
    }
    sort_items(sorted, count, sizeof(const Ability *), hash_is_lower, NULL);
    game->all_abilities.items = all;
    game->all_abilities.count = count;
    game->by_hash.items = sorted;
    game->by_hash.count = count;
}

void abilities_finish(AbilityGame *game, Loader *loader) {
    const AbilityLoading *loading = ability_loading(loader);
    if (!loading) return;
    assert(loader_language(loader)->stats.count <= STAT_LIMIT);
    const uint32_t errors = loader->problems->errors;
    // Content cannot name these, as a dot in a name says whose stat it is.
    game->pulse_counters[PULSE_DAMAGE] = words_intern(loader->words, ".damage_fraction");
    game->pulse_counters[PULSE_HEALING] = words_intern(loader->words, ".healing_fraction");
    named_conditions_check(loader);
    game->has_common_levels = levels_are_common(game->base.ruleset);
    armor_stats_find(game);
    declared_names_check(loader);
    counters_check(loader);
    traits_check(loader);
    EACH(Abilities *const, list, loading->lists)
        EACH(const Ability *const, ability, **list) (*list)->triggers |= UINT32_C(1) << ability_trigger(*ability);
    index_abilities(game, loader, loading);
    if (loader->problems->errors == errors && !loader->arena->failed) usage_check(loader);
    game->loading = NULL;
}

static bool load_stored_ability(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const AbilityGame *game = loader_game(loader), *stored_game = loader->stored_game;
    uint64_t hash = 0;
    uint32_t low = 0, high = json_unsigned(value, &hash) ? stored_game->by_hash.count : 0;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const Ability *ability = stored_game->by_hash.items[middle];
        if (ability->hash == hash) {
            *(const Ability **)slot = game->all_abilities.items[ability->index];
            return true;
        }
        if (ability->hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    return problem_error(loader->problems, value, "unknown_reference", "the game no longer has this ability");
}

static void write_stored_ability(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                                 const void *slot) {
    (void)words, (void)field;
    const Ability *ability = *(const Ability *const *)slot;
    json_write_unsigned(writer, key, ability ? ability->hash : 0);
}

const Codec stored_ability_codec = {.load = load_stored_ability, .hash = hash_ability, .write = write_stored_ability};

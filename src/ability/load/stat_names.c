// The field types that name stats and counters, and the check that tells a counter from a misspelt stat.
#include "ability/load/loading.h"
#include "ability/run/fractions.h"
#include "sim/revisions.h"

#include <stdio.h>
#include <string.h>

enum { NAME_LIMIT = 1000 }; // in one map, as an entity's counters are searched one by one

static const char *const whose_names[] = {"", "self", "target", "owner", "opponent", "triggerer", "event", "state"};

static bool read_whose(Loader *loader, const char *text, size_t length, const Json *at, Whose *whose) {
    Suggestion suggestion = {.typed = arena_text(loader->scratch, text, length)};
    if (!suggestion.typed) return false;
    for (size_t i = WHOSE_SELF; i < COUNT_OF(whose_names); i++) {
        if (i == WHOSE_OPPONENT && !loader_language(loader)->opponent) continue;
        *whose = (Whose)i;
        if (text_equals_any_case(suggestion.typed, whose_names[i])) return true;
        suggestion_offer(&suggestion, whose_names[i]);
    }
    problem_error(loader->problems, at, "unknown_word", "\"%s\" does not say whose stat this is", suggestion.typed);
    problem_suggest(loader->problems, &suggestion);
    return false;
}

static bool note_counter(Loader *loader, Word name, CounterRole role, const Json *at) {
    AbilityLoading *loading = ability_loading(loader);
    if (!loading || !name) return false;
    const CounterUse use = {name, role, at};
    LOADING_APPEND(loader, loading->counter_uses, use);
    return true;
}

// A name that no built-in stat has may be a resource's, or the score.
static bool names_seat_number(Loader *loader, const char *text, CounterRole role, StatName *name) {
    const Resource *resource = resource_find(&loader_game(loader)->base, name->word);
    // A counter with the name of the ruleset's own resource comes first, if the game declares one.
    if (resource && resource->is_currency &&
        (name->whose == WHOSE_STATE || name_is_own(loader, text, COUNTER_DECLARED)))
        return false;
    name->resource = resource;
    name->is_score =
        !resource && role == COUNTER_READ && strcmp(text, "score") == 0 && !name_is_own(loader, text, COUNTER_WRITTEN);
    return resource || name->is_score;
}

bool stat_name_load(Loader *loader, const char *text, const Json *at, CounterRole role, StatName *name) {
    const char *dot = strchr(text, '.');
    if (dot && !read_whose(loader, text, (size_t)(dot - text), at, &name->whose)) return false;
    if (dot) text = dot + 1;
    const Language *language = loader_language(loader);
    const bool of_event = name->whose == WHOSE_EVENT;
    if (of_event && text_equals_any_case(text, "value"))
        return role == COUNTER_READ ||
               problem_error(loader->problems, at, "read_only", "an event's value cannot be changed");
    name->stat = built_in_stat(loader, text, name->whose == WHOSE_STATE);
    name->word = words_intern(loader->words, name->stat ? name->stat->name : text);
    if (!name->stat) return names_seat_number(loader, text, role, name) || note_counter(loader, name->word, role, at);
    if (name->whose != WHOSE_STATE)
        loader_game(loader)->stats_named |= UINT64_C(1) << (name->stat - language->stats.items);
    if (role == COUNTER_WRITTEN && !name->stat->set && !name->stat->modifiable)
        return problem_error(loader->problems, at, "read_only", "\"%s\" can be read but not changed", name->stat->name);
    return name->word != 0;
}

void stat_name_hash(Hasher *hasher, const Words *words, const StatName *name) {
    hasher_add(hasher, name->whose);
    hasher_add(hasher, name->word ? words->entries.items[name->word].hash : 0);
}

static bool load_stat_name(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_STRING)
        return problem_error(loader->problems, value, "wrong_type", "expected the name of a stat, not %s",
                             json_type_name(value->type));
    return stat_name_load(loader, value->text, value, COUNTER_READ, slot);
}

static void hash_stat_name(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    stat_name_hash(hasher, words, slot);
}

static void describe_stat(Schema *schema, const char *prefix, const Stat *stat) {
    char name[2 * FIELD_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s%s", prefix, stat->name);
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", name);
    json_write_string(schema->writer, "description", HELP_TEXT(stat->help));
    json_end_object(schema->writer);
}

static void describe_stats(Schema *schema, const void *detail) {
    (void)detail;
    JsonWriter *writer = schema->writer;
    json_write_string(writer, "description",
                      "A stat or a counter. self., target., owner., opponent., triggerer., "
                      "event. or state. before it says whose.");
    json_begin_array(writer, "anyOf");
    EACH(const Stat, stat, schema_language(schema)->stats) describe_stat(schema, "", stat);
    EACH(const Stat, stat, schema_language(schema)->state_stats) describe_stat(schema, "state.", stat);
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", "string");
    json_end_object(writer);
    json_end_array(writer);
}

static void describe_stat_name(Schema *schema, const Field *field) {
    (void)field;
    schema_ref(schema, "stat", describe_stats, NULL);
}

const Codec stat_name_codec = {.load = load_stat_name, .hash = hash_stat_name, .schema = describe_stat_name};

static bool key_is_lower(const void *first, const void *second, void *context) {
    (void)context;
    return strcmp((*(const Json *const *)first)->key, (*(const Json *const *)second)->key) < 0;
}

// The members of a map that are not null, in order of key, as the order in which they were written means nothing.
static const Json **sorted_members(Loader *loader, const Json *map, uint32_t *count) {
    if (map->type != JSON_OBJECT) {
        problem_error(loader->problems, map, "wrong_type", "expected a map such as {charges: 1}, not %s",
                      json_type_name(map->type));
        return NULL;
    }
    if (map->count > NAME_LIMIT) {
        problem_error(loader->problems, map, "limit", "this map has more than the limit of 1,000 names");
        return NULL;
    }
    const Json **members = arena_new(loader->scratch, map->count, sizeof(const Json *));
    if (!members) return NULL;
    for (uint32_t i = 0; i < map->count; i++)
        if (map->items[i]->type != JSON_NULL) members[(*count)++] = map->items[i];
    sort_items(members, *count, sizeof(const Json *), key_is_lower, NULL);
    return members;
}

static const Field change_amount = {.type = SIGNED_EXPRESSION, .size = sizeof(Expression)};

static bool load_stat_map(Loader *loader, const Json *value, CounterRole role, void *slot) {
    uint32_t count = 0;
    const Json **members = sorted_members(loader, value, &count);
    StatChange *changes = members ? arena_new(loader->arena, count, sizeof *changes) : NULL;
    if (!changes) return false;
    *(StatChanges *)slot = (StatChanges){changes, count};
    bool loaded = true;
    for (uint32_t i = 0; i < count; i++) {
        loaded &= stat_name_load(loader, members[i]->key, members[i], role, &changes[i].name);
        loaded &= load_field(loader, &change_amount, members[i], &changes[i].amount);
    }
    return loaded;
}

// Resources and the state's own stats are whole numbers. With FIELD_WHOLE, so is every stat that the ruleset stores.
static bool name_is_whole(const Game *game, const Field *field, const StatName *name) {
    if (!name->stat || !name->stat->set) return name->resource != NULL;
    return (field->flags & FIELD_WHOLE) || name->whose == WHOSE_STATE || resource_find(game, name->word);
}

static bool load_stat_changes(Loader *loader, const Field *field, const Json *value, void *slot) {
    const Game *game = &loader_game(loader)->base;
    if (!load_stat_map(loader, value, COUNTER_WRITTEN, slot)) return false;
    if (game_keeps(game, EARLIER_ROUNDED_PULSES)) return true;
    EACH(const StatChange, change, *(const StatChanges *)slot) {
        const bool may_have_fraction = change->amount.phrase.term || change->amount.constant % NUM_ONE;
        if (may_have_fraction && name_is_whole(game, field, &change->name))
            fractions_declare(loader->words, change->name.word);
    }
    return true;
}

static bool load_stat_amounts(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    return load_stat_map(loader, value, COUNTER_READ, slot);
}

static void hash_stat_changes(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    EACH(const StatChange, change, *(const StatChanges *)slot) {
        stat_name_hash(hasher, words, &change->name);
        hash_field(hasher, words, &change_amount, &change->amount);
    }
}

static void describe_stat_changes(Schema *schema, const Field *field) {
    (void)field;
    schema_map_of(schema, &change_amount);
}

const Codec stat_changes_codec = {
    .load = load_stat_changes, .hash = hash_stat_changes, .schema = describe_stat_changes};

const Codec stat_amounts_codec = {
    .load = load_stat_amounts, .hash = hash_stat_changes, .schema = describe_stat_changes};

static const Field counter_start_field = {.type = FIELD_NUM, .size = sizeof(Num), .min = -NUM_LIMIT, .max = NUM_LIMIT};

static bool load_counter_value(Loader *loader, const Field *field, const Json *member, CounterValue *counter) {
    const char *name = member->key;
    counter->name = words_intern(loader->words, name);
    if (!load_field(loader, &counter_start_field, member, &counter->value)) return false;
    const Game *game = &loader_game(loader)->base;
    const Resource *resource = resource_find(game, counter->name);
    if (resource && !resource->is_currency)
        return field->codec == &seat_amounts_codec ||
               problem_in_key(loader->problems, member, "conflict",
                              "\"%s\" is a resource; give seats an amount of it in the level's `resources`", name);
    if (built_in_stat(loader, name, false) || strchr(name, '.'))
        return problem_in_key(loader->problems, member, "reserved_name",
                              "a counter cannot be called \"%s\": that means a built-in stat", name);
    if (field->codec != &seat_amounts_codec && counter_bounded(game, counter->name, counter->value) != counter->value)
        return problem_error(loader->problems, member, "out_of_bounds",
                             "is outside the `min` and `max` that the game's `stats` give \"%s\"", name);
    return note_counter(loader, counter->name, COUNTER_DECLARED, member);
}

static bool load_counter_values(Loader *loader, const Field *field, const Json *value, void *slot) {
    uint32_t count = 0;
    const Json **members = sorted_members(loader, value, &count);
    CounterValue *values = members ? arena_new(loader->arena, count, sizeof *values) : NULL;
    if (!values) return false;
    if (count) *(CounterValues *)slot = (CounterValues){values, count};
    bool loaded = true;
    for (uint32_t i = 0; i < count; i++) loaded &= load_counter_value(loader, field, members[i], &values[i]);
    return loaded;
}

static void describe_counter_values(Schema *schema, const Field *field) {
    (void)field;
    schema_map_of(schema, &counter_start_field);
}

const Codec counter_values_codec = {
    .load = load_counter_values, .hash = counter_values_hash, .schema = describe_counter_values};

const Codec seat_amounts_codec = {
    .load = load_counter_values, .hash = counter_values_hash, .schema = describe_counter_values};

static void note_declared_counters(const ModelGame *game, uint8_t *roles) {
    for (uint32_t i = 0; i < game->stats.count; i++)
        roles[((const Definition *)section_at(&game->stats, i))->word] = COUNTER_DECLARED;
    for (uint32_t i = 0; i < game->damage_kinds.count; i++) {
        const DamageType *kind = section_at(&game->damage_kinds, i);
        if (kind->armor_counter) roles[kind->armor_counter] = COUNTER_DECLARED;
    }
}

static void suggest_declared_names(const ModelGame *game, Suggestion *suggestion) {
    for (uint32_t i = 0; i < game->resources.count; i++)
        suggestion_offer(suggestion, ((const Definition *)section_at(&game->resources, i))->id);
    for (uint32_t i = 0; i < game->stats.count; i++)
        suggestion_offer(suggestion, ((const Definition *)section_at(&game->stats, i))->id);
    for (uint32_t i = 0; i < game->damage_kinds.count; i++) {
        const DamageType *kind = section_at(&game->damage_kinds, i);
        if (kind->armor_counter) suggestion_offer(suggestion, words_text(&game->base.words, kind->armor_counter));
    }
}

// A counter need not be declared if something writes it, unless it looks like a slip for a stat.
void counters_check(Loader *loader) {
    const AbilityLoading *loading = loader_game(loader)->loading;
    const Language *language = loader_language(loader);
    uint8_t *roles = arena_new(loader->arena, loader->words->entries.count, 1);
    if (!roles) return;
    loader_game(loader)->counter_roles.items = roles;
    loader_game(loader)->counter_roles.count = loader->words->entries.count;
    EACH(const sand_hook, hook, loader_game(loader)->base.hooks)
        if (hook->kind == SAND_VALUE) roles[words_find(loader->words, hook->name)] = COUNTER_DECLARED;
    note_declared_counters(loader_model(loader), roles);
    EACH(const CounterUse, use, loading->counter_uses) roles[use->name] = (uint8_t)int_max(roles[use->name], use->role);
    EACH(const CounterUse, use, loading->counter_uses) {
        if (roles[use->name] == COUNTER_DECLARED || loader->problems->errors >= PROBLEM_LIMIT) continue;
        Suggestion suggestion = {.typed = words_text(loader->words, use->name)};
        if (built_in_stat(loader, suggestion.typed, true)) {
            problem_error(loader->problems, use->at, "unknown_stat",
                          "write \"state.%s\", or declare a counter of that name in `stats`", suggestion.typed);
            continue;
        }
        if (roles[use->name] != COUNTER_WRITTEN && suggestion.typed[0] >= '0' && suggestion.typed[0] <= '9') {
            problem_error(
                loader->problems, use->at, "unknown_stat",
                "\"%s\" is not a number; write it with no unit, a share as 0.5, and a roll as `min` and `max`",
                suggestion.typed);
            continue;
        }
        EACH(const Stat, stat, language->stats)
            if (!stat->yields || roles[use->name] != COUNTER_WRITTEN) suggestion_offer(&suggestion, stat->name);
        suggest_declared_names(loader_model(loader), &suggestion);
        if (use->role == COUNTER_WRITTEN && stat_find(language, suggestion.typed))
            problem_warning(loader->problems, use->at, "conflict",
                            "writing \"%s\" makes it a counter of this game's own, which hides the built-in stat; "
                            "declare it in `stats`, or change the stat with a status",
                            suggestion.typed);
        if (roles[use->name] == COUNTER_WRITTEN && !suggestion.best) continue;
        terms_suggest(language, PART_NUMBER, &suggestion);
        EACH(const Stat, stat, language->state_stats) suggestion_offer(&suggestion, stat->name);
        EACH(const CounterUse, other, loading->counter_uses)
            if (other->role == COUNTER_DECLARED) suggestion_offer(&suggestion, words_text(loader->words, other->name));
        problem_error(loader->problems, use->at, "unknown_stat", "\"%s\" is not a stat, nor a counter in any `stats`",
                      suggestion.typed);
        problem_suggest(loader->problems, &suggestion);
    }
}

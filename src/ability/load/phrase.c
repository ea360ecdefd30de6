// Reads, hashes and describes a word with its argument, for every part of speech.
#include "ability/load/loading.h"
#include "sim/revisions.h"

#include <string.h>

const Part parts[PART_COUNT] = {PART_TRIGGER, PART_CONDITION, PART_TARGET, PART_PICK, PART_EFFECT, PART_NUMBER};

static const struct {
    const char *name, *help, *example;
    const Terms *common;
} grammar[PART_COUNT] = {
    [PART_TRIGGER] = {"trigger", "When an ability fires.", "{event: died}", &common_triggers},
    [PART_CONDITION] = {"condition", "A test of the candidate.", "{trait: undead}", &common_conditions},
    [PART_TARGET] = {"target", "The candidates of an ability.", "self", &common_targets},
    [PART_PICK] = {"pick", "Which candidates are affected.", "{random: 2}", &common_picks},
    [PART_EFFECT] = {"effect", "What happens to each target.", "{damage: 3}", &common_effects},
    [PART_NUMBER] = {"expression", "A number, worked out each time that it is used.", "{add: [1, 2]}", &common_numbers},
};

static const Term *terms_find(const Terms *terms, const char *name) {
    EACH(const Term, term, *terms)
        if (text_equals_any_case(term->name, name)) return term;
    return NULL;
}

const Term *term_find(Loader *loader, Part part, const char *name) {
    if (strchr(name, ':')) return host_term_find(loader, part, name);
    const Term *own = terms_find(&loader_language(loader)->terms[part], name);
    if (own && part != PART_TRIGGER && (uint32_t)own->tag < 64)
        loader_game(loader)->tags_used |= UINT64_C(1) << own->tag;
    return own ? own : terms_find(grammar[part].common, name);
}

void terms_suggest(const Language *language, Part part, Suggestion *suggestion) {
    EACH(const Term, term, language->terms[part]) suggestion_offer(suggestion, term->name);
    EACH(const Term, term, *grammar[part].common) suggestion_offer(suggestion, term->name);
}

// A field and a number word can share a name. `{max: 4}` gives the field, but a number is never a list, so
// `{max: [1, health]}` is the word.
static bool gives_a_field(const Shape *shape, const Json *member) {
    const Field *field = shape_field(shape, member->key);
    return field && !(member->type == JSON_ARRAY && field->codec == &expression_codec);
}

static const Json *expand_if_number_word(Loader *loader, const Shape *shape, const Json *value, bool fields_first) {
    if (!shape->shorthand || !json_is(value, JSON_OBJECT) || value->count != 1) return value;
    const Json *member = value->items[0];
    if ((fields_first && gives_a_field(shape, member)) || !term_find(loader, PART_NUMBER, member->key)) return value;
    Json *fields = json_new(loader->scratch, JSON_OBJECT, NULL, value);
    return json_with(loader->scratch, fields, shape->shorthand, value);
}

const Json *expand_bare_expression(Loader *loader, const Shape *shape, const Json *value) {
    return expand_if_number_word(loader, shape, value, true);
}

static bool is_empty_argument(const Json *argument) {
    return !argument || argument->type == JSON_NULL || argument->type == JSON_TRUE ||
           (argument->type == JSON_OBJECT && !argument->count);
}

static bool enter_count(Loader *loader, AbilityLoading *loading, const Json *at) {
    if (loading->counts == COUNT_NESTING_LIMIT)
        return problem_error(loader->problems, at, "limit", "count may be nested %d deep at most", COUNT_NESTING_LIMIT);
    loading->counts++;
    if (loading->condition != NO_CONDITION) {
        ConditionCost *cost = &loading->costs[loading->condition];
        if (cost->counts < loading->counts) cost->counts = loading->counts;
    }
    return true;
}

// `argument` is NULL for a bare word.
static bool load_term(Loader *loader, const Term *term, const Json *at, const Json *argument, Phrase *phrase) {
    AbilityLoading *loading = ability_loading(loader);
    if (!loading) return false;
    if (loading->condition != NO_CONDITION) loading->costs[loading->condition].words++;
    phrase->term = term;
    phrase->source = at;
    loading->has_roll |= term_rolls(term);
    loader_game(loader)->has_endings |= term_ends_games(term);
    if (!term->argument)
        return is_empty_argument(argument) ||
               problem_error(loader->problems, argument, "wrong_type", "\"%s\" takes no value", term->name);
    if (!argument || argument->type == JSON_NULL) {
        if (term->argument->type != FIELD_STRUCT && !term->argument->initial)
            return problem_error(loader->problems, at, "missing_field", "\"%s\" needs a value: write {%s: ...}",
                                 term->name, term->name);
        argument = term->argument->type == FIELD_STRUCT ? json_new(loader->scratch, JSON_OBJECT, NULL, at) : NULL;
    }
    void *slot = arena_new(loader->arena, 1, term->argument->size);
    if (!slot || (term_is_count(term) && !enter_count(loader, loading, at))) return false;
    phrase->argument = slot;
    const bool fields_first = !term->had_no_range || !game_keeps(&loader_game(loader)->base, EARLIER_CARD_DAMAGE_FIXED);
    if (term->argument->type == FIELD_STRUCT)
        argument = expand_if_number_word(loader, term->argument->shape, argument, fields_first);
    const bool loaded = load_field(loader, term->argument, argument, slot);
    loading->counts -= term_is_count(term);
    return loaded;
}

// The rulesets' words differ, so one that is like none of them was probably learnt elsewhere.
static void hint_every_word(Loader *loader, Part part) {
    Buffer names = {.allocator = loader->scratch->allocator};
    const Terms *lists[] = {&loader_language(loader)->terms[part], grammar[part].common};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        EACH(const Term, term, *lists[i]) {
            const bool replaced = i && terms_find(lists[0], term->name);
            if (!replaced) buffer_printf(&names, "%s%s", names.size ? ", " : "", term->name);
        }
    }
    problem_hint(loader->problems, "this ruleset has %s", buffer_text(&names));
    if (names.failed) loader->scratch->failed = true;
    buffer_free(&names);
}

static bool refuse_word(Loader *loader, Part part, const Json *at, const char *name, bool is_key) {
    const char *what = part == PART_NUMBER ? "operator" : grammar[part].name;
    if (is_key)
        problem_in_key(loader->problems, at, "unknown_word", "unknown %s \"%s\"", what, name);
    else
        problem_error(loader->problems, at, "unknown_word", "unknown %s \"%s\"", what, name);
    Suggestion suggestion = {.typed = name};
    terms_suggest(loader_language(loader), part, &suggestion);
    host_terms_suggest(&loader_game(loader)->base, part, &suggestion);
    const AbilityLoading *loading = ability_loading(loader);
    if (loading && part == PART_CONDITION && !is_key) names_suggest(&loading->conditions, &suggestion);
    problem_suggest(loader->problems, &suggestion);
    if (!suggestion.best && !strchr(name, ':')) hint_every_word(loader, part);
    return false;
}

static bool load_bare_word(Loader *loader, Part part, const Json *value, Phrase *phrase) {
    const AbilityLoading *loading = ability_loading(loader);
    uint32_t index = 0;
    if (loading && part == PART_CONDITION && names_find(loader, &loading->conditions, value->text, &index))
        return named_condition_load(loader, index, value, phrase);
    const Term *term = term_find(loader, part, value->text);
    return term ? load_term(loader, term, value, NULL, phrase) : refuse_word(loader, part, value, value->text, false);
}

// {trait: wolf, bots_only: true}
static bool load_marked_condition(Loader *loader, const Json *value, const Json *mark, Phrase *phrase) {
    if (mark->type != JSON_TRUE && mark->type != JSON_FALSE)
        return problem_error(loader->problems, mark, "wrong_type", "expected true or false");
    const Json *condition = json_without(loader->scratch, value, mark->key);
    if (!condition) return false;
    if (mark->type == JSON_FALSE) return phrase_load(loader, PART_CONDITION, condition, phrase);
    return load_term(loader, &bots_only_term, value, condition, phrase);
}

static bool load_branch(Loader *loader, const Json *value, Phrase *phrase) {
    AbilityLoading *loading = ability_loading(loader);
    if (!loading) return false;
    if (loading->branches == BRANCH_NESTING_LIMIT)
        return problem_error(loader->problems, value, "limit", "`if` may be nested %d deep at most",
                             BRANCH_NESTING_LIMIT);
    loading->branches++;
    const bool loaded = load_term(loader, &branch_term, value, value, phrase);
    loading->branches--;
    return loaded;
}

static bool load_target_list(Loader *loader, const Json *value, Phrase *phrase) {
    if (!load_term(loader, &target_list_term, value, value, phrase)) return false;
    const Language *language = loader_language(loader);
    EACH(const Phrase, target, *(const Phrases *)phrase->argument) {
        if (!target->term) return false;
        if (language->may_be_listed ? !language->may_be_listed(target) : phrase_tag(target) != 0)
            return problem_error(loader->problems, target->source, "conflict",
                                 "`%s` is aimed or chosen, so it cannot stand in a list of targets",
                                 target->term->name);
    }
    return true;
}

bool phrase_load(Loader *loader, Part part, const Json *value, Phrase *phrase) {
    if (part == PART_EFFECT && json_get(value, "if")) return load_branch(loader, value, phrase);
    if (part == PART_TARGET && value->type == JSON_ARRAY) return load_target_list(loader, value, phrase);
    if (value->type == JSON_STRING) return load_bare_word(loader, part, value, phrase);
    if (part == PART_CONDITION) {
        if (value->type == JSON_ARRAY) return load_term(loader, term_find(loader, part, "all"), value, value, phrase);
        const Json *mark = json_get(value, bots_only_term.name);
        if (mark && value->count > 1) return load_marked_condition(loader, value, mark, phrase);
        if (mark) return load_term(loader, &bots_only_term, value, mark, phrase);
    }
    if (value->type != JSON_OBJECT || !value->count)
        return problem_error(loader->problems, value, "wrong_type", "expected one %s, such as %s, not %s",
                             grammar[part].name, grammar[part].example,
                             value->type == JSON_OBJECT ? "an empty map" : json_type_name(value->type));
    if (value->count > 1)
        return problem_in_key(loader->problems, value->items[1], "wrong_type",
                              "\"%s\" stands beside \"%s\"; put it inside, or make it a list item of its own",
                              value->items[1]->key, value->items[0]->key);
    const Json *member = value->items[0];
    const Term *term = term_find(loader, part, member->key);
    return term ? load_term(loader, term, value, member, phrase) : refuse_word(loader, part, member, member->key, true);
}

void phrase_hash(Hasher *hasher, const Words *words, const Phrase *phrase) {
    if (!phrase->term) return;
    hasher_add(hasher, hash_text(phrase->term->name));
    if (phrase->term->hash)
        phrase->term->hash(hasher, words, phrase->argument);
    else if (phrase->term->argument)
        hash_field(hasher, words, phrase->term->argument, phrase->argument);
    hasher_add(hasher, 0);
}

static void describe_type(JsonWriter *writer, const char *type, const char *help) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", type);
    json_write_string(writer, "description", help);
    json_end_object(writer);
}

static void describe_bare_word(Schema *schema, const Term *term) {
    if (term->argument && term->argument->type != FIELD_STRUCT && !term->argument->initial) return;
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", term->name);
    json_write_string(schema->writer, "description", HELP_TEXT(term->help));
    json_end_object(schema->writer);
}

static bool takes_bare_expression(const Field *argument) {
    const Field *bare = argument->type == FIELD_STRUCT ? shape_shorthand(argument->shape) : NULL;
    if (bare && bare->type == FIELD_SHORTCUT) bare = shape_field(argument->shape, bare->choices[0]);
    return bare && bare->codec == &expression_codec;
}

static void describe_struct_or_expression(Schema *schema, const Field *argument) {
    json_write_string(schema->writer, "description", HELP_TEXT(argument->help));
    json_begin_array(schema->writer, "anyOf");
    json_begin_object(schema->writer, NULL);
    schema_shape(schema, argument->shape);
    json_end_object(schema->writer);
    json_begin_object(schema->writer, NULL);
    phrase_schema(schema, PART_NUMBER);
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

static void describe_argument(Schema *schema, const Term *term) {
    if (!term->argument) return;
    Field argument = *term->argument;
    argument.help = term->help;
    json_begin_object(schema->writer, term->name);
    if (takes_bare_expression(&argument))
        describe_struct_or_expression(schema, &argument);
    else
        schema_field(schema, &argument);
    json_end_object(schema->writer);
}

static void describe_terms(Schema *schema, Part part, void (*describe)(Schema *, const Term *)) {
    const Terms *own = &schema_language(schema)->terms[part];
    EACH(const Term, term, *grammar[part].common)
        if (!terms_find(own, term->name)) describe(schema, term);
    EACH(const Term, term, *own) describe(schema, term);
}

static void describe_map_form(Schema *schema, Part part) {
    JsonWriter *writer = schema->writer;
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", "object");
    json_begin_object(writer, "properties");
    describe_terms(schema, part, describe_argument);
    if (part == PART_CONDITION) {
        json_begin_object(writer, bots_only_term.name);
        json_write_string(writer, "description", HELP_TEXT(bots_only_term.help));
        json_end_object(writer);
    }
    json_end_object(writer);
    json_begin_object(writer, "patternProperties");
    json_write_bool(writer, ":", true); // a host's own words
    json_end_object(writer);
    json_write_bool(writer, "additionalProperties", false);
    json_write_int(writer, "minProperties", 1);
    json_write_int(writer, "maxProperties", part == PART_CONDITION ? 2 : 1);
    json_end_object(writer);
}

static void describe_part(Schema *schema, const void *detail) {
    const Part part = *(const Part *)detail;
    JsonWriter *writer = schema->writer;
    json_write_string(writer, "description", grammar[part].help);
    json_begin_array(writer, "anyOf");
    describe_terms(schema, part, describe_bare_word);
    describe_map_form(schema, part);
    if (part == PART_CONDITION) {
        describe_type(writer, "string", "The id of a named condition.");
        describe_type(writer, "array", "Conditions that must all hold.");
    } else if (part == PART_NUMBER) {
        describe_type(writer, "number", "A constant.");
        describe_type(writer, "string", "Short for {stat: ...}.");
    } else if (part == PART_TARGET) {
        describe_type(writer, "array", "Several targets, whose candidates are taken together.");
    } else if (part == PART_EFFECT) {
        json_begin_object(writer, NULL);
        schema_shape(schema, branch_term.argument->shape);
        json_end_object(writer);
        json_begin_object(writer, NULL);
        json_write_string(writer, "type", "string");
        json_write_string(writer, "pattern", ":");
        json_end_object(writer);
    }
    json_end_array(writer);
}

void phrase_schema(Schema *schema, Part part) {
    schema_ref(schema, grammar[part].name, describe_part, &parts[part]);
}

static bool load_phrase_field(Loader *loader, const Field *field, const Json *value, void *slot) {
    return phrase_load(loader, *(const Part *)field->detail, value, slot);
}

static void hash_phrase_field(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    phrase_hash(hasher, words, slot);
}

static void describe_phrase_field(Schema *schema, const Field *field) {
    phrase_schema(schema, *(const Part *)field->detail);
}

const Codec phrase_codec = {.load = load_phrase_field, .hash = hash_phrase_field, .schema = describe_phrase_field};

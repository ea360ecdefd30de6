// The triggers that every ruleset has.
#include "ability/load/loading.h"

static bool load_event_kind(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    Game *game = &loader_game(loader)->base;
    Suggestion suggestion = {.typed = json_string(value)};
    if (!suggestion.typed)
        return problem_error(loader->problems, value, "wrong_type", "expected the name of an event, not %s",
                             json_type_name(value->type));
    // A refusal is left out, as a refused command must change nothing.
    for (Word kind = EVENT_REJECTED + 1; ruleset_event(game->ruleset, kind); kind++) {
        const char *name = ruleset_event(game->ruleset, kind)->name;
        if (text_equals_any_case(name, suggestion.typed)) {
            *(Word *)slot = kind;
            game->listened |= UINT64_C(1) << kind;
            return true;
        }
        suggestion_offer(&suggestion, name);
    }
    problem_error(loader->problems, value, "unknown_word", "unknown event \"%s\"", suggestion.typed);
    problem_suggest(loader->problems, &suggestion);
    return false;
}

static void hash_event_kind(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hasher_add(hasher, words->entries.items[*(const Word *)slot].hash);
}

static void describe_event_kind(Schema *schema, const Field *field) {
    (void)field;
    json_begin_array(schema->writer, "enum");
    for (Word kind = EVENT_REJECTED + 1; ruleset_event(schema->context, kind); kind++)
        json_write_string(schema->writer, NULL, ruleset_event(schema->context, kind)->name);
    json_end_array(schema->writer);
}

const Codec event_kind_codec = {.load = load_event_kind, .hash = hash_event_kind, .schema = describe_event_kind};

static const Term common_trigger_terms[] = {
    {"activate", "When a command uses it.", .tag = TRIGGER_ACTIVATE},
    {"event", "On each event of this kind, whose entity is the triggerer.",
     TAKES(Word, FIELD_CUSTOM, .codec = &event_kind_codec), .tag = TRIGGER_EVENT,
     .usage.gives = NEEDS_TRIGGERER | NEEDS_EVENT_VALUE},
};

const Terms common_triggers = LIST_OF(common_trigger_terms);

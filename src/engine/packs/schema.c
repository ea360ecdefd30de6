// The JSON Schema of a pack. Members that start with x- carry the rest of a ruleset's vocabulary, for generators.
#include "base/codec.h"
#include "engine/packs/pack.h"
#include "engine/rulesets.h"
#include "engine/runs/module.h"
#include "engine/wire.h"

static const char *const argument_types[] = {"entity", "entity", "name", "index", "point", "cell"};

static void begin_entry(JsonWriter *writer, const char *name, const char *help) {
    json_begin_object(writer, name);
    if (help) json_write_string(writer, "description", help);
}

static void write_arguments(JsonWriter *writer, const Argument *arguments) {
    json_begin_object(writer, "arguments");
    EACH(const Argument, argument, arguments_of(arguments)) {
        json_begin_object(writer, argument->key);
        json_write_string(writer, "type", argument_types[argument->type]);
        json_write_bool(writer, "required", argument->required);
        if (argument->choices) {
            json_begin_array(writer, "enum");
            for (const char *const *choice = argument->choices; *choice; choice++)
                json_write_string(writer, NULL, *choice);
            json_end_array(writer);
        }
        json_end_object(writer);
    }
    json_end_object(writer);
}

static void write_command(JsonWriter *writer, const CommandKind *kind) {
    begin_entry(writer, kind->name, HELP_TEXT(kind->help));
    if (kind->host_only) json_write_bool(writer, "host_only", true);
    write_arguments(writer, kind->arguments);
    json_end_object(writer);
}

static void write_vocabulary(JsonWriter *writer, const Ruleset *ruleset) {
    json_write_bool(writer, "x-real-time", ruleset->real_time);
    json_begin_object(writer, "x-commands");
    EACH(const CommandKind, kind, ruleset->commands) write_command(writer, kind);
    json_end_object(writer);
    json_begin_object(writer, "x-events");
    const EventKind *event;
    for (Word word = 1; (event = ruleset_event(ruleset, word)); word++) {
        begin_entry(writer, event->name, HELP_TEXT(event->help));
        json_write_string(writer, "name_key", event->name_key ? event->name_key : "ability");
        json_write_string(writer, "index_key", event->index_key ? event->index_key : "index");
        json_end_object(writer);
    }
    json_end_object(writer);
    json_begin_array(writer, "x-reasons");
    for (Word word = REASON_GAME_ENDED; ruleset_reason(ruleset, word); word++)
        json_write_string(writer, NULL, ruleset_reason(ruleset, word));
    json_end_array(writer);
    json_begin_object(writer, "x-queries");
    const Query *query;
    for (uint32_t i = 0; (query = ruleset_query(ruleset, i)); i++) {
        begin_entry(writer, query->topic, HELP_TEXT(query->help));
        write_arguments(writer, query->arguments);
        json_end_object(writer);
    }
    json_end_object(writer);
}

static void write_ruleset(Schema *schema, const Ruleset *ruleset) {
    Shape shape = pack_shape(ruleset);
    schema->context = ruleset;
    if (ruleset->game_shape->help)
        json_write_string(schema->writer, "description", HELP_TEXT(ruleset->game_shape->help));
    schema_object(schema, &shape);
    Arena arena = {.allocator = schema->writer->out->allocator};
    const RunRuleset *with_runs = ruleset->carrier ? run_ruleset_new(&arena, ruleset) : NULL;
    write_vocabulary(schema->writer, with_runs ? &with_runs->base : ruleset);
    schema->writer->out->failed |= arena.failed;
    arena_free(&arena);
}

static void write_choice_of_ruleset(Schema *schema) {
    JsonWriter *writer = schema->writer;
    json_write_string(writer, "type", "object");
    json_begin_object(writer, "properties");
    begin_entry(writer, "ruleset", "The kind of game.");
    json_begin_array(writer, "enum");
    for (uint32_t i = 0; ruleset_at(i); i++) json_write_string(writer, NULL, ruleset_at(i)->name);
    json_end_array(writer);
    json_end_object(writer);
    json_end_object(writer);
    json_begin_array(writer, "allOf");
    for (uint32_t i = 0; ruleset_at(i); i++) {
        json_begin_object(writer, NULL);
        json_begin_object(writer, "if");
        json_begin_array(writer, "required");
        json_write_string(writer, NULL, "ruleset");
        json_end_array(writer);
        json_begin_object(writer, "properties");
        json_begin_object(writer, "ruleset");
        json_write_string(writer, "const", ruleset_at(i)->name);
        json_end_object(writer);
        json_end_object(writer);
        json_end_object(writer);
        json_begin_object(writer, "then");
        schema->queue->prefix = ruleset_at(i)->name;
        write_ruleset(schema, ruleset_at(i));
        json_end_object(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

bool ruleset_write_schema(const Ruleset *ruleset, JsonWriter *writer) {
    SchemaQueue queue = {NULL};
    Schema schema = {writer, ruleset, &queue};
    json_begin_object(writer, NULL);
    json_write_string(writer, "$schema", "https://json-schema.org/draft/2020-12/schema");
    json_write_string(writer, "title", "Sandtable game");
    if (ruleset) {
        write_ruleset(&schema, ruleset);
    } else {
        write_choice_of_ruleset(&schema);
    }
    schema_finish(&schema);
    json_end_object(writer);
    return !writer->out->failed;
}

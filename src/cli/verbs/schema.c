// sandtable schema: prints the JSON Schema of a game's files.
#include "cli/verbs/schema.h"

#include "author/outputs.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "engine/rulesets.h"

const Ruleset *find_ruleset(const char *name) {
    const Ruleset *found = ruleset_find(name), *ruleset;
    if (found) return found;
    Suggestion suggestion = {.typed = name};
    Buffer names = {0};
    for (uint32_t index = 0; (ruleset = ruleset_at(index)); index++) {
        suggestion_offer(&suggestion, ruleset->name);
        buffer_printf(&names, "%s%s", index ? ", " : "", ruleset->name);
    }
    if (suggestion.best)
        complain_unknown("ruleset", &suggestion);
    else
        complain("unknown ruleset \"%s\" (there are %s)", name, buffer_text(&names));
    buffer_free(&names);
    return NULL;
}

bool write_schema(const Ruleset *ruleset, const char *path) {
    Buffer text = {0};
    bool made = ruleset_write_schema(ruleset, &(JsonWriter){.out = &text, .pretty = true});
    buffer_print(&text, "\n");
    bool done = made && !text.failed ? write_output(path, text.data, text.size) : complain("out of memory");
    buffer_free(&text);
    return done;
}

static int schema(const Options *options) {
    const Ruleset *ruleset = NULL;
    if (options->operands.count && !(ruleset = find_ruleset(options->operands.items[0]))) return EXIT_BAD_INPUT;
    const char *path = options->output;
    if (path && !check_written(path, output_check(path, OUTPUT_SCHEMA))) return EXIT_BAD_INPUT;
    return write_schema(ruleset, path) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb schema_verb = {
    .name = "schema",
    .operands = "[RULESET]",
    .most = 1,
    .options = TAKES(OUTPUT) | TAKES(JSON),
    .summary = "Print the JSON Schema that gives an editor completion",
    .details = "Without a ruleset it covers them all.\n\n"
               "  sandtable schema -o my-game/sandtable.schema.json\n",
    .run = schema,
};

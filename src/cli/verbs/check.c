// sandtable check: validates a game.
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "lab/studies/playtest/playtest.h"

static void print_json(const Project *project, bool valid) {
    Buffer text = {0};
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_write_bool(&writer, "valid", valid);
    sources_write(&project->sources, &project->sources.problems, &writer, "problems");
    json_end_object(&writer);
    say_document(&text);
    buffer_free(&text);
}

static int check(const Options *options) {
    Project project;
    sand_result result = project_load(&project, options, options->operands.items[0], true);
    if (result >= 0) {
        GameRecipe recipe = {options->host,
                             project.pack,
                             {options->variants.items, options->variants.count},
                             {options->edits.items, options->edits.count}};
        result = goals_validate(&recipe, project.game, &project.sources.problems);
    }
    if (GIVEN(options, JSON)) print_json(&project, result >= 0);
    bool valid = project_accept(&project, result);
    if (valid && !GIVEN(options, JSON)) {
        say(GOOD, "ok");
        say(PLAIN, "  %s: a %s game with %s\n", project.path, project.game->ruleset->name,
            phrase_count(project.game->levels->count, project.game->battles ? "run" : "level").text);
    }
    project_close(&project);
    return valid ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb check_verb = {
    .name = "check",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_CONTENT | TAKES(SCRIPT) | TAKES(JSON),
    .summary = "Find every mistake in a game's files",
    .details = "GAME is a folder that holds game.yaml or game.json, or one such file.\n\n"
               "  sandtable check my-game --variant hard\n",
    .run = check,
};

// sandtable bake: writes a game as the one JSON document that the library loads.
#include "author/outputs.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"

static int bake(const Options *options) {
    Project project;
    bool done = project_open(&project, options, options->operands.items[0]) &&
                check_not_source(&project, options->output) &&
                (!options->output || check_written(options->output, output_check(options->output, OUTPUT_PACK))) &&
                write_output(options->output, project.game->pack, project.game->pack_size);
    project_close(&project);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb bake_verb = {
    .name = "bake",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_CONTENT | TAKES(OUTPUT),
    .summary = "Write the pack that a shipped game loads",
    .details = "A pack is the whole game as one JSON document, and is itself a GAME.\n\n"
               "  sandtable bake my-game -o pack.json\n",
    .run = bake,
};

// sandtable studio: serves the page in which a game is edited, played and judged.
#include "cli/web/studio/studio.h"

#include "author/files.h"
#include "cli/verbs/verbs.h"
#include "cli/web/page.h"
#include "cli/web/serving.h"

#include <errno.h>
#include <string.h>

static bool names_a_missing_file(const char *game) {
    return path_names_document(game) && !path_is_file(game) && !path_is_folder(game);
}

static int run_studio(const Options *options) {
    const char *game = options->operands.count ? options->operands.items[0] : ".";
    Studio studio;
    Server server = {.route = studio_route, .context = &studio};
    const bool is_ready = (*game || complain("the folder's name is empty")) &&
                          (!names_a_missing_file(game) || complain("there is no file %s", game)) &&
                          page_require("studio") &&
                          (server_make_secret(&server) || complain("cannot make a secret: %s", strerror(errno)));
    if (!is_ready) return EXIT_BAD_INPUT;
    studio_open(&studio, game, (uint32_t)options->jobs);
    const bool done = serve_until_stopped(&server, options, "The studio is",
                                          "Whoever has that address on this machine can change the game's files.");
    studio_close(&studio);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb studio_verb = {
    .name = "studio",
    .operands = "[GAME]",
    .most = 1,
    .options = TAKES(JOBS) | TAKES(PORT) | TAKES(NO_OPEN),
    .summary = "Edit a game in the browser, and see its verdict move",
    .details = "Each edit is saved in the game's own files, and the lab replays the levels that it touches.\n"
               "For a folder that holds no game, or does not exist yet, it offers the starters.\n\n"
               "  sandtable studio my-game\n",
    .run = run_studio,
};

// sandtable play: serves the player, and opens it.
#include "cli/verbs/verbs.h"
#include "cli/web/live.h"
#include "cli/web/page.h"
#include "cli/web/serving.h"

static bool route_player(void *context, const Request *request) {
    return *request->path ? live_answer(context, request) : live_answer_page(context, request, NULL);
}

static int play(const Options *options) {
    Live live;
    Buffer heading = {0};
    bool done = live_open(&live, options) && page_require("player");
    if (done) {
        buffer_printf(&heading, "Playing %s", site_title(live.site));
        done = serve_until_stopped(&(Server){.route = route_player, .context = &live}, options, buffer_text(&heading),
                                   "Saving one of its files reloads it.");
    }
    buffer_free(&heading);
    live_close(&live);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb play_verb = {
    .name = "play",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_SITE | TAKES(PORT) | TAKES(NO_OPEN),
    .summary = "Play a game in the browser",
    .details = "It is served to this machine alone, and reloads when you save one of its files.\n"
               "--level goes straight to a level, and --bot is the one that you play against.\n\n"
               "  sandtable play my-game\n",
    .run = play,
};

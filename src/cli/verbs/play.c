// sandtable play: serves the player, and opens it.
#include "cli/verbs/verbs.h"
#include "cli/web/page.h"
#include "cli/web/server.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

// A browser keeps saves by port, so the same one is tried each time.
enum { USUAL_PORT = 7263 };

static volatile sig_atomic_t stopping;

static void stop(int signal_number) {
    (void)signal_number;
    stopping = 1;
}

static bool start_listening(Server *server, Live *live, const Options *options) {
    bool chosen = GIVEN(options, PORT);
    if (server_start(server, live, chosen ? (uint16_t)options->port : USUAL_PORT)) return true;
    if (!chosen && server_start(server, live, 0)) return true;
    return complain("cannot listen on port %u: %s", (unsigned)options->port, strerror(errno));
}

static void open_browser(char *address) {
    char *arguments[] = {OPENER, address, NULL};
    // In a process group of its own, or Ctrl+C would also close a browser that this has started.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child;
    if (posix_spawnp(&child, OPENER, NULL, &attributes, arguments, environ) != 0)
        say_to(stderr, PLAIN, "Open that address in a browser.\n");
    posix_spawnattr_destroy(&attributes);
}

static void serve(Server *server, const Options *options) {
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    char address[32];
    snprintf(address, sizeof address, "http://127.0.0.1:%u/", server->port);
    say(PLAIN, "Playing %s at ", site_title(server->live->site));
    say(ACCENT, "%s\n", address);
    say(PLAIN, "Saving one of its files reloads it. Ctrl+C stops.\n");
    terminal_flush();
    if (!GIVEN(options, NO_OPEN)) open_browser(address);
    while (!stopping) server_serve(server);
    server_stop(server);
}

static int play(const Options *options) {
    Live live;
    Server server;
    bool ready = live_open(&live, options) && page_require("player") && start_listening(&server, &live, options);
    if (ready) serve(&server, options);
    live_close(&live);
    return ready ? EXIT_DONE : EXIT_BAD_INPUT;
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

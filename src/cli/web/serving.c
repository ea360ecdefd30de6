// Finds a port, opens the browser and waits for Ctrl+C.
#include "cli/web/serving.h"

#include "system/process.h"

#include <errno.h>
#include <string.h>

// A browser keeps saves by port, so the same one is tried each time.
enum { USUAL_PORT = 7263 };

static bool start_listening(Server *server, const Options *options) {
    bool chosen = GIVEN(options, PORT);
    if (server_start(server, chosen ? (uint16_t)options->port : USUAL_PORT)) return true;
    if (!chosen && server_start(server, 0)) return true;
    return complain("cannot listen on port %u: %s", (unsigned)options->port, strerror(errno));
}

typedef struct PageAddress {
    char text[32 + 2 * SECRET_BYTES];
} PageAddress;

static PageAddress address_with(const Server *server, const char *secret) {
    PageAddress address;
    snprintf(address.text, sizeof address.text, "http://127.0.0.1:%u/%s%s", server->port, secret, *secret ? "/" : "");
    return address;
}

bool serve_until_stopped(Server *server, const Options *options, const char *heading, const char *note) {
    if (!start_listening(server, options)) return false;
    static atomic_bool stopping;
    interrupts_set(&stopping);
    say(PLAIN, "%s at ", heading);
    say(ACCENT, "%s\n", address_with(server, server->secret).text);
    say(PLAIN, "%s Ctrl+C stops.\n", note);
    terminal_flush();
    if (!GIVEN(options, NO_OPEN) && !desktop_open_browser(address_with(server, server->ticket).text))
        say_to(stderr, PLAIN, "Open that address in a browser.\n");
    while (!atomic_load(&stopping)) server_serve(server);
    server_stop(server);
    return true;
}

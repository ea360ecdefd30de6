// Runs a server for a verb, by its --port and --no-open.
#ifndef SAND_CLI_WEB_SERVING_H
#define SAND_CLI_WEB_SERVING_H
#include "cli/options.h"
#include "cli/web/server.h"

// Prints "HEADING at ADDRESS" and the note. False after complaining.
bool serve_until_stopped(Server *server, const Options *options, const char *heading, const char *note);

#endif

// --plugin: extensions from shared libraries that the command line names. A game's files never load code.
#ifndef SAND_CLI_SYSTEM_PLUGINS_H
#define SAND_CLI_SYSTEM_PLUGINS_H
#include "cli/options.h"

// Sets options->host, which the caller frees, unless there are no plug-ins. False after complaining.
bool plugins_load(Options *options);

#endif

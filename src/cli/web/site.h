// All that the browser's player is given of one game.
#ifndef SAND_CLI_WEB_SITE_H
#define SAND_CLI_WEB_SITE_H
#include "cli/project.h"
#include "cli/web/assets.h"

#define TAKES_SITE (TAKES_CONTENT | TAKES(LEVEL) | TAKES(BOT) | TAKES(SEED))

typedef struct Site {
    Project project;
    char *folder;   // the real path of the game's
    char stem[256]; // its file's name, without the extension; empty for a folder's own game file
    Assets assets;
} Site;

// Leaves the problems in the project's sources unprinted. Close it either way.
// An edit may rename the --level, so that is required only of the `first` load.
sand_result site_load(Site *site, const Options *options, bool first);
void site_close(Site *site);
const char *site_title(const Site *site);
// Members of the page's open object; web/src/player/site.ts has their types.
void site_write(const Site *site, JsonWriter *writer);

#endif

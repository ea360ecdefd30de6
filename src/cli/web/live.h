// A site that follows its files: a good edit replaces it, and a bad one leaves it standing beside the problems.
#ifndef SAND_CLI_WEB_LIVE_H
#define SAND_CLI_WEB_LIVE_H
#include "cli/web/site.h"

typedef struct Live {
    const Options *options;
    Site *site;       // the last good one
    Buffer json;      // for the page: the site, the latest problems and the version
    char version[17]; // changes with the rest of the JSON
    uint64_t stamp;   // of the files as they were read; 0 to read them again
} Live;

bool live_open(Live *live, const Options *options); // false after saying why; close it either way
void live_refresh(Live *live);                      // quick when no file has changed
void live_close(Live *live);

#endif

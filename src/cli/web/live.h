// A site that follows its files: a good edit replaces it, and a bad one leaves it standing beside the problems.
#ifndef SAND_CLI_WEB_LIVE_H
#define SAND_CLI_WEB_LIVE_H
#include "cli/web/request.h"
#include "cli/web/site.h"

#include <time.h>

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

// The player's page. Give a `level` to start on only if the options have none.
bool live_answer_page(Live *live, const Request *request, const char *level);
// All that the page then asks for:
//   game?have=V   the site's JSON, or no content while its version is still V
//   assets/NAME   a picture or sound that the game names
bool live_answer(Live *live, const Request *request);

// Changes when one of the files does. 0 if one is so new that it may have changed, unseen, since it was read.
uint64_t files_stamp(const Sources *sources, time_t read_at);

#endif

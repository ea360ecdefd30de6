// The pictures and sounds that a game's `view`s name. Only such files, inside the game's folder, are ever given out.
#ifndef SAND_CLI_WEB_ASSETS_H
#define SAND_CLI_WEB_ASSETS_H
#include "author/sources.h"

#define ASSET_FOLDER "assets"

typedef struct Asset {
    const char *written; // the path as the view gives it
    const char *type;    // its media type
    char address[48];    // in ASSET_FOLDER, by a hash of its bytes, so that no request is ever read as a path
    Buffer bytes;
} Asset;

typedef ARRAY(Asset) Assets;

char *assets_folder(const char *game); // the real path of the folder of a GAME, to be freed; NULL on failure

// Reads those that a pack names, from `folder`. One that cannot be used is a warning. Each path joins the sources'
// names. False if memory ran out.
bool assets_read(Assets *assets, Sources *sources, const Json *pack, const char *folder);
void assets_free(Assets *assets);

#endif

// What the studio offers in a folder that holds no game: the starters, and the games in its subfolders.
#ifndef SAND_CLI_WEB_STUDIO_CHOICES_H
#define SAND_CLI_WEB_STUDIO_CHOICES_H
#include "base/json.h"

void choices_write(const char *folder, JsonWriter *writer);
// `choice` is {name}, one of those games, or {starter, name}, a new one in a subfolder or with no name in the folder
// itself. Gives the path to open. Returns NULL, or why not.
const char *choices_take(const char *folder, const Json *choice, Buffer *game);

#endif

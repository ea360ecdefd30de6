// A game's files to one pack: includes merged and maps expanded, so that the result needs no file.
#ifndef SAND_AUTHOR_PACK_H
#define SAND_AUTHOR_PACK_H
#include "author/files.h"
#include "author/sources.h"

// Each returns NULL after reporting problems. The engine validates the result.

// `game` is a folder holding game.yaml or game.json, or one such file.
const Json *pack_read(Sources *sources, const char *game);
// A case file's `game`: a path or the game itself, either relative to the file that the value was written in.
// A pack passes through unchanged, so this may be applied again after a patch that adds a `map` or an `include`.
const Json *pack_from_value(Sources *sources, const Json *game);

bool pack_find_main_file(const char *game, Buffer *path); // the one that pack_read starts from; false if there is none
// A game's cases.yaml, and then the documents in its tests/.
void list_case_files(const char *folder, FolderListing *found);

#endif

// A game as its files hold it, and the versions of it that variants and edits make.
#ifndef SAND_LAB_GAME_FILES_H
#define SAND_LAB_GAME_FILES_H
#include "author/sources.h"
#include "lab/batch/driver.h"

// It is not changed after it is read, so studies on several threads may share it.
typedef struct sand_project {
    const sand_host *host;
    const char *path; // NULL for a game that came as a pack
    Sources sources;
    const Json *pack; // before variants and edits
} ProjectFiles;

// False, with problems in `sources`. It does not check the game. Free it either way.
bool game_files_read(ProjectFiles *files, const sand_host *host, const char *path);
void game_files_free(ProjectFiles *files);

// All that decides one version of a game.
typedef struct GameRecipe {
    const sand_host *host;
    const Json *pack;
    Texts variants, edits;
    const Json *script; // or NULL
} GameRecipe;

typedef struct GameVersion {
    Game *game;
    Script script;
    Problems scratch; // holds the script
} GameVersion;

// Only a version that fails to load adds to `problems`, as its warnings would repeat the original's. Close it either
// way.
sand_result version_open(GameVersion *version, const GameRecipe *recipe, Problems *problems);
void version_close(GameVersion *version);
Setup version_setup(const GameVersion *version, Setup original); // on the level of the same id, which may be NULL

// Loads a version with its warnings. The script is in the arena of `problems`.
sand_result recipe_load(const GameRecipe *recipe, Problems *problems, Game **game, Script *script);

const Definition *level_find(const Game *game, const char *id, Problems *problems); // NULL after a problem

#endif

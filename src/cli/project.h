// A game as the command line names it: its files, variants, edits, script and levels.
#ifndef SAND_CLI_PROJECT_H
#define SAND_CLI_PROJECT_H
#include "author/sources.h"
#include "cli/options.h"
#include "lab/batch/driver.h"

typedef struct Project {
    const Options *options;
    const char *path;
    Sources sources;
    const Json *pack; // before variants and edits
    const Json *script_source;
    Game *game;
    Script script;
    ARRAY(const Definition *) levels; // those of --level, or all
} Project;

// False after saying why. Close it either way.
bool project_open(Project *project, const Options *options, const char *path);
void project_close(Project *project);

// project_open, leaving the problems in `sources` unprinted. `thorough` checks the variants not applied too.
sand_result project_load(Project *project, const Options *options, const char *path, bool thorough);

// Prints and forgets the problems, and explains a result that came with none. True if the result is not an error.
bool project_accept(Project *project, sand_result result);
bool problems_accept(const Sources *sources, Problems *problems, sand_result result);

// From the options. `bot` plays when there is no --bot, and may be NULL.
Setup project_setup(const Project *project, const Definition *level, const char *const *bot);

// Each is false after complaining.
bool check_written(const char *path, const char *failure);          // takes what author/files.h returns
bool check_not_source(const Project *project, const char *path);    // so that no output replaces the game's own files
bool write_output(const char *path, const char *text, size_t size); // to standard output if the path is NULL

#endif

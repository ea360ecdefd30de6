// A working copy as the studio's page is shown it; web/src/studio/server.ts has the members' types.
#ifndef SAND_CLI_WEB_STUDIO_SNAPSHOT_H
#define SAND_CLI_WEB_STUDIO_SNAPSHOT_H
#include "author/editing/working_copy.h"
#include "cli/web/assets.h"

typedef struct CheckedCopy {
    Sources sources; // with the game's problems
    const Json *pack;
    Game *game; // NULL if it has errors
    Assets assets;
} CheckedCopy;

PackCheck check_as_the_verb_does;

void checked_copy_open(CheckedCopy *checked, const WorkingCopy *copy);
void checked_copy_close(CheckedCopy *checked);
// Members of an open object: the texts, the document, what its definitions inherit, and its problems.
void checked_copy_write(const CheckedCopy *checked, const WorkingCopy *copy, JsonWriter *writer);

#endif

// The files under src/cli/starters, which the build embeds.
#ifndef SAND_CLI_STARTERS_H
#define SAND_CLI_STARTERS_H
#include <stddef.h>

typedef struct StarterFile {
    const char *ruleset, *name;
    const char *text;
    size_t size;
} StarterFile;

extern const StarterFile starter_files[]; // ends with a NULL ruleset

#endif

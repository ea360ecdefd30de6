// The files that the build puts inside the program: a folder for each ruleset's starter game, and "web".
#ifndef SAND_CLI_BUILTIN_H
#define SAND_CLI_BUILTIN_H
#include <stddef.h>

typedef struct BuiltinFile {
    const char *folder, *name;
    const char *text;
    size_t size;
} BuiltinFile;

extern const BuiltinFile builtin_files[]; // ends with a NULL folder

#endif

// Gives a definition another id, wherever it is named.
#ifndef SAND_AUTHOR_RENAMING_RENAMING_H
#define SAND_AUTHOR_RENAMING_RENAMING_H
#include "author/editing/working_copy.h"

// `path` is a list of keys. False after a problem.
bool rename_definition(WorkingCopy *copy, const Json *path, const char *id);

#endif

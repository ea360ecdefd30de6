// Writing a starter game, for `init` and the studio.
#ifndef SAND_CLI_VERBS_INIT_H
#define SAND_CLI_VERBS_INIT_H
#include <stdbool.h>

bool starter_write(const char *starter, const char *folder); // overwrites nothing; false after complaining

#endif

// The JSON Schema, which `schema` prints and `init` leaves beside a new game.
#ifndef SAND_CLI_VERBS_SCHEMA_H
#define SAND_CLI_VERBS_SCHEMA_H
#include "sim/ruleset.h"

const Ruleset *find_ruleset(const char *name);               // NULL after complaining
bool write_schema(const Ruleset *ruleset, const char *path); // NULLs: every ruleset, standard output

#endif

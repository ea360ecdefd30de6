// The rulesets that a pack can name.
#ifndef SAND_ENGINE_RULESETS_H
#define SAND_ENGINE_RULESETS_H
#include "sim/ruleset.h"

const Ruleset *ruleset_at(uint32_t index);     // NULL past the last
const Ruleset *ruleset_find(const char *name); // in any letter case; NULL if there is none

// The JSON Schema of a pack, as one value. With a NULL ruleset it covers them all. False if memory ran out.
bool ruleset_write_schema(const Ruleset *ruleset, JsonWriter *writer);

#endif

// YAML to a Json tree. libyaml reads YAML 1.1's syntax, and scalars get their types by 1.2's core schema.
#ifndef SAND_AUTHOR_YAML_READ_H
#define SAND_AUTHOR_YAML_READ_H
#include "author/sources.h"

// NULL after reporting a problem. An alias shares its anchor's children, so the tree is no larger than the text.
const Json *yaml_read(Sources *sources, uint32_t source, const char *text, size_t size);
// The same for YAML held in a value of another file, whose position every value and problem then takes.
const Json *yaml_read_within(Sources *sources, const Json *text);

// Gives a value the type that the core schema gives unquoted text, with a number respelt as JSON would have it.
// Returns NULL, or why JSON cannot hold it.
const char *yaml_resolve(Arena *arena, Json *value);

#endif

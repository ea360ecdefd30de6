// The files behind a document. Every Json value read here remembers its file and position, so a problem that the
// engine finds in the tree prints as file:line:column.
#ifndef SAND_AUTHOR_SOURCES_H
#define SAND_AUTHOR_SOURCES_H
#include "base/problems.h"

#define UTF8_BOM "\xef\xbb\xbf"

// Text to read in place of a file, to try a change before it is written.
typedef struct SourceOverlay {
    const char *path;
    const Buffer *text;
} SourceOverlay;

// Zero is an empty one. It owns every tree that it returns.
typedef struct Sources {
    Arena arena;
    Problems problems;         // hand these to the engine too
    ARRAY(const char *) names; // Json.source N is item N - 1; source 0 is no file
    size_t bytes_read;         // by every read so far, with aliases and compressed data expanded
    ARRAY(SourceOverlay) overlays;
} Sources;

// Each returns NULL after reporting a problem.

// JSON if the name ends in .json, and otherwise YAML. `named_by` is the value that asked for the file, where a file
// that cannot be read is reported; NULL for the command line.
const Json *sources_read(Sources *sources, const char *path, const Json *named_by);
// YAML from an argument or a test. `name` stands for the file in messages, as in "--set". Empty text is null.
const Json *sources_parse(Sources *sources, const char *name, const char *text, size_t size);
// The path that a text value names, as seen from the file that it was written in.
const char *sources_path(Sources *sources, const Json *value);

// For readers of other formats: the file's text as UTF-8 with no BOM. Returns its source, or 0 after a problem.
uint32_t sources_load(Sources *sources, const char *path, const Json *named_by, Buffer *text);
bool sources_out_of_memory(Sources *sources); // reports it, and returns false

uint32_t sources_add(Sources *sources, const char *name);          // a source for a caller's own json_parse
const char *sources_name(const Sources *sources, uint32_t source); // NULL for 0

// Appends a line for each problem, in order of file and position, and safe for a terminal:
//   game.yaml:14:7: error: levels.first: unknown field "nmae"; did you mean "name"?
void sources_format(const Sources *sources, const Problems *problems, Buffer *out, bool colour);
// The same as JSON: [{code, severity, file, line, column, path, message}].
void sources_write(const Sources *sources, const Problems *problems, JsonWriter *writer, const char *key);
void sources_free(Sources *sources);

// For an error that came with no problem, as those of a game in play do.
const char *failure_text(sand_result error);

#endif

// The text of a YAML or JSON file, and the smallest changes to it that turn one tree into another.
#ifndef SAND_AUTHOR_EDITING_SPLICES_H
#define SAND_AUTHOR_EDITING_SPLICES_H
#include "base/json.h"

typedef struct Splice {
    size_t from, to;
    const char *text;
} Splice;

typedef struct SourceText {
    Buffer text; // UTF-8 with no BOM
    bool is_json;
    Arena arena;
    ARRAY(size_t) line_starts;
    ARRAY(Splice) splices;
    Position last_place; // the latest one looked up, from which the next on its line is counted
    size_t last_offset;
} SourceText;

// `old` was read from this text.
void splice_differences(SourceText *source, const Json *old, const Json *wanted);
void splice_after(SourceText *source, const Json *old, const Json *member); // into the map that `old` is written in
bool splices_apply(SourceText *source, Buffer *out);                        // false if two overlap, or memory ran out
void source_text_free(SourceText *source);

void print_flow(Buffer *out, const Json *value, bool as_json); // on one line, as a person would write it

#endif

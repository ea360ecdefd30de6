// The text of a YAML or JSON file, and the smallest changes to it that turn one tree into another.
#ifndef SAND_AUTHOR_EDITING_TEXT_EDITS_H
#define SAND_AUTHOR_EDITING_TEXT_EDITS_H
#include "base/json.h"

// Replaces the bytes from `from` up to `to`.
typedef struct TextEdit {
    size_t from, to;
    const char *text;
} TextEdit;

typedef struct EditedText {
    Buffer text; // as it was read: UTF-8 with no BOM
    bool is_json;
    bool writes_blocks; // a new value that is too long for one line is written in several
    Arena arena;
    ARRAY(size_t) line_starts;
    ARRAY(TextEdit) edits;
    Position last_place; // the latest one looked up, from which the next on its line is counted
    size_t last_offset;
} EditedText;

// Each of these adds edits. `old` was read from this text.
void text_edit_value(EditedText *source, const Json *old, const Json *wanted);
void text_insert_after(EditedText *source, const Json *old, const Json *member); // into the map that holds `old`
void text_rename_key(EditedText *source, const Json *member, const char *key);

bool text_edits_apply(EditedText *source, Buffer *out); // false if two overlap, or memory ran out
void edited_text_free(EditedText *source);

#endif

// Where the values of a tree stand in the text that it was read from, as offsets in bytes.
#ifndef SAND_AUTHOR_EDITING_TEXT_SPANS_H
#define SAND_AUTHOR_EDITING_TEXT_SPANS_H
#include "author/editing/text_edits.h"

bool value_is_container(const Json *value);
bool position_is_before(Position first, Position second);
// False for a member that `<<` merged in from an anchor, which is written further up.
bool is_written_in(const Json *container, const Json *item);

// Columns count characters, not bytes. It goes on from the last place found, so one long line costs no more than many.
size_t text_offset(EditedText *source, Position place);
size_t value_start(EditedText *source, const Json *value); // after any anchor or tag
size_t value_end(EditedText *source, const Json *value);
size_t past_quoted(const char *text, size_t at);
size_t line_end(const char *text, size_t at);
size_t back_over_indent(const char *text, size_t at); // the line's start if only spaces lead up to `at`, or else `at`
const char *text_line_break(const EditedText *source);

// Text in the lines under a `|` or `>`.
typedef struct BlockScalar {
    size_t indicators_end, header_end; // a comment may stand between them
    size_t end;                        // of its last line
    size_t indent;                     // 0 if it has no text
} BlockScalar;

bool is_block_scalar(const char *text, size_t start, const Json *value);
BlockScalar find_block_scalar(const char *text, size_t start, const Json *value);

void text_add_edit(EditedText *source, size_t from, size_t to, Buffer *text); // frees the text

#endif

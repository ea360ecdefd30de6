// Json values as YAML text.
#ifndef SAND_AUTHOR_YAML_WRITE_H
#define SAND_AUTHOR_YAML_WRITE_H
#include "base/json.h"

// On one line, as a person would write it: {max: 3, traits: [a, b]}. With `as_json`, all text is in quotes.
void yaml_print_flow(Buffer *out, const Json *value, bool as_json);
void yaml_print_quoted(Buffer *out, const char *text, char quote);     // in double quotes where single ones will not do
void yaml_print_member(Buffer *out, const Json *member, bool as_json); // the same after its key and a colon

bool yaml_fits_line(const Json *value, size_t column); // whether it reads well in the flow style, from that column on
// A list or map in lines of its own, where the key or the dash is `indent` spaces in. Parts that fit stay on one line.
void yaml_print_block_value(Buffer *out, const Json *value, const char *line_break, size_t indent); // from the colon on
void yaml_print_block_member(Buffer *out, const Json *member, const char *line_break, size_t indent);
void yaml_print_block_item(Buffer *out, const Json *item, const char *line_break, size_t indent); // of any type

// Whether text can stand, as it is, in the lines under a `|` or `>`.
bool yaml_fits_block(const char *text);
// The `|` or `>` and its chomping indicator. Text is folded only if `prefer_folded`, and it is one paragraph.
void yaml_print_block_header(Buffer *out, const char *text, bool prefer_folded);
// The lines that follow that header. Each begins with `line_break` and then `indent` spaces.
void yaml_print_block_lines(Buffer *out, const char *text, bool prefer_folded, const char *line_break, size_t indent);

#endif

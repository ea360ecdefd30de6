// Finds a place of a game's files in its ruleset's field tables, so that no tool has to know a ruleset.
#ifndef SAND_AUTHOR_TABLES_H
#define SAND_AUTHOR_TABLES_H
#include "sim/ruleset.h"

// Zero is a place that the tables do not describe, such as the inside of `view` or of an ability.
typedef struct TableCursor {
    const Field *field; // NULL at the root and at a definition
    const Shape *shape; // if a struct stands here
    bool is_definition;
} TableCursor;

const Ruleset *ruleset_of_pack(const Json *pack); // NULL if it names none that is built in

TableCursor cursor_at_game(const Ruleset *ruleset);                // which may be NULL
TableCursor cursor_child(TableCursor cursor, const char *segment); // a field, a definition's id or an index
TableCursor cursor_item(TableCursor cursor);                       // of a list; anything else stays where it is
const char *cursor_shorthand(TableCursor cursor); // the field that a value other than a map stands for, or NULL
bool cursor_is(TableCursor cursor, FieldType type);

uint32_t segment_index(const char *segment); // UINT32_MAX unless the segment of a path is a number

#endif

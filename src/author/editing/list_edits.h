// Changes a list in its text item by item, so that the items that stay keep their layout and comments.
#ifndef SAND_AUTHOR_EDITING_LIST_EDITS_H
#define SAND_AUTHOR_EDITING_LIST_EDITS_H
#include "author/editing/text_edits.h"

bool text_edit_list(EditedText *source, const Json *old, const Json *wanted); // false if it must be replaced whole

#endif

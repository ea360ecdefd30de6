// What an editor asks of a game's files, as a JSON list. Each item is one of:
//   {path: [KEY...], value, was, beside}   sets a value, or without `value` removes it. `was` is what the editor saw
//                                          there, if anything. A new definition joins the file of the id `beside`.
//   {path: [SECTION, ID], rename: ID}      renames a definition, and whatever names it
//   {file: NAME, text, was}                replaces a file's whole text
#ifndef SAND_AUTHOR_EDITING_CHANGES_H
#define SAND_AUTHOR_EDITING_CHANGES_H
#include "author/editing/working_copy.h"

// Changes the texts, each as little as it can, and does not check the game. False after a problem, and the copy must
// then not be saved.
bool changes_apply(WorkingCopy *copy, const Json *changes);

#endif

// Saves a working copy, and keeps the texts that it replaced, so that undoing restores the very bytes.
#ifndef SAND_AUTHOR_EDITING_UNDO_H
#define SAND_AUTHOR_EDITING_UNDO_H
#include "author/editing/working_copy.h"

typedef struct FileVersions {
    Buffer path, before, after;
} FileVersions;

typedef struct UndoStep {
    ARRAY(FileVersions) files;
} UndoStep;

// Zero is an empty one. The oldest steps are forgotten once they all take too much memory.
typedef struct UndoHistory {
    ARRAY(UndoStep) steps;
    uint32_t done; // the others have been undone
} UndoHistory;

// Each is false after a problem in the copy, as when one of the step's files has since been changed elsewhere.
bool undo_history_save(UndoHistory *history, WorkingCopy *copy);
bool undo_history_undo(UndoHistory *history, WorkingCopy *copy);
bool undo_history_redo(UndoHistory *history, WorkingCopy *copy);
void undo_history_free(UndoHistory *history);

#endif

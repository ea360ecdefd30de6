// The game that the studio has open. Its files are the truth: each request starts from them as they are.
#ifndef SAND_CLI_WEB_STUDIO_SESSION_H
#define SAND_CLI_WEB_STUDIO_SESSION_H
#include "author/editing/undo.h"
#include "cli/web/studio/snapshot.h"

typedef struct EditSession {
    Buffer main_file;
    char *folder; // its real path
    UndoHistory history;
    CheckedCopy good; // the last game without errors, if there has been one
    Buffer json;      // for the page
    char version[17]; // changes with the rest of the JSON
    uint64_t stamp;   // of the files as they were read; 0 to read them again
} EditSession;

bool session_open(EditSession *session, const char *game); // false if there is none. Close it either way
void session_refresh(EditSession *session);                // quick when no file has changed
void session_close(EditSession *session);

// Each writes members of the answer: `saved`, any `notices` of why not, and the new `state`. Changes that leave the
// game with errors are not saved, and come back as a `draft`.
void session_edit(EditSession *session, const Json *changes, JsonWriter *answer);
void session_undo(EditSession *session, bool is_redo, JsonWriter *answer);

#endif

// A game's own files in memory, where they can be changed and checked before any is saved.
#ifndef SAND_AUTHOR_EDITING_WORKING_COPY_H
#define SAND_AUTHOR_EDITING_WORKING_COPY_H
#include "author/editing/text_edits.h"
#include "author/sources.h"
#include "sim/game.h"

// The main file, one that it includes, or a companion.
typedef struct WorkingFile {
    const char *path;
    const char *name; // from the game's folder; NULL if it is outside that, and so is never changed
    Buffer saved, text;
    bool has_cases; // of this game
} WorkingFile;

// Loads a pack, with whatever further checks the caller has.
typedef sand_result PackCheck(const Json *pack, Problems *problems, Game **game);

typedef struct WorkingCopy {
    const char *folder; // a real path
    PackCheck *check;
    Arena arena;
    ARRAY(WorkingFile *) files;      // the main one first
    ARRAY(WorkingFile *) companions; // maps and case files, once a renaming has had to read them
    Problems problems;               // of reading, changing and saving; not those of the game
} WorkingCopy;

// False after a problem. Close it either way.
bool working_copy_open(WorkingCopy *copy, const char *main_file, const char *folder, PackCheck *check);
void working_copy_close(WorkingCopy *copy);
bool working_copy_follow_includes(WorkingCopy *copy); // takes in any file that a changed text now includes
WorkingFile *working_copy_file(const WorkingCopy *copy, const char *name); // NULL if it has none
WorkingFile *working_copy_companion(WorkingCopy *copy, const char *path);  // NULL if it cannot be read

// These read the texts as they stand, into an empty `sources`, which takes the game's problems. NULL after one.
const Json *working_copy_document(const WorkingCopy *copy, Sources *sources); // includes merged, maps not expanded
const Json *working_copy_pack(const WorkingCopy *copy, Sources *sources);     // and maps expanded
const Json *working_copy_load(const WorkingCopy *copy, Sources *sources, Game **game); // the pack; the game may be NULL
// Frees them. If memory ran out in them, what they showed cannot be trusted, so the copy will not be saved.
void working_copy_free_sources(WorkingCopy *copy, Sources *sources);

// One file's own tree, and its text ready for edits, which working_file_take_edits then makes.
const Json *working_file_read(const WorkingFile *file, Sources *sources, EditedText *source);
bool working_file_take_edits(WorkingFile *file, EditedText *source);

// The part of the real path of `path` that follows `folder`, or NULL if it leads outside. Of a file that is not there
// it goes by the folder that would hold it.
const char *name_within(Arena *arena, const char *folder, const char *path);

#endif

// Writing outputs without destroying anyone's work. An output replaces only a file of its own kind that Sandtable
// wrote. An output folder keeps a manifest of what was written there, so that a later run can remove what is stale.
#ifndef SAND_AUTHOR_OUTPUTS_H
#define SAND_AUTHOR_OUTPUTS_H
#include "author/files.h"

#define STRATEGY_FILE_HEADING \
    "# Strategies from Sandtable. Add this file to the game's `include`, and use --bot greedy:strategy=ID.\n"
#define DECK_FILE_HEADING "# Decks from Sandtable. Copy those that you want into the game.\n"

typedef enum OutputKind {
    OUTPUT_PACK,
    OUTPUT_SCHEMA,
    OUTPUT_RECORDING,
    OUTPUT_PLAYER_PAGE,
    OUTPUT_ASSET,       // a picture or sound, named by the hash of its bytes
    OUTPUT_REPORT,      // report.json
    OUTPUT_REPORT_PAGE, // report.html
    OUTPUT_GAMES_TABLE, // games.csv
    OUTPUT_STRATEGIES,  // strategies.yaml
    OUTPUT_DECKS,       // decks.yaml
} OutputKind;

// As in files.h, each returns NULL, or why it failed, as text that follows "cannot write PATH: ".

// Whether `path` may be written: it is absent, empty, a device or pipe, or an earlier output of this kind.
// Ask before long work, so that a refusal comes early.
const char *output_check(const char *path, OutputKind kind);

// Each purpose has its own manifest, so a site and a study can share a folder.
typedef enum FolderPurpose { FOLDER_FOR_SITE, FOLDER_FOR_STUDY } FolderPurpose;

typedef struct ManifestEntry {
    const char *name; // within the folder
    uint64_t hash;    // of the bytes that were written
    bool is_current;  // this run wrote it
} ManifestEntry;

typedef struct OutputFolder {
    const char *path; // not copied
    FolderPurpose purpose;
    Buffer file; // the path of the file last worked on, which is the one that a failure is about
    Arena arena;
    ARRAY(ManifestEntry) entries;
} OutputFolder;

// Reads the manifest. It writes nothing, and the folder need not exist yet. Free it either way.
const char *output_folder_open(OutputFolder *folder, const char *path, FolderPurpose purpose);
// Like output_check, but it also refuses an output that has been edited since it was written.
const char *output_folder_check(OutputFolder *folder, const char *name, OutputKind kind);
// Checks, then writes. `name` may start with a subfolder; folders are made as needed.
const char *output_folder_write(OutputFolder *folder, const char *name, OutputKind kind, const void *bytes,
                                size_t size);
// The same for output too large to hold: open a draft, write to its stream, then commit it here or abandon it.
const char *output_folder_draft(OutputFolder *folder, const char *name, OutputKind kind, FileDraft *draft);
const char *output_folder_commit(OutputFolder *folder, const char *name, FileDraft *draft);
// Call once all is written. Removes the files of earlier runs that this one did not write and that nobody has edited.
const char *output_folder_finish(OutputFolder *folder);
void output_folder_free(OutputFolder *folder); // does nothing to a zeroed one

#endif

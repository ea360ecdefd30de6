// Reading and writing whole files.
#ifndef SAND_AUTHOR_FILES_H
#define SAND_AUTHOR_FILES_H
#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

// Each returns NULL, or why it failed, as text that needs no freeing: "No such file or directory".

// Replaces the buffer's contents. A pipe is read to its end, and one that nobody writes to is refused, not waited for.
// `limit` is DOCUMENT_LIMIT or STORED_LIMIT.
const char *file_read(const char *path, size_t limit, Buffer *out);
// The same for a regular file of any size, of which it reads no more than the first `size` bytes.
const char *file_read_start(const char *path, size_t size, Buffer *out);
// Atomic: a failure leaves what was there. Keeps an existing file's permissions and follows a symbolic link; a device
// or pipe, such as /dev/stdout, is written in place.
const char *file_write(const char *path, const void *bytes, size_t size);
const char *folder_make(const char *path); // with its parents; it may exist already

// The paths in a folder, in order of name, less those whose names start with a dot.
typedef struct FolderListing {
    ARRAY(const char *) paths;
    Arena arena;
} FolderListing;

// The listing is empty after a failure. Its `arena.failed` says whether memory ran out.
const char *folder_list(const char *folder, FolderListing *listing);
void folder_listing_free(FolderListing *listing);

// An atomic write, for output too large to hold. Write to `stream`, then commit or abandon.
typedef struct FileDraft {
    FILE *stream;
    char *path, *temporary;
} FileDraft;

const char *draft_open(FileDraft *draft, const char *path);
const char *draft_commit(FileDraft *draft); // also reports any earlier failed write
void draft_abandon(FileDraft *draft);       // does nothing to a zeroed or committed draft

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);                              // a regular one, or a link to one
bool path_holds_data(const char *path);                           // it is a regular file, and not empty
bool path_has_extension(const char *path, const char *extension); // such as ".json", in any letter case
bool path_names_document(const char *path);                       // it ends as a YAML or JSON file does
const char *path_name(const char *path);                          // what follows its last separator
// What follows `folder` in `path`, without the separator, or NULL if it is outside. Both are real paths.
const char *path_within(const char *folder, const char *path);
// `path` as seen from the folder that holds `file`. NULL if the arena fails.
const char *path_beside(Arena *arena, const char *file, const char *path);

#endif

// Files and folders. Paths are UTF-8 on every system, and a call that fails sets errno.
#ifndef SAND_SYSTEM_FILESYSTEM_H
#define SAND_SYSTEM_FILESYSTEM_H
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

// What ends a folder's name in a path that a user typed. The paths that these calls return have only "/".
#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_LINK, PATH_PIPE, PATH_DEVICE } PathKind;

typedef struct PathStatus {
    PathKind kind;
    uint64_t size;
    uint64_t device, number; // both are equal for two names of one file
    time_t changed;
} PathStatus;

PathStatus system_status(const char *path);      // of what a link leads to
PathStatus system_link_status(const char *path); // of the link itself
PathStatus system_stream_status(FILE *stream);
bool system_is_absolute(const char *path);
bool system_may_write(const char *path);
char *system_real_path(const char *path); // absolute and with no links, for the caller to free; NULL if it is missing

typedef enum OpenMode {
    OPEN_TO_READ,   // without waiting for a pipe's writer
    OPEN_TO_WRITE,  // emptied first
    OPEN_NEW,       // EEXIST if it is there already
    OPEN_TO_APPEND, // and to read
} OpenMode;

FILE *system_open(const char *path, OpenMode mode); // in binary, and not passed on to child processes
bool system_sync(FILE *stream);                     // flushes it, as far as the disk
int64_t system_size_to_end(FILE *stream);           // moves to the end; -1 on failure
bool system_truncate(FILE *stream, uint64_t size);
void system_copy_permissions(const char *from, FILE *to);

bool system_replace(const char *from, const char *to); // renames atomically, over what is there
bool system_remove(const char *path);                  // a file that is not open, or an empty folder
bool system_make_folder(const char *path);
// Calls `visit` with each name in the folder, "." and ".." included, in no particular order.
bool system_list(const char *folder, void (*visit)(void *context, const char *name), void *context);

// Held until it is released or the process ends. Zero is one that is not held.
typedef struct FolderLock {
    void *handle;
} FolderLock;

// False only if another process holds it. Some network file systems cannot lock, and work there goes on without.
bool system_lock_folder(FolderLock *lock, const char *folder);
void system_unlock_folder(FolderLock *lock);

#endif

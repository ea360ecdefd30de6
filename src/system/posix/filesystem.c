// Files and folders on Linux and macOS.
#include "system/filesystem.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static PathKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) return PATH_FILE;
    if (S_ISDIR(mode)) return PATH_FOLDER;
    if (S_ISLNK(mode)) return PATH_LINK;
    return S_ISFIFO(mode) ? PATH_PIPE : PATH_DEVICE;
}

static PathStatus status_of(int result, const struct stat *found) {
    if (result != 0) return (PathStatus){0};
    return (PathStatus){kind_of(found->st_mode), (uint64_t)found->st_size, (uint64_t)found->st_dev,
                        (uint64_t)found->st_ino, found->st_ctime};
}

PathStatus system_status(const char *path) {
    struct stat found;
    return status_of(stat(path, &found), &found);
}

PathStatus system_link_status(const char *path) {
    struct stat found;
    return status_of(lstat(path, &found), &found);
}

PathStatus system_stream_status(FILE *stream) {
    struct stat found;
    return status_of(fstat(fileno(stream), &found), &found);
}

bool system_is_absolute(const char *path) {
    return path[0] == '/';
}

bool system_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

FILE *system_open(const char *path, OpenMode mode) {
    static const int FLAGS[] = {[OPEN_TO_READ] = O_RDONLY | O_NONBLOCK,
                                [OPEN_TO_WRITE] = O_WRONLY | O_CREAT | O_TRUNC,
                                [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
                                [OPEN_TO_APPEND] = O_RDWR | O_CREAT | O_APPEND};
    const int file = open(path, FLAGS[mode] | O_CLOEXEC, 0666);
    if (file < 0) return NULL;
    if (mode == OPEN_TO_READ) fcntl(file, F_SETFL, 0); // only the opening must not wait
    FILE *stream = fdopen(file, mode == OPEN_TO_READ ? "rb" : mode == OPEN_TO_APPEND ? "a+b" : "wb");
    if (!stream) close(file);
    return stream;
}

bool system_sync(FILE *stream) {
    return fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
}

int64_t system_size_to_end(FILE *stream) {
    return fseeko(stream, 0, SEEK_END) == 0 ? ftello(stream) : -1;
}

bool system_truncate(FILE *stream, uint64_t size) {
    return ftruncate(fileno(stream), (off_t)size) == 0;
}

void system_copy_permissions(const char *from, FILE *to) {
    struct stat found;
    if (stat(from, &found) == 0) fchmod(fileno(to), found.st_mode & 0777);
}

bool system_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_remove(const char *path) {
    return remove(path) == 0;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_list(const char *folder, void (*visit)(void *context, const char *name), void *context) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    for (const struct dirent *entry; (entry = readdir(listing));) visit(context, entry->d_name);
    closedir(listing);
    return true;
}

bool system_lock_folder(FolderLock *lock, const char *folder) {
    lock->handle = opendir(folder);
    return !lock->handle || flock(dirfd(lock->handle), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void system_unlock_folder(FolderLock *lock) {
    if (lock->handle) closedir(lock->handle);
    lock->handle = NULL;
}

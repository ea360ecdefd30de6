// Reading and writing whole files.
#include "author/files.h"

#include "base/json.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *too_large(size_t limit) {
    return limit == STORED_LIMIT ? "it is larger than the limit of 1 GiB" : "it is larger than the limit of 64 MiB";
}

static const char *read_to_end(int file, size_t limit, Buffer *out) {
    char block[1 << 16];
    for (;;) {
        ssize_t size = read(file, block, sizeof block);
        if (size == 0) return NULL;
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) return strerror(errno);
        if ((size_t)size > limit - out->size) return too_large(limit);
        buffer_append(out, block, (size_t)size);
        if (out->failed) return strerror(ENOMEM);
    }
}

static const char *read_open_file(int file, size_t limit, Buffer *out) {
    struct stat status;
    if (fstat(file, &status) != 0 || fcntl(file, F_SETFL, 0) != 0) return strerror(errno);
    if (S_ISDIR(status.st_mode)) return "it is a folder, not a file";
    if (S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit) return too_large(limit);
    const char *failure = read_to_end(file, limit, out);
    if (!failure && out->size == 0 && S_ISFIFO(status.st_mode)) return "it is a pipe that nothing writes to";
    return failure;
}

const char *file_read(const char *path, size_t limit, Buffer *out) {
    buffer_clear(out);
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); // a blocking open would wait for a pipe's writer
    if (file < 0) return strerror(errno);
    const char *failure = read_open_file(file, limit, out);
    close(file);
    return failure;
}

const char *file_read_start(const char *path, size_t size, Buffer *out) {
    buffer_clear(out);
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    char block[BUFSIZ];
    while (out->size < size && !out->failed) {
        size_t wanted = size - out->size < sizeof block ? size - out->size : sizeof block;
        size_t got = fread(block, 1, wanted, stream);
        if (!got) break;
        buffer_append(out, block, got);
    }
    const char *failure = ferror(stream) ? strerror(errno) : out->failed ? strerror(ENOMEM) : NULL;
    fclose(stream);
    return failure;
}

// Unlike mkstemp, this gives the permissions of any new file, which umask() cannot be asked for among threads.
static FILE *open_temporary(FileDraft *draft) {
    for (unsigned attempt = 0;; attempt++) {
        char *name = NULL;
        if (asprintf(&name, "%s.%d-%u.tmp", draft->path, (int)getpid(), attempt) < 0) return NULL;
        FILE *stream = fopen(name, "wbx");
        if (stream) {
            draft->temporary = name;
            return stream;
        }
        int error = errno;
        free(name);
        errno = error;
        if (error != EEXIST) return NULL;
    }
}

static const char *draft_fail(FileDraft *draft) {
    const char *failure = strerror(errno ? errno : EIO);
    draft_abandon(draft);
    return failure;
}

const char *draft_open(FileDraft *draft, const char *path) {
    *draft = (FileDraft){0};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        draft->stream = fopen(path, "wb");
        return draft->stream ? NULL : draft_fail(draft);
    }
    if (exists && access(path, W_OK) != 0) return draft_fail(draft);
    draft->path = exists ? realpath(path, NULL) : strdup(path);
    if (draft->path) draft->stream = open_temporary(draft);
    if (!draft->stream) return draft_fail(draft);
    if (exists) fchmod(fileno(draft->stream), status.st_mode & 0777);
    return NULL;
}

const char *draft_commit(FileDraft *draft) {
    if (fflush(draft->stream) != 0 || ferror(draft->stream)) return draft_fail(draft);
    if (draft->temporary && fsync(fileno(draft->stream)) != 0) return draft_fail(draft);
    int closed = fclose(draft->stream);
    draft->stream = NULL;
    if (closed != 0 || (draft->temporary && rename(draft->temporary, draft->path) != 0)) return draft_fail(draft);
    free(draft->temporary);
    free(draft->path);
    *draft = (FileDraft){0};
    return NULL;
}

void draft_abandon(FileDraft *draft) {
    if (draft->stream) fclose(draft->stream);
    if (draft->temporary) unlink(draft->temporary);
    free(draft->temporary);
    free(draft->path);
    *draft = (FileDraft){0};
}

const char *file_write(const char *path, const void *bytes, size_t size) {
    FileDraft draft;
    const char *failure = draft_open(&draft, path);
    if (failure) return failure;
    if (size && fwrite(bytes, 1, size, draft.stream) != size) return draft_fail(&draft);
    return draft_commit(&draft);
}

const char *folder_make(const char *path) {
    char *parent = strdup(path);
    if (!parent) return strerror(errno);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777); // a failure that matters shows in the last step
        *slash = '/';
    }
    free(parent);
    if (mkdir(path, 0777) == 0) return NULL;
    int error = errno;
    return path_is_folder(path) ? NULL : strerror(error == EEXIST ? ENOTDIR : error);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_holds_data(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

void path_print_for_glob(Buffer *pattern, const char *path) {
    for (; *path; path++) {
        if (strchr("*?[\\", *path)) buffer_print(pattern, "\\");
        buffer_append(pattern, path, 1);
    }
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_equals_any_case(dot, extension);
}

const char *path_beside(Arena *arena, const char *file, const char *path) {
    const char *slash = strrchr(file, '/');
    size_t folder_length = slash && path[0] != '/' ? (size_t)(slash - file) + 1 : 0;
    size_t size = strlen(path) + 1;
    char *joined = arena_new(arena, folder_length + size, 1);
    if (!joined) return NULL;
    memcpy(joined, file, folder_length);
    memcpy(joined + folder_length, path, size);
    return joined;
}

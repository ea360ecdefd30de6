// Reading and writing whole files.
#include "author/files.h"

#include "base/json.h"
#include "system/filesystem.h"
#include "system/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *too_large(size_t limit) {
    return limit == STORED_LIMIT ? "it is larger than the limit of 1 GiB" : "it is larger than the limit of 64 MiB";
}

static const char *read_to_end(FILE *stream, size_t limit, Buffer *out) {
    char block[1 << 16];
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        if (size > limit - out->size) return too_large(limit);
        buffer_append(out, block, size);
        if (out->failed) return strerror(ENOMEM);
    }
    return ferror(stream) ? strerror(errno) : NULL;
}

static const char *read_open_file(FILE *stream, size_t limit, Buffer *out) {
    const PathStatus status = system_stream_status(stream);
    if (status.kind == PATH_FOLDER) return "it is a folder, not a file";
    if (status.kind == PATH_FILE && status.size > limit) return too_large(limit);
    const char *failure = read_to_end(stream, limit, out);
    if (!failure && out->size == 0 && status.kind == PATH_PIPE) return "it is a pipe that nothing writes to";
    return failure;
}

const char *file_read(const char *path, size_t limit, Buffer *out) {
    buffer_clear(out);
    FILE *stream = system_open(path, OPEN_TO_READ);
    if (!stream) return strerror(errno);
    const char *failure = read_open_file(stream, limit, out);
    fclose(stream);
    return failure;
}

const char *file_read_start(const char *path, size_t size, Buffer *out) {
    buffer_clear(out);
    FILE *stream = system_open(path, OPEN_TO_READ);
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
        Buffer name = {0};
        buffer_printf(&name, "%s.%u-%u.tmp", draft->path, (unsigned)process_id(), attempt);
        FILE *stream = name.failed ? NULL : system_open(name.data, OPEN_NEW);
        if (stream) {
            draft->temporary = name.data;
            return stream;
        }
        int error = name.failed ? ENOMEM : errno;
        buffer_free(&name);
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
    const PathKind kind = system_status(path).kind;
    const bool exists = kind != PATH_MISSING;
    if (kind == PATH_FOLDER) return strerror(EISDIR);
    if (exists && kind != PATH_FILE) {
        draft->stream = system_open(path, OPEN_TO_WRITE);
        return draft->stream ? NULL : draft_fail(draft);
    }
    if (exists && !system_may_write(path)) return draft_fail(draft);
    draft->path = exists ? system_real_path(path) : strdup(path);
    if (draft->path) draft->stream = open_temporary(draft);
    if (!draft->stream) return draft_fail(draft);
    if (exists) system_copy_permissions(path, draft->stream);
    return NULL;
}

const char *draft_commit(FileDraft *draft) {
    if (fflush(draft->stream) != 0 || ferror(draft->stream)) return draft_fail(draft);
    if (draft->temporary && !system_sync(draft->stream)) return draft_fail(draft);
    int closed = fclose(draft->stream);
    draft->stream = NULL;
    if (closed != 0 || (draft->temporary && !system_replace(draft->temporary, draft->path))) return draft_fail(draft);
    free(draft->temporary);
    free(draft->path);
    *draft = (FileDraft){0};
    return NULL;
}

void draft_abandon(FileDraft *draft) {
    if (draft->stream) fclose(draft->stream);
    if (draft->temporary) system_remove(draft->temporary);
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
    Buffer parent = {0};
    for (const char *end = strpbrk(path, PATH_SEPARATORS); end; end = strpbrk(end + 1, PATH_SEPARATORS)) {
        buffer_clear(&parent);
        buffer_append(&parent, path, (size_t)(end - path) + 1);
        system_make_folder(buffer_text(&parent)); // a failure that matters shows in the last step
    }
    buffer_free(&parent);
    if (system_make_folder(path)) return NULL;
    int error = errno;
    return path_is_folder(path) ? NULL : strerror(error == EEXIST ? ENOTDIR : error);
}

typedef struct ListingInProgress {
    FolderListing *listing;
    const char *inside; // the folder's path, with a separator at its end
    bool failed;
} ListingInProgress;

static void list_name(void *context, const char *name) {
    ListingInProgress *progress = context;
    if (name[0] == '.') return;
    const char *path = path_beside(&progress->listing->arena, progress->inside, name);
    const char **slot = path ? ARRAY_PUSH(NULL, progress->listing->paths) : NULL;
    if (slot) *slot = path;
    progress->failed |= !slot;
}

static bool path_before(const void *first, const void *second, void *unused) {
    (void)unused;
    return strcmp(*(const char *const *)first, *(const char *const *)second) < 0;
}

const char *folder_list(const char *folder, FolderListing *listing) {
    *listing = (FolderListing){.paths.items = NULL};
    Buffer inside = {0};
    buffer_printf(&inside, "%s%s", folder, *path_name(folder) ? "/" : "");
    ListingInProgress progress = {listing, buffer_text(&inside), inside.failed};
    const char *failure = system_list(folder, list_name, &progress) ? NULL : strerror(errno);
    if (progress.failed) failure = strerror(ENOMEM);
    buffer_free(&inside);
    if (failure) folder_listing_free(listing);
    listing->arena.failed = progress.failed;
    sort_items(listing->paths.items, listing->paths.count, sizeof *listing->paths.items, path_before, NULL);
    return failure;
}

void folder_listing_free(FolderListing *listing) {
    array_free(NULL, &listing->paths.raw);
    arena_free(&listing->arena);
}

bool path_exists(const char *path) {
    return system_status(path).kind != PATH_MISSING;
}

bool path_is_folder(const char *path) {
    return system_status(path).kind == PATH_FOLDER;
}

bool path_is_file(const char *path) {
    return system_status(path).kind == PATH_FILE;
}

bool path_holds_data(const char *path) {
    const PathStatus status = system_status(path);
    return status.kind == PATH_FILE && status.size > 0;
}

const char *path_name(const char *path) {
    for (const char *end; (end = strpbrk(path, PATH_SEPARATORS));) path = end + 1;
    return path;
}

const char *path_within(const char *folder, const char *path) {
    const size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) return NULL;
    if (!path[length] || !*path_name(folder)) return path + length; // only a root ends with a separator
    return path[length] == '/' ? path + length + 1 : NULL;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_equals_any_case(dot, extension);
}

bool path_names_document(const char *path) {
    return path_has_extension(path, ".yaml") || path_has_extension(path, ".yml") || path_has_extension(path, ".json");
}

const char *path_beside(Arena *arena, const char *file, const char *path) {
    size_t folder_length = system_is_absolute(path) ? 0 : (size_t)(path_name(file) - file);
    size_t size = strlen(path) + 1;
    char *joined = arena_new(arena, folder_length + size, 1);
    if (!joined) return NULL;
    memcpy(joined, file, folder_length);
    memcpy(joined + folder_length, path, size);
    return joined;
}

// Files and folders on Windows.
#include "system/filesystem.h"

#include "base/text.h"
#include "system/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define SECONDS_FROM_1601_TO_1970 11644473600

enum { FILE_TIME_PER_SECOND = 10000000, REPLACE_TRIES = 20, REPLACE_PAUSE_MILLISECONDS = 25 };

static HANDLE open_handle(const char *path, DWORD access, DWORD share, DWORD creation, DWORD flags) {
    wchar_t *wide = wide_from_path(path);
    if (!wide) return INVALID_HANDLE_VALUE;
    HANDLE handle = CreateFileW(wide, access, share, NULL, creation, flags, NULL);
    check_windows(handle != INVALID_HANDLE_VALUE);
    free(wide);
    return handle;
}

static HANDLE open_to_inspect(const char *path, DWORD flags) {
    return open_handle(path, FILE_READ_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

// A file that OneDrive keeps is a reparse point too, but does not stand for another name.
static bool is_link(HANDLE handle) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(tag.ReparseTag);
}

static PathStatus status_of(HANDLE handle) {
    const DWORD type = GetFileType(handle);
    if (type != FILE_TYPE_DISK) return (PathStatus){.kind = type == FILE_TYPE_PIPE ? PATH_PIPE : PATH_DEVICE};
    BY_HANDLE_FILE_INFORMATION found;
    if (!check_windows(GetFileInformationByHandle(handle, &found))) return (PathStatus){0};
    const uint64_t written = join_halves(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
    return (PathStatus){found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                        join_halves(found.nFileSizeHigh, found.nFileSizeLow), found.dwVolumeSerialNumber,
                        join_halves(found.nFileIndexHigh, found.nFileIndexLow),
                        (time_t)(written / FILE_TIME_PER_SECOND) - SECONDS_FROM_1601_TO_1970};
}

static PathStatus inspect(const char *path, DWORD flags) {
    HANDLE handle = open_to_inspect(path, flags);
    if (handle == INVALID_HANDLE_VALUE) return (PathStatus){0};
    PathStatus status = status_of(handle);
    if (flags && is_link(handle)) status.kind = PATH_LINK;
    CloseHandle(handle);
    return status;
}

PathStatus system_status(const char *path) {
    return inspect(path, 0);
}

PathStatus system_link_status(const char *path) {
    return inspect(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

PathStatus system_stream_status(FILE *stream) {
    return status_of(handle_of(stream));
}

bool system_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

bool system_may_write(const char *path) {
    wchar_t *wide = wide_from_path(path);
    const bool may = wide && _waccess(wide, 2) == 0;
    free(wide);
    return may;
}

// Windows gives \\?\C:\games or \\?\UNC\server\games, and people write C:/games and //server/games.
static char *as_usually_written(char *path) {
    for (char *next = path; *next; next++)
        if (*next == '\\') *next = '/';
    static const char SHARED[] = "//?/UNC/", LOCAL[] = "//?/";
    const bool is_shared = strncmp(path, SHARED, strlen(SHARED)) == 0;
    const char *rest = path + (is_shared ? strlen(SHARED) : strlen(LOCAL));
    memmove(is_shared ? path + 2 : path, rest, strlen(rest) + 1);
    return path;
}

char *system_real_path(const char *path) {
    HANDLE handle = open_to_inspect(path, 0);
    if (handle == INVALID_HANDLE_VALUE) return NULL;
    const DWORD count = GetFinalPathNameByHandleW(handle, NULL, 0, 0);
    wchar_t *wide = check_windows(count > 0) ? calloc(count + 1, sizeof *wide) : NULL;
    const DWORD length = wide ? GetFinalPathNameByHandleW(handle, wide, count + 1, 0) : 0;
    char *real = length && length <= count ? text_from_wide(wide) : NULL;
    CloseHandle(handle);
    free(wide);
    return real ? as_usually_written(real) : NULL;
}

// Unlike fopen, it lets an editor replace the file meanwhile.
FILE *system_open(const char *path, OpenMode mode) {
    static const struct {
        DWORD access, creation;
        int flags;
        const char *letters;
    } MODES[] = {[OPEN_TO_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
                 [OPEN_TO_WRITE] = {GENERIC_WRITE, CREATE_ALWAYS, _O_WRONLY, "wb"},
                 [OPEN_NEW] = {GENERIC_WRITE, CREATE_NEW, _O_WRONLY, "wb"},
                 [OPEN_TO_APPEND] = {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, _O_RDWR | _O_APPEND, "a+b"}};
    const DWORD flags = mode == OPEN_TO_READ ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;
    HANDLE handle = open_handle(path, MODES[mode].access, SHARE_ALL, MODES[mode].creation, flags);
    if (handle == INVALID_HANDLE_VALUE) return NULL;
    const int file = _open_osfhandle((intptr_t)handle, MODES[mode].flags);
    FILE *stream = file < 0 ? NULL : _fdopen(file, MODES[mode].letters);
    if (file < 0) CloseHandle(handle);
    if (file >= 0 && !stream) _close(file);
    return stream;
}

bool system_sync(FILE *stream) {
    return fflush(stream) == 0 && !ferror(stream) && check_windows(FlushFileBuffers(handle_of(stream)));
}

int64_t system_size_to_end(FILE *stream) {
    return _fseeki64(stream, 0, SEEK_END) == 0 ? _ftelli64(stream) : -1;
}

bool system_truncate(FILE *stream, uint64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return check_windows(SetFileInformationByHandle(handle_of(stream), FileEndOfFileInfo, &end, sizeof end));
}

// A new file has its folder's permissions, as nearly every file does.
void system_copy_permissions(const char *from, FILE *to) {
    (void)from, (void)to;
}

// A virus scanner or an indexer opens a file for a moment after each change, and it cannot be replaced until then.
static bool move_patiently(const wchar_t *from, const wchar_t *to) {
    for (int tries = 1;; tries++) {
        if (check_windows(MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) return true;
        if (tries == REPLACE_TRIES || (errno != EBUSY && errno != EACCES)) return false;
        Sleep(REPLACE_PAUSE_MILLISECONDS);
    }
}

bool system_replace(const char *from, const char *to) {
    wchar_t *wide_from = wide_from_path(from), *wide_to = wide_from_path(to);
    const bool done = wide_from && wide_to && move_patiently(wide_from, wide_to);
    free(wide_from);
    free(wide_to);
    return done;
}

bool system_remove(const char *path) {
    wchar_t *wide = wide_from_path(path);
    const bool done = wide && (RemoveDirectoryW(wide) || check_windows(DeleteFileW(wide)));
    free(wide);
    return done;
}

bool system_make_folder(const char *path) {
    wchar_t *wide = wide_from_path(path);
    const bool done = wide && check_windows(CreateDirectoryW(wide, NULL));
    free(wide);
    return done;
}

bool system_list(const char *folder, void (*visit)(void *context, const char *name), void *context) {
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s/*", folder);
    wchar_t *wide = pattern.failed ? NULL : wide_from_path(pattern.data);
    buffer_free(&pattern);
    if (!wide) return false;
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide, &entry);
    const bool is_open = check_windows(listing != INVALID_HANDLE_VALUE);
    free(wide);
    if (!is_open) return false;
    do {
        char *name = text_from_wide(entry.cFileName);
        if (name) visit(context, name);
        free(name);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

// The lock is a file that nobody else may open. Windows removes it when it is closed, or the process ends.
bool system_lock_folder(FolderLock *lock, const char *folder) {
    Buffer path = {0};
    buffer_printf(&path, "%s/.sandtable-lock", folder);
    HANDLE handle = open_handle(buffer_text(&path), GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
    const bool is_taken = handle == INVALID_HANDLE_VALUE && errno == EBUSY;
    buffer_free(&path);
    lock->handle = handle == INVALID_HANDLE_VALUE ? NULL : handle;
    return !is_taken;
}

void system_unlock_folder(FolderLock *lock) {
    if (lock->handle) CloseHandle(lock->handle);
    lock->handle = NULL;
}

// Converts text and errors.
#include "system/windows/wide.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

enum { PLAIN_PATH_LIMIT = MAX_PATH - 13 }; // a folder must leave room for a short name

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION: return EILSEQ;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

bool check_windows(bool succeeded) {
    if (!succeeded) errno = errno_of(GetLastError());
    return succeeded;
}

wchar_t *wide_from_text(const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    wchar_t *wide = check_windows(count > 0) ? calloc((size_t)count, sizeof *wide) : NULL;
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

wchar_t *wide_from_path(const char *path) {
    static const wchar_t LOCAL[] = L"\\\\?\\", SHARED[] = L"\\\\?\\UNC";
    wchar_t *typed = wide_from_text(path);
    const DWORD count = typed ? GetFullPathNameW(typed, 0, NULL, NULL) : 0;
    if (count <= PLAIN_PATH_LIMIT || wcsncmp(typed, LOCAL, wcslen(LOCAL)) == 0) return typed;
    wchar_t *full = calloc(count, sizeof *full), *marked = calloc(count + wcslen(SHARED), sizeof *marked);
    if (full && marked && GetFullPathNameW(typed, count, full, NULL) < count) {
        const bool is_shared = full[0] == L'\\'; // as in \\server\folder
        wcscat(wcscpy(marked, is_shared ? SHARED : LOCAL), full + is_shared);
    }
    free(full);
    free(typed);
    return marked;
}

char *text_from_wide(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = check_windows(size > 0) ? malloc((size_t)size) : NULL;
    if (text) WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

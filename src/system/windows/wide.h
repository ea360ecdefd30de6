// Text as Windows takes and gives it, and its errors as errno.
#ifndef SAND_SYSTEM_WINDOWS_WIDE_H
#define SAND_SYSTEM_WINDOWS_WIDE_H
#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// The caller frees each. NULL sets errno.
wchar_t *wide_from_text(const char *text);
wchar_t *wide_from_path(const char *path); // in the form that may be longer than 260 characters, where it must be
char *text_from_wide(const wchar_t *wide);

bool check_windows(bool succeeded); // returns it, after setting errno from the last error if it is false

#endif

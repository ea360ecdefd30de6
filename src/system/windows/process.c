// The process on Windows.
#include "system/process.h"

#include "system/windows/wide.h"

#include <bcrypt.h>
#include <shellapi.h>
#include <shlobj.h>
#include <stdlib.h>

static _Atomic(atomic_bool *) interrupt_flag;

// The arguments last as long as the process.
bool process_start(int *count, char ***arguments) {
    SetErrorMode(SEM_FAILCRITICALERRORS); // a plug-in that cannot load must not open a dialog
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = wide ? calloc((size_t)*count + 1, sizeof **arguments) : NULL;
    bool done = *arguments != NULL;
    for (int index = 0; done && index < *count; index++) {
        (*arguments)[index] = text_from_wide(wide[index]);
        done = (*arguments)[index] != NULL;
    }
    LocalFree((void *)wide);
    return done;
}

uint32_t process_id(void) {
    return GetCurrentProcessId();
}

bool process_random_bytes(void *out, size_t size) {
    return BCryptGenRandom(NULL, out, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

// It runs on a thread of its own. False leaves it to Windows, which ends the process.
static BOOL WINAPI note_interrupt(DWORD event) {
    atomic_bool *flag = atomic_exchange(&interrupt_flag, NULL);
    if (flag) atomic_store(flag, true);
    return flag && (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT);
}

void interrupts_set(atomic_bool *flag) {
    atomic_store(&interrupt_flag, flag);
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (flag) SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void *library_load(const char *real_path, Buffer *failure) {
    wchar_t *wide = wide_from_path(real_path);
    for (wchar_t *next = wide; next && *next; next++)
        if (*next == L'/') *next = L'\\'; // the only separator that the loader takes
    HMODULE library = wide ? LoadLibraryExW(wide, NULL, LOAD_WITH_ALTERED_SEARCH_PATH) : NULL;
    if (!library) buffer_printf(failure, "it is no 64-bit DLL, or lacks another (error %lu)", GetLastError());
    free(wide);
    return library;
}

void (*library_function(void *library, const char *name))(void) {
    return (void (*)(void))GetProcAddress(library, name);
}

// A shell shares its console with the programs that it starts, and a double click gives one a console of its own.
bool desktop_started_program(Buffer *documents) {
    DWORD sharers[2];
    wchar_t wide[MAX_PATH];
    if (GetConsoleProcessList(sharers, 2) != 1) return false;
    if (FAILED(SHGetFolderPathW(NULL, CSIDL_PERSONAL | CSIDL_FLAG_CREATE, NULL, SHGFP_TYPE_CURRENT, wide)))
        return false;
    char *path = text_from_wide(wide);
    if (path) buffer_print(documents, path);
    free(path);
    return documents->size > 0;
}

bool desktop_open_browser(const char *address) {
    enum { LAST_ERROR_CODE = 32 };
    wchar_t *wide = wide_from_text(address);
    const bool is_open = wide && (INT_PTR)ShellExecuteW(NULL, L"open", wide, NULL, NULL, SW_SHOW) > LAST_ERROR_CODE;
    free(wide);
    return is_open;
}

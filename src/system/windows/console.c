// The console of Windows 10 and later.
#include "system/console.h"

#include "system/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

// As PowerShell takes them.
const char CONSOLE_QUOTED_QUOTE[] = "''", CONSOLE_PLAIN_SIGNS[] = "_-+=:./\\";

static UINT earlier_code_page;

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

// The console outlasts the program.
static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

static void start_stream(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    DWORD mode;
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void console_start(void) {
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_page);
    start_stream(stdout);
    start_stream(stderr);
}

bool console_takes_escapes(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int console_columns(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &screen)) return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

int console_character_width(uint32_t code_point) {
    if (code_point > 0xffff) return 2; // mostly emoji and rarer ideographs
    const wchar_t character = (wchar_t)code_point;
    WORD type = 0;
    GetStringTypeW(CT_CTYPE3, &character, 1, &type);
    if (type & C3_NONSPACING) return 0;
    return type & (C3_FULLWIDTH | C3_IDEOGRAPH) ? 2 : 1;
}

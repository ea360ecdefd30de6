// The terminal on Linux and macOS.
#include "system/console.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

const char CONSOLE_QUOTED_QUOTE[] = "'\\''", CONSOLE_PLAIN_SIGNS[] = "_-+=:,./@%";

void console_start(void) {
    setlocale(LC_CTYPE, UTF8_LOCALE); // for wcwidth
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
}

bool console_takes_escapes(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

int console_columns(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

int console_character_width(uint32_t code_point) {
    return abs(wcwidth((wchar_t)code_point));
}

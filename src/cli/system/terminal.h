// Text for people. Whatever is printed through here stays text: control characters are shown, not obeyed.
#ifndef SAND_CLI_SYSTEM_TERMINAL_H
#define SAND_CLI_SYSTEM_TERMINAL_H
#include "base/text.h"

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2, EXIT_INTERRUPTED = 130 };

typedef enum Style { PLAIN, BOLD, FAINT, GOOD, BAD, NOTABLE, ACCENT } Style;

void terminal_start(void);
void terminal_flush(void);       // standard output; unlike fflush, it remembers why that failed
int terminal_finish(int status); // the status to exit with, once standard output has been written

// Only a newline that ends the format ends the line. Colour is used on a terminal, unless NO_COLOR is set.
void say(Style style, const char *format, ...) PRINTF_LIKE(2);
void say_to(FILE *stream, Style style, const char *format, ...) PRINTF_LIKE(3);
void say_left(Style style, int width, const char *text);  // padded on the right
void say_right(Style style, int width, const char *text); // padded on the left
void say_repeated(Style style, int count, const char *text);
void say_document(const Buffer *json);

// "sandtable: error: ..." on standard error. Both return false.
bool complain(const char *format, ...) PRINTF_LIKE(1);
bool complain_unknown(const char *what, const Suggestion *suggestion); // unknown WHAT "x"; did you mean "y"?
void caution(const char *format, ...) PRINTF_LIKE(1);

void print_shell_word(Buffer *out, const char *text); // in quotes where a shell needs them

int text_width(const char *text); // in columns, as it is printed
int terminal_width(void);
bool terminal_has_colour(FILE *stream);

typedef struct ShortText {
    char text[64];
} ShortText;

ShortText phrase_count(uint64_t count, const char *noun); // "1 game", "12,000 games"
ShortText phrase_number(double value);                    // about three significant digits
ShortText phrase_share(double share);                     // "61%"; only 0 and 1 are "0%" and "100%"
ShortText phrase_points(double difference);               // of two shares: "+4.5"

#endif

// Text for people: colour, widths, numbers, and keeping users' text from commanding the terminal.
#include "cli/system/terminal.h"

#include "cli/print/progress.h"
#include "system/console.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const STYLE_CODES[] = {
    [BOLD] = "1", [FAINT] = "2", [GOOD] = "32", [BAD] = "31", [NOTABLE] = "33", [ACCENT] = "36"};

static bool coloured_output, coloured_errors;
static int output_error; // the errno of the first write to standard output that failed

bool terminal_has_colour(FILE *stream) {
    return stream == stdout ? coloured_output : coloured_errors;
}

void terminal_start(void) {
    console_start();
    const char *no_colour = getenv("NO_COLOR");
    bool wanted = !no_colour || !*no_colour;
    coloured_output = wanted && console_takes_escapes(stdout);
    coloured_errors = wanted && console_takes_escapes(stderr);
}

static void note_output_error(void) {
    if (!output_error && ferror(stdout)) output_error = errno ? errno : EIO;
}

void terminal_flush(void) {
    fflush(stdout);
    note_output_error();
}

int terminal_finish(int status) {
    terminal_flush();
    if (!output_error || output_error == EPIPE) return status;
    complain("cannot write the output: %s", strerror(output_error));
    return EXIT_BAD_INPUT;
}

// `length` is that of a valid character.
static uint32_t code_point_of(const char *text, size_t length) {
    uint32_t code_point = (unsigned char)text[0] & (length == 1 ? 0x7fU : 0x7fU >> length);
    for (size_t at = 1; at < length; at++) code_point = code_point << 6 | ((unsigned char)text[at] & 0x3fU);
    return code_point;
}

static bool is_control(uint32_t character) {
    bool reorders = (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) || reorders;
}

// Writes the text if there is a stream, and returns its width.
static int show(FILE *stream, const char *text, size_t size) {
    int width = 0;
    for (size_t at = 0, length; at < size; at += length) {
        length = utf8_length(text + at, size - at);
        const uint32_t character = length ? code_point_of(text + at, length) : 0;
        if (is_control(character)) {
            length = 1;
            width += 4;
            if (stream) fprintf(stream, "\\x%02x", (unsigned char)text[at]);
        } else {
            width += console_character_width(character);
            if (stream) fwrite(text + at, 1, length, stream);
        }
    }
    return width;
}

int text_width(const char *text) {
    return show(NULL, text, strlen(text));
}

static void say_formatted(FILE *stream, Style style, const char *format, va_list arguments) {
    Buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    bool ends_line = text.size && format[strlen(format) - 1] == '\n';
    bool coloured = style != PLAIN && terminal_has_colour(stream);
    if (coloured) fprintf(stream, "\033[%sm", STYLE_CODES[style]);
    show(stream, buffer_text(&text), text.size - ends_line);
    if (coloured) fputs("\033[0m", stream);
    if (ends_line) fputc('\n', stream);
    note_output_error();
    buffer_free(&text);
}

void say(Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(stdout, style, format, arguments);
    va_end(arguments);
}

void say_to(FILE *stream, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(stream, style, format, arguments);
    va_end(arguments);
}

void say_repeated(Style style, int count, const char *text) {
    Buffer line = {0};
    for (int index = 0; index < count; index++) buffer_print(&line, text);
    if (line.size) say(style, "%s", line.data);
    buffer_free(&line);
}

void say_left(Style style, int width, const char *text) {
    say(style, "%s", text);
    say_repeated(PLAIN, width - text_width(text), " ");
}

void say_right(Style style, int width, const char *text) {
    say_repeated(PLAIN, width - text_width(text), " ");
    say(style, "%s", text);
}

void say_document(const Buffer *json) {
    if (json->failed) {
        output_error = ENOMEM;
        return;
    }
    fwrite(buffer_text(json), 1, json->size, stdout);
    fputc('\n', stdout);
    note_output_error();
}

static void diagnose(Style style, const char *severity, const char *format, va_list arguments) {
    progress_clear();
    say_to(stderr, BOLD, "sandtable: ");
    say_to(stderr, style, "%s: ", severity);
    say_formatted(stderr, PLAIN, format, arguments);
    fputc('\n', stderr);
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose(BAD, "error", format, arguments);
    va_end(arguments);
    return false;
}

void caution(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose(NOTABLE, "warning", format, arguments);
    va_end(arguments);
}

bool complain_unknown(const char *what, const Suggestion *suggestion) {
    if (!suggestion->best) return complain("unknown %s \"%s\"", what, suggestion->typed);
    return complain("unknown %s \"%s\"; did you mean \"%s\"?", what, suggestion->typed, suggestion->best);
}

void print_shell_word(Buffer *out, const char *text) {
    bool is_plain = *text != '\0';
    for (const char *next = text; *next; next++)
        is_plain &= (*next > 0 && isalnum(*next)) || strchr(CONSOLE_PLAIN_SIGNS, *next) != NULL;
    if (is_plain) {
        buffer_print(out, text);
        return;
    }
    buffer_print(out, "'");
    for (; *text; text++) {
        if (*text == '\'')
            buffer_print(out, CONSOLE_QUOTED_QUOTE);
        else
            buffer_append(out, text, 1);
    }
    buffer_print(out, "'");
}

int terminal_width(void) {
    const int columns = console_columns();
    return columns ? columns : 80;
}

ShortText phrase_count(uint64_t count, const char *noun) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    ShortText phrase = {0};
    size_t size = 0;
    for (int index = 0; index < length; index++) {
        if (index && (length - index) % 3 == 0) phrase.text[size++] = ',';
        phrase.text[size++] = digits[index];
    }
    if (noun) snprintf(phrase.text + size, sizeof phrase.text - size, " %s%s", noun, count == 1 ? "" : "s");
    return phrase;
}

ShortText phrase_number(double value) {
    if (!isfinite(value)) return (ShortText){"?"};
    ShortText phrase;
    if (fabs(value) >= 99.5)
        snprintf(phrase.text, sizeof phrase.text, "%.0f", value);
    else
        snprintf(phrase.text, sizeof phrase.text, "%.3g", round(value * 100) / 100 + 0.0);
    return phrase;
}

ShortText phrase_share(double share) {
    if (!isfinite(share)) return (ShortText){"?"};
    if (share > 1e-9 && share < 0.005) return (ShortText){"<1%"};
    if (share >= 0.995 && share < 1 - 1e-9) return (ShortText){">99%"};
    ShortText phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.0f%%", fabs(share) * 100);
    return phrase;
}

ShortText phrase_points(double difference) {
    if (!isfinite(difference)) return (ShortText){"?"};
    if (fabs(difference) < 0.0005) return (ShortText){"0"};
    ShortText phrase;
    snprintf(phrase.text, sizeof phrase.text, "%+.1f", difference * 100);
    return phrase;
}

// Finds values in a file's text. It knows the usual ways of writing YAML, not all of them, so whoever edits by it reads
// the result back before trusting it.
#include "author/editing/text_spans.h"

#include <ctype.h>
#include <string.h>

bool value_is_container(const Json *value) {
    return value->type == JSON_ARRAY || value->type == JSON_OBJECT;
}

static void find_lines(EditedText *source) {
    const char *text = buffer_text(&source->text);
    for (size_t at = 0; at <= source->text.size; at++) {
        if (at && text[at - 1] != '\n' && (text[at - 1] != '\r' || text[at] == '\n')) continue;
        size_t *start = ARRAY_PUSH(NULL, source->line_starts);
        if (start) *start = at;
        source->arena.failed |= !start;
    }
}

size_t text_offset(EditedText *source, Position place) {
    if (!source->line_starts.count) find_lines(source);
    if (!place.line || place.line > source->line_starts.count) return source->text.size;
    if (place.line != source->last_place.line) {
        source->last_place = (Position){place.line, 1};
        source->last_offset = source->line_starts.items[place.line - 1];
    }
    const char *text = buffer_text(&source->text);
    size_t at = source->last_offset;
    uint32_t column = source->last_place.column;
    for (; column < place.column && at < source->text.size; column += (text[at] & 0xc0) != 0x80) at++;
    for (; column > place.column && at; column -= (text[at] & 0xc0) != 0x80) at--;
    source->last_place.column = column;
    return source->last_offset = at;
}

size_t value_start(EditedText *source, const Json *value) {
    const char *text = buffer_text(&source->text);
    size_t at = text_offset(source, value->at);
    while (text[at] == '&' || text[at] == '!') {
        at += strcspn(text + at, " \t\r\n");
        at += strspn(text + at, " \t");
    }
    return at;
}

size_t past_quoted(const char *text, size_t at) {
    char quote = text[at++];
    for (; text[at]; at++) {
        bool escaped = quote == '"' ? text[at] == '\\' && text[at + 1] : text[at] == quote && text[at + 1] == quote;
        if (!escaped && text[at] == quote) return at + 1;
        at += escaped;
    }
    return at;
}

static size_t past_brackets(const char *text, size_t at) {
    for (int depth = 0; text[at];) {
        char letter = text[at];
        if ((letter == '"' || letter == '\'') && strchr("[{,: \t\r\n", text[at - 1])) {
            at = past_quoted(text, at);
        } else if (letter == '#' && isspace((unsigned char)text[at - 1])) {
            at += strcspn(text + at, "\r\n");
        } else {
            at++;
            depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
            if (!depth) break;
        }
    }
    return at;
}

bool position_is_before(Position first, Position second) {
    return first.line != second.line ? first.line < second.line : first.column < second.column;
}

bool is_written_in(const Json *container, const Json *item) {
    return container->type == JSON_ARRAY || !position_is_before(item->key_at, container->at);
}

static const Json *last_written(const Json *container) {
    for (uint32_t index = container->count; index--;)
        if (is_written_in(container, container->items[index])) return container->items[index];
    return NULL;
}

size_t line_end(const char *text, size_t at) {
    return at + strcspn(text + at, "\r\n");
}

static size_t past_line_break(const char *text, size_t at) {
    if (text[at] == '\r' && text[at + 1] == '\n') return at + 2;
    return text[at] ? at + 1 : at;
}

bool is_block_scalar(const char *text, size_t start, const Json *value) {
    return value->type == JSON_STRING && (text[start] == '|' || text[start] == '>');
}

BlockScalar find_block_scalar(const char *text, size_t start, const Json *value) {
    BlockScalar block = {.indicators_end = start + strspn(text + start, "|>+-123456789")};
    block.end = block.header_end = line_end(text, start);
    bool keeps_blank_lines = memchr(text + start, '+', block.indicators_end - start) != NULL;
    const char *first_line = value->text + strspn(value->text, "\n");
    for (size_t line = past_line_break(text, block.end); text[line];) {
        size_t spaces = strspn(text + line, " "), end = line_end(text, line);
        bool is_blank = line + spaces == end;
        // Spaces that the value itself starts with are not indentation.
        if (!is_blank && !block.indent && *first_line) block.indent = spaces - strspn(first_line, " ");
        if (!is_blank && (!block.indent || spaces < block.indent)) break;
        if (!is_blank || keeps_blank_lines) block.end = end;
        line = past_line_break(text, end);
    }
    return block;
}

// Unquoted text may run over several lines, so any white space matches any other. Returns 0 if it is not there.
static size_t past_plain_text(const char *text, size_t at, const char *value) {
    static const char SPACE[] = " \t\r\n";
    while (*value) {
        size_t in_value = strspn(value, SPACE), in_text = strspn(text + at, SPACE);
        if (in_value && in_text) {
            value += in_value;
            at += in_text;
        } else if (*value++ != text[at++]) {
            return 0;
        }
    }
    return at;
}

size_t value_end(EditedText *source, const Json *value) {
    const char *text = buffer_text(&source->text);
    size_t start = value_start(source, value);
    if (text[start] == '"' || text[start] == '\'') {
        if (!value_is_container(value)) return past_quoted(text, start);
    } else if (text[start] == '[' || text[start] == '{') {
        return past_brackets(text, start);
    }
    if (value_is_container(value) && text[start] != '*') {
        const Json *last = last_written(value);
        return last ? value_end(source, last) : line_end(text, start);
    }
    if (is_block_scalar(text, start, value)) return find_block_scalar(text, start, value).end;
    size_t end = value->type == JSON_STRING ? past_plain_text(text, start, value->text) : 0;
    return end ? end : start + strcspn(text + start, ",]} \t\r\n");
}

void text_add_edit(EditedText *source, size_t from, size_t to, Buffer *text) {
    TextEdit *edit = text->failed ? NULL : ARRAY_PUSH(NULL, source->edits);
    if (edit) *edit = (TextEdit){from, to, arena_text(&source->arena, buffer_text(text), text->size)};
    source->arena.failed |= !edit;
    buffer_free(text);
}

const char *text_line_break(const EditedText *source) {
    const char *text = buffer_text(&source->text);
    return text[line_end(text, 0)] == '\r' ? "\r\n" : "\n";
}

size_t back_over_indent(const char *text, size_t at) {
    size_t start = at;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t')) start--;
    return !start || text[start - 1] == '\n' ? start : at;
}

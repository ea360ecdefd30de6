// The strict JSON reader (RFC 8259), which keeps the position of every value.
#include "base/problems.h"

#include <string.h>

typedef struct Reader {
    const char *next, *end;
    const char *line_start; // moved forward past each multi-byte character, so that columns count characters
    uint32_t line, source;
    bool repeated_key;
    Arena *arena;
    Problems *problems;
    ARRAY(const Json *) open_items; // of every list and map still being read, innermost last
    Buffer unescaped;
} Reader;

static Position position(const Reader *reader) {
    return (Position){reader->line, (uint32_t)(reader->next - reader->line_start) + 1};
}

static bool fail(Reader *reader, const char *message) {
    return problem_in_text(reader->problems, reader->source, position(reader), "syntax", "%s", message);
}

static bool fail_memory(Reader *reader) {
    reader->arena->failed = true;
    return problem_in_text(reader->problems, reader->source, position(reader), "memory", "out of memory");
}

static int peek(const Reader *reader) {
    return reader->next < reader->end ? (unsigned char)*reader->next : -1;
}

static bool take(Reader *reader, char wanted) {
    if (peek(reader) != wanted) return false;
    reader->next++;
    return true;
}

static bool take_word(Reader *reader, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(reader->end - reader->next) < length || memcmp(reader->next, word, length) != 0) return false;
    reader->next += length;
    return true;
}

static bool fail_expecting(Reader *reader, const char *wanted) {
    int found = peek(reader);
    const char *hint = "";
    if (found < 0) hint = ", but the text ends; is it empty or cut off?";
    if (found == '/' || found == '#') hint = "; JSON has no comments";
    if (found == 'N' || found == 'I') hint = "; JSON has no NaN, Infinity or None";
    if (found == '`') hint = "; remove the Markdown fence";
    if (found == '\'') hint = "; JSON uses double quotes";
    return problem_in_text(reader->problems, reader->source, position(reader), "syntax", "expected %s%s", wanted, hint);
}

static void skip_space(Reader *reader) {
    for (int byte = peek(reader); byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'; byte = peek(reader)) {
        reader->next++;
        if (byte == '\n' || (byte == '\r' && peek(reader) != '\n')) {
            reader->line++;
            reader->line_start = reader->next;
        }
    }
}

static bool take_digits(Reader *reader) {
    const char *start = reader->next;
    while (peek(reader) >= '0' && peek(reader) <= '9') reader->next++;
    return reader->next != start;
}

static bool read_number(Reader *reader, Json *value) {
    const char *start = reader->next;
    take(reader, '-');
    bool zero = take(reader, '0'), digits = take_digits(reader);
    if (zero && digits) {
        reader->next = start;
        return fail(reader, "a number may not start with 0");
    }
    if ((!zero && !digits) || (take(reader, '.') && !take_digits(reader))) return fail_expecting(reader, "a digit");
    if (take(reader, 'e') || take(reader, 'E')) {
        if (!take(reader, '+')) take(reader, '-');
        if (!take_digits(reader)) return fail_expecting(reader, "a digit");
    }
    value->type = JSON_NUMBER;
    value->count = (uint32_t)(reader->next - start);
    value->text = arena_text(reader->arena, start, value->count);
    return value->text || fail_memory(reader);
}

static bool read_code_unit(Reader *reader, uint32_t *unit) {
    *unit = 0;
    for (int i = 0; i < 4; i++, reader->next++) {
        int digit = peek(reader), letter = digit | 0x20;
        bool decimal = digit >= '0' && digit <= '9';
        if (!decimal && (letter < 'a' || letter > 'f')) return fail_expecting(reader, "four hex digits after \\u");
        *unit = *unit << 4 | (uint32_t)(decimal ? digit - '0' : letter - 'a' + 10);
    }
    return true;
}

static bool read_unicode_escape(Reader *reader) {
    uint32_t code_point = 0, low = 0;
    if (!read_code_unit(reader, &code_point)) return false;
    if (code_point == 0) return fail(reader, "text may not hold \\u0000");
    if (code_point >= 0xd800 && code_point <= 0xdfff) {
        if (take_word(reader, "\\u") && !read_code_unit(reader, &low)) return false;
        if (code_point >= 0xdc00 || low < 0xdc00 || low > 0xdfff) return fail(reader, "half of a surrogate pair");
        code_point = 0x10000 + ((code_point - 0xd800) << 10) + (low - 0xdc00);
    }
    buffer_append_character(&reader->unescaped, code_point);
    return true;
}

static bool read_escape(Reader *reader) {
    static const char written[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t";
    if (take(reader, 'u')) return read_unicode_escape(reader);
    const char *found = peek(reader) > 0 ? strchr(written, peek(reader)) : NULL;
    if (!found) return fail_expecting(reader, "one of \" \\ / b f n r t u after the backslash");
    buffer_append(&reader->unescaped, &meant[found - written], 1);
    reader->next++;
    return true;
}

// Stops at a quote or a backslash.
static bool skip_plain_text(Reader *reader) {
    for (int byte = peek(reader); byte != '"' && byte != '\\'; byte = peek(reader)) {
        if (byte < 0 || byte == '\n' || byte == '\r') return fail_expecting(reader, "a closing quote");
        if (byte < ' ') return fail(reader, "a tab or other control character in text must be escaped");
        size_t length = byte < 0x80 ? 1 : utf8_length(reader->next, (size_t)(reader->end - reader->next));
        if (length == 0) return fail(reader, "this is not valid UTF-8; save the file as UTF-8");
        reader->next += length;
        reader->line_start += length - 1;
    }
    return true;
}

// Starts after the opening quote.
static bool read_text(Reader *reader, const char **text, uint32_t *length) {
    Buffer *unescaped = &reader->unescaped;
    buffer_clear(unescaped);
    const char *start = reader->next;
    if (!skip_plain_text(reader)) return false;
    while (peek(reader) == '\\') {
        buffer_append(unescaped, start, (size_t)(reader->next++ - start));
        if (!read_escape(reader)) return false;
        start = reader->next;
        if (!skip_plain_text(reader)) return false;
    }
    size_t size = (size_t)(reader->next++ - start);
    if (unescaped->size) {
        buffer_append(unescaped, start, size);
        start = unescaped->data;
        size = unescaped->size;
    }
    *length = (uint32_t)size;
    *text = unescaped->failed ? NULL : arena_text(reader->arena, start, size);
    return *text || fail_memory(reader);
}

static bool read_key(Reader *reader, Json *member) {
    uint32_t length = 0;
    member->key_at = position(reader);
    if (!take(reader, '"')) return fail_expecting(reader, "a key in double quotes");
    if (!read_text(reader, &member->key, &length)) return false;
    skip_space(reader);
    return take(reader, ':') || fail_expecting(reader, "\":\"");
}

static bool read_value(Reader *reader, Json *value, uint32_t depth);

static bool read_item(Reader *reader, const Json *container, uint32_t index, uint32_t depth) {
    Json *item = arena_new(reader->arena, 1, sizeof *item);
    const Json **slot = array_push(reader->arena->allocator, &reader->open_items.raw, sizeof(const Json *));
    if (!item || !slot) return fail_memory(reader);
    *slot = item;
    item->parent = container;
    item->index = index;
    if (container->type == JSON_OBJECT && !read_key(reader, item)) return false;
    return read_value(reader, item, depth);
}

static bool read_container(Reader *reader, Json *container, uint32_t depth) {
    if (depth == DEPTH_LIMIT)
        return problem_in_text(reader->problems, reader->source, position(reader), "limit",
                               "nesting is deeper than the limit of %d", DEPTH_LIMIT);
    bool object = *reader->next++ == '{';
    char closer = object ? '}' : ']';
    container->type = object ? JSON_OBJECT : JSON_ARRAY;
    skip_space(reader);
    if (take(reader, closer)) return true;
    uint32_t first = reader->open_items.count, count = 0;
    do {
        skip_space(reader);
        if (peek(reader) == closer) return fail(reader, "JSON allows no comma after the last item");
        if (!read_item(reader, container, count++, depth + 1)) return false;
        skip_space(reader);
    } while (take(reader, ','));
    if (!take(reader, closer)) return fail_expecting(reader, object ? "\",\" or \"}\"" : "\",\" or \"]\"");
    if (json_set_items(reader->arena, container, reader->open_items.items + first, count))
        reader->repeated_key = !json_check_keys(container, reader->problems);
    reader->open_items.count = first;
    return container->count == count || fail_memory(reader);
}

static bool read_value(Reader *reader, Json *value, uint32_t depth) {
    skip_space(reader);
    value->source = reader->source;
    value->at = position(reader);
    int first = peek(reader);
    if (first == '{' || first == '[') return read_container(reader, value, depth);
    if (first == '-' || (first >= '0' && first <= '9')) return read_number(reader, value);
    if (take(reader, '"')) {
        value->type = JSON_STRING;
        return read_text(reader, &value->text, &value->count);
    }
    value->type = first == 't' ? JSON_TRUE : first == 'f' ? JSON_FALSE : JSON_NULL;
    return take_word(reader, json_type_name(value->type)) || fail_expecting(reader, "a value");
}

static bool read_document(Reader *reader, Json *root) {
    if ((size_t)(reader->end - reader->next) > STORED_LIMIT)
        return problem_in_text(reader->problems, reader->source, position(reader), "limit",
                               "the text is larger than the limit of 1 GiB");
    if (peek(reader) >= 0xfe) return fail(reader, "this looks like UTF-16; save the file as UTF-8");
    if (take_word(reader, "\xef\xbb\xbf")) reader->line_start = reader->next;
    if (!read_value(reader, root, 0)) return false;
    skip_space(reader);
    return peek(reader) < 0 || fail_expecting(reader, "the end of the text");
}

const Json *json_parse(Arena *arena, const char *text, size_t size, uint32_t source, Problems *problems) {
    Reader reader = {.line = 1, .source = source, .arena = arena, .problems = problems};
    reader.next = reader.line_start = text ? text : "";
    reader.end = reader.next + (text ? size : 0);
    reader.unescaped.allocator = arena->allocator;
    Json *root = arena_new(arena, 1, sizeof *root);
    bool read = root ? read_document(&reader, root) : fail_memory(&reader);
    array_free(arena->allocator, &reader.open_items.raw);
    buffer_free(&reader.unescaped);
    return read && !reader.repeated_key ? root : NULL;
}

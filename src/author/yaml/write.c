// Writes values in YAML's flow style, and text in its block styles.
#include "author/yaml/write.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

enum { FOLDED_WIDTH = 100, LINE_WIDTH = 110, INDENT = 2 };

static bool is_plain_word(const char *text) {
    static const char *const RESERVED[] = {"null", "true", "false", "yes", "no", "on", "off"};
    for (size_t index = 0; index < COUNT_OF(RESERVED); index++)
        if (text_equals_any_case(text, RESERVED[index])) return false;
    if (!isalpha((unsigned char)*text)) return false;
    while (isalnum((unsigned char)*text) || *text == '_' || (*text == ' ' && text[1])) text++;
    return !*text;
}

// The code point that starts valid UTF-8, if YAML refuses it or takes it for a line end; otherwise 0.
static unsigned unfit_for_yaml(const unsigned char *text) {
    if (text[0] == 0xc2 && text[1] < 0xa0) return text[1];
    if ((text[0] & 0xf0) != 0xe0) return 0;
    unsigned point = (text[0] & 0x0fU) << 12 | (text[1] & 0x3fU) << 6 | (text[2] & 0x3fU);
    return point == 0x2028 || point == 0x2029 || point == 0xfeff || point >= 0xfffe ? point : 0;
}

static bool fits_single_quotes(const char *text) {
    for (; *text; text++)
        if (*text == '\'' || iscntrl((unsigned char)*text) || unfit_for_yaml((const unsigned char *)text)) return false;
    return true;
}

static void print_text(Buffer *out, const char *text, bool as_json) {
    if (!as_json && is_plain_word(text)) {
        buffer_print(out, text);
        return;
    }
    Buffer quoted = {0};
    json_write_string(&(JsonWriter){.out = &quoted}, NULL, text);
    for (const char *next = buffer_text(&quoted); *next; next += utf8_length(next, 4)) {
        unsigned point = unfit_for_yaml((const unsigned char *)next);
        if (point)
            buffer_printf(out, "\\u%04x", point);
        else
            buffer_append(out, next, utf8_length(next, 4));
    }
    out->failed |= quoted.failed;
    buffer_free(&quoted);
}

void yaml_print_quoted(Buffer *out, const char *text, char quote) {
    if (quote == '\'' && fits_single_quotes(text))
        buffer_printf(out, "'%s'", text);
    else
        print_text(out, text, true);
}

void yaml_print_member(Buffer *out, const Json *member, bool as_json) {
    print_text(out, member->key, as_json);
    buffer_print(out, ": ");
    yaml_print_flow(out, member, as_json);
}

void yaml_print_flow(Buffer *out, const Json *value, bool as_json) {
    if (value->type == JSON_STRING) {
        print_text(out, value->text, as_json);
    } else if (value->type != JSON_ARRAY && value->type != JSON_OBJECT) {
        json_write_value(&(JsonWriter){.out = out}, NULL, value);
    } else {
        bool is_map = value->type == JSON_OBJECT;
        buffer_print(out, is_map ? "{" : "[");
        for (uint32_t index = 0; index < value->count; index++) {
            if (index) buffer_print(out, ", ");
            if (is_map)
                yaml_print_member(out, value->items[index], as_json);
            else
                yaml_print_flow(out, value->items[index], as_json);
        }
        buffer_print(out, is_map ? "}" : "]");
    }
}

// Such as the rows of a map, which can be read only one under another.
static bool is_picture(const Json *value) {
    if (value->type != JSON_ARRAY || value->count < 2) return false;
    for (uint32_t index = 0; index < value->count; index++) {
        const Json *row = value->items[index];
        if (row->type != JSON_STRING || row->count != value->items[0]->count || is_plain_word(row->text)) return false;
    }
    return true;
}

static bool holds_picture(const Json *value) {
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT) return false;
    for (uint32_t index = 0; index < value->count; index++)
        if (holds_picture(value->items[index])) return true;
    return is_picture(value);
}

bool yaml_fits_line(const Json *value, size_t column) {
    if ((value->type != JSON_ARRAY && value->type != JSON_OBJECT) || !value->count) return true;
    Buffer line = {0};
    yaml_print_flow(&line, value, false);
    const bool fits = column + line.size <= LINE_WIDTH && !holds_picture(value);
    buffer_free(&line);
    return fits;
}

// The first starts where the text has got to.
static void print_lines(Buffer *out, const Json *container, const char *line_break, size_t indent) {
    for (uint32_t index = 0; index < container->count; index++) {
        const Json *item = container->items[index];
        if (index) buffer_printf(out, "%s%*s", line_break, (int)indent, "");
        if (container->type == JSON_ARRAY)
            yaml_print_block_item(out, item, line_break, indent);
        else if (yaml_fits_line(item, indent + strlen(item->key)))
            yaml_print_member(out, item, false);
        else
            yaml_print_block_member(out, item, line_break, indent);
    }
}

void yaml_print_block_value(Buffer *out, const Json *value, const char *line_break, size_t indent) {
    assert((value->type == JSON_ARRAY || value->type == JSON_OBJECT) && value->count);
    buffer_printf(out, ":%s%*s", line_break, (int)indent + INDENT, "");
    print_lines(out, value, line_break, indent + INDENT);
}

void yaml_print_block_member(Buffer *out, const Json *member, const char *line_break, size_t indent) {
    print_text(out, member->key, false);
    yaml_print_block_value(out, member, line_break, indent);
}

void yaml_print_block_item(Buffer *out, const Json *item, const char *line_break, size_t indent) {
    buffer_print(out, "- ");
    if (yaml_fits_line(item, indent + INDENT))
        yaml_print_flow(out, item, false);
    else
        print_lines(out, item, line_break, indent + INDENT);
}

bool yaml_fits_block(const char *text) {
    size_t length = strlen(text);
    if (!length || isspace((unsigned char)*text)) return false;
    if (text[length - 1] == '\n') length--;
    if (isspace((unsigned char)text[length - 1])) return false;
    for (const unsigned char *next = (const unsigned char *)text; *next; next++) {
        bool is_control = (*next < ' ' && *next != '\n') || *next == 0x7f;
        if (is_control || unfit_for_yaml(next)) return false;
    }
    return true;
}

static bool is_folded(const char *text, bool prefer_folded) {
    const char *line_end = strchr(text, '\n');
    return prefer_folded && (!line_end || !line_end[1]);
}

void yaml_print_block_header(Buffer *out, const char *text, bool prefer_folded) {
    assert(yaml_fits_block(text));
    buffer_print(out, is_folded(text, prefer_folded) ? ">" : "|");
    if (text[strlen(text) - 1] != '\n') buffer_print(out, "-");
}

// Folding turns a line break back into one space, so a line may end only at a space that stands alone.
static size_t folded_line_length(const char *text, size_t width) {
    size_t length = 0, at = 0;
    for (; text[at] && text[at] != '\n'; at++) {
        if (at > width && length) return length;
        if (at && text[at] == ' ' && text[at - 1] != ' ' && text[at + 1] != ' ') length = at;
    }
    return at;
}

void yaml_print_block_lines(Buffer *out, const char *text, bool prefer_folded, const char *line_break, size_t indent) {
    bool folded = is_folded(text, prefer_folded);
    size_t width = indent < FOLDED_WIDTH / 2 ? FOLDED_WIDTH - indent : FOLDED_WIDTH / 2;
    while (*text) {
        size_t length = folded ? folded_line_length(text, width) : strcspn(text, "\n");
        buffer_printf(out, "%s%*s", line_break, length ? (int)indent : 0, "");
        buffer_append(out, text, length);
        text += length;
        if (*text) text++;
    }
}

// The JSON writer, and paths for messages.
#include "base/json.h"

#include <assert.h>
#include <string.h>

enum { INDENT = 2 };

static const char hex_digits[] = "0123456789abcdef";

// Inline, so that the short constant pieces of a document become plain stores.
static inline void put(Buffer *out, const char *bytes, size_t size) {
    if ((out->failed || size >= out->capacity - out->size) && !buffer_grow(out, size)) return;
    char *end = out->data + out->size;
    out->size += size;
    memcpy(end, bytes, size);
    end[size] = '\0';
}

static void put_escape(Buffer *out, unsigned char byte) {
    switch (byte) {
    case '"': put(out, "\\\"", 2); break;
    case '\\': put(out, "\\\\", 2); break;
    case '\n': put(out, "\\n", 2); break;
    case '\r': put(out, "\\r", 2); break;
    case '\t': put(out, "\\t", 2); break;
    default: {
        const char control[] = {'\\', 'u', '0', '0', hex_digits[byte >> 4], hex_digits[byte & 15]};
        put(out, byte < 0x80 ? control : "\\ufffd", sizeof control);
    }
    }
}

static void put_quoted(Buffer *out, const char *text) {
    put(out, "\"", 1);
    const char *unwritten = text;
    while (*text) {
        unsigned char byte = (unsigned char)*text;
        // The closing NUL is not a continuation byte, so utf8_length never reads past it.
        size_t length =
            byte >= 0x80 ? utf8_length(text, 4) : byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7f;
        text += length;
        if (length != 0) continue;
        put(out, unwritten, (size_t)(text - unwritten));
        put_escape(out, byte);
        unwritten = ++text;
    }
    put(out, unwritten, (size_t)(text - unwritten));
    put(out, "\"", 1);
}

static void put_unsigned(Buffer *out, uint64_t value) {
    char digits[20], *end = digits + sizeof digits, *first = end;
    do {
        *--first = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    put(out, first, (size_t)(end - first));
}

static void put_num(Buffer *out, Num value) {
    if (!buffer_grow(out, NUM_TEXT_SIZE)) return;
    out->size += strlen(num_format(value, out->data + out->size));
}

static void put_new_line(const JsonWriter *writer) {
    put(writer->out, "\n", 1);
    for (uint32_t i = 0; i < writer->depth; i++) put(writer->out, "  ", INDENT);
}

static void begin_value(JsonWriter *writer, const char *key) {
    if (writer->after_value) put(writer->out, ",", 1);
    if (writer->pretty && writer->depth > 0) put_new_line(writer);
    writer->after_value = true;
    if (!key) return;
    put_quoted(writer->out, key);
    put(writer->out, ":", 1);
    if (writer->pretty) put(writer->out, " ", 1);
}

static void begin_container(JsonWriter *writer, const char *key, char opener) {
    begin_value(writer, key);
    put(writer->out, &opener, 1);
    writer->depth++;
    writer->after_value = false;
}

static void end_container(JsonWriter *writer, char closer) {
    assert(writer->depth > 0);
    writer->depth--;
    if (writer->pretty && writer->after_value) put_new_line(writer);
    put(writer->out, &closer, 1);
    writer->after_value = true;
}

void json_begin_object(JsonWriter *writer, const char *key) {
    begin_container(writer, key, '{');
}

void json_end_object(JsonWriter *writer) {
    end_container(writer, '}');
}

void json_begin_array(JsonWriter *writer, const char *key) {
    begin_container(writer, key, '[');
}

void json_end_array(JsonWriter *writer) {
    end_container(writer, ']');
}

void json_write_raw(JsonWriter *writer, const char *key, const char *json, size_t size) {
    begin_value(writer, key);
    buffer_append(writer->out, json, size);
}

void json_write_null(JsonWriter *writer, const char *key) {
    json_write_raw(writer, key, "null", 4);
}

void json_write_bool(JsonWriter *writer, const char *key, bool value) {
    json_write_raw(writer, key, value ? "true" : "false", value ? 4 : 5);
}

void json_write_int(JsonWriter *writer, const char *key, int64_t value) {
    begin_value(writer, key);
    if (value < 0) put(writer->out, "-", 1);
    put_unsigned(writer->out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void json_write_unsigned(JsonWriter *writer, const char *key, uint64_t value) {
    begin_value(writer, key);
    put_unsigned(writer->out, value);
}

void json_write_num(JsonWriter *writer, const char *key, Num value) {
    begin_value(writer, key);
    put_num(writer->out, value);
}

void json_write_point(JsonWriter *writer, const char *key, Point point) {
    begin_value(writer, key);
    put(writer->out, "[", 1);
    put_num(writer->out, point.x);
    put(writer->out, ", ", writer->pretty ? 2 : 1);
    put_num(writer->out, point.y);
    put(writer->out, "]", 1);
}

void json_write_hash(JsonWriter *writer, const char *key, uint64_t hash) {
    char text[] = "\"0000000000000000\"";
    for (size_t i = 16; hash != 0; i--, hash >>= 4) text[i] = hex_digits[hash & 15];
    json_write_raw(writer, key, text, sizeof text - 1);
}

void json_write_string(JsonWriter *writer, const char *key, const char *text) {
    if (!text) {
        json_write_null(writer, key);
        return;
    }
    begin_value(writer, key);
    put_quoted(writer->out, text);
}

static bool holds_only_numbers(const Json *array) {
    for (uint32_t i = 0; i < array->count; i++) {
        if (array->items[i]->type != JSON_NUMBER) return false;
    }
    return true;
}

static void write_on_one_line(JsonWriter *writer, const char *key, const Json *numbers) {
    json_write_raw(writer, key, "[", 1);
    for (uint32_t i = 0; i < numbers->count; i++) {
        if (i > 0) put(writer->out, ", ", 2);
        put(writer->out, numbers->items[i]->text, numbers->items[i]->count);
    }
    put(writer->out, "]", 1);
}

static void write_container(JsonWriter *writer, const char *key, const Json *container) {
    bool object = container->type == JSON_OBJECT;
    if (writer->pretty && !object && holds_only_numbers(container)) {
        write_on_one_line(writer, key, container);
        return;
    }
    begin_container(writer, key, object ? '{' : '[');
    for (uint32_t i = 0; i < container->count; i++)
        json_write_value(writer, object ? container->items[i]->key : NULL, container->items[i]);
    end_container(writer, object ? '}' : ']');
}

void json_write_value(JsonWriter *writer, const char *key, const Json *value) {
    switch (value ? value->type : JSON_NULL) {
    case JSON_NULL: json_write_null(writer, key); break;
    case JSON_FALSE: json_write_bool(writer, key, false); break;
    case JSON_TRUE: json_write_bool(writer, key, true); break;
    case JSON_NUMBER: json_write_raw(writer, key, value->text, value->count); break;
    case JSON_STRING: json_write_string(writer, key, value->text); break;
    case JSON_ARRAY:
    case JSON_OBJECT: write_container(writer, key, value); break;
    }
}

// Quoted keys are those that --set would otherwise read as syntax.
static bool needs_quotes(const char *key) {
    for (const char *next = key; *next; next++) {
        if ((unsigned char)*next <= ' ' || strchr(".[]\"'*=\\\x7f", *next)) return true;
    }
    return *key == '\0';
}

void json_print_path(const Json *value, Buffer *out) {
    if (!value || !value->parent) return;
    json_print_path(value->parent, out);
    if (!value->key) {
        buffer_printf(out, "[%u]", (unsigned)value->index);
        return;
    }
    if (value->parent->parent) buffer_print(out, ".");
    if (needs_quotes(value->key)) {
        put_quoted(out, value->key);
    } else {
        buffer_print(out, value->key);
    }
}

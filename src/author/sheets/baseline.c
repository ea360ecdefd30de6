// A baseline is the JSON text {"ID": TEMPLATE}, compressed with zlib, which also gives it a checksum.
// Each four bits are written as a consonant. So no spreadsheet takes it for a number or a formula, and no
// search-and-replace of a number or a word reaches into it.
#include "author/sheets/baseline.h"

#include "base/problems.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static const char BASELINE_DIGITS[] = "bcdfghjkmnpqstvw";

void baseline_print(Buffer *out, const Json *template) {
    Buffer json = {0}, packed = {0};
    JsonWriter writer = {.out = &json};
    json_begin_object(&writer, NULL);
    json_write_value(&writer, template->key, template);
    json_end_object(&writer);
    uLongf size = compressBound((uLong)json.size);
    bool done = !json.failed && buffer_grow(&packed, size) &&
                compress((Bytef *)packed.data, &size, (const Bytef *)json.data, (uLong)json.size) == Z_OK;
    for (size_t i = 0; done && i < size; i++) {
        unsigned char byte = (unsigned char)packed.data[i];
        buffer_append(out, (const char[]){BASELINE_DIGITS[byte >> 4], BASELINE_DIGITS[byte & 0xf]}, 2);
    }
    out->failed |= !done;
    buffer_free(&json);
    buffer_free(&packed);
}

static bool decode_digits(const char *text, Buffer *bytes) {
    for (; text[0] && text[1]; text += 2) {
        const char *high = strchr(BASELINE_DIGITS, tolower((unsigned char)text[0]));
        const char *low = strchr(BASELINE_DIGITS, tolower((unsigned char)text[1]));
        if (!high || !low) return false;
        unsigned char byte = (unsigned char)((high - BASELINE_DIGITS) << 4 | (low - BASELINE_DIGITS));
        buffer_append(bytes, &byte, 1);
    }
    return !*text && !bytes->failed;
}

static bool decompress(const Buffer *packed, size_t limit, Buffer *out) {
    z_stream stream = {.next_in = (Bytef *)packed->data, .avail_in = (uInt)packed->size};
    if (inflateInit(&stream) != Z_OK) return false;
    int status = Z_OK;
    while (status == Z_OK && out->size <= limit && !out->failed) {
        Bytef block[BUFSIZ];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_append(out, block, sizeof block - stream.avail_out);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END && out->size <= limit && !out->failed;
}

const Json *baseline_read(Arena *arena, const char *text, size_t *room) {
    Buffer packed = {0}, json = {0};
    Problems ignored = {0};
    const Json *root = NULL;
    if (decode_digits(text, &packed) && decompress(&packed, *room, &json))
        root = json_parse(arena, buffer_text(&json), json.size, 0, &ignored);
    *room -= json.size < *room ? json.size : *room;
    problems_free(&ignored);
    buffer_free(&packed);
    buffer_free(&json);
    return json_is(root, JSON_OBJECT) && root->count == 1 ? root->items[0] : NULL;
}

// UTF-16 through iconv.
#include "system/utf16.h"

#include <iconv.h>

static const char *name_of(ByteOrder order) {
    return order == LOW_BYTE_FIRST ? "UTF-16LE" : "UTF-16BE";
}

static bool convert(const char *from, const char *to, const char *bytes, size_t size, Buffer *out) {
    size_t room = size * 2; // neither way makes text more than twice as long
    if (!buffer_grow(out, room)) return false;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) return false;
    char *in = (char *)bytes, *end = out->data + out->size;
    const bool done = iconv(converter, &in, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *end = '\0';
    out->size = (size_t)(end - out->data);
    return done;
}

bool utf16_decode(const char *bytes, size_t size, ByteOrder order, Buffer *out) {
    return convert(name_of(order), "UTF-8", bytes, size, out);
}

bool utf16_encode(const char *text, size_t size, ByteOrder order, Buffer *out) {
    return convert("UTF-8", name_of(order), text, size, out);
}

// UTF-16 through Windows, whose own order is the low byte first.
#include "system/utf16.h"

#include "system/windows/wide.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void put_in_order(wchar_t *units, size_t count, ByteOrder order) {
    for (size_t index = 0; order == HIGH_BYTE_FIRST && index < count; index++)
        units[index] = _byteswap_ushort(units[index]);
}

bool utf16_decode(const char *bytes, size_t size, ByteOrder order, Buffer *out) {
    if (!size) return true;
    const size_t count = size / 2, room = count * 3;
    wchar_t *units = size % 2 == 0 && room <= INT_MAX && buffer_grow(out, room) ? malloc(size) : NULL;
    if (!units) return false;
    put_in_order(memcpy(units, bytes, size), count, order);
    const int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, (int)count, out->data + out->size,
                                            (int)room, NULL, NULL);
    free(units);
    out->size += (size_t)written;
    out->data[out->size] = '\0';
    return written > 0;
}

bool utf16_encode(const char *text, size_t size, ByteOrder order, Buffer *out) {
    if (!size) return true;
    wchar_t *units = size <= INT_MAX ? calloc(size, sizeof *units) : NULL;
    if (!units) return false;
    const size_t count = (size_t)MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, (int)size, units, (int)size);
    put_in_order(units, count, order);
    buffer_append(out, units, count * sizeof *units);
    free(units);
    return count > 0 && !out->failed;
}

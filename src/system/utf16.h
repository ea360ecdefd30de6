// UTF-16, in which some Windows programs save text.
#ifndef SAND_SYSTEM_UTF16_H
#define SAND_SYSTEM_UTF16_H
#include "base/text.h"

typedef enum ByteOrder { LOW_BYTE_FIRST, HIGH_BYTE_FIRST } ByteOrder;

// Each appends to `out`, and is false if the text is damaged or memory ran out. Neither knows of byte order marks.
bool utf16_decode(const char *bytes, size_t size, ByteOrder order, Buffer *out);
bool utf16_encode(const char *text, size_t size, ByteOrder order, Buffer *out);

#endif

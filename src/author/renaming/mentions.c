// Finds an id in text.
#include "author/renaming/mentions.h"

#include <ctype.h>
#include <string.h>

bool is_id_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter & 0x80;
}

const char *find_id(const char *text, const char *id) {
    for (const char *at = strstr(text, id); at && *id; at = strstr(at + 1, id))
        if ((at == text || !is_id_letter(at[-1])) && !is_id_letter(at[strlen(id)])) return at;
    return NULL;
}

const char *text_with_id(Arena *arena, const char *text, const char *old, const char *id) {
    const char *at = text ? find_id(text, old) : NULL;
    if (!at) return NULL;
    Buffer out = {0};
    buffer_printf(&out, "%.*s%s%s", (int)(at - text), text, id, at + strlen(old));
    const char *renamed = out.failed ? NULL : arena_text(arena, buffer_text(&out), out.size);
    buffer_free(&out);
    return renamed;
}

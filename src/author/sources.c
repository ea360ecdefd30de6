// Reads files into Json trees that remember where each value came from.
#include "author/sources.h"

#include "author/files.h"
#include "author/yaml/read.h"
#include "system/utf16.h"

#include <string.h>

bool sources_out_of_memory(Sources *sources) {
    return problem_error(&sources->problems, NULL, "memory", "out of memory");
}

uint32_t sources_add(Sources *sources, const char *name) {
    const char *copy = arena_text(&sources->arena, name, strlen(name));
    const char **slot = copy ? ARRAY_PUSH(NULL, sources->names) : NULL;
    if (!slot) return sources_out_of_memory(sources);
    *slot = copy;
    return sources->names.count;
}

const char *sources_name(const Sources *sources, uint32_t source) {
    return source > 0 && source <= sources->names.count ? sources->names.items[source - 1] : NULL;
}

static bool starts_with(const Buffer *text, const char *mark) {
    return strncmp(buffer_text(text), mark, strlen(mark)) == 0;
}

static const char *convert_utf16(Buffer *text) {
    const ByteOrder order = starts_with(text, "\xff\xfe") ? LOW_BYTE_FIRST : HIGH_BYTE_FIRST;
    Buffer converted = {0};
    const bool done = utf16_decode(text->data + 2, text->size - 2, order, &converted);
    buffer_clear(text);
    if (done) buffer_append(text, converted.data, converted.size);
    buffer_free(&converted);
    return done && !text->failed ? NULL : "it starts as UTF-16 text, but is damaged or cut off";
}

static const char *read_text(const char *path, Buffer *text) {
    const char *failure = file_read(path, DOCUMENT_LIMIT, text);
    if (failure) return failure;
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff")) return convert_utf16(text);
    if (starts_with(text, UTF8_BOM)) {
        text->size -= strlen(UTF8_BOM);
        memmove(text->data, text->data + strlen(UTF8_BOM), text->size + 1);
    }
    return NULL;
}

uint32_t sources_load(Sources *sources, const char *path, const Json *named_by, Buffer *text) {
    uint32_t source = sources_add(sources, path);
    EACH(const SourceOverlay, overlay, sources->overlays) {
        if (strcmp(overlay->path, path) != 0) continue;
        buffer_append(text, overlay->text->data, overlay->text->size);
        return text->failed ? sources_out_of_memory(sources) : source;
    }
    const char *failure = read_text(path, text);
    if (failure && named_by)
        return problem_error(&sources->problems, named_by, "unreadable", "cannot read \"%s\": %s", path, failure);
    if (failure)
        return problem_in_text(&sources->problems, source, (Position){0}, "unreadable", "cannot read: %s", failure);
    sources->bytes_read += text->size;
    return source;
}

const Json *sources_read(Sources *sources, const char *path, const Json *named_by) {
    Buffer text = {0};
    uint32_t source = sources_load(sources, path, named_by, &text);
    const Json *root = NULL;
    if (source && path_has_extension(path, ".json")) {
        root = json_parse(&sources->arena, buffer_text(&text), text.size, source, &sources->problems);
    } else if (source) {
        root = yaml_read(sources, source, buffer_text(&text), text.size);
    }
    buffer_free(&text);
    return root;
}

const Json *sources_parse(Sources *sources, const char *name, const char *text, size_t size) {
    uint32_t source = sources_add(sources, name);
    return source ? yaml_read(sources, source, text, size) : NULL;
}

const char *sources_path(Sources *sources, const Json *value) {
    if (!json_string(value) || value->count == 0) {
        problem_error(&sources->problems, value, "wrong_type", "expected the name of a file");
        return NULL;
    }
    const char *file = sources_name(sources, value->source);
    char *written = arena_text(&sources->arena, value->text, value->count);
    for (char *next = written; next && *next; next++) {
        if (*next == '\\') *next = '/'; // as typed on Windows
    }
    const char *path = written ? path_beside(&sources->arena, file ? file : "", written) : NULL;
    if (!path) sources_out_of_memory(sources);
    return path;
}

void sources_free(Sources *sources) {
    problems_free(&sources->problems);
    array_free(NULL, &sources->names.raw);
    array_free(NULL, &sources->overlays.raw);
    arena_free(&sources->arena);
    sources->bytes_read = 0;
}

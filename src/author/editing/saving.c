// Writes every file in full beside its original, and only then puts them in place.
#include "author/editing/saving.h"

#include "author/files.h"
#include "author/sources.h"
#include "system/filesystem.h"
#include "system/utf16.h"

#include <errno.h>
#include <string.h>

// The new text, with the byte order mark and the encoding that the file has now.
static bool encode_as_before(const FileUpdate *file, Buffer *out) {
    char start[sizeof UTF8_BOM] = "";
    if (!file_read_start(file->path, sizeof start - 1, out)) memcpy(start, buffer_text(out), out->size);
    if (out->failed) return false;
    buffer_clear(out);
    const bool is_low_first = strncmp(start, "\xff\xfe", 2) == 0;
    if (is_low_first || strncmp(start, "\xfe\xff", 2) == 0) {
        buffer_append(out, start, 2);
        return utf16_encode(file->text->data, file->text->size, is_low_first ? LOW_BYTE_FIRST : HIGH_BYTE_FIRST, out);
    }
    if (strcmp(start, UTF8_BOM) == 0) buffer_print(out, UTF8_BOM);
    buffer_append(out, buffer_text(file->text), file->text->size);
    return !out->failed;
}

static const char *write_draft(const FileUpdate *file, FileDraft *draft) {
    Buffer bytes = {0};
    const char *failure = encode_as_before(file, &bytes) ? draft_open(draft, file->path) : strerror(ENOMEM);
    // The slow part is done here, so that the files are then replaced within a moment of each other.
    if (!failure &&
        (fwrite(buffer_text(&bytes), 1, bytes.size, draft->stream) != bytes.size || !system_sync(draft->stream)))
        failure = strerror(errno);
    buffer_free(&bytes);
    return failure;
}

bool texts_equal(const Buffer *first, const Buffer *second) {
    return first->size == second->size && memcmp(buffer_text(first), buffer_text(second), first->size) == 0;
}

static bool is_as_expected(const FileUpdate *file) {
    Sources sources = {0};
    Buffer now = {0};
    const bool is_same = sources_load(&sources, file->path, NULL, &now) && texts_equal(&now, file->expected);
    buffer_free(&now);
    sources_free(&sources);
    return is_same;
}

static bool check_written(const FileUpdate *file, const char *failure, Problems *problems) {
    return !failure || problem_error(problems, NULL, "cannot_rewrite", "cannot write %s: %s", file->path, failure);
}

bool files_update(const FileUpdate *files, uint32_t count, Problems *problems) {
    FileDraft *drafts = arena_new(&problems->arena, count, sizeof *drafts);
    if (!drafts) return problem_error(problems, NULL, "memory", "out of memory");
    bool done = true;
    for (uint32_t index = 0; done && index < count; index++)
        done = check_written(&files[index], write_draft(&files[index], &drafts[index]), problems);
    for (uint32_t index = 0; done && index < count; index++)
        done = is_as_expected(&files[index]) ||
               problem_error(problems, NULL, "changed_meanwhile", "%s was changed elsewhere, so it is left as it is",
                             files[index].path);
    for (uint32_t index = 0; done && index < count; index++)
        done = check_written(&files[index], draft_commit(&drafts[index]), problems);
    for (uint32_t index = 0; index < count; index++) draft_abandon(&drafts[index]);
    return done;
}

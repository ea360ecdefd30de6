// An output folder and its manifest, which has a line "HASH NAME" for each file written.
// A line is added before its file is put in place, so a run that is killed leaves no output unaccounted for.
#include "author/outputs.h"

#include "base/hash.h"
#include "base/json.h"
#include "system/filesystem.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MANIFEST_HEADING "# What Sandtable wrote here. It replaces or removes these files while they are unchanged.\n"

enum { HASH_DIGITS = 16, HASH_BLOCK_SIZE = 1 << 16 };

static const char *const MANIFEST_NAMES[] = {
    [FOLDER_FOR_SITE] = ".sandtable-site",
    [FOLDER_FOR_STUDY] = ".sandtable-study",
};

static const char *path_in_folder(OutputFolder *folder, const char *name) {
    buffer_clear(&folder->file);
    buffer_printf(&folder->file, "%s/%s", folder->path, name);
    return buffer_text(&folder->file);
}

// False unless it is a regular file that can be read.
static bool hash_file(const char *path, uint64_t *out) {
    FILE *stream = path_is_file(path) ? system_open(path, OPEN_TO_READ) : NULL;
    if (!stream) return false;
    Hasher hasher;
    hasher_start(&hasher);
    char block[HASH_BLOCK_SIZE];
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0;) hasher_add(&hasher, hash_bytes(block, size));
    bool whole = !ferror(stream);
    fclose(stream);
    *out = hasher_finish(&hasher);
    return whole;
}

static const char *add_entry(OutputFolder *folder, const char *name, uint64_t hash, bool is_current) {
    const char *copy = arena_text(&folder->arena, name, strlen(name));
    ManifestEntry *entry = copy ? ARRAY_PUSH(NULL, folder->entries) : NULL;
    if (!entry) return strerror(ENOMEM);
    *entry = (ManifestEntry){copy, hash, is_current};
    return NULL;
}

// A manifest can arrive with a downloaded folder, and must not lead to files outside it.
static bool stays_inside(const char *name) {
    for (const char *end = strpbrk(name, PATH_SEPARATORS); end; end = strpbrk(end + 1, PATH_SEPARATORS))
        if (*end != '/') return false;
    return *name && *name != '/' && strncmp(name, "../", 3) != 0 && !strstr(name, "/../");
}

static const char *parse_manifest(OutputFolder *folder, Buffer *text) {
    if (strncmp(buffer_text(text), MANIFEST_HEADING, strlen(MANIFEST_HEADING) - 1) != 0)
        return "it is not a manifest that Sandtable wrote; move it away, or write to another place";
    const char *failure = NULL;
    char *rest = NULL;
    for (char *line = strtok_r(text->data, "\r\n", &rest); line && !failure; line = strtok_r(NULL, "\r\n", &rest)) {
        char *end;
        uint64_t hash = strtoull(line, &end, 16);
        if (end == line + HASH_DIGITS && *end == ' ' && stays_inside(end + 1))
            failure = add_entry(folder, end + 1, hash, false);
    }
    return failure;
}

typedef struct UnlistedOutput {
    FolderPurpose purpose;
    const char *subfolder, *name; // the name may start with "*", for any start
    OutputKind kind;
    const char *named_in; // the output that must name it, where a user could have put such a file there
} UnlistedOutput;

// What a folder with no manifest may hold of ours, as one that release 0.1.0 wrote does.
static const UnlistedOutput UNLISTED_OUTPUTS[] = {
    {FOLDER_FOR_SITE, "assets/", "*", OUTPUT_ASSET, NULL},
    {FOLDER_FOR_STUDY, "", "games.csv", OUTPUT_GAMES_TABLE, NULL},
    {FOLDER_FOR_STUDY, "", "report.html", OUTPUT_REPORT_PAGE, NULL},
    {FOLDER_FOR_STUDY, "", "*.replay", OUTPUT_RECORDING, "report.json"},
};

static bool quotes_name(const char *text, const char *name) {
    for (const char *found = strstr(text, name); found; found = strstr(found + 1, name))
        if (found > text && found[-1] == '"' && found[strlen(name)] == '"') return true;
    return false;
}

static bool name_fits(const char *name, const char *pattern) {
    if (*pattern != '*') return strcmp(name, pattern) == 0;
    const size_t length = strlen(name), ending = strlen(pattern + 1);
    return length >= ending && strcmp(name + length - ending, pattern + 1) == 0;
}

static const char *adopt_unlisted(OutputFolder *folder, const UnlistedOutput *output) {
    Buffer index = {0};
    if (output->named_in) file_read(path_in_folder(folder, output->named_in), DOCUMENT_LIMIT, &index);
    FolderListing found;
    folder_list(path_in_folder(folder, output->subfolder), &found);
    const char *failure = NULL;
    for (uint32_t i = 0; i < found.paths.count && !failure; i++) {
        const char *path = found.paths.items[i], *name = path + strlen(folder->path) + 1;
        if (!name_fits(path_name(path), output->name)) continue;
        if (output->named_in && !quotes_name(buffer_text(&index), name)) continue;
        uint64_t hash;
        if (path_holds_data(path) && !output_check(path, output->kind) && hash_file(path, &hash))
            failure = add_entry(folder, name, hash, false);
    }
    folder_listing_free(&found);
    buffer_free(&index);
    return failure;
}

const char *output_folder_open(OutputFolder *folder, const char *path, FolderPurpose purpose) {
    *folder = (OutputFolder){.path = path, .purpose = purpose};
    if (!*path) return "the folder's name is empty";
    const char *manifest = path_in_folder(folder, MANIFEST_NAMES[purpose]), *failure = NULL;
    if (path_holds_data(manifest)) {
        Buffer text = {0};
        failure = file_read(manifest, DOCUMENT_LIMIT, &text);
        if (!failure) failure = parse_manifest(folder, &text);
        buffer_free(&text);
        return failure;
    }
    for (size_t i = 0; i < COUNT_OF(UNLISTED_OUTPUTS) && !failure; i++)
        if (UNLISTED_OUTPUTS[i].purpose == purpose) failure = adopt_unlisted(folder, &UNLISTED_OUTPUTS[i]);
    return failure;
}

const char *output_folder_check(OutputFolder *folder, const char *name, OutputKind kind) {
    assert(stays_inside(name) && !strpbrk(name, "\r\n"));
    const char *path = path_in_folder(folder, name);
    uint64_t hash;
    if (!path_holds_data(path) || !hash_file(path, &hash)) return output_check(path, kind);
    bool is_listed = false;
    EACH(const ManifestEntry, entry, folder->entries) {
        if (strcmp(entry->name, name) != 0) continue;
        if (entry->hash == hash) return NULL;
        is_listed = true;
    }
    if (is_listed) return "it has been changed since Sandtable wrote it; move it away, or write to another place";
    return output_check(path, kind);
}

const char *output_folder_draft(OutputFolder *folder, const char *name, OutputKind kind, FileDraft *draft) {
    *draft = (FileDraft){0};
    const char *failure = output_folder_check(folder, name, kind);
    if (failure) return failure;
    const char *parent = path_beside(&folder->arena, buffer_text(&folder->file), ".");
    failure = parent ? folder_make(parent) : strerror(ENOMEM);
    return failure ? failure : draft_open(draft, buffer_text(&folder->file));
}

static void print_entry(FILE *stream, const ManifestEntry *entry) {
    fprintf(stream, "%016" PRIx64 " %s\n", entry->hash, entry->name);
}

static const char *write_manifest(OutputFolder *folder) {
    FileDraft draft;
    const char *failure = draft_open(&draft, path_in_folder(folder, MANIFEST_NAMES[folder->purpose]));
    if (failure) return failure;
    fputs(MANIFEST_HEADING, draft.stream);
    EACH(const ManifestEntry, entry, folder->entries) print_entry(draft.stream, entry);
    return draft_commit(&draft);
}

static const char *list_in_manifest(OutputFolder *folder, const char *name, uint64_t hash) {
    const char *failure = add_entry(folder, name, hash, true);
    if (failure) return failure;
    const char *path = path_in_folder(folder, MANIFEST_NAMES[folder->purpose]);
    if (!path_holds_data(path)) return write_manifest(folder);
    FILE *stream = system_open(path, OPEN_TO_APPEND);
    if (!stream) return strerror(errno);
    print_entry(stream, &folder->entries.items[folder->entries.count - 1]);
    return fclose(stream) == 0 ? NULL : strerror(errno);
}

const char *output_folder_commit(OutputFolder *folder, const char *name, FileDraft *draft) {
    uint64_t hash;
    // If the flush fails, so does the commit below, which says why.
    bool is_whole = fflush(draft->stream) == 0 && !ferror(draft->stream);
    if (is_whole && draft->temporary && hash_file(draft->temporary, &hash)) {
        const char *failure = list_in_manifest(folder, name, hash);
        if (failure) {
            draft_abandon(draft);
            return failure;
        }
    }
    path_in_folder(folder, name);
    return draft_commit(draft);
}

const char *output_folder_write(OutputFolder *folder, const char *name, OutputKind kind, const void *bytes,
                                size_t size) {
    FileDraft draft;
    const char *failure = output_folder_draft(folder, name, kind, &draft);
    if (failure) return failure;
    if (size) fwrite(bytes, 1, size, draft.stream);
    return output_folder_commit(folder, name, &draft);
}

// By name, and within a name this run's entries come last.
static bool entry_before(const void *first, const void *second, void *unused) {
    (void)unused;
    return strcmp(((const ManifestEntry *)first)->name, ((const ManifestEntry *)second)->name) < 0;
}

// True if the file is still there, edited or because it cannot be removed.
static bool remove_unless_edited(OutputFolder *folder, const ManifestEntry *versions, uint32_t count) {
    const char *path = path_in_folder(folder, versions->name);
    uint64_t hash;
    if (!hash_file(path, &hash)) return false;
    bool is_unchanged = false;
    for (uint32_t i = 0; i < count; i++) is_unchanged |= versions[i].hash == hash;
    if (!is_unchanged || !system_remove(path)) return true;
    if (strchr(versions->name, '/')) {
        *strrchr(folder->file.data, '/') = '\0';
        system_remove(folder->file.data); // only succeeds once the subfolder is empty
    }
    return false;
}

const char *output_folder_finish(OutputFolder *folder) {
    ManifestEntry *entries = folder->entries.items;
    uint32_t count = folder->entries.count, kept = 0;
    if (!count) return NULL;
    sort_items(entries, count, sizeof *entries, entry_before, NULL);
    for (uint32_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && strcmp(entries[start].name, entries[end].name) == 0) end++;
        // An edited file stays listed, so that a later run does not take it for an output of its kind.
        if (entries[end - 1].is_current || remove_unless_edited(folder, &entries[start], end - start))
            entries[kept++] = entries[end - 1];
    }
    folder->entries.count = kept;
    return write_manifest(folder);
}

void output_folder_free(OutputFolder *folder) {
    array_free(NULL, &folder->entries.raw);
    arena_free(&folder->arena);
    buffer_free(&folder->file);
}

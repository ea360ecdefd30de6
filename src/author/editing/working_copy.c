// Reads a game's files into memory, and reads the game from there.
#include "author/editing/working_copy.h"

#include "author/files.h"
#include "author/includes.h"
#include "author/pack.h"
#include "system/filesystem.h"

#include <stdlib.h>
#include <string.h>

const char *name_within(Arena *arena, const char *folder, const char *path) {
    char *real = system_real_path(path);
    Buffer whole = {0};
    if (real) {
        buffer_print(&whole, real);
    } else if (system_link_status(path).kind == PATH_MISSING) {
        const char *holder = path_beside(arena, path, ".");
        real = holder ? system_real_path(holder) : NULL;
        if (real) buffer_printf(&whole, "%s/%s", real, path_name(path));
    }
    arena->failed |= whole.failed;
    const char *name = whole.size ? path_within(folder, whole.data) : NULL;
    if (name) name = arena_text(arena, name, strlen(name));
    buffer_free(&whole);
    free(real);
    return name;
}

static bool has_path(const WorkingCopy *copy, const char *path) {
    EACH(WorkingFile *const, file, copy->files)
        if (strcmp((*file)->path, path) == 0) return true;
    return false;
}

static void free_texts(WorkingFile *file) {
    buffer_free(&file->saved);
    buffer_free(&file->text);
}

void working_copy_free_sources(WorkingCopy *copy, Sources *sources) {
    EACH(const Problem, problem, sources->problems.list) copy->arena.failed |= strcmp(problem->code, "memory") == 0;
    copy->arena.failed |= sources->arena.failed || sources->problems.arena.failed;
    sources_free(sources);
}

// A file that cannot be read is left out, and reported when the game is read.
static WorkingFile *add_file(WorkingCopy *copy, Array *files, const char *path) {
    WorkingFile *file = arena_new(&copy->arena, 1, sizeof *file);
    if (!file) return NULL;
    file->path = arena_text(&copy->arena, path, strlen(path));
    file->name = name_within(&copy->arena, copy->folder, path);
    Sources sources = {0};
    const bool is_read = file->path && sources_load(&sources, path, NULL, &file->saved);
    copy->arena.failed |= file->saved.failed;
    working_copy_free_sources(copy, &sources);
    buffer_append(&file->text, buffer_text(&file->saved), file->saved.size);
    WorkingFile **slot = is_read && !file->text.failed ? array_push(NULL, files, sizeof(WorkingFile *)) : NULL;
    if (slot) {
        *slot = file;
    } else {
        copy->arena.failed |= is_read;
        free_texts(file);
    }
    return slot ? file : NULL;
}

bool working_copy_follow_includes(WorkingCopy *copy) {
    Sources sources = {0};
    working_copy_document(copy, &sources);
    EACH(const Text, path, sources.names)
        if (!has_path(copy, *path)) add_file(copy, &copy->files.raw, *path);
    working_copy_free_sources(copy, &sources);
    return !copy->arena.failed || problem_error(&copy->problems, NULL, "memory", "out of memory");
}

bool working_copy_open(WorkingCopy *copy, const char *main_file, const char *folder, PackCheck *check) {
    *copy = (WorkingCopy){.folder = folder, .check = check};
    if (!add_file(copy, &copy->files.raw, main_file))
        return problem_error(&copy->problems, NULL, "unreadable", "cannot read %s", main_file);
    return working_copy_follow_includes(copy);
}

WorkingFile *working_copy_companion(WorkingCopy *copy, const char *path) {
    EACH(WorkingFile *const, file, copy->companions)
        if (strcmp((*file)->path, path) == 0) return *file;
    return add_file(copy, &copy->companions.raw, path);
}

void working_copy_close(WorkingCopy *copy) {
    EACH(WorkingFile *const, file, copy->files) free_texts(*file);
    EACH(WorkingFile *const, file, copy->companions) free_texts(*file);
    array_free(NULL, &copy->companions.raw);
    array_free(NULL, &copy->files.raw);
    arena_free(&copy->arena);
    problems_free(&copy->problems);
}

WorkingFile *working_copy_file(const WorkingCopy *copy, const char *name) {
    EACH(WorkingFile *const, file, copy->files)
        if (name && (*file)->name && strcmp((*file)->name, name) == 0) return *file;
    return NULL;
}

static bool lay_over(const WorkingFile *file, Sources *sources) {
    SourceOverlay *overlay = ARRAY_PUSH(NULL, sources->overlays);
    if (overlay) *overlay = (SourceOverlay){file->path, &file->text};
    return overlay || sources_out_of_memory(sources);
}

static bool lay_all_over(const WorkingCopy *copy, Sources *sources) {
    EACH(WorkingFile *const, file, copy->files)
        if (!lay_over(*file, sources)) return false;
    EACH(WorkingFile *const, file, copy->companions)
        if (!lay_over(*file, sources)) return false;
    return true;
}

const Json *working_copy_document(const WorkingCopy *copy, Sources *sources) {
    const Json *root = lay_all_over(copy, sources) ? sources_read(sources, copy->files.items[0]->path, NULL) : NULL;
    return json_is(root, JSON_OBJECT) ? includes_merge(sources, root, 0) : NULL;
}

const Json *working_copy_pack(const WorkingCopy *copy, Sources *sources) {
    return lay_all_over(copy, sources) ? pack_read(sources, copy->files.items[0]->path) : NULL;
}

const Json *working_copy_load(const WorkingCopy *copy, Sources *sources, Game **game) {
    *game = NULL;
    const Json *pack = working_copy_pack(copy, sources);
    const sand_result result = pack ? copy->check(pack, &sources->problems, game) : SAND_ERROR_DATA;
    sources->arena.failed |= result == SAND_ERROR_MEMORY;
    if (result < 0 && !sources->problems.errors)
        problem_error(&sources->problems, NULL, "failed", "%s", failure_text(result));
    return pack;
}

const Json *working_file_read(const WorkingFile *file, Sources *sources, EditedText *source) {
    *source = (EditedText){.is_json = path_has_extension(file->path, ".json"), .writes_blocks = true};
    buffer_append(&source->text, buffer_text(&file->text), file->text.size);
    sources->arena.failed |= source->text.failed;
    return !source->text.failed && lay_over(file, sources) ? sources_read(sources, file->path, NULL) : NULL;
}

bool working_file_take_edits(WorkingFile *file, EditedText *source) {
    buffer_clear(&file->text);
    return text_edits_apply(source, &file->text);
}

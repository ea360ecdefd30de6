// The texts of each save, before and after.
#include "author/editing/undo.h"

#include "author/editing/saving.h"

enum { UNDO_BYTES = 256 << 20 };

static void free_step(UndoStep *step) {
    EACH(FileVersions, file, step->files) {
        buffer_free(&file->path);
        buffer_free(&file->before);
        buffer_free(&file->after);
    }
    array_free(NULL, &step->files.raw);
}

static bool write_step(const UndoStep *step, bool forwards, WorkingCopy *copy) {
    FileUpdate *updates = arena_new(&copy->arena, step->files.count, sizeof *updates);
    if (!updates) return problem_error(&copy->problems, NULL, "memory", "out of memory");
    for (uint32_t index = 0; index < step->files.count; index++) {
        const FileVersions *file = &step->files.items[index];
        // It may have become a link since.
        if (!name_within(&copy->arena, copy->folder, file->path.data))
            return problem_error(&copy->problems, NULL, "outside", "%s is outside the game's folder", file->path.data);
        updates[index] = forwards ? (FileUpdate){file->path.data, &file->before, &file->after}
                                  : (FileUpdate){file->path.data, &file->after, &file->before};
    }
    return files_update(updates, step->files.count, &copy->problems);
}

static bool add_versions(UndoStep *step, const WorkingFile *file) {
    if (texts_equal(&file->saved, &file->text)) return true;
    FileVersions *versions = ARRAY_PUSH(NULL, step->files);
    if (!versions) return false;
    *versions = (FileVersions){0};
    buffer_print(&versions->path, file->path);
    buffer_append(&versions->before, buffer_text(&file->saved), file->saved.size);
    buffer_append(&versions->after, buffer_text(&file->text), file->text.size);
    return !versions->path.failed && !versions->before.failed && !versions->after.failed;
}

static size_t history_size(const UndoHistory *history) {
    size_t size = 0;
    EACH(const UndoStep, step, history->steps)
        EACH(const FileVersions, file, step->files) size += file->before.size + file->after.size;
    return size;
}

static void keep_step(UndoHistory *history, UndoStep step) {
    while (history->steps.count > history->done) free_step(&history->steps.items[--history->steps.count]);
    history->steps.items[history->steps.count++] = step;
    while (history->steps.count > 1 && history_size(history) > UNDO_BYTES) {
        free_step(&history->steps.items[0]);
        array_remove(&history->steps.raw, sizeof step, 0);
    }
    history->done = history->steps.count;
}

bool undo_history_save(UndoHistory *history, WorkingCopy *copy) {
    UndoStep step = {0};
    bool has_room =
        !copy->arena.failed && array_reserve(NULL, &history->steps.raw, sizeof step, (size_t)history->done + 1);
    EACH(WorkingFile *const, file, copy->files) has_room = has_room && add_versions(&step, *file);
    EACH(WorkingFile *const, file, copy->companions) has_room = has_room && add_versions(&step, *file);
    const bool done =
        has_room ? write_step(&step, true, copy) : problem_error(&copy->problems, NULL, "memory", "out of memory");
    if (done && step.files.count)
        keep_step(history, step);
    else
        free_step(&step);
    return done;
}

bool undo_history_undo(UndoHistory *history, WorkingCopy *copy) {
    if (!history->done) return problem_error(&copy->problems, NULL, "no_step", "there is nothing to undo");
    if (!write_step(&history->steps.items[history->done - 1], false, copy)) return false;
    history->done--;
    return true;
}

bool undo_history_redo(UndoHistory *history, WorkingCopy *copy) {
    if (history->done == history->steps.count)
        return problem_error(&copy->problems, NULL, "no_step", "there is nothing to redo");
    if (!write_step(&history->steps.items[history->done], true, copy)) return false;
    history->done++;
    return true;
}

void undo_history_free(UndoHistory *history) {
    EACH(UndoStep, step, history->steps) free_step(step);
    array_free(NULL, &history->steps.raw);
    history->done = 0;
}

// Reads and writes checkpoints. They hold this build's own structs, and are not meant to outlast the run.
#include "lab/batch/checkpoint.h"

#include "author/files.h"
#include "base/hash.h"
#include "system/threads.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#define SAVE_SECONDS 0.5
#define SAVING_SHARE 0.01 // of the run's time, at most

#define ANOTHER_RUN "it is of another game, version or set of options; leave out `resume` to start afresh"

enum { HEADER_SIZE = 40 }; // "sandtable checkpoint KEY", padded with zeros

// The file ends with it.
typedef struct CheckpointTrailer {
    uint64_t rows_size;
    uint64_t checksum; // of all that comes before this member
} CheckpointTrailer;

static bool cannot(Problems *problems, const char *action, const Buffer *path, const char *why) {
    return problem_error(problems, NULL, "checkpoint", "cannot %s %s: %s", action, buffer_text(path), why);
}

static bool file_exists(const Buffer *path) {
    return path_exists(buffer_text(path));
}

static bool read_saved(RunCheckpoint *checkpoint, uint64_t *rows_size, Problems *problems) {
    Buffer *saved = &checkpoint->resumed;
    const char *failure = file_read(checkpoint->path.data, STORED_LIMIT, saved);
    if (failure) return cannot(problems, "read", &checkpoint->path, failure);
    CheckpointTrailer trailer = {0};
    if (saved->size >= sizeof trailer) memcpy(&trailer, saved->data + saved->size - sizeof trailer, sizeof trailer);
    if (saved->size < sizeof trailer || trailer.checksum != hash_bytes(saved->data, saved->size - sizeof(uint64_t)))
        return cannot(problems, "resume from", &checkpoint->path, "it is damaged; leave out `resume` to start again");
    saved->size -= sizeof trailer;
    *rows_size = trailer.rows_size;
    return true;
}

static bool cut_rows(RunCheckpoint *checkpoint, uint64_t size, Problems *problems) {
    return (system_truncate(checkpoint->rows, size) && system_size_to_end(checkpoint->rows) >= 0) ||
           cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
}

static bool lock_folder(RunCheckpoint *checkpoint, const char *folder, Problems *problems) {
    if (system_lock_folder(&checkpoint->lock, folder)) return true;
    return problem_error(problems, NULL, "checkpoint", "cannot write to %s: another run is using this folder", folder);
}

static bool is_of_this_run(const RunCheckpoint *checkpoint, const Buffer *path) {
    Buffer start = {0};
    bool same = !file_read_start(buffer_text(path), HEADER_SIZE, &start) && start.size >= HEADER_SIZE &&
                memcmp(start.data, checkpoint->finished.data, HEADER_SIZE) == 0;
    buffer_free(&start);
    return same;
}

// Sets the paths. False after a problem: there is a checkpoint to resume from, but it is another run's.
static bool choose_files(RunCheckpoint *checkpoint, const char *folder, uint64_t run_key, bool resume,
                         Problems *problems) {
    Buffer plain = {0};
    buffer_printf(&plain, "%s/checkpoint", folder);
    buffer_printf(&checkpoint->path, "%s/checkpoint-%016" PRIx64, folder, run_key);
    buffer_printf(&checkpoint->rows_path, "%s.rows", buffer_text(&checkpoint->path));
    bool chosen = true;
    if (!file_exists(&checkpoint->path)) {
        if (!file_exists(&plain) || is_of_this_run(checkpoint, &plain)) {
            buffer_clear(&checkpoint->path);
            buffer_print(&checkpoint->path, buffer_text(&plain));
        } else if (resume) {
            chosen = cannot(problems, "resume from", &plain, ANOTHER_RUN);
        }
    }
    if (plain.failed || checkpoint->path.failed || checkpoint->rows_path.failed)
        chosen = problem_error(problems, NULL, "out_of_memory", "out of memory");
    buffer_free(&plain);
    return chosen;
}

static bool open_rows(RunCheckpoint *checkpoint, bool resume, Problems *problems) {
    FILE *rows = checkpoint->rows = system_open(checkpoint->rows_path.data, OPEN_TO_APPEND);
    if (!rows) return cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
    checkpoint->supersedes = !resume || !file_exists(&checkpoint->path);
    if (checkpoint->supersedes) return true;
    uint64_t rows_size = 0;
    if (!read_saved(checkpoint, &rows_size, problems)) return false;
    if (system_size_to_end(rows) < (int64_t)rows_size)
        return cannot(problems, "resume from", &checkpoint->rows_path,
                      "it is cut off; leave out `resume` to start again");
    return cut_rows(checkpoint, rows_size, problems);
}

bool checkpoint_open(RunCheckpoint *checkpoint, const Executor *executor, const char *folder, uint64_t run_key,
                     bool resume, Problems *problems) {
    *checkpoint = (RunCheckpoint){
        .writes = !executor->follows, .resumed_at = HEADER_SIZE, .next_save = seconds_now() + SAVE_SECONDS};
    char header[HEADER_SIZE] = {0};
    snprintf(header, sizeof header, "sandtable checkpoint %016" PRIx64 "\n", run_key);
    buffer_append(&checkpoint->finished, header, sizeof header);
    if (checkpoint->finished.failed) return problem_error(problems, NULL, "out_of_memory", "out of memory");
    if (checkpoint->writes) {
        if (!lock_folder(checkpoint, folder, problems) ||
            !choose_files(checkpoint, folder, run_key, resume, problems) || !open_rows(checkpoint, resume, problems))
            return false;
        if (resume && !checkpoint->resumed.size)
            problem_warning(problems, NULL, "no_checkpoint",
                            "there is no checkpoint in %s, so this starts from the beginning", folder);
    }
    return executor->share(executor, &checkpoint->resumed) ||
           problem_error(problems, NULL, "out_of_memory", "out of memory");
}

bool checkpoint_begin(RunCheckpoint *checkpoint, Problems *problems) {
    if (!checkpoint->supersedes) return true;
    checkpoint->supersedes = false;
    system_remove(checkpoint->path.data);
    return cut_rows(checkpoint, 0, problems);
}

bool checkpoint_recall(RunCheckpoint *checkpoint, CheckpointEntry *entry, void *tally, Problems *problems) {
    if (checkpoint->resumed_at >= checkpoint->resumed.size) return true;
    size_t left = checkpoint->resumed.size - checkpoint->resumed_at;
    const char *next = checkpoint->resumed.data + checkpoint->resumed_at;
    CheckpointEntry saved = {0};
    if (left >= sizeof saved + entry->size) memcpy(&saved, next, sizeof saved);
    if (saved.key != entry->key || saved.size != entry->size)
        return cannot(problems, "resume from", &checkpoint->path, ANOTHER_RUN);
    entry->done = saved.done;
    if (saved.size) memcpy(tally, next + sizeof saved, saved.size);
    checkpoint->resumed_at += sizeof saved + saved.size;
    return true;
}

void checkpoint_finish_job(RunCheckpoint *checkpoint, const CheckpointEntry *entry, const void *tally) {
    if (!checkpoint->writes) return;
    buffer_append(&checkpoint->finished, entry, sizeof *entry);
    buffer_append(&checkpoint->finished, tally, entry->size);
}

bool checkpoint_is_due(const RunCheckpoint *checkpoint) {
    return checkpoint->writes && seconds_now() >= checkpoint->next_save;
}

bool checkpoint_save(RunCheckpoint *checkpoint, const CheckpointEntry *entry, const void *tally, Problems *problems) {
    if (!checkpoint->writes) return true;
    double began = seconds_now();
    if (!system_sync(checkpoint->rows)) return cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
    Buffer *bytes = &checkpoint->finished;
    size_t finished_size = bytes->size;
    checkpoint_finish_job(checkpoint, entry, tally);
    uint64_t rows_size = (uint64_t)system_size_to_end(checkpoint->rows);
    buffer_append(bytes, &rows_size, sizeof rows_size);
    uint64_t checksum = hash_bytes(buffer_text(bytes), bytes->size);
    buffer_append(bytes, &checksum, sizeof checksum);
    const char *failure =
        bytes->failed ? strerror(ENOMEM) : file_write(checkpoint->path.data, bytes->data, bytes->size);
    bytes->size = finished_size;
    double now = seconds_now();
    checkpoint->next_save = now + fmax(SAVE_SECONDS, (now - began) / SAVING_SHARE);
    return !failure || cannot(problems, "write", &checkpoint->path, failure);
}

const char *checkpoint_copy_rows(RunCheckpoint *checkpoint, FILE *to) {
    FILE *rows = checkpoint->rows;
    if (fflush(rows) != 0 || ferror(rows) || fseek(rows, 0, SEEK_SET) != 0) return strerror(errno);
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, rows)) > 0;) fwrite(block, 1, size, to);
    return ferror(rows) ? strerror(EIO) : NULL;
}

void checkpoint_close(RunCheckpoint *checkpoint, bool finished) {
    if (checkpoint->rows) {
        fclose(checkpoint->rows);
        if (finished) system_remove(checkpoint->path.data);
        if (!file_exists(&checkpoint->path)) system_remove(checkpoint->rows_path.data);
    }
    system_unlock_folder(&checkpoint->lock);
    buffer_free(&checkpoint->path);
    buffer_free(&checkpoint->rows_path);
    buffer_free(&checkpoint->finished);
    buffer_free(&checkpoint->resumed);
    *checkpoint = (RunCheckpoint){0};
}

// Reads and writes checkpoints. They hold this build's own structs, and are not meant to outlast the run.
#include "lab/batch/checkpoint.h"

#include "author/files.h"
#include "base/hash.h"
#include "lab/batch/clock.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define SAVE_SECONDS 0.5
#define SAVING_SHARE 0.01 // of the run's time, at most

// The file ends with it.
typedef struct Trailer {
    uint64_t rows_size;
    uint64_t checksum; // of all that comes before this member
} Trailer;

static bool cannot(Problems *problems, const char *action, const Buffer *path, const char *why) {
    return problem_error(problems, NULL, "checkpoint", "cannot %s %s: %s", action, buffer_text(path), why);
}

static bool read_saved(Checkpoint *checkpoint, uint64_t *rows_size, Problems *problems) {
    Buffer *saved = &checkpoint->resumed;
    if (access(checkpoint->path.data, F_OK) != 0) return true;
    const char *failure = file_read(checkpoint->path.data, STORED_LIMIT, saved);
    if (failure) return cannot(problems, "read", &checkpoint->path, failure);
    Trailer trailer = {0};
    if (saved->size >= sizeof trailer) memcpy(&trailer, saved->data + saved->size - sizeof trailer, sizeof trailer);
    if (saved->size < sizeof trailer || trailer.checksum != hash_bytes(saved->data, saved->size - sizeof(uint64_t)))
        return cannot(problems, "resume from", &checkpoint->path, "it is damaged; leave out --resume to start again");
    saved->size -= sizeof trailer;
    *rows_size = trailer.rows_size;
    return true;
}

static bool cut_rows(Checkpoint *checkpoint, uint64_t size, Problems *problems) {
    return (ftruncate(fileno(checkpoint->rows), (off_t)size) == 0 && fseeko(checkpoint->rows, 0, SEEK_END) == 0) ||
           cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
}

static bool open_files(Checkpoint *checkpoint, bool resume, Problems *problems) {
    FILE *rows = fopen(checkpoint->rows_path.data, "a+b");
    if (!rows) return cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
    if (flock(fileno(rows), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fclose(rows);
        return cannot(problems, "write", &checkpoint->path, "another run is using this folder");
    }
    checkpoint->rows = rows;
    checkpoint->supersedes = !resume;
    if (!resume) return true;
    uint64_t rows_size = 0;
    if (!read_saved(checkpoint, &rows_size, problems)) return false;
    if (fseeko(rows, 0, SEEK_END) != 0 || (uint64_t)ftello(rows) < rows_size)
        return cannot(problems, "resume from", &checkpoint->rows_path,
                      "it is cut off; leave out --resume to start again");
    return cut_rows(checkpoint, rows_size, problems);
}

bool checkpoint_open(Checkpoint *checkpoint, const Cluster *cluster, const char *folder, bool resume,
                     Problems *problems) {
    *checkpoint = (Checkpoint){.writes = cluster->rank == 0, .next_save = seconds_now() + SAVE_SECONDS};
    buffer_printf(&checkpoint->path, "%s/checkpoint", folder);
    buffer_printf(&checkpoint->rows_path, "%s/checkpoint.rows", folder);
    bool named = !checkpoint->path.failed && !checkpoint->rows_path.failed;
    if (named && checkpoint->writes && !open_files(checkpoint, resume, problems)) return false;
    if (named && cluster_share(cluster, &checkpoint->resumed)) return true;
    return problem_error(problems, NULL, "out_of_memory", "out of memory");
}

bool checkpoint_begin(Checkpoint *checkpoint, Problems *problems) {
    if (!checkpoint->supersedes) return true;
    checkpoint->supersedes = false;
    remove(checkpoint->path.data);
    return cut_rows(checkpoint, 0, problems);
}

bool checkpoint_recall(Checkpoint *checkpoint, Mark *mark, void *tally, Problems *problems) {
    size_t left = checkpoint->resumed.size - checkpoint->resumed_at;
    if (!left) return true;
    const char *next = checkpoint->resumed.data + checkpoint->resumed_at;
    Mark saved = {0};
    if (left >= sizeof saved + mark->size) memcpy(&saved, next, sizeof saved);
    if (saved.key != mark->key || saved.size != mark->size)
        return cannot(problems, "resume from", &checkpoint->path,
                      "it is of another game, version or set of options; leave out --resume to start again");
    mark->done = saved.done;
    memcpy(tally, next + sizeof saved, saved.size);
    checkpoint->resumed_at += sizeof saved + saved.size;
    return true;
}

void checkpoint_finish_batch(Checkpoint *checkpoint, const Mark *mark, const void *tally) {
    if (!checkpoint->writes) return;
    buffer_append(&checkpoint->finished, mark, sizeof *mark);
    buffer_append(&checkpoint->finished, tally, mark->size);
}

bool checkpoint_is_due(const Checkpoint *checkpoint) {
    return checkpoint->writes && seconds_now() >= checkpoint->next_save;
}

bool checkpoint_save(Checkpoint *checkpoint, const Mark *mark, const void *tally, Problems *problems) {
    if (!checkpoint->writes) return true;
    double began = seconds_now();
    if (fflush(checkpoint->rows) != 0 || ferror(checkpoint->rows) || fsync(fileno(checkpoint->rows)) != 0)
        return cannot(problems, "write", &checkpoint->rows_path, strerror(errno));
    Buffer *bytes = &checkpoint->finished;
    size_t finished_size = bytes->size;
    checkpoint_finish_batch(checkpoint, mark, tally);
    uint64_t rows_size = (uint64_t)ftello(checkpoint->rows);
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

const char *checkpoint_publish_rows(Checkpoint *checkpoint, const char *heading, const char *path) {
    FILE *rows = checkpoint->rows;
    if (fflush(rows) != 0 || ferror(rows) || fseeko(rows, 0, SEEK_SET) != 0) return strerror(errno);
    FileDraft draft;
    const char *failure = draft_open(&draft, path);
    if (failure) return failure;
    fputs(heading, draft.stream);
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, rows)) > 0;) fwrite(block, 1, size, draft.stream);
    if (!ferror(rows)) return draft_commit(&draft);
    draft_abandon(&draft);
    return strerror(EIO);
}

void checkpoint_close(Checkpoint *checkpoint, bool finished) {
    if (checkpoint->rows) {
        if (finished) remove(checkpoint->path.data);
        if (access(checkpoint->path.data, F_OK) != 0) remove(checkpoint->rows_path.data);
        fclose(checkpoint->rows);
    }
    buffer_free(&checkpoint->path);
    buffer_free(&checkpoint->rows_path);
    buffer_free(&checkpoint->finished);
    buffer_free(&checkpoint->resumed);
}

// Edits each file's text in memory, checks that the result reads back as wanted, and only then writes.
#include "author/editing/rewrite.h"

#include "author/editing/merge.h"
#include "author/editing/saving.h"
#include "author/editing/text_edits.h"
#include "author/files.h"
#include "author/pack.h"
#include "engine/packs/load.h"

#include <string.h>

typedef struct RewrittenFile {
    const char *path;
    EditedText source;
    bool is_read;
    Buffer text; // the new one
} RewrittenFile;

typedef struct RewrittenFiles {
    Rewrite *rewrite;
    Problems *problems;
    RewrittenFile *items; // by source, from 1
    uint32_t count;
} RewrittenFiles;

static EditedText *text_of(RewrittenFiles *files, const Json *value) {
    RewrittenFile *file = value->source && value->source <= files->count ? &files->items[value->source - 1] : NULL;
    if (!file || !path_names_document(file->path)) return NULL;
    if (!file->is_read) {
        Sources again = {0};
        file->is_read = sources_load(&again, file->path, NULL, &file->source.text) != 0;
        file->source.is_json = path_has_extension(file->path, ".json");
        sources_free(&again);
    }
    return file->is_read ? &file->source : NULL;
}

static bool keeps_keys(const Json *first, const Json *second) {
    if (first->type != JSON_OBJECT || second->type != JSON_OBJECT || !first->count) return false;
    for (uint32_t index = 0; index < first->count; index++)
        if (!json_get(second, first->items[index]->key)) return false;
    return true;
}

// The root and its sections are gathered from several files. Each definition is in one, and a new one
// joins the one before it.
static void edit_sections(RewrittenFiles *files, const Json *old, const Json *wanted, int depth) {
    if (depth < 2 && keeps_keys(old, wanted)) {
        const Json *latest = old->items[0];
        for (uint32_t index = 0; index < wanted->count; index++) {
            const Json *member = wanted->items[index], *before = json_get(old, member->key);
            if (before) {
                latest = before;
                edit_sections(files, before, member, depth + 1);
            } else if (text_of(files, latest)) {
                text_insert_after(text_of(files, latest), latest, member);
            }
        }
    } else if (!json_equal(old, wanted) && text_of(files, old)) {
        text_edit_value(text_of(files, old), old, wanted);
    }
}

// Like json_equal, except that an `amount` in `found` equals the `min` and `max` that it is short for.
static bool means_the_same(const Json *found, const Json *wanted) {
    if (!found || found->type != wanted->type || (found->type != JSON_OBJECT && found->type != JSON_ARRAY))
        return found && json_equal(found, wanted);
    const Json *amount = json_get(wanted, "amount") ? NULL : json_get(found, "amount");
    if (found->count + (amount != NULL) != wanted->count) return false;
    for (uint32_t index = 0; index < wanted->count; index++) {
        const Json *item = wanted->items[index];
        const Json *other = wanted->type == JSON_ARRAY ? found->items[index] : json_get(found, item->key);
        if (!means_the_same(other ? other : amount, item)) return false;
    }
    return true;
}

static bool reads_back(RewrittenFiles *files, const Json *wanted) {
    Sources trial = {0};
    bool edited = true;
    EACH(RewrittenFile, file, *files) {
        if (!file->source.edits.count) continue;
        SourceOverlay *overlay = text_edits_apply(&file->source, &file->text) ? ARRAY_PUSH(NULL, trial.overlays) : NULL;
        if (overlay) *overlay = (SourceOverlay){file->path, &file->text};
        edited &= overlay != NULL;
    }
    bool same = edited && means_the_same(pack_read(&trial, files->rewrite->game), wanted);
    sources_free(&trial);
    return same || problem_error(files->problems, NULL, "cannot_rewrite",
                                 "no file was changed, as a value cannot be changed where it stands: it may be shared "
                                 "through a YAML anchor, or come from a map; please change it by hand");
}

static bool write_files(RewrittenFiles *files) {
    Text *written = arena_new(&files->problems->arena, files->count, sizeof *written);
    FileUpdate *updates = arena_new(&files->problems->arena, files->count, sizeof *updates);
    if (!written || !updates) return sources_out_of_memory(files->rewrite->sources);
    uint32_t count = 0;
    EACH(const RewrittenFile, file, *files) {
        if (!file->text.size) continue;
        written[count] = file->path;
        updates[count++] = (FileUpdate){file->path, &file->source.text, &file->text};
    }
    if (!files_update(updates, count, files->problems)) return false;
    files->rewrite->written = (Texts){written, count};
    return true;
}

// The files as they are now. Their warnings have been given before, so only errors are kept.
static const Json *read_again(Rewrite *rewrite) {
    Problems *problems = &rewrite->sources->problems;
    uint32_t known = problems->list.count;
    const Json *pack = pack_read(rewrite->sources, rewrite->game);
    if (pack) problems->list.count = known;
    return pack;
}

static bool still_loads(Rewrite *rewrite, const Json *pack) {
    Problems *problems = &rewrite->sources->problems;
    uint32_t known = problems->list.count;
    Game *game = NULL;
    bool loads = game_load(pack, &(LoadOptions){.host = rewrite->host}, problems, &game) >= 0;
    game_free(game);
    if (loads) problems->list.count = known;
    return loads;
}

static bool write_wanted(Rewrite *rewrite, const Json *pack, const Json *wanted) {
    Sources *sources = rewrite->sources;
    RewrittenFiles files = {rewrite, &sources->problems, memory_new(NULL, sources->names.count, sizeof(RewrittenFile)),
                            sources->names.count};
    if (!files.items) return sources_out_of_memory(sources);
    for (uint32_t index = 0; index < files.count; index++) files.items[index].path = sources->names.items[index];
    edit_sections(&files, pack, wanted, 0);
    bool done = reads_back(&files, wanted) && write_files(&files);
    EACH(RewrittenFile, file, files) {
        buffer_free(&file->text);
        edited_text_free(&file->source);
    }
    memory_free(NULL, files.items);
    return done;
}

bool rewrite_files(Rewrite *rewrite, const Json *pack, const Json *wanted) {
    Sources *sources = rewrite->sources;
    // Even a new comment moves every position, so the edits are always made against a fresh reading.
    const Json *current = read_again(rewrite);
    if (current && json_equal(current, pack)) return write_wanted(rewrite, current, wanted);
    const Json *merged = current ? merge_changes(&sources->arena, pack, wanted, current, &sources->problems) : NULL;
    if (!merged || !still_loads(rewrite, merged))
        return problem_error(&sources->problems, NULL, "cannot_rewrite",
                             "no file was changed, because of an edit that was saved in the meantime");
    problem_warning(&sources->problems, NULL, "changed_meanwhile",
                    "the game was edited in the meantime; those edits are kept, but were not taken into account");
    return write_wanted(rewrite, current, merged);
}

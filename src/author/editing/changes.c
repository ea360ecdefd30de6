// Gathers a run of changes into the tree that each file should have, so that a thousand cost one edit of its text.
#include "author/editing/changes.h"

#include "author/editing/saving.h"
#include "author/editing/text_spans.h"
#include "author/renaming/renaming.h"

#include <string.h>

typedef struct ChangedFile {
    WorkingFile *file;
    EditedText source;
    const Json *old, *wanted;
} ChangedFile;

typedef struct ChangeRun {
    WorkingCopy *copy;
    Sources sources;
    ChangedFile *items; // NULL until the run's first change
    uint32_t count;
} ChangeRun;

static bool refuse_change(WorkingCopy *copy, const char *why) {
    return problem_error(&copy->problems, NULL, "bad_change", "%s", why);
}

static bool start_run(ChangeRun *run) {
    if (run->items) return true;
    run->items = arena_new(&run->sources.arena, run->copy->files.count, sizeof *run->items);
    if (!run->items) return refuse_change(run->copy, "out of memory");
    run->count = run->copy->files.count;
    for (uint32_t index = 0; index < run->count; index++) {
        ChangedFile *changed = &run->items[index];
        changed->file = run->copy->files.items[index];
        changed->old = changed->wanted = working_file_read(changed->file, &run->sources, &changed->source);
        if (!changed->old || (!index && changed->old->type != JSON_OBJECT))
            return refuse_change(run->copy, "a file's text has a mistake, which must be mended first");
    }
    return true;
}

static void end_run(ChangeRun *run) {
    EACH(ChangedFile, changed, *run) edited_text_free(&changed->source);
    sources_free(&run->sources);
    *run = (ChangeRun){.copy = run->copy};
}

static bool has_merged_members(const Json *map) {
    for (uint32_t index = 0; index < map->count; index++)
        if (!is_written_in(map, map->items[index])) return true;
    return false;
}

// Whether a file reads back as wanted, but for the places that follow an anchor which was changed on purpose.
static bool reads_back(EditedText *source, const Json *old, const Json *wanted, const Json *found) {
    if (!found || json_equal(wanted, found)) return found != NULL;
    if (!old) return false;
    if (buffer_text(&source->text)[value_start(source, old)] == '*') return json_equal(old, wanted);
    if (!value_is_container(old) || old->type != wanted->type || found->type != wanted->type) return false;
    const bool is_map = old->type == JSON_OBJECT, merges = is_map && has_merged_members(old);
    if (found->count != wanted->count && !(merges && wanted->count >= old->count)) return false;
    for (uint32_t index = 0; index < wanted->count; index++) {
        const Json *item = wanted->items[index], *before = is_map ? json_get(old, item->key) : json_at(old, index);
        if (before && !is_written_in(old, before) && json_equal(before, item)) continue;
        if (!reads_back(source, before, item, is_map ? json_get(found, item->key) : found->items[index])) return false;
    }
    return true;
}

static bool write_wanted(ChangeRun *run, ChangedFile *changed) {
    Problems *problems = &run->copy->problems;
    text_edit_value(&changed->source, changed->old, changed->wanted);
    EditedText again = {0};
    const Json *found = working_file_take_edits(changed->file, &changed->source)
                            ? working_file_read(changed->file, &run->sources, &again)
                            : NULL;
    edited_text_free(&again);
    if (!reads_back(&changed->source, changed->old, changed->wanted, found))
        return problem_error(problems, NULL, "cannot_rewrite",
                             "this cannot be changed where it stands in %s, as when other places refer to it by a YAML "
                             "anchor; change it in the text",
                             changed->file->name);
    if (!json_equal(changed->wanted, found))
        problem_warning(problems, NULL, "shared", "other places in %s share this by a YAML anchor, so they changed too",
                        changed->file->name);
    return true;
}

static bool finish_run(ChangeRun *run) {
    bool done = true;
    EACH(ChangedFile, changed, *run)
        if (done && changed->wanted != changed->old) done = write_wanted(run, changed);
    end_run(run);
    return done;
}

// How many of the path's keys the tree has. `*value` is what they lead to.
static uint32_t follow_path(const Json *tree, const Json *path, const Json **value) {
    uint32_t depth = 0;
    for (*value = tree; depth < path->count && json_get(*value, path->items[depth]->text); depth++)
        *value = json_get(*value, path->items[depth]->text);
    return depth;
}

// The file that has the most of the path; then the one with the neighbour; then the one with most of that section.
static ChangedFile *choose_file(ChangeRun *run, const Json *path, const char *beside) {
    ChangedFile *best = &run->items[0];
    uint64_t best_score = 0;
    EACH(ChangedFile, changed, *run) {
        const Json *reached;
        const uint32_t depth = follow_path(changed->wanted, path, &reached);
        const uint64_t size = json_is(reached, JSON_OBJECT) ? reached->count : 0;
        const uint64_t score = (uint64_t)depth << 33 | (uint64_t)(beside && json_get(reached, beside)) << 32 | size;
        if (!depth || score <= best_score || (!changed->file->name && depth < 2 && depth < path->count)) continue;
        best = changed;
        best_score = score;
    }
    return best;
}

static const Json *with_value(Arena *arena, const Json *tree, const Json *path, uint32_t depth, const Json *value) {
    if (depth == path->count) return value;
    const char *key = path->items[depth]->text;
    if (!json_is(tree, JSON_OBJECT)) tree = json_new(arena, JSON_OBJECT, NULL, NULL);
    if (!value && depth + 1 == path->count) return json_without(arena, tree, key);
    return json_with(arena, tree, key, with_value(arena, json_get(tree, key), path, depth + 1, value));
}

static bool is_given(const Json *value) {
    return value && value->type != JSON_NULL;
}

static bool set_value(ChangeRun *run, const Json *change, const Json *path) {
    if (!start_run(run)) return false;
    ChangedFile *changed = choose_file(run, path, json_string(json_get(change, "beside")));
    if (!changed->file->name) return refuse_change(run->copy, "this is in a file outside the game's folder");
    const Json *now, *was = json_get(change, "was"), *value = json_get(change, "value");
    if (follow_path(changed->wanted, path, &now) < path->count) now = NULL;
    if (now && value ? json_equal(now, value) : now == value) return true;
    if (is_given(now) != is_given(was) || (is_given(now) && !json_equal(now, was)))
        return problem_error(&run->copy->problems, NULL, "changed_meanwhile",
                             "\"%s\" was changed elsewhere, so it is left as it is",
                             path->items[path->count - 1]->text);
    // What was removed elsewhere is not brought back as a fragment.
    if (!now && follow_path(changed->wanted, path, &now) + 1 < path->count && path->count > 2)
        return problem_error(&run->copy->problems, NULL, "changed_meanwhile", "\"%s\" is no longer there",
                             path->items[path->count - 2]->text);
    changed->wanted = with_value(&run->sources.arena, changed->wanted, path, 0, value);
    return changed->wanted || refuse_change(run->copy, "out of memory");
}

static bool set_text(WorkingCopy *copy, const Json *change) {
    WorkingFile *file = working_copy_file(copy, json_string(json_get(change, "file")));
    const Json *text = json_get(change, "text"), *was = json_get(change, "was");
    if (!file) return refuse_change(copy, "the game has no such file in its folder");
    if (!json_string(text) || !json_string(was)) return refuse_change(copy, "a file's change needs `text` and `was`");
    if (strcmp(buffer_text(&file->text), text->text) == 0) return true;
    if (!texts_equal(&file->text, &(Buffer){.data = (char *)was->text, .size = was->count}))
        return problem_error(&copy->problems, NULL, "changed_meanwhile",
                             "%s was changed elsewhere, so it is left as it is", file->name);
    buffer_clear(&file->text);
    buffer_append(&file->text, text->text, text->count);
    return file->text.failed ? refuse_change(copy, "out of memory") : working_copy_follow_includes(copy);
}

static bool is_path(const Json *path) {
    if (!json_is(path, JSON_ARRAY) || !path->count || path->count >= DEPTH_LIMIT) return false;
    for (uint32_t index = 0; index < path->count; index++)
        if (!json_string(path->items[index])) return false;
    return true;
}

static bool apply_change(ChangeRun *run, const Json *change) {
    if (json_get(change, "file")) return finish_run(run) && set_text(run->copy, change);
    const Json *path = json_get(change, "path"), *name = json_get(change, "rename");
    if (!is_path(path)) return refuse_change(run->copy, "a change needs a `file`, or a `path` that is a list of keys");
    if (!name) return set_value(run, change, path);
    if (!json_string(name) || !name->count) return refuse_change(run->copy, "the new id must be some text");
    return finish_run(run) && rename_definition(run->copy, path, name->text);
}

bool changes_apply(WorkingCopy *copy, const Json *changes) {
    if (!json_is(changes, JSON_ARRAY)) return refuse_change(copy, "`changes` must be a list");
    ChangeRun run = {.copy = copy};
    bool done = true;
    for (uint32_t index = 0; done && index < changes->count; index++) done = apply_change(&run, changes->items[index]);
    done = done && finish_run(&run);
    end_run(&run);
    return done;
}

// Renames the definition alone, and then follows the loader's complaints about the old id. So the loader decides what
// is a reference, and a trait or a status that happens to be spelt the same is left as it is.
#include "author/renaming/renaming.h"

#include "author/renaming/mentions.h"
#include "engine/packs/load.h"

#include <string.h>

// Some mistakes show only once others are mended, as a variant is tried only on a game that loads.
enum { RENAMING_ROUNDS = 32 };

typedef struct Renaming {
    WorkingCopy *copy;
    const char *old, *id;
    Sources before, now;
    ARRAY(Position) places; // of this round's complaints about the file in hand
    EditedText source;
    bool follows_writes; // writing an unknown stat makes a counter, so the loader has no complaint to follow
} Renaming;

static bool is_new_complaint(const Renaming *renaming, const Problem *problem) {
    EACH(const Problem, earlier, renaming->before.problems.list)
        if (strcmp(earlier->message, problem->message) == 0) return false;
    return find_id(problem->message, renaming->old) != NULL;
}

static bool is_complained_of(const Renaming *renaming, Position at) {
    EACH(const Position, place, renaming->places)
        if (place->line == at.line && place->column == at.column) return true;
    return false;
}

static bool rename_in_text(Renaming *renaming, const Json *value) {
    const char *text = text_with_id(&renaming->source.arena, json_string(value), renaming->old, renaming->id);
    const Json *renamed = text ? json_new(&renaming->source.arena, JSON_STRING, text, NULL) : NULL;
    if (renamed) text_edit_value(&renaming->source, value, renamed);
    return renamed != NULL;
}

static bool is_either(const char *text, const char *first, const char *second) {
    return text && (strcmp(text, first) == 0 || strcmp(text, second) == 0);
}

// A complaint may be about the text, about a key, or about the list or map that holds the text.
static void rename_within(Renaming *renaming, const Json *container) {
    if (container->type != JSON_OBJECT && container->type != JSON_ARRAY) return;
    const bool is_about_all = is_complained_of(renaming, container->at);
    const bool is_write = renaming->follows_writes && is_either(container->key, "set", "add");
    for (uint32_t index = 0; index < container->count; index++) {
        const Json *item = container->items[index];
        if (item->parent != container) continue; // it is an anchor's, and is renamed there
        const bool is_about_item = is_complained_of(renaming, item->at);
        const bool is_the_id = json_string(item) && strcmp(item->text, renaming->old) == 0;
        if ((is_about_item || (is_about_all && is_the_id)) && rename_in_text(renaming, item)) continue;
        const char *key = text_with_id(&renaming->source.arena, item->key, renaming->old, renaming->id);
        const bool is_leaf = item->type != JSON_OBJECT && item->type != JSON_ARRAY;
        if (key && (is_write || (is_about_item && is_leaf) || is_complained_of(renaming, item->key_at)))
            text_rename_key(&renaming->source, item, key);
        rename_within(renaming, item);
    }
}

// True if it changed the file.
static bool follow_complaints(Renaming *renaming, WorkingFile *file) {
    renaming->places.count = 0;
    EACH(const Problem, problem, renaming->now.problems.list) {
        const char *path = sources_name(&renaming->now, problem->source);
        if (!path || strcmp(path, file->path) != 0 || !is_new_complaint(renaming, problem)) continue;
        Position *place = ARRAY_PUSH(NULL, renaming->places);
        if (place) *place = problem->at;
        renaming->copy->arena.failed |= !place;
    }
    if ((!renaming->places.count && !renaming->follows_writes) || !file->name) return false;
    Sources sources = {0};
    const Json *tree = working_file_read(file, &sources, &renaming->source);
    if (tree) rename_within(renaming, tree);
    const bool has_edits = renaming->source.edits.count > 0;
    if (has_edits && !working_file_take_edits(file, &renaming->source))
        problem_error(&renaming->copy->problems, NULL, "cannot_rewrite", "it cannot be renamed in %s", file->name);
    renaming->copy->arena.failed |= renaming->source.arena.failed;
    edited_text_free(&renaming->source);
    working_copy_free_sources(renaming->copy, &sources);
    return has_edits;
}

static bool rename_key_in(WorkingFile *file, const Json *path, const char *id) {
    Sources sources = {0};
    EditedText source;
    const Json *member = working_file_read(file, &sources, &source);
    for (uint32_t depth = 0; depth < path->count; depth++) member = json_get(member, path->items[depth]->text);
    if (member) text_rename_key(&source, member, id);
    const bool done = member && working_file_take_edits(file, &source);
    edited_text_free(&source);
    sources_free(&sources);
    return done;
}

static bool rename_key(WorkingCopy *copy, const Json *path, const char *id) {
    Sources sources = {0};
    const Json *map = working_copy_document(copy, &sources);
    for (uint32_t depth = 0; depth + 1 < path->count; depth++) map = json_get(map, path->items[depth]->text);
    const bool is_taken = json_get(map, id) != NULL;
    working_copy_free_sources(copy, &sources);
    if (is_taken) return problem_error(&copy->problems, NULL, "bad_change", "the id \"%s\" is taken", id);
    EACH(WorkingFile *const, file, copy->files)
        if ((*file)->name && rename_key_in(*file, path, id)) return true;
    return problem_error(&copy->problems, NULL, "bad_change", "no file in the game's folder defines \"%s\"",
                         path->items[path->count - 1]->text);
}

static void find_problems(const WorkingCopy *copy, Sources *sources) {
    Game *game;
    working_copy_load(copy, sources, &game);
    game_free(game);
}

static void rename_in_tests(Renaming *renaming, const IdChange *change) {
    WorkingCopy *copy = renaming->copy;
    rename_in_case_files(change);
    renaming->follows_writes = false;
    for (uint32_t index = 0; index < copy->companions.count; index++) {
        bool goes_on = copy->companions.items[index]->has_cases;
        for (int round = 0; goes_on && !copy->problems.errors && round < RENAMING_ROUNDS; round++) {
            renaming->now = (Sources){0};
            check_case_patches(change, copy->companions.items[index], &renaming->now);
            goes_on = follow_complaints(renaming, copy->companions.items[index]);
            working_copy_free_sources(copy, &renaming->now);
        }
    }
}

bool rename_definition(WorkingCopy *copy, const Json *path, const char *id) {
    Renaming renaming = {.copy = copy, .old = path->items[path->count - 1]->text, .id = id};
    find_problems(copy, &renaming.before);
    const IdChange change = {copy, path->items[0]->text, renaming.old, id};
    const bool is_in_a_section = path->count == 2; // as opposed to inside another definition
    bool goes_on = (!is_in_a_section || rename_in_maps(&change)) && rename_key(copy, path, id);
    for (int round = 0; goes_on && !copy->problems.errors && round < RENAMING_ROUNDS; round++) {
        renaming.now = (Sources){0};
        renaming.follows_writes = !round && is_either(path->items[0]->text, "resources", "stats");
        find_problems(copy, &renaming.now);
        goes_on = false;
        EACH(WorkingFile *const, file, copy->files) goes_on |= follow_complaints(&renaming, *file);
        working_copy_free_sources(copy, &renaming.now);
    }
    if (is_in_a_section && !copy->problems.errors) rename_in_tests(&renaming, &change);
    array_free(NULL, &renaming.places.raw);
    working_copy_free_sources(copy, &renaming.before);
    return !copy->problems.errors;
}

// Renames an id in the game's case files. The loader finds the references in a case's `with`, but nothing checks what a
// case expects. There, every mention is taken to be the id if the renamed game has no other use for the old word, and
// otherwise only one whose key says so.
#include "author/editing/text_spans.h"
#include "author/files.h"
#include "author/pack.h"
#include "author/renaming/mentions.h"
#include "engine/packs/load.h"
#include "system/filesystem.h"

#include <stdlib.h>
#include <string.h>

typedef struct CaseRenaming {
    const IdChange *change;
    const Json *pack; // of the renamed game
    bool is_word_free;
    // Of the file in hand:
    EditedText source;
    bool is_sure;        // of every mention
    uint32_t first_left; // the line of a mention that was left, or 0
} CaseRenaming;

static bool is_among(const char *text, const char *const *names) {
    while (text && *names && strcmp(text, *names) != 0) names++;
    return text && *names;
}

// "template" and "other_template" both name one of "templates".
static bool key_names_section(const char *key, const char *section) {
    const char *last = key && strrchr(key, '_') ? strrchr(key, '_') + 1 : key;
    if (!last || !*last || strncmp(section, last, strlen(last)) != 0) return false;
    return is_among(section + strlen(last), (const char *const[]){"", "s", "es", NULL});
}

static void note_left(CaseRenaming *renaming, Position at) {
    if (!renaming->first_left) renaming->first_left = at.line;
}

static void rename_case_value(CaseRenaming *renaming, const Json *value, const char *key) {
    const IdChange *change = renaming->change;
    if (!json_string(value) || strcmp(value->text, change->old) != 0) return;
    const Json *renamed = json_new(&renaming->source.arena, JSON_STRING, change->id, NULL);
    if (renamed && (renaming->is_sure || key_names_section(key, change->section)))
        text_edit_value(&renaming->source, value, renamed);
    else
        note_left(renaming, value->at);
}

// `key` is the nearest one above the member. A member of anything but a list of ids is more likely to be a field.
static void rename_case_key(CaseRenaming *renaming, const Json *member, const char *key) {
    const IdChange *change = renaming->change;
    if (strcmp(member->key, change->old) != 0) return;
    const char *section = strcmp(key, "entities") == 0 ? "templates" : key;
    const bool names_a_field = is_among(change->section, (const char *const[]){"resources", "stats", NULL});
    if (strcmp(section, change->section) == 0 || (renaming->is_sure && names_a_field))
        text_rename_key(&renaming->source, member, change->id);
    else
        note_left(renaming, member->key_at);
}

// What is merged in or repeated by an alias is renamed at its anchor.
static bool is_own_item(const Json *container, const Json *item) {
    return item->parent == container && is_written_in(container, item);
}

static void rename_in_case(CaseRenaming *renaming, const Json *value, const char *key) {
    rename_case_value(renaming, value, key);
    for (uint32_t i = 0; value_is_container(value) && i < value->count; i++) {
        const Json *item = value->items[i];
        if (!is_own_item(value, item)) continue;
        if (value->type == JSON_OBJECT) rename_case_key(renaming, item, key);
        rename_in_case(renaming, item, value->type == JSON_OBJECT ? item->key : key);
    }
}

// A patch's key follows the key of the game that it changes.
static void rename_patch_keys(CaseRenaming *renaming, const Json *patch, const Json *patched) {
    const IdChange *change = renaming->change;
    for (uint32_t i = 0; patch->type == JSON_OBJECT && i < patch->count; i++) {
        const Json *member = patch->items[i];
        if (!is_own_item(patch, member)) continue;
        const bool has_moved =
            strcmp(member->key, change->old) == 0 && !json_get(patched, change->old) && json_get(patched, change->id);
        if (has_moved) text_rename_key(&renaming->source, member, change->id);
        rename_patch_keys(renaming, member, json_get(patched, has_moved ? change->id : member->key));
    }
}

// Whether a case defines something else of the same spelling.
static bool patch_has_namesake(const IdChange *change, const Json *patch) {
    for (uint32_t i = 0; json_is(patch, JSON_OBJECT) && i < patch->count; i++)
        if (strcmp(patch->items[i]->key, change->section) != 0 && json_get(patch->items[i], change->old)) return true;
    return false;
}

static void rename_in_cases(CaseRenaming *renaming, const Json *cases) {
    for (uint32_t i = 0; i < cases->count; i++) {
        const Json *test = cases->items[i];
        renaming->is_sure = renaming->is_word_free && !patch_has_namesake(renaming->change, json_get(test, "with"));
        for (uint32_t j = 0; test->type == JSON_OBJECT && is_own_item(cases, test) && j < test->count; j++) {
            const Json *part = test->items[j];
            if (!is_own_item(test, part) || strcmp(part->key, "name") == 0) continue;
            if (strcmp(part->key, "with") == 0)
                rename_patch_keys(renaming, part, renaming->pack);
            else
                rename_in_case(renaming, part, part->key);
        }
    }
}

static bool names_this_game(const WorkingCopy *copy, Sources *sources, const Json *game) {
    const char *path = json_string(game) ? sources_path(sources, game) : NULL;
    Buffer main_file = {0};
    char *named = path && pack_find_main_file(path, &main_file) ? system_real_path(buffer_text(&main_file)) : NULL;
    char *own = system_real_path(copy->files.items[0]->path);
    const bool is_same = named && own && strcmp(named, own) == 0;
    sources->arena.failed |= main_file.failed;
    free(named);
    free(own);
    buffer_free(&main_file);
    return is_same;
}

// The list of cases, or NULL if the file is not a case file of this game.
static const Json *read_cases(const WorkingCopy *copy, const WorkingFile *file, Sources *sources, EditedText *source) {
    const Json *root = working_file_read(file, sources, source), *cases = json_get(root, "cases");
    return file->name && json_is(cases, JSON_ARRAY) && names_this_game(copy, sources, json_get(root, "game")) ? cases
                                                                                                              : NULL;
}

static bool mentions_id(const Json *value, const char *id) {
    if (json_string(value)) return find_id(value->text, id) != NULL;
    for (uint32_t i = 0; value_is_container(value) && i < value->count; i++)
        if ((value->items[i]->key && find_id(value->items[i]->key, id)) || mentions_id(value->items[i], id))
            return true;
    return false;
}

void check_case_patches(const IdChange *change, const WorkingFile *file, Sources *sources) {
    EditedText source;
    const Json *cases = read_cases(change->copy, file, sources, &source);
    const Json *pack = cases ? working_copy_pack(change->copy, sources) : NULL;
    for (uint32_t i = 0; pack && i < cases->count; i++) {
        const Json *patch = json_get(cases->items[i], "with");
        if (!json_is(patch, JSON_OBJECT) || !mentions_id(patch, change->old)) continue;
        const Json *patched = json_merge_patch(&sources->arena, pack, patch);
        Game *game = NULL;
        if (patched && change->copy->check(patched, &sources->problems, &game) == SAND_ERROR_MEMORY)
            sources->arena.failed = true;
        game_free(game);
    }
    edited_text_free(&source);
}

static void rename_in_case_file(CaseRenaming *renaming, const char *path) {
    WorkingCopy *copy = renaming->change->copy;
    WorkingFile *file = working_copy_companion(copy, path);
    if (!file) return;
    Sources sources = {0};
    const Json *cases = read_cases(copy, file, &sources, &renaming->source);
    renaming->first_left = 0;
    file->has_cases = cases != NULL;
    if (cases) rename_in_cases(renaming, cases);
    if (renaming->source.edits.count && !working_file_take_edits(file, &renaming->source))
        problem_error(&copy->problems, NULL, "cannot_rewrite", "it cannot be renamed in %s", file->name);
    if (renaming->first_left)
        problem_warning(&copy->problems, NULL, "ambiguous",
                        "line %u of %s still says \"%s\", which may mean something else there; run `sandtable test`",
                        renaming->first_left, file->name, renaming->change->old);
    copy->arena.failed |= renaming->source.arena.failed;
    edited_text_free(&renaming->source);
    working_copy_free_sources(copy, &sources);
}

void rename_in_case_files(const IdChange *change) {
    Sources sources = {0};
    Game *game;
    const Json *pack = working_copy_load(change->copy, &sources, &game);
    CaseRenaming renaming = {change, pack, game && !words_find(&game->words, change->old)};
    game_free(game);
    FolderListing listing;
    list_case_files(change->copy->folder, &listing);
    EACH(const Text, path, listing.paths) rename_in_case_file(&renaming, *path);
    change->copy->arena.failed |= listing.arena.failed;
    folder_listing_free(&listing);
    working_copy_free_sources(change->copy, &sources);
}

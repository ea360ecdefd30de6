// A game's files to one pack.
#include "author/pack.h"

#include "author/files.h"
#include "author/includes.h"
#include "author/maps/maps.h"

#include <string.h>

static const char *const MAIN_FILES[] = {"game.yaml", "game.yml", "game.json"};

static void report_folder(Sources *sources, const char *folder, const Json *named_by) {
    if (named_by) {
        problem_error(&sources->problems, named_by, "no_game", "\"%s\" holds no game.yaml or game.json", folder);
    } else {
        problem_in_text(&sources->problems, sources_add(sources, folder), (Position){0}, "no_game",
                        "this folder holds no game.yaml or game.json");
    }
}

static const Json *read_folder(Sources *sources, const char *folder, const Json *named_by) {
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/", *found = NULL;
    const Json *game = NULL;
    Buffer path = {0};
    for (size_t i = 0; i < COUNT_OF(MAIN_FILES); i++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s%s%s", folder, separator, MAIN_FILES[i]);
        if (!path_exists(buffer_text(&path))) continue;
        if (!found) {
            found = MAIN_FILES[i];
            game = sources_read(sources, path.data, named_by);
        } else if (game) {
            problem_warning(&sources->problems, game, "two_games", "the folder also holds %s, which is not read",
                            MAIN_FILES[i]);
        }
    }
    buffer_free(&path);
    if (!found) report_folder(sources, folder, named_by);
    return game;
}

static const Json *assemble(Sources *sources, const Json *game, size_t read_before) {
    if (!game) return NULL;
    if (game->type != JSON_OBJECT) {
        problem_error(&sources->problems, game, "wrong_type",
                      "a game is a map with \"format\", \"ruleset\" and its sections, but this is %s",
                      game->type == JSON_NULL ? "empty" : json_type_name(game->type));
        return NULL;
    }
    game = includes_merge(sources, game, read_before);
    return game ? maps_expand(sources, game) : NULL;
}

static const Json *read_game(Sources *sources, const char *path, const Json *named_by) {
    size_t read_before = sources->bytes_read;
    const Json *game =
        path_is_folder(path) ? read_folder(sources, path, named_by) : sources_read(sources, path, named_by);
    return assemble(sources, game, read_before);
}

const Json *pack_read(Sources *sources, const char *game) {
    return read_game(sources, game, NULL);
}

bool pack_find_main_file(const char *game, Buffer *path) {
    const bool is_folder = path_is_folder(game);
    for (size_t i = 0; i < COUNT_OF(MAIN_FILES); i++) {
        buffer_clear(path);
        buffer_print(path, game);
        if (is_folder) buffer_printf(path, "%s%s", game[strlen(game) - 1] == '/' ? "" : "/", MAIN_FILES[i]);
        if (path->failed || path_exists(path->data)) return !path->failed;
    }
    return false;
}

const Json *pack_from_value(Sources *sources, const Json *game) {
    if (!json_string(game)) return assemble(sources, game, sources->bytes_read);
    const char *path = sources_path(sources, game);
    return path ? read_game(sources, path, game) : NULL;
}

// Those of that stem, or all with NULL.
static void add_documents(const char *folder, const char *stem, FolderListing *found) {
    FolderListing listing;
    folder_list(folder, &listing);
    found->arena.failed |= listing.arena.failed;
    EACH(const Text, path, listing.paths) {
        const char *name = path_name(*path);
        if (!path_names_document(name) ||
            (stem && (strncmp(name, stem, strlen(stem)) != 0 || strrchr(name, '.') != name + strlen(stem))))
            continue;
        const char *kept = arena_text(&found->arena, *path, strlen(*path));
        const char **slot = kept ? array_push(NULL, &found->paths.raw, sizeof kept) : NULL;
        if (slot) *slot = kept;
        found->arena.failed |= !slot;
    }
    folder_listing_free(&listing);
}

void list_case_files(const char *folder, FolderListing *found) {
    *found = (FolderListing){.paths.items = NULL};
    Buffer tests = {0};
    buffer_printf(&tests, "%s%stests", folder, *path_name(folder) ? "/" : "");
    add_documents(folder, "cases", found);
    add_documents(buffer_text(&tests), NULL, found);
    found->arena.failed |= tests.failed;
    buffer_free(&tests);
}

// Lists what can be opened, and writes the starter that is chosen.
#include "cli/web/studio/choices.h"

#include "author/files.h"
#include "author/pack.h"
#include "cli/builtin.h"
#include "cli/verbs/init.h"
#include "system/filesystem.h"

#include <string.h>

enum { LONGEST_NAME = 100 };

// A name that every system takes, and that cannot lead out of the folder.
static bool is_folder_name(const char *name) {
    if (!*name || name[0] == '.' || strlen(name) > LONGEST_NAME) return false;
    for (const char *letter = name; *letter; letter++)
        if ((unsigned char)*letter < ' ' || strchr("/\\:*?\"<>|", *letter)) return false;
    return true;
}

// Only a real subfolder counts: a link may lead anywhere.
static bool holds_game(const char *path) {
    Buffer main_file = {0};
    const bool is_game = system_link_status(path).kind == PATH_FOLDER && pack_find_main_file(path, &main_file);
    buffer_free(&main_file);
    return is_game;
}

static void write_starters(JsonWriter *writer) {
    json_begin_array(writer, "starters");
    for (const BuiltinFile *file = builtin_files; file->folder; file++) {
        if (strcmp(file->name, "game.yaml") != 0) continue;
        Buffer text = {0};
        buffer_append(&text, file->text, file->size);
        json_begin_object(writer, NULL);
        json_write_string(writer, "name", file->folder);
        json_write_string(writer, "text", buffer_text(&text));
        json_end_object(writer);
        buffer_free(&text);
    }
    json_end_array(writer);
}

void choices_write(const char *folder, JsonWriter *writer) {
    FolderListing listing = {0};
    folder_list(folder, &listing);
    json_begin_object(writer, NULL);
    json_write_string(writer, "folder", folder);
    json_write_bool(writer, "is_empty", !listing.paths.count);
    write_starters(writer);
    json_begin_array(writer, "games");
    EACH(const char *const, path, listing.paths)
        if (is_folder_name(path_name(*path)) && holds_game(*path)) json_write_string(writer, NULL, path_name(*path));
    json_end_array(writer);
    json_end_object(writer);
    folder_listing_free(&listing);
}

const char *choices_take(const char *folder, const Json *choice, Buffer *game) {
    const char *starter = json_string(json_get(choice, "starter")), *name = json_string(json_get(choice, "name"));
    if (name && !is_folder_name(name)) return "that cannot be a folder's name";
    buffer_printf(game, "%s%s%s", folder, name ? "/" : "", name ? name : "");
    const char *path = buffer_text(game);
    if (!starter) return name && holds_game(path) ? NULL : "there is no such game in the folder";
    if (name && system_link_status(path).kind != PATH_MISSING) return "something in the folder has that name already";
    return starter_write(starter, path) ? NULL : "the starter could not be written; the terminal says why";
}

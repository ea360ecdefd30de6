// Follows a game's files, and saves the page's changes if the game then checks.
#include "cli/web/studio/session.h"

#include "author/editing/changes.h"
#include "author/files.h"
#include "author/pack.h"
#include "base/hash.h"
#include "cli/web/live.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool open_copy(const EditSession *session, WorkingCopy *copy) {
    return working_copy_open(copy, buffer_text(&session->main_file), session->folder, check_as_the_verb_does);
}

static void write_good_game(const EditSession *session, JsonWriter *writer) {
    // As text, since a browser's own JSON reader would round the numbers.
    if (session->good.game) json_write_string(writer, "pack", session->good.game->pack);
    json_begin_object(writer, "assets");
    EACH(const Asset, asset, session->good.assets) json_write_string(writer, asset->written, asset->address);
    json_end_object(writer);
}

static void read_files(EditSession *session) {
    buffer_clear(&session->json);
    JsonWriter writer = {.out = &session->json};
    json_begin_object(&writer, NULL);
    json_write_string(&writer, "folder", path_name(session->folder));
    const time_t read_at = time(NULL);
    WorkingCopy copy;
    CheckedCopy checked = {0};
    if (open_copy(session, &copy)) {
        checked_copy_open(&checked, &copy);
        checked_copy_write(&checked, &copy, &writer);
    } else {
        sources_write(&checked.sources, &copy.problems, &writer, "problems");
    }
    working_copy_close(&copy);
    // What mends a bad game may be in a file that the failed load never came to.
    session->stamp = checked.game ? files_stamp(&checked.sources, read_at) : 0;
    checked_copy_close(checked.game ? &session->good : &checked);
    if (checked.game) session->good = checked;
    write_good_game(session, &writer);
    json_write_bool(&writer, "can_undo", session->history.done > 0);
    json_write_bool(&writer, "can_redo", session->history.done < session->history.steps.count);
    snprintf(session->version, sizeof session->version, "%016" PRIx64,
             hash_bytes(buffer_text(&session->json), session->json.size));
    json_write_string(&writer, "version", session->version);
    json_end_object(&writer);
    if (session->json.failed) session->stamp = 0;
}

bool session_open(EditSession *session, const char *game) {
    *session = (EditSession){0};
    if (!pack_find_main_file(game, &session->main_file)) return false;
    session->folder = assets_folder(game);
    if (session->folder) read_files(session);
    return session->folder != NULL;
}

void session_refresh(EditSession *session) {
    if (!session->stamp || session->stamp != files_stamp(&session->good.sources, time(NULL))) read_files(session);
}

void session_close(EditSession *session) {
    undo_history_free(&session->history);
    checked_copy_close(&session->good);
    buffer_free(&session->json);
    buffer_free(&session->main_file);
    free(session->folder);
    *session = (EditSession){0};
}

static bool reads_path(const Sources *sources, const char *path) {
    EACH(const Text, name, sources->names)
        if (strcmp(*name, path) == 0) return true;
    return false;
}

// The game's files may name others outside its folder, but no edit adds one: the page would be told what it holds.
static bool stays_in_folder(const EditSession *session, WorkingCopy *copy, const Sources *sources) {
    EACH(const Text, path, sources->names) {
        if (name_within(&copy->arena, session->folder, *path) || reads_path(&session->good.sources, *path)) continue;
        return problem_error(&copy->problems, NULL, "outside", "%s is not in the game's folder", *path);
    }
    return true;
}

static void finish_answer(EditSession *session, WorkingCopy *copy, bool is_saved, JsonWriter *answer) {
    json_write_bool(answer, "saved", is_saved);
    problems_write(&copy->problems, answer, "notices");
    working_copy_close(copy);
    read_files(session);
    json_write_raw(answer, "state", buffer_text(&session->json), session->json.size);
    answer->out->failed |= session->json.failed;
}

void session_edit(EditSession *session, const Json *changes, JsonWriter *answer) {
    WorkingCopy copy;
    CheckedCopy checked = {0};
    bool is_made = open_copy(session, &copy) && changes_apply(&copy, changes);
    if (is_made) checked_copy_open(&checked, &copy);
    is_made = is_made && stays_in_folder(session, &copy, &checked.sources);
    if (is_made && !checked.game) {
        json_begin_object(answer, "draft");
        checked_copy_write(&checked, &copy, answer);
        json_end_object(answer);
    }
    const bool is_saved = is_made && checked.game && undo_history_save(&session->history, &copy);
    checked_copy_close(&checked);
    finish_answer(session, &copy, is_saved, answer);
}

void session_undo(EditSession *session, bool is_redo, JsonWriter *answer) {
    WorkingCopy copy;
    const bool is_saved =
        open_copy(session, &copy) && (is_redo ? undo_history_redo : undo_history_undo)(&session->history, &copy);
    finish_answer(session, &copy, is_saved, answer);
}

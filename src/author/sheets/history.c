// Reads and writes the history of imports.
#include "author/sheets/history.h"

#include "author/files.h"
#include "base/hash.h"
#include "system/filesystem.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define HISTORY_FILE ".sandtable-sheets"

static void print_key(char key[HISTORY_KEY_SIZE], const char *text) {
    snprintf(key, HISTORY_KEY_SIZE, "%016" PRIx64, hash_text(text));
}

void history_read(SheetHistory *history, const char *game, const char *sheet) {
    *history = (SheetHistory){0};
    char *real = system_real_path(sheet);
    print_key(history->sheet_key, real ? real : sheet);
    free(real);
    Buffer text = {0};
    buffer_printf(&text, "%s%s", game, path_is_folder(game) ? "/" : "");
    history->path = path_beside(&history->arena, buffer_text(&text), HISTORY_FILE);
    Problems ignored = {0};
    if (history->path && !file_read(history->path, DOCUMENT_LIMIT, &text))
        history->sheets = json_parse(&history->arena, buffer_text(&text), text.size, 0, &ignored);
    if (!json_is(history->sheets, JSON_OBJECT)) history->sheets = NULL;
    problems_free(&ignored);
    buffer_free(&text);
}

void history_free(SheetHistory *history) {
    array_free(NULL, &history->imported.raw);
    arena_free(&history->arena);
}

const char *history_row_key(Arena *arena, const Json *exported) {
    Buffer text = {0};
    buffer_print(&text, exported->key);
    json_write_value(&(JsonWriter){.out = &text}, NULL, exported);
    char key[HISTORY_KEY_SIZE];
    print_key(key, buffer_text(&text));
    buffer_free(&text);
    return arena_text(arena, key, strlen(key));
}

const Json *history_find(const SheetHistory *history, const char *row_key) {
    const Json *template = json_get(json_get(history->sheets, history->sheet_key), row_key);
    return json_is(template, JSON_OBJECT) ? template : NULL;
}

void history_add(SheetHistory *history, const char *row_key, const Json *template) {
    Json *member = arena_copy(&history->arena, template, sizeof *template);
    const Json **slot = member ? array_push(NULL, &history->imported.raw, sizeof(const Json *)) : NULL;
    history->arena.failed |= !slot;
    if (!slot) return;
    member->key = row_key;
    *slot = member;
}

const Json *history_exported(const SheetHistory *history) {
    return history_find(history, "exported");
}

static const char *write_history(SheetHistory *history, const Json *of_sheet) {
    const Json *sheets = history->sheets ? history->sheets : json_new(&history->arena, JSON_OBJECT, NULL, NULL);
    sheets = json_with(&history->arena, sheets, history->sheet_key, of_sheet);
    if (history->arena.failed) return strerror(ENOMEM);
    Buffer text = {0};
    json_write_value(&(JsonWriter){.out = &text}, NULL, sheets);
    const char *failure = text.failed ? strerror(ENOMEM) : file_write(history->path, text.data, text.size);
    buffer_free(&text);
    return failure;
}

const char *history_save_import(SheetHistory *history) {
    if (!history->imported.count) return NULL;
    Arena *arena = &history->arena;
    const Json *earlier = json_get(history->sheets, history->sheet_key);
    Json *latest = json_new(arena, JSON_OBJECT, NULL, NULL);
    if (!latest) return strerror(ENOMEM);
    json_set_items(arena, latest, history->imported.items, history->imported.count);
    for (uint32_t i = 0; json_is(earlier, JSON_OBJECT) && i < earlier->count; i++)
        if (!json_get(latest, earlier->items[i]->key)) history_add(history, earlier->items[i]->key, earlier->items[i]);
    json_set_items(arena, latest, history->imported.items, history->imported.count);
    return write_history(history, latest);
}

const char *history_save_export(SheetHistory *history, const Json *templates) {
    const Json *of_sheet = json_new(&history->arena, JSON_OBJECT, NULL, NULL);
    return write_history(history, templates ? json_with(&history->arena, of_sheet, "exported", templates) : of_sheet);
}

// Decides whether an export may replace a file, by trying to import it: a sheet that would change nothing can go.
#include "author/sheets/sheet.h"

#include "author/files.h"

#include <string.h>

// Release 0.1.0 wrote no baseline, so this is all that its sheets can be known by.
static bool starts_like_an_export(const char *path) {
    static const char START[] = UTF8_BOM "id,";
    Buffer start = {0};
    file_read_start(path, strlen(START), &start);
    bool same = strcmp(buffer_text(&start), START) == 0;
    buffer_free(&start);
    return same;
}

static const char *reason_to_keep(const SheetImport *import, bool is_exported, bool is_imported) {
    if (!is_exported) return "it is not a sheet that Sandtable wrote; move it away, or write to another place";
    if (!is_imported || import->changes.count)
        return "it has values that are not in the game; import them, move it away, or write to another place";
    return import->has_notes ? "it has notes that would be lost; move it away, or write to another place" : NULL;
}

// A spreadsheet program refuses to open CSV under such a name.
static bool is_named_as_a_workbook(const char *path) {
    return path_has_extension(path, ".xlsx") || path_has_extension(path, ".xlsm") || path_has_extension(path, ".ods") ||
           path_has_extension(path, ".numbers");
}

const char *sheet_check_output(const char *path, const char *game, const Json *pack, const Buffer *export) {
    if (!path_holds_data(path))
        return is_named_as_a_workbook(path) ? "a sheet is written as CSV, so end its name with .csv" : NULL;
    Sources sources = {0};
    Buffer text = {0};
    Sheet sheet = {0};
    SheetHistory history;
    history_read(&history, game, path);
    SheetImport import = {&sources, pack, &sheet, sources_load(&sources, path, NULL, &text), .history = &history};
    const char *reason = NULL;
    if (strcmp(buffer_text(&text), buffer_text(export) + strlen(UTF8_BOM)) != 0) {
        bool is_sheet = import.source && sheet_read(&sheet, &text, import.source, &sources.problems);
        bool is_imported = is_sheet && sheet_import(&import);
        reason = reason_to_keep(&import, import.has_baseline || starts_like_an_export(path), is_imported);
    }
    array_free(NULL, &import.changes.raw);
    history_free(&history);
    sheet_free(&sheet);
    buffer_free(&text);
    sources_free(&sources);
    return reason;
}

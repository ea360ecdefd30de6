// sandtable sheet: templates or waves to a spreadsheet, and back.
#include "author/sheets/sheet.h"

#include "author/editing/rewrite.h"
#include "author/files.h"
#include "author/yaml/write.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "engine/packs/load.h"

#include <string.h>

// The sheet has its own baselines, so failing to write the history is no error.
static void warn_of_history(const SheetHistory *history, const char *failure) {
    if (failure) caution("cannot write %s: %s", history->path, failure);
}

static bool export_sheet(Project *project, const char *path) {
    const SheetTable table = GIVEN(project->options, WAVES) ? TABLE_OF_WAVES : TABLE_OF_TEMPLATES;
    if (table == TABLE_OF_WAVES && !table_cursor(table, project->pack).shape)
        return complain("a %s game has no waves", project->game->ruleset->name);
    Arena *arena = &project->sources.arena;
    const Json *rows = table_rows(arena, table, project->pack), *figures = table_figures(arena, table, project->game);
    Buffer text = {0};
    bool done = check_not_source(project, path) &&
                ((!arena->failed && sheet_export(rows, figures, &text)) || complain("out of memory")) &&
                (!path || check_written(path, sheet_check_output(path, project->path, project->pack, &text))) &&
                write_output(path, text.data, text.size);
    if (done && path && path_is_file(path)) {
        SheetHistory history;
        history_read(&history, project->path, path);
        warn_of_history(&history, history_save_export(&history, rows));
        history_free(&history);
    }
    buffer_free(&text);
    return done;
}

// The changed cell that a problem comes from: its own, or else the first in the template that it is about.
static const CellChange *cause_of(const Problem *problem, uint32_t source, const CellChanges *changes) {
    const Json *template = problem->value;
    while (template && template->parent && template->parent->parent && template->parent->parent->parent)
        template = template->parent;
    EACH(const CellChange, change, *changes) {
        bool same_cell = problem->at.line == change->at.line && problem->at.column == change->at.column;
        if (problem->source == source ? same_cell : template && template->key && !strcmp(template->key, change->id))
            return change;
    }
    return problem->source != source && changes->count == 1 ? changes->items : NULL;
}

// Prints the problems that are in the sheet, by cell. The rest are left for project_accept.
static void print_sheet_problems(Project *project, const char *path, uint32_t source, const CellChanges *changes) {
    Problems *problems = &project->sources.problems;
    uint32_t kept = 0;
    EACH(const Problem, problem, problems->list) {
        const CellChange *cause = problem->warning ? NULL : cause_of(problem, source, changes);
        char cell[CELL_NAME_SIZE];
        if (cause)
            complain("%s: cell %s (%s, %s): %s", path, cell_name(cause->at, cell), cause->id, cause->column,
                     problem->message);
        else if (problem->source == source && problem->warning)
            caution("%s: cell %s: %s", path, cell_name(problem->at, cell), problem->message);
        else if (problem->source == source && problem->at.line)
            complain("%s: cell %s: %s", path, cell_name(problem->at, cell), problem->message);
        else
            problems->list.items[kept++] = *problem;
    }
    problems->list.count = kept;
}

static void print_side(Style style, const Json *value) {
    Buffer text = {0};
    if (value) yaml_print_flow(&text, value, false);
    say(style, "%s", value ? buffer_text(&text) : "(none)");
    buffer_free(&text);
}

static void print_changes(const SheetImport *import, Texts written) {
    EACH(const CellChange, change, import->changes) {
        say(PLAIN, "  %s.%s  ", change->id, change->column);
        print_side(FAINT, change->before);
        say(FAINT, " → ");
        print_side(BOLD, change->after);
        say(PLAIN, "\n");
    }
    EACH(const Text, path, written) say(GOOD, "Changed %s.\n", *path);
    if (import->kept_game_changes)
        say(PLAIN, "%sWhat has changed in the game since the export is kept.\n",
            written.count ? "" : "The sheet has no new edits. ");
    else if (!written.count)
        say(PLAIN, "The sheet and the game agree.\n");
}

static void print_json(const SheetImport *import, Texts written) {
    Buffer text = {0};
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "changes");
    EACH(const CellChange, change, import->changes) {
        char cell[CELL_NAME_SIZE];
        json_begin_object(&writer, NULL);
        json_write_string(&writer, "cell", cell_name(change->at, cell));
        json_write_string(&writer, table_row_noun(import->table), change->id);
        json_write_string(&writer, "field", change->column);
        if (change->before) json_write_value(&writer, "before", change->before);
        if (change->after) json_write_value(&writer, "after", change->after);
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_begin_array(&writer, "written");
    EACH(const Text, path, written) json_write_string(&writer, NULL, *path);
    json_end_array(&writer);
    json_end_object(&writer);
    say_document(&text);
    buffer_free(&text);
}

static bool is_valid(Project *project, const Json *pack) {
    Game *game = NULL;
    sand_result result =
        game_load(pack, &(LoadOptions){.host = project->options->host}, &project->sources.problems, &game);
    if (game) game_free(game);
    return result >= 0;
}

static bool import_sheet(Project *project, const char *path) {
    Sources *sources = &project->sources;
    Buffer text = {0};
    Sheet sheet = {0};
    SheetHistory history;
    history_read(&history, project->path, path);
    uint32_t source = sources_load(sources, path, NULL, &text);
    SheetImport import = {sources, project->pack, &sheet, source, GIVEN(project->options, ADD), &history};
    bool read = source && sheet_read(&sheet, &text, source, &sources->problems);
    const Json *wanted = read ? sheet_import(&import) : NULL;
    bool done = wanted && is_valid(project, wanted);
    if (source) print_sheet_problems(project, path, source, &import.changes);
    Rewrite rewrite = {.sources = sources, .game = project->path, .host = project->options->host};
    done = done && rewrite_files(&rewrite, project->pack, wanted);
    project_accept(project, done ? SAND_OK : SAND_ERROR_DATA);
    if (done) warn_of_history(&history, history_save_import(&history));
    if (done && GIVEN(project->options, JSON))
        print_json(&import, rewrite.written);
    else if (done)
        print_changes(&import, rewrite.written);
    else if (!rewrite.written.count)
        say_to(stderr, PLAIN, "No file was changed.\n");
    array_free(NULL, &import.changes.raw);
    history_free(&history);
    sheet_free(&sheet);
    buffer_free(&text);
    return done;
}

static bool operands_agree(const Options *options) {
    const char *action = options->operands.items[0];
    bool has_file = options->operands.count > 2;
    if (strcmp(action, "import") == 0 && GIVEN(options, WAVES))
        return complain("--waves is for sheet export; an import knows waves by their ids");
    if (strcmp(action, "import") == 0)
        return (has_file && !options->output) || complain("sheet import takes a GAME and the FILE to read");
    if (strcmp(action, "export") != 0) return complain("sheet can export or import, not \"%s\"", action);
    if (GIVEN(options, JSON)) return complain("sheet export writes CSV; --json is for import");
    if (GIVEN(options, ADD)) return complain("--add is for sheet import");
    return !has_file || !options->output || complain("sheet export writes one FILE");
}

static int sheet(const Options *options) {
    if (!operands_agree(options)) return EXIT_BAD_INPUT;
    const char *path = options->operands.count > 2 ? options->operands.items[2] : options->output;
    bool imports = strcmp(options->operands.items[0], "import") == 0;
    Project project;
    bool done = project_open(&project, options, options->operands.items[1]) &&
                (imports ? import_sheet : export_sheet)(&project, path);
    project_close(&project);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb sheet_verb = {
    .name = "sheet",
    .operands = "export|import GAME [FILE]",
    .fewest = 2,
    .most = 3,
    .options = TAKES(OUTPUT) | TAKES(ADD) | TAKES(WAVES) | TAKES(JSON),
    .summary = "Edit templates or waves in a spreadsheet",
    .details = "export writes CSV, with a row for each template and a column for each field. An\n"
               "empty cell is inherited or the default. import applies just the cells that were\n"
               "changed since the export, keeps comments and layout, and changes nothing if\n"
               "anything is wrong or a cell was also changed in the game.\n\n"
               "  sandtable sheet export my-game templates.csv\n"
               "  sandtable sheet export my-game waves.csv --waves\n"
               "  sandtable sheet import my-game templates.csv\n",
    .run = sheet,
};

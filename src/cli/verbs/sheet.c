// sandtable sheet: templates to a spreadsheet, and back.
#include "author/sheets/sheet.h"

#include "author/editing/rewrite.h"
#include "author/editing/splices.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "engine/packs/load.h"

#include <string.h>

static bool export_sheet(Project *project, const char *path) {
    Buffer text = {0};
    bool done = check_not_source(project, path) && (sheet_export(project->pack, &text) || complain("out of memory")) &&
                write_output(path, text.data, text.size);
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

// Problems in the sheet are named by cell. The rest are left for project_accept.
static bool refuse(Project *project, const char *path, uint32_t source, const CellChanges *changes) {
    Problems *problems = &project->sources.problems;
    uint32_t kept = 0;
    EACH(const Problem, problem, problems->list) {
        const CellChange *cause = problem->warning ? NULL : cause_of(problem, source, changes);
        char cell[CELL_NAME_SIZE];
        if (cause)
            complain("%s: cell %s (%s, %s): %s", path, cell_name(cause->at, cell), cause->id, cause->column,
                     problem->message);
        else if (problem->source == source && problem->at.line)
            complain("%s: cell %s: %s", path, cell_name(problem->at, cell), problem->message);
        else
            problems->list.items[kept++] = *problem;
    }
    problems->list.count = kept;
    project_accept(project, SAND_ERROR_DATA);
    say_to(stderr, PLAIN, "No file was changed.\n");
    return false;
}

static void print_side(Style style, const Json *value) {
    Buffer text = {0};
    if (value) print_flow(&text, value, false);
    say(style, "%s", value ? buffer_text(&text) : "(none)");
    buffer_free(&text);
}

static void print_changes(const CellChanges *changes, Texts written) {
    EACH(const CellChange, change, *changes) {
        say(PLAIN, "  %s.%s  ", change->id, change->column);
        print_side(FAINT, change->before);
        say(FAINT, " → ");
        print_side(BOLD, change->after);
        say(PLAIN, "\n");
    }
    EACH(const Text, path, written) say(GOOD, "Changed %s.\n", *path);
    if (!written.count) say(PLAIN, "The sheet and the game agree.\n");
}

static void print_json(const CellChanges *changes, Texts written) {
    Buffer text = {0};
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "changes");
    EACH(const CellChange, change, *changes) {
        char cell[CELL_NAME_SIZE];
        json_begin_object(&writer, NULL);
        json_write_string(&writer, "cell", cell_name(change->at, cell));
        json_write_string(&writer, "template", change->id);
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
    CellChanges changes = {0};
    Rewrite rewrite = {sources, project->path};
    uint32_t source = sources_load(sources, path, NULL, &text);
    bool read = source && sheet_read(&sheet, &text, source, &sources->problems);
    const Json *wanted =
        read ? sheet_import(sources, project->pack, &sheet, source, GIVEN(project->options, ADD), &changes) : NULL;
    bool done = (wanted && is_valid(project, wanted)) || refuse(project, path, source ? source : UINT32_MAX, &changes);
    done = done && project_accept(project, rewrite_files(&rewrite, project->pack, wanted) ? SAND_OK : SAND_ERROR_DATA);
    if (done) (GIVEN(project->options, JSON) ? print_json : print_changes)(&changes, rewrite.written);
    array_free(NULL, &changes.raw);
    sheet_free(&sheet);
    buffer_free(&text);
    return done;
}

static bool operands_agree(const Options *options) {
    const char *action = options->operands.items[0];
    bool has_file = options->operands.count > 2;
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
    .options = TAKES(OUTPUT) | TAKES(ADD) | TAKES(JSON),
    .summary = "Edit templates in a spreadsheet",
    .details = "export writes CSV, with a row for each template and a column for each field. An\n"
               "empty cell is inherited or the default. import changes just the values that\n"
               "differ, keeps comments and layout, and changes nothing if anything is wrong.\n\n"
               "  sandtable sheet export my-game templates.csv\n"
               "  sandtable sheet import my-game templates.csv\n",
    .run = sheet,
};

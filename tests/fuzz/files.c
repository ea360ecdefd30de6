// The readers of what designers write: JSON, YAML with its includes, maps and sheets. An input is a folder of files,
// each after a line "%%name".
#include "author/files.h"
#include "author/editing/text_edits.h"
#include "author/pack.h"
#include "author/sheets/sheet.h"
#include "author/yaml/write.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>

static const char *folder; // the input, while it is being read
static size_t folder_size;
static const char *readable; // if set, the one real folder that can be read

void confine_reads(const char *real_path) {
    readable = real_path;
}

static bool may_read(const char *path) {
    char *real = readable ? realpath(path, NULL) : NULL;
    const bool is_within = real && path_within(readable, real);
    free(real);
    return !readable || is_within;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
const char *__real_file_read(const char *path, size_t limit, Buffer *out);

const char *__wrap_file_read(const char *path, size_t limit, Buffer *out) {
    if (!folder) return may_read(path) ? __real_file_read(path, limit, out) : "No such file or directory";
    const char *name = strrchr(path, '/'), *end = folder + folder_size;
    buffer_clear(out);
    buffer_printf(out, "%%%%%s\n", name ? name + 1 : path);
    const char *start = memmem(folder, folder_size, out->data, out->size);
    if (!start) return "No such file or directory";
    start += out->size;
    const char *next = memmem(start, end - start, "\n%%", 3);
    buffer_clear(out);
    buffer_append(out, start, (next ? next : end) - start);
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void add_file(Buffer *input, const char *name, const char *path) {
    Buffer text = {0};
    REQUIRE(!file_read(path, DOCUMENT_LIMIT, &text));
    if (name) buffer_printf(input, "\n%%%%%s\n", name);
    buffer_append(input, text.data, text.size);
    buffer_free(&text);
}

static void seed_as_it_is(const char *path) {
    Buffer input = {0};
    add_file(&input, NULL, path);
    seed_add(&input);
    buffer_free(&input);
}

static void finish(Sources *sources, bool accepted) {
    REQUIRE(accepted || sources->problems.errors);
    if (accepted) count_as_accepted();
    Buffer report = {0};
    sources_write(sources, &sources->problems, &(JsonWriter){.out = &report}, NULL);
    REQUIRE(json_parse(&sources->arena, report.data, report.size, 0, &sources->problems));
    buffer_free(&report);
    sources_free(sources);
    folder = NULL;
}

static void require_round_trip(Sources *sources, const Json *tree) {
    if (!tree || sources->bytes_read > 1 << 20) return;
    Buffer text = {0};
    json_write_value(&(JsonWriter){.out = &text}, NULL, tree);
    REQUIRE(json_equal(tree, json_parse(&sources->arena, text.data, text.size, 0, &sources->problems)));
    buffer_clear(&text);
    yaml_print_flow(&text, tree, false); // as `sheet import` and `tune` write values back
    const Json *again = sources_parse(sources, "again", text.data, text.size);
    REQUIRE(again ? json_equal(tree, again) : text.size > 1000); // YAML bounds the length of a key
    buffer_free(&text);
}

static void seed_json(void) {
    each_path("tests/fuzz/seeds/json*", seed_as_it_is);
}

static void run_json(const char *bytes, size_t size) {
    Sources sources = {0};
    const Json *tree = json_parse(&sources.arena, bytes, size, 0, &sources.problems);
    require_round_trip(&sources, tree);
    if (json_at(tree, 1))
        require_round_trip(&sources, json_merge_patch(&sources.arena, tree->items[0], tree->items[1]));
    finish(&sources, tree);
}

// With `edits`, a list as --set takes them, if there is such a file.
static void run_game(const char *bytes, size_t size) {
    folder = bytes;
    folder_size = size;
    Sources sources = {0};
    const Json *pack = pack_read(&sources, "game.yaml");
    require_round_trip(&sources, pack);
    Buffer edit = {0};
    LoadOptions options = *capped_options();
    options.edits.items = (const char *const *)&edit.data;
    options.edits.count = !file_read("edit", DOCUMENT_LIMIT, &edit) && edit.size;
    Game *game = NULL;
    sand_result result = pack ? game_load(pack, &options, &sources.problems, &game) : SAND_ERROR_DATA;
    game_free(game);
    buffer_free(&edit);
    finish(&sources, result != SAND_ERROR_DATA);
}

static void seed_game_file(const char *path) {
    Buffer input = {0};
    add_file(&input, "game.yaml", path);
    seed_add(&input);
    buffer_free(&input);
}

static void seed_yaml(void) {
    each_path("tests/fuzz/seeds/yaml*", seed_as_it_is);
    each_path("{src/rulesets/*/starter/game.yaml,tests/games/field.yaml}", seed_game_file);
}

static void seed_map_file(const char *path) {
    Buffer input = {0};
    buffer_print(&input, "%%game.yaml\nlevels: {a: {map: a.tmx}}");
    add_file(&input, "a.tmx", path);
    seed_add(&input);
    buffer_free(&input);
}

static void seed_maps(void) {
    each_path("tests/fuzz/seeds/map*", seed_as_it_is);
    each_path("examples/*/*.tmx", seed_map_file);
}

static Sources sheet_game;
static const Json *sheet_pack;

static void seed_sheets(void) {
    sheet_pack = pack_read(&sheet_game, "src/rulesets/defense/starter");
    Buffer input = {0};
    buffer_print(&input, "%%sheet.csv\n");
    REQUIRE(sheet_pack && sheet_export(json_get(sheet_pack, "templates"), NULL, &input));
    seed_add(&input);
    buffer_clear(&input);
    buffer_print(&input, "%%sheet.csv\n");
    REQUIRE(sheet_export(table_rows(&sheet_game.arena, TABLE_OF_WAVES, sheet_pack), NULL, &input));
    seed_add(&input);
    buffer_free(&input);
    each_path("tests/fuzz/seeds/sheet*", seed_as_it_is);
}

static void edit_templates(Sources *sources, const Json *wanted) {
    static Buffer original;
    if (!original.size) add_file(&original, NULL, sources_name(&sheet_game, 1));
    EditedText source = {0};
    Buffer text = {0};
    buffer_append(&source.text, original.data, original.size);
    text_edit_value(&source, json_get(sheet_pack, "templates"), json_get(wanted, "templates"));
    if (text_edits_apply(&source, &text)) sources_parse(sources, "edited", text.data, text.size);
    buffer_free(&text);
    edited_text_free(&source);
}

static void run_sheet(const char *bytes, size_t size) {
    folder = bytes;
    folder_size = size;
    Sources sources = {0};
    Buffer text = {0};
    Sheet sheet = {0};
    uint32_t source = sources_load(&sources, "sheet.csv", NULL, &text);
    folder = NULL;
    bool read = source && sheet_read(&sheet, &text, source, &sources.problems);
    SheetImport import = {&sources, sheet_pack, &sheet, source, size % 2};
    const Json *wanted = read ? sheet_import(&import) : NULL;
    Game *game = NULL;
    if (wanted && game_load(wanted, capped_options(), &sources.problems, &game) >= 0) {
        edit_templates(&sources, wanted);
        buffer_clear(&text);
        const Json *figures = table_figures(&sources.arena, import.table, game);
        REQUIRE(sheet_export(table_rows(&sources.arena, import.table, wanted), figures, &text));
    }
    finish(&sources, wanted);
    game_free(game);
    array_free(NULL, &import.changes.raw);
    sheet_free(&sheet);
    buffer_free(&text);
}

const Target json_target = {"json", seed_json, run_json};
const Target yaml_target = {"yaml", seed_yaml, run_game};
const Target maps_target = {"maps", seed_maps, run_game};
const Target sheets_target = {"sheets", seed_sheets, run_sheet};

// Reads a cell as a number, a boolean, a list or text.
#include "author/sheets/values.h"

#include "author/sheets/csv.h"
#include "author/yaml/read.h"

#include <ctype.h>

// Fixed words and ids come back from a spreadsheet in any letter case. Text for people or the host is taken as typed.
static bool is_free_text(const SheetColumn *column) {
    static const char *const FIELDS[] = {"name", "text", "view", "data", NULL};
    return choice_find(FIELDS, column->path[0].segment) >= 0;
}

bool cell_matches_text(const char *cell, const char *text, bool any_case) {
    for (text += strspn(text, " \t\r\n"); *cell; cell++, text++) {
        if (cell[0] == '\r' && cell[1] == '\n' && *text == '\n') cell++;
        if (any_case ? tolower((unsigned char)*cell) != tolower((unsigned char)*text) : *cell != *text) return false;
    }
    return !text[strspn(text, " \t\r\n")];
}

static const Json *read_flow(SheetImport *import, const char *text, const Json *place) {
    Sources *sources = import->sources;
    Problems outer = sources->problems;
    sources->problems = (Problems){0};
    const Json *value = yaml_read(sources, 0, text, strlen(text));
    problems_free(&sources->problems);
    sources->problems = outer;
    if (!value) REFUSE_CELL(import, place->at, "\"%s\" is not a list such as [a, b]", text);
    return value;
}

static const Json *read_number(SheetImport *import, const char *text, const Json *before, const Json *place) {
    Num readings[2], current;
    CellNumber kind = cell_number(text, import->sheet->point, readings);
    if (kind == CELL_NOT_A_NUMBER) return NULL;
    if (json_num(before, &current) && (current == readings[0] || current == readings[1])) return before;
    char first[NUM_TEXT_SIZE], second[NUM_TEXT_SIZE];
    if (kind == CELL_AMBIGUOUS)
        REFUSE_CELL(import, place->at,
                    "\"%s\" could be %s or %s; write it without a thousands mark, or with four decimals", text,
                    num_format(readings[0], first), num_format(readings[1], second));
    return json_new_num(&import->sources->arena, readings[0], place);
}

// Most errors end in ! or ?. The rest are #N/A in several languages, LibreOffice's Err:502, and a narrow column's ###.
static bool is_formula_or_error(const char *text) {
    static const char *const ERRORS[] = {"#N/A",    "#NV",  "#N/D", "#N/B",         "#I/T",
                                         "#SAKNAS", "#YOK", "#Н/Д", "#GETTING_DATA"};
    for (size_t index = 0; index < COUNT_OF(ERRORS); index++)
        if (strcmp(text, ERRORS[index]) == 0) return true;
    size_t length = strlen(text), hashes = strspn(text, "#");
    if (strncmp(text, "Err:", strlen("Err:")) == 0) return segment_index(text + strlen("Err:")) != UINT32_MAX;
    return *text == '=' || (hashes && strchr("!?", text[length - 1])) || (hashes == length && length > 2);
}

// JSON_TRUE or JSON_FALSE for the word that a spreadsheet saves in its user's language, and otherwise JSON_NULL.
static JsonType localised_boolean(const char *text, bool any_case) {
    static const char *const WORDS[][2] = {
        {"TRUE", "FALSE"},   {"WAHR", "FALSCH"},      {"VRAI", "FAUX"},     {"VERDADERO", "FALSO"},
        {"VERO", "FALSO"},   {"VERDADEIRO", "FALSO"}, {"CERT", "FALS"},     {"WAAR", "ONWAAR"},
        {"SANT", "FALSKT"},  {"SAND", "FALSK"},       {"SANN", "USANN"},    {"TOSI", "EPÄTOSI"},
        {"PRAWDA", "FAŁSZ"}, {"PRAVDA", "NEPRAVDA"},  {"IGAZ", "HAMIS"},    {"DOĞRU", "YANLIŞ"},
        {"ИСТИНА", "ЛОЖЬ"},  {"ІСТИНА", "ХИБНІСТЬ"},  {"ΑΛΗΘΕΣ", "ΨΕΥΔΕΣ"}, {"ADEVĂRAT", "FALS"},
    };
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        for (int side = 0; side < 2; side++) {
            bool same = any_case ? text_equals_any_case(text, WORDS[i][side]) : strcmp(text, WORDS[i][side]) == 0;
            if (same) return side == 0 ? JSON_TRUE : JSON_FALSE;
        }
    }
    return JSON_NULL;
}

// Some of those words are also names, so they count only where text is not what the column holds.
static JsonType read_boolean(const SheetColumn *column, const char *text, const Json *before) {
    bool was_boolean = json_is(before, JSON_TRUE) || json_is(before, JSON_FALSE);
    bool expected = was_boolean || (column->field && column->field->type == FIELD_BOOL);
    if (text_equals_any_case(text, "true") || (was_boolean && strcmp(text, "1") == 0)) return JSON_TRUE;
    if (text_equals_any_case(text, "false") || (was_boolean && strcmp(text, "0") == 0)) return JSON_FALSE;
    bool possible = !column->field && !column->holds_text;
    return expected || possible ? localised_boolean(text, expected) : JSON_NULL;
}

// The game's files get one kind of line break within text, whatever the spreadsheet saved.
static const Json *new_text(Arena *arena, const char *text, const Json *place) {
    Buffer plain = {0};
    for (; *text; text++)
        if (text[0] != '\r' || text[1] != '\n') buffer_append(&plain, text, 1);
    const Json *value = json_new(arena, JSON_STRING, buffer_text(&plain), place);
    arena->failed |= plain.failed;
    buffer_free(&plain);
    return value;
}

// A spreadsheet also turns the text "true" into its own boolean.
static bool is_same_text(const char *text, const Json *before, bool any_case) {
    if (!json_string(before)) return false;
    JsonType boolean = localised_boolean(text, false);
    return cell_matches_text(text, before->text, any_case) ||
           (boolean != JSON_NULL && text_equals_any_case(before->text, boolean == JSON_TRUE ? "true" : "false"));
}

const Json *cell_value(SheetImport *import, const SheetColumn *column, const char *cell, const Json *before,
                       Position at) {
    Arena *arena = &import->sources->arena;
    const char *text = csv_unguard(cell);
    const Json place = {.source = import->source, .at = at, .key_at = at};
    bool free_text = is_free_text(column), was_free_text = free_text && json_string(before);
    if (is_same_text(text, before, !free_text)) return before;
    if (!*text) return NULL;
    if (text == cell && is_formula_or_error(text)) {
        REFUSE_CELL(import, at, "\"%s\" is a formula or its error, not a value", text);
        return before;
    }
    bool stays_text = was_free_text || (free_text && column->written_length == 1);
    JsonType boolean = read_boolean(column, text, before);
    if (boolean != JSON_NULL && (!stays_text || (before && !was_free_text)))
        return json_new(arena, boolean, NULL, &place);
    const Json *number = read_number(import, text, before, &place);
    if (number && (number == before || !stays_text)) return number;
    if (was_free_text) return new_text(arena, text, &place);
    if (text_equals_any_case(text, "null")) return json_new(arena, JSON_NULL, NULL, &place);
    if (*text == '[' || *text == '{') {
        const Json *flow = read_flow(import, text, &place);
        return flow ? flow : before;
    }
    // The game's own check cannot catch this one, as anything may stand in `view` and `data`.
    if (free_text && (json_is(before, JSON_TRUE) || json_is(before, JSON_FALSE))) {
        REFUSE_CELL(import, at, "\"%s\" stands where true or false was; write one of those", text);
        return before;
    }
    return new_text(arena, text, &place);
}

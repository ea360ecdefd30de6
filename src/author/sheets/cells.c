// Splits a CSV file into cells, and reads the numbers in them.
#include "author/sheets/cells.h"

#include <csv.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LETTERS = 26, LONGEST_NUMBER = 48, GROUP = 3 };

typedef struct CsvSplitter {
    Sheet *sheet;
    Position at;
    int last_break;
    bool has_id;
    Position not_text;
} CsvSplitter;

static bool is_utf8(const char *text, size_t size) {
    for (size_t at = 0, length; at < size; at += length)
        if (!text[at] || !(length = utf8_length(text + at, size - at))) return false;
    return true;
}

static void take_cell(void *bytes, size_t size, void *context) {
    CsvSplitter *splitter = context;
    Sheet *sheet = splitter->sheet;
    const char *text = bytes;
    splitter->at.column++;
    splitter->last_break = 0;
    for (; size && isspace((unsigned char)*text); size--) text++;
    while (size && isspace((unsigned char)text[size - 1])) size--;
    if (!size) return;
    if (splitter->has_id && !splitter->not_text.line && !is_utf8(text, size)) splitter->not_text = splitter->at;
    const char *kept = arena_text(&sheet->arena, text, size);
    SheetCell *cell = kept ? ARRAY_PUSH(NULL, sheet->cells) : NULL;
    sheet->arena.failed |= !cell;
    if (!cell) return;
    *cell = (SheetCell){kept, splitter->at};
    if (splitter->has_id || !text_equals_any_case(kept, "id")) return;
    splitter->has_id = true;
    sheet->id_cell = sheet->cells.count - 1;
}

static void end_row(int line_break, void *context) {
    CsvSplitter *splitter = context;
    SheetCell *cells = splitter->sheet->cells.items;
    for (uint32_t index = splitter->sheet->cells.count; index-- && cells[index].at.line == splitter->at.line;)
        cells[index].row_end = splitter->at.column;
    if (line_break != '\n' || splitter->last_break != '\r') splitter->at = (Position){splitter->at.line + 1, 0};
    splitter->last_break = line_break;
}

static int is_blank(unsigned char letter) {
    return letter == ' ';
}

static bool split(CsvSplitter *splitter, const Buffer *text, char separator) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    bool whole = csv_parse(&parser, buffer_text(text), text->size, take_cell, end_row, splitter) == text->size &&
                 csv_fini(&parser, take_cell, end_row, splitter) == 0;
    csv_free(&parser);
    return whole;
}

static char decimal_mark(const Sheet *sheet, char separator);

// The separator is the one under which some row has the heading "id".
bool sheet_read(Sheet *sheet, const Buffer *text, uint32_t source, Problems *problems) {
    Position furthest = {0};
    *sheet = (Sheet){0};
    for (const char *separator = ",;\t"; *separator; separator++) {
        sheet_free(sheet);
        *sheet = (Sheet){0};
        CsvSplitter splitter = {sheet, {1, 0}};
        bool whole = split(&splitter, text, *separator);
        Position stop = {splitter.at.line, splitter.at.column + 1};
        if (sheet->arena.failed) return problem_error(problems, NULL, "out_of_memory", "out of memory");
        if (!whole && (splitter.has_id || stop.line > furthest.line)) furthest = stop;
        if (!splitter.has_id) continue;
        if (!whole) break;
        sheet->point = decimal_mark(sheet, *separator);
        return !splitter.not_text.line || problem_in_text(problems, source, splitter.not_text, "encoding",
                                                          "this is not UTF-8; save the sheet as \"CSV UTF-8\"");
    }
    if (strncmp(buffer_text(text), "PK\3\4", 4) == 0)
        return problem_in_text(problems, source, (Position){0}, "syntax", "this is a workbook; save it as CSV");
    if (furthest.line) return problem_in_text(problems, source, furthest, "syntax", "a quote is stray or not closed");
    return problem_in_text(problems, source, (Position){1, 1}, "syntax", "no row has the heading \"id\"");
}

void sheet_free(Sheet *sheet) {
    array_free(NULL, &sheet->cells.raw);
    arena_free(&sheet->arena);
}

uint32_t sheet_row_length(const Sheet *sheet, uint32_t first) {
    uint32_t end = first;
    while (end < sheet->cells.count && sheet->cells.items[end].at.line == sheet->cells.items[first].at.line) end++;
    return end - first;
}

// To ASCII: a typographic minus, and the spaces that group digits. False if it is too long.
static bool simplify(const char *text, char out[LONGEST_NUMBER]) {
    static const char *const FORMS[][2] = {{"\xe2\x88\x92", "-"}, {"\xc2\xa0", " "}, {"\xe2\x80\xaf", " "}};
    size_t size = 0;
    while (*text && size < LONGEST_NUMBER - 1) {
        size_t form = 0;
        while (form < COUNT_OF(FORMS) && strncmp(text, FORMS[form][0], strlen(FORMS[form][0])) != 0) form++;
        out[size++] = *(form < COUNT_OF(FORMS) ? FORMS[form][1] : text);
        text += form < COUNT_OF(FORMS) ? strlen(FORMS[form][0]) : 1;
    }
    out[size] = '\0';
    return !*text;
}

// With `point` as the decimal mark. The other mark, or a space, may only set off groups of three digits.
static bool read_with(const char *text, char point, Num *out) {
    char plain[LONGEST_NUMBER];
    size_t size = 0, run = 0;
    bool grouped = false, in_fraction = false;
    for (; *text; text++) {
        if (*text != point && strchr(".,' ", *text)) {
            bool leads_well = grouped ? run == GROUP : run && run <= GROUP && plain[size - run] != '0';
            if (in_fraction || !leads_well || strspn(text + 1, "0123456789") != GROUP) return false;
            grouped = true;
            run = 0;
            continue;
        }
        in_fraction |= *text == point;
        run = isdigit((unsigned char)*text) ? run + 1 : 0;
        plain[size++] = (char)(*text == point ? '.' : *text);
    }
    return num_parse(plain, size, out);
}

// Takes off a percent sign too. False if it is too long for a number.
static bool number_text(const char *text, char out[LONGEST_NUMBER], bool *percent) {
    if (!*text || !simplify(text, out)) return false;
    size_t size = strlen(out);
    *percent = out[size - 1] == '%';
    for (size -= *percent; size && out[size - 1] == ' ';) size--;
    out[size] = '\0';
    return true;
}

// Semicolons go with decimal commas, and commas with points, unless a cell shows otherwise. Tabs go with either.
static char decimal_mark(const Sheet *sheet, char separator) {
    bool points = separator == ',', commas = separator == ';', percent;
    for (uint32_t index = sheet->id_cell; index < sheet->cells.count; index++) {
        char simple[LONGEST_NUMBER];
        Num unused;
        if (!number_text(sheet->cells.items[index].text, simple, &percent)) continue;
        bool with_point = read_with(simple, '.', &unused), with_comma = read_with(simple, ',', &unused);
        points |= with_point && !with_comma;
        commas |= with_comma && !with_point;
    }
    if (points == commas) return 0;
    return points ? '.' : ',';
}

CellNumber cell_number(const char *text, char point, Num readings[2]) {
    char simple[LONGEST_NUMBER];
    bool percent;
    if (!number_text(text, simple, &percent)) return CELL_NOT_A_NUMBER;
    char usual = point == ',' ? ',' : '.', other = point == ',' ? '.' : ',';
    bool as_usual = read_with(simple, usual, &readings[0]), as_other = read_with(simple, other, &readings[1]);
    if (!as_usual && !as_other) return CELL_NOT_A_NUMBER;
    if (!as_usual) readings[0] = readings[1];
    if (!as_other || (point && strchr(simple, point))) readings[1] = readings[0];
    for (int index = 0; percent && index < 2; index++)
        readings[index] = int_divide(readings[index], 100, ROUND_NEAREST);
    return readings[0] == readings[1] ? CELL_NUMBER : CELL_AMBIGUOUS;
}

char *cell_name(Position at, char text[CELL_NAME_SIZE]) {
    size_t length = 0;
    for (uint32_t column = at.column; column; column = (column - 1) / LETTERS) {
        memmove(text + 1, text, length++);
        text[0] = (char)('A' + (column - 1) % LETTERS);
    }
    snprintf(text + length, CELL_NAME_SIZE - length, "%u", at.line);
    return text;
}

// Between a pack and the rows of a sheet.
#include "author/sheets/table.h"

#include "author/sheets/csv.h"
#include "author/tree.h"
#include "engine/play.h"
#include "engine/wire.h"

#include <string.h>

#define WAVE_INFIX " wave "

const char *table_row_noun(SheetTable table) {
    return table == TABLE_OF_WAVES ? "wave" : "template";
}

TableCursor table_cursor(SheetTable table, const Json *pack) {
    const TableCursor game = cursor_at_game(ruleset_of_pack(pack));
    if (table == TABLE_OF_TEMPLATES) return cursor_child(cursor_child(game, "templates"), "");
    return cursor_child(cursor_child(cursor_child(cursor_child(game, "levels"), ""), "waves"), "0");
}

typedef struct WavePlace {
    size_t level_length; // of the id's first part
    uint32_t number;     // from 1; 0 if the id is not a wave's
} WavePlace;

static WavePlace wave_place(const char *id) {
    const char *space = strrchr(id, ' ');
    const size_t infix = strlen(WAVE_INFIX), before = space ? (size_t)(space + 1 - id) : 0;
    if (before <= infix || segment_index(space + 1) == UINT32_MAX) return (WavePlace){0};
    char word[sizeof WAVE_INFIX] = {0};
    memcpy(word, id + before - infix, infix);
    return text_equals_any_case(word, WAVE_INFIX) ? (WavePlace){before - infix, segment_index(space + 1)}
                                                  : (WavePlace){0};
}

static const char *wave_id(Arena *arena, const char *level, uint32_t index) {
    Buffer id = {0};
    buffer_printf(&id, "%s" WAVE_INFIX "%u", level, index + 1);
    const char *kept = arena_text(arena, buffer_text(&id), id.size);
    arena->failed |= id.failed;
    buffer_free(&id);
    return kept ? kept : "";
}

SheetTable table_of_sheet(const Sheet *sheet, const Json *pack) {
    const SheetCell *heading = &sheet->cells.items[sheet->id_cell], *end = sheet->cells.items + sheet->cells.count;
    const Json *templates = json_get(pack, "templates");
    for (const SheetCell *cell = heading + 1; cell < end && table_cursor(TABLE_OF_WAVES, pack).shape; cell++) {
        if (cell->at.column != heading->at.column) continue;
        if (json_get(templates, csv_unguard(cell->text))) break;
        if (wave_place(cell->text).number) return TABLE_OF_WAVES;
    }
    return TABLE_OF_TEMPLATES;
}

// The same map, ready to be searched.
static const Json *indexed(Arena *arena, Json *map) {
    if (map) json_set_items(arena, map, map->items, map->count);
    return map;
}

static void add_waves(Arena *arena, Json *rows, const char *level, const Json *waves) {
    for (uint32_t i = 0; json_is(waves, JSON_ARRAY) && i < waves->count; i++)
        tree_add_copy(arena, rows, wave_id(arena, level, i), waves->items[i]);
}

const Json *table_rows(Arena *arena, SheetTable table, const Json *pack) {
    if (table == TABLE_OF_TEMPLATES) return json_get(pack, "templates");
    const Json *levels = json_get(pack, "levels");
    Json *rows = json_new(arena, JSON_OBJECT, NULL, levels);
    for (uint32_t i = 0; json_is(levels, JSON_OBJECT) && i < levels->count; i++)
        add_waves(arena, rows, levels->items[i]->key, json_get(levels->items[i], "waves"));
    return indexed(arena, rows);
}

// Marks the rows that it takes in `placed`.
static const Json *level_with_waves(Arena *arena, const Json *level, const Json *rows, bool *placed) {
    const Json *before = json_get(level, "waves");
    if (!json_is(before, JSON_ARRAY)) return level;
    Json *waves = json_new(arena, JSON_ARRAY, NULL, before);
    for (uint32_t i = 0; !arena->failed; i++) {
        const uint32_t row = json_index(rows, wave_id(arena, level->key, i));
        if (row == rows->count) break;
        placed[row] = true;
        tree_add_copy(arena, waves, NULL, rows->items[row]);
    }
    return arena->failed || json_equal(waves, before) ? level : json_with(arena, level, "waves", waves);
}

const Json *table_with_rows(Arena *arena, SheetTable table, const Json *pack, const Json *rows, Problems *problems) {
    if (table == TABLE_OF_TEMPLATES) return json_with(arena, pack, "templates", rows);
    const Json *before = json_get(pack, "levels");
    Json *levels = json_new(arena, JSON_OBJECT, NULL, before);
    bool *placed = arena_new(arena, rows->count, sizeof *placed);
    for (uint32_t i = 0; placed && i < before->count; i++)
        tree_add_copy(arena, levels, before->items[i]->key, level_with_waves(arena, before->items[i], rows, placed));
    for (uint32_t i = 0; !arena->failed && i < rows->count; i++)
        if (!placed[i])
            problem_error(problems, rows->items[i], "bad_cell",
                          "a new wave is \"LEVEL wave NUMBER\", and follows the last that its level writes");
    return json_with(arena, pack, "levels", indexed(arena, levels));
}

bool table_row_has_moved(SheetTable table, const Json *rows, const Json *exported) {
    if (table != TABLE_OF_WAVES || !exported->count || json_equal(json_get(rows, exported->key), exported))
        return false;
    const size_t level = wave_place(exported->key).level_length + strlen(WAVE_INFIX);
    for (uint32_t i = 0; i < rows->count; i++)
        if (strncmp(rows->items[i]->key, exported->key, level) == 0 && json_equal(rows->items[i], exported))
            return true;
    return false;
}

static const Json *level_figures(Arena *arena, State *state, const Definition *level) {
    Buffer text = {0};
    Problems ignored = {0};
    const Json *figures = NULL;
    if (state_reset(state, level, 0) >= 0 && state_query(state, 0, "figures", NULL, &(JsonWriter){.out = &text}) >= 0)
        figures = json_parse(arena, buffer_text(&text), text.size, 0, &ignored);
    problems_free(&ignored);
    buffer_free(&text);
    return figures;
}

const Json *table_figures(Arena *arena, SheetTable table, const Game *game) {
    const Section *levels = game->levels;
    State *state = levels->count ? state_new(game) : NULL;
    if (!state) return NULL;
    const Json *figures = NULL;
    if (table == TABLE_OF_TEMPLATES) {
        figures = json_get(level_figures(arena, state, section_at(levels, 0)), "templates");
    } else {
        Json *rows = json_new(arena, JSON_OBJECT, NULL, NULL);
        for (uint32_t i = 0; i < levels->count; i++) {
            const Definition *level = section_at(levels, i);
            add_waves(arena, rows, level->id, json_get(level_figures(arena, state, level), "waves"));
        }
        figures = indexed(arena, rows);
    }
    state_free(state);
    return figures;
}

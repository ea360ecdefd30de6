// Renames an id in Tiled's files. Each value that a map gave the game remembers its place in the map, and the field
// tables say which of those values are references. So a tile's class that is only spelt the same is left as it is.
#include "author/editing/text_spans.h"
#include "author/renaming/mentions.h"
#include "author/tables.h"

#include <string.h>

typedef struct MapReferences {
    const IdChange *change;
    Sources sources;
    ARRAY(const Json *) values;
    bool failed;
} MapReferences;

static bool is_in_own_file(const MapReferences *found, const Json *value) {
    const char *path = sources_name(&found->sources, value->source);
    EACH(WorkingFile *const, file, found->change->copy->files)
        if (path && strcmp((*file)->path, path) == 0) return true;
    return !path;
}

static bool cursor_refers_to(TableCursor cursor, const char *section) {
    cursor = cursor_item(cursor);
    if (cursor_shorthand(cursor)) cursor = cursor_item(cursor_child(cursor, cursor_shorthand(cursor)));
    return cursor_is(cursor, FIELD_REF) && strcmp(cursor.field->section, section) == 0;
}

static void gather_references(MapReferences *found, const Json *value, TableCursor cursor) {
    for (uint32_t i = 0; value_is_container(value) && i < value->count; i++) {
        const Json *item = value->items[i];
        gather_references(found, item,
                          value->type == JSON_ARRAY ? cursor_item(cursor) : cursor_child(cursor, item->key));
    }
    if (!json_string(value) || strcmp(value->text, found->change->old) != 0) return;
    if (!cursor_refers_to(cursor, found->change->section) || is_in_own_file(found, value)) return;
    const Json **slot = array_push(NULL, &found->values.raw, sizeof(const Json *));
    if (slot) *slot = value;
    found->failed |= !slot;
}

static void find_map_references(MapReferences *found, const IdChange *change) {
    *found = (MapReferences){.change = change};
    const Json *pack = working_copy_pack(change->copy, &found->sources);
    if (pack) gather_references(found, pack, cursor_at_game(ruleset_of_pack(pack)));
}

static void free_map_references(MapReferences *found) {
    array_free(NULL, &found->values.raw);
    sources_free(&found->sources);
}

// Marks each place where the id starts between two quotes, and returns the closing one.
static size_t mark_in_quotes(const char *text, size_t opening, const char *id, bool *starts) {
    size_t at = opening + 1;
    for (; text[at] && text[at] != text[opening]; at++)
        if (starts && !is_id_letter(text[at - 1]) && strncmp(text + at, id, strlen(id)) == 0 &&
            !is_id_letter(text[at + strlen(id)]))
            starts[at] = true;
    return at;
}

// A property holds an id in its `value`, and any other element in its class or name.
static void mark_in_tag(const char *text, size_t at, const char *id, bool *starts) {
    const bool is_property = strncmp(text + at, "<property", 9) == 0 || strncmp(text + at, "<item", 5) == 0;
    static const char *const of_property[] = {"value=", NULL}, *const of_others[] = {"class=", "type=", "name=", NULL};
    for (size_t name = at; text[at] && text[at] != '>'; at++) {
        if (strchr(" \t\r\n", text[at])) name = at + 1;
        if (text[at] != '"' && text[at] != '\'') continue;
        bool holds_id = false;
        for (const char *const *key = is_property ? of_property : of_others; *key; key++)
            holds_id |= strncmp(text + name, *key, strlen(*key)) == 0;
        at = mark_in_quotes(text, at, id, holds_id ? starts : NULL);
        if (!text[at]) break;
    }
}

// A value that was read from inside a property's text has a place somewhere in that property.
static void mark_reference(EditedText *source, const Json *value, const char *id, bool *starts) {
    const char *text = buffer_text(&source->text);
    const char opening = text[strspn(text, " \t\r\n")] == '<' ? '<' : '"';
    size_t at = text_offset(source, value->at);
    while (at && text[at] != opening) at--;
    if (text[at] == '<') mark_in_tag(text, at, id, starts);
    if (text[at] == '"') mark_in_quotes(text, at, id, starts);
}

static bool rename_in_map(MapReferences *found, WorkingFile *file) {
    const IdChange *change = found->change;
    EditedText source = {0};
    buffer_append(&source.text, buffer_text(&file->text), file->text.size);
    bool *starts = source.text.failed ? NULL : arena_new(&source.arena, source.text.size + 1, sizeof *starts);
    EACH(const Json *, value, found->values) {
        if (!starts || !*value || strcmp(sources_name(&found->sources, (*value)->source), file->path) != 0) continue;
        mark_reference(&source, *value, change->old, starts);
        *value = NULL;
    }
    for (size_t at = 0; starts && at < source.text.size; at++) {
        if (!starts[at]) continue;
        Buffer id = {0};
        buffer_print(&id, change->id);
        text_add_edit(&source, at, at + strlen(change->old), &id);
    }
    const bool done = starts && working_file_take_edits(file, &source);
    edited_text_free(&source);
    return done;
}

static bool refuse_map_renaming(const IdChange *change, const char *path, const char *why) {
    return problem_error(&change->copy->problems, NULL, "cannot_rewrite", "%s names \"%s\", and %s", path, change->old,
                         why);
}

// Anything else would need escaping, differently in each of XML, JSON and a property's YAML.
static bool is_plain_id(const char *id) {
    while (is_id_letter(*id) || *id == '-') id++;
    return !*id;
}

static bool rename_references(MapReferences *found) {
    const IdChange *change = found->change;
    EACH(const Json *, value, found->values) {
        if (!*value) continue; // its file is done
        const char *path = sources_name(&found->sources, (*value)->source);
        WorkingFile *file = working_copy_companion(change->copy, path);
        if (!file || !file->name) return refuse_map_renaming(change, path, "is outside the game's folder");
        if (!is_plain_id(change->id))
            return refuse_map_renaming(change, file->name, "there an id can have only letters, digits, _ and -");
        if (!rename_in_map(found, file)) return refuse_map_renaming(change, file->name, "cannot be changed");
    }
    return true;
}

bool rename_in_maps(const IdChange *change) {
    MapReferences found;
    find_map_references(&found, change);
    bool done = found.failed ? problem_error(&change->copy->problems, NULL, "memory", "out of memory")
                             : rename_references(&found);
    const bool had_any = found.values.count > 0;
    free_map_references(&found);
    if (!done || !had_any) return done;
    find_map_references(&found, change);
    if (found.values.count)
        done = refuse_map_renaming(change, sources_name(&found.sources, found.values.items[0]->source),
                                   "it cannot be changed where it stands; change it in Tiled");
    free_map_references(&found);
    return done;
}

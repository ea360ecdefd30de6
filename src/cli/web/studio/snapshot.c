// Checks a working copy, and writes what forms need of it.
#include "cli/web/studio/snapshot.h"

#include "author/tables.h"
#include "base/loader_inherit.h"
#include "engine/packs/load.h"
#include "engine/packs/pack.h"
#include "lab/studies/playtest/playtest.h"

enum { INHERITED_VALUES = 8000000 }; // as many as a game may have

sand_result check_as_the_verb_does(const Json *pack, Problems *problems, Game **game) {
    sand_result result = game_load(pack, &(LoadOptions){.try_variants = true}, problems, game);
    if (result >= 0) result = goals_validate(&(GameRecipe){.pack = pack}, *game, problems);
    if (result >= 0) return result;
    game_free(*game);
    *game = NULL;
    return result;
}

void checked_copy_open(CheckedCopy *checked, const WorkingCopy *copy) {
    *checked = (CheckedCopy){0};
    checked->pack = working_copy_load(copy, &checked->sources, &checked->game);
    if (checked->game && !assets_read(&checked->assets, &checked->sources, checked->pack, copy->folder))
        checked->sources.arena.failed = true;
}

void checked_copy_close(CheckedCopy *checked) {
    game_free(checked->game);
    assets_free(&checked->assets);
    sources_free(&checked->sources);
    *checked = (CheckedCopy){0};
}

static void write_files(const WorkingCopy *copy, JsonWriter *writer) {
    json_begin_array(writer, "files");
    EACH(WorkingFile *const, file, copy->files) {
        if (!(*file)->name) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "name", (*file)->name);
        json_write_string(writer, "path", (*file)->path);
        json_write_string(writer, "text", buffer_text(&(*file)->text));
        json_end_object(writer);
    }
    json_end_array(writer);
}

// For each top-level value, the path and line of each of its members.
static void write_places(const Sources *sources, const Json *document, JsonWriter *writer) {
    json_begin_object(writer, "places");
    for (uint32_t part = 0; part < document->count; part++) {
        const Json *section = document->items[part];
        if (section->type != JSON_OBJECT) continue;
        json_begin_object(writer, section->key);
        for (uint32_t index = 0; index < section->count; index++) {
            const Json *member = section->items[index];
            json_begin_array(writer, member->key);
            json_write_string(writer, NULL, sources_name(sources, member->source));
            json_write_int(writer, NULL, member->key_at.line);
            json_end_array(writer);
        }
        json_end_object(writer);
    }
    json_end_object(writer);
}

// Each definition that another is based on, with all that it inherits itself.
static void write_section_bases(Loader *loader, const Field *field, const Json *section, JsonWriter *writer) {
    Family family;
    bool *is_written = arena_new(loader->scratch, section->count, sizeof *is_written);
    if (!is_written || !family_start(&family, loader, field->shape, section)) return;
    json_begin_object(writer, section->key);
    for (uint32_t index = 0; index < section->count; index++) {
        const Heir *heir = json_get(section->items[index], "base") ? family_resolve(&family, index) : NULL;
        if (!heir || !heir->base || is_written[heir->base->index]) continue;
        is_written[heir->base->index] = true;
        json_write_value(writer, section->items[heir->base->index]->key, heir->base->source);
    }
    json_end_object(writer);
}

static void write_bases(const Json *pack, JsonWriter *writer) {
    const Ruleset *ruleset = ruleset_of_pack(pack);
    Problems unread = {0};
    Loader loader = {
        .arena = &unread.arena, .scratch = &unread.arena, .problems = &unread, .work_limit = INHERITED_VALUES};
    const Shape shape = ruleset ? pack_shape(ruleset) : (Shape){0};
    json_begin_object(writer, "bases");
    for (uint32_t index = 0; ruleset && index < pack->count; index++) {
        const Json *section = pack->items[index];
        const Field *field = shape_field(&shape, section->key);
        if (field && field->type == FIELD_MAP && field->flags & FIELD_INHERITS && section->type == JSON_OBJECT)
            write_section_bases(&loader, field, section, writer);
    }
    json_end_object(writer);
    writer->out->failed |= unread.arena.failed;
    problems_free(&unread);
}

void checked_copy_write(const CheckedCopy *checked, const WorkingCopy *copy, JsonWriter *writer) {
    write_files(copy, writer);
    Sources sources = {0};
    const Json *document = working_copy_document(copy, &sources);
    if (document) {
        json_write_value(writer, "document", document);
        write_places(&sources, document, writer);
        write_bases(checked->pack ? checked->pack : document, writer);
    }
    writer->out->failed |= checked->sources.arena.failed || (checked->game && !document);
    sources_free(&sources);
    sources_write(&checked->sources, &checked->sources.problems, writer, "problems");
}

// The schema of the fields that name a map file, and what the library says if one reaches it.
#include "sim/map_fields.h"

static bool load_file(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field, (void)slot;
    if (value->type != JSON_STRING) return loader_wrong_type(loader, value, "a file's name, or a map with `rows`");
    return problem_error(loader->problems, value, "map_in_pack",
                         "a map is read only from a game's own files; `sandtable bake` expands it into a pack");
}

static bool load_legend(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field, (void)slot;
    return problem_error(loader->problems, value, "map_in_pack", "a legend needs a map file beside it");
}

static void schema_file(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "string");
}

static void schema_legend(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    schema_field(schema, &(const Field){.type = FIELD_TEXT});
    json_end_object(schema->writer);
}

static void schema_reference(Schema *schema, const Field *field) {
    static const Field fields[] = {MAP_FILE_FIELD, MAP_LEGEND_FIELD};
    static const Shape shape = {"map_file", "A map, and how to read its tiles.", .fields = fields,
                                .count = COUNT_OF(fields), .shorthand = "file"};
    (void)field;
    schema_shape(schema, &shape);
}

const Codec map_reference_codec = {.load = load_file, .schema = schema_reference};
const Codec map_file_codec = {.load = load_file, .schema = schema_file};
const Codec map_legend_codec = {.load = load_legend, .schema = schema_legend};

// Writes JSON Schema (2020-12) from field tables. It describes the plain spelling: the loader also takes numbers in
// quotes and fixed words in any letter case.
#include "base/codec.h"

#define EXACT_IN_A_DOUBLE (INT64_C(1) << 53)

static void write_type(Schema *schema, const char *type) {
    // Null removes an inherited field.
    json_begin_array(schema->writer, "type");
    json_write_string(schema->writer, NULL, type);
    json_write_string(schema->writer, NULL, "null");
    json_end_array(schema->writer);
}

static void schema_entry_name(const SchemaEntry *entry, const char *start, Buffer *out) {
    buffer_printf(out, "%s%s%s%s%s", start, entry->prefix ? entry->prefix : "", entry->prefix ? "." : "", entry->name,
                  entry->suffix);
}

static void refer(Schema *schema, SchemaEntry entry) {
    SchemaQueue *queue = schema->queue;
    entry.prefix = queue->prefix;
    entry.context = schema->context;
    bool known = false;
    EACH(const SchemaEntry, other, queue->entries)
        known |=
            other->prefix == entry.prefix && !strcmp(other->name, entry.name) && !strcmp(other->suffix, entry.suffix);
    Buffer *out = schema->writer->out, target = {.allocator = out->allocator};
    SchemaEntry *added = known ? NULL : ARRAY_PUSH(out->allocator, queue->entries);
    if (added) *added = entry;
    schema_entry_name(&entry, "#/$defs/", &target);
    json_write_string(schema->writer, "$ref", buffer_text(&target));
    if (target.failed || (!known && !added)) out->failed = true;
    buffer_free(&target);
}

void schema_ref(Schema *schema, const char *name, SchemaBody *body, const void *detail) {
    refer(schema, (SchemaEntry){.name = name, .suffix = "", .body = body, .detail = detail});
}

void schema_finish(Schema *schema) {
    SchemaQueue *queue = schema->queue;
    Buffer *out = schema->writer->out, name = {.allocator = out->allocator};
    json_begin_object(schema->writer, "$defs");
    for (uint32_t i = 0; i < queue->entries.count; i++) {
        SchemaEntry entry = queue->entries.items[i];
        buffer_clear(&name);
        schema_entry_name(&entry, "", &name);
        out->failed |= name.failed;
        queue->prefix = entry.prefix;
        schema->context = entry.context;
        json_begin_object(schema->writer, buffer_text(&name));
        entry.body(schema, entry.detail);
        json_end_object(schema->writer);
    }
    json_end_object(schema->writer);
    buffer_free(&name);
    array_free(out->allocator, &queue->entries.raw);
}

static void write_bounds(Schema *schema, const Field *field, bool whole_units) {
    Bounds bounds = field_bounds(field);
    void (*write)(JsonWriter *, const char *, int64_t) = whole_units ? json_write_int : json_write_num;
    write(schema->writer, "minimum", bounds.min);
    if (bounds.max < EXACT_IN_A_DOUBLE) write(schema->writer, "maximum", bounds.max);
}

static void write_pair(Schema *schema, const Field *field) {
    JsonWriter *writer = schema->writer;
    write_type(schema, "array");
    json_write_int(writer, "minItems", 2);
    json_write_int(writer, "maxItems", 2);
    json_write_string(writer, "x-kind", field->type == FIELD_POINT ? "point" : "cell");
    json_begin_object(writer, "items");
    json_write_string(writer, "type", field->type == FIELD_POINT ? "number" : "integer");
    write_bounds(schema, field, field->type == FIELD_CELL);
    json_end_object(writer);
}

static void write_enum(Schema *schema, const Field *field) {
    json_begin_array(schema->writer, "enum");
    for (const char *const *choice = field->choices; *choice; choice++) {
        Num number;
        json_write_string(schema->writer, NULL, *choice);
        if (num_parse(*choice, strlen(*choice), &number)) json_write_num(schema->writer, NULL, number);
    }
    json_write_null(schema->writer, NULL);
    json_end_array(schema->writer);
}

static bool is_shortcut_target(const Shape *shape, const Field *target) {
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++)
            if (shape->fields[i].type == FIELD_SHORTCUT && choice_find(shape->fields[i].choices, target->name) >= 0)
                return true;
    return false;
}

// Written where a shape is used, not in the shape itself, since elsewhere a base may supply the fields.
static void write_required(Schema *schema, const Shape *shape) {
    if (shape_prepares(shape)) return;
    bool any = false;
    for (const Shape *part = shape; part; part = part->base) {
        for (uint32_t i = 0; i < part->count; i++) {
            const Field *field = &part->fields[i];
            bool required = field->flags & FIELD_REQUIRED && !(field->flags & FIELD_DRAWN);
            if (!required || is_shortcut_target(shape, field)) continue;
            if (!any) json_begin_array(schema->writer, "required");
            json_write_string(schema->writer, NULL, field->name);
            any = true;
        }
    }
    if (any) json_end_array(schema->writer);
}

static void write_form(Schema *schema, const Field *field);

static void write_item(Schema *schema, const char *key, const Field *item) {
    json_begin_object(schema->writer, key);
    write_form(schema, item);
    if (item->type == FIELD_STRUCT || item->type == FIELD_OPTIONAL) write_required(schema, item->shape);
    json_end_object(schema->writer);
}

// A list, or one item without the brackets.
static void write_list(Schema *schema, const Field *item, bool required) {
    JsonWriter *writer = schema->writer;
    static const char list_of_lists[] = "[{\"type\":\"array\"}]";
    json_begin_object(writer, "if");
    write_type(schema, "array");
    if (item->type == FIELD_POINT || item->type == FIELD_CELL)
        json_write_raw(writer, "prefixItems", list_of_lists, sizeof list_of_lists - 1);
    json_end_object(writer);
    json_begin_object(writer, "then");
    if (required) json_write_int(writer, "minItems", 1);
    write_item(schema, "items", item);
    json_end_object(writer);
    write_item(schema, "else", item);
}

static void write_properties(Schema *schema, const Shape *shape, const Shape *whole) {
    if (shape->base) write_properties(schema, shape->base, whole);
    for (uint32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (shape_field(whole, field->name) != field) continue;
        json_begin_object(schema->writer, field->name);
        if (field->type == FIELD_SHORTCUT) {
            if (field->help) json_write_string(schema->writer, "description", HELP_TEXT(field->help));
            write_form(schema, shape_field(whole, field->choices[0]));
            json_begin_array(schema->writer, "x-short-for");
            for (const char *const *target = field->choices; *target; target++)
                json_write_string(schema->writer, NULL, *target);
            json_end_array(schema->writer);
        } else {
            schema_field(schema, field);
        }
        json_end_object(schema->writer);
    }
}

static void write_more_properties(Schema *schema, const Shape *shape, const Field *fields, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (shape_field(shape, fields[i].name)) continue;
        json_begin_object(schema->writer, fields[i].name);
        schema_field(schema, &fields[i]);
        json_end_object(schema->writer);
    }
}

// `map` is NULL, or the map that the shape is a definition in.
static void write_object(Schema *schema, const Shape *shape, const Field *map) {
    write_type(schema, "object");
    json_begin_object(schema->writer, "properties");
    static const Field base = {"base", FIELD_WORD, .help = "The definition that it inherits from, field by field."};
    write_properties(schema, shape, shape);
    if (map) write_more_properties(schema, shape, definition_shape.fields, definition_shape.count);
    if (map && map->flags & FIELD_INHERITS) write_more_properties(schema, shape, &base, 1);
    json_end_object(schema->writer);
    if (shape->other_keys) {
        json_begin_object(schema->writer, "additionalProperties");
        schema_field(schema, shape->other_keys->item);
        json_end_object(schema->writer);
    } else {
        json_write_bool(schema->writer, "additionalProperties", false);
    }
}

void schema_object(Schema *schema, const Shape *shape) {
    write_object(schema, shape, NULL);
}

static void write_shape(Schema *schema, const Shape *shape, const Field *map) {
    JsonWriter *writer = schema->writer;
    json_write_string(writer, "title", shape->name);
    if (shape->help) json_write_string(writer, "description", HELP_TEXT(shape->help));
    const Field *shorthand = shape_shorthand(shape);
    if (!shorthand && !shape_prepares(shape)) {
        write_object(schema, shape, map);
        return;
    }
    if (shorthand) json_write_string(writer, "x-shorthand", shorthand->name);
    json_begin_object(writer, "if");
    json_write_string(writer, "type", "object");
    json_end_object(writer);
    json_begin_object(writer, "then");
    write_object(schema, shape, map);
    json_end_object(writer);
    // Only `prepare` knows what other forms it takes.
    if (!shorthand || shape_prepares(shape)) return;
    json_begin_object(writer, "else");
    write_form(schema, shorthand->type == FIELD_SHORTCUT ? shape_field(shape, shorthand->choices[0]) : shorthand);
    json_end_object(writer);
}

static void shape_body(Schema *schema, const void *shape) {
    write_shape(schema, shape, NULL);
}

static void definition_body(Schema *schema, const void *map) {
    write_shape(schema, ((const Field *)map)->shape, map);
}

void schema_shape(Schema *schema, const Shape *shape) {
    schema_ref(schema, shape->name, shape_body, shape);
}

static void write_map(Schema *schema, const Field *field) {
    write_type(schema, "object");
    json_begin_object(schema->writer, "additionalProperties");
    SchemaEntry entry = {.name = field->shape->name, .suffix = ".definition", .body = definition_body, .detail = field};
    refer(schema, entry);
    if (!(field->flags & FIELD_INHERITS)) write_required(schema, field->shape);
    json_end_object(schema->writer);
}

static void write_custom(Schema *schema, const Field *field) {
    JsonWriter *writer = schema->writer;
    json_begin_object(writer, "if");
    json_write_string(writer, "type", "null");
    json_end_object(writer);
    json_begin_object(writer, "else");
    DESCRIBE(field->codec->schema, schema, field);
    json_end_object(writer);
}

static void write_form(Schema *schema, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL: write_type(schema, "boolean"); break;
    case FIELD_INT:
    case FIELD_UNSIGNED:
        write_type(schema, "integer");
        write_bounds(schema, field, true);
        break;
    case FIELD_NUM:
    case FIELD_SECONDS:
        write_type(schema, field->flags & FIELD_WHOLE ? "integer" : "number");
        write_bounds(schema, field, false);
        if (field->type == FIELD_SECONDS) json_write_string(schema->writer, "x-kind", "seconds");
        break;
    case FIELD_POINT:
    case FIELD_CELL: write_pair(schema, field); break;
    case FIELD_CHOICE: write_enum(schema, field); break;
    case FIELD_CHOICES: write_list(schema, &(Field){.type = FIELD_CHOICE, .choices = field->choices}, false); break;
    case FIELD_TEXT:
    case FIELD_WORD: write_type(schema, "string"); break;
    case FIELD_REF:
        write_type(schema, "string");
        json_write_string(schema->writer, "x-section", field->section);
        break;
    case FIELD_STRUCT:
    case FIELD_OPTIONAL: schema_shape(schema, field->shape); break;
    case FIELD_LIST:
    case FIELD_ARRAY: write_list(schema, field->item, field->flags & FIELD_REQUIRED); break;
    case FIELD_MAP: write_map(schema, field); break;
    case FIELD_CUSTOM: write_custom(schema, field); break;
    case FIELD_JSON:
    case FIELD_SHORTCUT: break;
    }
}

static void write_default(Schema *schema, const Field *field) {
    if (field->type == FIELD_SECONDS || (field->type == FIELD_CUSTOM && field->codec->is_number)) {
        json_write_num(schema->writer, "default", field->initial);
    } else if (field->type <= FIELD_NUM || field->type == FIELD_CHOICE || field->type == FIELD_CHOICES) {
        uint64_t slot;
        slot_set(&slot, field->size, (uint64_t)field->initial);
        write_field(schema->writer, "default", NULL, field, &slot);
    }
}

void schema_field(Schema *schema, const Field *field) {
    if (field->help) json_write_string(schema->writer, "description", HELP_TEXT(field->help));
    write_form(schema, field);
    if (field->flags & FIELD_REQUIRED) {
        json_write_bool(schema->writer, "x-required", true);
    } else {
        write_default(schema, field);
    }
}

void schema_map_of(Schema *schema, const Field *values) {
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    schema_field(schema, values);
    json_end_object(schema->writer);
}

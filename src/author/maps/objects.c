// Reads an object's role and properties.
#include "author/maps/objects.h"

#include "ability/load/content.h"
#include "author/tree.h"
#include "author/yaml/read.h"

const char *object_role(const MapImport *import, const TiledObject *object, RoleTest *is_role) {
    if (object->shape == TILED_TEXT) return "";
    if (*object->class_name) return object->class_name;
    if (is_role(import, object->name)) return object->name;
    for (const TiledLayer *layer = object->layer; layer; layer = layer->group)
        if (is_role(import, tiled_text(layer->source, "class"))) return tiled_text(layer->source, "class");
    return object->name;
}

static const Json *convert_value(MapImport *import, TiledValue value, TableCursor field, bool is_nested);

static const Json *ignore_value(MapImport *import, TiledValue value, const char *why) {
    problem_warning(&import->sources->problems, value.place, "ignored_property", "this property is ignored: %s", why);
    return NULL;
}

static bool holds_names(TableCursor field) {
    return cursor_is(field, FIELD_REF) || cursor_is(field, FIELD_WORD) || cursor_is(field, FIELD_TEXT) ||
           cursor_is(field, FIELD_CHOICE);
}

static bool holds_list(TableCursor field) {
    return cursor_is(field, FIELD_LIST) || cursor_is(field, FIELD_CHOICES);
}

static bool ignore_unknown_name(MapImport *import, const Json *name, const Json *definitions, const char *section) {
    if (json_get(definitions, name->text)) return false;
    Problems *problems = &import->sources->problems;
    problem_warning(problems, name, "ignored_property", "this is ignored: there is no \"%.200s\" in %s", name->text,
                    section);
    if (!json_is(definitions, JSON_OBJECT) || import->comparisons > COMPARISON_LIMIT) return true;
    Suggestion suggestion = {.typed = name->text};
    for (uint32_t i = 0; i < definitions->count; i++) suggestion_offer(&suggestion, definitions->items[i]->key);
    import->comparisons += definitions->count;
    problem_suggest(problems, &suggestion);
    return true;
}

// The field that a plain value fills here.
static TableCursor plain_field(TableCursor field) {
    field = cursor_item(field);
    return cursor_shorthand(field) ? cursor_child(field, cursor_shorthand(field)) : field;
}

static bool is_reference(TableCursor field) {
    return cursor_is(plain_field(field), FIELD_REF);
}

// A list or a class may be the host's own, with names that the game does not have. Those are left out with a warning.
static bool ignore_unknown_reference(MapImport *import, const Json *name, TableCursor field) {
    field = plain_field(field);
    if (!cursor_is(field, FIELD_REF)) return false;
    return ignore_unknown_name(import, name, json_get(import->game, field.field->section), field.field->section);
}

// An enum that allows several values is saved as their names with commas between them.
static const Json *split_flags(MapImport *import, const Json *text, TableCursor field, bool is_nested) {
    Arena *arena = &import->sources->arena;
    Json *list = json_new(arena, JSON_ARRAY, NULL, text);
    for (const char *next = text->text + strspn(text->text, ", "); *next; next += strspn(next, ", ")) {
        size_t length = strcspn(next, ",");
        const char *name = arena_text(arena, next, length);
        const Json *flag = name ? json_new(arena, JSON_STRING, name, text) : NULL;
        if (flag && !(is_nested && ignore_unknown_reference(import, flag, field)))
            tree_add_copy(arena, list, NULL, flag);
        next += length;
    }
    return list;
}

static bool holds_number(TableCursor field) {
    return cursor_is(field, FIELD_INT) || cursor_is(field, FIELD_NUM) ||
           (cursor_is(field, FIELD_CUSTOM) && field.field->codec == &expression_codec);
}

// Reads a number as the loader will. One that does not fit is left out with a warning, as it may be the host's own.
static const Json *convert_nested_number(MapImport *import, TiledValue value, const Field *field) {
    Num number = 0;
    if (!json_num(value.json, &number)) return ignore_value(import, value, "a number must stand here");
    const Json *converted = json_new_num(&import->sources->arena, number, value.json);
    if (!converted) return NULL;
    const Field plain = {.type = field->type == FIELD_INT ? FIELD_INT : FIELD_NUM,
                         .size = sizeof number,
                         .flags = field->flags & FIELD_WHOLE,
                         .initial = field->initial,
                         .min = field->min,
                         .max = field->max};
    Problems problems = {0};
    Loader trial = {.arena = &problems.arena, .scratch = &problems.arena, .problems = &problems};
    if (!load_scalar(&trial, &plain, converted, &number))
        converted =
            ignore_value(import, value, problems.list.count ? problems.list.items[0].message : "it does not fit");
    problems_free(&problems);
    return converted;
}

static const Json *convert_scalar(MapImport *import, TiledValue value, TableCursor field, bool is_nested) {
    const Json *json = value.json;
    if (json->type == JSON_STRING && json->count == 0) return NULL; // Tiled leaves an unset one empty
    if (value.is_numbered_enum && (holds_list(field) || holds_names(field) || field.shape)) {
        bool has_no_flags = holds_list(field) && strcmp(json->text, "0") == 0;
        const char *why = "this enum is saved as a number that no .tiled-project file beside the map or the game "
                          "explains; put the project there, or in Tiled's custom types editor save it as a string";
        const TiledValue named = enum_as_names(import, value);
        if (!named.is_numbered_enum) return convert_value(import, named, field, is_nested);
        if (has_no_flags) return NULL;
        if (is_nested) return ignore_value(import, value, why);
        problem_error(&import->sources->problems, value.place, "bad_map", "%s", why);
        return NULL;
    }
    if (is_nested && holds_number(field)) return convert_nested_number(import, value, field.field);
    if (is_nested && json->type != JSON_STRING && is_reference(field))
        return ignore_value(import, value, "a name must stand here");
    if (json->type != JSON_STRING) return json;
    // Inside a class, JSON does not say which members are enums.
    bool may_be_flags = value.is_enum || (is_nested && !strchr("[{", *json->text));
    if (may_be_flags && holds_list(field)) return split_flags(import, json, field, is_nested);
    if (is_nested && (holds_names(field) || !strchr("[{", *json->text)) &&
        ignore_unknown_reference(import, json, field))
        return NULL;
    if (holds_names(field) && (is_nested || value.is_enum)) return json;
    return yaml_read_within(import->sources, json); // which also gives numbers, as XML has only text
}

static const Json *convert_list(MapImport *import, TiledValue value, TableCursor field) {
    if (holds_names(field) || field.shape || holds_number(field)) {
        if (value.count > 1) return ignore_value(import, value, "it is a list, and only one value can stand here");
        return value.count ? convert_value(import, tiled_value_at(value, 0), field, true) : NULL;
    }
    Arena *arena = &import->sources->arena;
    Json *list = json_new(arena, JSON_ARRAY, NULL, value.place);
    for (uint32_t i = 0; i < value.count; i++) {
        TiledValue item = tiled_value_at(value, i);
        bool adds_several = holds_list(field) && (item.is_enum || item.kind == TILED_LIST);
        const Json *converted = convert_value(import, item, adds_several ? field : cursor_item(field), true);
        bool is_spread = adds_several && json_is(converted, JSON_ARRAY);
        for (uint32_t j = 0; is_spread && j < converted->count; j++)
            tree_add_copy(arena, list, NULL, converted->items[j]);
        if (converted && !is_spread) tree_add_copy(arena, list, NULL, converted);
    }
    return list;
}

static const Field *field_in_any_case(const Shape *shape, const char *name) {
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++)
            if (text_equals_any_case(shape->fields[i].name, name)) return &shape->fields[i];
    return NULL;
}

static const Field *missing_field(const Shape *shape, const Json *map) {
    for (; shape; shape = shape->base)
        for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++)
            if (field->flags & FIELD_REQUIRED && !json_get(map, field->name)) return field;
    return NULL;
}

static const Json *convert_class(MapImport *import, TiledValue value, TableCursor field) {
    Problems *problems = &import->sources->problems;
    field = cursor_item(field);
    const bool takes_any = cursor_is(field, FIELD_JSON) || (cursor_is(field, FIELD_CUSTOM) && !holds_number(field));
    if (field.field && !field.shape && !takes_any)
        return ignore_value(import, value, "it is a class, and only a plain value can stand here");
    Json *map = json_new(&import->sources->arena, JSON_OBJECT, NULL, value.place);
    for (uint32_t i = 0; i < value.count; i++) {
        TiledValue member = tiled_value_at(value, i);
        const Field *known = field_in_any_case(field.shape, member.name);
        if (field.shape && !known) {
            Suggestion suggestion = {.typed = member.name};
            shape_offer(field.shape, &suggestion);
            problem_warning(problems, member.place, "ignored_property", "the member \"%s\" is ignored", member.name);
            problem_suggest(problems, &suggestion);
            continue;
        }
        const char *key = known ? known->name : member.name;
        const Json *converted = convert_value(import, member, cursor_child(field, key), true);
        if (converted && !json_get(map, key)) tree_add_copy(&import->sources->arena, map, key, converted);
    }
    const Field *missing = missing_field(field.shape, map);
    if (!missing) return map;
    problem_warning(problems, value.place, "ignored_property",
                    "this property is ignored: its \"%s\" is not set, and a class's defaults are not saved in a map",
                    missing->name);
    return NULL;
}

static const Json *convert_value(MapImport *import, TiledValue value, TableCursor field, bool is_nested) {
    switch (value.kind) {
    case TILED_SCALAR: return convert_scalar(import, value, field, is_nested);
    case TILED_LIST: return convert_list(import, value, field);
    case TILED_CLASS: return convert_class(import, value, field);
    case TILED_UNSET: break;
    }
    return NULL;
}

// A template's property is converted anew for each object, so it counts towards the map's size each time.
static TiledValue find_property(MapImport *import, const TiledObject *object, const char *name) {
    TiledValue value = tiled_object_property(object, name);
    if (import->property_bytes > DOCUMENT_LIMIT) return (TiledValue){TILED_UNSET};
    if (value.json) import->property_bytes += size_as_json(value.json);
    if (import->property_bytes > DOCUMENT_LIMIT)
        problem_error(&import->sources->problems, value.place, "limit", "the map is larger than the limit of 64 MiB");
    return value;
}

const Json *object_field(MapImport *import, const TiledObject *object, const char *name, TableCursor field) {
    return convert_value(import, find_property(import, object, name), field, false);
}

const Json *object_names(MapImport *import, const TiledObject *object, const char *name, KnownNames known) {
    const Field names = {.type = FIELD_LIST, ITEMS(const char *, FIELD_TEXT)};
    Arena *arena = &import->sources->arena;
    TiledValue value = find_property(import, object, name);
    // A number may itself be a name, as of a path.
    if (value.is_numbered_enum && known.section && !json_get(known.map, value.json->text))
        value = enum_as_names(import, value);
    // Plain text is one name, whatever is in it.
    bool is_plain = value.kind == TILED_SCALAR && (!value.is_enum || value.is_numbered_enum);
    const Json *found = is_plain ? value.json : convert_value(import, value, (TableCursor){&names}, true);
    Json *list = json_new(arena, JSON_ARRAY, NULL, value.place);
    for (uint32_t i = 0; found && i < (found->type == JSON_ARRAY ? found->count : 1); i++) {
        const Json *item = json_item(found, i);
        if ((item->type != JSON_STRING && item->type != JSON_NUMBER) || !item->count) continue;
        if (value.kind == TILED_LIST && known.section && ignore_unknown_name(import, item, known.map, known.section))
            continue;
        tree_add_copy(arena, list, NULL, item);
    }
    return list && list->count ? list : NULL;
}

const Json *object_name(MapImport *import, const TiledObject *object, const char *name, KnownNames known) {
    const Json *names = object_names(import, object, name, known);
    if (!names || names->count == 1) return json_at(names, 0);
    return ignore_value(import, tiled_object_property(object, name),
                        "it has several values, and only one can stand here");
}

static void warn_if_near(MapImport *import, const Json *where, const char *what, const Suggestion *suggestion) {
    if (!suggestion->best) return;
    problem_warning(&import->sources->problems, where, "misspelt", "the %s \"%s\" is ignored", what, suggestion->typed);
    problem_suggest(&import->sources->problems, suggestion);
}

void warn_of_misspelt_role(MapImport *import, const TiledObject *object, const Suggestion *suggestion) {
    warn_if_near(import, object->sources[0], "object", suggestion);
}

// A class of the host's own may well be meant for the level, if it has a member that the level would read.
static void warn_of_members(MapImport *import, TiledValue property, const char *const *names) {
    for (uint32_t i = 0; property.kind == TILED_CLASS && i < property.count; i++) {
        TiledValue member = tiled_value_at(property, i);
        if (choice_find(names, member.name) >= 0)
            problem_warning(&import->sources->problems, member.place, "ignored_property",
                            "\"%s\" is ignored inside \"%s\"; make it a property of the object itself", member.name,
                            property.name);
    }
}

void warn_of_misspelt_properties(MapImport *import, const TiledObject *object, const char *const *names) {
    TiledValue properties = tiled_properties(object->sources[0]);
    for (uint32_t i = 0; i < properties.count; i++) {
        TiledValue property = tiled_value_at(properties, i);
        if (choice_find(names, property.name) >= 0) continue;
        Suggestion suggestion = {.typed = property.name};
        for (const char *const *name = names; *name; name++) suggestion_offer(&suggestion, *name);
        warn_if_near(import, property.place, "property", &suggestion);
        warn_of_members(import, property, names);
    }
}

void add_object_cell(MapImport *import, const TiledMap *map, Json *owner, const char *key, const TiledObject *object) {
    TiledCell cell = tiled_cell_at(map, object->centre);
    tree_add_pair(&import->sources->arena, owner, key, (Point){NUM(cell.column), NUM(cell.row)}, object->sources[0]);
}

// Numbers, text, classes and properties in Tiled's files, where XML gives every one as text.
#include "author/maps/tiled_reader.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Tiled keeps six significant digits in XML and all of them in JSON. Keeping six makes the two formats agree.
double tiled_decimal_within(TiledReader *reader, const Json *value, const char *text, size_t length) {
    Num checked = 0;
    if (!num_parse(text, length, &checked) || int_abs(checked) > NUM(PIXEL_LIMIT))
        return problem_error(&reader->sources->problems, value, "bad_map", "expected a number of up to 100,000,000");
    char shortened[32];
    snprintf(shortened, sizeof shortened, "%.6g", strtod(text, NULL));
    return strtod(shortened, NULL);
}

double tiled_decimal(TiledReader *reader, const Json *value) {
    if (!value) return 0;
    const char *text = value->type == JSON_NUMBER || value->type == JSON_STRING ? value->text : "";
    return tiled_decimal_within(reader, value, text, strlen(text));
}

int64_t tiled_whole(TiledReader *reader, const Json *owner, const char *key, int64_t low, int64_t high) {
    const Json *value = json_get(owner, key);
    Num number = 0;
    if ((!value || json_num(value, &number)) && number % NUM_ONE == 0 && number >= NUM(low) && number <= NUM(high))
        return number / NUM_ONE;
    problem_error(&reader->sources->problems, value ? value : owner, "bad_map",
                  "\"%s\" must be a whole number from %lld to %lld", key, (long long)low, (long long)high);
    return low;
}

const Json *tiled_list(TiledReader *reader, const Json *owner, const char *key) {
    static const Json empty = {.type = JSON_ARRAY};
    const Json *list = json_get(owner, key);
    if (json_is(list, JSON_ARRAY)) return list;
    if (list) problem_error(&reader->sources->problems, list, "bad_map", "expected a list");
    return &empty;
}

const char *tiled_text(const Json *owner, const char *key) {
    const char *text = json_string(json_get(owner, key));
    return text ? text : "";
}

bool tiled_flag(const Json *owner, const char *key) {
    const Json *value = json_get(owner, key);
    return json_is(value, JSON_TRUE) || json_is(value, JSON_OBJECT) || strcmp(tiled_text(owner, key), "1") == 0;
}

// Tiled 1.9 wrote `class`; earlier and later versions write `type`.
const char *tiled_class(const Json *source) {
    const char *class_name = tiled_text(source, "class");
    return *class_name ? class_name : tiled_text(source, "type");
}

static TiledValue container_value(TiledValueKind kind, const Json *contents, const Json *place) {
    bool is_container = json_is(contents, JSON_ARRAY) || json_is(contents, JSON_OBJECT);
    return (TiledValue){kind, "", is_container ? contents : NULL, is_container ? contents->count : 0, .place = place};
}

// JSON writes the members of a class with no types, as did all properties before Tiled 1.2.
static TiledValue untyped_value(const Json *json) {
    if (!json || json->type == JSON_NULL) return (TiledValue){TILED_UNSET, "", .place = json};
    if (json->type == JSON_ARRAY) return container_value(TILED_LIST, json, json);
    if (json->type == JSON_OBJECT) return container_value(TILED_CLASS, json, json);
    return (TiledValue){TILED_SCALAR, "", json, .place = json};
}

// From {type, propertytype, value}. XML has `properties` in place of a class's value, and `items` in place of a list's.
static TiledValue typed_value(const Json *entry) {
    const char *type = tiled_text(entry, "type");
    TiledValue value = untyped_value(json_get(entry, "value"));
    if (strcmp(type, "class") == 0 && value.kind != TILED_CLASS)
        value = container_value(TILED_CLASS, json_get(entry, "properties"), entry);
    if (strcmp(type, "list") == 0 && value.kind != TILED_LIST)
        value = container_value(TILED_LIST, json_get(entry, "items"), entry);
    bool is_text_or_number = json_is(value.json, JSON_STRING) || json_is(value.json, JSON_NUMBER);
    value.enum_name = tiled_text(entry, "propertytype");
    value.is_enum = is_text_or_number && *value.enum_name;
    value.is_numbered_enum = value.is_enum && strcmp(type, "int") == 0;
    value.name = tiled_text(entry, "name");
    value.place = entry;
    return value;
}

TiledValue tiled_properties(const Json *source) {
    return container_value(TILED_CLASS, json_get(source, "properties"), source);
}

TiledValue tiled_value_at(TiledValue container, uint32_t index) {
    assert(index < container.count);
    const Json *entry = container.json->items[index];
    if (container.json->type == JSON_ARRAY && json_get(entry, "value")) return typed_value(entry);
    TiledValue value = untyped_value(entry);
    if (container.json->type == JSON_OBJECT) value.name = entry->key;
    return value;
}

TiledValue tiled_property(const Json *source, const char *name) {
    TiledValue properties = tiled_properties(source);
    for (uint32_t i = 0; i < properties.count; i++) {
        TiledValue property = tiled_value_at(properties, i);
        if (text_equals_any_case(property.name, name)) return property;
    }
    return untyped_value(NULL);
}

TiledValue tiled_object_property(const TiledObject *object, const char *name) {
    TiledValue value = untyped_value(NULL);
    for (size_t i = 0; value.kind == TILED_UNSET && i < COUNT_OF(object->sources); i++)
        value = tiled_property(object->sources[i], name);
    return value;
}

// Numbers, text, classes and properties in Tiled's files, where XML gives every one as text.
#include "author/maps/tiled_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PIXEL_LIMIT NUM(100000000)

// Tiled keeps six significant digits in XML and all of them in JSON. Keeping six makes the two formats agree.
double tiled_decimal_within(TiledReader *reader, const Json *value, const char *text, size_t length) {
    Num checked = 0;
    if (!num_parse(text, length, &checked) || int_abs(checked) > PIXEL_LIMIT)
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

const Json *tiled_property(const Json *source, const char *name) {
    const Json *properties = json_get(source, "properties");
    for (uint32_t i = 0; json_at(properties, i); i++) {
        if (text_equals_any_case(tiled_text(properties->items[i], "name"), name))
            return json_get(properties->items[i], "value");
    }
    return json_get(properties, name); // a map, before Tiled 1.2
}

const Json *tiled_object_property(const TiledObject *object, const char *name) {
    const Json *value = NULL;
    for (size_t i = 0; !value && i < COUNT_OF(object->sources); i++) value = tiled_property(object->sources[i], name);
    return value;
}

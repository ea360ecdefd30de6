#include "godot.h"

#include <stdlib.h>
#include <string.h>

Godot godot;

bool godot_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    bool found = true;
    godot.library = library;
#define GODOT_FIND(name, type)                                            \
    godot.name = (GDExtensionInterface##type)(void (*)(void))find(#name); \
    found &= godot.name != NULL;
    GODOT_FUNCTIONS(GODOT_FIND)
#undef GODOT_FIND
    return found;
}

StringName string_name_new(const char *text) {
    StringName name;
    godot.string_name_new_with_utf8_chars(&name, text);
    return name;
}

void string_name_free(StringName *name) {
    godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name);
}

GodotString godot_string_new(const char *text) {
    GodotString string;
    godot.string_new_with_utf8_chars(&string, text ? text : "");
    return string;
}

void godot_string_free(GodotString *string) {
    godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(string);
}

void variant_from_int(Variant *out, int64_t value) {
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_INT)(out, &value);
}

void variant_from_float(Variant *out, double value) {
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_FLOAT)(out, &value);
}

void variant_from_text(Variant *out, const char *text) {
    GodotString string = godot_string_new(text);
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING)(out, &string);
    godot_string_free(&string);
}

void variant_from_type(Variant *out, GDExtensionVariantType type) {
    GDExtensionCallError error;
    godot.variant_construct(type, out, NULL, 0, &error);
}

// Calls a method that returns an int, with one argument or none.
static int64_t call_for_int(const Variant *self, const char *method, const Variant *argument) {
    StringName name = string_name_new(method);
    const GDExtensionConstVariantPtr arguments[] = {argument};
    GDExtensionCallError error;
    Variant result;
    godot.variant_call((Variant *)self, &name, arguments, argument != NULL, &result, &error);
    string_name_free(&name);
    return *(const int64_t *)variant_contents(&result);
}

bool variant_from_packed(Variant *out, GDExtensionVariantType type, int64_t count) {
    Variant size;
    variant_from_int(&size, count);
    variant_from_type(out, type);
    return call_for_int(out, "resize", &size) == 0;
}

bool variant_from_bytes(Variant *out, const void *bytes, size_t size) {
    if (!variant_from_packed(out, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, (int64_t)size)) return false;
    if (size) memcpy(godot.packed_byte_array_operator_index(variant_contents(out), 0), bytes, size);
    return true;
}

void *variant_contents(const Variant *variant) {
    return godot.variant_get_ptr_internal_getter(godot.variant_get_type(variant))((Variant *)variant);
}

char *variant_to_text(const Variant *string) {
    const GDExtensionInt length = godot.string_to_utf8_chars(variant_contents(string), NULL, 0);
    char *text = calloc((size_t)length + 1, 1);
    if (text) godot.string_to_utf8_chars(variant_contents(string), text, length);
    return text;
}

const void *variant_to_bytes(const Variant *bytes, size_t *size) {
    *size = (size_t)call_for_int(bytes, "size", NULL);
    if (!*size) return "";
    return godot.packed_byte_array_operator_index_const(variant_contents(bytes), 0);
}

Variant *dictionary_entry(Variant *dictionary, const char *key) {
    Variant name;
    variant_from_text(&name, key);
    Variant *entry = godot.dictionary_operator_index(variant_contents(dictionary), &name);
    godot.variant_destroy(&name);
    return entry;
}

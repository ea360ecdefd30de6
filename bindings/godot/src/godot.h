// The part of Godot's C interface that the extension uses, and Variants made and read through it.
#ifndef SAND_GODOT_GODOT_H
#define SAND_GODOT_GODOT_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <gdextension_interface.h>

// Room for Godot's opaque types. A Variant of all zeros is null.
typedef struct Variant {
    uint64_t opaque[5];
} Variant;

typedef struct GodotString {
    void *opaque;
} GodotString;

typedef struct StringName {
    void *opaque;
} StringName;

// None is newer than Godot 4.4.
#define GODOT_FUNCTIONS(X)                                                          \
    X(classdb_construct_object2, ClassdbConstructObject2)                           \
    X(classdb_get_method_bind, ClassdbGetMethodBind)                                \
    X(classdb_register_extension_class4, ClassdbRegisterExtensionClass4)            \
    X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)          \
    X(dictionary_operator_index, DictionaryOperatorIndex)                           \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)             \
    X(object_get_instance_binding, ObjectGetInstanceBinding)                        \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)                         \
    X(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                          \
    X(object_set_instance, ObjectSetInstance)                                       \
    X(object_set_instance_binding, ObjectSetInstanceBinding)                        \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)               \
    X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)    \
    X(packed_float64_array_operator_index, PackedFloat64ArrayOperatorIndex)         \
    X(packed_int64_array_operator_index, PackedInt64ArrayOperatorIndex)             \
    X(packed_string_array_operator_index, PackedStringArrayOperatorIndex)           \
    X(packed_vector2_array_operator_index, PackedVector2ArrayOperatorIndex)         \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                  \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars)                           \
    X(string_to_utf8_chars, StringToUtf8Chars)                                      \
    X(variant_call, VariantCall)                                                    \
    X(variant_construct, VariantConstruct)                                          \
    X(variant_destroy, VariantDestroy)                                              \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)                   \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                          \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                \
    X(variant_get_type, VariantGetType)                                             \
    X(variant_new_copy, VariantNewCopy)

typedef struct Godot {
    GDExtensionClassLibraryPtr library;
#define GODOT_MEMBER(name, type) GDExtensionInterface##type name;
    GODOT_FUNCTIONS(GODOT_MEMBER)
#undef GODOT_MEMBER
} Godot;

extern Godot godot;

// False if this Godot lacks one of the functions.
bool godot_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

StringName string_name_new(const char *text);
void string_name_free(StringName *name);
GodotString godot_string_new(const char *text); // NULL is empty
void godot_string_free(GodotString *string);

// Each of these overwrites `out`, which must be null.
void variant_from_int(Variant *out, int64_t value);
void variant_from_float(Variant *out, double value);
void variant_from_text(Variant *out, const char *text);
void variant_from_type(Variant *out, GDExtensionVariantType type);                  // its default value
bool variant_from_packed(Variant *out, GDExtensionVariantType type, int64_t count); // false if out of memory
bool variant_from_bytes(Variant *out, const void *bytes, size_t size);

void *variant_contents(const Variant *variant); // the int64_t, String, array and so on inside one that is not null
char *variant_to_text(const Variant *string);   // UTF-8, for the caller to free; NULL if out of memory
const void *variant_to_bytes(const Variant *bytes, size_t *size);
Variant *dictionary_entry(Variant *dictionary, const char *key); // a new one is null

#endif

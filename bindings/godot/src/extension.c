// The entry point: registers SandtableHandle, and checks the arguments of each call to it.
#include "handle.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define ENTRY_POINT __declspec(dllexport)
#else
#define ENTRY_POINT __attribute__((visibility("default")))
#endif

#define NOTIFICATION_METHOD_HASH 4023243586 // of Object.notification's signature, in extension_api.json

enum { NOTIFICATION_POSTINITIALIZE = 0, PROPERTY_USAGE_NIL_IS_VARIANT = 1 << 17 };

static StringName class_name, parent_name;
static GDExtensionMethodBindPtr notification_method;

static GDExtensionObjectPtr create_handle(void *userdata, GDExtensionBool notify) {
    (void)userdata;
    static const GDExtensionInstanceBindingCallbacks no_callbacks = {0};
    Handle *handle = malloc(sizeof *handle);
    if (!handle) return NULL;
    *handle = (Handle){.holds = HOLDS_NOTHING, .output = sand_buffer_new(NULL), .problems = sand_buffer_new(NULL)};
    GDExtensionObjectPtr object = godot.classdb_construct_object2(&parent_name);
    godot.object_set_instance(object, &class_name, handle);
    godot.object_set_instance_binding(object, godot.library, handle, &no_callbacks);
    if (notify) {
        const int64_t what = NOTIFICATION_POSTINITIALIZE;
        const GDExtensionBool reversed = false;
        const GDExtensionConstTypePtr arguments[] = {&what, &reversed};
        godot.object_method_bind_ptrcall(notification_method, object, arguments, NULL);
    }
    return object;
}

static void free_handle(void *userdata, GDExtensionClassInstancePtr instance) {
    (void)userdata;
    Handle *handle = instance;
    handle_release(handle);
    godot.variant_destroy(&handle->owner);
    sand_buffer_free(handle->output);
    sand_buffer_free(handle->problems);
    free(handle);
}

static bool handle_suits(const Handle *handle, char letter) {
    if (!handle) return false;
    return letter == HOLDS_ANYTHING || letter == handle->holds ||
           (letter == HOLDS_VIEW && handle->holds == HOLDS_STATE);
}

// NULL for any other object.
static Handle *handle_of(const Variant *variant) {
    GDExtensionObjectPtr object = godot.object_get_instance_from_id(godot.variant_get_object_instance_id(variant));
    return object ? godot.object_get_instance_binding(object, godot.library, NULL) : NULL;
}

static sand_result read_argument(char letter, const Variant *variant, MethodArgument *out) {
    const GDExtensionVariantType type = godot.variant_get_type(variant);
    out->variant = variant;
    switch (letter) {
    case INTEGER:
    case SMALL_INTEGER:
        if (type != GDEXTENSION_VARIANT_TYPE_INT) return SAND_ERROR_ARGUMENT;
        out->integer = *(const int64_t *)variant_contents(variant);
        if (letter == INTEGER) return SAND_OK;
        return out->integer >= INT32_MIN && out->integer <= INT32_MAX ? SAND_OK : SAND_ERROR_ARGUMENT;
    case TEXT:
        if (type != GDEXTENSION_VARIANT_TYPE_STRING) return SAND_ERROR_ARGUMENT;
        out->text = variant_to_text(variant);
        if (!out->text) return SAND_ERROR_MEMORY;
        out->size = strlen(out->text);
        return SAND_OK;
    case BYTES:
        if (type != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) return SAND_ERROR_ARGUMENT;
        out->bytes = variant_to_bytes(variant, &out->size);
        return SAND_OK;
    default:
        if (type != GDEXTENSION_VARIANT_TYPE_OBJECT) return SAND_ERROR_ARGUMENT;
        out->handle = handle_of(variant);
        return handle_suits(out->handle, letter) ? SAND_OK : SAND_ERROR_ARGUMENT;
    }
}

static sand_result run_method(const Method *method, Handle *self, const GDExtensionConstVariantPtr *given, size_t count,
                              Variant *out) {
    if (!self->output || !self->problems) return SAND_ERROR_MEMORY;
    if (!handle_suits(self, method->signature[0]) || count != strlen(method->signature) - 1) return SAND_ERROR_ARGUMENT;
    MethodArgument arguments[METHOD_ARGUMENT_LIMIT] = {0};
    sand_result result = SAND_OK;
    for (size_t i = 0; i < count && result >= 0; i++)
        result = read_argument(method->signature[i + 1], given[i], &arguments[i]);
    if (result >= 0) result = method->body(self, arguments, out);
    for (size_t i = 0; i < count; i++) free(arguments[i].text);
    return result;
}

static void call_method(void *method, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *given,
                        GDExtensionInt count, GDExtensionVariantPtr out, GDExtensionCallError *error) {
    const sand_result result = run_method(method, instance, given, (size_t)count, out);
    error->error = GDEXTENSION_CALL_OK;
    if (result >= 0 && godot.variant_get_type(out) != GDEXTENSION_VARIANT_TYPE_NIL) return;
    godot.variant_destroy(out);
    variant_from_int(out, result);
}

// Godot always passes Variants to a method of variable arguments, so each needs only this one entry.
static void register_method(const Method *method) {
    StringName name = string_name_new(method->name), no_name = string_name_new("");
    GodotString no_hint = godot_string_new("");
    GDExtensionPropertyInfo any_value = {
        .name = &no_name, .class_name = &no_name, .hint_string = &no_hint, .usage = PROPERTY_USAGE_NIL_IS_VARIANT};
    const GDExtensionClassMethodInfo info = {
        .name = &name,
        .method_userdata = (void *)method,
        .call_func = call_method,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = true,
        .return_value_info = &any_value,
    };
    godot.classdb_register_extension_class_method(godot.library, &class_name, &info);
    godot_string_free(&no_hint);
    string_name_free(&no_name);
    string_name_free(&name);
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    StringName object = string_name_new("Object"), notification = string_name_new("notification");
    notification_method = godot.classdb_get_method_bind(&object, &notification, NOTIFICATION_METHOD_HASH);
    string_name_free(&notification);
    string_name_free(&object);

    class_name = string_name_new("SandtableHandle");
    parent_name = string_name_new("RefCounted");
    const GDExtensionClassCreationInfo4 info = {
        .is_exposed = true, .create_instance_func = create_handle, .free_instance_func = free_handle};
    godot.classdb_register_extension_class4(godot.library, &class_name, &parent_name, &info);
    for (const Method *method = handle_methods; method->name; method++) register_method(method);
}

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    godot.classdb_unregister_extension_class(godot.library, &class_name);
    string_name_free(&parent_name);
    string_name_free(&class_name);
}

ENTRY_POINT GDExtensionBool sandtable_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                 GDExtensionClassLibraryPtr library, GDExtensionInitialization *out);

GDExtensionBool sandtable_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                     GDExtensionInitialization *out) {
    *out = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return godot_load(find, library);
}

// SandtableHandle, the extension's one class. It owns one of the library's objects, and the add-on's scripts wrap it.
#ifndef SAND_GODOT_HANDLE_H
#define SAND_GODOT_HANDLE_H
#include "godot.h"

#include <sandtable/sandtable.h>

// The letters of a method's signature. Capitals are what a handle holds.
enum {
    INTEGER = 'i',
    SMALL_INTEGER = 'n', // fits an int32_t
    TEXT = 's',
    BYTES = 'b',
    HOLDS_ANYTHING = '*',
    HOLDS_NOTHING = '-',
    HOLDS_GAME = 'G',
    HOLDS_STATE = 'S',
    HOLDS_VIEW = 'V', // a state that may only be looked at; in a signature, any state
    HOLDS_BOT = 'B',
    HOLDS_REPLAY = 'R',
    HOLDS_CAMPAIGN = 'C',
};

typedef struct Handle {
    char holds;
    bool is_borrowed; // the owner frees it
    void *object;
    const sand_game *game; // for the object's words
    Variant owner;         // keeps alive the handle that the object was made from
    sand_buffer *output, *problems;
    sand_clock clock; // a state's
} Handle;

typedef struct MethodArgument {
    const Variant *variant;
    int64_t integer;
    char *text;
    const void *bytes;
    size_t size; // of the text or the bytes
    Handle *handle;
} MethodArgument;

enum { METHOD_ARGUMENT_LIMIT = 4 };

// A script gets `out` or, if that is left null or the call fails, the result as an int.
typedef sand_result MethodBody(Handle *self, const MethodArgument *arguments, Variant *out);

typedef struct Method {
    const char *name;
    const char *signature; // a letter for the handle itself, and then one for each argument
    MethodBody *body;
} Method;

extern const Method handle_methods[]; // ends with a NULL name

void handle_release(Handle *handle);

// A Dictionary with a packed array for each field of the entities.
sand_result entity_columns(const sand_game *game, sand_state *state, int32_t viewer, Variant *out);

#endif

/* extend.h: a host's allocator, and its own stages, damage hooks, ability words and values.
 *
 * An extension is on in the games that name it under `requires`. Its hooks are part of the rules: they must give the
 * same result on every machine, and keep all that changes in the state, with sand_call_set. States of one game may
 * run hooks on many threads at once.
 *
 * These structs may gain fields at the end. The library makes every sand_call, and is told the size of the others. */
#ifndef SANDTABLE_EXTEND_H
#define SANDTABLE_EXTEND_H
#include "sandtable.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SAND_PARAMETER_LIMIT = 8 };

/* What a hook is given. It may read the state with sand_get, sand_entities and sand_query. */
typedef struct sand_call {
    sand_state *state;
    void *user;
    sand_id self;   /* has the ability, or deals the damage; may be 0 or gone */
    sand_id target; /* the ability's candidate, or who takes the damage */
    sand_word damage_kind;
    uint32_t reserved;
    sand_num value; /* the damage; or, set by the hook, a number's value or whether a condition holds */
    sand_num arguments[SAND_PARAMETER_LIMIT]; /* a word's, in the order of its parameters; 0 where left out */
} sand_call;

enum {
    SAND_BEFORE_STAGE = 1, /* runs in every tick, beside the stage named by `stage` */
    SAND_AFTER_STAGE = 2,
    SAND_BEFORE_DAMAGE = 3, /* before armour and shields; may change `value` */
    SAND_AFTER_DAMAGE = 4,  /* `value` is what got through */
    SAND_EFFECT = 5,        /* these three are ability words */
    SAND_CONDITION = 6,
    SAND_NUMBER = 7,
    SAND_VALUE = 8 /* a number that each entity and the state carry, 0 at first; it has no `run` */
};

typedef struct sand_hook {
    uint32_t kind;
    const char *name; /* starts with the extension's name and a colon: "mygame:hack" */
    void (*run)(sand_call *call);
    void *user;
    const char *stage;
    const char *const *parameters; /* a word's, ending with NULL. A bare value is short for the first */
} sand_hook;

typedef struct sand_extension {
    const char *name;
    uint32_t version; /* raise it whenever a hook's result changes; it is part of every hash */
    uint32_t hook_count;
    const sand_hook *hooks; /* they run in this order */
    size_t hook_size;       /* sizeof(sand_hook) */
} sand_extension;

/* Makes a host. It is immutable, copies what it is given, and outlives its games.
 *   allocator          for all the memory of its games, or NULL for the C library's
 *   extensions, count  an array of those that games may require, and its length
 *   size               sizeof(sand_extension)
 *   out, problems      as in sandtable.h */
SAND_API sand_result sand_host_new(const sand_allocator *allocator, const sand_extension *extensions, uint32_t count,
                                   size_t size, sand_host **out, sand_buffer *problems);
SAND_API void sand_host_free(sand_host *host);

/* For use inside a hook, with the `call` that it was given. A condition or a number may change nothing, and gets
 * SAND_ERROR_ARGUMENT. */
/* Sets a value, a counter or a stat that abilities can set. Entity 0 is the state. */
SAND_API sand_result sand_call_set(sand_call *call, sand_id entity, const char *name, sand_num value);
/* Applies the effects of one of the game's named `abilities` to a target: damage, a status, a summon, a signal.
 * `self` is the entity that they count as coming from. */
SAND_API sand_result sand_call_apply(sand_call *call, const char *ability, sand_id self, sand_id target);
/* From 0 to bound - 1. It depends on the seed, the key and the counter alone: say, an entity's id and the tick. */
SAND_API uint32_t sand_call_random(const sand_call *call, uint64_t key, uint64_t counter, uint32_t bound);

/* A plug-in is a shared library that defines this function, for `sandtable --plugin FILE`. It returns its extension,
 * and sets *size to sizeof(sand_extension). */
#if defined(_WIN32)
#define SAND_PLUGIN __declspec(dllexport)
#else
#define SAND_PLUGIN SAND_API
#endif
typedef const sand_extension *sand_plugin_entry(size_t *size);
#define SAND_PLUGIN_ENTRY "sandtable_plugin"

#ifdef __cplusplus
}
#endif
#endif

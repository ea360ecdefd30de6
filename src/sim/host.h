// A host's allocator and extensions, and the calls into its hooks.
#ifndef SAND_SIM_HOST_H
#define SAND_SIM_HOST_H
#include "sim/state.h"

struct sand_host {
    sand_allocator allocator;
    Arena arena;
    LIST(sand_extension) extensions;
};

static inline const sand_allocator *host_allocator(const sand_host *host) {
    return host ? &host->allocator : NULL;
}

enum { HOOK_DEPTH_LIMIT = 16 }; // a hook may apply effects that call it again

// What lies behind the sand_call that a hook is given.
typedef struct HostCall {
    sand_call call;
    bool read_only;
} HostCall;

// Runs the hooks of one kind, SAND_BEFORE_DAMAGE or SAND_AFTER_DAMAGE, and returns the amount as they left it. Call it
// only if Game.host_damage is set. Hooks can do what effects can, so pointers to entities no longer hold.
Num host_damage(State *state, uint32_t when, Id attacker, Id victim, Word kind, Num amount);

#endif

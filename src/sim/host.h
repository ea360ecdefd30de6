// A host's allocator and extensions.
#ifndef SAND_SIM_HOST_H
#define SAND_SIM_HOST_H
#include "sim/game.h"

struct sand_host {
    sand_allocator allocator;
};

static inline const sand_allocator *host_allocator(const sand_host *host) {
    return host ? &host->allocator : NULL;
}

#endif

// The sections of a pack that the engine reads, around those of its ruleset.
#ifndef SAND_ENGINE_PACKS_PACK_H
#define SAND_ENGINE_PACKS_PACK_H
#include "sim/game.h"

Shape pack_shape(const Ruleset *ruleset);

#endif

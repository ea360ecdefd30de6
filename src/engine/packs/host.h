// Joining a host's extensions to a game.
#ifndef SAND_ENGINE_PACKS_HOST_H
#define SAND_ENGINE_PACKS_HOST_H
#include "sim/host.h"

// Checks `requires`, and gives the game the hooks of what it names. Call it before the content is read.
bool game_take_extensions(Game *game, Loader *loader);
bool game_check_stages(const Game *game, Problems *problems); // after the bake

const sand_extension *linked_extension_at(uint32_t index); // of those built into the library; NULL past the last

#endif

// Terrain, grounds and sight.
#include "rulesets/tactics/rules/board.h"

#include "rulesets/tactics/rules/units.h"

bool tactics_build_board(Tactics *tactics) {
    const Map *map = &tactics_level(tactics)->map;
    const uint32_t count = hex_count(&map->grid);
    if (!array_resize(tactics_allocator(tactics), &tactics->tiles.raw, sizeof(Tile), count) ||
        !array_resize(tactics_allocator(tactics), &tactics->search.costs.raw, sizeof(uint32_t), count)) {
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
        return false;
    }
    for (Hex hex = 0; hex < count; hex++) tactics->tiles.items[hex].terrain = map->terrain[hex];
    return true;
}

// Beyond the grid's edge there is no way round a wall.
static bool blocks_sight(const Tactics *tactics, Hex hex) {
    if (hex == NO_HEX || tactics_terrain(tactics, hex)->blocks_sight) return true;
    const Tile *tile = &tactics->tiles.items[hex];
    if (tile->occupant && tactics_unit(tactics, tile->occupant)->template->blocks_sight) return true;
    for (uint32_t link = tile->first_patch; link; link = tactics_patch(tactics, link)->next)
        if (tactics_patch(tactics, link)->ground->blocks_sight) return true;
    return false;
}

bool tactics_sees(const Tactics *tactics, Hex from, Hex to) {
    const int32_t distance = tactics_distance(tactics, from, to);
    for (int32_t step = 1; step < distance; step++) {
        const HexPair sides = hex_line_step(tactics_grid(tactics), from, to, step);
        if (blocks_sight(tactics, sides.first) && blocks_sight(tactics, sides.second)) return false;
    }
    return true;
}

bool tactics_hex_has_trait(const Tactics *tactics, Hex hex, Word trait) {
    if (traits_have(&tactics_terrain(tactics, hex)->traits, trait)) return true;
    for (uint32_t link = tactics->tiles.items[hex].first_patch; link; link = tactics_patch(tactics, link)->next)
        if (traits_have(&tactics_patch(tactics, link)->ground->traits, trait)) return true;
    return false;
}

static void announce(Tactics *tactics, Word kind, Hex hex, const Definition *what, Id source) {
    if (!state_hears(tactics_state(tactics), kind)) return;
    Event event = tactics_event(tactics, kind, hex_subject(hex), source);
    event.name = what->word;
    state_emit(tactics_state(tactics), event);
}

void tactics_set_terrain(Tactics *tactics, Hex hex, const Terrain *terrain, Id source) {
    Tile *tile = &tactics->tiles.items[hex];
    if (tile->terrain == terrain->definition.index || (terrain->blocks && tile->occupant)) return;
    // Settling may not allocate, so the list has an entry to spare for each hex that may differ from the level's.
    const bool was_original = tile->terrain == tactics_level(tactics)->map.terrain[hex];
    if (was_original && tactics->terrain_changes.count < tactics->tiles.count &&
        !STATE_PUSH(tactics_state(tactics), tactics->terrain_changes))
        return;
    tile->terrain = (uint16_t)terrain->definition.index;
    tactics->terrain_changed = true;
    announce(tactics, TACTICS_TERRAIN_CHANGED, hex, &terrain->definition, source);
    while (terrain->solid && tile->first_patch) tactics_remove_patch(tactics, tile->first_patch);
}

uint32_t tactics_find_patch(const Tactics *tactics, Hex hex, const Ground *ground) {
    uint32_t link = tactics->tiles.items[hex].first_patch;
    while (link && tactics_patch(tactics, link)->ground != ground) link = tactics_patch(tactics, link)->next;
    return link;
}

void tactics_lay(Tactics *tactics, Patch patch) {
    if (tactics_terrain(tactics, patch.hex)->solid) return;
    const uint32_t old = tactics_find_patch(tactics, patch.hex, patch.ground);
    if (old) {
        tactics_patch(tactics, old)->turns = until_longer(tactics_patch(tactics, old)->turns, patch.turns);
        return;
    }
    Patch *added = STATE_PUSH(tactics_state(tactics), tactics->patches);
    if (!added) return;
    patch.at = hex_cell(tactics_grid(tactics), patch.hex);
    *added = patch;
    Tile *tile = &tactics->tiles.items[patch.hex];
    uint32_t *end = &tile->first_patch;
    while (*end) end = &tactics_patch(tactics, *end)->next;
    *end = tactics->patches.count;
    if (tile->occupant) tactics_stir(tactics, tactics_unit(tactics, tile->occupant));
    announce(tactics, TACTICS_GROUND_LAID, patch.hex, &patch.ground->definition, patch.source);
}

void tactics_remove_patch(Tactics *tactics, uint32_t link) {
    Patch *patch = tactics_patch(tactics, link);
    const Ground *ground = patch->ground;
    uint32_t *from = &tactics->tiles.items[patch->hex].first_patch;
    while (*from != link) from = &tactics_patch(tactics, *from)->next;
    *from = patch->next;
    patch->ground = NULL;
    announce(tactics, TACTICS_GROUND_REMOVED, patch->hex, &ground->definition, 0);
}

// Linking backwards leaves each chain oldest first.
void tactics_link_patches(Tactics *tactics) {
    for (uint32_t link = tactics->patches.count; link; link--) {
        Patch *patch = tactics_patch(tactics, link);
        patch->next = tactics->tiles.items[patch->hex].first_patch;
        tactics->tiles.items[patch->hex].first_patch = link;
    }
}

void tactics_compact_patches(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const Patch, patch, tactics->patches) {
        tactics->tiles.items[patch->hex].first_patch = 0;
        if (patch->ground) tactics->patches.items[kept++] = *patch;
    }
    tactics->patches.count = kept;
    tactics_link_patches(tactics);
}

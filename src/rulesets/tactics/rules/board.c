// Terrain, grounds and sight.
#include "rulesets/tactics/rules/board.h"

#include "rulesets/tactics/rules/units.h"

bool tactics_build_board(Tactics *tactics) {
    const HexMap *map = &tactics_level(tactics)->map;
    const uint32_t count = hex_count(&map->grid);
    if (!array_resize(tactics_allocator(tactics), &tactics->tiles.raw, sizeof(HexTile), count) ||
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
    const HexTile *tile = &tactics->tiles.items[hex];
    if (tile->occupant && tactics_unit(tactics, tile->occupant)->template->blocks_sight) return true;
    EACH_GROUND_ON(instance, tactics, hex)
        if (instance->ground->blocks_sight) return true;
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
    EACH_GROUND_ON(instance, tactics, hex)
        if (traits_have(&instance->ground->traits, trait)) return true;
    return false;
}

static void emit_hex_event(Tactics *tactics, Word kind, Hex hex, const Definition *what, Id source) {
    if (!state_hears(tactics_state(tactics), kind)) return;
    Event event = tactics_event(tactics, kind, hex_subject(hex), source);
    event.name = what->word;
    state_emit(tactics_state(tactics), event);
}

void tactics_set_terrain(Tactics *tactics, Hex hex, const TacticsTerrain *terrain, Id source) {
    HexTile *tile = &tactics->tiles.items[hex];
    if (tile->terrain == terrain->definition.index || (terrain->blocks && tile->occupant)) return;
    // tactics_list_terrain_changes may not allocate, so room for this hex is made in its list now.
    const bool was_original = tile->terrain == tactics_level(tactics)->map.terrain[hex];
    if (was_original && tactics->terrain_changes.count < tactics->tiles.count &&
        !STATE_PUSH(tactics_state(tactics), tactics->terrain_changes))
        return;
    tile->terrain = (uint16_t)terrain->definition.index;
    tactics->terrain_changed = true;
    emit_hex_event(tactics, TACTICS_TERRAIN_CHANGED, hex, &terrain->definition, source);
    while (terrain->solid && tile->first_ground) tactics_remove_ground(tactics, tile->first_ground);
}

uint32_t tactics_find_ground(const Tactics *tactics, Hex hex, const Ground *ground) {
    uint32_t link = tactics->tiles.items[hex].first_ground;
    while (link && tactics_ground_instance(tactics, link)->ground != ground)
        link = tactics_ground_instance(tactics, link)->next;
    return link;
}

void tactics_lay_ground(Tactics *tactics, GroundInstance instance) {
    if (tactics_terrain(tactics, instance.hex)->solid) return;
    const uint32_t old = tactics_find_ground(tactics, instance.hex, instance.ground);
    if (old) {
        tactics_ground_instance(tactics, old)->turns =
            until_longer(tactics_ground_instance(tactics, old)->turns, instance.turns);
        return;
    }
    GroundInstance *added = STATE_PUSH(tactics_state(tactics), tactics->grounds);
    if (!added) return;
    instance.at = hex_cell(tactics_grid(tactics), instance.hex);
    *added = instance;
    HexTile *tile = &tactics->tiles.items[instance.hex];
    uint32_t *end = &tile->first_ground;
    while (*end) end = &tactics_ground_instance(tactics, *end)->next;
    *end = tactics->grounds.count;
    if (tile->occupant) tactics_track_unit(tactics, tactics_unit(tactics, tile->occupant));
    emit_hex_event(tactics, TACTICS_GROUND_LAID, instance.hex, &instance.ground->definition, instance.source);
}

void tactics_remove_ground(Tactics *tactics, uint32_t link) {
    GroundInstance *instance = tactics_ground_instance(tactics, link);
    const Ground *ground = instance->ground;
    uint32_t *from = &tactics->tiles.items[instance->hex].first_ground;
    assert(ground);
    while (*from != link) from = &tactics_ground_instance(tactics, *from)->next;
    *from = instance->next;
    instance->ground = NULL;
    emit_hex_event(tactics, TACTICS_GROUND_REMOVED, instance->hex, &ground->definition, 0);
}

// Linking backwards leaves each chain oldest first.
void tactics_link_grounds(Tactics *tactics) {
    for (uint32_t link = tactics->grounds.count; link; link--) {
        GroundInstance *instance = tactics_ground_instance(tactics, link);
        instance->next = tactics->tiles.items[instance->hex].first_ground;
        tactics->tiles.items[instance->hex].first_ground = link;
    }
}

void tactics_compact_grounds(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const GroundInstance, instance, tactics->grounds) {
        tactics->tiles.items[instance->hex].first_ground = 0;
        if (instance->ground) tactics->grounds.items[kept++] = *instance;
    }
    tactics->grounds.count = kept;
    tactics_link_grounds(tactics);
}

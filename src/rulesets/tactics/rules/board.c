// Terrain, grounds and sight.
#include "rulesets/tactics/rules/board.h"

#include "rulesets/tactics/rules/units.h"

bool tactics_build_board(Tactics *tactics) {
    const TacticsMap *map = &tactics_level(tactics)->map;
    const uint32_t count = tile_count(&map->grid);
    if (!array_resize(tactics_allocator(tactics), &tactics->tiles.raw, sizeof(BoardTile), count) ||
        !array_resize(tactics_allocator(tactics), &tactics->search.costs.raw, sizeof(uint32_t), count)) {
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
        return false;
    }
    for (Tile tile = 0; tile < count; tile++) tactics->tiles.items[tile].terrain = map->terrain[tile];
    return true;
}

typedef struct PinchTest {
    const Tactics *tactics;
    const TacticsTemplate *template;
} PinchTest;

static bool terrain_blocks_template(const void *context, Tile tile) {
    const PinchTest *test = context;
    return terrain_rule(tactics_terrain(test->tactics, tile), test->template).blocks;
}

bool tactics_is_pinched(const Tactics *tactics, const TacticsTemplate *template, Tile from, Tile to) {
    const TileGrid *grid = tactics_grid(tactics);
    return grid->neighbours == TILE_SIDES &&
           tile_step_is_pinched(grid, from, to, terrain_blocks_template, &(PinchTest){tactics, template});
}

TileVisit tactics_visit(Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    TacticsUnit *visitor = tactics_unit(tactics, unit->id);
    const TileVisit visit = {visitor->id, tactics->tiles.items[tile].occupant, visitor->tile};
    tactics->tiles.items[visit.home].occupant = 0;
    tactics->tiles.items[tile].occupant = visitor->id;
    visitor->tile = tile;
    return visit;
}

void tactics_end_visit(Tactics *tactics, TileVisit visit) {
    TacticsUnit *visitor = tactics_unit(tactics, visit.visitor);
    tactics->tiles.items[visitor->tile].occupant = visit.occupant;
    tactics->tiles.items[visit.home].occupant = visitor->id;
    visitor->tile = visit.home;
}

// Beyond the grid's edge there is no way round a wall.
static bool blocks_sight(const void *context, Tile tile) {
    const Tactics *tactics = context;
    if (tile == NO_TILE || tactics_terrain(tactics, tile)->blocks_sight) return true;
    const BoardTile *here = &tactics->tiles.items[tile];
    if (here->occupant && tactics_unit(tactics, here->occupant)->template->blocks_sight) return true;
    EACH_GROUND_ON(instance, tactics, tile)
        if (instance->ground->blocks_sight) return true;
    return false;
}

bool tactics_sees(const Tactics *tactics, Tile from, Tile to) {
    return tile_sees(tactics_grid(tactics), from, to, blocks_sight, tactics);
}

bool tactics_tile_has_trait(const Tactics *tactics, Tile tile, Word trait) {
    if (traits_have(&tactics_terrain(tactics, tile)->traits, trait)) return true;
    EACH_GROUND_ON(instance, tactics, tile)
        if (traits_have(&instance->ground->traits, trait)) return true;
    return false;
}

static void emit_tile_event(Tactics *tactics, Word kind, Tile tile, const Definition *what, Id source) {
    if (!state_hears(tactics_state(tactics), kind)) return;
    Event event = tactics_event(tactics, kind, tile_subject(tile), source);
    event.name = what->word;
    state_emit(tactics_state(tactics), event);
}

void tactics_set_terrain(Tactics *tactics, Tile tile, const TacticsTerrain *terrain, Id source) {
    BoardTile *here = &tactics->tiles.items[tile];
    const TacticsUnit *occupant = tactics_subject_unit(tactics, tile_subject(tile));
    if (here->terrain == terrain->definition.index || (occupant && terrain_rule(terrain, occupant->template).blocks))
        return;
    // tactics_list_terrain_changes may not allocate, so room for this tile is made in its list now.
    const bool was_original = here->terrain == tactics_level(tactics)->map.terrain[tile];
    if (was_original && tactics->terrain_changes.count < tactics->tiles.count &&
        !STATE_PUSH(tactics_state(tactics), tactics->terrain_changes))
        return;
    here->terrain = (uint16_t)terrain->definition.index;
    tactics->terrain_changed = true;
    emit_tile_event(tactics, TACTICS_TERRAIN_CHANGED, tile, &terrain->definition, source);
    while (terrain->solid && here->first_ground) tactics_remove_ground(tactics, here->first_ground);
}

uint32_t tactics_find_ground(const Tactics *tactics, Tile tile, const Ground *ground) {
    uint32_t link = tactics->tiles.items[tile].first_ground;
    while (link && tactics_ground_instance(tactics, link)->ground != ground)
        link = tactics_ground_instance(tactics, link)->next;
    return link;
}

void tactics_lay_ground(Tactics *tactics, GroundInstance instance) {
    if (tactics_terrain(tactics, instance.tile)->solid) return;
    const uint32_t old = tactics_find_ground(tactics, instance.tile, instance.ground);
    if (old) {
        tactics_ground_instance(tactics, old)->turns =
            until_longer(tactics_ground_instance(tactics, old)->turns, instance.turns);
        return;
    }
    GroundInstance *added = STATE_PUSH(tactics_state(tactics), tactics->grounds);
    if (!added) return;
    instance.at = tile_cell(tactics_grid(tactics), instance.tile);
    *added = instance;
    BoardTile *here = &tactics->tiles.items[instance.tile];
    uint32_t *end = &here->first_ground;
    while (*end) end = &tactics_ground_instance(tactics, *end)->next;
    *end = tactics->grounds.count;
    if (here->occupant) tactics_track_unit(tactics, tactics_unit(tactics, here->occupant));
    emit_tile_event(tactics, TACTICS_GROUND_LAID, instance.tile, &instance.ground->definition, instance.source);
}

void tactics_remove_ground(Tactics *tactics, uint32_t link) {
    GroundInstance *instance = tactics_ground_instance(tactics, link);
    const Ground *ground = instance->ground;
    uint32_t *from = &tactics->tiles.items[instance->tile].first_ground;
    assert(ground);
    while (*from != link) from = &tactics_ground_instance(tactics, *from)->next;
    *from = instance->next;
    instance->ground = NULL;
    emit_tile_event(tactics, TACTICS_GROUND_REMOVED, instance->tile, &ground->definition, 0);
}

// Linking backwards leaves each chain oldest first.
void tactics_link_grounds(Tactics *tactics) {
    for (uint32_t link = tactics->grounds.count; link; link--) {
        GroundInstance *instance = tactics_ground_instance(tactics, link);
        instance->next = tactics->tiles.items[instance->tile].first_ground;
        tactics->tiles.items[instance->tile].first_ground = link;
    }
}

void tactics_compact_grounds(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const GroundInstance, instance, tactics->grounds) {
        tactics->tiles.items[instance->tile].first_ground = 0;
        if (instance->ground) tactics->grounds.items[kept++] = *instance;
    }
    tactics->grounds.count = kept;
    tactics_link_grounds(tactics);
}

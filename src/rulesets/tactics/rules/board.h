// The tiles: their terrain, the grounds that lie on them, and what can be seen across them.
#ifndef SAND_TACTICS_RULES_BOARD_H
#define SAND_TACTICS_RULES_BOARD_H
#include "rulesets/tactics/rules/state.h"

bool tactics_build_board(Tactics *tactics); // the level's own terrain, and nothing on it; false after state_fail

static inline const TacticsTerrain *tactics_terrain(const Tactics *tactics, Tile tile) {
    return section_at(&tactics_game(tactics)->terrain, tactics->tiles.items[tile].terrain);
}

// Whether a unit of that template could be put on the tile, which may be NO_TILE.
static inline bool tactics_can_stand(const Tactics *tactics, const TacticsTemplate *template, Tile tile) {
    return tile != NO_TILE && !tactics->tiles.items[tile].occupant &&
           !terrain_rule(tactics_terrain(tactics, tile), template).blocks;
}

// Whether the step between two neighbours is a diagonal one between two terrains that block the template.
bool tactics_is_pinched(const Tactics *tactics, const TacticsTemplate *template, Tile from, Tile to);

// Puts a unit on a tile with no event, so that stats, targets and conditions can be read as if it stood there. Nothing
// may change until the visit ends.
typedef struct TileVisit {
    Id visitor, occupant;
    Tile home;
} TileVisit;

TileVisit tactics_visit(Tactics *tactics, const TacticsUnit *unit, Tile tile);
void tactics_end_visit(Tactics *tactics, TileVisit visit);

static inline int32_t tactics_distance(const Tactics *tactics, Tile from, Tile to) {
    return tile_distance(tactics_grid(tactics), from, to);
}

bool tactics_sees(const Tactics *tactics, Tile from, Tile to);
bool tactics_tile_has_trait(const Tactics *tactics, Tile tile, Word trait); // its terrain or one of its grounds does

void tactics_set_terrain(Tactics *tactics, Tile tile, const TacticsTerrain *terrain, Id source);

// A link to the ground of that kind on the tile, or 0.
uint32_t tactics_find_ground(const Tactics *tactics, Tile tile, const Ground *ground);
// Lays it on its `tile`. If one of its kind is there already, that one keeps the longer life.
void tactics_lay_ground(Tactics *tactics, GroundInstance instance);
void tactics_remove_ground(Tactics *tactics, uint32_t link);
// Builds each tile's list of grounds. The lists must be empty, and Tactics.grounds must have no removed entry.
void tactics_link_grounds(Tactics *tactics);
// Drops the removed grounds from the array, which changes every link.
void tactics_compact_grounds(Tactics *tactics);

#endif

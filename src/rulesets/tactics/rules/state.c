// What a tactics state stores, and the upkeep of its arrays.
#include "rulesets/tactics/rules/state.h"

#include "ability/run/bearer.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/units.h"

#define SEAT(Struct) "seat", FIELD_INT, AT(Struct, seat), .min = NO_SEAT, .max = SEAT_LIMIT - 1
#define ID(Struct, member) FIELD_UNSIGNED, AT(Struct, member), .max = ID_LIMIT
#define STORED(member, Type, item_shape) \
    FIELD_ARRAY, AT(Tactics, member), ITEMS(Type, FIELD_STRUCT, .shape = &(item_shape))
#define CACHE(member, Type) FIELD_ARRAY, AT(Tactics, member), ITEMS(Type, FIELD_STRUCT), .flags = FIELD_CACHE

static const Field unit_fields[] = {
    {"id", ID(TacticsUnit, id)},
    {"template", FIELD_REF, AT(TacticsUnit, template), .section = "templates", .flags = FIELD_REQUIRED},
    {SEAT(TacticsUnit)},
    {"at", FIELD_CELL, AT(TacticsUnit, at)},
    {"health", FIELD_NUM, AT(TacticsUnit, health)},
    {"draws", FIELD_UNSIGNED, AT(TacticsUnit, draws)},
    {"lifetime", FIELD_INT, AT(TacticsUnit, lifetime), .max = ROUND_LIMIT},
    {"asleep", FIELD_BOOL, AT(TacticsUnit, asleep)},
    {"listed", FIELD_BOOL, AT(TacticsUnit, listed)},
    {"moves", FIELD_INT, AT(TacticsUnit, moves), .max = POINT_LIMIT},
    {"halted", FIELD_BOOL, AT(TacticsUnit, halted)},
    {"standby", FIELD_BOOL, AT(TacticsUnit, standby)},
    {"points", FIELD_INT, AT(TacticsUnit, points), .max = POINT_LIMIT},
    {"rounds", FIELD_INT, AT(TacticsUnit, rounds), .max = POINT_LIMIT},
    {"uses", FIELD_INT, AT(TacticsUnit, uses), .max = POINT_LIMIT},
};

const Shape tactics_unit_shape = {"unit", SHAPE_OF(TacticsUnit, unit_fields)};

static const Field ground_instance_fields[] = {
    {"ground", FIELD_REF, AT(GroundInstance, ground), .section = "grounds", .flags = FIELD_REQUIRED},
    {"at", FIELD_CELL, AT(GroundInstance, at)},
    {"turns", FIELD_INT, AT(GroundInstance, turns), .max = TURN_LIMIT},
    {"source", ID(GroundInstance, source)},
    {SEAT(GroundInstance)},
    {"fresh", FIELD_BOOL, AT(GroundInstance, fresh)},
};

static const Shape ground_instance_shape = {"patch", SHAPE_OF(GroundInstance, ground_instance_fields)};

static const Field unit_record_fields[] = {
    {"unit", ID(UnitRecord, unit)},
    {"ability", STORED_ABILITY, AT(UnitRecord, ability)},
    {"rounds", FIELD_INT, AT(UnitRecord, rounds), .max = ROUND_LIMIT},
    {"overshoot", FIELD_NUM, AT(UnitRecord, overshoot), .max = NUM_ONE - 1},
    {"against", ID(UnitRecord, against)},
    {"damage", FIELD_NUM, AT(UnitRecord, damage)},
};

static const Shape unit_record_shape = {"memo", SHAPE_OF(UnitRecord, unit_record_fields)};

static const Field terrain_change_fields[] = {
    {"at", FIELD_CELL, AT(TerrainChange, at)},
    {"terrain", FIELD_REF, AT(TerrainChange, terrain), .section = "terrain", .flags = FIELD_REQUIRED},
};

static const Shape terrain_change_shape = {"terrain_change", SHAPE_OF(TerrainChange, terrain_change_fields)};

static const Field announcement_fields[] = {
    {"unit", ID(Announcement, unit)},
    {"ability", FIELD_WORD, AT(Announcement, ability), .flags = FIELD_REQUIRED},
    {"from", FIELD_CELL, AT(Announcement, from)},
    {"at", FIELD_CELL, AT(Announcement, at)},
};

static const Shape announcement_shape = {"announcement", SHAPE_OF(Announcement, announcement_fields)};

static const Field undoable_move_fields[] = {
    {"unit", ID(UndoableMove, unit)},
    {"from", FIELD_CELL, AT(UndoableMove, from)},
    {"moves", FIELD_INT, AT(UndoableMove, moves), .max = POINT_LIMIT},
    {"points", FIELD_INT, AT(UndoableMove, points), .max = POINT_LIMIT},
    {"rounds", FIELD_INT, AT(UndoableMove, rounds), .max = POINT_LIMIT},
};

static const Shape undoable_move_shape = {"undoable_move", SHAPE_OF(UndoableMove, undoable_move_fields)};

static const Field state_fields[] = {
    {"seat", FIELD_INT, AT(Tactics, seat), .max = SEAT_LIMIT - 1},
    {"active", ID(Tactics, active)},
    {"points", FIELD_INT, AT(Tactics, points), .max = POINT_LIMIT},
    {"rounds", FIELD_INT, AT(Tactics, rounds), .max = POINT_LIMIT},
    {"uses", FIELD_INT, AT(Tactics, uses), .max = POINT_LIMIT},
    {"order", FIELD_ARRAY, AT(Tactics, order), ITEMS(Id, FIELD_UNSIGNED, .max = ID_LIMIT)},
    {"draws", FIELD_UNSIGNED, AT(Tactics, draws)},
    {"grounds", STORED(grounds, GroundInstance, ground_instance_shape)},
    {"memos", STORED(records, UnitRecord, unit_record_shape)},
    {"announced", STORED(announcements, Announcement, announcement_shape)},
    {"undoable", STORED(undoable, UndoableMove, undoable_move_shape)},
    {"terrain", STORED(terrain_changes, TerrainChange, terrain_change_shape)},
    {"tiles", CACHE(tiles, BoardTile)},
    {"actors", CACHE(actors, Id)},
    {"listeners", CACHE(listeners, Id)},
    {"loot", CACHE(loot, Id)},
    {"ticking", CACHE(ticking, uint64_t)},
    {"search_costs", CACHE(search.costs, uint32_t)},
    {"search_reached", CACHE(search.reached, Tile)},
    {"search_open", CACHE(search.open, uint64_t)},
    {"path", CACHE(path, Tile)},
    {"queue", CACHE(queue, PendingAbility)},
    {"pushes", CACHE(pushes, Push)},
    {"promotable", CACHE(promotable, Id)},
    {"dying", CACHE(dying, Id)},
    {"ticking_again", CACHE(ticking_again, Id)},
    {"initiative_heap", CACHE(initiative_heap, uint64_t)},
    {"path_harms", CACHE(path_harms, Num)},
    {"path_nodes", CACHE(path_nodes, PathNode)},
    {"destinations", CACHE(destinations, Tile)},
};

const Shape tactics_state_shape = {"tactics_state", SHAPE_OF(Tactics, state_fields), .base = &ability_state_shape};

static bool is_dead(void *context, void *unit) {
    (void)context;
    return ((const TacticsUnit *)unit)->life == LIFE_DEAD;
}

static void remove_dead_units(Tactics *tactics) {
    if (tactics->dead_count) sand_registry_remove_if(&tactics_state(tactics)->entities, is_dead, NULL);
    tactics->dead_count = 0;
}

void tactics_compact_if_sparse(Tactics *tactics) {
    if (tactics->dead_count > tactics_units(tactics).count / 2) remove_dead_units(tactics);
    bearers_tidy(tactics_state(tactics));
}

void tactics_list_terrain_changes(Tactics *tactics) {
    if (!tactics->terrain_changed) return;
    tactics->terrain_changes.count = 0;
    for (Tile tile = 0; tile < tactics->tiles.count; tile++) {
        if (tactics->tiles.items[tile].terrain == tactics_level(tactics)->map.terrain[tile]) continue;
        tactics->terrain_changes.items[tactics->terrain_changes.count++] =
            (TerrainChange){tile_cell(tactics_grid(tactics), tile), tactics_terrain(tactics, tile)};
    }
    tactics->terrain_changed = false;
}

void tactics_settle(State *state) {
    Tactics *tactics = tactics_of(state);
    tactics_prune_lists(tactics);
    remove_dead_units(tactics);
    bearers_compact(state);
    tactics_compact_grounds(tactics);
    tactics_list_terrain_changes(tactics);
}

Event tactics_event(Tactics *tactics, Word kind, Subject subject, Id other) {
    const TacticsUnit *unit = subject & SUBJECT_PLACE ? NULL : tactics_unit_or_dying(tactics, subject);
    Event event = subject_event(tactics_state(tactics), kind, unit ? subject : 0, other);
    if (unit && unit->seat != NO_SEAT) {
        event.seat = unit->seat;
        event.flags |= SAND_HAS_SEAT;
    }
    const Tile tile = tactics_subject_tile(tactics, subject);
    if (tile != NO_TILE) tactics_locate_event(tactics, &event, tile);
    return event;
}

void tactics_locate_event(const Tactics *tactics, Event *event, Tile tile) {
    const Cell cell = tile_cell(tactics_grid(tactics), tile);
    event->x = NUM(cell.column);
    event->y = NUM(cell.row);
    event->flags |= SAND_HAS_POINT;
}

void tactics_emit(Tactics *tactics, Word kind, Id id, Id other, Word name, Tile tile) {
    if (!state_hears(tactics_state(tactics), kind)) return;
    Event event = tactics_event(tactics, kind, id, other);
    event.name = name;
    if (tile != NO_TILE) tactics_locate_event(tactics, &event, tile);
    state_emit(tactics_state(tactics), event);
}

void tactics_push_id(Tactics *tactics, TacticsIds *ids, Id id) {
    Id *slot = STATE_PUSH(tactics_state(tactics), *ids);
    if (slot) *slot = id;
}

int32_t tactics_whole_amount(Firing *firing, const Expression *expression, int32_t limit) {
    const Rounding rounding = game_keeps(firing->state->game, EARLIER_FRACTIONS_DROPPED) ? ROUND_DOWN : ROUND_UP;
    return (int32_t)int_clamp(num_to_int(expression_value(firing, expression), rounding), 0, limit);
}

// The state of a tactics game, and the lookups that every part of the ruleset shares.
#ifndef SAND_TACTICS_RULES_STATE_H
#define SAND_TACTICS_RULES_STATE_H
#include "ability/run/stats.h"
#include "blocks/registry.h"
#include "rulesets/tactics/content/content.h"
#include "rulesets/tactics/module.h"
#include "space/hex_search.h"

// A fallen unit has left its hex, and abilities can still read it until their cascade ends. A gone one only takes room
// until the next sweep, so that no result depends on when that is.
typedef enum UnitLife { LIFE_ALIVE, LIFE_DYING, LIFE_DEAD } UnitLife;

// Any entity: an actor, an object such as a door, or loot.
typedef struct TacticsUnit {
    Id id;
    int32_t seat;
    const TacticsTemplate *template;
    Num health;
    Cell at;
    uint32_t draws;
    int32_t lifetime; // the rounds that a minion has left; 0 is for ever
    bool asleep;
    bool listed; // it has a go in this turn

    uint8_t life;
    bool ticking, listening; // it is in that list of the state
    Hex hex;
    uint32_t first_record;
    Bearer bearer;
} TacticsUnit;

// One ground on one hex.
typedef struct GroundInstance {
    const Ground *ground; // NULL once removed
    Cell at;
    int32_t turns; // 0 is for ever
    Id source;
    int32_t seat;
    bool fresh; // laid in this turn

    Hex hex;
    uint32_t next; // on its hex, oldest first. A removed patch keeps it, so a walk survives what it sets off
} GroundInstance;

// An ability that is cooling or, with no ability, a grudge.
typedef struct UnitRecord {
    Id unit, against;
    const Ability *ability;
    Num damage;
    int32_t rounds;

    uint32_t next;
} UnitRecord;

typedef struct TerrainChange {
    Cell at;
    const TacticsTerrain *terrain;
} TerrainChange;

typedef struct HexTile {
    Id occupant;
    uint32_t first_ground; // links are an index plus one, and 0 ends a chain
    uint16_t terrain;
} HexTile;

// An ability that is about to fire.
typedef struct PendingAbility {
    Firing firing;
    Word cause; // the status or ground that has it, or 0
    Event event;
} PendingAbility;

// How a bot's search came to a hex.
typedef struct PathNode {
    Hex from;
    int32_t points;
    Num harm;
    bool obstructed; // a unit is in the way, here or earlier
} PathNode;

typedef ARRAY(Id) TacticsIds;

typedef struct Tactics {
    AbilityState base;
    int32_t seat;
    Id active;
    int32_t points;
    int32_t rounds;   // that have yet to pass for the active unit
    int32_t uses;     // of abilities in this go, so that bots can stop using one that is free
    TacticsIds order; // the goes still to come, the last first
    uint32_t draws;   // of grounds and the level
    ARRAY(GroundInstance) grounds;
    ARRAY(UnitRecord) records;
    ARRAY(TerrainChange) terrain_changes; // `tiles` has the truth, and settling copies it here

    // Caches. The lists of ids are in rising order and may still name the dead.
    ARRAY(HexTile) tiles;
    TacticsIds actors[SEAT_COUNT], listeners, loot;
    Heap ticking; // the ids of units for which a round may change something
    Bearer seats[SEAT_COUNT];
    uint32_t actor_counts[SEAT_COUNT], sleeper_counts[SEAT_COUNT];
    uint32_t goal_targets[GOAL_LIMIT]; // how many are left to destroy
    uint32_t dead_count;
    bool terrain_changed;
    bool stale; // a list may name the dead, or hold a cooldown that is over

    // Working room, empty between commands.
    HexSearch search;
    ARRAY(Hex) path;
    ARRAY(PendingAbility) queue;
    TacticsIds dying, ticking_again;
    Heap initiative_heap;
    ARRAY(PathNode) path_nodes;
    TacticsIds destinations; // hexes
    Word cause;              // of the ability that is firing
    bool turn_over;
} Tactics;

enum {
    STAT_HEALTH,
    STAT_MAX_HEALTH,
    STAT_POINTS,
    STAT_MAX_POINTS,
    STAT_INITIATIVE,
    STAT_MOVE_COST,
    STAT_ACTION_COST,
    STAT_OUTPUT,
    STAT_PHYSICAL_ARMOR,
    STAT_MAGICAL_ARMOR,
    STAT_POISON_ARMOR,
    STAT_INCOMING,
    STAT_MAGICAL_INCOMING,
};

extern const Shape tactics_state_shape, tactics_unit_shape;

void tactics_start(State *state);
void tactics_settle(State *state);
void tactics_list_terrain_changes(Tactics *tactics); // brings `terrain_changes` up to date
bool tactics_restore(State *state, Problems *problems);
void tactics_compact_if_sparse(
    Tactics *tactics); // frees the room of what has gone, once that is worth it; between commands only

static inline Tactics *tactics_of(State *state) {
    return (Tactics *)state;
}

static inline State *tactics_state(Tactics *tactics) {
    return &tactics->base.base;
}

static inline const TacticsGame *tactics_game(const Tactics *tactics) {
    return (const TacticsGame *)tactics->base.base.game;
}

static inline const TacticsLevel *tactics_level(const Tactics *tactics) {
    return (const TacticsLevel *)tactics->base.base.level;
}

static inline const HexGrid *tactics_grid(const Tactics *tactics) {
    return &tactics_level(tactics)->map.grid;
}

static inline const sand_allocator *tactics_allocator(const Tactics *tactics) {
    return &tactics->base.base.game->allocator;
}

static inline bool tactics_playing(const Tactics *tactics) {
    return tactics->base.base.outcome == SAND_PLAYING && !tactics->base.base.error;
}

typedef struct TacticsUnits {
    TacticsUnit *items;
    uint32_t count;
} TacticsUnits;

// Every entity in id order, the dead among them.
static inline TacticsUnits tactics_units(const Tactics *tactics) {
    return (TacticsUnits){tactics->base.base.entities.items, tactics->base.base.entities.count};
}

// A pointer to a unit holds until one is added, which any ability may do.
static inline TacticsUnit *tactics_unit_or_dying(const Tactics *tactics, Id id) {
    TacticsUnit *unit = registry_find(&tactics->base.base.entities, id);
    return unit && unit->life != LIFE_DEAD ? unit : NULL;
}

static inline TacticsUnit *tactics_unit(const Tactics *tactics, Id id) {
    TacticsUnit *unit = registry_find(&tactics->base.base.entities, id);
    return unit && unit->life == LIFE_ALIVE ? unit : NULL;
}

static inline bool unit_is_actor(const TacticsUnit *unit) {
    return unit->template->actor && unit->seat != NO_SEAT;
}

static inline uint32_t unit_triggers(const TacticsUnit *unit) {
    return unit->template->abilities.triggers | unit->bearer.triggers;
}

static inline Num unit_stat(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, Num plain) {
    return stat_resolved(tactics_state(tactics), unit->id, &unit->bearer, stat, plain);
}

static inline Num unit_max_health(Tactics *tactics, const TacticsUnit *unit) {
    const TacticsHealth *health = unit->template->health;
    return health ? int_max(unit_stat(tactics, unit, STAT_MAX_HEALTH, health->max), 1) : 0;
}

static inline GroundInstance *tactics_ground_instance(const Tactics *tactics, uint32_t link) {
    return &tactics->grounds.items[link - 1];
}

// Seats own counters under the two highest ids, which no entity is given.
static inline Subject seat_subject(int32_t seat) {
    return seat == NO_SEAT ? 0 : ID_LIMIT - (uint32_t)seat;
}

static inline bool subject_is_seat(Subject subject) {
    return subject <= ID_LIMIT && subject > ID_LIMIT - SEAT_COUNT;
}

static inline Subject hex_subject(Hex hex) {
    return SUBJECT_PLACE | hex;
}

// Where a place or a unit is, or NO_HEX.
static inline Hex tactics_subject_hex(const Tactics *tactics, Subject subject) {
    if (subject & SUBJECT_PLACE) return subject & ~SUBJECT_PLACE;
    const TacticsUnit *unit = tactics_unit_or_dying(tactics, subject);
    return unit ? unit->hex : NO_HEX;
}

// The id of a unit, or of whoever stands on a place; 0 for an empty one.
static inline Id tactics_subject_id(const Tactics *tactics, Subject subject) {
    return subject & SUBJECT_PLACE ? tactics->tiles.items[subject & ~SUBJECT_PLACE].occupant : subject;
}

static inline TacticsUnit *tactics_subject_unit(const Tactics *tactics, Subject subject) {
    return tactics_unit(tactics, tactics_subject_id(tactics, subject));
}

// An event about a unit or a place, with its position and its seat.
Event tactics_event(Tactics *tactics, Word kind, Subject subject, Id other);
void tactics_locate_event(const Tactics *tactics, Event *event, Hex hex);

void tactics_push_id(Tactics *tactics, TacticsIds *ids, Id id);

#endif

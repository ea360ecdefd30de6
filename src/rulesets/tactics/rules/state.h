// The state of a tactics game, and the lookups that every part of the ruleset shares.
#ifndef SAND_TACTICS_RULES_STATE_H
#define SAND_TACTICS_RULES_STATE_H
#include "ability/run/stats.h"
#include "blocks/registry.h"
#include "rulesets/tactics/content/content.h"
#include "rulesets/tactics/module.h"
#include "sim/revisions.h"
#include "space/tile_search.h"

#include <assert.h>

// A dying unit has left its tile, but abilities can still read it until their cascade ends. A dead one cannot be found,
// and stays in the array only until it is compacted, so no result depends on when that happens.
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
    bool listed;   // it has a go in this turn
    int32_t moves; // what it has left for steps in its go, if it does not pay for them with points
    bool halted;   // a zone of control has ended its moving for this go
    // With turns by side, its go has begun but another unit is the active one. It then keeps what the state does for
    // that.
    bool standby;
    int32_t points, rounds, uses;

    // Not stored:
    uint8_t life;
    bool ticking;   // it is in Tactics.ticking
    bool listening; // it is in Tactics.listeners
    Tile tile;
    uint32_t first_record;
    Bearer bearer;
} TacticsUnit;

// One ground on one tile.
typedef struct GroundInstance {
    const Ground *ground; // NULL once removed
    Cell at;
    int32_t turns; // 0 is for ever
    Id source;
    int32_t seat;
    bool fresh; // laid in this turn

    // Not stored:
    Tile tile;
    uint32_t next; // the next ground on its tile. It is kept on removal, so a loop over the tile's grounds can go on
} GroundInstance;

// One of a unit's running cooldowns or, with no ability, one of its grudges. Snapshots store both in one list.
typedef struct UnitRecord {
    Id unit;
    // A cooldown:
    const Ability *ability;
    int32_t rounds; // until it is ready
    Num overshoot;  // the part of a round by which `rounds` was rounded up. The next cooldown is that much shorter
    // A grudge:
    Id against;
    Num damage;

    uint32_t next; // the unit's next record; not stored
} UnitRecord;

typedef struct TerrainChange {
    Cell at;
    const TacticsTerrain *terrain;
} TerrainChange;

// An ability that lands as its user's next go starts.
typedef struct Announcement {
    Id unit;
    Word ability;
    Cell from, at; // where its user stood, and where it aimed
} Announcement;

// What a unit had before a move that can still be taken back.
typedef struct UndoableMove {
    Id unit;
    Cell from;
    int32_t moves, points, rounds;
} UndoableMove;

typedef struct BoardTile {
    Id occupant;
    uint32_t first_ground; // links are an index plus one, and 0 ends a chain
    uint16_t terrain;
} BoardTile;

// An ability that is about to fire.
typedef struct PendingAbility {
    Firing firing;
    Word cause;         // the status or ground that has it, or 0
    int32_t trigger;    // its own or, under `then`, that of the ability at the top
    bool after_counter; // the damage that set it off was a counter-attack's
    Event event;
} PendingAbility;

// What effects need to know about the ability that is applying them.
typedef struct RunningAbility {
    Word name;       // for events
    bool is_pulse;   // its damage and healing come in each round or turn, so they are not rounded
    bool is_counter; // it strikes back for damage taken
} RunningAbility;

// A push or a pull, which waits until its ability has reached every target.
typedef struct Push {
    Id unit, source;
    Tile origin;
    int32_t steps;                    // below 0 for a pull
    const DamageType *collision_kind; // NULL if a collision does no damage
    Num collision_min, collision_max, collision_pierce;
    bool is_knockback; // it has no events of its own
} Push;

enum { ATTACKER, DEFENDER };

typedef struct Fighter {
    Id unit;
    PendingAbility weapon; // with no ability if it has none
    int32_t range, min_range;
    int32_t strikes, strikes_left; // in a round
} Fighter;

// A fight between two strikes.
typedef struct Fight {
    Fighter sides[2];
    int32_t opener, striker; // sides: who starts each round, and who strikes next
    int32_t rounds_left;     // with this one; 0 when no fight is on
} Fight;

// A preview plays on a copy of the state, with every roll forced one way.
typedef enum ForcedRolls {
    ROLLS_RANDOM,
    ROLLS_LOWEST,  // and every chance below 1 fails
    ROLLS_HIGHEST, // and every chance above 0 succeeds
    ROLLS_SAMPLED, // by Tactics.sample
} ForcedRolls;

// One of `count` runs of a bot's trial. Between them, each of its draws takes one value from each of `count` equal
// parts of its range.
typedef struct RollSample {
    uint32_t index, count;
    uint32_t draws; // so far
    bool is_jumpy;  // one of them was not for damage
} RollSample;

// The best way that a bot's search has found from its unit to one tile.
typedef struct PathNode {
    Tile from; // the tile before
    int32_t points;
    Num harm, round_harm; // of the way, and of each round on the tile
    bool cut_off;         // a unit that cannot be passed stands on this tile or an earlier one
    bool obstructed;      // that, or an ally stands on this one
    // Only of a tile that the unit can walk to:
    uint8_t kind;
    bool is_covered; // by something announced
    Cell at;
    Num stance; // see ai/stance.h
} PathNode;

typedef ARRAY(Id) TacticsIds;

typedef struct Tactics {
    AbilityState base;
    int32_t seat;
    Id active;
    int32_t points;
    int32_t rounds;   // that have yet to pass for the active unit
    int32_t uses;     // of abilities in this go, so that bots can stop using one that is free
    TacticsIds order; // the goes still to come, as a stack: the next is at the end, as are those on standby
    uint32_t draws;   // of grounds and the level
    ARRAY(GroundInstance) grounds;
    ARRAY(UnitRecord) records;
    ARRAY(Announcement) announcements;
    ARRAY(UndoableMove) undoable;         // the latest is at the end
    ARRAY(TerrainChange) terrain_changes; // for snapshots and views; rebuilt from `tiles` when asked for

    // Caches, which tactics_validate checks. The lists of ids are in rising order and may still name the dead.
    ARRAY(BoardTile) tiles;
    TacticsIds actors, listeners, loot;
    Heap ticking; // the ids of units for which a round may change something
    Bearer seat_bearers[SEAT_LIMIT];
    uint32_t actor_counts[SEAT_LIMIT], sleeper_counts[SEAT_LIMIT];
    uint32_t goal_targets[GOAL_LIMIT]; // how many are left to destroy
    uint32_t dead_count;
    bool terrain_changed;
    bool stale; // a list may name the dead, or hold a cooldown that is over

    // Scratch space, which holds nothing between commands.
    TileSearch search;
    ARRAY(Tile) path;
    ARRAY(PendingAbility) queue;
    ARRAY(Push) pushes;
    TacticsIds dying, ticking_again;
    TacticsIds promotable; // they may have gained experience
    Fight fight;
    uint32_t consequences; // counts the firings, wakings and rounds that may have changed something
    Heap initiative_heap;
    // These two are by tile. Their counts stay 0, so that clones copy none of them.
    ARRAY(Num) path_harms;      // of entering the tile and going on to a move's goal
    ARRAY(PathNode) path_nodes; // a bot's
    ARRAY(Tile) destinations;   // where a bot's unit can afford to go
    RunningAbility running;
    Id entering; // the `if` of this unit's `enter` ability is being tested
    ForcedRolls forced_rolls;
    RollSample sample;
    bool turn_over; // the outcome is being checked at the very end of a turn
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
    STAT_FIRST_ARMOR, // ARMOR_STAT_ROWS
    STAT_MOVES = STAT_FIRST_ARMOR + ARMOR_STAT_COUNT,
    STAT_MAX_MOVES,
    STAT_EVASION,
    STAT_ATTACKING,
};

extern const Shape tactics_state_shape, tactics_unit_shape;

void tactics_start(State *state);
void tactics_settle(State *state);
void tactics_list_terrain_changes(Tactics *tactics); // brings `terrain_changes` up to date
bool tactics_restore(State *state, Problems *problems);
// Removes dead units and ended statuses from their arrays, once there are many. No ability may be running.
void tactics_compact_if_sparse(Tactics *tactics);
// Asserts that every cache agrees with the stored state. No ability may be running. It does nothing under NDEBUG.
void tactics_validate(Tactics *tactics);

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

static inline const TileGrid *tactics_grid(const Tactics *tactics) {
    return &tactics_level(tactics)->map.grid;
}

static inline const sand_allocator *tactics_allocator(const Tactics *tactics) {
    return &tactics->base.base.game->allocator;
}

static inline bool tactics_keeps(const Tactics *tactics, EarlierRule rule) {
    return game_keeps(tactics->base.base.game, rule);
}

static inline bool tactics_playing(const Tactics *tactics) {
    return tactics->base.base.outcome == SAND_PLAYING && !tactics->base.base.error;
}

static inline const Seats *tactics_seats(const Tactics *tactics) {
    return &tactics->base.base.seats;
}

// NO_SEAT is nobody's ally and nobody's enemy.
static inline bool tactics_allied(const Tactics *tactics, int32_t first, int32_t second) {
    return first != NO_SEAT && second != NO_SEAT && seats_allied(tactics_seats(tactics), first, second);
}

static inline bool tactics_opposed(const Tactics *tactics, int32_t first, int32_t second) {
    return first != NO_SEAT && second != NO_SEAT && !seats_allied(tactics_seats(tactics), first, second);
}

// The sum of one of the state's counts by seat, over a seat's enemies.
static inline uint32_t tactics_count_enemies(const Tactics *tactics, const uint32_t counts[SEAT_LIMIT], int32_t seat) {
    uint32_t total = 0;
    for (int32_t other = 0; other < tactics_seats(tactics)->count; other++)
        if (tactics_opposed(tactics, seat, other)) total += counts[other];
    return total;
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

static inline bool unit_stat_is_modified(const TacticsUnit *unit, uint32_t stat) {
    return unit->bearer.modified & (UINT64_C(1) << stat | BEARER_ADJUSTED);
}

static inline Num unit_stat(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, Num plain) {
    State *state = tactics_state(tactics);
    return unit_stat_is_modified(unit, stat) ? stat_value(state, unit->id, &language_of(state)->stats.items[stat])
                                             : plain;
}

static inline Num unit_max_health(Tactics *tactics, const TacticsUnit *unit) {
    const TacticsHealth *health = unit->template->health;
    return health ? int_max(unit_stat(tactics, unit, STAT_MAX_HEALTH, health->max), 1) : 0;
}

static inline GroundInstance *tactics_ground_instance(const Tactics *tactics, uint32_t link) {
    assert(link >= 1 && link <= tactics->grounds.count);
    return &tactics->grounds.items[link - 1];
}

// The oldest ground on a tile, or NULL.
static inline GroundInstance *tactics_first_ground(const Tactics *tactics, Tile tile) {
    const uint32_t link = tactics->tiles.items[tile].first_ground;
    return link ? tactics_ground_instance(tactics, link) : NULL;
}

static inline GroundInstance *tactics_next_ground(const Tactics *tactics, const GroundInstance *instance) {
    return instance->next ? tactics_ground_instance(tactics, instance->next) : NULL;
}

// No ground may be laid during the loop.
#define EACH_GROUND_ON(instance, tactics, tile)                                            \
    for (const GroundInstance *instance = tactics_first_ground(tactics, tile); (instance); \
         (instance) = tactics_next_ground(tactics, instance))

// Seats own counters under the highest ids, which no entity is given.
static inline Subject seat_subject(int32_t seat) {
    return seat == NO_SEAT ? 0 : ID_LIMIT - (uint32_t)seat;
}

static inline bool subject_is_seat(Subject subject) {
    return subject <= ID_LIMIT && subject > ID_LIMIT - SEAT_LIMIT;
}

static inline int32_t subject_seat(Subject subject) {
    assert(subject_is_seat(subject));
    return (int32_t)(ID_LIMIT - subject);
}

static inline Subject tile_subject(Tile tile) {
    return SUBJECT_PLACE | tile;
}

// Where a place or a unit is, or NO_TILE.
static inline Tile tactics_subject_tile(const Tactics *tactics, Subject subject) {
    if (subject & SUBJECT_PLACE) return subject & ~SUBJECT_PLACE;
    const TacticsUnit *unit = tactics_unit_or_dying(tactics, subject);
    return unit ? unit->tile : NO_TILE;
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
void tactics_locate_event(const Tactics *tactics, Event *event, Tile tile);

// Emits an event about a unit, which is at `tile` unless that is NO_TILE.
void tactics_emit(Tactics *tactics, Word kind, Id id, Id other, Word name, Tile tile);

void tactics_push_id(Tactics *tactics, TacticsIds *ids, Id id);

// A number of points, rounds or turns. It is rounded up, because 0 would mean "free" or "for ever".
int32_t tactics_whole_amount(Firing *firing, const Expression *expression, int32_t limit);

#endif

// The state of a tower defence game. Times are absolute ticks. stored.c lists what snapshots hold; the rest is rebuilt.
// Each array's item is defined by the header that looks after it.
#ifndef SAND_DEFENSE_RULES_BATTLE_H
#define SAND_DEFENSE_RULES_BATTLE_H
#include "ability/run/runtime.h"
#include "rulesets/defense/rules/abilities/pending.h"
#include "rulesets/defense/rules/ids.h"

enum { SEAT_PLAYER, SEAT_ENEMY }; // the two sides
#define NEVER INT32_MAX           // as a tick

// The units of one side, sorted into square cells. See caches/unit_grid.h.
typedef struct UnitGrid {
    ARRAY(struct GridEntry) entries; // row by row; empty until it is needed
    ARRAY(uint32_t) starts;          // the first entry of each cell, and then their count
    Point origin;
    Num cell;
    Num longest_step; // of any entry, along either axis
    uint32_t columns, rows;
} UnitGrid;

// A tower's tier on each of its upgrade paths.
typedef struct TowerTiers {
    uint8_t of[UPGRADE_PATH_LIMIT];
} TowerTiers;

// A unit that need not exist, for estimates and tooltips.
typedef struct StandIn {
    const Template *template; // may be NULL
    const Tower *tower;       // whose paths the tiers are of: its own, or that of what made it; or NULL
    TowerTiers tiers;
} StandIn;

// Work that only some ticks have. Battle.due holds, for each, a tick before which there is none.
typedef enum TimedWork {
    WORK_BODIES,
    WORK_EXPIRY,
    WORK_RESPAWNS,
    WORK_STATUS_PULSES,
    WORK_TIMED_ABILITIES,
    WORK_FIGHTER_MOTION,
    WORK_PAIRING,
    WORK_MELEE,
    WORK_READY_ABILITIES,
    WORK_HERO_LEVELS,
    WORK_SPELLS,
    WORK_STATUS_ENDS,
    TIMED_WORK_COUNT
} TimedWork;

// Which shooters are due in each of the next ticks. See caches/shot_schedule.h.
typedef struct ShotSchedule {
    ARRAY(struct ShotWheel) wheels;
    uint64_t used_slots; // a bit for each that may hold a shooter
    int32_t refill_at;   // no shooter that is on no wheel is due before this tick
} ShotSchedule;

typedef struct Battle {
    union {
        AbilityState abilities;
        State state;
    };
    Num gold[SEAT_LIMIT], lives;
    int32_t kills, leaks, stars;
    uint32_t draws;                    // counts the random draws that belong to no unit
    int32_t wave;                      // the latest to have started, from 1
    int32_t wave_finished;             // the tick of its last spawn; of its clearing, if the next waits for that
    int32_t open_wave;                 // the first that is not cleared; 0 before any has started
    int32_t first_wave_at;             // the tick in which the first started, in a game that has income
    ARRAY(struct SpawnCursor) cursors; // one for each of its groups, or none once it has all spawned
    ARRAY(struct OwnedAbility) owned_abilities; // in order of owner, except while commands are being applied
    ARRAY(struct Recharge) recharges;           // one for each seat and kind of tower that has needed one
    ARRAY(struct TowerOffer) offers;            // the present random ones, of all seats
    uint32_t offer_draws[SEAT_LIMIT];
    PendingFirings delayed;
    ARRAY(struct DamageRequest) requests; // for the damage stage
    Ids dying;                            // for the death stage
    ARRAY(struct Body) bodies;
    ARRAY(struct PendingRespawn) respawns;
    ARRAY(struct LastValue) last_values;         // in order of unit
    ARRAY(struct FurtherAttack) further_attacks; // in order of owner, and then of number
    ARRAY(struct ShotMark) shot_marks;

    // Caches, which caches/validate.c checks.
    int32_t moved;                 // the last tick whose motion has happened; also the tick that commands are judged at
    uint32_t enemy_count;          // alive, or waiting to revive
    Id wave_holder;                // an enemy that keeps `open_wave` open; 0 if none is known
    uint32_t gone;                 // removed units that still take room
    Id first_uncommitted;          // units from this id on were spawned in this step, and cannot act yet
    uint32_t removed_roles;        // a bit for each role of which a unit was removed in this step
    uint32_t last_values_unsorted; // so many at the end of the list, until the end of the step
    uint32_t last_values_kept;     // by the latest pruning
    bool has_stale_abilities, has_unsorted_abilities; // owned_abilities_tidy has work to do
    bool wants_step;         // the next tick must not be skipped, as something came too late for this one
    bool is_ending_statuses; // so bearers that change are listed in `batch`, to be refreshed once
    bool is_restoring;       // caches are being rebuilt from a snapshot, which must not change it
    int32_t next_wave_work, next_shot, next_leak; // none of these happens before its tick
    int32_t due[TIMED_WORK_COUNT];                // the stage that does the work sets it, and changes bring it forward
    int32_t next_work;                            // no later than any of those
    bool has_disturbed_melee;                     // FighterCache.melee_due may be too late for those that have a foe

    Ids slots; // the tower on each slot, or in a maze on each square; 0 where there is none. Areas have none
    Ids towers, fighters, projectiles, spells; // each in id order. A fighter is a soldier or a hero
    Ids timed;                                 // the units that will expire or return, in id order
    Ids movers;                                // the objects that move or are in flight, in id order
    ARRAY(struct Obstacle) obstacles;          // by track, and then from its start
    bool has_stale_obstacles;
    uint32_t shot_marks_kept; // by the latest pruning
    UnitGrid player_grid, enemy_grid;
    Ids listeners;                      // the units that have an `event` ability, in id order
    ARRAY(uint32_t) listening_statuses; // the links of attachments that have one
    uint32_t scanned_statuses;          // how many attachments that list covers

    ARRAY(struct Track) tracks; // one for each path
    ARRAY(struct TrackEntry) track_entries;
    ARRAY(struct PositionBlock) lane_positions; // the same entries, laid out for vector instructions
    bool has_changed_tracks;                    // sleepers_wake_early has not yet seen some changes
    int32_t first_change_at;                    // `moved` at the first of those

    ARRAY(struct ShooterCache) shooters; // in id order
    ShotSchedule shot_schedule;
    ARRAY(struct LaneInterval) intervals;       // of all the shooters
    uint32_t retired_shooters, stale_intervals; // items of those two that are no longer used
    ARRAY(struct FighterCache) fighter_caches;  // one for each of `fighters`
    ARRAY(struct TowerIndexEntry) tower_index;  // empty until it is needed
    ARRAY(uint8_t) passages;                    // in a maze: Passages.open, then Passages.steps
    ARRAY(Num) distances;                       // and its flow fields, one after another

    // Scratch, which means nothing between steps.
    ARRAY(struct FoundUnit) found;            // by the latest search
    ARRAY(uint32_t) found_indexes;            // by the latest track_find
    ARRAY(struct FoundUnit) spare_found;      // stands in for `found` while conditions about those are tested
    ARRAY(struct FoundUnit) blockable;        // in a crowd, while fighters are paired; by path, and then the first
    ARRAY(struct GridEntry) unsorted_entries; // while a grid is made
    ARRAY(struct DamageRequest) overflows;    // what was left over from this step's killing blows
    Ids batch;                                // the units that a stage is working through
    Ids landed;                               // projectiles, until the end of the damage stage
    PendingFirings triggered;                 // by the rules
    PendingFirings following;                 // set off by another firing, and run before the next of `triggered`
    PendingFiring running;                    // the firing under way
    bool is_firing;
    uint32_t root_request; // the request whose hit led to that firing, as an index plus one, or 0
    ARRAY(struct PlaceSubject) places;
    Armor gone_armor; // of a unit that has gone, while it is read
    StandIn stand_in; // that of the latest stand_in_firing
    FlowWork flow_work;
    ARRAY(uint8_t) spare_passages; // while a build is tried out in a maze
    ARRAY(Num) spare_distances;
    ARRAY(uint8_t) marks; // by square, between maze_begin_build_checks and maze_end_build_checks
} Battle;

static inline Battle *battle_of(State *state) {
    return (Battle *)state;
}

static inline const DefenseGame *battle_game(const Battle *battle) {
    return (const DefenseGame *)battle->state.game;
}

static inline const DefenseLevel *battle_level(const Battle *battle) {
    return (const DefenseLevel *)battle->state.level;
}

static inline const DefenseRules *battle_rules(const Battle *battle) {
    return &battle_level(battle)->rules;
}

// The step under way; between steps, the last one.
static inline int32_t battle_now(const Battle *battle) {
    return (int32_t)battle->state.time;
}

static inline bool work_is_due(const Battle *battle, TimedWork work) {
    return battle->due[work] <= battle->state.time;
}

// There may be some in that tick. 0 stands for as soon as possible.
static inline void work_expect(Battle *battle, TimedWork work, int64_t tick) {
    battle->due[work] = (int32_t)int_min(battle->due[work], tick);
    battle->next_work = (int32_t)int_min(battle->next_work, tick);
}

// For the stage that does it, which then calls work_expect for all that it leaves undone.
static inline void work_begin(Battle *battle, TimedWork work) {
    battle->due[work] = NEVER;
}

static inline int32_t battle_ticks(const Battle *battle, Num seconds) {
    return (int32_t)num_to_int(int_clamp(seconds, 0, SECONDS_LIMIT) * battle_rules(battle)->tick_rate, ROUND_NEAREST);
}

static inline Num battle_seconds(const Battle *battle, int64_t ticks) {
    return int_divide(ticks * NUM_ONE, battle_rules(battle)->tick_rate, ROUND_NEAREST);
}

static inline Period battle_period(const Battle *battle, Num seconds) {
    const Period exact = int_clamp(seconds, 0, SECONDS_LIMIT) * battle_rules(battle)->tick_rate;
    return period_or_tick(period_in_game(battle->state.game, exact));
}

static inline Num period_seconds(const Battle *battle, Period period) {
    return int_divide(period, battle_rules(battle)->tick_rate, ROUND_NEAREST);
}

static inline Ellipse battle_ellipse(const Battle *battle, Point centre, Num radius) {
    return (Ellipse){centre, int_clamp(radius, 0, COORDINATE_LIMIT), battle_rules(battle)->range_y_scale};
}

static inline bool battle_is_maze(const Battle *battle) {
    return battle_level(battle)->maze != NULL;
}

// Towers go anywhere in the level's areas.
static inline bool battle_is_free(const Battle *battle) {
    return battle_level(battle)->areas.count > 0;
}

static inline bool battle_is_cooperative(const Battle *battle) {
    return battle->state.seats.count > 1;
}

static inline const Path *battle_path(const Battle *battle, uint32_t index) {
    return section_at(&battle_level(battle)->paths, index);
}

static inline int32_t battle_tick_limit(const Battle *battle) {
    return battle_rules(battle)->max_ticks ? battle_rules(battle)->max_ticks : TICK_LIMIT;
}

// A cascade past the limit, or a failure, ends the work of a step at once.
static inline bool battle_is_running(const Battle *battle) {
    return battle->state.outcome == SAND_PLAYING && !battle->state.error;
}

#define BATTLE_PUSH(battle, array) STATE_PUSH(&(battle)->state, array)
// Room for that many in all, or false after state_fail.
#define BATTLE_RESERVE(battle, array, count) \
    ((count) <= (array).capacity || battle_reserve(battle, &(array).raw, sizeof *(array).items, count))
bool battle_reserve(Battle *battle, Array *array, size_t item_size, size_t count);

void battle_start(State *state);
bool battle_make_caches(Battle *battle); // empty ones, sized for the level
void battle_change_lives(Battle *battle, Num change);
Num battle_score(State *state);

#endif

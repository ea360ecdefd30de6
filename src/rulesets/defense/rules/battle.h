// The state of a tower defence game. Times are absolute ticks. What stored.c does not list is a cache.
#ifndef SAND_DEFENSE_RULES_BATTLE_H
#define SAND_DEFENSE_RULES_BATTLE_H
#include "blocks/registry.h"
#include "rulesets/defense/rules/caches.h"
#include "rulesets/defense/rules/timer.h"
#include "rulesets/defense/words.h"

enum { SEAT_PLAYER, SEAT_ENEMY };
#define NEVER INT32_MAX
enum { RUN_LIMIT = CASCADE_LIMIT / 2 }; // of one firing, over all its points and repeats

// An enemy's place on its path. Distances here are times the tick rate, so that a step is whole and nothing drifts.
typedef struct Walk {
    const Path *path;
    int64_t left;   // at `since`
    int64_t stride; // how far its last step took it
    Num pace;       // its speed, or 0 while it is held up
    int32_t since;  // a cache: settling moves it to the present
    // In a maze, `left` is always up to date, and counts only to the end of a line. Both of these are caches.
    Num line;
    Square square;
} Walk;

// One attack's cycle.
typedef struct Swing {
    Timer cooldown;
    int32_t lands_at; // 0 unless it is winding up
} Swing;

typedef struct Unit {
    Id id;
    bool gone;    // removed, and waiting to be purged
    bool is_down; // has fallen, and returns at `returns_at`; a tower is being sold
    bool is_raised;
    bool is_ordered; // a hero on its way
    const Template *template;
    Num health, max_health;
    Bearer bearer;
    int32_t seat;
    int32_t born, expires_at, returns_at, revivals;
    uint32_t draws;
    uint64_t key;                // of its random draws
    Num return_health;           // the share that it returns with
    Point position, previous;    // of all but walkers
    Point aim;                   // where it last faced; a projectile's destination
    Id owner;                    // its barracks, its summoner, or who fired it
    Id youngest, older, younger; // a cache: the chain of what it owns, projectiles apart, and its place in its owner's
    uint32_t first_talent;       // a cache
    Id target;                   // of its last shot; a projectile's target
    Swing shot, blow;

    Walk walk;
    int32_t wave;
    uint32_t rows; // a bit for each row in which a blocker stands; a cache
    Id foe;        // the enemy that it blocks, or the blocker that it fights
    int32_t row;   // beside its foe
    int32_t place; // in its barracks' formation, from 1; a tower's slot from 0, or its top left square
    Point post;    // a tower's rally point, or where a fighter waits

    Priority priority;
    Num invested;
    Num xp;
    int32_t level, points;
    Id killer;              // until the death stage
    const Template *origin; // the template that made a projectile or an object; of the dying, the killer's
    Num output;             // a projectile's, as it was when fired
    Num bonus;              // likewise its damage bonus
} Unit;

// One ability of one owner, with its own cooldown and rank. Owner 0 is the level.
typedef struct Talent {
    const Ability *ability;
    Id owner;
    Timer cooldown;
    int32_t rank;
    int32_t trigger; // a cache
} Talent;

// Where something happens. With a path it is also a place on that path.
typedef struct Spot {
    Point at;
    const Path *path;
    Num remaining;
} Spot;

// A firing that waits its turn, or its time. It holds all that it needs, as its owner may be gone by then.
typedef struct Pending {
    const Ability *ability;
    const Template *credit; // the template of `source`
    Spot spot;
    Id self, source, triggerer, victim;
    int32_t seat, rank;
    int32_t due, runs_left;    // once it has begun, and waits out a delay
    Num delay_error;           // the ticks by which rounding has shortened its delays so far, to be made up in the next
    Num value, rolled, amount; // amount: the value of what set it off
    bool is_pulse;             // it comes of an `every` or `ongoing` ability, so its damage and healing are not rounded
    bool has_passed_chance;    // for some target, where `chance` is rolled for each
    bool is_echo;              // a hit set it off, so the damage that it deals sets off no `hit` or `hurt`
} Pending;

// Damage on its way to the damage stage.
typedef struct Request {
    Id victim, source;
    const Template *credit;
    Num amount, pierce, spares;
    DamageKind kind;
    Harm harm;
    Word ability;
    bool is_echo, is_pulse;
    // An attack lands in the tick that it is requested, so these are never stored.
    bool can_miss;
    Id projectile;
    const Attack *attack;
    uint32_t root, cascade; // the request that this one follows from, and how many firings that has led to
} Request;

typedef struct Body {
    const Template *template;
    Spot spot;
    int32_t until; // 0 once it is used up
} Body;

// A subject that is no entity: a point, or a body.
typedef struct Place {
    Spot spot;
    uint32_t body; // an index plus one, or 0
} Place;

// A soldier that a barracks owes.
typedef struct Vacancy {
    Id owner;
    int32_t place, due;
} Vacancy;

// How far a group of the current wave has got.
typedef struct Cursor {
    int32_t entry, spawned, count;
    Timer next; // its `ready_at` is 0 once the group is done
} Cursor;

// A stat or counter of a unit that has gone, as it last was.
typedef struct LastValue {
    Id unit;
    Word name;
    Num value;
    bool is_wanted; // only while the list is being pruned
} LastValue;

typedef ARRAY(Id) Ids;
typedef ARRAY(Pending) Pendings;

typedef struct Battle {
    union {
        AbilityState abilities;
        State state;
    };
    Num gold, lives;
    int32_t kills, leaks, stars;
    uint32_t draws; // for what has no key of its own
    int32_t wave;
    int32_t wave_finished; // the tick of its last spawn
    ARRAY(Cursor) cursors; // empty unless a wave is spawning
    ARRAY(Talent) talents; // in order of owner, except while commands are being applied
    Pendings delayed;
    ARRAY(Request) requests;
    Ids dying;
    ARRAY(Body) bodies;
    ARRAY(Vacancy) vacancies;
    ARRAY(LastValue) last_values; // in order of unit

    // Caches.
    int32_t moved;           // the last tick whose motion has happened; also the tick that commands are judged at
    uint32_t hostiles, gone; // living enemies; removed units that still take room
    Id first_unflushed;
    uint32_t last_values_kept;                    // by the latest pruning
    uint32_t removed_roles;                       // a bit for each of which a unit has gone in this step
    bool has_stale_talents, has_shuffled_talents; // see talents_tidy
    int32_t next_wave_work, next_shot, next_leak;
    uint64_t stirs;     // how many there have been
    bool is_stirred;    // some track is
    int32_t stirred_at; // `moved` when the first of them was
    bool wants_step;    // something late in a step, or outside one, needs the next step to look at it
    bool is_restoring;  // caches are being rebuilt from a snapshot, which must not change it
    Ids slots;          // the tower on each slot, or in a maze on each square
    Ids towers, fighters, projectiles, timed, spells, listeners; // each in id order
    ARRAY(Track) tracks;
    ARRAY(Walker) walkers;
    ARRAY(BeadBlock) beads;
    ARRAY(Sentry) sentries; // in id order
    ARRAY(Watch) watches;
    ARRAY(Stance) stances; // one for each of `fighters`
    ARRAY(Neighbour) neighbours;
    ARRAY(uint32_t) listening; // the links of statuses with an `event` ability, among the first `sifted`
    uint32_t sifted;
    uint32_t retired_sentries, stale_watches;
    ARRAY(uint8_t) passages; // in a maze: Passages.open, then Passages.steps
    ARRAY(Num) distances;    // and its flow fields, one after another

    // Scratch, which means nothing between steps.
    ARRAY(Sighting) sightings;
    ARRAY(uint32_t) found; // room for track_find
    Ids batch;
    Ids landed; // projectiles, until the end of the damage stage
    Pendings triggered, following;
    ARRAY(Place) places;
    FlowWork flow_work;
    ARRAY(uint8_t) spare_passages; // during a trial in a maze
    ARRAY(Num) spare_distances;
    ARRAY(uint8_t) marks; // during a survey of a maze
    Pending running;      // the firing under way
    bool is_firing;
    uint32_t root_request; // while the damage stage runs: an index plus one
} Battle;

static inline Battle *battle_of(State *state) {
    return (Battle *)state;
}

static inline const DefenseGame *battle_game(const Battle *battle) {
    return (const DefenseGame *)battle->state.game;
}

static inline const Level *battle_level(const Battle *battle) {
    return (const Level *)battle->state.level;
}

static inline const Rules *battle_rules(const Battle *battle) {
    return &battle_level(battle)->rules;
}

// The step under way; between steps, the last one.
static inline int32_t battle_now(const Battle *battle) {
    return (int32_t)battle->state.time;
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
bool battle_make_caches(Battle *battle);                      // empty ones, sized for the level
void battle_pay(Battle *battle, Num gold, const Unit *cause); // below 0 to spend; the cause may be NULL
void battle_change_lives(Battle *battle, Num change);
Num battle_score(State *state);

void ids_add(Battle *battle, Ids *ids, Id id);    // keeps them in order, and each once
void ids_append(Battle *battle, Ids *ids, Id id); // for a list that is sorted once it is whole
void ids_sort(Ids *ids);

#endif

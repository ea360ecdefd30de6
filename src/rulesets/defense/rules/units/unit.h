// A unit is any entity of a battle: an enemy, tower, soldier, hero, projectile, spell or object. A pointer to one holds
// until the next spawn.
#ifndef SAND_DEFENSE_RULES_UNITS_UNIT_H
#define SAND_DEFENSE_RULES_UNITS_UNIT_H
#include "base/inline.h"
#include "blocks/registry.h"
#include "rulesets/defense/rules/battle.h"
#include "rulesets/defense/rules/timer.h"

// An enemy's place on its path. Its distances are multiplied by the tick rate, so that one tick takes exactly `speed`
// off `left` and nothing drifts.
typedef struct PathProgress {
    const Path *path; // NULL for all but enemies
    int64_t left;     // to the exit, as it was in the tick `since`
    int64_t stride;   // how far its last step took it
    Num speed;        // 0 while it is blocked or held
    int32_t since;    // a cache: walker_settle moves it to the present
    // In a maze it walks a line from Unit.post to Unit.aim, and `left` is what is left of that line now. These are
    // caches:
    Num line;      // the length of that line, weighted by terrain
    Square square; // where the line ends
} PathProgress;

typedef struct AttackCycle {
    Timer cooldown;
    int32_t lands_at;  // the tick in which its wind-up ends, or 0
    int32_t locked_at; // the tick in which a beam took its target, or 0
} AttackCycle;

typedef struct Unit {
    Id id;
    bool gone;       // removed, and waiting to be purged
    bool is_down;    // has fallen or is yet to arrive, and acts from `returns_at`; a tower is being sold
    bool is_raised;  // from a body
    bool is_ordered; // a fighter on its way to a new post
    const Template *template;
    Num health, max_health;
    Bearer bearer;
    int32_t seat; // its side
    int32_t born, expires_at, returns_at, revivals;
    uint32_t draws;           // how many random draws it has made
    uint64_t key;             // of those draws
    Num return_health;        // the share of its health that it returns with
    Point position, previous; // now and a tick ago. On a lane, an enemy's follow from `walk` instead
    Point aim;                // where it last faced; a projectile's destination
    Id owner;                 // its barracks, its summoner, or who fired it
    Id last_child, previous_sibling, next_sibling; // a cache: links the units that one owns, projectiles apart
    uint32_t first_ability;                        // a cache: an index into Battle.owned_abilities
    Id target;                                     // of its last shot; a projectile's target
    AttackCycle ranged; // also holds a spell's cooldown, and when an unguided projectile lands
    AttackCycle melee;

    PathProgress walk;
    int32_t wave;  // that an enemy belongs to
    uint32_t rows; // a cache: for an enemy, a bit for each row in which a blocker stands
    Id foe;        // the enemy that it blocks, or the blocker that it fights
    int32_t row;   // in which a blocker stands beside its foe
    int32_t
        place;  // a soldier's place in its barracks' formation, from 1; a tower's slot from 0, or its top left square
    Point post; // a tower's rally point, where a fighter waits, or where a projectile was fired from

    Priority priority;
    int32_t player; // the seat that commands it and is paid for its work, if it is on the players' side
    Num invested;   // in a tower
    Num xp;
    int32_t level, points;  // a hero's; the points are those that it has yet to spend
    Id killer;              // until the death stage
    const Template *origin; // the template that made a projectile or an object; of the dying, the killer's
    Num output;             // a projectile's, as it was when fired
    Num bonus;              // likewise its damage bonus
    Id obstacle;            // the tower that has stopped an enemy
    uint32_t overflow;      // of the dying: an index into Battle.overflows plus one, or 0
    int32_t arrives_at;     // the tick in which a summon in flight reaches `post`, or 0
    uint16_t attack;        // which of its origin's ranged attacks a projectile carries
    uint16_t hits_left;     // of a free shot
    uint32_t first_mark;    // a cache: a free shot's, as an index into Battle.shot_marks plus one
} Unit;

// A unit's random key comes from what made it, so that its rolls do not depend on what else exists.
typedef enum KeyKind { KEY_SLOT = 1, KEY_SPAWN, KEY_HERO, KEY_SPELL, KEY_LEVEL, KEY_OFFER } KeyKind;

static inline uint64_t key_of(KeyKind kind, uint64_t ordinal) {
    return random_mix(ordinal * 8 + kind);
}

static inline uint64_t unit_draw(const Battle *battle, Unit *unit, RandomPurpose purpose) {
    return random_draw(battle->state.seed, purpose, unit->key, unit->draws++);
}

// A key for something that the unit makes. The seed stays out of it, so that a bot can replace the seed alone.
static inline uint64_t unit_child_key(Unit *unit) {
    return random_draw(0, RANDOM_KEY, unit->key, unit->draws++);
}

Unit *unit_find_slowly(const Battle *battle, Id id);

// An id is nearly always in the first slot that the registry would try.
static ALWAYS_INLINE Unit *unit_find(const Battle *battle, Id id) {
    const sand_registry *units = &battle->state.entities;
    const uint32_t entry = units->count ? units->slots[id & units->mask] : 0;
    if (!entry) return NULL;
    Unit *unit = (Unit *)units->items + (entry - 1);
    if (unit->id != id) return unit_find_slowly(battle, id);
    return unit->gone ? NULL : unit;
}

// Asks the processor for the start of a unit that will soon be read.
static inline void unit_prefetch(const Battle *battle, Id id) {
#ifdef __GNUC__
    const sand_registry *units = &battle->state.entities;
    const uint32_t entry = units->count ? units->slots[id & units->mask] : 0;
    if (!entry) return;
    const Unit *unit = (const Unit *)units->items + (entry - 1);
    __builtin_prefetch(unit);
    __builtin_prefetch(&unit->seat);
#else
    (void)battle, (void)id;
#endif
}

// For walking every unit in id order; some are gone.
static inline Unit *unit_at(const Battle *battle, uint32_t index) {
    return (Unit *)battle->state.entities.items + index;
}

static inline uint32_t unit_count(const Battle *battle) {
    return battle->state.entities.count;
}

static inline UnitRole unit_role(const Unit *unit) {
    return unit->template->role;
}

static inline bool unit_is_fighter(const Unit *unit) {
    return unit_role(unit) == ROLE_SOLDIER || unit_role(unit) == ROLE_HERO;
}

// It is on the field: what is created in one step first acts, and can first be hit, in the next.
static inline bool unit_is_active(const Battle *battle, const Unit *unit) {
    return !unit->gone && !unit->is_down && unit->id < battle->first_uncommitted;
}

// It was summoned with a `flight` or a `delay`, and does not act yet. One that has fallen has no health left.
static inline bool unit_is_arriving(const Unit *unit) {
    return unit->is_down && !unit->template->tower && (unit->health > 0 || !unit->template->health);
}

// Whom it strikes in a melee, or 0. An enemy deals with a soldier before a tower.
static inline Id unit_opponent(const Unit *unit) {
    return unit->foe ? unit->foe : unit->obstacle;
}

// Of an enemy.
static inline bool unit_is_blocked(const Unit *unit) {
    return unit->rows || unit->obstacle;
}

static inline bool unit_has(const Unit *unit, uint32_t flags) {
    return (unit->bearer.flags & flags) != 0;
}

static inline uint32_t unit_layer(const Unit *unit) {
    return template_layer(unit->template);
}

// A concealed enemy is in a layer of its own, so that one mask says what a search can see.
enum { CONCEALED_SHIFT = 2 };

static inline uint32_t unit_seen_layer(const Unit *unit) {
    return unit_layer(unit) << (unit_has(unit, DEFENSE_FLAG_CONCEALED) ? CONCEALED_SHIFT : 0);
}

Point unit_position(const Battle *battle, const Unit *unit);

#endif

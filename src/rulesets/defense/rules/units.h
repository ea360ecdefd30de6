// Units: their coming and going, and what is true of one now. A pointer to a unit holds until the next spawn.
#ifndef SAND_DEFENSE_RULES_UNITS_H
#define SAND_DEFENSE_RULES_UNITS_H
#include "ability/run/stats.h"
#include "base/inline.h"
#include "rulesets/defense/rules/battle.h"

// In the order of the table in stats.c.
enum {
    STAT_HEALTH,
    STAT_MAX_HEALTH,
    STAT_SPEED,
    STAT_RANGE,
    STAT_COOLDOWN,
    STAT_MELEE_COOLDOWN,
    STAT_OUTPUT,
    STAT_DAMAGE,
    STAT_ARMOR,
    STAT_MAGICAL_ARMOR,
    STAT_POISON_ARMOR,
    STAT_INCOMING,
    STAT_MAGICAL_INCOMING,
    STAT_EVASION,
    STAT_BOUNTY,
    STAT_REMAINING,
    STAT_LEVEL,
    STAT_XP,
    STAT_INVESTED,
    STAT_AGE,
    STAT_X,
    STAT_Y,
    DEFENSE_STAT_COUNT
};

enum { DEFENSE_STATE_STAT_COUNT = 8 };
extern const Stat defense_stats[DEFENSE_STAT_COUNT], defense_state_stats[DEFENSE_STATE_STAT_COUNT];

// What a unit's random key is made from, so that one unit's rolls do not depend on what else exists.
typedef enum KeyKind { KEY_SLOT = 1, KEY_SPAWN, KEY_HERO, KEY_SPELL, KEY_LEVEL } KeyKind;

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

// For walking every unit in id order; some are gone.
static inline Unit *unit_at(const Battle *battle, uint32_t index) {
    return (Unit *)battle->state.entities.items + index;
}

static inline uint32_t unit_count(const Battle *battle) {
    return battle->state.entities.count;
}

static inline Role unit_role(const Unit *unit) {
    return unit->template->role;
}

static inline bool unit_is_fighter(const Unit *unit) {
    return unit_role(unit) == ROLE_SOLDIER || unit_role(unit) == ROLE_HERO;
}

// It is on the field: what is created in one step first acts, and can first be hit, in the next.
static inline bool unit_is_active(const Battle *battle, const Unit *unit) {
    return !unit->gone && !unit->is_down && unit->id < battle->first_unflushed;
}

static inline bool unit_has(const Unit *unit, uint32_t flags) {
    return (unit->bearer.flags & flags) != 0;
}

static inline uint32_t unit_layer(const Unit *unit) {
    return unit->template->flying ? LAYER_FLYING : LAYER_GROUND;
}

// As in Walker.layer.
static inline uint32_t unit_seen_layer(const Unit *unit) {
    return unit_layer(unit) << (unit_has(unit, FLAG_CONCEALED) ? CONCEALED_SHIFT : 0);
}

// A stat as resolved, from 0 to `most`.
static inline Num unit_stat(Battle *battle, const Unit *unit, uint32_t stat, Num plain, Num most) {
    if (!((unit->bearer.modified >> stat) & 1)) return plain;
    return int_clamp(stat_value(&battle->state, unit->id, &defense_stats[stat]), 0, most);
}

static inline Num unit_range(Battle *battle, const Unit *unit) {
    return unit_stat(battle, unit, STAT_RANGE, unit->template->ranged->range, COORDINATE_LIMIT);
}

static inline Num unit_output(Battle *battle, const Unit *unit) {
    return unit_stat(battle, unit, STAT_OUTPUT, unit->template->output, MULTIPLIER_LIMIT);
}

static inline Num unit_damage_bonus(Battle *battle, const Unit *unit) {
    return stat_resolved(&battle->state, unit->id, &unit->bearer, STAT_DAMAGE, 0);
}

// The period of its attacks or casts, with modifiers. `plain` is the template's.
static inline Period unit_cooldown(Battle *battle, const Unit *unit, uint32_t stat, Period plain) {
    if (!((unit->bearer.modified >> stat) & 1)) return period_or_tick(plain);
    return battle_period(battle, stat_value(&battle->state, unit->id, &defense_stats[stat]));
}

Num unit_speed(Battle *battle, const Unit *unit); // 0 while it is held or stunned
Point unit_position(const Battle *battle, const Unit *unit);
Spot unit_spot(const Battle *battle, const Unit *unit);

// What one step covers at this speed, so that the steps of a second add up to exactly the speed.
static inline Num step_length(const Battle *battle, Num speed) {
    const int64_t rate = battle_rules(battle)->tick_rate, step = battle_now(battle) % rate;
    return speed * (step + 1) / rate - speed * step / rate;
}

typedef struct Arrival {
    const Template *template;
    Spot spot; // an enemy needs a path
    uint64_t key;
    Id owner;
    int32_t seat; // of an object or a projectile; every other role has its side
    int32_t wave;
} Arrival;

// NULL past the limit or without memory. The caller finishes setting it up, and then announces it.
Unit *unit_spawn(Battle *battle, const Arrival *arrival);
void unit_announce(Battle *battle, const Unit *unit);
void unit_index(Battle *battle, Unit *unit); // enters it in the caches
void unit_join_owner(Battle *battle, Unit *unit);
int32_t units_owned(const Battle *battle, Id owner, const Template *template);
void unit_expire_in(Battle *battle, Unit *unit, int32_t ticks);
void unit_modify(Battle *battle, Id id, const Modifiers *modifiers); // for good
void unit_become(Battle *battle, Unit *unit, const Template *template);
void unit_refresh(Battle *battle, Unit *unit);                   // after its stats or flags may have changed
void unit_stand_down(Battle *battle, Unit *unit, int32_t ticks); // it neither acts nor is acted on
void unit_fall(Battle *battle, Unit *unit, int32_t ticks, Num health);
void unit_remove(Battle *battle, Unit *unit);

void units_expire(Battle *battle); // lifetimes end, and the fallen return
int32_t units_next_expiry(const Battle *battle);
void units_commit(Battle *battle); // this step's spawns and removals
void units_purge(Battle *battle);

static inline void event_set_other(Event *event, const Unit *other) {
    event->other = other ? other->id : 0;
    event->other_template = other ? other->template->definition.word : 0;
}

static inline void event_set_point(Event *event, Point point) {
    event->flags |= SAND_HAS_POINT;
    event->x = point.x;
    event->y = point.y;
}

static inline void event_set_value(Event *event, Num value) {
    event->flags |= SAND_HAS_VALUE;
    event->value = value;
}

static inline void event_set_index(Event *event, int32_t index) {
    event->flags |= SAND_HAS_INDEX;
    event->index = index;
}

Event unit_event(const Battle *battle, Word kind, const Unit *unit, const Unit *other); // with its position

static inline void unit_emit(Battle *battle, Word kind, const Unit *unit, const Unit *other) {
    if (state_hears(&battle->state, kind)) state_emit(&battle->state, unit_event(battle, kind, unit, other));
}

static inline void unit_emit_value(Battle *battle, Word kind, const Unit *unit, const Unit *other, Num value) {
    if (!state_hears(&battle->state, kind)) return;
    Event event = unit_event(battle, kind, unit, other);
    event_set_value(&event, value);
    state_emit(&battle->state, event);
}

#endif

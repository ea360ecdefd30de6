// The damage pipeline: a strike is rolled and splashed into requests, which the damage stage applies in order.
#ifndef SAND_DEFENSE_RULES_COMBAT_HITS_H
#define SAND_DEFENSE_RULES_COMBAT_HITS_H
#include "rulesets/defense/rules/units/unit.h"

// Damage on its way to the damage stage.
typedef struct DamageRequest {
    Id victim, source;
    const Template *credit; // the template of `source`
    Num amount, pierce, min_health;
    const DamageType *kind;
    DamageMode mode;
    Word ability;
    bool is_reaction, is_pulse; // as in PendingFiring
    // An attack lands in the tick that it is requested, so these are never stored.
    bool can_miss;
    Id projectile;
    const Attack *attack;
    uint32_t root;    // the request whose hit led to this one, as an index plus one, or 0
    uint32_t cascade; // in such a root, how many firings it has led to
} DamageRequest;

// An attack or a damage effect before it is rolled. It becomes one request for each victim.
typedef struct Strike {
    DamageValues values;
    Num output, bonus;     // the attacker's `output` and `damage` stats
    int32_t seat;          // a splash hits only the other side
    uint32_t layers;       // and only these layers
    Unit *roller;          // whose random key it is rolled with, or NULL for the level's
    DamageRequest request; // all but the victim and the numbers
} Strike;

DamageValues damage_values(Firing *firing, const Damage *damage);
Strike strike_on(Battle *battle, Unit *attacker, const Attack *attack, Id target); // its expressions may read `target`

// On whomever it last aimed at, or is fighting.
static inline Strike strike_of(Battle *battle, Unit *attacker, const Attack *attack) {
    return strike_on(battle, attacker, attack, attack->is_ranged ? attacker->target : attacker->foe);
}

Strike strike_of_projectile(Battle *battle, Unit *projectile);

// Each gives the least and the most that can occur, as x and y.
Point damage_roll_range(const DamageValues *values); // of a single hit's roll
Point strike_extremes(const Strike *strike);         // of an attack's damage before armour

// Rolls it and makes its requests. The victim may be 0, for a splash alone.
void strike_land(Battle *battle, const Strike *strike, Id victim, Point at);

// Whether its damage is known in advance to have no splash, and to read nothing.
static inline bool attack_hits_one(const Attack *attack) {
    return attack->damage.is_constant && !attack->damage.values.radius;
}

void strike_one(Battle *battle, Unit *attacker, const Attack *attack, Id victim); // strike_on and strike_land for such

void damage_requests_apply(Battle *battle); // the damage stage
// Requests, for what has split off a dying unit, the damage that was left over from the blow that killed that unit.
void overflow_pass(Battle *battle, const Unit *dying, Id heir);
void overflows_clear(Battle *battle); // once the dying are dealt with
void unit_heal(Battle *battle, Unit *unit, Num amount, Id source, bool is_pulse);
void unit_mark_dying(Battle *battle, Unit *unit, Id killer, const Template *credit); // takes its health to 0

// The roller's next random draw. It is NULL for the level's own abilities, and for those whose owner is gone.
uint64_t battle_draw(Battle *battle, Unit *roller, RandomPurpose purpose);

#endif

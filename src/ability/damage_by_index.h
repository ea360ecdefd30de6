// The built-in kinds of damage by index, for rulesets that do not yet read the game's own.
#ifndef SAND_ABILITY_DAMAGE_BY_INDEX_H
#define SAND_ABILITY_DAMAGE_BY_INDEX_H
#include "ability/run/status.h"

typedef enum DamageKind {
    DAMAGE_PHYSICAL,
    DAMAGE_MAGICAL,
    DAMAGE_EXPLOSION,
    DAMAGE_ELECTRIC,
    DAMAGE_POISON,
    DAMAGE_PURE,
    DAMAGE_KIND_COUNT
} DamageKind;

extern const char *const damage_kind_names[DAMAGE_KIND_COUNT + 1];

// The share of damage that the armour stops, doubled: an explosion meets half of it, and nothing may be rounded yet.
static inline Num armor_doubled_share(DamageKind kind, Num pierce, const Armor *armor) {
    Num resisted = 0;
    switch (kind) {
    case DAMAGE_PHYSICAL: resisted = 2 * (armor->physical - pierce); break;
    case DAMAGE_MAGICAL: resisted = 2 * (armor->magical - pierce); break;
    case DAMAGE_EXPLOSION:
    case DAMAGE_ELECTRIC: resisted = armor->physical - pierce; break;
    case DAMAGE_POISON: resisted = 2 * armor->poison; break;
    default: break;
    }
    return int_clamp(resisted, 0, 2 * NUM_ONE);
}

// What is left of a single hit after the multipliers and the armour, in whole points. Friendly units round in the
// attacker's favour.
static inline Num damage_mitigate(Num amount, DamageKind kind, Num pierce, const Armor *armor, bool friendly) {
    const Num whole = 2 * NUM_ONE;
    const Num resisted = armor_doubled_share(kind, pierce, armor);
    if (kind == DAMAGE_MAGICAL && armor->magical_incoming != NUM_ONE)
        amount = num_mul_whole(amount, armor->magical_incoming, ROUND_NEAREST);
    if (armor->incoming != NUM_ONE) amount = num_mul_whole(amount, armor->incoming, ROUND_NEAREST);
    const int64_t points = num_to_int(int_clamp(amount, 0, NUM_LIMIT), ROUND_NEAREST);
    return NUM(friendly ? points - points * resisted / whole : points * (whole - resisted) / whole);
}

// A pulse is damage or healing over time, from an `every` or `round` ability. It is never rounded: it is rolled and
// mitigated to four places, and then pulse_land gives the whole points that land.
Num pulse_roll(Num min, Num max, uint64_t draw); // between whole numbers, each whole number equally; else any value
Num pulse_mitigate(Num amount, DamageKind kind, Num pierce, const Armor *armor);

#endif

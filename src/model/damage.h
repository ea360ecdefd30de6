// Kinds of damage, armour, and the arithmetic of rolling and resisting a hit.
#ifndef SAND_MODEL_DAMAGE_H
#define SAND_MODEL_DAMAGE_H
#include "base/codec.h"
#include "model/stats.h"

// A set of kinds is one 64-bit mask. Declared kinds start at a fixed bit, so a new built-in one moves none of them.
enum { BUILT_IN_DAMAGE_TYPE_COUNT = 6, FIRST_DECLARED_DAMAGE_BIT = 16, DECLARED_DAMAGE_TYPE_LIMIT = 48 };

typedef uint64_t DamageTypeSet;
#define EVERY_DAMAGE_TYPE UINT64_MAX

// Where the armour that meets a kind is kept.
typedef enum ArmorSlot { ARMOR_NONE, ARMOR_PHYSICAL, ARMOR_MAGICAL, ARMOR_POISON, ARMOR_DECLARED } ArmorSlot;

// A kind of damage: built in, or from the game's `damage_kinds`.
typedef struct DamageType {
    Definition definition;
    Word meets; // as written: the kind whose armour meets it, or "none"; 0 for its own
    Num share;  // of that armour
    bool pierceable;
    // Derived:
    ArmorSlot slot;
    Word armor_counter; // with ARMOR_DECLARED: the counter that holds the armour, such as fire_armor
    uint32_t bit;       // in a DamageTypeSet
} DamageType;

static inline bool damage_types_have(DamageTypeSet set, const DamageType *kind) {
    return (set >> kind->bit) & 1;
}

// A template's `armor`, before modifiers.
typedef struct Armor {
    Num physical, magical, poison;
    Num incoming, magical_incoming;
    CounterValues declared; // against the game's own kinds, by DamageType.armor_counter
} Armor;

// ---- Content ----

extern const Shape damage_type_shape, armor_shape;
extern const Codec damage_type_codec, damage_type_set_codec;

// const DamageType *, in content or in a state. Absent, it is physical.
#define DAMAGE_TYPE FIELD_CUSTOM, .codec = &damage_type_codec, .initial = 1
// DamageTypeSet. Absent, it is every kind.
#define DAMAGE_TYPES FIELD_CUSTOM, .codec = &damage_type_set_codec, .initial = 1

void damage_types_define(Loader *loader, DamageType built_in[BUILT_IN_DAMAGE_TYPE_COUNT]);
void damage_types_finish(Loader *loader); // works out which armour meets each, once their section is read

// The game's own kind of that name, or else the built-in one in any letter case, or else NULL.
const DamageType *damage_type_find(const Game *game, const char *name);
void damage_types_suggest(const Game *game, Suggestion *suggestion);

// ---- Arithmetic ----

Num damage_roll(Num min, Num max, uint64_t draw); // a real number above the lower, rounded up: 4 to 6 gives 5 or 6
Num damage_roll_evenly(Num min, Num max, uint64_t draw); // each whole number equally; with a fraction, any value

// What stands between one kind of damage and one victim.
typedef struct Resistance {
    int64_t stopped; // the share that armour stops, times NUM_ONE again so that nothing is rounded; below 0 it adds
    Num kind_incoming, incoming;
} Resistance;

#define WEAKNESS_LIMIT NUM(10) // armour against a declared kind goes down to minus this

// The value of the armour that meets a kind.
static inline Num armor_against(const Armor *armor, const DamageType *kind) {
    switch (kind->slot) {
    case ARMOR_PHYSICAL: return armor->physical;
    case ARMOR_MAGICAL: return armor->magical;
    case ARMOR_POISON: return armor->poison;
    case ARMOR_DECLARED: return counter_values_get(&armor->declared, kind->armor_counter);
    default: return 0;
    }
}

// `value` is armor_against, or that after modifiers. Piercing lowers armour to 0 at most, and only armour against a
// declared kind can be a weakness.
static inline Resistance resistance_make(const Armor *armor, const DamageType *kind, Num value, Num pierce) {
    if (value < 0)
        value = kind->slot == ARMOR_DECLARED ? int_max(value, -WEAKNESS_LIMIT) : 0;
    else if (kind->pierceable)
        value = int_max(value - pierce, 0);
    return (Resistance){.stopped = int_min(value * kind->share, NUM_ONE * NUM_ONE),
                        .kind_incoming = kind->slot == ARMOR_MAGICAL ? armor->magical_incoming : NUM_ONE,
                        .incoming = armor->incoming};
}

// For a template, where there is no entity to have modifiers.
static inline Resistance armor_resistance(const Armor *armor, const DamageType *kind, Num pierce) {
    return resistance_make(armor, kind, armor_against(armor, kind), pierce);
}

// What is left of a single hit, in whole points. Each multiplier rounds to the nearest, and armour as asked.
static inline Num resist_hit(Num amount, Resistance resistance, Rounding rounding) {
    if (resistance.kind_incoming != NUM_ONE) amount = num_mul_whole(amount, resistance.kind_incoming, ROUND_NEAREST);
    if (resistance.incoming != NUM_ONE) amount = num_mul_whole(amount, resistance.incoming, ROUND_NEAREST);
    const int64_t whole = NUM_ONE * NUM_ONE;
    const int64_t points = num_to_int(int_clamp(amount, 0, NUM_LIMIT), ROUND_NEAREST);
    return num_saturate(NUM(int_divide(points * (whole - resistance.stopped), whole, rounding)));
}

// What is left of an amount, to four places.
Num resist_exactly(Num amount, Resistance resistance);

#endif

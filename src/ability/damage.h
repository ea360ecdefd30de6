// Damage and healing as every ruleset has them: their words' fields, armour after modifiers, immunity, the fractions
// of damage over time, and shields. When a hit lands, and what it sets off, is the ruleset's.
#ifndef SAND_ABILITY_DAMAGE_H
#define SAND_ABILITY_DAMAGE_H
#include "ability/run/status.h"

// ---- Content ----

// The argument of `damage`. A ruleset that adds fields starts its own struct with this one.
typedef struct DamageEffect {
    const DamageType *kind;
    Expression min, max, pierce;
    bool has_kind; // `kind` is written, and not physical by default
    bool is_fixed; // `min` and `max` are written alike, so nothing is rolled
} DamageEffect;

// The argument of `heal`.
typedef struct HealEffect {
    Expression amount;
} HealEffect;

// The first is a base for a ruleset's own shape, and the second is that with an amount required.
extern const Shape damage_base_shape, damage_effect_shape, heal_effect_shape;

// `immune: [poison, chilled]`: damage kinds and statuses.
typedef struct Immunity {
    DamageTypeSet kinds;
    Statuses statuses;
} Immunity;

extern const Codec immunity_codec;
#define IMMUNITY FIELD_CUSTOM, .codec = &immunity_codec

bool immunity_has_status(const Immunity *immunity, const Status *status);

// Five rows for a ruleset's table of stats, from index `first`. They read Language.armor_of.
#define ARMOR_STAT_ROWS(first)                                                                                 \
    [first] = {"physical_armor", "The share of physical damage that it stops.", armor_get_physical,            \
               .modifiable = true},                                                                            \
    {"magical_armor", "The share of magical damage that it stops.", armor_get_magical, .modifiable = true},    \
    {"poison_armor", "The share of poison damage that it stops.", armor_get_poison, .modifiable = true},       \
    {"incoming", "Multiplies all damage to it.", armor_get_incoming, .modifiable = true}, {                    \
        "magical_incoming", "Multiplies magical damage to it.", armor_get_magical_incoming, .modifiable = true \
    }

enum { ARMOR_STAT_INCOMING = 3, ARMOR_STAT_MAGICAL_INCOMING, ARMOR_STAT_COUNT }; // places among those rows

StatGetter armor_get_physical, armor_get_magical, armor_get_poison, armor_get_incoming, armor_get_magical_incoming;

void armor_stats_find(AbilityGame *game); // fills in AbilityGame.armor_stats

// ---- Play ----

// An even roll, not rounded. It draws a random number only if the two ends differ.
Num damage_effect_roll(Firing *firing, const DamageEffect *damage);
Num damage_effect_pierce(Firing *firing, const DamageEffect *damage); // from 0 to 1

// One that is about to take damage. `armor` is its template's.
typedef struct DamageVictim {
    Id id;
    const Bearer *bearer;
    const Armor *armor;
} DamageVictim;

// Damage after the attacker's side of it is worked out. The ruleset has tested immunity.
typedef struct IncomingDamage {
    const DamageType *kind;
    Num amount, pierce;
    Rounding rounding; // of what armour leaves of a single hit
    bool is_pulse;     // it is damage over time, which is never rounded: the victim carries the fraction
} IncomingDamage;

Resistance modified_resistance(State *state, DamageVictim victim, const DamageType *kind, Num pierce);

// Its armour against one kind, after statuses. It changes nothing, so previews and bots may ask.
static inline Resistance victim_resistance(State *state, DamageVictim victim, const DamageType *kind, Num pierce) {
    const bool is_plain = !(victim.bearer->modified & ((const AbilityGame *)state->game)->armor_stat_bits);
    if (is_plain && kind->slot != ARMOR_DECLARED) return armor_resistance(victim.armor, kind, pierce);
    return modified_resistance(state, victim, kind, pierce);
}

// Adds a pulse to the fraction that the entity carries, and returns the whole points that have added up.
Num pulse_land(State *state, Id entity, PulseKind kind, Num amount);

// What gets through the bearer's shields, which absorb in the order given. A spent shield takes its status with it.
Num shields_absorb(State *state, Id bearer, uint32_t kind_bit, Num amount);

// The health that the victim is to lose, after armour, the fraction that it carries and its shields.
static ALWAYS_INLINE Num damage_receive(State *state, DamageVictim victim, IncomingDamage damage) {
    const Resistance resistance = victim_resistance(state, victim, damage.kind, damage.pierce);
    const Num amount = damage.is_pulse
                           ? pulse_land(state, victim.id, PULSE_DAMAGE, resist_exactly(damage.amount, resistance))
                           : resist_hit(damage.amount, resistance, damage.rounding);
    return victim.bearer->triggers & BEARER_SHIELDED ? shields_absorb(state, victim.id, damage.kind->bit, amount)
                                                     : amount;
}

// The health that an entity is to gain: at most what it is missing.
Num healing_receive(State *state, Id entity, Num amount, Num missing, bool is_pulse);

// Lowers for good the armour that a kind meets, to 0 at least. For a kind that meets none, it is physical armour.
void armor_shred(State *state, Id entity, const DamageType *kind, Num amount);

#endif

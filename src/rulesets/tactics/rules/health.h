// Damage and healing. A single hit is rounded to whole points. A pulse, from an ability that fires in every round or
// turn, is not: its victim carries the fraction.
#ifndef SAND_TACTICS_RULES_HEALTH_H
#define SAND_TACTICS_RULES_HEALTH_H
#include "rulesets/tactics/rules/words.h"

void tactics_deal_damage(Firing *firing, const void *argument); // a TacticsDamage
void tactics_heal(Firing *firing, const void *argument);        // a HealEffect

// What the victim would lose on average, before its shields. It rolls nothing.
Num tactics_mean_damage(Firing *firing, const DamageEffect *damage, const TacticsUnit *victim, bool is_pulse);

static inline bool unit_is_immune_to(const TacticsUnit *unit, const DamageType *kind) {
    return damage_types_have(unit->template->immune.kinds, kind);
}

#endif

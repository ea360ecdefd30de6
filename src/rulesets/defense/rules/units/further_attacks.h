// The timers and targets of a unit's ranged attacks after the first, which is in the unit itself.
#ifndef SAND_DEFENSE_RULES_UNITS_FURTHER_ATTACKS_H
#define SAND_DEFENSE_RULES_UNITS_FURTHER_ATTACKS_H
#include "rulesets/defense/rules/units/unit.h"

typedef struct FurtherAttack {
    Id owner;
    uint32_t number; // as template_attack takes it, so from 1
    Id target;
    AttackCycle cycle;
} FurtherAttack;

// Orders attacks by owner, and then by number.
static inline uint64_t attack_key(Id owner, uint32_t number) {
    return (uint64_t)owner << 32 | number;
}

// Makes room for those of one more unit, so that further_attacks_match cannot fail. False after state_fail.
bool further_attacks_reserve(Battle *battle, const Template *template);
// Gives the unit one for each further attack of its template. Those that it had keep their timers.
void further_attacks_match(Battle *battle, const Unit *unit);
void further_attacks_prune(Battle *battle); // drops those of units that have gone
// The first of the unit's; the others follow it. Its template has some.
FurtherAttack *further_attacks_of(const Battle *battle, const Unit *unit);

static inline AttackCycle *attack_cycle(const Battle *battle, Unit *unit, uint32_t number) {
    return number ? &further_attacks_of(battle, unit)[number - 1].cycle : &unit->ranged;
}

static inline Id *attack_target(const Battle *battle, Unit *unit, uint32_t number) {
    return number ? &further_attacks_of(battle, unit)[number - 1].target : &unit->target;
}

#endif

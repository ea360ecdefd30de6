// The cooldowns of a unit's attacks and of a spell: starting one, and keeping it in step with modifiers.
#ifndef SAND_DEFENSE_RULES_UNITS_COOLDOWNS_H
#define SAND_DEFENSE_RULES_UNITS_COOLDOWNS_H
#include "rulesets/defense/rules/units/unit.h"

// Of its ranged attack or, for a spell, of its casts, before modifiers.
static inline Period template_cooldown(const Template *template) {
    if (template->spell) return template->spell->cooldown;
    return template->ranged ? template->ranged->cooldown : 0;
}

// Starts an attack: its cooldown, and its wind-up if it has one. True if it lands at once. `target` is for the event.
bool attack_start(Battle *battle, const Unit *unit, AttackCycle *cycle, const Attack *attack, FinePeriod period,
                  const Unit *target);
void attacks_interrupt(Battle *battle, Unit *unit); // its wind-ups end, and its beams let go

void cooldowns_rescale(Battle *battle, Unit *unit); // after its modifiers may have changed
void cooldowns_adopt(Battle *battle, Unit *unit);   // after an upgrade, which keeps the times of its next attacks
void cooldowns_restore(Battle *battle, Unit *unit); // after a snapshot is read

#endif

// What sets abilities off: things that happen to a unit, events, and the passing of time.
#ifndef SAND_DEFENSE_RULES_ABILITIES_TRIGGERS_H
#define SAND_DEFENSE_RULES_ABILITIES_TRIGGERS_H
#include "rulesets/defense/rules/abilities/firing.h"

// Queues the unit's abilities that have this trigger, and then those of its statuses.
void trigger_unit(Battle *battle, const Unit *unit, int32_t trigger, const TriggerCause *cause);

// The same by its id, which may be 0 or that of a unit that has gone.
static inline void trigger_on(Battle *battle, Id id, int32_t trigger, const TriggerCause *cause) {
    const Unit *unit = id ? unit_find(battle, id) : NULL;
    if (unit && ((unit->template->abilities.triggers | unit->bearer.triggers) >> trigger) & 1)
        trigger_unit(battle, unit, trigger, cause);
}

void battle_hear(State *state, const Event *event); // the same for `event` abilities

// Each of these also runs what it queues.
void statuses_pulse(Battle *battle);             // the `every` and `ongoing` abilities of statuses
void owned_abilities_pulse(Battle *battle);      // the `every`, `ongoing` and `spawn` abilities of units and the level
void owned_abilities_fire_ready(Battle *battle); // their `ready` abilities

void statuses_expire(Battle *battle);
void statuses_tidy(Battle *battle, bool at_once); // closes the gaps that they leave, or only once there are many
int32_t status_next_pulse(Battle *battle, const Attachment *entry); // after this tick; 0 if that may be in any

#endif

// When abilities fire. What an ability sets off waits in a queue, and the whole cascade runs before the outcome is
// checked.
#ifndef SAND_TACTICS_RULES_FIRING_H
#define SAND_TACTICS_RULES_FIRING_H
#include "rulesets/tactics/rules/state.h"

// Walks a unit's abilities with one trigger: its template's, and then those of its statuses as they were given.
// Nothing may fire during the walk.
typedef struct AbilityWalk {
    const TacticsUnit *unit;
    int32_t trigger;
    const Abilities *abilities;
    uint32_t index;
    uint32_t link; // of the status that has them, or 0
} AbilityWalk;

AbilityWalk tactics_walk(const TacticsUnit *unit, int32_t trigger);
bool tactics_walk_next(Tactics *tactics, AbilityWalk *walk, PendingAbility *out);

PendingAbility tactics_unit_pending(Tactics *tactics, const TacticsUnit *unit, const Ability *ability);
PendingAbility tactics_status_pending(Tactics *tactics, const Attachment *attachment, const Ability *ability);
PendingAbility tactics_ground_pending(Tactics *tactics, const GroundInstance *instance, const Ability *ability,
                                      Id triggerer);
PendingAbility tactics_level_pending(Tactics *tactics, const Ability *ability);

void tactics_queue(Tactics *tactics, const PendingAbility *pending);
void tactics_queue_unit(Tactics *tactics, Id id, int32_t trigger, Subject triggerer, const Event *event);
void tactics_queue_grounds_under(Tactics *tactics, const TacticsUnit *unit, int32_t trigger); // those under it
void tactics_queue_enter(Tactics *tactics, const TacticsUnit *unit); // those of its tile's grounds, and then its own
void tactics_hear(State *state, const Event *event);

void tactics_begin_cooldown(Tactics *tactics, Firing *firing);

// Whether abilities with this trigger deal damage and healing over time, whose fractions the victim carries.
bool tactics_is_pulse(const Tactics *tactics, int32_t trigger);

// Runs whatever is queued, as one cascade, and checks whether the game is over. Call it after anything that an ability
// may react to.
void tactics_resolve(Tactics *tactics);

// Each of these fires abilities at once, and resolves after each.

// If its cooldown is over and its `if` holds.
void tactics_fire(Tactics *tactics, PendingAbility *pending);
// One that a command's check has found to be ready.
void tactics_fire_checked(Tactics *tactics, PendingAbility *pending);
// One whose cooldown has begun already: a strike, or what was announced.
void tactics_fire_paid(Tactics *tactics, PendingAbility *pending);
void tactics_fire_ground(Tactics *tactics, uint32_t link, int32_t trigger, Id triggerer);
// The grounds on a unit's tile, for as long as the unit stays there.
void tactics_fire_grounds_under(Tactics *tactics, Id id, int32_t trigger);
// The level's abilities, and then every unit's.
void tactics_fire_all(Tactics *tactics, int32_t trigger);

#endif

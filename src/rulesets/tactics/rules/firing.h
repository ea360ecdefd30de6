// When abilities fire. What an ability sets off waits in a queue, and the whole cascade runs before the game is judged.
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
void tactics_hear(State *state, const Event *event);

// Runs whatever is queued, as one cascade, and judges the game. Call it after anything that a rule may react to.
void tactics_resolve(Tactics *tactics);

// Each fires at once and then resolves. The first tests `if` and the cooldown, and the second follows a command's
// check.
void tactics_fire(Tactics *tactics, PendingAbility *pending);
void tactics_fire_checked(Tactics *tactics, PendingAbility *pending);
void tactics_fire_ground(Tactics *tactics, uint32_t link, int32_t trigger, Id triggerer);
void tactics_fire_grounds_under(Tactics *tactics, Id id, int32_t trigger); // those under a unit, while it stays there
void tactics_fire_all(Tactics *tactics, int32_t trigger);                  // the level's, and then every unit's

#endif

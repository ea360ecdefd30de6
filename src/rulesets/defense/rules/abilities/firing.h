// The queue of firings. Queuing one is safe anywhere; running the queue may spawn and remove units.
#ifndef SAND_DEFENSE_RULES_ABILITIES_FIRING_H
#define SAND_DEFENSE_RULES_ABILITIES_FIRING_H
#include "rulesets/defense/rules/units/unit.h"

// What set an ability off.
typedef struct TriggerCause {
    Id triggerer, victim;
    Num amount;       // read as `event.value`
    const Spot *spot; // where it happens; by default at the victim, or else at the owner
    bool is_reaction; // as in PendingFiring
} TriggerCause;

// The owner is NULL for the level. `victim` may be other than the cause's, which decides where it happens.
PendingFiring pending_ranked(const Battle *battle, const Unit *owner, const Ability *ability, const TriggerCause *cause,
                             int32_t rank, Id victim);

static inline PendingFiring pending_of(const Battle *battle, const Unit *owner, const Ability *ability,
                                       const TriggerCause *cause) {
    return pending_ranked(battle, owner, ability, cause, 0, cause->victim);
}

// What the ability language runs. It points to `event`, which this fills in with the cause.
Firing pending_firing(Battle *battle, const PendingFiring *pending, Event *event);
bool pending_is_allowed(Battle *battle, const PendingFiring *pending); // by its `if`
void pending_queue(Battle *battle, const PendingFiring *pending);
void pending_for_host(Firing *asked, Id target); // Language.host_apply

// Runs the queue until it is empty. A cascade is what counts towards the limit on loops.
void triggers_drain(Battle *battle, bool each_is_a_new_cascade);

static inline void triggers_run(Battle *battle) {
    if (battle->triggered.count) triggers_drain(battle, true);
}

// For the damage stage, which counts a hit and all that follows from it as one cascade.
static inline void triggers_continue(Battle *battle) {
    if (battle->triggered.count || battle->following.count) triggers_drain(battle, false);
}

// A link of the running firing's chain: its event, or its event and its effects that many ticks from now.
void chain_link_announce(const Firing *firing, Subject subject, Subject previous, int32_t hop);
void chain_link_defer(const Firing *firing, Subject subject, Subject previous, int32_t hop, int32_t ticks);

struct DamageRequest;

void triggers_defer(Battle *battle); // puts off all that is queued to the next step
void delayed_run(Battle *battle);    // the firings whose delay is over
void on_hit_apply(Battle *battle, const struct DamageRequest *request, Num amount);
bool summons_are_pending(const Battle *battle); // an enemy is still to be summoned, which holds back victory
Spot subject_spot(const Battle *battle, Subject subject);

#endif

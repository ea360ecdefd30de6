// The effect `summon`, and the bodies that it raises.
#ifndef SAND_DEFENSE_RULES_ABILITIES_SUMMONS_H
#define SAND_DEFENSE_RULES_ABILITIES_SUMMONS_H
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/outcomes.h"

extern const Shape defense_summon_shape;

void summon_apply(Firing *firing, const void *argument);

Body *subject_body(Battle *battle, Subject subject); // NULL if it is no body
// Drops the bodies that have decayed or been raised, and frees those whose raiser has gone.
void bodies_decay(Battle *battle);

// The first tick in which it may be dropped. One that is reserved depends on its raiser, and so is always watched.
static inline int32_t body_due(const Body *body) {
    return body->riser ? 0 : body->until;
}

#endif

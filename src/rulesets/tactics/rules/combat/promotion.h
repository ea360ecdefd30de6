// Experience, which is an ordinary counter, and the promotions that it earns.
#ifndef SAND_TACTICS_RULES_COMBAT_PROMOTION_H
#define SAND_TACTICS_RULES_COMBAT_PROMOTION_H
#include "rulesets/tactics/rules/state.h"

// Adds to the experience of a living actor, unless the unit that it comes from is its ally.
void tactics_award_experience(Tactics *tactics, Id id, const TacticsUnit *from, Num amount);

// Has the unit's experience looked at when the present cascade, or fight, is over.
static inline void tactics_note_promotable(Tactics *tactics, Subject subject) {
    const TacticsUnit *unit = tactics_game(tactics)->experience ? tactics_unit(tactics, subject) : NULL;
    if (unit && unit->template->promotion) tactics_push_id(tactics, &tactics->promotable, unit->id);
}

void tactics_promote_those_due(Tactics *tactics);

// False, with nothing done, if the unit is no actor or the template could not stand where it does.
bool tactics_promote(Tactics *tactics, TacticsUnit *unit, const TacticsTemplate *template);

#endif

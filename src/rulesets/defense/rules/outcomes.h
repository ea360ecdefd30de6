// How enemies and battles end: kills, leaks, victory and defeat.
#ifndef SAND_DEFENSE_RULES_OUTCOMES_H
#define SAND_DEFENSE_RULES_OUTCOMES_H
#include "rulesets/defense/rules/battle.h"

// What a killed enemy leaves, in a game with an ability that looks for bodies.
typedef struct Body {
    const Template *template;
    Spot spot;
    int32_t until; // the tick in which it decays, or 0 once it is used up
    Id riser;      // the summon that is being raised from it, which reserves it; or 0
} Body;

void deaths_resolve(Battle *battle);
void leaks_resolve(Battle *battle);
void outcome_decide(Battle *battle);

static inline bool outcome_may_be_decided(const Battle *battle) {
    return !battle->enemy_count || battle->lives <= 0 || battle_now(battle) >= battle_tick_limit(battle) ||
           game_has_endings(battle->state.game);
}

#endif

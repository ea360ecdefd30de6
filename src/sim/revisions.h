// Every rule that has been corrected. A recording plays under the revision of the rules that made it, so each
// correction leaves one branch, named here, that keeps the earlier reading. Content always gets today's rules.
#ifndef SAND_SIM_REVISIONS_H
#define SAND_SIM_REVISIONS_H
#include "sim/game.h"

// Of the built-in rulesets. It rises once in each release that changes a rule or the hash.
enum { FIRST_REVISION = 1, RULES_REVISION = 2 };

// Each value is the last revision that has the earlier reading.
typedef enum EarlierRule {
    // Each cooldown, spawn interval and delay between repeats was rounded to whole ticks or rounds. A modifier left a
    // running cooldown alone, and a wind-up longer than the cooldown held the next attack back.
    EARLIER_WHOLE_TICK_TIMERS = 1,
    // Each pulse of damage or healing over time, and each `add` to a whole-number stat, was rounded by itself.
    EARLIER_ROUNDED_PULSES = 1,
    // In a game of turns, a roll between two whole numbers never gave the lower one.
    EARLIER_ROLLS_SKIP_LOWEST = 1,
    // In tactics, a cost, a lifetime or a ground's turns was rounded down, so a half was free or for ever.
    EARLIER_FRACTIONS_DROPPED = 1,
    // In tactics, a move chose among the cheapest paths by row and column alone.
    EARLIER_PATHS_IGNORE_HARM = 1,
    // In tactics, the `if` of a unit's `enter` ability did not see the traits of the tile entered.
    EARLIER_ENTER_IGNORES_TILE = 1,
    // The damage of a counter-attack set off another counter-attack.
    EARLIER_COUNTERED_COUNTERS = 1,
    // `chance` was rolled once for a firing, with `target.` read from its user.
    EARLIER_CHANCE_READS_USER = 1,
    // `target.` in an ability's `if` read its user, and not the victim of the hit or kill.
    EARLIER_IF_READS_USER = 1,
    // A summon, a shot or a delayed ability read the stats and counters of an entity that had gone as 0.
    EARLIER_DEAD_OWNER_READS_ZERO = 1,
    // A card's own effects could reshuffle it from the discard pile and draw it, or a spell's could take it back.
    EARLIER_SPELL_DRAWS_ITSELF = 1,
    // In a card game, `damage: {max: 5}` was the largest of one number, and not a roll up to 5.
    EARLIER_CARD_DAMAGE_FIXED = 1,
    // A die roll and the answer to a choice had no event.
    EARLIER_UNLOGGED_ROLLS_AND_CHOICES = 1,
    // `redirect` did nothing to a card that was about to take effect.
    EARLIER_PLAYS_KEEP_TARGET = 1,
    // In tower defence, the event of a change that an ability made to `state.gold` did not name its owner.
    EARLIER_UNCAUSED_GOLD = 1,
    // In tower defence, what a projectile summoned was the projectile's own, and its shooter had no credit for it.
    EARLIER_SHOTS_OWN_SUMMONS = 1,
    // In tower defence, nothing noted that a wave was cleared, and there was no event for it.
    EARLIER_UNNOTED_CLEARING = 1,
    // In tower defence, a unit's health and cooldowns were adjusted between statuses that ended in one step.
    EARLIER_STATUSES_END_SINGLY = 1,
} EarlierRule;

static inline bool game_keeps(const Game *game, EarlierRule rule) {
    return game->revision <= (uint32_t)rule;
}

#endif

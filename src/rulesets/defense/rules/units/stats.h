// The stats of units, with their modifiers applied.
#ifndef SAND_DEFENSE_RULES_UNITS_STATS_H
#define SAND_DEFENSE_RULES_UNITS_STATS_H
#include "ability/run/fractions.h"
#include "rulesets/defense/rules/units/unit.h"

// In the order of the table in stats.c.
enum {
    DEFENSE_STAT_HEALTH,
    DEFENSE_STAT_MAX_HEALTH,
    DEFENSE_STAT_SPEED,
    DEFENSE_STAT_RANGE,
    DEFENSE_STAT_COOLDOWN,
    DEFENSE_STAT_MELEE_COOLDOWN,
    DEFENSE_STAT_OUTPUT,
    DEFENSE_STAT_DAMAGE,
    DEFENSE_STAT_ARMOR,
    DEFENSE_STAT_MAGICAL_ARMOR,
    DEFENSE_STAT_POISON_ARMOR,
    DEFENSE_STAT_INCOMING,
    DEFENSE_STAT_MAGICAL_INCOMING,
    DEFENSE_STAT_EVASION,
    DEFENSE_STAT_BOUNTY,
    DEFENSE_STAT_REMAINING,
    DEFENSE_STAT_LEVEL,
    DEFENSE_STAT_XP,
    DEFENSE_STAT_INVESTED,
    DEFENSE_STAT_AGE,
    DEFENSE_STAT_X,
    DEFENSE_STAT_Y,
    DEFENSE_STAT_MELEE_EVASION,
    DEFENSE_STAT_COUNT
};

enum { DEFENSE_STATE_STAT_COUNT = 9 };
extern const Stat defense_stats[DEFENSE_STAT_COUNT], defense_state_stats[DEFENSE_STATE_STAT_COUNT];

// A stat with its modifiers, kept from 0 to `most`. `plain` is the template's value.
static inline Num unit_resolved_stat(Battle *battle, const Unit *unit, uint32_t stat, Num plain, Num most) {
    if (!((unit->bearer.modified >> stat) & 1)) return plain;
    return int_clamp(stat_value(&battle->state, unit->id, &defense_stats[stat]), 0, most);
}

static inline Num unit_range(Battle *battle, const Unit *unit) {
    return unit_resolved_stat(battle, unit, DEFENSE_STAT_RANGE, unit->template->ranged->range, COORDINATE_LIMIT);
}

Num further_attack_range(Battle *battle, const Unit *unit, uint32_t number);
FinePeriod further_attack_period(Battle *battle, const Unit *unit, uint32_t number);

// Of any of its ranged attacks. The modifiers of `range` act on each.
static inline Num unit_attack_range(Battle *battle, const Unit *unit, uint32_t number) {
    return number ? further_attack_range(battle, unit, number) : unit_range(battle, unit);
}

static inline Num unit_output(Battle *battle, const Unit *unit) {
    return unit_resolved_stat(battle, unit, DEFENSE_STAT_OUTPUT, unit->template->output, MULTIPLIER_LIMIT);
}

static inline Num unit_damage_bonus(Battle *battle, const Unit *unit) {
    return stat_resolved(&battle->state, unit->id, &unit->bearer, DEFENSE_STAT_DAMAGE, 0);
}

// The period of a time that is read to eight places.
static inline FinePeriod battle_fine_period(const Battle *battle, int64_t fine_seconds) {
    const FinePeriod period = int_clamp(fine_seconds, 0, SECONDS_LIMIT * NUM_ONE) * battle_rules(battle)->tick_rate;
    // What a stat shows as 0 is one a tick, which also bounds the attacks in a tick.
    return fine_seconds < NUM_ONE / 2 ? FINE_TICK : period;
}

// The period of its attacks or casts, with modifiers. `plain` is the template's.
static inline FinePeriod unit_cooldown(Battle *battle, const Unit *unit, uint32_t stat, Period plain) {
    if (!((unit->bearer.modified >> stat) & 1)) return period_fine(plain);
    if (game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS))
        return period_fine(battle_period(battle, stat_value(&battle->state, unit->id, &defense_stats[stat])));
    return battle_fine_period(battle, stat_value_fine(&battle->state, unit->id, &defense_stats[stat]));
}

static inline FinePeriod unit_attack_period(Battle *battle, const Unit *unit, uint32_t number) {
    if (number) return further_attack_period(battle, unit, number);
    return unit_cooldown(battle, unit, DEFENSE_STAT_COOLDOWN, unit->template->ranged->cooldown);
}

Num unit_speed(Battle *battle, const Unit *unit); // 0 while it is held or stunned

#endif

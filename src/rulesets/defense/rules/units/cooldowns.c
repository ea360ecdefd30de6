// The cooldowns of attacks and spells.
#include "rulesets/defense/rules/units/cooldowns.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

static FinePeriod ranged_period(Battle *battle, const Unit *unit) {
    return unit_cooldown(battle, unit, DEFENSE_STAT_COOLDOWN, template_cooldown(unit->template));
}

static FinePeriod melee_period(Battle *battle, const Unit *unit) {
    const Attack *melee = unit->template->melee;
    return unit_cooldown(battle, unit, DEFENSE_STAT_MELEE_COOLDOWN, melee ? melee->cooldown : 0);
}

void attacks_interrupt(Battle *battle, Unit *unit) {
    unit->melee.lands_at = unit->ranged.lands_at = unit->ranged.locked_at = 0;
    for (uint32_t i = 1; i < template_attack_count(unit->template); i++) {
        AttackCycle *cycle = attack_cycle(battle, unit, i);
        cycle->lands_at = cycle->locked_at = 0;
    }
}

bool attack_start(Battle *battle, const Unit *unit, AttackCycle *cycle, const Attack *attack, FinePeriod period,
                  const Unit *target) {
    const int32_t now = battle_now(battle);
    timer_restart(&cycle->cooldown, now, period);
    int32_t windup = attack->windup;
    // A wind-up never holds back the next attack, or it would cap every haste.
    if (windup && !game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS))
        windup = (int32_t)int_min(windup, cycle->cooldown.ready_at - now);
    cycle->lands_at = windup ? now + windup : 0;
    if (state_hears(&battle->state, EVENT_ATTACK_STARTED))
        unit_emit_value(battle, EVENT_ATTACK_STARTED, unit, target, battle_seconds(battle, windup));
    return !windup;
}

static void rescale_attack(AttackCycle *cycle, int32_t now, FinePeriod period) {
    if (period == cycle->cooldown.period) return;
    timer_rescale(&cycle->cooldown, now, period);
    cycle->lands_at = (int32_t)int_min(cycle->lands_at, cycle->cooldown.ready_at);
}

void cooldowns_rescale(Battle *battle, Unit *unit) {
    if (game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS)) return;
    const int32_t now = battle_now(battle);
    if (timer_is_running(&unit->ranged.cooldown, now)) rescale_attack(&unit->ranged, now, ranged_period(battle, unit));
    if (timer_is_running(&unit->melee.cooldown, now)) rescale_attack(&unit->melee, now, melee_period(battle, unit));
    for (uint32_t i = 1; i <= unit->template->further.count; i++) {
        AttackCycle *cycle = attack_cycle(battle, unit, i);
        if (timer_is_running(&cycle->cooldown, now)) rescale_attack(cycle, now, unit_attack_period(battle, unit, i));
    }
    if (unit->template->abilities.count) owned_abilities_rescale(battle, unit);
}

void cooldowns_adopt(Battle *battle, Unit *unit) {
    unit->ranged.cooldown.period = unit->template->ranged ? ranged_period(battle, unit) : 0;
    unit->melee.cooldown.period = unit->template->melee ? melee_period(battle, unit) : 0;
    for (uint32_t i = 0; i < template_attack_count(unit->template); i++) {
        AttackCycle *cycle = attack_cycle(battle, unit, i);
        if (i) cycle->cooldown.period = unit_attack_period(battle, unit, i);
        if (!template_attack(unit->template, i)->beam) cycle->locked_at = 0;
    }
}

// A snapshot of the first revision says when a cooldown ends, but not how long it is.
void cooldowns_restore(Battle *battle, Unit *unit) {
    const Template *template = unit->template;
    Timer *shot = &unit->ranged.cooldown, *values = &unit->melee.cooldown;
    const int32_t now = battle_now(battle);
    const bool shot_is_running = template->spell ? shot->ready_at > now + 1 : template->ranged && shot->ready_at > now;
    if (shot_is_running && !shot->period) shot->period = ranged_period(battle, unit);
    if (template->melee && values->ready_at > now && !values->period) values->period = melee_period(battle, unit);
}

// The cooldowns of attacks and spells.
#include "rulesets/defense/rules/cooldowns.h"

#include "rulesets/defense/rules/abilities/firing.h"

static Period shot_period(Battle *battle, const Unit *unit) {
    return unit_cooldown(battle, unit, STAT_COOLDOWN, template_cooldown(unit->template));
}

static Period blow_period(Battle *battle, const Unit *unit) {
    const Attack *melee = unit->template->melee;
    return unit_cooldown(battle, unit, STAT_MELEE_COOLDOWN, melee ? melee->cooldown : 0);
}

bool swing_start(Battle *battle, Unit *unit, Swing *swing, const Attack *attack, const Unit *target) {
    const int32_t now = battle_now(battle);
    const uint32_t stat = swing == &unit->shot ? STAT_COOLDOWN : STAT_MELEE_COOLDOWN;
    timer_restart(&swing->cooldown, now, unit_cooldown(battle, unit, stat, attack->cooldown));
    int32_t windup = attack->windup;
    // A wind-up never holds back the next attack, or it would cap every haste.
    if (windup && !game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS))
        windup = (int32_t)int_min(windup, swing->cooldown.ready_at - now);
    swing->lands_at = windup ? now + windup : 0;
    if (state_hears(&battle->state, EVENT_ATTACK_STARTED))
        unit_emit_value(battle, EVENT_ATTACK_STARTED, unit, target, battle_seconds(battle, windup));
    return !windup;
}

static void rescale_swing(Swing *swing, int32_t now, Period period) {
    if (period == swing->cooldown.period) return;
    timer_rescale(&swing->cooldown, now, period);
    swing->lands_at = (int32_t)int_min(swing->lands_at, swing->cooldown.ready_at);
}

void cooldowns_rescale(Battle *battle, Unit *unit) {
    if (game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS)) return;
    const int32_t now = battle_now(battle);
    if (timer_is_running(&unit->shot.cooldown, now)) rescale_swing(&unit->shot, now, shot_period(battle, unit));
    if (timer_is_running(&unit->blow.cooldown, now)) rescale_swing(&unit->blow, now, blow_period(battle, unit));
    if (unit->template->abilities.count) talents_rescale(battle, unit);
}

void cooldowns_adopt(Battle *battle, Unit *unit) {
    unit->shot.cooldown.period = unit->template->ranged ? shot_period(battle, unit) : 0;
    unit->blow.cooldown.period = unit->template->melee ? blow_period(battle, unit) : 0;
}

// A snapshot of the first revision says when a cooldown ends, but not how long it is.
void cooldowns_restore(Battle *battle, Unit *unit) {
    const Template *template = unit->template;
    Timer *shot = &unit->shot.cooldown, *blow = &unit->blow.cooldown;
    const int32_t now = battle_now(battle);
    const bool shot_is_running = template->spell ? shot->ready_at > now + 1 : template->ranged && shot->ready_at > now;
    if (shot_is_running && !shot->period) shot->period = shot_period(battle, unit);
    if (template->melee && blow->ready_at > now && !blow->period) blow->period = blow_period(battle, unit);
}

// The defender's choice of weapon, the order of strikes, and the end of a fight.
#include "rulesets/tactics/rules/combat/fights.h"

#include "ability/run/draws.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/promotion.h"

static const FightSettings *fighter_settings(const Fighter *fighter) {
    static const FightSettings unarmed = {0};
    const Ability *weapon = fighter->weapon.firing.ability;
    return weapon ? tactics_ability(weapon)->fight : &unarmed;
}

// The weapon, aimed at the opponent. The fight may have been copied from another state.
static PendingAbility fighter_weapon(Tactics *tactics, int32_t side) {
    PendingAbility weapon = tactics->fight.sides[side].weapon;
    weapon.firing.state = tactics_state(tactics);
    weapon.firing.chosen = tactics->fight.sides[!side].unit;
    weapon.firing.candidate = weapon.firing.chosen;
    return weapon;
}

static Fighter armed_fighter(const UnitAction *action) {
    return (Fighter){.unit = action->pending.firing.self,
                     .weapon = action->pending,
                     .range = action->range,
                     .min_range = action->min_range};
}

// It answers with the first weapon of that kind that it could aim at the attacker.
static Fighter arm_defender(Tactics *tactics, const TacticsUnit *defender, const TacticsUnit *attacker, Word kind) {
    AbilityWalk walk = tactics_walk(defender, TRIGGER_ACTIVATE);
    for (UnitAction action; tactics_next_action(tactics, &walk, false, &action);) {
        const FightSettings *settings = action.ability->fight;
        if (!settings || !settings->counters || settings->kind != kind || action.unready) continue;
        if (tactics_aim(tactics, &action, attacker->tile) &&
            tactics_in_range(tactics, &action, defender->tile, attacker->tile))
            return armed_fighter(&action);
    }
    return (Fighter){.unit = defender->id};
}

static bool both_can_fight_on(const Tactics *tactics) {
    const Fighter *sides = tactics->fight.sides;
    return tactics_playing(tactics) && tactics_unit(tactics, sides[ATTACKER].unit) &&
           tactics_unit(tactics, sides[DEFENDER].unit);
}

static void end_fight(Tactics *tactics) {
    const TacticsUnit *attacker = tactics_unit(tactics, tactics->fight.sides[ATTACKER].unit);
    const TacticsUnit *defender = tactics_unit(tactics, tactics->fight.sides[DEFENDER].unit);
    tactics->fight = (Fight){0};
    if (attacker && defender) {
        tactics_award_experience(tactics, attacker->id, defender, defender->template->worth.fight);
        tactics_award_experience(tactics, defender->id, attacker, attacker->template->worth.fight);
    }
    tactics_resolve(tactics);
}

static void start_fight_round(Fight *fight) {
    for (int32_t side = ATTACKER; side <= DEFENDER; side++)
        fight->sides[side].strikes_left = fight->sides[side].strikes;
    fight->striker = fight->sides[fight->opener].strikes ? fight->opener : !fight->opener;
}

void tactics_start_fight(Tactics *tactics, const UnitAction *action) {
    Fight *fight = &tactics->fight;
    const Firing *firing = &action->pending.firing;
    const TacticsUnit *attacker = tactics_unit(tactics, firing->self);
    const TacticsUnit *defender = tactics_subject_unit(tactics, firing->chosen);
    // Paying may have killed the attacker.
    if (!attacker || !defender || attacker == defender) {
        tactics_resolve(tactics);
        return;
    }
    *fight = (Fight){.sides = {armed_fighter(action), {.unit = defender->id}}};
    fight->sides[DEFENDER] = arm_defender(tactics, defender, attacker, action->ability->fight->kind);
    for (int32_t side = ATTACKER; side <= DEFENDER; side++) {
        const FightSettings *settings = fighter_settings(&fight->sides[side]);
        PendingAbility weapon = fighter_weapon(tactics, side);
        fight->sides[side].strikes = expression_count(&weapon.firing, &settings->strikes, STRIKE_LIMIT);
        fight->rounds_left = (int32_t)int_max(fight->rounds_left, settings->rounds);
    }
    const bool defends_first =
        fighter_settings(&fight->sides[DEFENDER])->first_strike && !action->ability->fight->first_strike;
    fight->opener = defends_first ? DEFENDER : ATTACKER;
    start_fight_round(fight);
    tactics_emit(tactics, TACTICS_FIGHT_STARTED, attacker->id, defender->id, firing->ability->id, NO_TILE);
    tactics_resolve(tactics);
    if (!both_can_fight_on(tactics) || !fight->sides[fight->striker].strikes) end_fight(tactics);
}

Num tactics_hit_chance(Tactics *tactics, int32_t side) {
    const FightSettings *settings = fighter_settings(&tactics->fight.sides[side]);
    PendingAbility weapon = fighter_weapon(tactics, side);
    const TacticsUnit *target = tactics_unit(tactics, weapon.firing.chosen);
    const Num evasion =
        settings->ignores_evasion ? 0 : unit_stat(tactics, target, STAT_EVASION, target->template->evasion);
    return int_clamp(expression_value(&weapon.firing, &settings->accuracy) - evasion, 0, NUM_ONE);
}

void tactics_land_hit(Tactics *tactics, int32_t side) {
    PendingAbility weapon = fighter_weapon(tactics, side);
    tactics_fire_paid(tactics, &weapon);
}

// An earlier hit may have disarmed it, or pushed one of the two away.
static bool can_still_strike(const Tactics *tactics, int32_t side) {
    const Fighter *fighter = &tactics->fight.sides[side];
    const TacticsUnit *unit = tactics_unit(tactics, fighter->unit);
    const int32_t distance =
        tactics_distance(tactics, unit->tile, tactics_unit(tactics, tactics->fight.sides[!side].unit)->tile);
    return !(unit->bearer.flags & FLAG_DISARMED) && distance >= fighter->min_range && distance <= fighter->range;
}

static void roll_strike(Tactics *tactics, int32_t side) {
    PendingAbility weapon = fighter_weapon(tactics, side);
    Firing *firing = &weapon.firing;
    if (firing_chance(firing, tactics_hit_chance(tactics, side))) {
        tactics_land_hit(tactics, side);
        return;
    }
    tactics_emit(tactics, TACTICS_MISSED, firing->chosen, firing->self, firing->ability->id, NO_TILE);
    tactics_resolve(tactics);
}

void tactics_play_strike(Tactics *tactics) {
    Fight *fight = &tactics->fight;
    const int32_t side = fight->striker;
    assert(tactics_is_fighting(tactics) && fight->sides[side].strikes_left > 0);
    fight->sides[side].strikes_left--;
    if (can_still_strike(tactics, side)) roll_strike(tactics, side);
    if (fight->sides[!side].strikes_left) {
        fight->striker = !side;
    } else if (!fight->sides[side].strikes_left) {
        fight->rounds_left--;
        start_fight_round(fight);
    }
    if (!fight->rounds_left || !both_can_fight_on(tactics)) end_fight(tactics);
}

void tactics_finish_fight(Tactics *tactics) {
    while (tactics_is_fighting(tactics)) tactics_play_strike(tactics);
}

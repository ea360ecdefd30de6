// Paying for an action, and the three ways in which it takes effect.
#include "rulesets/tactics/rules/combat/uses.h"

#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/combat/fights.h"

// All of the cost but its points, which tactics_pay takes, as they are also time.
static void pay_resources(UnitAction *action) {
    if (!action->ability->cost.others.count) return;
    Price price = tactics_action_price(action);
    price.amounts[0] = 0;
    cost_pay(&action->pending.firing, &action->ability->cost, &price);
}

static void emit_ability_used(Tactics *tactics, const UnitAction *action) {
    const Firing *firing = &action->pending.firing;
    Event event =
        tactics_event(tactics, TACTICS_ABILITY_USED, firing->self, tactics_subject_id(tactics, firing->chosen));
    if (firing->chosen) tactics_locate_event(tactics, &event, tactics_subject_tile(tactics, firing->chosen));
    event.name = firing->ability->id;
    event.value = NUM(action->cost);
    event.flags |= SAND_HAS_VALUE;
    state_emit(tactics_state(tactics), event);
}

void tactics_begin_action(Tactics *tactics, UnitAction *action) {
    Firing *firing = &action->pending.firing;
    firing->state = tactics_state(tactics); // it may have been aimed in the state that this one is a copy of
    if (state_hears(firing->state, TACTICS_ABILITY_USED)) emit_ability_used(tactics, action);
    pay_resources(action);
    tactics_begin_cooldown(tactics, firing);
    if (action->ability->fight)
        tactics_start_fight(tactics, action);
    else if (action->ability->announced)
        tactics_announce(tactics, firing);
    else
        tactics_fire_paid(tactics, &action->pending);
}

void tactics_perform_action(Tactics *tactics, UnitAction *action) {
    tactics_begin_action(tactics, action);
    tactics_finish_fight(tactics);
}

// Checking, aiming and paying for an ability that a command fires.
#include "rulesets/defense/rules/abilities/use.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"

// What a command's check works out, and its commit acts on.
typedef struct AbilityUse {
    OwnedAbility *owned;
    PendingFiring pending;
    Price price;
    JsonWriter *detail; // a preview's open object, or NULL
} AbilityUse;

// Returns `reason` if the point is out of the ability's range.
static Word check_reach(Battle *battle, const AbilityUse *use, Firing *firing, Point point, Word reason) {
    const Expression *range = &defense_ability(firing->ability)->range;
    const Unit *owner = unit_find(battle, firing->self);
    if (!point_is_legal(point)) return refuse_because(use->detail, reason, "That is off the map");
    if (!owner || unit_role(owner) == ROLE_SPELL || !expression_is_given(range)) return 0;
    const Ellipse reach = battle_ellipse(battle, unit_position(battle, owner), expression_value(firing, range));
    if (ellipse_contains(&reach, point)) return 0;
    char radius[NUM_TEXT_SIZE];
    return refuse_because(use->detail, reason, "Too far: the range is %s", num_format(reach.radius, radius));
}

static Word aim_at_unit(Battle *battle, AbilityUse *use, Firing *firing, Id id) {
    const Unit *target = unit_find(battle, id);
    if (!target || !unit_can_be_aimed_at(battle, target, firing->seat))
        return refuse_because(use->detail, REASON_INVALID_TARGET, "That cannot be aimed at");
    const Word reason = check_reach(battle, use, firing, unit_position(battle, target), REASON_INVALID_TARGET);
    if (reason) return reason;
    if (target_is_chosen(firing->ability) && !ability_qualifies(firing, &firing->ability->where, id))
        return refuse_because(use->detail, REASON_INVALID_TARGET, "It cannot be used on %s",
                              template_name(target->template));
    use->pending.victim = id;
    use->pending.spot = unit_spot(battle, target);
    return 0;
}

// A target or a point moves the ability there. One whose target is `chosen` needs one of them.
static Word aim_use(Battle *battle, const Command *command, AbilityUse *use, Firing *firing) {
    if (command->target) return aim_at_unit(battle, use, firing, command->target);
    if (command->flags & SAND_HAS_POINT) {
        use->pending.spot = (Spot){.at = {command->x, command->y}};
        return check_reach(battle, use, firing, use->pending.spot.at, REASON_INVALID_POINT);
    }
    return target_is_chosen(firing->ability) ? refuse_because(use->detail, REASON_INVALID_TARGET, "It needs a target")
                                             : 0;
}

static Word plan_firing(Battle *battle, const Command *command, AbilityUse *use) {
    const int32_t wait = use->owned->cooldown.ready_at - (battle->moved + 1);
    if (!owned_ability_is_learnt(use->owned))
        return refuse_because(use->detail, REASON_NOT_AVAILABLE, "It has no rank yet");
    if (wait > 0) return refuse_until_ready(battle, use->detail, REASON_NOT_AVAILABLE, wait);
    use->pending = owned_ability_pending(battle, use->owned, &(TriggerCause){0});
    const Word refusal = command_check_seat(battle, command, unit_find(battle, use->owned->owner), use->detail);
    if (refusal) return refusal;
    if (battle_is_cooperative(battle)) use->pending.wallet = command->seat + 1;
    if (!pending_is_allowed(battle, &use->pending))
        return refuse_because(use->detail, REASON_NOT_AVAILABLE, "Its condition does not hold");
    Event event;
    Firing firing = pending_firing(battle, &use->pending, &event);
    const Cost *cost = &defense_ability(use->owned->ability)->cost;
    use->price = cost_price(&firing, cost);
    const Word reason = cost_check(&firing, cost, &use->price, use->detail);
    if (reason) return refuse_price(battle, command_seat(battle, command), use->detail, reason, &use->price);
    return aim_use(battle, command, use, &firing);
}

// With no entity, slot or cell, it is the level's own ability.
static Word plan_ability_use(Battle *battle, const Command *command, AbilityUse *use) {
    Unit *owner = unit_find(battle, command->entity);
    if (!command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL))) {
        const Word reason = tower_named(battle, command, &owner, use->detail);
        if (reason) return reason;
    }
    if (command->entity && (!owner || owner->seat != SEAT_PLAYER))
        return refuse_because(use->detail, REASON_UNKNOWN_ENTITY, "That is not one of your units");
    use->owned = owned_ability_named(battle, owner ? owner->id : 0, command->name);
    if (!use->owned || use->owned->trigger != TRIGGER_ACTIVATE)
        return refuse_because(use->detail, REASON_NOT_AVAILABLE, "It has no such ability to use");
    if (owner && !unit_is_active(battle, owner))
        return refuse_because(use->detail, REASON_NOT_AVAILABLE, "%s cannot act now", template_name(owner->template));
    if (owner && unit_has(owner, DEFENSE_FLAG_SILENCED | DEFENSE_FLAG_STUNNED))
        return refuse_status(use->detail, REASON_NOT_AVAILABLE, owner);
    return plan_firing(battle, command, use);
}

static Word plan_trigger(Battle *battle, const Command *command, AbilityUse *use) {
    use->owned = owned_ability_named(battle, 0, command->name);
    if (!use->owned || (use->owned->trigger != TRIGGER_NONE && use->owned->trigger != TRIGGER_ACTIVATE))
        return refuse_because(use->detail, REASON_NOT_AVAILABLE, "The level has no such ability to trigger");
    return plan_firing(battle, command, use);
}

static void commit_use(Battle *battle, const AbilityUse *use) {
    const FinePeriod cooldown = pending_cooldown(battle, &use->pending);
    if (cooldown) timer_restart(&use->owned->cooldown, battle_now(battle), cooldown);
    Event event;
    Firing firing = pending_firing(battle, &use->pending, &event);
    cost_pay(&firing, &defense_ability(use->pending.ability)->cost, &use->price);
    pending_queue(battle, &use->pending);
    triggers_run(battle);
}

Word use_check(State *state, const Command *command, JsonWriter *detail) {
    return plan_ability_use(battle_of(state), command, &(AbilityUse){.detail = detail});
}

void use_commit(State *state, const Command *command) {
    AbilityUse use = {0};
    if (!plan_ability_use(battle_of(state), command, &use)) commit_use(battle_of(state), &use);
}

Word trigger_check(State *state, const Command *command, JsonWriter *detail) {
    return plan_trigger(battle_of(state), command, &(AbilityUse){.detail = detail});
}

void trigger_commit(State *state, const Command *command) {
    AbilityUse use = {0};
    if (!plan_trigger(battle_of(state), command, &use)) commit_use(battle_of(state), &use);
}

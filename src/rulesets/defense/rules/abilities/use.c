// Checking, aiming and paying for an ability that a command fires.
#include "rulesets/defense/rules/abilities/use.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"

typedef struct AbilityUse {
    OwnedAbility *owned;
    PendingFiring pending;
    Num cost;
} AbilityUse;

static bool is_in_reach(Battle *battle, Firing *firing, Point point) {
    const Expression *range = &defense_ability(firing->ability)->range;
    const Unit *owner = unit_find(battle, firing->self);
    if (!point_is_legal(point)) return false;
    if (!owner || unit_role(owner) == ROLE_SPELL || !expression_is_given(range)) return true;
    const Ellipse reach = battle_ellipse(battle, unit_position(battle, owner), expression_value(firing, range));
    return ellipse_contains(&reach, point);
}

// A target or a point moves the ability there. One whose target is `chosen` needs one of them.
static Word aim_use(Battle *battle, const Command *command, AbilityUse *use) {
    const Ability *ability = use->owned->ability;
    Event event;
    Firing firing = pending_firing(battle, &use->pending, &event);
    if (command->target) {
        const Unit *target = unit_find(battle, command->target);
        if (!target || !unit_can_be_aimed_at(battle, target, firing.seat) ||
            !is_in_reach(battle, &firing, unit_position(battle, target)) ||
            (target_is_chosen(ability) && !ability_qualifies(&firing, &ability->where, target->id)))
            return REASON_INVALID_TARGET;
        use->pending.victim = target->id;
        use->pending.spot = unit_spot(battle, target);
    } else if (command->flags & SAND_HAS_POINT) {
        use->pending.spot = (Spot){.at = {command->x, command->y}};
        if (!is_in_reach(battle, &firing, use->pending.spot.at)) return REASON_INVALID_POINT;
    } else if (target_is_chosen(ability)) {
        return REASON_INVALID_TARGET;
    }
    return 0;
}

static Word plan_firing(Battle *battle, const Command *command, AbilityUse *use) {
    if (!owned_ability_is_learnt(use->owned) || use->owned->cooldown.ready_at > battle->moved + 1)
        return REASON_NOT_AVAILABLE;
    use->pending = owned_ability_pending(battle, use->owned, &(TriggerCause){0});
    if (!pending_is_allowed(battle, &use->pending)) return REASON_NOT_AVAILABLE;
    Event event;
    Firing firing = pending_firing(battle, &use->pending, &event);
    use->cost =
        NUM(expression_count(&firing, &defense_ability(use->owned->ability)->cost, (int32_t)(NUM_LIMIT / NUM_ONE)));
    return use->cost > battle->gold ? REASON_INSUFFICIENT_GOLD : aim_use(battle, command, use);
}

// With no entity, slot or cell, it is the level's own ability.
static Word plan_ability_use(Battle *battle, const Command *command, AbilityUse *use) {
    Unit *owner = unit_find(battle, command->entity);
    const Word reason = !command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL))
                            ? tower_named(battle, command, &owner)
                            : 0;
    if (reason) return reason;
    if (command->entity && (!owner || owner->seat != SEAT_PLAYER)) return REASON_UNKNOWN_ENTITY;
    use->owned = owned_ability_named(battle, owner ? owner->id : 0, command->name);
    if (!use->owned || use->owned->trigger != TRIGGER_ACTIVATE) return REASON_NOT_AVAILABLE;
    if (owner && (!unit_is_active(battle, owner) || unit_has(owner, DEFENSE_FLAG_SILENCED | DEFENSE_FLAG_STUNNED)))
        return REASON_NOT_AVAILABLE;
    return plan_firing(battle, command, use);
}

static Word plan_trigger(Battle *battle, const Command *command, AbilityUse *use) {
    use->owned = owned_ability_named(battle, 0, command->name);
    const bool is_on_demand =
        use->owned && (use->owned->trigger == TRIGGER_NONE || use->owned->trigger == TRIGGER_ACTIVATE);
    return is_on_demand ? plan_firing(battle, command, use) : REASON_NOT_AVAILABLE;
}

static Word write_use_cost(Word reason, const AbilityUse *use, JsonWriter *detail) {
    if (detail && (!reason || use->cost)) json_write_num(detail, "cost", use->cost);
    return reason;
}

static void commit_use(Battle *battle, const AbilityUse *use) {
    const Period cooldown = pending_cooldown(battle, &use->pending);
    if (cooldown) timer_restart(&use->owned->cooldown, battle_now(battle), cooldown);
    battle_pay(battle, -use->cost, unit_find(battle, use->pending.self));
    pending_queue(battle, &use->pending);
    triggers_run(battle);
}

Word use_check(State *state, const Command *command, JsonWriter *detail) {
    AbilityUse use = {0};
    return write_use_cost(plan_ability_use(battle_of(state), command, &use), &use, detail);
}

void use_commit(State *state, const Command *command) {
    AbilityUse use = {0};
    if (!plan_ability_use(battle_of(state), command, &use)) commit_use(battle_of(state), &use);
}

Word trigger_check(State *state, const Command *command, JsonWriter *detail) {
    AbilityUse use = {0};
    return write_use_cost(plan_trigger(battle_of(state), command, &use), &use, detail);
}

void trigger_commit(State *state, const Command *command) {
    AbilityUse use = {0};
    if (!plan_trigger(battle_of(state), command, &use)) commit_use(battle_of(state), &use);
}

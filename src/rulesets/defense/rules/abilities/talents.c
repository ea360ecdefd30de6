// Each owner's abilities with their ranks and cooldowns, and the commands that fire one on demand.
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/towers.h"

Pending talent_pending(const Battle *battle, const Talent *talent, const Cause *cause) {
    const Unit *owner = talent->owner ? unit_find(battle, talent->owner) : NULL;
    Pending pending = pending_of(battle, owner, talent->ability, cause);
    pending.rank = talent->rank;
    if (owner && !pending.victim && talent->trigger == TRIGGER_READY)
        pending.victim = owner->foe ? owner->foe : owner->target;
    return pending;
}

Period talent_cooldown(Battle *battle, const Pending *pending) {
    const Expression *cooldown = &defense_ability(pending->ability)->cooldown;
    if (!expression_is_given(cooldown))
        return ability_trigger(pending->ability) == TRIGGER_EVERY ? battle_period(battle, NUM_ONE) : 0;
    Num seconds = cooldown->constant;
    if (cooldown->phrase.term) {
        Event event;
        Firing firing = pending_firing(battle, pending, &event);
        seconds = expression_value(&firing, cooldown);
    }
    return battle_period(battle, seconds);
}

// The cooldown as it would be if the ability fired now, with nothing to set it off.
static Period present_cooldown(Battle *battle, const Talent *talent) {
    const Pending reading = talent_pending(battle, talent, &(Cause){0});
    return talent_cooldown(battle, &reading);
}

// One that a hit or an event set off may have read its cause, which is past, so it is left as it is.
static bool cooldown_can_change(const Talent *talent) {
    const int32_t trigger = talent->trigger;
    const bool has_no_cause = trigger == TRIGGER_EVERY || trigger == TRIGGER_ONGOING || trigger == TRIGGER_READY ||
                              trigger == TRIGGER_ACTIVATE;
    return has_no_cause && defense_ability(talent->ability)->cooldown.phrase.term;
}

void talents_rescale(Battle *battle, const Unit *owner) {
    const int32_t now = battle_now(battle);
    for (uint32_t i = owner->first_talent; talent_is_of(battle, i, owner->id); i++) {
        Talent *talent = &battle->talents.items[i];
        if (cooldown_can_change(talent) && timer_is_running(&talent->cooldown, now))
            timer_rescale(&talent->cooldown, now, present_cooldown(battle, talent));
    }
}

static Talent new_talent(Battle *battle, Id owner, const Ability *ability) {
    Talent talent = {.ability = ability, .owner = owner, .trigger = ability_trigger(ability)};
    if (talent.trigger == TRIGGER_EVERY) {
        timer_restart(&talent.cooldown, battle_now(battle), present_cooldown(battle, &talent));
    } else if (talent.trigger == TRIGGER_SPAWN || talent.trigger == TRIGGER_ONGOING) {
        talent.cooldown.ready_at = battle_now(battle) + 1;
    }
    return talent;
}

void talents_give(Battle *battle, Id owner, const Abilities *abilities) {
    if (owner) unit_find(battle, owner)->first_talent = battle->talents.count;
    EACH(const Ability *const, ability, *abilities) {
        const Talent talent = new_talent(battle, owner, *ability);
        Talent *added = BATTLE_PUSH(battle, battle->talents);
        if (added) *added = talent;
    }
}

uint32_t talents_first(const Battle *battle, Id owner) {
    const Unit *unit = owner ? unit_find(battle, owner) : NULL;
    return unit ? unit->first_talent : 0;
}

Talent *talent_named(const Battle *battle, Id owner, Word id) {
    for (uint32_t i = talents_first(battle, owner); id && talent_is_of(battle, i, owner); i++)
        if (battle->talents.items[i].ability->id == id) return &battle->talents.items[i];
    return NULL;
}

static bool is_successor(const Talent *talent, const Talent *old) {
    return talent->trigger == old->trigger &&
           (old->ability->id ? talent->ability->id == old->ability->id : talent->ability->hash == old->ability->hash);
}

static bool has_lower_owner(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Talent *)first)->owner < ((const Talent *)second)->owner;
}

// The new ones go at the end, as making room for each in turn would be slow when many towers are upgraded at once.
void talents_replace(Battle *battle, const Unit *owner) {
    const uint32_t first = owner->first_talent, before = battle->talents.count;
    uint32_t end = first;
    while (talent_is_of(battle, end, owner->id)) end++;
    talents_give(battle, owner->id, &owner->template->abilities);
    if (first == end && before == battle->talents.count) return;
    Talent *talents = battle->talents.items;
    for (uint32_t i = before; i < battle->talents.count; i++)
        for (uint32_t old = first; old < end; old++) {
            if (!is_successor(&talents[i], &talents[old])) continue;
            talents[i].cooldown = talents[old].cooldown;
            talents[i].rank = (int32_t)int_min(talents[old].rank, defense_ability(talents[i].ability)->ranks.count);
            if (cooldown_can_change(&talents[i])) talents[i].cooldown.period = present_cooldown(battle, &talents[i]);
        }
    for (uint32_t old = first; old < end; old++) talents[old].owner = ID_UNKNOWN;
    battle->has_stale_talents = battle->has_shuffled_talents = true;
}

void talents_tidy(Battle *battle) {
    Talent *talents = battle->talents.items;
    if (battle->has_shuffled_talents)
        sort_items(talents, battle->talents.count, sizeof *talents, has_lower_owner, NULL);
    uint32_t kept = 0;
    EACH(const Talent, talent, battle->talents) {
        Unit *owner = talent->owner ? unit_find(battle, talent->owner) : NULL;
        if (talent->owner && !owner) continue;
        if (owner && (!kept || talents[kept - 1].owner != owner->id)) owner->first_talent = kept;
        talents[kept++] = *talent;
    }
    battle->talents.count = kept;
    battle->has_stale_talents = battle->has_shuffled_talents = false;
}

void talent_raise(Battle *battle, const Unit *owner, Talent *talent, Num price) {
    Event event = unit_event(battle, EVENT_ABILITY_PURCHASED, owner, NULL);
    event.name = talent->ability->id;
    event_set_value(&event, price);
    event_set_index(&event, ++talent->rank);
    state_emit(&battle->state, event);
}

typedef struct Use {
    Talent *talent;
    Pending pending;
    Num cost;
} Use;

static bool is_in_reach(Battle *battle, Firing *firing, Point point) {
    const Expression *range = &defense_ability(firing->ability)->range;
    const Unit *owner = unit_find(battle, firing->self);
    if (!point_is_legal(point)) return false;
    if (!owner || unit_role(owner) == ROLE_SPELL || !expression_is_given(range)) return true;
    const Ellipse reach = battle_ellipse(battle, unit_position(battle, owner), expression_value(firing, range));
    return ellipse_contains(&reach, point);
}

// A target or a point moves the ability there. One whose target is `chosen` needs one of them.
static Word aim_use(Battle *battle, const Command *command, Use *use) {
    const Ability *ability = use->talent->ability;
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

static Word plan_talent(Battle *battle, const Command *command, Use *use) {
    if (!talent_is_learnt(use->talent) || use->talent->cooldown.ready_at > battle->moved + 1)
        return REASON_NOT_AVAILABLE;
    use->pending = talent_pending(battle, use->talent, &(Cause){0});
    if (!pending_is_allowed(battle, &use->pending)) return REASON_NOT_AVAILABLE;
    Event event;
    Firing firing = pending_firing(battle, &use->pending, &event);
    use->cost =
        NUM(expression_count(&firing, &defense_ability(use->talent->ability)->cost, (int32_t)(NUM_LIMIT / NUM_ONE)));
    return use->cost > battle->gold ? REASON_INSUFFICIENT_GOLD : aim_use(battle, command, use);
}

// With no entity, slot or cell, it is the level's own ability.
static Word plan_use(Battle *battle, const Command *command, Use *use) {
    Unit *owner = unit_find(battle, command->entity);
    const Word reason = !command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL))
                            ? tower_named(battle, command, &owner)
                            : 0;
    if (reason) return reason;
    if (command->entity && (!owner || owner->seat != SEAT_PLAYER)) return REASON_UNKNOWN_ENTITY;
    use->talent = talent_named(battle, owner ? owner->id : 0, command->name);
    if (!use->talent || use->talent->trigger != TRIGGER_ACTIVATE) return REASON_NOT_AVAILABLE;
    if (owner && (!unit_is_active(battle, owner) || unit_has(owner, FLAG_SILENCED | FLAG_STUNNED)))
        return REASON_NOT_AVAILABLE;
    return plan_talent(battle, command, use);
}

static Word plan_trigger(Battle *battle, const Command *command, Use *use) {
    use->talent = talent_named(battle, 0, command->name);
    const bool is_on_demand =
        use->talent && (use->talent->trigger == TRIGGER_NONE || use->talent->trigger == TRIGGER_ACTIVATE);
    return is_on_demand ? plan_talent(battle, command, use) : REASON_NOT_AVAILABLE;
}

static Word report(Word reason, const Use *use, JsonWriter *detail) {
    if (detail && (!reason || use->cost)) json_write_num(detail, "cost", use->cost);
    return reason;
}

static void carry_out(Battle *battle, const Use *use) {
    const Period cooldown = talent_cooldown(battle, &use->pending);
    if (cooldown) timer_restart(&use->talent->cooldown, battle_now(battle), cooldown);
    battle_pay(battle, -use->cost, unit_find(battle, use->pending.self));
    pending_queue(battle, &use->pending);
    triggers_run(battle);
}

Word use_check(State *state, const Command *command, JsonWriter *detail) {
    Use use = {0};
    return report(plan_use(battle_of(state), command, &use), &use, detail);
}

void use_commit(State *state, const Command *command) {
    Use use = {0};
    if (!plan_use(battle_of(state), command, &use)) carry_out(battle_of(state), &use);
}

Word trigger_check(State *state, const Command *command, JsonWriter *detail) {
    Use use = {0};
    return report(plan_trigger(battle_of(state), command, &use), &use, detail);
}

void trigger_commit(State *state, const Command *command) {
    Use use = {0};
    if (!plan_trigger(battle_of(state), command, &use)) carry_out(battle_of(state), &use);
}

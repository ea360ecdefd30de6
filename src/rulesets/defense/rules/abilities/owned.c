// Giving, replacing and looking up each owner's abilities.
#include "rulesets/defense/rules/abilities/owned.h"

#include "ability/terms.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

PendingFiring owned_ability_pending(const Battle *battle, const OwnedAbility *owned, const TriggerCause *cause) {
    const Unit *owner = owned->owner ? unit_find(battle, owned->owner) : NULL;
    Id victim = cause->victim;
    if (owner && !victim && owned->trigger == DEFENSE_TRIGGER_READY) victim = owner->foe ? owner->foe : owner->target;
    return pending_ranked(battle, owner, owned->ability, cause, owned->rank, victim);
}

FinePeriod pending_cooldown(Battle *battle, const PendingFiring *pending) {
    const Expression *cooldown = &defense_ability(pending->ability)->cooldown;
    if (!expression_is_given(cooldown))
        return ability_trigger(pending->ability) == DEFENSE_TRIGGER_EVERY ? period_fine(battle_period(battle, NUM_ONE))
                                                                          : 0;
    Num seconds = cooldown->constant;
    if (cooldown->phrase.term) {
        Event event;
        Firing firing = pending_firing(battle, pending, &event);
        if (term_is_stat(cooldown->phrase.term) && !game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS))
            return battle_fine_period(battle, stat_name_value_fine(&firing, cooldown->phrase.argument));
        seconds = expression_value(&firing, cooldown);
    }
    return period_fine(battle_period(battle, seconds));
}

// The cooldown as it would be if the ability fired now, with nothing to set it off.
static FinePeriod present_cooldown(Battle *battle, const OwnedAbility *owned) {
    const PendingFiring reading = owned_ability_pending(battle, owned, &(TriggerCause){0});
    return pending_cooldown(battle, &reading);
}

// One that a hit or an event set off may have read its cause, which is past, so it is left as it is.
static bool cooldown_can_change(const OwnedAbility *owned) {
    const int32_t trigger = owned->trigger;
    const bool has_no_cause = trigger == DEFENSE_TRIGGER_EVERY || trigger == DEFENSE_TRIGGER_ONGOING ||
                              trigger == DEFENSE_TRIGGER_READY || trigger == TRIGGER_ACTIVATE;
    return has_no_cause && defense_ability(owned->ability)->cooldown.phrase.term;
}

void owned_ability_expect(Battle *battle, OwnedAbility *owned) {
    owned->work = owned_ability_work(owned);
    if (owned->work != TIMED_WORK_COUNT) work_expect(battle, owned->work, owned->cooldown.ready_at);
}

void owned_abilities_rescale(Battle *battle, const Unit *owner) {
    const int32_t now = battle_now(battle);
    for (uint32_t i = owner->first_ability; owner_has_ability_at(battle, i, owner->id); i++) {
        OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (!cooldown_can_change(owned) || !timer_is_running(&owned->cooldown, now)) continue;
        timer_rescale(&owned->cooldown, now, present_cooldown(battle, owned));
        owned_ability_expect(battle, owned);
    }
}

static OwnedAbility new_owned_ability(Battle *battle, Id owner, const Ability *ability) {
    OwnedAbility owned = {.ability = ability, .owner = owner, .trigger = ability_trigger(ability)};
    if (owned.trigger == DEFENSE_TRIGGER_EVERY) {
        timer_restart(&owned.cooldown, battle_now(battle), present_cooldown(battle, &owned));
    } else if (owned.trigger == DEFENSE_TRIGGER_SPAWN || owned.trigger == DEFENSE_TRIGGER_ONGOING) {
        owned.cooldown.ready_at = battle_now(battle) + 1;
    }
    return owned;
}

void owned_abilities_give(Battle *battle, Id owner, const Abilities *abilities) {
    if (owner) unit_find(battle, owner)->first_ability = battle->owned_abilities.count;
    EACH(const Ability *const, ability, *abilities) {
        const OwnedAbility owned = new_owned_ability(battle, owner, *ability);
        OwnedAbility *added = BATTLE_PUSH(battle, battle->owned_abilities);
        if (!added) return;
        *added = owned;
        owned_ability_expect(battle, added);
    }
}

uint32_t owned_abilities_first(const Battle *battle, Id owner) {
    const Unit *unit = owner ? unit_find(battle, owner) : NULL;
    return unit ? unit->first_ability : 0;
}

OwnedAbility *owned_ability_named(const Battle *battle, Id owner, Word id) {
    for (uint32_t i = owned_abilities_first(battle, owner); id && owner_has_ability_at(battle, i, owner); i++)
        if (battle->owned_abilities.items[i].ability->id == id) return &battle->owned_abilities.items[i];
    return NULL;
}

static bool is_successor(const OwnedAbility *owned, const OwnedAbility *old) {
    return owned->trigger == old->trigger &&
           (old->ability->id ? owned->ability->id == old->ability->id : owned->ability->hash == old->ability->hash);
}

static bool has_lower_owner(const void *first, const void *second, void *context) {
    (void)context;
    return ((const OwnedAbility *)first)->owner < ((const OwnedAbility *)second)->owner;
}

// The new ones go at the end, as making room for each in turn would be slow when many towers are upgraded at once.
void owned_abilities_replace(Battle *battle, const Unit *owner) {
    const uint32_t first = owner->first_ability, before = battle->owned_abilities.count;
    uint32_t end = first;
    while (owner_has_ability_at(battle, end, owner->id)) end++;
    owned_abilities_give(battle, owner->id, &owner->template->abilities);
    if (first == end && before == battle->owned_abilities.count) return;
    OwnedAbility *abilities = battle->owned_abilities.items;
    for (uint32_t i = before; i < battle->owned_abilities.count; i++)
        for (uint32_t old = first; old < end; old++) {
            if (!is_successor(&abilities[i], &abilities[old])) continue;
            abilities[i].cooldown = abilities[old].cooldown;
            abilities[i].rank =
                (int32_t)int_min(abilities[old].rank, defense_ability(abilities[i].ability)->ranks.count);
            if (cooldown_can_change(&abilities[i]))
                abilities[i].cooldown.period = present_cooldown(battle, &abilities[i]);
            owned_ability_expect(battle, &abilities[i]);
        }
    for (uint32_t old = first; old < end; old++) abilities[old].owner = ID_UNKNOWN;
    battle->has_stale_abilities = battle->has_unsorted_abilities = true;
}

void owned_abilities_tidy(Battle *battle) {
    OwnedAbility *abilities = battle->owned_abilities.items;
    if (battle->has_unsorted_abilities)
        sort_items(abilities, battle->owned_abilities.count, sizeof *abilities, has_lower_owner, NULL);
    uint32_t kept = 0;
    EACH(const OwnedAbility, owned, battle->owned_abilities) {
        Unit *owner = owned->owner ? unit_find(battle, owned->owner) : NULL;
        if (owned->owner && !owner) continue;
        if (owner && (!kept || abilities[kept - 1].owner != owner->id)) owner->first_ability = kept;
        abilities[kept++] = *owned;
    }
    battle->owned_abilities.count = kept;
    battle->has_stale_abilities = battle->has_unsorted_abilities = false;
}

Word owned_ability_check_rank(const OwnedAbility *owned, JsonWriter *detail) {
    if (!owned) return refuse_because(detail, REASON_NOT_AVAILABLE, "It has no such ability");
    if (owned_ability_next_rank(owned)) return 0;
    return refuse_because(detail, REASON_NOT_AVAILABLE, owned->rank ? "It is at its highest rank" : "It has no ranks");
}

void owned_ability_raise(Battle *battle, const Unit *owner, OwnedAbility *owned, Num price) {
    Event event = unit_event(battle, EVENT_ABILITY_PURCHASED, owner, NULL);
    event.name = owned->ability->id;
    event_put_value(&event, price);
    event_put_index(&event, ++owned->rank);
    owned_ability_expect(battle, owned);
    state_emit(&battle->state, event);
}

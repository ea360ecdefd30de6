// What sets abilities off: things that happen to a unit, events, and the passing of time.
#include "ability/run/bearer.h"
#include "rulesets/defense/rules/abilities/firing.h"

static bool can_use_own(const Unit *owner) {
    return !owner->is_down && !unit_has(owner, FLAG_SILENCED);
}

// Queues it and starts its cooldown, if it is learnt, off cooldown and allowed. Says whether it did.
static bool try_talent(Battle *battle, Talent *talent, const Cause *cause) {
    if (!talent_is_learnt(talent) || talent->cooldown.ready_at > battle_now(battle)) return false;
    const Pending pending = talent_pending(battle, talent, cause);
    if (!pending_is_allowed(battle, &pending)) return false;
    const Period cooldown = talent_cooldown(battle, &pending);
    if (cooldown) timer_restart(&talent->cooldown, battle_now(battle), cooldown);
    pending_queue(battle, &pending);
    return true;
}

static Pending status_pending(const Battle *battle, const Attachment *entry, const Ability *ability,
                              const Cause *cause) {
    Pending pending = pending_of(battle, unit_find(battle, entry->bearer), ability, cause);
    const Unit *giver = unit_find(battle, entry->source);
    pending.source = entry->source;
    pending.credit = giver ? giver->template : (const Template *)entry->credit;
    pending.value = entry->value;
    return pending;
}

static void try_status(Battle *battle, const Attachment *entry, const Ability *ability, const Cause *cause) {
    const Pending pending = status_pending(battle, entry, ability, cause);
    if (pending_is_allowed(battle, &pending)) pending_queue(battle, &pending);
}

void trigger_on(Battle *battle, Id id, int32_t trigger, const Cause *cause) {
    const Unit *unit = id ? unit_find(battle, id) : NULL;
    if (!unit) return;
    if (abilities_have(&unit->template->abilities, trigger) && can_use_own(unit))
        for (uint32_t i = talents_first(battle, id); talent_is_of(battle, i, id); i++)
            if (battle->talents.items[i].trigger == trigger) try_talent(battle, &battle->talents.items[i], cause);
    if (!((unit->bearer.triggers >> trigger) & 1)) return;
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(&battle->state, link)->next) {
        const Attachment *entry = attachment_at(&battle->state, link);
        EACH(const Ability *const, ability, entry->status->abilities)
            if (!entry->dormant && ability_trigger(*ability) == trigger) try_status(battle, entry, *ability, cause);
    }
}

// The level's talents have no owner, and can always act.
static bool talent_can_act(const Battle *battle, const Talent *talent, uint32_t stopped_by) {
    if (!talent->owner) return true;
    const Unit *owner = unit_find(battle, talent->owner);
    return owner && unit_is_active(battle, owner) && !unit_has(owner, FLAG_SILENCED | stopped_by);
}

static void talents_hear(Battle *battle, Id owner, Word kind, const Cause *cause) {
    for (uint32_t i = talents_first(battle, owner); talent_is_of(battle, i, owner); i++) {
        Talent *talent = &battle->talents.items[i];
        if (ability_hears(talent->ability, kind) && talent_can_act(battle, talent, 0))
            try_talent(battle, talent, cause);
    }
}

static void sift_new_statuses(Battle *battle) {
    while (battle->sifted < battle->abilities.attachments.count) {
        const Status *status = attachment_at(&battle->state, ++battle->sifted)->status;
        const bool listens = status && abilities_have(&status->abilities, TRIGGER_EVENT);
        uint32_t *link = listens ? BATTLE_PUSH(battle, battle->listening) : NULL;
        if (link) *link = battle->sifted;
    }
}

void statuses_tidy(Battle *battle, bool at_once) {
    const uint32_t before = battle->abilities.attachments.count;
    if (at_once)
        bearers_compact(&battle->state);
    else
        bearers_tidy(&battle->state);
    if (battle->abilities.attachments.count != before) battle->sifted = battle->listening.count = 0;
}

void battle_hear(State *state, const Event *event) {
    Battle *battle = battle_of(state);
    const Spot there = {.at = {event->x, event->y}};
    Cause cause = {.triggerer = event->entity, .amount = event->value, .spot = &there};
    talents_hear(battle, 0, event->kind, &cause);
    cause.spot = NULL;
    EACH(const Id, id, battle->listeners) talents_hear(battle, *id, event->kind, &cause);
    if (!battle_game(battle)->statuses_listen) return;
    sift_new_statuses(battle);
    EACH(const uint32_t, link, battle->listening) {
        const Attachment *entry = attachment_at(state, *link);
        if (!entry->status || entry->dormant) continue;
        EACH(const Ability *const, ability, entry->status->abilities)
            if (ability_hears(*ability, event->kind)) try_status(battle, entry, *ability, &cause);
    }
}

// How often a status's ability fires in this tick. The k-th pulse of `every` comes ceil(k x period) ticks after the
// status was given.
static int64_t pulses_due(Battle *battle, const Attachment *entry, const Ability *ability) {
    if (ability_trigger(ability) == TRIGGER_ONGOING) return 1;
    const int32_t age = battle_now(battle) - entry->since;
    if (ability_trigger(ability) != TRIGGER_EVERY || age <= 0) return 0;
    Pending reading = {.ability = ability};
    if (defense_ability(ability)->cooldown.phrase.term) reading = status_pending(battle, entry, ability, &(Cause){0});
    const Period period = talent_cooldown(battle, &reading);
    return NUM(age) / period - NUM(age - 1) / period;
}

void statuses_pulse(Battle *battle) {
    EACH(const Attachment, entry, battle->abilities.attachments) {
        if (!entry->status || entry->dormant) continue;
        if (entry->status->changeable) unit_refresh(battle, unit_find(battle, entry->bearer));
        EACH(const Ability *const, ability, entry->status->abilities)
            for (int64_t due = pulses_due(battle, entry, *ability); due > 0; due--)
                try_status(battle, entry, *ability, &(Cause){0});
    }
    triggers_run(battle);
}

void statuses_expire(Battle *battle) {
    bool any_left = false;
    for (uint32_t link = 1; link <= battle->abilities.attachments.count; link++) {
        const Attachment *entry = attachment_at(&battle->state, link);
        if (entry->status && entry->until && entry->until <= battle_now(battle)) status_detach(&battle->state, link);
        any_left |= entry->status != NULL;
    }
    if (!any_left) statuses_tidy(battle, true);
}

static void pulse(Battle *battle, Talent *talent) {
    const Pending pending = talent_pending(battle, talent, &(Cause){0});
    // The cooldown restarts even if it cannot fire, so a pulse that is missed is not made up.
    if (talent->trigger == TRIGGER_SPAWN)
        talent->cooldown.ready_at = NEVER;
    else
        timer_restart(&talent->cooldown, battle_now(battle), talent_cooldown(battle, &pending));
    if (talent_can_act(battle, talent, 0) && pending_is_allowed(battle, &pending)) pending_queue(battle, &pending);
    triggers_run(battle);
}

static bool is_timed(const Talent *talent) {
    return (talent->trigger == TRIGGER_EVERY || talent->trigger == TRIGGER_ONGOING ||
            talent->trigger == TRIGGER_SPAWN) &&
           talent_is_learnt(talent);
}

// With a cooldown below one tick it fires several times in a tick; with none, once.
static bool fires_again(const Battle *battle, const Talent *talent) {
    return talent->cooldown.period && talent->cooldown.ready_at <= battle_now(battle) && battle_is_running(battle);
}

// By index, as what a firing summons may move the array.
void talents_pulse(Battle *battle) {
    for (uint32_t i = 0; i < battle->talents.count; i++) {
        if (battle->talents.items[i].cooldown.ready_at > battle_now(battle) || !is_timed(&battle->talents.items[i]))
            continue;
        do {
            Talent *talent = &battle->talents.items[i];
            if (talent->owner && !unit_find(battle, talent->owner)) break;
            pulse(battle, talent);
        } while (fires_again(battle, &battle->talents.items[i]));
    }
}

static bool has_a_target(Battle *battle, const Talent *talent) {
    Pending pending = talent_pending(battle, talent, &(Cause){0});
    const DefenseAbility *ability = defense_ability(talent->ability);
    bool found = false;
    for (uint32_t i = 0; !found && i < int_max(1, ability->at.count); i++) {
        if (ability->at.count) pending.spot = (Spot){.at = ability->at.items[i]};
        Event event;
        Firing firing = pending_firing(battle, &pending, &event);
        const Subjects candidates = ability_candidates(&firing);
        subjects_release(&battle->state, candidates);
        found = candidates.count > 0;
    }
    battle->places.count = 0;
    return found;
}

void talents_ready(Battle *battle) {
    for (uint32_t i = 0; i < battle->talents.count; i++) {
        const Talent *waiting = &battle->talents.items[i];
        if (waiting->trigger != TRIGGER_READY || waiting->cooldown.ready_at > battle_now(battle) ||
            !talent_is_learnt(waiting))
            continue;
        do {
            Talent *talent = &battle->talents.items[i];
            if (!talent_can_act(battle, talent, FLAG_STUNNED) || !has_a_target(battle, talent)) break;
            const bool has_fired = try_talent(battle, talent, &(Cause){0});
            triggers_run(battle);
            if (!has_fired) break;
        } while (fires_again(battle, &battle->talents.items[i]));
    }
}

int32_t abilities_next_due(const Battle *battle) {
    int64_t next = NEVER;
    EACH(const Pending, pending, battle->delayed) next = int_min(next, pending->due);
    EACH(const Talent, talent, battle->talents)
        if (is_timed(talent) || (talent->trigger == TRIGGER_READY && talent_is_learnt(talent)))
            next = int_min(next, talent->cooldown.ready_at);
    return (int32_t)next;
}

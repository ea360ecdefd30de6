// Finding the abilities that a trigger, an event or the passing of time sets off.
#include "rulesets/defense/rules/abilities/triggers.h"

#include "ability/run/bearer.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/lifecycle.h"

enum { FEWEST_TRAPS = 6, ENEMY_PLACE_LIMIT = 128 };

static bool can_use_own(const Unit *owner) {
    return !owner->is_down && !unit_has(owner, DEFENSE_FLAG_SILENCED);
}

// Queues it and starts its cooldown, if it is learnt, off cooldown and allowed. Says whether it did.
static bool try_owned_ability(Battle *battle, OwnedAbility *owned, const TriggerCause *cause) {
    if (!owned_ability_is_learnt(owned) || owned->cooldown.ready_at > battle_now(battle)) return false;
    const PendingFiring pending = owned_ability_pending(battle, owned, cause);
    if (!pending_is_allowed(battle, &pending)) return false;
    const FinePeriod cooldown = pending_cooldown(battle, &pending);
    if (cooldown) timer_restart(&owned->cooldown, battle_now(battle), cooldown);
    pending_queue(battle, &pending);
    return true;
}

static PendingFiring status_pending(const Battle *battle, const Attachment *entry, const Ability *ability,
                                    const TriggerCause *cause) {
    PendingFiring pending = pending_of(battle, unit_find(battle, entry->bearer), ability, cause);
    const Unit *giver = unit_find(battle, entry->source);
    pending.source = entry->source;
    pending.credit = giver ? giver->template : (const Template *)entry->credit;
    pending.value = entry->value;
    return pending;
}

static void try_status(Battle *battle, const Attachment *entry, const Ability *ability, const TriggerCause *cause) {
    const PendingFiring pending = status_pending(battle, entry, ability, cause);
    if (pending_is_allowed(battle, &pending)) pending_queue(battle, &pending);
}

void trigger_unit(Battle *battle, const Unit *unit, int32_t trigger, const TriggerCause *cause) {
    const Id id = unit->id;
    if (abilities_have(&unit->template->abilities, trigger) && can_use_own(unit))
        for (uint32_t i = owned_abilities_first(battle, id); owner_has_ability_at(battle, i, id); i++)
            if (battle->owned_abilities.items[i].trigger == trigger)
                try_owned_ability(battle, &battle->owned_abilities.items[i], cause);
    if (!((unit->bearer.triggers >> trigger) & 1)) return;
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(&battle->state, link)->next) {
        const Attachment *entry = attachment_at(&battle->state, link);
        EACH(const Ability *const, ability, entry->status->abilities)
            if (!entry->dormant && ability_trigger(*ability) == trigger) try_status(battle, entry, *ability, cause);
    }
}

// The level's abilities have no owner, and can always act.
static bool owner_can_act(const Battle *battle, const OwnedAbility *owned, uint32_t stopped_by) {
    if (!owned->owner) return true;
    const Unit *owner = unit_find(battle, owned->owner);
    return owner && unit_is_active(battle, owner) && !unit_has(owner, DEFENSE_FLAG_SILENCED | stopped_by);
}

static void owned_abilities_hear(Battle *battle, Id owner, Word kind, const TriggerCause *cause) {
    for (uint32_t i = owned_abilities_first(battle, owner); owner_has_ability_at(battle, i, owner); i++) {
        OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (ability_hears(owned->ability, kind) && owner_can_act(battle, owned, 0))
            try_owned_ability(battle, owned, cause);
    }
}

static void find_listening_statuses(Battle *battle) {
    while (battle->scanned_statuses < battle->abilities.attachments.count) {
        const Status *status = attachment_at(&battle->state, ++battle->scanned_statuses)->status;
        const bool listens = status && abilities_have(&status->abilities, TRIGGER_EVENT);
        uint32_t *link = listens ? BATTLE_PUSH(battle, battle->listening_statuses) : NULL;
        if (link) *link = battle->scanned_statuses;
    }
}

void statuses_tidy(Battle *battle, bool at_once) {
    const uint32_t before = battle->abilities.attachments.count;
    if (at_once)
        bearers_compact(&battle->state);
    else
        bearers_tidy(&battle->state);
    if (battle->abilities.attachments.count != before) battle->scanned_statuses = battle->listening_statuses.count = 0;
}

void battle_hear(State *state, const Event *event) {
    Battle *battle = battle_of(state);
    const Spot there = {.at = {event->x, event->y}};
    TriggerCause cause = {.triggerer = event->entity, .amount = event->value, .spot = &there};
    owned_abilities_hear(battle, 0, event->kind, &cause);
    cause.spot = NULL;
    EACH(const Id, id, battle->listeners) owned_abilities_hear(battle, *id, event->kind, &cause);
    if (!battle_game(battle)->statuses_listen) return;
    find_listening_statuses(battle);
    EACH(const uint32_t, link, battle->listening_statuses) {
        const Attachment *entry = attachment_at(state, *link);
        if (!entry->status || entry->dormant) continue;
        EACH(const Ability *const, ability, entry->status->abilities)
            if (ability_hears(*ability, event->kind)) try_status(battle, entry, *ability, &cause);
    }
}

static FinePeriod pulse_period(Battle *battle, const Attachment *entry, const Ability *ability) {
    PendingFiring reading = {.ability = ability};
    if (defense_ability(ability)->cooldown.phrase.term)
        reading = status_pending(battle, entry, ability, &(TriggerCause){0});
    return pending_cooldown(battle, &reading);
}

// How often a status's ability fires in this tick. The k-th pulse of `every` comes ceil(k x period) ticks after the
// status was given.
static int64_t pulses_due(Battle *battle, const Attachment *entry, const Ability *ability) {
    if (ability_trigger(ability) == DEFENSE_TRIGGER_ONGOING) return 1;
    const int32_t age = battle_now(battle) - entry->since;
    if (ability_trigger(ability) != DEFENSE_TRIGGER_EVERY || age <= 0) return 0;
    const FinePeriod period = pulse_period(battle, entry, ability);
    return age * FINE_TICK / period - (age - 1) * FINE_TICK / period;
}

int32_t status_next_pulse(Battle *battle, const Attachment *entry) {
    int64_t next = entry->status->changeable ? 0 : NEVER;
    EACH(const Ability *const, ability, entry->status->abilities) {
        const int32_t trigger = ability_trigger(*ability);
        if (!trigger_pulses(trigger)) continue;
        if (trigger == DEFENSE_TRIGGER_ONGOING || defense_ability(*ability)->cooldown.phrase.term) return 0;
        const FinePeriod period = pulse_period(battle, entry, *ability);
        const int64_t pulses = int_max(battle_now(battle) - entry->since, 0) * FINE_TICK / period;
        next = int_min(next, entry->since + int_divide((pulses + 1) * period, FINE_TICK, ROUND_UP));
    }
    return (int32_t)next;
}

void statuses_pulse(Battle *battle) {
    Id refreshed = 0;
    work_begin(battle, WORK_STATUS_PULSES);
    EACH(const Attachment, entry, battle->abilities.attachments) {
        if (!entry->status || entry->dormant || !status_pulses(entry->status)) continue;
        if (entry->status->changeable && entry->bearer != refreshed) {
            refreshed = entry->bearer;
            unit_refresh(battle, unit_find(battle, refreshed));
        }
        EACH(const Ability *const, ability, entry->status->abilities)
            for (int64_t due = pulses_due(battle, entry, *ability); due > 0; due--)
                try_status(battle, entry, *ability, &(TriggerCause){0});
        work_expect(battle, WORK_STATUS_PULSES, status_next_pulse(battle, entry));
    }
}

// Those that end in one step end together, so each bearer is refreshed once.
void statuses_expire(Battle *battle) {
    battle->batch.count = 0;
    battle->is_ending_statuses = !game_keeps(battle->state.game, EARLIER_STATUSES_END_SINGLY);
    bool any_left = false;
    work_begin(battle, WORK_STATUS_ENDS);
    for (uint32_t link = 1; link <= battle->abilities.attachments.count; link++) {
        const Attachment *entry = attachment_at(&battle->state, link);
        if (!entry->status) continue;
        if (entry->until && entry->until <= battle_now(battle)) {
            status_detach(&battle->state, link);
            continue;
        }
        any_left = true;
        if (entry->until) work_expect(battle, WORK_STATUS_ENDS, entry->until);
    }
    battle->is_ending_statuses = false;
    ids_sort(&battle->batch);
    const Id *ids = battle->batch.items;
    for (uint32_t i = 0; i < battle->batch.count; i++)
        if (!i || ids[i] != ids[i - 1]) unit_refresh(battle, unit_find(battle, ids[i]));
    if (!any_left) statuses_tidy(battle, true);
}

static void fire_timed_ability(Battle *battle, OwnedAbility *owned) {
    const PendingFiring pending = owned_ability_pending(battle, owned, &(TriggerCause){0});
    // The cooldown restarts even if it cannot fire, so a pulse that is missed is not made up.
    if (owned->trigger == DEFENSE_TRIGGER_SPAWN)
        owned->cooldown.ready_at = NEVER;
    else
        timer_restart(&owned->cooldown, battle_now(battle), pending_cooldown(battle, &pending));
    if (owner_can_act(battle, owned, 0) && pending_is_allowed(battle, &pending)) pending_queue(battle, &pending);
    triggers_run(battle);
}

// With a cooldown below one tick it fires several times in a tick; with none, once.
static bool fires_again(const Battle *battle, const OwnedAbility *owned) {
    return owned->cooldown.period && owned->cooldown.ready_at <= battle_now(battle) && battle_is_running(battle);
}

// By index, as what a firing summons may move the array.
static void pulse_ability(Battle *battle, uint32_t index) {
    do {
        OwnedAbility *owned = &battle->owned_abilities.items[index];
        if (owned->owner && !unit_find(battle, owned->owner)) break;
        fire_timed_ability(battle, owned);
    } while (fires_again(battle, &battle->owned_abilities.items[index]));
}

// Its ready time if it is part of that work, and otherwise NEVER. Which are cannot be predicted, so there is no branch.
static int32_t ability_due(const Battle *battle, uint32_t index, TimedWork work) {
    const OwnedAbility *owned = &battle->owned_abilities.items[index];
    return owned->cooldown.ready_at | (owned->work != work) * NEVER;
}

void owned_abilities_pulse(Battle *battle) {
    int64_t next = NEVER;
    work_begin(battle, WORK_TIMED_ABILITIES);
    for (uint32_t i = 0; i < battle->owned_abilities.count; i++) {
        if (ability_due(battle, i, WORK_TIMED_ABILITIES) <= battle_now(battle)) pulse_ability(battle, i);
        next = int_min(next, ability_due(battle, i, WORK_TIMED_ABILITIES));
    }
    work_expect(battle, WORK_TIMED_ABILITIES, next);
}

static bool has_a_target(Battle *battle, const OwnedAbility *owned) {
    PendingFiring pending = owned_ability_pending(battle, owned, &(TriggerCause){0});
    const DefenseAbility *ability = defense_ability(owned->ability);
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

// Where the enemies are, so that a field of traps need not each search for them in every tick.
typedef struct EnemyPlaces {
    uint32_t asked; // it is worth filling in only once several have asked
    uint32_t count; // past the limit, it says nothing
    Point at[ENEMY_PLACE_LIMIT];
    Box bounds;
} EnemyPlaces;

static void find_enemy_places(const Battle *battle, EnemyPlaces *places) {
    places->count = 0;
    places->bounds = (Box){{NUM_LIMIT, NUM_LIMIT}, {-NUM_LIMIT, -NUM_LIMIT}};
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone || unit->seat == SEAT_PLAYER) continue;
        if (places->count++ == ENEMY_PLACE_LIMIT) return;
        const Point at = places->at[places->count - 1] = unit_position(battle, unit);
        const Box before = places->bounds;
        places->bounds = (Box){{int_min(before.low.x, at.x), int_min(before.low.y, at.y)},
                               {int_max(before.high.x, at.x), int_max(before.high.y, at.y)}};
    }
}

// True only if it looks for enemies in a fixed range of its owner, and there is none.
static bool is_out_of_reach(const Battle *battle, const OwnedAbility *owned, EnemyPlaces *places) {
    const DefenseAbility *ability = defense_ability(owned->ability);
    if (!owned->owner || !ability->wants_enemies_only || phrase_tag(&ability->base.target) != DEFENSE_TARGET_NEAR ||
        ability->at.count || battle->state.plain || ++places->asked < FEWEST_TRAPS)
        return false;
    const Unit *owner = unit_find(battle, owned->owner);
    const Expression *range = target_range_written(&ability->base);
    if (owner->seat != SEAT_PLAYER || range->phrase.term) return false;
    if (places->asked == FEWEST_TRAPS) find_enemy_places(battle, places);
    if (places->count > ENEMY_PLACE_LIMIT) return false;
    const Ellipse area = battle_ellipse(battle, unit_position(battle, owner), range->constant);
    const Box box = ellipse_box(&area);
    if (!box_touches(&box, &places->bounds)) return true;
    for (const Point *at = places->at; at < places->at + places->count; at++)
        if (box_touches(&box, &(Box){*at, *at})) return false;
    return true;
}

static void fire_ready_ability(Battle *battle, uint32_t index, EnemyPlaces *places) {
    do {
        OwnedAbility *owned = &battle->owned_abilities.items[index];
        if (!owner_can_act(battle, owned, DEFENSE_FLAG_STUNNED) || is_out_of_reach(battle, owned, places) ||
            !has_a_target(battle, owned))
            break;
        places->asked = 0; // what it does may move them
        const bool has_fired = try_owned_ability(battle, owned, &(TriggerCause){0});
        triggers_run(battle);
        if (!has_fired) break;
    } while (fires_again(battle, &battle->owned_abilities.items[index]));
}

void owned_abilities_fire_ready(Battle *battle) {
    EnemyPlaces places;
    places.asked = 0;
    int64_t next = NEVER;
    work_begin(battle, WORK_READY_ABILITIES);
    for (uint32_t i = 0; i < battle->owned_abilities.count; i++) {
        if (ability_due(battle, i, WORK_READY_ABILITIES) <= battle_now(battle)) fire_ready_ability(battle, i, &places);
        next = int_min(next, ability_due(battle, i, WORK_READY_ABILITIES));
    }
    work_expect(battle, WORK_READY_ABILITIES, next);
}

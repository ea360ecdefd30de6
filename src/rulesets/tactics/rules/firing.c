// Triggers, the queue and cooldowns.
#include "rulesets/tactics/rules/firing.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/combat/promotion.h"
#include "rulesets/tactics/rules/combat/pushes.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/units.h"

static PendingAbility new_pending_ability(Tactics *tactics, const Ability *ability, Subject self, Id source,
                                          int32_t seat) {
    return (PendingAbility){.firing = {.state = tactics_state(tactics),
                                       .ability = ability,
                                       .self = self,
                                       .source = source,
                                       .seat = seat,
                                       .candidate = self},
                            .trigger = ability_trigger(ability)};
}

PendingAbility tactics_unit_pending(Tactics *tactics, const TacticsUnit *unit, const Ability *ability) {
    return new_pending_ability(tactics, ability, unit->id, unit->id, unit->seat);
}

PendingAbility tactics_status_pending(Tactics *tactics, const Attachment *attachment, const Ability *ability) {
    return (PendingAbility){.firing = attachment_firing(tactics_state(tactics), attachment, ability),
                            .cause = attachment->status->definition.word,
                            .trigger = ability_trigger(ability)};
}

// A ground's self is its tile.
PendingAbility tactics_ground_pending(Tactics *tactics, const GroundInstance *instance, const Ability *ability,
                                      Id triggerer) {
    PendingAbility pending =
        new_pending_ability(tactics, ability, tile_subject(instance->tile), instance->source, instance->seat);
    pending.firing.triggerer = triggerer;
    pending.cause = instance->ground->definition.word;
    return pending;
}

PendingAbility tactics_level_pending(Tactics *tactics, const Ability *ability) {
    return new_pending_ability(tactics, ability, 0, 0, 0);
}

AbilityWalk tactics_walk(const TacticsUnit *unit, int32_t trigger) {
    return (AbilityWalk){.unit = unit, .trigger = trigger, .abilities = &unit->template->abilities};
}

static bool walk_to_next_status(State *state, AbilityWalk *walk) {
    if (!(walk->unit->bearer.triggers & TRIGGER_BIT(walk->trigger))) return false;
    uint32_t link = walk->link ? attachment_at(state, walk->link)->next : walk->unit->bearer.first_status;
    while (link && attachment_at(state, link)->dormant) link = attachment_at(state, link)->next;
    if (!link) return false;
    walk->link = link;
    walk->abilities = &attachment_at(state, link)->status->abilities;
    walk->index = 0;
    return true;
}

bool tactics_walk_next(Tactics *tactics, AbilityWalk *walk, PendingAbility *out) {
    State *state = tactics_state(tactics);
    do {
        while (walk->index < walk->abilities->count) {
            const Ability *ability = walk->abilities->items[walk->index++];
            if (ability_trigger(ability) != walk->trigger) continue;
            *out = walk->link ? tactics_status_pending(tactics, attachment_at(state, walk->link), ability)
                              : tactics_unit_pending(tactics, walk->unit, ability);
            return true;
        }
    } while (walk_to_next_status(state, walk));
    return false;
}

// Each entry counts towards the cascade limit when its time comes, so those past the limit would never be reached.
void tactics_queue(Tactics *tactics, const PendingAbility *pending) {
    if (!tactics_playing(tactics) || tactics->queue.count > CASCADE_LIMIT) return;
    PendingAbility *slot = STATE_PUSH(tactics_state(tactics), tactics->queue);
    if (slot) *slot = *pending;
}

static bool pending_answers_damage(const PendingAbility *pending) {
    return pending->trigger == TRIGGER_HURT ||
           (pending->trigger == TRIGGER_EVENT && pending->event.kind == EVENT_DAMAGED);
}

static void queue_for_event(Tactics *tactics, PendingAbility *pending, Subject triggerer, const Event *event) {
    if (event && ability_trigger(pending->firing.ability) == TRIGGER_EVENT &&
        !ability_hears(pending->firing.ability, event->kind))
        return;
    pending->firing.triggerer = triggerer;
    if (event) pending->event = *event;
    pending->after_counter = pending_answers_damage(pending) && tactics->running.is_counter;
    tactics_queue(tactics, pending);
}

void tactics_queue_unit(Tactics *tactics, Id id, int32_t trigger, Subject triggerer, const Event *event) {
    const TacticsUnit *unit = tactics_unit_or_dying(tactics, id);
    if (!unit || !(unit_triggers(unit) & TRIGGER_BIT(trigger))) return;
    AbilityWalk walk = tactics_walk(unit, trigger);
    for (PendingAbility pending; tactics_walk_next(tactics, &walk, &pending);)
        queue_for_event(tactics, &pending, triggerer, event);
}

void tactics_queue_grounds_under(Tactics *tactics, const TacticsUnit *unit, int32_t trigger) {
    EACH_GROUND_ON(instance, tactics, unit->tile) {
        EACH(const Ability *const, ability, instance->ground->abilities) {
            if (ability_trigger(*ability) != trigger) continue;
            const PendingAbility pending = tactics_ground_pending(tactics, instance, *ability, unit->id);
            tactics_queue(tactics, &pending);
        }
    }
}

void tactics_queue_enter(Tactics *tactics, const TacticsUnit *unit) {
    tactics_queue_grounds_under(tactics, unit, TRIGGER_ENTER);
    tactics_queue_unit(tactics, unit->id, TRIGGER_ENTER, 0, NULL);
}

// An event with no entity, such as a ground's, is about its tile.
static Subject event_subject(const Tactics *tactics, const Event *event) {
    if (event->entity || !(event->flags & SAND_HAS_POINT)) return event->entity;
    const Cell cell = {(int32_t)(event->x / NUM_ONE), (int32_t)(event->y / NUM_ONE)};
    return tile_subject(tile_at(tactics_grid(tactics), cell));
}

void tactics_hear(State *state, const Event *event) {
    Tactics *tactics = tactics_of(state);
    const Subject triggerer = event_subject(tactics, event);
    EACH(const Ability *const, ability, tactics_level(tactics)->abilities) {
        if (ability_trigger(*ability) != TRIGGER_EVENT) continue;
        PendingAbility pending = tactics_level_pending(tactics, *ability);
        queue_for_event(tactics, &pending, triggerer, event);
    }
    EACH(const Id, id, tactics->listeners)
        if (tactics_unit(tactics, *id)) tactics_queue_unit(tactics, *id, TRIGGER_EVENT, triggerer, event);
}

static bool has_cooldown(const Ability *ability) {
    const Expression *cooldown = &tactics_ability(ability)->cooldown;
    return cooldown->constant || cooldown->phrase.term;
}

void tactics_begin_cooldown(Tactics *tactics, Firing *firing) {
    if (!has_cooldown(firing->ability)) return;
    Num length = int_clamp(expression_value(firing, &tactics_ability(firing->ability)->cooldown), 0, NUM(ROUND_LIMIT));
    if (tactics_keeps(tactics, EARLIER_WHOLE_TICK_TIMERS)) length = NUM(num_to_int(length, ROUND_DOWN));
    TacticsUnit *unit = tactics_unit(tactics, firing->self);
    if (!unit) return;
    tactics_start_cooldown(tactics, unit, firing->ability, length);
    tactics_track_unit(tactics, unit);
}

bool tactics_is_pulse(const Tactics *tactics, int32_t trigger) {
    return trigger_is_periodic(trigger) && !tactics_keeps(tactics, EARLIER_ROUNDED_PULSES);
}

static bool ability_has_damage(const Ability *ability) {
    EACH_EFFECT(effect, ability->effects, NULL)
        if (phrase_tag(effect) == EFFECT_DAMAGE) return true;
    return false;
}

// The triggerer of a `damaged` event is the victim, so aiming at it is not enough to make a counter-attack.
static bool is_counter_attack(const Tactics *tactics, const PendingAbility *pending) {
    const Ability *ability = pending->firing.ability;
    if (!pending_answers_damage(pending) || tactics_keeps(tactics, EARLIER_COUNTERED_COUNTERS)) return false;
    return tactics_ability(ability)->strikes_back && (pending->trigger == TRIGGER_HURT || ability_has_damage(ability));
}

// Applies the ability and queues its `then`. False if its chance failed.
static bool run_ability(Tactics *tactics, PendingAbility *pending) {
    Firing *firing = &pending->firing;
    const Ability *ability = firing->ability;
    // Its events are named after its ground, or else itself, or else its status.
    const bool of_ground = firing->self & SUBJECT_PLACE;
    tactics->running = (RunningAbility){.name = ability->id && !of_ground ? ability->id : pending->cause,
                                        .is_pulse = tactics_is_pulse(tactics, pending->trigger),
                                        .is_counter = is_counter_attack(tactics, pending)};
    tactics->consequences++;
    const bool fired = ability_resolve(firing);
    if (tactics->pushes.count) tactics_resolve_pushes(tactics);
    tactics_note_promotable(tactics, firing->self);
    for (uint32_t index = 0; fired && index < ability->then.count; index++) {
        PendingAbility next = *pending;
        next.firing.ability = ability->then.items[index];
        next.firing.candidate = firing->self;
        next.cause = tactics->running.name;
        tactics_queue(tactics, &next);
    }
    tactics->running = (RunningAbility){0};
    return fired;
}

static bool is_ready_to_fire(Tactics *tactics, PendingAbility *pending) {
    Firing *firing = &pending->firing;
    if (pending->after_counter && is_counter_attack(tactics, pending)) return false;
    const TacticsUnit *unit = has_cooldown(firing->ability) ? tactics_unit_or_dying(tactics, firing->self) : NULL;
    if (unit && tactics_cooldown(tactics, unit, firing->ability)) return false;
    const bool has_victim = pending->trigger == TRIGGER_HIT || pending->trigger == TRIGGER_KILL;
    Firing reading = *firing;
    if (has_victim && !tactics_keeps(tactics, EARLIER_IF_READS_USER)) reading.if_target = firing->triggerer;
    if (pending->trigger == TRIGGER_ENTER && !tactics_keeps(tactics, EARLIER_ENTER_IGNORES_TILE))
        tactics->entering = firing->self;
    const bool is_allowed = ability_allowed(&reading);
    tactics->entering = 0;
    return is_allowed;
}

static void run_if_ready(Tactics *tactics, PendingAbility *pending) {
    Firing *firing = &pending->firing;
    firing->event = pending->event.kind ? &pending->event : NULL;
    if (!is_ready_to_fire(tactics, pending))
        cascade_count_firing(firing); // it still counts towards the cascade limit
    else if (run_ability(tactics, pending))
        tactics_begin_cooldown(tactics, firing);
}

// Promotions come last, and what they set off is part of the same cascade. Only a host's hook leaves a push waiting.
static void run_queue(Tactics *tactics) {
    uint32_t next = 0;
    do {
        for (; next < tactics->queue.count && tactics_playing(tactics); next++) {
            PendingAbility pending = tactics->queue.items[next];
            run_if_ready(tactics, &pending);
        }
        if (tactics->pushes.count) tactics_resolve_pushes(tactics);
        if (tactics->promotable.count) tactics_promote_those_due(tactics);
    } while (next < tactics->queue.count && tactics_playing(tactics));
    tactics->queue.count = 0;
    cascade_begin(tactics_state(tactics));
    if (tactics->dying.count) tactics_finish_deaths(tactics);
}

// It goes round again only when a seat has gone out, and that has set something off.
void tactics_resolve(Tactics *tactics) {
    do {
        run_queue(tactics);
        tactics_check_outcome(tactics);
    } while (tactics->queue.count || tactics->dying.count);
}

void tactics_fire(Tactics *tactics, PendingAbility *pending) {
    run_if_ready(tactics, pending);
    tactics_resolve(tactics);
}

void tactics_fire_checked(Tactics *tactics, PendingAbility *pending) {
    tactics_begin_cooldown(tactics, &pending->firing);
    tactics_fire_paid(tactics, pending);
}

void tactics_fire_paid(Tactics *tactics, PendingAbility *pending) {
    run_ability(tactics, pending);
    tactics_resolve(tactics);
}

static bool stands_on(const Tactics *tactics, Id id, Tile tile) {
    return tactics->tiles.items[tile].occupant == id;
}

// A ground that removes itself still finishes, as a trap with two abilities must.
void tactics_fire_ground(Tactics *tactics, uint32_t link, int32_t trigger, Id triggerer) {
    const GroundInstance instance = *tactics_ground_instance(tactics, link);
    if (!instance.ground || !abilities_have(&instance.ground->abilities, trigger)) return;
    EACH(const Ability *const, ability, instance.ground->abilities) {
        if (ability_trigger(*ability) != trigger || !tactics_playing(tactics)) continue;
        PendingAbility pending = tactics_ground_pending(tactics, &instance, *ability, triggerer);
        tactics_fire(tactics, &pending);
    }
}

// Grounds laid on the way have higher links, and wait for the next time.
void tactics_fire_grounds_under(Tactics *tactics, Id id, int32_t trigger) {
    const TacticsUnit *unit = tactics_unit(tactics, id);
    if (!unit) return;
    const Tile tile = unit->tile;
    const uint32_t newest = tactics->grounds.count;
    for (uint32_t link = tactics->tiles.items[tile].first_ground;
         link && link <= newest && stands_on(tactics, id, tile); link = tactics_ground_instance(tactics, link)->next)
        tactics_fire_ground(tactics, link, trigger, id);
}

void tactics_fire_all(Tactics *tactics, int32_t trigger) {
    EACH(const Ability *const, ability, tactics_level(tactics)->abilities) {
        if (ability_trigger(*ability) != trigger || !tactics_playing(tactics)) continue;
        PendingAbility pending = tactics_level_pending(tactics, *ability);
        tactics_fire(tactics, &pending);
    }
    // The list may grow at any place as they fire, so each step finds its place again.
    const Id newest = tactics_state(tactics)->last_id;
    for (Id id = 0; tactics_playing(tactics);) {
        const uint32_t next = sorted_place(tactics->listeners.items, tactics->listeners.count, id + 1);
        if (next == tactics->listeners.count || tactics->listeners.items[next] > newest) return;
        id = tactics->listeners.items[next];
        tactics_queue_unit(tactics, id, trigger, 0, NULL);
        tactics_resolve(tactics);
    }
}

// The queue of firings: chance, repeats, delays, scatter and `then`.
#include "rulesets/defense/rules/abilities/firing.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/words.h"

// Who is credited with what an ability does.
typedef struct Credit {
    Id source;
    const Template *template;
} Credit;

// Damage by a trap, a zone or a projectile is credited to whoever made it, even once that has gone.
static Credit credit_for(const Battle *battle, const Unit *owner) {
    if (!owner) return (Credit){0};
    const bool is_tool = owner->origin && (unit_role(owner) == ROLE_OBJECT || unit_role(owner) == ROLE_PROJECTILE);
    if (!is_tool) return (Credit){owner->id, owner->template};
    const Unit *maker = unit_find(battle, owner->owner);
    return (Credit){owner->owner, maker ? maker->template : owner->origin};
}

static bool ability_pulses(const Battle *battle, const Ability *ability) {
    return ability && trigger_pulses(ability_trigger(ability)) &&
           !game_keeps(battle->state.game, EARLIER_ROUNDED_PULSES);
}

static ALWAYS_INLINE Spot cause_spot(const Battle *battle, const Unit *owner, const TriggerCause *cause) {
    if (cause->spot) return *cause->spot;
    const Unit *victim = cause->victim ? unit_find(battle, cause->victim) : NULL;
    const Unit *centre = victim ? victim : owner;
    return centre ? unit_spot(battle, centre) : (Spot){0};
}

// It is written once, where the caller wants it. Copying it just after its fields were stored would stall.
PendingFiring pending_ranked(const Battle *battle, const Unit *owner, const Ability *ability, const TriggerCause *cause,
                             int32_t rank, Id victim) {
    const Credit credit = credit_for(battle, owner);
    const Spot spot = cause_spot(battle, owner, cause);
    const bool has_wallet = battle_is_cooperative(battle) && owner && owner->seat == SEAT_PLAYER;
    return (PendingFiring){.ability = ability,
                           .credit = credit.template,
                           .spot = spot,
                           .self = owner ? owner->id : 0,
                           .source = credit.source,
                           .triggerer = cause->triggerer,
                           .victim = victim,
                           .seat = owner ? owner->seat : SEAT_PLAYER,
                           .rank = rank,
                           .wallet = has_wallet ? owner->player + 1 : 0,
                           .amount = num_saturate(cause->amount),
                           .is_pulse = ability_pulses(battle, ability),
                           .is_reaction = cause->is_reaction};
}

Firing pending_firing(Battle *battle, const PendingFiring *pending, Event *event) {
    *event = (Event){.entity = pending->triggerer, .value = pending->amount};
    return (Firing){.state = &battle->state,
                    .ability = pending->ability,
                    .self = pending->self,
                    .source = pending->source,
                    .seat = pending->seat,
                    .wallet = pending->wallet,
                    .candidate = pending->self,
                    .triggerer = pending->triggerer,
                    .chosen = pending->victim,
                    .event = event,
                    .at = pending->spot.at,
                    .value = pending->value,
                    .rolled = pending->rolled,
                    .rank = pending->rank};
}

void pending_for_host(Firing *asked, Id target) {
    Battle *battle = battle_of(asked->state);
    const PendingFiring interrupted = battle->running;
    const TriggerCause cause = {.victim = target, .is_reaction = true};
    battle->running = pending_of(battle, unit_find(battle, asked->self), asked->ability, &cause);
    Event event;
    Firing firing = pending_firing(battle, &battle->running, &event);
    effects_apply(&firing, &asked->ability->effects, target);
    battle->running = interrupted;
}

bool pending_is_allowed(Battle *battle, const PendingFiring *pending) {
    if (!pending->ability->when.count) return true;
    Event event;
    Firing firing = pending_firing(battle, pending, &event);
    if (!game_keeps(battle->state.game, EARLIER_IF_READS_USER)) firing.if_target = pending->victim;
    return ability_allowed(&firing);
}

static void pendings_add(Battle *battle, PendingFirings *pendings, const PendingFiring *pending) {
    if (pendings->count >= ENTITY_LIMIT) state_fail(&battle->state, SAND_ERROR_LIMIT);
    PendingFiring *added = battle_is_running(battle) ? BATTLE_PUSH(battle, *pendings) : NULL;
    if (added) *added = *pending;
}

void pending_queue(Battle *battle, const PendingFiring *pending) {
    if (!battle->is_firing)
        pendings_add(battle, &battle->triggered, pending);
    else if (battle->following.count <= CASCADE_LIMIT) // any more would never be reached
        pendings_add(battle, &battle->following, pending);
}

Spot subject_spot(const Battle *battle, Subject subject) {
    const PlaceSubject *place = subject_place(battle, subject);
    const Unit *unit = place ? NULL : unit_find(battle, subject);
    if (place) return place->spot;
    return unit && unit_role(unit) != ROLE_SPELL ? unit_spot(battle, unit) : battle->running.spot;
}

static Point scattered(Battle *battle, Firing *firing, Num radius) {
    const Ellipse area = battle_ellipse(battle, firing->at, radius);
    const Num height = ellipse_height(&area);
    RandomStream stream = {language_of(&battle->state)->draw(firing, RANDOM_SCATTER)};
    for (;;) {
        const Num x = (Num)(random_next(&stream) % (uint64_t)(2 * area.radius + 1)) - area.radius;
        const Num y = (Num)(random_next(&stream) % (uint64_t)(2 * height + 1)) - height;
        if (ellipse_contains(&area, (Point){area.centre.x + x, area.centre.y + y}))
            return point_offset(area.centre, x, y);
    }
}

static void announce_ability(Battle *battle, Word kind, const Firing *firing, Subject other, Num value) {
    if (!state_hears(&battle->state, kind)) return;
    Event event = subject_event(&battle->state, kind, firing->self, other);
    event.name = firing->ability->id;
    event_put_point(&event, firing->at);
    event_put_value(&event, value);
    state_emit(&battle->state, event);
}

static void announce_firing(Battle *battle, const Firing *firing, const PendingFiring *pending) {
    if (pending->ability->id && ability_trigger(pending->ability) != DEFENSE_TRIGGER_ONGOING)
        announce_ability(battle, EVENT_ABILITY_FIRED, firing, pending->victim, NUM(pending->rank));
}

// Runs one repeat, at one of its points. Returns what its `then` would start from: its first target, and where that
// was.
static PendingFiring run_once(Battle *battle, Firing *firing, PendingFiring *pending) {
    const DefenseAbility *ability = defense_ability(pending->ability);
    const uint32_t points = ability->at.count;
    battle->running = *pending;
    if (points) {
        const uint32_t points_to_come = (uint32_t)(pending->runs_left - 1) % points; // in this repeat
        battle->running.spot = (Spot){.at = ability->at.items[points - 1 - points_to_come]};
    }
    firing->at = battle->running.spot.at;
    const Num scatter = expression_value(firing, &ability->scatter);
    if (scatter > 0) battle->running.spot = (Spot){.at = scattered(battle, firing, scatter)};
    firing->at = battle->running.spot.at;

    Subjects targets = ability_candidates(firing);
    ability_pick(firing, &targets);
    PendingFiring next = battle->running;
    if (targets.count && ability->base.then.count) {
        const Subject first = *subjects_at(&battle->state, targets, 0);
        next.spot = subject_spot(battle, first);
        if (first != pending->self) next.victim = first & SUBJECT_PLACE ? 0 : first;
    }
    if (target_is_area(&ability->base) && ability_trigger(&ability->base) != DEFENSE_TRIGGER_ONGOING)
        announce_ability(battle, EVENT_AREA_PULSED, firing, 0, target_range(firing, &ability->base.target));
    if (ability_affect(firing, targets) && ability->base.chance_for_each_target && !pending->has_passed_chance) {
        pending->has_passed_chance = true;
        announce_firing(battle, firing, pending);
    }
    subjects_release(&battle->state, targets);
    battle->places.count = 0;
    return next;
}

static void queue_then(Battle *battle, const Firing *firing, PendingFiring next) {
    next.rolled = firing->rolled;
    next.due = next.runs_left = 0;
    next.has_passed_chance = false;
    EACH(const Ability *const, ability, firing->ability->then) {
        next.ability = *ability;
        if (pending_is_allowed(battle, &next)) pending_queue(battle, &next);
    }
}

// True if it must wait, and will be taken up again.
static bool wait_out_delay(Battle *battle, Firing *firing, PendingFiring *pending) {
    const Num seconds = expression_value(firing, &defense_ability(pending->ability)->delay);
    if (seconds <= 0) return false;
    const Num exact = int_min(seconds, SECONDS_LIMIT) * battle_rules(battle)->tick_rate + pending->delay_error;
    const int32_t delay = (int32_t)int_max(0, num_to_int(exact, ROUND_NEAREST));
    if (!game_keeps(battle->state.game, EARLIER_WHOLE_TICK_TIMERS)) pending->delay_error = exact - NUM(delay);
    if (!delay) return false;
    pending->due = battle_now(battle) + delay;
    pending->rolled = firing->rolled;
    pendings_add(battle, &battle->delayed, pending);
    return true;
}

void chain_link_announce(const Firing *firing, Subject subject, Subject previous, int32_t hop) {
    Event event = subject_event(firing->state, EVENT_CHAIN_LINKED, subject, previous);
    event.name = firing->ability->id;
    event_put_point(&event, subject_spot(battle_of(firing->state), subject).at);
    event_put_index(&event, hop);
    state_emit(firing->state, event);
}

void chain_link_defer(const Firing *firing, Subject subject, Subject previous, int32_t hop, int32_t ticks) {
    Battle *battle = battle_of(firing->state);
    if ((subject | previous) & SUBJECT_PLACE) return;
    PendingFiring link = battle->running;
    link.ability = firing->ability;
    link.rolled = firing->rolled;
    link.victim = subject;
    link.linked_from = previous;
    link.hop = hop;
    link.due = battle_now(battle) + ticks;
    pendings_add(battle, &battle->delayed, &link);
}

// A link whose unit has gone by now is lost, and the chain goes on.
static void run_chain_link(Battle *battle, Firing *firing, const PendingFiring *link) {
    const Unit *victim = unit_find(battle, link->victim);
    if (!victim || victim->is_down) return;
    chain_link_announce(firing, link->victim, link->linked_from, link->hop);
    firing->hop = link->hop;
    firing->candidate = link->victim;
    if (link->ability->chance_for_each_target) {
        const Num chance = expression_value(firing, &link->ability->chance);
        if (!random_chance(language_of(&battle->state)->draw(firing, RANDOM_CHANCE), chance)) return;
    }
    effects_apply(firing, &link->ability->effects, link->victim);
}

static void run_firing(Battle *battle, PendingFiring pending) {
    Event cause;
    Firing firing = pending_firing(battle, &pending, &cause);
    battle->running = pending;
    if (!cascade_count_firing(&firing)) return;
    if (pending.hop) {
        run_chain_link(battle, &firing, &pending);
        return;
    }
    if (!pending.runs_left) {
        if (!ability_passes_chance(&firing)) return;
        const int64_t points = int_max(1, defense_ability(pending.ability)->at.count);
        pending.runs_left = (int32_t)int_min(ability_repeats(&firing) * points, RUN_LIMIT);
        if (!pending.ability->chance_for_each_target) announce_firing(battle, &firing, &pending);
        if (pending.runs_left && wait_out_delay(battle, &firing, &pending)) return;
    }
    PendingFiring next = pending;
    while (pending.runs_left) {
        next = run_once(battle, &firing, &pending);
        pending.runs_left--;
        if (pending.runs_left && (wait_out_delay(battle, &firing, &pending) || !cascade_count_firing(&firing))) return;
    }
    if (!pending.ability->chance_for_each_target || pending.has_passed_chance) queue_then(battle, &firing, next);
}

static void run_following(Battle *battle) {
    for (uint32_t i = 0; i < battle->following.count && battle_is_running(battle); i++)
        run_firing(battle, battle->following.items[i]);
    battle->following.count = 0;
}

void triggers_drain(Battle *battle, bool each_is_a_new_cascade) {
    battle->is_firing = battle->wants_step = true;
    run_following(battle);
    for (uint32_t i = 0; i < battle->triggered.count && battle_is_running(battle); i++) {
        if (each_is_a_new_cascade) cascade_begin(&battle->state);
        run_firing(battle, battle->triggered.items[i]);
        run_following(battle);
    }
    battle->triggered.count = 0;
    battle->is_firing = false;
}

void triggers_defer(Battle *battle) {
    EACH(const PendingFiring, pending, battle->triggered) pendings_add(battle, &battle->delayed, pending);
    battle->triggered.count = 0;
}

void delayed_run(Battle *battle) {
    uint32_t kept = 0;
    EACH(const PendingFiring, pending, battle->delayed) {
        if (pending->due <= battle_now(battle))
            pending_queue(battle, pending);
        else
            battle->delayed.items[kept++] = *pending;
    }
    battle->delayed.count = kept;
    triggers_run(battle);
}

void on_hit_apply(Battle *battle, const DamageRequest *request, Num amount) {
    const TriggerCause cause = {
        .triggerer = request->victim, .victim = request->victim, .amount = amount, .is_reaction = true};
    PendingFiring pending = pending_of(battle, unit_find(battle, request->source), NULL, &cause);
    pending.source = request->source; // it counts even if it has been sold since it fired
    pending.credit = request->credit;
    pending.seat = request->credit->role == ROLE_ENEMY ? SEAT_ENEMY : pending.seat;
    Event event;
    Firing firing = pending_firing(battle, &pending, &event);
    battle->running = pending;
    battle->is_firing = true;
    effects_apply(&firing, &request->attack->on_hit, request->victim);
    battle->is_firing = false;
}

// Whether it summons enemies and is sure to fire: a `spawn` that has not yet, or an `every` of a unit with a lifetime.
static bool will_bring_enemies(const Battle *battle, const OwnedAbility *owned) {
    const Unit *owner = defense_ability(owned->ability)->brings_enemies ? unit_find(battle, owned->owner) : NULL;
    if (!owner || !owned_ability_is_learnt(owned)) return false;
    if (owned->trigger == DEFENSE_TRIGGER_SPAWN) return owned->cooldown.ready_at != NEVER;
    return owned->trigger == DEFENSE_TRIGGER_EVERY && owned->cooldown.ready_at < owner->expires_at;
}

bool summons_are_pending(const Battle *battle) {
    EACH(const OwnedAbility, owned, battle->owned_abilities)
        if (will_bring_enemies(battle, owned)) return true;
    EACH(const PendingFiring, pending, battle->delayed)
        if (defense_ability(pending->ability)->brings_enemies) return true;
    return false;
}

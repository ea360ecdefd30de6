// What stands between a hit and its victim, and what follows when it lands.
#include "rulesets/cards/rules/damage.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "sim/host.h"
#include "sim/revisions.h"

static void run_abilities_at_once(Duel *duel, Id id, const TriggerContext *context) {
    const Card *card = card_find(duel, id);
    if (!card) return;
    HeldAbilities list;
    card_list_abilities(duel, card, context->triggers, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        const bool is_broadcast = context->triggers & BROADCAST_TRIGGERS;
        if (is_broadcast && !card_listens_for(card_at(duel, id), list.items[i].ability)) continue;
        CardTask task = trigger_task(card_at(duel, id), &list.items[i], context);
        task.amount = duel->pending_damage.amount;
        if (task.amount > 0 && task_is_allowed(duel, &task, card_ability_copy(&list, i))) task_run_ability(duel, &task);
    }
}

// `before_damage` cannot wait in a queue, so it runs here and now. Damage that it deals is not interrupted in turn.
static OUT_OF_LINE int32_t run_before_damage(Duel *duel, const CardHit *hit) {
    const Card *victim = card_at(duel, hit->victim), *gear = card_gear(duel, victim);
    const Id gear_id = gear ? gear->id : 0;
    const bool secrets_hear = duel_are_enemies(duel, victim->seat, duel->active);
    const int32_t seat = victim->seat;
    TriggerContext context = {
        .triggers = BIT(CARD_TRIGGER_BEFORE_DAMAGE), .triggerer = hit->source, .other = hit->victim};
    duel->pending_damage = (PendingDamage){.open = true, .amount = NUM(hit->amount)};
    run_abilities_at_once(duel, hit->victim, &context);
    run_abilities_at_once(duel, gear_id, &context);
    context.amount = duel->pending_damage.amount;
    CardTask secret;
    if (secrets_hear && context.amount > 0 && secret_find(duel, seat, &context, &secret))
        secret_reveal(duel, &secret, task_run_ability);
    const int32_t amount = amount_of(duel->pending_damage.amount);
    duel->pending_damage = (PendingDamage){0};
    return amount;
}

static bool has_before_damage_listener(const Duel *duel, const Card *victim) {
    const bool heard = card_or_gear_has(duel, victim, CARD_TRIGGER_BEFORE_DAMAGE) ||
                       (duel->listening & BIT(CARD_TRIGGER_BEFORE_DAMAGE));
    return heard && !duel->pending_damage.open;
}

static const DamageType *hit_damage_type(const Duel *duel, const CardHit *hit) {
    return hit->kind ? hit->kind : duel_game(duel)->usual_damage[hit->cause];
}

static Word hit_kind_word(const Duel *duel, const CardHit *hit) {
    return hit->kind ? hit->kind->definition.word : duel_game(duel)->hit_words[hit->cause];
}

// Nothing resists fatigue, so that a game with empty decks always ends.
static bool hit_can_be_resisted(const Duel *duel, const CardHit *hit) {
    return duel_game(duel)->has_resistances && hit->cause != HIT_FATIGUE;
}

static bool card_is_immune_to(const Duel *duel, const Card *victim, const CardHit *hit) {
    return hit_can_be_resisted(duel, hit) &&
           damage_types_have(victim->template->immune.kinds, hit_damage_type(duel, hit));
}

static Resistance card_resistance(Duel *duel, const Card *victim, const CardHit *hit) {
    const DamageVictim target = {victim->id, &victim->bearer, &victim->template->armor};
    return victim_resistance(duel_state(duel), target, hit_damage_type(duel, hit), hit->pierce);
}

int32_t card_hit_after_armor(Duel *duel, const Card *victim, const CardHit *hit) {
    int32_t amount = hit->amount;
    if (hit->cause == HIT_COMBAT && (victim->flags & KEYWORD_ARMOR))
        amount -= amount_of(card_keyword_value(duel, victim, KEYWORD_ARMOR));
    if (amount <= 0 || card_is_immune_to(duel, victim, hit)) return 0;
    if (hit->is_resisted || !hit_can_be_resisted(duel, hit)) return amount;
    return amount_of(resist_hit(NUM(amount), card_resistance(duel, victim, hit), ROUND_NEAREST));
}

// Poison and fatigue pass shells and shields.
static int32_t damage_after_defences(Duel *duel, Card *victim, const CardHit *hit) {
    const bool is_from_outside = hit->cause != HIT_POISON && hit->cause != HIT_FATIGUE;
    if (is_from_outside && (victim->flags & KEYWORD_SHELL)) {
        card_remove_keyword(duel, victim, KEYWORD_SHELL, false);
        return 0;
    }
    const int32_t amount = card_hit_after_armor(duel, victim, hit);
    if (!amount || !is_from_outside || !victim->bearer.first_status) return amount;
    return amount_of(shields_absorb(duel_state(duel), victim->id, hit_damage_type(duel, hit)->bit, NUM(amount)));
}

static OUT_OF_LINE void emit_card_amount(Duel *duel, Word kind, const CardHit *hit) {
    Event *event = duel_log(duel, kind, hit->victim, hit->source);
    if (event) {
        event->name = hit->ability;
        card_event_set_value(event, NUM(hit->amount));
        if (kind == EVENT_DAMAGED) event->damage_kind = hit_kind_word(duel, hit);
    }
    duel_queue_triggers(duel, kind, hit->victim, hit->source, NUM(hit->amount), 0);
}

static OUT_OF_LINE void emit_card_damage(Duel *duel, const Card *victim, const CardHit *hit) {
    const TriggerContext context = {BIT(CARD_TRIGGER_AFTER_DAMAGE), .triggerer = hit->source, .other = victim->id,
                                    .amount = NUM(hit->amount)};
    trigger_with_gear(duel, victim, &context);
    if (state_hears(duel_state(duel), EVENT_DAMAGED)) emit_card_amount(duel, EVENT_DAMAGED, hit);
    if ((duel->listening & context.triggers) && duel_are_enemies(duel, victim->seat, duel->active))
        duel_broadcast(duel, &context);
}

static void land_card_hit(Duel *duel, Card *victim, const CardHit *hit) {
    const bool was_dying = card_is_dying(victim);
    victim->damage = (int32_t)int_min((int64_t)victim->damage + hit->amount, 2 * (int64_t)AMOUNT_LIMIT);
    if (!was_dying && card_is_dying(victim)) {
        victim->killer = hit->source;
        card_flag_for_death_check(duel, victim);
    }
    if (card_or_gear_has(duel, victim, CARD_TRIGGER_AFTER_DAMAGE) || state_hears(duel_state(duel), EVENT_DAMAGED) ||
        (duel->listening & BIT(CARD_TRIGGER_AFTER_DAMAGE)))
        emit_card_damage(duel, victim, hit);
}

// `health` is what the victim had before the hit.
static OUT_OF_LINE void apply_hit_keywords(Duel *duel, const CardHit *hit, int32_t health) {
    const Card *victim = card_at(duel, hit->victim);
    if ((hit->keywords & KEYWORD_TRAMPLE) && victim->zone == ZONE_BOARD && hit->amount > health)
        card_damage(
            duel, &(CardHit){seat_id(victim->seat), hit->source, hit->amount - health, HIT_COMBAT, .kind = hit->kind});
    if (hit->keywords & (KEYWORD_LIFESTEAL | KEYWORD_DRAIN)) {
        const int64_t stolen = hit->keywords & KEYWORD_DRAIN ? hit->amount : int_min(hit->amount, health);
        card_heal(duel, seat_card(duel, card_at(duel, hit->source)->seat), (int32_t)stolen, hit->source, 0);
    }
    Card *card = card_at(duel, hit->victim);
    if (card->flags & KEYWORD_SLEEP) card_remove_keyword(duel, card, KEYWORD_SLEEP, true);
    if ((hit->keywords & KEYWORD_DEATHTOUCH) && card_type(card) == TYPE_CHARACTER)
        card_destroy(duel, card, hit->source);
}

// NULL if the hit can do nothing to it.
static inline Card *vulnerable_victim(const Duel *duel, const CardHit *hit) {
    Card *victim = card_find(duel, hit->victim);
    const uint32_t immunities = KEYWORD_INVINCIBLE | (hit->cause == HIT_SPELL ? KEYWORD_SPELL_IMMUNE : 0);
    if (hit->amount <= 0 || !card_is_present(victim) || (victim->flags & immunities)) return NULL;
    return card_is_immune_to(duel, victim, hit) ? NULL : victim;
}

static OUT_OF_LINE int32_t call_damage_hooks(Duel *duel, uint32_t when, const CardHit *hit) {
    const Word kind = hit_kind_word(duel, hit);
    return amount_of(host_damage(duel_state(duel), when, hit->source, hit->victim, kind, NUM(hit->amount)));
}

int32_t card_add_up_pulse(Duel *duel, Subject card, PulseKind kind, Num amount) {
    State *state = duel_state(duel);
    if (game_keeps(state->game, EARLIER_ROUNDED_PULSES)) return amount_of(amount);
    if (amount <= 0 || !card_is_present(card_find(duel, card))) return 0;
    return amount_of(pulse_land(state, card, kind, amount));
}

void card_hit_add_up_pulse(Duel *duel, CardHit *hit, Num amount) {
    const Card *victim = card_find(duel, hit->victim);
    if (card_is_present(victim) && hit_can_be_resisted(duel, hit)) {
        amount = card_is_immune_to(duel, victim, hit) ? 0 : resist_exactly(amount, card_resistance(duel, victim, hit));
        hit->is_resisted = true;
    }
    hit->amount = card_add_up_pulse(duel, hit->victim, PULSE_DAMAGE, amount);
}

void card_damage(Duel *duel, CardHit *hit) {
    const bool hooked = duel_state(duel)->game->host_damage;
    Card *victim = vulnerable_victim(duel, hit);
    if (victim && has_before_damage_listener(duel, victim)) {
        hit->amount = run_before_damage(duel, hit);
        victim = vulnerable_victim(duel, hit);
    }
    if (victim && hooked) {
        hit->amount = call_damage_hooks(duel, SAND_BEFORE_DAMAGE, hit);
        victim = vulnerable_victim(duel, hit);
    }
    if (!victim) return;
    hit->amount = damage_after_defences(duel, victim, hit);
    if (hit->amount <= 0) return;
    const int32_t health = (int32_t)int_max(card_health(victim), 0);
    land_card_hit(duel, victim, hit);
    if (hit->keywords || (victim->flags & KEYWORD_SLEEP)) apply_hit_keywords(duel, hit, health);
    if (hooked) call_damage_hooks(duel, SAND_AFTER_DAMAGE, hit);
}

// Like `before_damage`, it runs here and now, and what it does is not interrupted in turn.
static OUT_OF_LINE int32_t run_before_heal(Duel *duel, Id healed, int32_t amount, Id source) {
    State *state = duel_state(duel);
    const TriggerContext context = {BIT(CARD_TRIGGER_BEFORE_HEAL), .triggerer = source, .other = healed};
    duel_update_listeners(duel);
    Subjects listeners = {.first = duel->base.subjects.count};
    EACH(const Id, id, duel->listeners) subjects_push(state, *id);
    listeners.count = duel->base.subjects.count - listeners.first;
    duel->pending_damage = (PendingDamage){.open = true, .amount = NUM(amount)};
    for (uint32_t i = 0; i < listeners.count; i++)
        run_abilities_at_once(duel, *subjects_at(state, listeners, i), &context);
    subjects_release(state, listeners);
    amount = amount_of(duel->pending_damage.amount);
    duel->pending_damage = (PendingDamage){0};
    return amount;
}

void card_heal(Duel *duel, Card *card, int32_t amount, Id source, Word ability) {
    const bool is_heard = (duel->listening & BIT(CARD_TRIGGER_BEFORE_HEAL)) && !duel->pending_damage.open;
    if (is_heard && amount > 0 && card_is_present(card)) {
        const Id id = card->id;
        amount = run_before_heal(duel, id, amount, source);
        card = card_at(duel, id);
    }
    const int32_t healed = (int32_t)int_min(amount, card->damage);
    if (healed <= 0 || !card_is_present(card)) return;
    card->damage -= healed;
    if (state_hears(duel_state(duel), EVENT_HEALED))
        emit_card_amount(duel, EVENT_HEALED, &(CardHit){card->id, source, healed, .ability = ability});
}

void card_destroy(Duel *duel, Card *card, Id source) {
    if (card->zone != ZONE_BOARD || (card->flags & KEYWORD_INVINCIBLE)) return;
    if (!card_is_dying(card)) card->killer = source;
    card->conditions |= CARD_DOOMED;
    card_flag_for_death_check(duel, card);
}

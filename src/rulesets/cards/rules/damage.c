// What stands between a hit and its victim, and what follows when it lands.
#include "rulesets/cards/rules/damage.h"

#include "ability/damage.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "sim/host.h"
#include "sim/revisions.h"

static void run_interrupts(Duel *duel, Id id, const Occasion *occasion) {
    const Card *card = card_find(duel, id);
    if (!card) return;
    HeldAbilities list;
    card_list_abilities(duel, card, occasion->triggers, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        Task task = trigger_task(card_at(duel, id), &list.items[i], occasion);
        task.amount = duel->blow.amount;
        if (task.amount > 0 && task_is_allowed(duel, &task, card_ability_copy(&list, i))) task_run_ability(duel, &task);
    }
}

// `before_damage` cannot wait in a queue, so it runs here and now. Damage that it deals is not interrupted in turn.
static OUT_OF_LINE int32_t interrupt(Duel *duel, const Hit *hit) {
    const Card *victim = card_at(duel, hit->victim), *gear = card_gear(duel, victim);
    const Id gear_id = gear ? gear->id : 0;
    const bool secrets_hear = victim->seat != duel->active;
    Occasion occasion = {.triggers = BIT(TRIGGER_BEFORE_DAMAGE), .triggerer = hit->source, .other = hit->victim};
    duel->blow = (Blow){.open = true, .amount = NUM(hit->amount)};
    run_interrupts(duel, hit->victim, &occasion);
    run_interrupts(duel, gear_id, &occasion);
    occasion.amount = duel->blow.amount;
    Task secret;
    if (secrets_hear && occasion.amount > 0 && secret_find(duel, &occasion, &secret))
        secret_spring(duel, &secret, task_run_ability);
    const int32_t amount = amount_of(duel->blow.amount);
    duel->blow = (Blow){0};
    return amount;
}

static bool is_interrupted(const Duel *duel, const Card *victim) {
    const bool heard =
        card_or_gear_has(duel, victim, TRIGGER_BEFORE_DAMAGE) || (duel->listening & BIT(TRIGGER_BEFORE_DAMAGE));
    return heard && !duel->blow.open;
}

static int32_t after_defences(Duel *duel, Card *victim, const Hit *hit) {
    if (hit->kind == HIT_POISON || hit->kind == HIT_FATIGUE) return hit->amount;
    if (victim->flags & KEYWORD_SHELL) {
        card_remove_keyword(duel, victim, KEYWORD_SHELL, false);
        return 0;
    }
    int32_t amount = hit->amount;
    if (hit->kind == HIT_COMBAT && (victim->flags & KEYWORD_ARMOR))
        amount -= amount_of(card_keyword_value(duel, victim, KEYWORD_ARMOR));
    if (amount <= 0 || !victim->bearer.first_status) return amount;
    const DamageKind kind = hit->kind == HIT_COMBAT ? DAMAGE_PHYSICAL : DAMAGE_MAGICAL;
    return amount_of(shields_absorb(duel_state(duel), victim->id, kind, NUM(amount)));
}

static OUT_OF_LINE void announce_amount(Duel *duel, Word kind, const Hit *hit) {
    Event *event = duel_log(duel, kind, hit->victim, hit->source);
    if (event) {
        event->name = hit->ability;
        event_set_value(event, NUM(hit->amount));
        if (kind == EVENT_DAMAGED) event->damage_kind = duel_game(duel)->hit_words[hit->kind];
    }
    duel_tell(duel, kind, hit->victim, hit->source, NUM(hit->amount), 0);
}

static OUT_OF_LINE void announce_damage(Duel *duel, const Card *victim, const Hit *hit) {
    const Occasion occasion = {BIT(TRIGGER_AFTER_DAMAGE), .triggerer = hit->source, .other = victim->id,
                               .amount = NUM(hit->amount)};
    trigger_with_gear(duel, victim, &occasion);
    if (state_hears(duel_state(duel), EVENT_DAMAGED)) announce_amount(duel, EVENT_DAMAGED, hit);
    if ((duel->listening & occasion.triggers) && victim->seat != duel->active) duel_broadcast(duel, &occasion);
}

// Whether a hit kills is as good as random, so it decides no branch.
static void land(Duel *duel, Card *victim, const Hit *hit) {
    const bool was_dying = card_is_dying(victim);
    victim->damage = (int32_t)int_min((int64_t)victim->damage + hit->amount, 2 * (int64_t)AMOUNT_LIMIT);
    const bool kills = !was_dying & card_is_dying(victim);
    card_suspect_if(duel, victim, kills);
    victim->killer ^= (victim->killer ^ hit->source) * kills;
    if (card_or_gear_has(duel, victim, TRIGGER_AFTER_DAMAGE) || state_hears(duel_state(duel), EVENT_DAMAGED) ||
        (duel->listening & BIT(TRIGGER_AFTER_DAMAGE)))
        announce_damage(duel, victim, hit);
}

// `health` is what the victim had before the hit.
static OUT_OF_LINE void follow_up(Duel *duel, const Hit *hit, int32_t health) {
    const Card *victim = card_at(duel, hit->victim);
    if ((hit->keywords & KEYWORD_TRAMPLE) && victim->zone == ZONE_BOARD && hit->amount > health)
        card_damage(duel, &(Hit){seat_id(victim->seat), hit->source, hit->amount - health, .kind = HIT_COMBAT});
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
static inline Card *open_victim(const Duel *duel, const Hit *hit) {
    Card *victim = card_find(duel, hit->victim);
    const uint32_t immunities = KEYWORD_INVINCIBLE | (hit->kind == HIT_SPELL ? KEYWORD_SPELL_IMMUNE : 0);
    return hit->amount > 0 && card_is_present(victim) && !(victim->flags & immunities) ? victim : NULL;
}

static OUT_OF_LINE int32_t tell_host(Duel *duel, uint32_t when, const Hit *hit) {
    const Word kind = duel_game(duel)->hit_words[hit->kind];
    return amount_of(host_damage(duel_state(duel), when, hit->source, hit->victim, kind, NUM(hit->amount)));
}

int32_t card_add_up_pulse(Duel *duel, Subject card, PulseKind kind, Num amount) {
    State *state = duel_state(duel);
    if (game_keeps(state->game, EARLIER_ROUNDED_PULSES)) return amount_of(amount);
    if (amount <= 0 || !card_is_present(card_find(duel, card))) return 0;
    return amount_of(pulse_land(state, card, kind, amount));
}

void card_damage(Duel *duel, Hit *hit) {
    const bool hooked = duel_state(duel)->game->host_damage;
    Card *victim = open_victim(duel, hit);
    if (victim && is_interrupted(duel, victim)) {
        hit->amount = interrupt(duel, hit);
        victim = open_victim(duel, hit);
    }
    if (victim && hooked) {
        hit->amount = tell_host(duel, SAND_BEFORE_DAMAGE, hit);
        victim = open_victim(duel, hit);
    }
    if (!victim) return;
    hit->amount = after_defences(duel, victim, hit);
    if (hit->amount <= 0) return;
    const int32_t health = (int32_t)int_max(card_health(victim), 0);
    land(duel, victim, hit);
    if (hit->keywords | (victim->flags & KEYWORD_SLEEP)) follow_up(duel, hit, health);
    if (hooked) tell_host(duel, SAND_AFTER_DAMAGE, hit);
}

void card_heal(Duel *duel, Card *card, int32_t amount, Id source, Word ability) {
    const int32_t healed = (int32_t)int_min(amount, card->damage);
    if (healed <= 0 || !card_is_present(card)) return;
    card->damage -= healed;
    if (state_hears(duel_state(duel), EVENT_HEALED))
        announce_amount(duel, EVENT_HEALED, &(Hit){card->id, source, healed, .ability = ability});
}

void card_destroy(Duel *duel, Card *card, Id source) {
    if (card->zone != ZONE_BOARD || (card->flags & KEYWORD_INVINCIBLE)) return;
    if (!card_is_dying(card)) card->killer = source;
    card->conditions |= CARD_DOOMED;
    card_suspect(duel, card);
}

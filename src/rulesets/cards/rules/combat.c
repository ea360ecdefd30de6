// An attack, from its declaration to the triggers that follow it.
#include "rulesets/cards/rules/combat.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"

static bool can_fight(const Duel *duel, Id attacker, Id defender) {
    return attacker != defender && card_is_present(card_at(duel, attacker)) && card_is_present(card_at(duel, defender));
}

// Each side's triggerer is the other side.
static inline void trigger_side(Duel *duel, Id id, int32_t trigger, Id foe) {
    const Card *card = card_at(duel, id);
    if (card_or_gear_has(duel, card, trigger))
        trigger_with_gear(duel, card, &(TriggerContext){.triggers = BIT(trigger), .triggerer = foe, .other = id});
}

static void exhaust_attacker(Card *attacker) {
    const bool spared = (attacker->flags & KEYWORD_FURY) && !(attacker->conditions & CARD_ATTACKED);
    attacker->conditions |= spared ? CARD_ATTACKED : CARD_ATTACKED | CARD_EXHAUSTED;
}

static void exchange_hits(Duel *duel, const Card *attacker, const Card *defender) {
    const uint32_t either_way = KEYWORD_DEATHTOUCH | KEYWORD_LIFESTEAL;
    CardHit hit = card_combat_hit(attacker, defender), hit_back = card_combat_hit(defender, attacker);
    hit.keywords = attacker->flags & (either_way | KEYWORD_TRAMPLE | KEYWORD_DRAIN);
    hit_back.keywords = defender->flags & either_way;
    const bool hits_back = defender->zone == ZONE_BOARD && !(attacker->flags & KEYWORD_INTIMIDATE);
    card_damage(duel, &hit);
    if (hits_back) card_damage(duel, &hit_back);
}

static void resolve_attack(Duel *duel, Id attacker, Id defender, bool forced) {
    if (!can_fight(duel, attacker, defender)) return;
    Card *card = card_at(duel, attacker);
    const bool by_active_seat = card->seat == duel->active;
    if (card->flags & KEYWORD_STEALTH) card_remove_keyword(duel, card, KEYWORD_STEALTH, true);
    exchange_hits(duel, card, card_at(duel, defender));
    card = card_at(duel, attacker);
    if (!forced && card_is_present(card)) exhaust_attacker(card);
    duel_check_deaths(duel);
    trigger_side(duel, attacker, CARD_TRIGGER_AFTER_ATTACK, defender);
    trigger_side(duel, defender, CARD_TRIGGER_AFTER_DEFEND, attacker);
    const uint32_t for_secrets = by_active_seat ? BIT(CARD_TRIGGER_AFTER_ATTACK) | BIT(CARD_TRIGGER_AFTER_DEFEND) : 0;
    duel_emit(duel, CARD_EVENT_ATTACK_RESOLVED, attacker, defender, for_secrets);
}

void combat_declare(Duel *duel, Id attacker, Id defender, bool forced) {
    if (!can_fight(duel, attacker, defender)) return;
    trigger_side(duel, attacker, CARD_TRIGGER_BEFORE_ATTACK, defender);
    trigger_side(duel, defender, CARD_TRIGGER_BEFORE_DEFEND, attacker);
    const bool by_active_seat = card_at(duel, attacker)->seat == duel->active;
    const uint32_t for_secrets = by_active_seat ? BIT(CARD_TRIGGER_BEFORE_ATTACK) | BIT(CARD_TRIGGER_BEFORE_DEFEND) : 0;
    duel_emit(duel, CARD_EVENT_ATTACK_DECLARED, attacker, defender, for_secrets);
    if (!duel->waiting) {
        resolve_attack(duel, attacker, defender, forced);
        return;
    }
    const CardTask task = {
        .kind = TASK_STRIKE, .self = attacker, .chosen = defender, .forced = forced, .scale = NUM_ONE};
    queue_push_front(duel, QUEUE_ATTACKS, &task);
}

OUT_OF_LINE void combat_note_leaving(Duel *duel, Id id) {
    CardTask *attack = queue_front(duel, QUEUE_ATTACKS);
    if (attack && attack->kind == TASK_STRIKE)
        attack->gone |= (attack->self == id ? ATTACKER_GONE : 0) | (attack->chosen == id ? DEFENDER_GONE : 0);
}

void combat_resume(Duel *duel, const CardTask *task) {
    if (!task->cancelled) {
        if (!task->gone) resolve_attack(duel, task->self, task->chosen, task->forced);
        return;
    }
    Card *attacker = card_at(duel, task->self);
    if (!task->forced && !(task->gone & ATTACKER_GONE) && card_is_present(attacker)) exhaust_attacker(attacker);
    duel_emit(duel, CARD_EVENT_CANCELLED, task->self, task->chosen, 0);
}

// Choosing a card's next move, making it, and working out its damage beforehand.
#include "rulesets/cards/rules/intents.h"

#include "ability/terms.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"

static const CardZone intending_zones[] = {ZONE_SEAT, ZONE_BOARD};

// Walks a seat and then its board.
#define EACH_INTENDER(card, duel, seat)                             \
    for (size_t part = 0; part < COUNT_OF(intending_zones); part++) \
        EACH_CARD(card, duel, seat, intending_zones[part])

// `place` counts from 1, as Card.intent does.
static const Ability *move_at(const Intents *intents, uint32_t place) {
    assert(place >= 1 && place <= intents->first.count + intents->moves.count);
    return place <= intents->first.count ? intents->first.items[place - 1]
                                         : intents->moves.items[place - 1 - intents->first.count];
}

const Ability *card_intent(const Card *card) {
    return card->intends && card_is_present(card) ? move_at(card->template->intents, card->intent) : NULL;
}

// 0 for a move whose `if` fails.
static Num move_weight(Duel *duel, const Card *card, uint32_t place) {
    Firing firing = card_firing(duel, card, move_at(card->template->intents, place));
    return ability_allowed(&firing) ? int_max(expression_value(&firing, &card_ability(firing.ability)->weight), 0) : 0;
}

// A move that has had its run is drawn again only if no other can be.
static uint32_t draw_move(Duel *duel, const Card *card) {
    const Intents *intents = card->template->intents;
    const uint32_t first = intents->first.count + 1, last = intents->first.count + intents->moves.count;
    const bool has_had_run = intents->max_in_a_row && card->intent_run >= intents->max_in_a_row;
    Num weights[INTENT_LIMIT + 1] = {0}, total = 0;
    for (uint32_t place = first; place <= last; place++) {
        weights[place] = has_had_run && place == card->intent ? 0 : move_weight(duel, card, place);
        total += weights[place];
    }
    if (!total) return card->intent >= first && move_weight(duel, card, card->intent) ? card->intent : 0;
    Num drawn = (Num)(duel_next_random(duel, card->seat, RANDOM_PICK) % (uint64_t)total);
    uint32_t place = first;
    while (drawn >= weights[place]) drawn -= weights[place++];
    return place;
}

// 0 if no move's `if` holds.
static uint32_t next_move(Duel *duel, const Card *card) {
    const Intents *intents = card->template->intents;
    for (uint32_t place = card->intent + 1U; place <= intents->first.count; place++)
        if (move_weight(duel, card, place)) return place;
    if (intents->order == INTENTS_RANDOM) return draw_move(duel, card);
    const uint32_t made = card->intent > intents->first.count ? card->intent - intents->first.count : 0;
    for (uint32_t step = 0; step < intents->moves.count; step++) {
        const uint32_t place = intents->first.count + 1 + (made + step) % intents->moves.count;
        if (move_weight(duel, card, place)) return place;
    }
    return 0;
}

static void announce_move(Duel *duel, Card *card) {
    const uint32_t place = next_move(duel, card);
    if (!place) return;
    card->intent_run = (uint8_t)(place == card->intent ? int_min(card->intent_run + 1, INTENT_LIMIT) : 1);
    card->intent = (uint8_t)place;
    card->intends = true;
    duel_emit_named(duel, CARD_EVENT_INTENT, card->id, 0, card_intent(card)->id);
}

void intents_announce(Duel *duel) {
    EACH_SEAT(seat, seats_in_play(duel_seats(duel))) {
        EACH_INTENDER(card, duel, seat)
        if (card->template->intents && !card->intends) announce_move(duel, card);
    }
}

void intents_queue(Duel *duel) {
    EACH_INTENDER(card, duel, duel->active) {
        const CardTask task = {.kind = TASK_INTENT, .self = card->id, .seat = card->seat, .scale = NUM_ONE};
        if (card->intends) queue_push(duel, QUEUE_REST, &task);
    }
}

static bool card_is_held_back(const Card *card) {
    return card->flags & (KEYWORD_PARALYSED | KEYWORD_SLEEP | KEYWORD_SILENCED);
}

void intent_perform(Duel *duel, Id id) {
    Card *card = card_at(duel, id);
    const HeldAbility move = {card_intent(card), 0, id};
    if (!move.ability || card->seat != duel->active) return;
    card->intends = false;
    if (card_is_held_back(card)) return;
    const CardTask task = trigger_task(card, &move, &(TriggerContext){.triggerer = id});
    queue_push(duel, QUEUE_ABILITIES, &task);
    duel_emit_named(duel, CARD_EVENT_USED, id, 0, move.ability->id);
}

IntentDamage intent_damage(Duel *duel, const Card *card) {
    Firing firing = card_firing(duel, card, card_intent(card));
    if (!firing.ability || card_is_held_back(card)) return (IntentDamage){0};
    const Subjects candidates = ability_candidates(&firing);
    const Card *victim = candidates.count ? card_find(duel, *subjects_at(firing.state, candidates, 0)) : NULL;
    subjects_release(firing.state, candidates);
    if (!card_is_present(victim)) return (IntentDamage){0};
    const int32_t times = ability_repeats(&firing);
    firing.candidate = victim->id;
    EACH_EFFECT(effect, firing.ability->effects, &firing) {
        if (!phrase_is(effect, "damage")) continue;
        const DamageEffect *damage = effect->argument;
        const CardHit hit = {victim->id,
                             card->id,
                             amount_of(expression_value(&firing, &damage->max)),
                             HIT_ABILITY,
                             .kind = damage->has_kind ? damage->kind : NULL,
                             .pierce = damage_effect_pierce(&firing, damage)};
        return (IntentDamage){victim->id, card_hit_after_armor(duel, victim, &hit), times};
    }
    return (IntentDamage){0};
}

int32_t intents_threat_to(Duel *duel, int32_t seat) {
    int64_t threat = 0;
    EACH_SEAT(enemy, seats_against(duel_seats(duel), seat)) {
        EACH_INTENDER(card, duel, enemy) {
            const IntentDamage damage = intent_damage(duel, card);
            if (damage.victim == seat_id(seat)) threat += (int64_t)damage.amount * damage.times;
        }
    }
    State *state = duel_state(duel);
    for (uint32_t link = seat_card(duel, seat)->bearer.first_status; link; link = attachment_at(state, link)->next)
        threat -= amount_of(attachment_at(state, link)->shield);
    return amount_clamp(int_max(threat, 0));
}

// The effects that make cards, move them and change what they are.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"
#include "rulesets/cards/rules/zones.h"

static Card *target_card(const Firing *firing) {
    Card *card = card_find(duel_of(firing->state), firing->candidate);
    return card && card->zone != ZONE_SEAT ? card : NULL;
}

static void emit_zone_event(Firing *firing, Word kind, Id entity) {
    duel_emit_named(duel_of(firing->state), kind, entity, firing->self, firing->ability->id);
}

static bool suits_zone(const CardTemplate *template, CardZone zone) {
    switch (zone) {
    case ZONE_BOARD: return template_takes_slot(template);
    case ZONE_EQUIPPED: return template->type == TYPE_EQUIPMENT;
    case ZONE_SECRETS: return template->type == TYPE_SECRET;
    case ZONE_HERO: return template->type == TYPE_HERO;
    case ZONE_PLAYING:
    case ZONE_SEAT: return false;
    default: return template->type != TYPE_SEAT;
    }
}

// Whether a card can be put there, with no bearer named and no hero replaced.
static bool zone_has_room(const Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone) {
    if (!suits_zone(template, zone) || zone == ZONE_EQUIPPED || zone == ZONE_HERO) return false;
    if (!duel_seat_is_in_play(duel, seat)) return false;
    if (zone == ZONE_BOARD) return zone_free_slots(duel, seat) != 0;
    return zone != ZONE_HAND || !zone_hand_is_full(duel, seat);
}

void effect_draw(Firing *firing, const void *argument) {
    zone_draw(duel_of(firing->state), firing_target_seat(firing), expression_count(firing, argument, DECK_LIMIT),
              firing->self);
}

static void discard_at_random(Duel *duel, int32_t seat, int32_t count) {
    const CardPile *hand = pile_of(duel, seat, ZONE_HAND);
    for (; count > 0 && hand->count; count--) {
        Card *card = card_at(duel, hand->first);
        for (uint32_t skip = random_below(duel_next_random(duel, seat, RANDOM_PICK), hand->count); skip; skip--)
            card = card_at(duel, card->next);
        zone_discard(duel, card);
    }
}

// A card of a declared shared zone is no seat's, so it goes to the pile of the ability's.
static void discard_by_effect(Firing *firing, Card *card) {
    Duel *duel = duel_of(firing->state);
    const bool is_unowned = card->zone >= ZONE_FIRST_DECLARED && zone_is_shared(duel, card->zone);
    zone_move(duel, card, is_unowned ? firing->seat : card->seat, ZONE_DISCARD, 0);
    duel_emit(duel, CARD_EVENT_DISCARDED, card->id, 0, 0);
}

void effect_discard(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Expression *count = argument;
    const bool counted = count->phrase.term || count->constant;
    Card *card = card_find(duel, firing->candidate);
    if (!card) return;
    if (card->zone == ZONE_SEAT || (counted && !firing->ability->target.term && card->id == firing->self))
        discard_at_random(duel, card->seat, counted ? expression_count(firing, count, DECK_LIMIT) : 1);
    else if (card->zone != ZONE_DISCARD)
        discard_by_effect(firing, card);
}

void effect_destroy(Firing *firing, const void *argument) {
    (void)argument;
    Card *card = target_card(firing);
    if (!card || card->zone == ZONE_DISCARD || (card->flags & KEYWORD_INVINCIBLE)) return;
    if (card->zone == ZONE_BOARD)
        card_destroy(duel_of(firing->state), card, firing->source);
    else
        discard_by_effect(firing, card);
}

// The new cards are the target's if it is a seat or a slot, and otherwise the ability's own seat's.
static void create_cards(Firing *firing, const CreateEffect *create, CardZone zone) {
    Duel *duel = duel_of(firing->state);
    const Subject target = firing->candidate;
    const CardTemplate *template = create->template ? create->template : card_subject_template(duel, target);
    const int32_t seat = target_card(firing) ? firing->seat : firing_target_seat(firing);
    int32_t left = template ? expression_count(firing, &create->count, DECK_LIMIT) : 0;
    duel->last_summoned = 0; // if nothing is made, a `then` must not find an earlier card
    for (; left > 0 && zone_has_room(duel, template, seat, zone); left--) {
        const int32_t slot =
            subject_is_slot(target) ? subject_slot(target) : zone_first_slot(zone_free_slots(duel, seat));
        if (zone == ZONE_BOARD && !zone_slot_is_free(duel, seat, slot)) return;
        Card *card = zone_create(duel, template, seat, zone, slot);
        if (!card) return;
        if (create->exact && card_find(duel, target)) card_copy_changes(duel, card, card_at(duel, target));
        if (!card_hidden_from(card)) zone_note_gain(duel, card_subject_seat(duel, card->id), template, 1);
        duel->last_summoned = card->id;
        emit_zone_event(firing, zone == ZONE_BOARD ? CARD_EVENT_SUMMONED : CARD_EVENT_CREATED, card->id);
    }
}

void effect_create(Firing *firing, const void *argument) {
    create_cards(firing, argument, ((const CreateEffect *)argument)->zone);
}

void effect_summon(Firing *firing, const void *argument) {
    create_cards(firing, argument, ZONE_BOARD);
}

void effect_transform(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const CardTemplate *named = ((const CreateEffect *)argument)->template;
    const CardTemplate *template = named ? named : card_subject_template(duel, firing->candidate);
    Card *card = card_find(duel, named ? firing->candidate : firing->self);
    if (!card || !template || !suits_zone(template, card->zone)) return;
    if (card->zone == ZONE_BOARD && card->partner && template->type != TYPE_CHARACTER)
        zone_discard(duel, card_at(duel, card->partner));
    const uint8_t conditions = card->conditions & (uint8_t)~CARD_DOOMED;
    card_reset(duel, card, template);
    card->conditions = conditions;
    if (card_is_in_play(card)) card_attach_printed(duel, card, template->attached_in_play);
    card_refresh(duel, card);
    emit_zone_event(firing, CARD_EVENT_TRANSFORMED, card->id);
}

void effect_send(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const SendEffect *send = argument;
    Card *card = target_card(firing);
    const bool is_ordered = duel_game(duel)->ordered_zones & BIT(send->zone);
    if (!card || (card->zone == send->zone && !is_ordered)) return;
    const int32_t seat = firing_target_seat(firing);
    const bool fits = zone_has_room(duel, card->template, seat, send->zone);
    if (!fits && send->zone == ZONE_HAND && card->zone != ZONE_DISCARD && card->zone != ZONE_DECK) {
        zone_move(duel, card, seat, ZONE_DISCARD, 0);
        emit_zone_event(firing, CARD_EVENT_DISCARDED, card->id);
    }
    if (send->zone == ZONE_BOARD) duel->last_summoned = fits ? card->id : 0;
    if (!fits) return;
    zone_move(duel, card, seat, send->zone, zone_first_slot(zone_free_slots(duel, seat)));
    if (send->top && is_ordered) zone_put_on_top(duel, card);
    emit_zone_event(firing, send->zone == ZONE_BOARD ? CARD_EVENT_SUMMONED : CARD_EVENT_SENT, card->id);
}

void effect_change_owner(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const int32_t seat =
        ((const ChangeOwnerEffect *)argument)->to == TO_OWNER ? firing->seat : duel_opponent(duel, firing->seat);
    Card *card = target_card(firing);
    if (!card || seat < 0 || card->seat == seat || zone_is_shared(duel, card->zone) ||
        !zone_has_room(duel, card->template, seat, card->zone))
        return;
    if (card->zone == ZONE_BOARD)
        zone_change_side(duel, card, seat, zone_first_slot(zone_free_slots(duel, seat)));
    else
        zone_move(duel, card, seat, card->zone, 0);
    emit_zone_event(firing, CARD_EVENT_OWNER_CHANGED, card->id);
}

void effect_shuffle(Firing *firing, const void *argument) {
    (void)argument;
    zone_shuffle_deck(duel_of(firing->state), firing_target_seat(firing));
}

void effect_reveal(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const RevealEffect *reveal = argument;
    const int32_t seat = firing_target_seat(firing);
    const int32_t all = (int32_t)(pile_of(duel, seat, ZONE_DECK)->count + pile_of(duel, seat, ZONE_DISCARD)->count);
    const bool is_counted = reveal->count.phrase.term || reveal->count.constant;
    const int32_t usual = reveal->until.count ? all : 1;
    for (int32_t left = is_counted ? expression_count(firing, &reveal->count, all) : usual; left > 0; left--) {
        Card *card = zone_deck_top(duel, seat, firing->self);
        if (!card || !zone_has_room(duel, card->template, seat, reveal->to)) return;
        const Id id = card->id;
        zone_move(duel, card, seat, reveal->to, 0);
        emit_zone_event(firing, CARD_EVENT_SENT, id);
        if (reveal->until.count && ability_qualifies(firing, &reveal->until, id)) return;
    }
}

// It goes before what waited already, and after the plays of the ability's earlier targets.
void effect_play(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Card *card = target_card(firing);
    const int32_t times = expression_count(firing, &((const PlayEffect *)argument)->times, REPEAT_LIMIT);
    if (!card || !times || card_is_in_play(card)) return;
    const CardTask task = {
        .kind = TASK_FREE_PLAY, .self = card->id, .seat = (uint8_t)firing->seat, .repeats = times, .scale = NUM_ONE};
    const uint32_t waiting = duel->waiting;
    queue_push_front(duel, QUEUE_REST, &task);
    if (duel->waiting == waiting) return;
    const TaskQueue *queue = &duel->queues[QUEUE_REST];
    CardTask *place = queue_front(duel, QUEUE_REST);
    const CardTask *last = queue->tasks.items + queue->tasks.count - 1;
    for (int32_t earlier = firing->hop; earlier > 0 && place < last && place[1].kind == TASK_FREE_PLAY; earlier--) {
        place[0] = place[1];
        *++place = task;
    }
}

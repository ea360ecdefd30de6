// Shuffling decks, and drawing from them.
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"
#include "rulesets/cards/rules/zones.h"
#include "sim/revisions.h"

void subjects_shuffle(Subject *subjects, uint32_t count, RandomStream *stream) {
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t place = random_below(random_next(stream), i + 1);
        const Subject moved = subjects[i];
        subjects[i] = subjects[place];
        subjects[place] = moved;
    }
}

void zone_shuffle(Duel *duel, int32_t seat, RandomStream *stream) {
    Id *ids = duel_scratch_subjects(duel, pile_of(duel, seat, ZONE_DECK)->count);
    if (!ids) return;
    uint32_t count = 0;
    EACH_CARD(card, duel, seat, ZONE_DECK) ids[count++] = card->id;
    subjects_shuffle(ids, count, stream);
    zone_stack_deck(duel, seat, ids, count);
}

void zone_shuffle_deck(Duel *duel, int32_t seat) {
    RandomStream stream = {duel_next_random(duel, seat, RANDOM_SHUFFLE)};
    zone_shuffle(duel, seat, &stream);
    duel_emit(duel, CARD_EVENT_SHUFFLED, seat_id(seat), 0, 0);
}

static bool flag_resolving_card(Card *card, bool on) {
    card_set_condition(card, CARD_RESOLVING, on);
    return card->zone == ZONE_DISCARD;
}

// Says whether any of them is in a discard pile.
static bool flag_resolving_cards(Duel *duel, Id cause, bool on) {
    enum { ABILITIES_SEEN = 1000 }; // or an endless cascade would read its whole queue at every draw
    bool any = cause && flag_resolving_card(card_at(duel, cause), on);
    const TaskQueue *queue = &duel->queues[QUEUE_ABILITIES];
    for (uint32_t i = queue->head; i < queue->tasks.count && i - queue->head < ABILITIES_SEEN; i++)
        any |= flag_resolving_card(card_at(duel, queue->tasks.items[i].self), on);
    return any;
}

static void return_unflagged_discards(Duel *duel, int32_t seat) {
    for (Id next = pile_of(duel, seat, ZONE_DISCARD)->first; next;) {
        Card *card = card_at(duel, next);
        next = card->next;
        if (!(card->conditions & CARD_RESOLVING)) zone_move(duel, card, seat, ZONE_DECK, 0);
    }
}

// A spell, a secret or a dead card is in the discard pile while its abilities resolve. It stays there, or they could
// draw it again.
static OUT_OF_LINE void reshuffle(Duel *duel, int32_t seat, Id cause) {
    if (!game_keeps(duel_state(duel)->game, EARLIER_SPELL_DRAWS_ITSELF) && flag_resolving_cards(duel, cause, true))
        return_unflagged_discards(duel, seat);
    else
        zone_return_discards(duel, seat);
    flag_resolving_cards(duel, cause, false);
    if (pile_of(duel, seat, ZONE_DECK)->count) zone_shuffle_deck(duel, seat);
}

static OUT_OF_LINE void fail_to_draw(Duel *duel, int32_t seat) {
    duel_emit(duel, CARD_EVENT_DRAW_FAILED, seat_id(seat), 0, 0);
    if (duel_rules(duel)->empty_deck != EMPTY_FATIGUE) return;
    int32_t *fatigue = &duel->seats[seat].fatigue;
    *fatigue = amount_clamp((int64_t)*fatigue + 1);
    card_damage(duel, &(CardHit){.victim = seat_id(seat), .amount = *fatigue, .cause = HIT_FATIGUE});
}

Card *zone_deck_top(Duel *duel, int32_t seat, Id cause) {
    const CardPile *deck = pile_of(duel, seat, ZONE_DECK);
    if (!deck->count && duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE) reshuffle(duel, seat, cause);
    return card_if_any(duel, deck->first);
}

static void draw_one(Duel *duel, int32_t seat, Id cause) {
    const CardRules *rules = duel_rules(duel);
    const bool open = !rules->last_draw_turn || duel_state(duel)->time <= rules->last_draw_turn;
    Card *card = open ? zone_deck_top(duel, seat, cause) : NULL;
    if (!card) {
        fail_to_draw(duel, seat);
        return;
    }
    if (!zone_hand_is_full(duel, seat)) {
        zone_take_from_deck(duel, card);
        duel_emit(duel, CARD_EVENT_DRAWN, card->id, 0, 0);
    } else if (rules->overdraw == OVERDRAW_BURN) {
        zone_discard(duel, card);
    }
}

void zone_draw(Duel *duel, int32_t seat, int32_t count, Id cause) {
    for (int64_t left = int_min(count, DECK_LIMIT); left > 0; left--) draw_one(duel, seat, cause);
}

void zone_deal(Duel *duel, int32_t seat, int32_t count) {
    const CardPile *deck = pile_of(duel, seat, ZONE_DECK);
    for (; count > 0 && deck->first && !zone_hand_is_full(duel, seat); count--) {
        const Id id = deck->first;
        zone_take_from_deck(duel, card_at(duel, id));
        duel_log(duel, CARD_EVENT_DRAWN, id, 0);
    }
}

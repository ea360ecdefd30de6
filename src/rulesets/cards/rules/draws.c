// Shuffling decks, and drawing from them.
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"
#include "rulesets/cards/rules/zones.h"

void zone_mix(Subject *subjects, uint32_t count, RandomStream *stream) {
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t place = random_below(random_next(stream), i + 1);
        const Subject moved = subjects[i];
        subjects[i] = subjects[place];
        subjects[place] = moved;
    }
}

void zone_shuffle(Duel *duel, int32_t seat, RandomStream *stream) {
    Id *ids = zone_scratch(duel, pile_of(duel, seat, ZONE_DECK)->count);
    if (!ids) return;
    uint32_t count = 0;
    EACH_CARD(card, duel, seat, ZONE_DECK) ids[count++] = card->id;
    zone_mix(ids, count, stream);
    zone_stack_deck(duel, seat, ids, count);
}

void zone_shuffle_deck(Duel *duel, int32_t seat) {
    RandomStream stream = {duel_draw(duel, seat, RANDOM_SHUFFLE)};
    zone_shuffle(duel, seat, &stream);
    duel_announce(duel, EVENT_SHUFFLED, seat_id(seat), 0, 0);
}

static OUT_OF_LINE void reshuffle(Duel *duel, int32_t seat) {
    const Pile *discard = pile_of(duel, seat, ZONE_DISCARD);
    if (!discard->count) return;
    while (discard->first) zone_move(duel, card_at(duel, discard->first), seat, ZONE_DECK, 0);
    zone_shuffle_deck(duel, seat);
}

static OUT_OF_LINE void fail_to_draw(Duel *duel, int32_t seat) {
    duel_announce(duel, EVENT_DRAW_FAILED, seat_id(seat), 0, 0);
    if (duel_rules(duel)->empty_deck != EMPTY_FATIGUE) return;
    int32_t *fatigue = &duel->seats[seat].fatigue;
    *fatigue = amount_clamp((int64_t)*fatigue + 1);
    card_damage(duel, &(Hit){.victim = seat_id(seat), .amount = *fatigue, .kind = HIT_FATIGUE});
}

static void draw_one(Duel *duel, int32_t seat) {
    const Rules *rules = duel_rules(duel);
    const Pile *deck = pile_of(duel, seat, ZONE_DECK);
    const bool open = !rules->last_draw_turn || duel_state(duel)->time <= rules->last_draw_turn;
    if (open && !deck->count && rules->empty_deck == EMPTY_RESHUFFLE) reshuffle(duel, seat);
    if (!open || !deck->count) {
        fail_to_draw(duel, seat);
        return;
    }
    Card *card = card_at(duel, deck->first);
    if (!zone_hand_is_full(duel, seat)) {
        zone_take_from_deck(duel, card);
        duel_announce(duel, EVENT_DRAWN, card->id, 0, 0);
    } else if (rules->overdraw == OVERDRAW_BURN) {
        zone_discard(duel, card);
    }
}

void zone_draw(Duel *duel, int32_t seat, int32_t count) {
    for (int64_t left = int_min(count, DECK_LIMIT); left > 0; left--) draw_one(duel, seat);
}

void zone_deal(Duel *duel, int32_t seat, int32_t count) {
    const Pile *deck = pile_of(duel, seat, ZONE_DECK);
    for (; count > 0 && deck->first && !zone_hand_is_full(duel, seat); count--) {
        const Id id = deck->first;
        zone_take_from_deck(duel, card_at(duel, id));
        duel_log(duel, EVENT_DRAWN, id, 0);
    }
}

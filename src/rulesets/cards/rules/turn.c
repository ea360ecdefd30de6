// The steps at the start and at the end of a turn.
#include "rulesets/cards/rules/turn.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"
#include "rulesets/cards/rules/intents.h"
#include "rulesets/cards/rules/zones.h"

static void draw_for_turn(Duel *duel) {
    CardSeat *seat = &duel->seats[duel->active];
    const int32_t usual = duel_state(duel)->time == 1 ? 0 : duel_rules(duel)->draw_per_turn;
    const int32_t count = amount_clamp((int64_t)usual + seat->extra_draw);
    seat->extra_draw = 0;
    zone_draw(duel, duel->active, count, 0);
}

static void refill_mana(Duel *duel) {
    CardSeat *seat = &duel->seats[duel->active];
    seat->mana_max =
        (int32_t)int_min((int64_t)seat->mana_max + duel_rules(duel)->mana_per_turn, duel_rules(duel)->mana_max);
    seat->mana = seat->mana_max;
}

static void collect_income(Duel *duel) {
    CardSeat *seat = &duel->seats[duel->active];
    seat->turns = amount_clamp((int64_t)seat->turns + 1);
    wallet_collect(duel_state(duel), duel->active, seat->turns);
}

static OUT_OF_LINE void deal_poison(Duel *duel) {
    State *state = duel_state(duel);
    Subjects poisoned = {.first = duel->base.subjects.count};
    if (seat_card(duel, duel->active)->flags & KEYWORD_POISONED) subjects_push(state, seat_id(duel->active));
    EACH_CARD(card, duel, duel->active, ZONE_BOARD)
        if (card->flags & KEYWORD_POISONED) subjects_push(state, card->id);
    poisoned.count = duel->base.subjects.count - poisoned.first;
    for (uint32_t i = 0; i < poisoned.count; i++) {
        const Card *card = card_at(duel, *subjects_at(state, poisoned, i));
        CardHit hit = {.victim = card->id, .cause = HIT_POISON};
        card_hit_add_up_pulse(duel, &hit, card_keyword_value(duel, card, KEYWORD_POISONED));
        card_damage(duel, &hit);
    }
    subjects_release(state, poisoned);
}

static inline void ready_zone(Duel *duel, CardZone zone) {
    EACH_CARD(card, duel, duel->active, zone) {
        const bool stays = (card->flags & KEYWORD_SLEEP) && card_is_exhausted(card);
        card->conditions = stays ? CARD_EXHAUSTED : 0;
    }
}

static inline void broadcast_turn(Duel *duel, int32_t trigger) {
    if (duel->listening & BIT(trigger))
        duel_broadcast(duel, &(TriggerContext){.triggers = BIT(trigger), .triggerer = seat_id(duel->active)});
}

static void turn_begin(Duel *duel) {
    duel->spent.count = 0;
    duel->phase = 0;
    auras_refresh(duel);
    if (duel_game(duel)->has_intents) intents_announce(duel);
    duel_emit(duel, CARD_EVENT_TURN_STARTED, seat_id(duel->active), 0, 0);
    if (!duel_seat_is_scripted(duel, duel->active)) draw_for_turn(duel);
    refill_mana(duel);
    if (duel_game(duel)->has_income) collect_income(duel);
    if (duel->keywords_seen & KEYWORD_POISONED) deal_poison(duel);
    duel_check_deaths(duel);
    if (duel_is_over(duel) || !duel_seat_is_in_play(duel, duel->active)) return;
    ready_zone(duel, ZONE_SEAT);
    ready_zone(duel, ZONE_HERO);
    ready_zone(duel, ZONE_BOARD);
    ready_zone(duel, ZONE_EQUIPPED);
    auras_refresh(duel);
    broadcast_turn(duel, CARD_TRIGGER_TURN_START);
    if (duel_game(duel)->has_intents) intents_queue(duel);
}

void turn_begin_game(Duel *duel) {
    const CardTemplate *extra = duel_rules(duel)->second_seat_card;
    const SeatMask later_seats = seats_in_play(duel_seats(duel)) & ~seat_bit(duel->first) & ~duel_level(duel)->scripted;
    EACH_SEAT(seat, later_seats) {
        const Card *card = extra ? zone_create(duel, extra, seat, ZONE_HAND, 0) : NULL;
        if (card) duel_emit(duel, CARD_EVENT_CREATED, card->id, 0, 0);
    }
    turn_begin(duel);
}

// A card in the discard pile is kept as it was last known, so its statuses do not run out.
static void count_down_durations(Duel *duel) {
    State *state = duel_state(duel);
    for (uint32_t link = 1; link <= duel->base.attachments.count; link++) {
        Attachment *entry = attachment_at(state, link);
        if (!entry->until || !entry->status || card_at(duel, entry->bearer)->zone == ZONE_DISCARD) continue;
        if (entry->until == 1)
            status_detach(state, link);
        else
            entry->until--;
    }
}

void turn_end(Duel *duel) {
    count_down_durations(duel);
    duel_check_deaths(duel);
    if (duel_is_over(duel)) return;
    duel_emit(duel, CARD_EVENT_TURN_ENDED, seat_id(duel->active), 0, BIT(CARD_TRIGGER_TURN_END));
    if (duel->waiting)
        queue_push(duel, QUEUE_REST, &(CardTask){.kind = TASK_NEXT_TURN, .scale = NUM_ONE});
    else
        turn_pass_on(duel);
}

void turn_pass_on(Duel *duel) {
    State *state = duel_state(duel);
    if (state->time >= duel_rules(duel)->max_turns) {
        state_decide(state, SAND_TIMEOUT, 0);
        return;
    }
    state->time++;
    duel->active = (uint8_t)seat_after(duel->active, seats_in_play(duel_seats(duel)));
    turn_begin(duel);
}

// The cards go under the deck before their replacements are drawn, so none comes straight back if there are others.
void turn_settle_hand(Duel *duel, int32_t seat) {
    assert(duel->mulligans);
    int32_t returned = 0;
    for (Card *card = card_find(duel, pile_of(duel, seat, ZONE_HAND)->first), *next; card; card = next) {
        next = card_find(duel, card->next);
        if (!(card->conditions & CARD_RETURNING)) continue;
        zone_move(duel, card, seat, ZONE_DECK, 0);
        returned++;
    }
    zone_deal(duel, seat, returned);
    if (returned) zone_shuffle_deck(duel, seat);
    if (--duel->mulligans == 0) turn_begin_game(duel);
}

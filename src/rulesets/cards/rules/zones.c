// Zones are lists in order of play, threaded through the cards, so a move allocates and searches nothing.
#include "rulesets/cards/rules/zones.h"

#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/combat.h"
#include "rulesets/cards/rules/supply.h"

enum { PLAY_ORDER_LIMIT = 2000000000 };

int32_t zone_slot_at(const CardRules *rules, Cell cell) {
    if (cell.column < 0 || cell.column >= rules->columns || cell.row < 0 || cell.row >= rules->rows) return NO_SLOT;
    return cell.row * rules->columns + cell.column;
}

static inline int32_t next_order(Duel *duel) {
    if (duel->last_order < PLAY_ORDER_LIMIT) return ++duel->last_order;
    state_fail(duel_state(duel), SAND_ERROR_LIMIT);
    return duel->last_order;
}

// Marks the auras, and perhaps the list of listeners, as out of date.
static ALWAYS_INLINE void note_move(Duel *duel, const Card *card, CardZone zone) {
    duel->layout_changed = true;
    if (!((duel_game(duel)->listening_zones | BIT(ZONE_SECRETS)) & BIT(zone))) return;
    if (!(card->triggers & (zone == ZONE_SECRETS ? UINT32_MAX : BROADCAST_TRIGGERS))) return;
    duel->listeners_stale = true;
    duel->listening |= card->triggers;
}

static ALWAYS_INLINE void pile_append(Duel *duel, CardPile *pile, Card *card) {
    card->previous = pile->last;
    card->next = 0;
    if (pile->last)
        card_at(duel, pile->last)->next = card->id;
    else
        pile->first = card->id;
    pile->last = card->id;
    pile->count++;
}

static ALWAYS_INLINE void pile_remove(Duel *duel, CardPile *pile, const Card *card) {
    assert(pile->count > 0);
    const Id previous = card->previous, next = card->next;
    if (previous)
        card_at(duel, previous)->next = next;
    else
        pile->first = next;
    if (next)
        card_at(duel, next)->previous = previous;
    else
        pile->last = previous;
    pile->count--;
}

// The zone is a parameter so that, once inlined into the commonest moves, the tests on it are compiled away.
static ALWAYS_INLINE void link_last(Duel *duel, Card *card, CardZone zone) {
    pile_append(duel, &duel->seats[card->seat].piles[zone], card);
    if (zone == ZONE_BOARD) card_fill_slot(duel, card);
    if (zone_is_supply(duel, zone)) supply_forget(duel);
    if (zone >= ZONE_FIRST_DECLARED) card->hidden_from = declared_zone_hidden_from(duel, card->seat, zone);
    note_move(duel, card, zone);
}

static void shift_card(Duel *duel, int32_t seat, int32_t from, int32_t to) {
    Card *card = card_at(duel, duel->seats[seat].occupant[from]);
    zone_change_slot(duel, card, to);
    card_flag_for_death_check(duel, card); // the mask of those that may be dying is by slot
}

// These two are for a board that closes up, where the pile's count is also its first free slot.
static OUT_OF_LINE void close_gap(Duel *duel, int32_t seat, int32_t gap) {
    for (int32_t slot = gap; (uint32_t)slot < pile_of(duel, seat, ZONE_BOARD)->count; slot++)
        shift_card(duel, seat, slot + 1, slot);
}

static OUT_OF_LINE int32_t open_gap(Duel *duel, int32_t seat, int32_t wanted) {
    int32_t gap = (int32_t)pile_of(duel, seat, ZONE_BOARD)->count;
    for (; gap > wanted; gap--) shift_card(duel, seat, gap - 1, gap);
    return gap;
}

static ALWAYS_INLINE void unlink_from(Duel *duel, Card *card, CardZone zone) {
    assert(card->zone == zone);
    if (zone_is_supply(duel, zone)) supply_note_leaving(duel, card);
    pile_remove(duel, &duel->seats[card->seat].piles[zone], card);
    if (zone == ZONE_BOARD) card_clear_slot(duel, card);
    if (zone == ZONE_BOARD && duel_rules(duel)->close_up) close_gap(duel, card->seat, card->slot);
    if (zone == ZONE_BOARD && duel->waiting) combat_note_leaving(duel, card->id);
    note_move(duel, card, zone);
}

void zone_link(Duel *duel, Card *card) {
    link_last(duel, card, card->zone);
}

static void unlink_card(Duel *duel, Card *card) {
    unlink_from(duel, card, card->zone);
}

static ALWAYS_INLINE void enter_zone(Duel *duel, Card *card, int32_t seat, CardZone zone, int32_t slot) {
    assert(seat >= 0 && seat < duel_seat_count(duel));
    if (zone == ZONE_BOARD && duel_rules(duel)->close_up) slot = open_gap(duel, seat, slot);
    assert(zone != ZONE_BOARD || zone_slot_is_free(duel, seat, slot));
    card->seat = (uint8_t)(zone_is_shared(duel, zone) ? 0 : seat);
    card->zone = (uint8_t)zone;
    card->slot = (uint8_t)(zone == ZONE_BOARD ? slot : 0);
    card->conditions = zone == ZONE_BOARD ? CARD_ARRIVING : 0;
    card->order = next_order(duel);
    link_last(duel, card, zone);
    if (!(ZONES_IN_PLAY & BIT(zone))) return;
    duel->keywords_seen |= card->flags;
    if (card->template->attached_in_play) card_attach_printed(duel, card, card->template->attached_in_play);
    if (zone == ZONE_BOARD && card_is_dying(card)) card_flag_for_death_check(duel, card);
}

Card *zone_create(Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone, int32_t slot) {
    State *state = duel_state(duel);
    if (duel->cards.count >= ENTITY_LIMIT) {
        state_fail(state, SAND_ERROR_LIMIT);
        return NULL;
    }
    Card *card = STATE_PUSH(state, duel->cards);
    if (!card) return NULL;
    card_init(card, template);
    card->id = duel->cards.count;
    state->last_id = card->id;
    card->seat = (uint8_t)seat;
    if (template->attached_at_once) card_attach_printed(duel, card, template->attached_at_once);
    enter_zone(duel, card, seat, zone, slot);
    return card;
}

void zone_create_copies(Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone, uint32_t count) {
    assert(zone_is_pile(zone));
    State *state = duel_state(duel);
    const bool are_alike = !template->attached_at_once && !state->plain && duel->cards.count + count <= ENTITY_LIMIT &&
                           duel->last_order <= PLAY_ORDER_LIMIT - (int32_t)count;
    for (uint32_t left = are_alike && count ? 1 : count; left && !state->error; left--)
        zone_create(duel, template, seat, zone, 0);
    if (!are_alike || count < 2 || state->error) return;
    if (!array_reserve(&state->game->allocator, &duel->cards.raw, sizeof(Card), duel->cards.count + count - 1)) {
        state_fail(state, SAND_ERROR_MEMORY);
        return;
    }
    Card *first = card_at(duel, duel->cards.count);
    for (uint32_t i = 1; i < count; i++) {
        first[i] = *first;
        first[i].id = first->id + i;
        first[i].next = i + 1 < count ? first->id + i + 1 : 0;
        first[i].previous = first->id + i - 1;
        first[i].order = first->order + (int32_t)i;
    }
    first->next = first->id + 1;
    CardPile *pile = &duel->seats[first->seat].piles[zone];
    pile->count += count - 1;
    pile->last = state->last_id = duel->cards.count += count - 1;
    duel->last_order += (int32_t)count - 1;
}

static OUT_OF_LINE void separate_equipment(Duel *duel, Card *card) {
    Card *partner = card_at(duel, card->partner);
    card->partner = partner->partner = 0;
    if (partner->zone == ZONE_EQUIPPED) zone_discard(duel, partner);
}

static inline bool move_resets(CardZone from, CardZone to) {
    const uint32_t unplayed = BIT(ZONE_DECK) | BIT(ZONE_HAND) | BIT(ZONE_MARKET);
    return from == ZONE_DISCARD || ((unplayed & BIT(to)) && !(unplayed & BIT(from)));
}

static inline bool reset_would_change(const Card *card) {
    return !card_is_as_printed(card) || (card->killer | card->intent | card->template->attached_at_once);
}

static ALWAYS_INLINE void move_card(Duel *duel, Card *card, CardZone from, int32_t seat, CardZone zone, int32_t slot) {
    if (card->partner) separate_equipment(duel, card);
    if (move_resets(from, zone) && (reset_would_change(card) || duel_state(duel)->plain))
        card_reset(duel, card, card->template);
    unlink_from(duel, card, from);
    enter_zone(duel, card, seat, zone, slot);
}

void zone_note_gain(Duel *duel, int32_t seat, const CardTemplate *template, int32_t copies) {
    if (seat < 0 || !duel_game(duel)->tracks_gains) return;
    EACH(DeckGain, gain, duel->gains) {
        if (gain->seat != seat || gain->template != template) continue;
        gain->copies = (int32_t)int_clamp(gain->copies + copies, -ENTITY_LIMIT, ENTITY_LIMIT);
        return;
    }
    DeckGain *added = STATE_PUSH(duel_state(duel), duel->gains);
    if (added) *added = (DeckGain){template, seat, copies};
}

static OUT_OF_LINE void move_anywhere(Duel *duel, Card *card, int32_t seat, CardZone zone, int32_t slot) {
    const int32_t giver = zone_is_shared(duel, card->zone) ? -1 : card->seat;
    const bool was_seen = !card_hidden_from(card);
    move_card(duel, card, card->zone, seat, zone, slot);
    const int32_t taker = zone_is_shared(duel, zone) ? -1 : seat;
    if (giver == taker || !(was_seen || !card_hidden_from(card))) return;
    zone_note_gain(duel, giver, card->template, -1);
    zone_note_gain(duel, taker, card->template, 1);
}

// Drawing, discarding and reshuffling are mostly such moves: they change nothing but the card's place.
static ALWAYS_INLINE bool move_is_quiet(const Duel *duel, const Card *card, int32_t seat, CardZone zone) {
    const uint32_t quiet = duel_game(duel)->quiet_zones;
    if (!((quiet >> card->zone) & (quiet >> zone) & 1) || card->seat != seat || duel->base.base.plain) return false;
    return duel->last_order < PLAY_ORDER_LIMIT && !(move_resets(card->zone, zone) && reset_would_change(card));
}

static ALWAYS_INLINE void move_quietly(Duel *duel, Card *card, int32_t seat, CardZone from, CardZone zone) {
    assert(card->zone == from && !card->partner && !card->slot);
    CardPile *piles = duel->seats[seat].piles;
    pile_remove(duel, &piles[from], card);
    pile_append(duel, &piles[zone], card);
    card->order = ++duel->last_order;
    if (zone >= ZONE_FIRST_DECLARED) card->hidden_from = declared_zone_hidden_from(duel, seat, zone);
    card->zone = (uint8_t)zone;
    card->conditions = 0;
    duel->layout_changed = true;
}

void zone_move(Duel *duel, Card *card, int32_t seat, CardZone zone, int32_t slot) {
    if (move_is_quiet(duel, card, seat, zone))
        move_quietly(duel, card, seat, card->zone, zone);
    else
        move_anywhere(duel, card, seat, zone, slot);
}

void zone_return_discards(Duel *duel, int32_t seat) {
    CardPile *piles = duel->seats[seat].piles;
    const CardPile discards = piles[ZONE_DISCARD];
    const uint32_t zones = BIT(ZONE_DISCARD) | BIT(ZONE_DECK);
    const bool is_quiet = (duel_game(duel)->quiet_zones & zones) == zones && !duel_state(duel)->plain &&
                          duel->last_order <= PLAY_ORDER_LIMIT - (int32_t)discards.count;
    if (!is_quiet || piles[ZONE_DECK].count) {
        while (piles[ZONE_DISCARD].first) zone_move(duel, card_at(duel, piles[ZONE_DISCARD].first), seat, ZONE_DECK, 0);
        return;
    }
    int32_t order = duel->last_order;
    EACH_CARD(card, duel, seat, ZONE_DISCARD) {
        if (reset_would_change(card)) card_reset(duel, card, card->template);
        card->order = ++order;
        card->zone = ZONE_DECK;
        card->conditions = 0;
    }
    duel->last_order = order;
    duel->layout_changed |= discards.count > 0;
    piles[ZONE_DECK] = discards;
    piles[ZONE_DISCARD] = (CardPile){0};
}

void zone_put_on_board(Duel *duel, Card *card, int32_t slot) {
    if (card->zone == ZONE_HAND)
        move_card(duel, card, ZONE_HAND, card->seat, ZONE_BOARD, slot);
    else
        zone_move(duel, card, card->seat, ZONE_BOARD, slot);
}

void zone_discard_dead(Duel *duel, Card *card) {
    move_card(duel, card, ZONE_BOARD, card->seat, ZONE_DISCARD, 0);
}

void zone_take_from_deck(Duel *duel, Card *card) {
    const uint32_t zones = BIT(ZONE_DECK) | BIT(ZONE_HAND);
    if ((duel_game(duel)->quiet_zones & zones) == zones && duel->last_order < PLAY_ORDER_LIMIT)
        move_quietly(duel, card, card->seat, ZONE_DECK, ZONE_HAND);
    else
        move_anywhere(duel, card, card->seat, ZONE_HAND, 0);
}

void zone_discard(Duel *duel, Card *card) {
    zone_move(duel, card, card->seat, ZONE_DISCARD, 0);
    duel_emit(duel, CARD_EVENT_DISCARDED, card->id, 0, 0);
}

void zone_equip(Duel *duel, Card *equipment, Card *bearer) {
    if (bearer->partner) separate_equipment(duel, bearer);
    zone_move(duel, equipment, bearer->seat, ZONE_EQUIPPED, 0);
    equipment->partner = bearer->id;
    bearer->partner = equipment->id;
}

void zone_change_slot(Duel *duel, Card *card, int32_t slot) {
    card_clear_slot(duel, card);
    card->slot = (uint8_t)slot;
    card_fill_slot(duel, card);
    duel->layout_changed = true;
}

void zone_change_side(Duel *duel, Card *card, int32_t seat, int32_t slot) {
    const uint8_t doomed = card->conditions & CARD_DOOMED;
    unlink_card(duel, card);
    enter_zone(duel, card, seat, ZONE_BOARD, slot);
    card->conditions |= doomed;
    card_flag_for_death_check(duel, card);
    Card *equipment = card_find(duel, card->partner);
    if (!equipment) return;
    unlink_card(duel, equipment);
    enter_zone(duel, equipment, card->seat, ZONE_EQUIPPED, 0);
}

void zone_put_on_top(Duel *duel, Card *card) {
    CardPile *pile = &duel->seats[card->seat].piles[card->zone];
    unlink_card(duel, card);
    supply_note_change(duel, card);
    card->order = -next_order(duel);
    card->previous = 0;
    card->next = pile->first;
    if (pile->first)
        card_at(duel, pile->first)->previous = card->id;
    else
        pile->last = card->id;
    pile->first = card->id;
    pile->count++;
}

void zone_stack_deck(Duel *duel, int32_t seat, const Id *ids, uint32_t count) {
    if (count > (uint32_t)(PLAY_ORDER_LIMIT - int_min(duel->last_order, PLAY_ORDER_LIMIT)))
        state_fail(duel_state(duel), SAND_ERROR_LIMIT);
    if (!count || duel_state(duel)->error) return;
    Card *const cards = duel->cards.items;
    const int32_t last_order = duel->last_order;
    for (uint32_t i = 0; i < count; i++) {
        Card *card = &cards[ids[i] - 1];
        card->order = last_order + 1 + (int32_t)i;
        card->previous = i ? ids[i - 1] : 0;
        card->next = i + 1 < count ? ids[i + 1] : 0;
    }
    duel->last_order += (int32_t)count;
    duel->seats[seat].piles[ZONE_DECK] = (CardPile){ids[0], ids[count - 1], count};
    duel->layout_changed = true;
    if (!(duel_game(duel)->listening_zones & BIT(ZONE_DECK))) return;
    for (uint32_t i = 0; i < count; i++) note_move(duel, &cards[ids[i] - 1], ZONE_DECK);
}

Subject *duel_scratch_subjects(Duel *duel, uint32_t count) {
    Array *subjects = &duel->base.subjects.raw;
    if (array_reserve(&duel_state(duel)->game->allocator, subjects, sizeof(Subject),
                      (size_t)subjects->count + count + 1))
        return duel->base.subjects.items + subjects->count;
    state_fail(duel_state(duel), SAND_ERROR_MEMORY);
    return NULL;
}

static bool is_earlier(const void *first, const void *second, void *context) {
    return card_at(context, *(const Id *)first)->order < card_at(context, *(const Id *)second)->order;
}

void zone_sort_by_order(const Duel *duel, Id *ids, uint32_t count) {
    if (count > SHORT_SORT_LIMIT) {
        sort_items(ids, count, sizeof *ids, is_earlier, (void *)duel);
        return;
    }
    for (uint32_t i = 1; i < count; i++) {
        const Id id = ids[i];
        uint32_t place = i;
        for (; place && is_earlier(&id, &ids[place - 1], (void *)duel); place--) ids[place] = ids[place - 1];
        ids[place] = id;
    }
}

// The stats of cards and seats, as abilities read and change them.
#include "rulesets/cards/rules/zones.h"

// A card's printed number plus what effects have added for good; for the catalog, the printed number.
static Num read_card_attack(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    const Card *card = card_find(duel_of(state), subject);
    return template ? num_add(NUM(template->attack), card ? NUM(card->attack_bonus) : 0) : 0;
}

static Num read_card_max_health(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    const Card *card = card_find(duel_of(state), subject);
    return template ? num_add(NUM(template->health), card ? NUM(card->health_bonus) : 0) : 0;
}

static Num read_card_cost(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    const Card *card = card_find(duel_of(state), subject);
    return template ? num_add(NUM(template_printed_cost(template)), card ? NUM(card->cost_bonus) : 0) : 0;
}

static Num read_card_health(State *state, Subject subject) {
    const Card *card = card_find(duel_of(state), subject);
    return card ? NUM(card_health(card)) : read_card_max_health(state, subject);
}

static void write_card_attack(State *state, Subject subject, Num value) {
    Card *card = card_find(duel_of(state), subject);
    if (!card) return;
    card->attack_bonus = amount_clamp((int64_t)amount_of(value) - card->template->attack);
    card_refresh(duel_of(state), card);
}

static void write_card_max_health(State *state, Subject subject, Num value) {
    Card *card = card_find(duel_of(state), subject);
    if (!card) return;
    card->health_bonus = amount_clamp((int64_t)amount_of(value) - card->template->health);
    card_refresh(duel_of(state), card);
}

static void write_card_cost(State *state, Subject subject, Num value) {
    Card *card = card_find(duel_of(state), subject);
    if (!card) return;
    card->cost_bonus = amount_clamp(amount_of(value) - template_printed_cost(card->template));
    card_refresh(duel_of(state), card);
}

// Sets what is left, which is neither damage nor healing. The maximum rises if it has to.
static void write_card_health(State *state, Subject subject, Num value) {
    Card *card = card_find(duel_of(state), subject);
    if (!card) return;
    const int64_t lacking = (int64_t)card->max_health - amount_of(value);
    if (lacking < 0) card->health_bonus = amount_clamp(card->health_bonus - lacking);
    card->damage = (int32_t)int_max(lacking, 0);
    card_refresh(duel_of(state), card);
}

static Cell subject_cell(State *state, Subject subject) {
    const Duel *duel = duel_of(state);
    const Card *card = card_find(duel, subject);
    if (card && card->zone == ZONE_BOARD) return zone_cell_of(duel_game(duel), card->slot);
    return subject_is_slot(subject) ? zone_cell_of(duel_game(duel), subject_slot(subject)) : (Cell){-1, -1};
}

static Num read_card_column(State *state, Subject subject) {
    return NUM(subject_cell(state, subject).column);
}

static Num read_card_row(State *state, Subject subject) {
    return NUM(subject_cell(state, subject).row);
}

static CardSeat *subject_seat_state(State *state, Subject subject) {
    const int32_t seat = card_subject_seat(duel_of(state), subject);
    return seat < 0 ? NULL : &duel_of(state)->seats[seat];
}

static Num read_mana(State *state, Subject subject) {
    const CardSeat *seat = subject_seat_state(state, subject);
    return seat ? NUM(seat->mana) : 0;
}

static Num read_mana_max(State *state, Subject subject) {
    const CardSeat *seat = subject_seat_state(state, subject);
    return seat ? NUM(seat->mana_max) : 0;
}

static Num read_extra_draw(State *state, Subject subject) {
    const CardSeat *seat = subject_seat_state(state, subject);
    return seat ? NUM(seat->extra_draw) : 0;
}

static void write_mana(State *state, Subject subject, Num value) {
    CardSeat *seat = subject_seat_state(state, subject);
    if (seat) seat->mana = amount_of(int_max(value, 0));
}

static void write_mana_max(State *state, Subject subject, Num value) {
    CardSeat *seat = subject_seat_state(state, subject);
    if (seat) seat->mana_max = amount_of(int_max(value, 0));
}

static void write_extra_draw(State *state, Subject subject, Num value) {
    CardSeat *seat = subject_seat_state(state, subject);
    if (seat) seat->extra_draw = amount_of(value);
}

static Num count_pile(State *state, Subject subject, CardZone zone) {
    const CardSeat *seat = subject_seat_state(state, subject);
    return seat ? NUM(seat->piles[zone].count) : 0;
}

static Num read_hand(State *state, Subject subject) {
    return count_pile(state, subject, ZONE_HAND);
}

static Num read_deck(State *state, Subject subject) {
    return count_pile(state, subject, ZONE_DECK);
}

static Num read_secrets(State *state, Subject subject) {
    return count_pile(state, subject, ZONE_SECRETS);
}

static Num read_card_price(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    if (!template) return 0;
    Num total = template->price.amount.constant;
    EACH(const StatChange, part, template->price.others) total = num_add(total, part->amount.constant);
    return total;
}

// A game may already have a counter of one of these names, and that comes first.
#define ARMOR_ROW(name, help, getter) \
    { name, help, getter, .modifiable = true, .yields = true }

const Stat card_stats[CARD_STAT_COUNT] = {
    [CARD_STAT_ATTACK] = {"attack", "The damage that it deals in combat; never below 0.", read_card_attack,
                          write_card_attack, true},
    [CARD_STAT_HEALTH] = {"health", "What is left. Modifiers, and `add` and `set` on a card, change the maximum.",
                          read_card_health, write_card_health, true},
    [CARD_STAT_MAX_HEALTH] = {"max_health", "Its health when undamaged.", read_card_max_health, write_card_max_health,
                              true},
    [CARD_STAT_COST] = {"cost", "The mana that it takes to play; never below 0.", read_card_cost, write_card_cost,
                        true},
    [CARD_STAT_COLUMN] = {"column", "Of its slot, from 0; -1 off the board.", .get = read_card_column},
    [CARD_STAT_ROW] = {"row", "Of its slot, from 0; -1 off the board.", .get = read_card_row},
    [CARD_STAT_MANA] = {"mana", "What its seat has left this turn.", .get = read_mana, .set = write_mana},
    [CARD_STAT_MANA_MAX] = {"mana_max", "What its seat's mana was refilled to.", .get = read_mana_max,
                            .set = write_mana_max},
    [CARD_STAT_EXTRA_DRAW] = {"extra_draw", "Added to its seat's draws at the start of its next turn.",
                              .get = read_extra_draw, .set = write_extra_draw},
    [CARD_STAT_HAND] = {"hand", "How many cards are in its seat's hand.", .get = read_hand},
    [CARD_STAT_DECK] = {"deck", "How many cards are in its seat's deck.", .get = read_deck},
    [CARD_STAT_SECRETS] = {"secrets", "How many secrets its seat has.", .get = read_secrets},
    [CARD_STAT_FIRST_ARMOR] =
        ARMOR_ROW("physical_armor", "The share of physical damage that it stops.", armor_get_physical),
    ARMOR_ROW("magical_armor", "The share of magical damage that it stops.", armor_get_magical),
    ARMOR_ROW("poison_armor", "The share of poison damage that it stops.", armor_get_poison),
    ARMOR_ROW("incoming", "Multiplies all damage to it.", armor_get_incoming),
    ARMOR_ROW("magical_incoming", "Multiplies magical damage to it.", armor_get_magical_incoming),
    [CARD_STAT_PRICE] = {"price", "What it takes to buy, summed over resources.", read_card_price, .yields = true},
};

// The triggers, conditions and numbers of card games.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/content/usage.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"

const Term card_triggers[CARD_TRIGGER_COUNT] = {
    {"ongoing", "An aura: its effects hold while it does.", .tag = CARD_TRIGGER_ONGOING},
    {"play", "As it is played from the hand.", .tag = CARD_TRIGGER_PLAY,
     .usage = {.kinds = CARD_ANY_CARD, .gives = NEEDS_EVENT_VALUE}},
    {"play_other", "As any seat plays another card, the triggerer.", .tag = CARD_TRIGGER_PLAY_OTHER,
     .usage.gives = NEEDS_EVENT_VALUE},
    {"turn_start", "At the start of any seat's turn.", .tag = CARD_TRIGGER_TURN_START},
    {"turn_end", "At the end of any seat's turn.", .tag = CARD_TRIGGER_TURN_END},
    {"before_attack", "As it declares an attack on the triggerer.", .tag = CARD_TRIGGER_BEFORE_ATTACK,
     .usage.gives = CARD_GIVES_PENDING_ATTACK},
    {"after_attack", "After it attacks the triggerer and survives.", .tag = CARD_TRIGGER_AFTER_ATTACK},
    {"before_defend", "As the triggerer declares an attack on it.", .tag = CARD_TRIGGER_BEFORE_DEFEND,
     .usage.gives = CARD_GIVES_PENDING_ATTACK},
    {"after_defend", "After the triggerer attacks it and it survives.", .tag = CARD_TRIGGER_AFTER_DEFEND},
    {"kill", "After it kills the triggerer and survives.", .tag = CARD_TRIGGER_KILL},
    {"death", "After it dies.", .tag = CARD_TRIGGER_DEATH, .usage.kinds = CARD_ON_BOARD | CARD_SECRETS},
    {"death_other", "After another card of any seat, the triggerer, dies.", .tag = CARD_TRIGGER_DEATH_OTHER},
    {"before_play", "After any seat pays for a card, the triggerer, and before it takes effect.",
     .tag = CARD_TRIGGER_BEFORE_PLAY, .usage.gives = CARD_GIVES_PENDING_PLAY | NEEDS_EVENT_VALUE},
    {"before_damage", "At once, as the triggerer is about to deal it event.value damage.",
     .tag = CARD_TRIGGER_BEFORE_DAMAGE, .usage.gives = CARD_GIVES_PENDING_AMOUNT | NEEDS_EVENT_VALUE},
    {"after_damage", "After the triggerer deals it event.value damage.", .tag = CARD_TRIGGER_AFTER_DAMAGE,
     .usage.gives = NEEDS_EVENT_VALUE},
    {"before_heal", "At once, as the triggerer is about to heal any card or seat, `other`, by event.value.",
     .tag = CARD_TRIGGER_BEFORE_HEAL, .usage.gives = CARD_GIVES_PENDING_AMOUNT | NEEDS_EVENT_VALUE},
};

static const Card *candidate_card(const Firing *firing) {
    return card_find(duel_of(firing->state), firing->candidate);
}

static bool is_of_type(const Firing *firing, CardType type) {
    const CardTemplate *template = card_subject_template(duel_of(firing->state), firing->candidate);
    return template && template->type == type;
}

#define TYPE_TEST(function, type)                                \
    static bool function(Firing *firing, const void *argument) { \
        (void)argument;                                          \
        return is_of_type(firing, type);                         \
    }

TYPE_TEST(is_character, TYPE_CHARACTER)
TYPE_TEST(is_artifact, TYPE_ARTIFACT)
TYPE_TEST(is_spell, TYPE_SPELL)
TYPE_TEST(is_secret, TYPE_SECRET)
TYPE_TEST(is_equipment, TYPE_EQUIPMENT)
TYPE_TEST(is_hero_card, TYPE_HERO)
TYPE_TEST(is_seat, TYPE_SEAT)

static bool is_own_turn(Firing *firing, const void *argument) {
    (void)argument;
    return firing->seat == duel_of(firing->state)->active;
}

bool condition_own(Firing *firing, const void *argument) {
    (void)argument;
    return card_subject_seat(duel_of(firing->state), firing->candidate) == firing_card_seat(firing);
}

static bool is_first_time(Firing *firing, const void *argument) {
    (void)argument;
    return once_is_unspent(firing);
}

static bool is_equipped(Firing *firing, const void *argument) {
    (void)argument;
    const Card *card = candidate_card(firing);
    return card && card->partner;
}

static bool is_exhausted(Firing *firing, const void *argument) {
    (void)argument;
    const Card *card = candidate_card(firing);
    return card && card_is_exhausted(card);
}

static bool is_in_zone(Firing *firing, const void *argument) {
    const Card *card = candidate_card(firing);
    return card && (*(const uint32_t *)argument & BIT(card->zone));
}

static bool candidate_has_card_status(Firing *firing, const void *argument) {
    const Status *status = *(const Status *const *)argument;
    const Card *card = candidate_card(firing);
    if (card) return card_has_status(duel_of(firing->state), card, status);
    const CardTemplate *template = card_subject_template(duel_of(firing->state), firing->candidate);
    for (uint32_t i = 0; template && i < template->statuses.count; i++)
        if (template->statuses.items[i].status == status) return true;
    return false;
}

static bool was_rolled(Firing *firing, const void *argument) {
    EACH(const Num, face, *(const DieFaces *)argument)
        if (*face == firing->rolled) return true;
    return false;
}

typedef struct BoardPosition {
    bool on_board;
    int32_t seat;
    Cell cell;
} BoardPosition;

// Equipment is where its bearer is.
static BoardPosition board_position_of(const Firing *firing, Subject subject) {
    const Duel *duel = duel_of(firing->state);
    if (subject_is_slot(subject))
        return (BoardPosition){true, subject_slot_seat(subject), zone_cell_of(duel_game(duel), subject_slot(subject))};
    const Card *card = card_find(duel, subject);
    if (card && card->zone == ZONE_EQUIPPED) card = card_find(duel, card->partner);
    if (!card || card->zone != ZONE_BOARD) return (BoardPosition){0};
    return (BoardPosition){true, card->seat, zone_cell_of(duel_game(duel), card->slot)};
}

// Steps along rows and columns, and one more to cross to the other side. Negative if either is off the board.
static int64_t steps_away(const Firing *firing) {
    const BoardPosition from = board_position_of(firing, firing->self),
                        to = board_position_of(firing, firing->candidate);
    if (!from.on_board || !to.on_board) return -1;
    return int_abs(from.cell.column - to.cell.column) + int_abs(from.cell.row - to.cell.row) + (from.seat != to.seat);
}

static bool is_within(Firing *firing, const void *argument) {
    const int64_t steps = steps_away(firing);
    return steps >= 0 && NUM(steps) <= expression_value(firing, argument);
}

static bool is_adjacent(Firing *firing, const void *argument) {
    (void)argument;
    return steps_away(firing) == 1 &&
           board_position_of(firing, firing->self).seat == board_position_of(firing, firing->candidate).seat;
}

static bool is_adjacent_to(Firing *firing, const void *argument) {
    const Subjects others = subjects_gather(firing, argument, &(Phrases){0});
    Firing beside = *firing;
    bool adjacent = false;
    for (uint32_t i = 0; i < others.count && !adjacent; i++) {
        beside.self = *subjects_at(firing->state, others, i);
        adjacent = is_adjacent(&beside, NULL);
    }
    subjects_release(firing->state, others);
    return adjacent;
}

static bool is_in_same_row(Firing *firing, const void *argument) {
    (void)argument;
    return steps_away(firing) >= 0 &&
           board_position_of(firing, firing->self).cell.row == board_position_of(firing, firing->candidate).cell.row;
}

static bool is_in_same_column(Firing *firing, const void *argument) {
    (void)argument;
    return steps_away(firing) >= 0 && board_position_of(firing, firing->self).cell.column ==
                                          board_position_of(firing, firing->candidate).cell.column;
}

static bool is_in_range(Firing *firing, const void *argument) {
    const SlotRange *range = argument;
    const BoardPosition place = board_position_of(firing, firing->candidate);
    return place.on_board && place.cell.column >= range->from.column && place.cell.column <= range->to.column &&
           place.cell.row >= range->from.row && place.cell.row <= range->to.row;
}

static bool is_empty(Firing *firing, const void *argument) {
    (void)argument;
    const Subject slot = firing->candidate;
    return subject_is_slot(slot) &&
           zone_slot_is_free(duel_of(firing->state), subject_slot_seat(slot), subject_slot(slot));
}

static const Field range_fields[] = {
    {"from", FIELD_CELL, AT(SlotRange, from), "The lowest [column, row]."},
    {"to", FIELD_CELL, AT(SlotRange, to), "The highest [column, row].", .flags = FIELD_REQUIRED},
};

static const Shape range_shape = {"slot_range", "A block of slots, on any side.", SHAPE_OF(SlotRange, range_fields)};

const Term card_conditions[CARD_CONDITION_COUNT] = {
    {"character", "Is a character.", .tag = CARD_TAG_FIRST_TYPE + TYPE_CHARACTER, .test = is_character,
     .usage = {.kinds = CARD_CHARACTERS, .is_exact = true}},
    {"artifact", "Is an artifact.", .tag = CARD_TAG_FIRST_TYPE + TYPE_ARTIFACT, .test = is_artifact,
     .usage = {.kinds = CARD_ARTIFACTS, .is_exact = true}},
    {"spell", "Is a spell.", .tag = CARD_TAG_FIRST_TYPE + TYPE_SPELL, .test = is_spell,
     .usage = {.kinds = CARD_SPELLS, .is_exact = true}},
    {"secret", "Is a secret.", .tag = CARD_TAG_FIRST_TYPE + TYPE_SECRET, .test = is_secret,
     .usage = {.kinds = CARD_SECRETS, .is_exact = true}},
    {"equipment", "Is equipment.", .tag = CARD_TAG_FIRST_TYPE + TYPE_EQUIPMENT, .test = is_equipment,
     .usage = {.kinds = CARD_EQUIPMENT, .is_exact = true}},
    {"hero", "Is a hero card.", .tag = CARD_TAG_FIRST_TYPE + TYPE_HERO, .test = is_hero_card,
     .usage = {.kinds = CARD_HEROES, .is_exact = true}},
    {"seat", "Is a player.", .tag = CARD_TAG_FIRST_TYPE + TYPE_SEAT, .test = is_seat,
     .usage = {.kinds = CARD_SEATS, .is_exact = true}},
    {"own", "Is the ability's own seat's. `ally` takes in its teammates' too.", .tag = CARD_TAG_LAYOUT,
     .test = condition_own},
    {"own_turn", "It is the turn of the ability's seat.", .test = is_own_turn},
    {"once_per_turn", "This ability of this card has not been queued this turn.", .test = is_first_time},
    {"equipped", "Wears equipment, or is worn.", .tag = CARD_TAG_LAYOUT, .test = is_equipped,
     .usage.kinds = CARD_BOARD_CHARACTERS | CARD_EQUIPMENT},
    {"exhausted", "Is not ready.", .test = is_exhausted},
    {"zone", "Is in one of these zones.", TAKES(uint32_t, CARD_ZONES), .tag = CARD_TAG_LAYOUT, .test = is_in_zone,
     .usage.refine = card_zone_usage},
    {"status", "Has this status, from any source.", TAKES(const Status *, FIELD_REF, .section = "statuses"),
     .tag = CARD_TAG_LAYOUT, .test = candidate_has_card_status},
    {"rolled", "The last roll was one of these.", TAKES(DieFaces, FIELD_LIST, ITEMS(Num, FIELD_NUM)),
     .test = was_rolled, .usage.needs = NEEDS_ROLL},
    {"distance", "Is at most this many slots away; crossing to another seat's side counts as one.",
     TAKES(Expression, EXPRESSION), .tag = CARD_TAG_POSITION, .test = is_within,
     .usage = {.needs = CARD_NEEDS_SLOT, .kinds = CARD_IN_SLOTS}},
    {"adjacent", "Is in a neighbouring slot of the same seat.", .tag = CARD_TAG_POSITION, .test = is_adjacent,
     .usage = {.needs = CARD_NEEDS_SLOT, .kinds = CARD_IN_SLOTS}},
    {"same_row", "Is in the same row, on any side.", .tag = CARD_TAG_POSITION, .test = is_in_same_row,
     .usage = {.needs = CARD_NEEDS_SLOT, .kinds = CARD_IN_SLOTS}},
    {"same_column", "Is in the same column, on any side.", .tag = CARD_TAG_POSITION, .test = is_in_same_column,
     .usage = {.needs = CARD_NEEDS_SLOT, .kinds = CARD_IN_SLOTS}},
    {"range", "Is in this block of slots.", TAKES(SlotRange, FIELD_STRUCT, .shape = &range_shape),
     .tag = CARD_TAG_POSITION, .test = is_in_range, .usage.kinds = CARD_IN_SLOTS},
    {"empty", "Is a slot with no card in it.", .tag = CARD_TAG_POSITION, .test = is_empty, .usage.kinds = CARD_SLOTS},
    {"adjacent_to", "Is in a slot that neighbours this target's, such as chosen or triggerer.",
     TAKES(Phrase, PHRASE(PART_TARGET)), .tag = CARD_TAG_POSITION, .test = is_adjacent_to,
     .usage.kinds = CARD_IN_SLOTS},
};

static Num read_x(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(duel_of(firing->state)->x);
}

static Num read_slot_distance(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(steps_away(firing));
}

static Num read_empty_piles(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(supply_empty_piles(duel_of(firing->state)));
}

const Term card_numbers[CARD_NUMBER_COUNT] = {
    {"x", "The mana paid for the last card or ability.", .evaluate = read_x},
    {"distance", "How many slots away the candidate is; -1 off the board.", .tag = CARD_TAG_POSITION,
     .evaluate = read_slot_distance, .usage.needs = CARD_NEEDS_SLOT | NEEDS_TARGET},
    {"empty_piles", "How many of the level's shared, face-up piles have run out.", .evaluate = read_empty_piles,
     .yields = true},
};

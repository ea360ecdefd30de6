// The targets of card games, and the pick that asks.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/content/usage.h"
#include "rulesets/cards/rules/abilities/selection.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/zones.h"
#include "sim/revisions.h"

static void push_card_if_any(Firing *firing, Id id) {
    if (card_find(duel_of(firing->state), id)) subjects_push(firing->state, id);
}

static void push_zones(Firing *firing, uint32_t zones) {
    selection_push(duel_of(firing->state), &(CardSelection){.zones = zones, .owners = ANY_OWNER, .types = UINT32_MAX});
}

#define GATHERS(function, action)                                \
    static void function(Firing *firing, const void *argument) { \
        (void)argument;                                          \
        action;                                                  \
    }

GATHERS(gather_owning_seat, subjects_push(firing->state, seat_id(firing_card_seat(firing))))
GATHERS(gather_opponent, push_card_if_any(firing, duel_opponent_id(duel_of(firing->state), firing_card_seat(firing))))
GATHERS(gather_seats, push_zones(firing, BIT(ZONE_SEAT)))
GATHERS(gather_board, push_zones(firing, BIT(ZONE_BOARD)))
GATHERS(gather_hand, push_zones(firing, BIT(ZONE_HAND)))
GATHERS(gather_deck, push_zones(firing, BIT(ZONE_DECK)))
GATHERS(gather_secrets, push_zones(firing, BIT(ZONE_SECRETS)))
GATHERS(gather_equipped, push_zones(firing, BIT(ZONE_EQUIPPED)))
GATHERS(gather_market, push_zones(firing, BIT(ZONE_MARKET)))
GATHERS(gather_present, push_zones(firing, BIT(ZONE_BOARD) | BIT(ZONE_SEAT)))
GATHERS(gather_other, push_card_if_any(firing, firing->event ? firing->event->other : 0))
GATHERS(gather_last_played, push_card_if_any(firing, duel_of(firing->state)->last_played))
GATHERS(gather_last_targeted, push_card_if_any(firing, duel_of(firing->state)->last_targeted))
GATHERS(gather_last_destroyed, push_card_if_any(firing, duel_of(firing->state)->last_destroyed))
GATHERS(gather_last_summoned, push_card_if_any(firing, duel_of(firing->state)->last_summoned))

// A spell or a secret is in the discard pile while it resolves. If it sends cards from there, it is not one of them.
static void drop_resolving_spell(Firing *firing, uint32_t first) {
    Duel *duel = duel_of(firing->state);
    const Card *self = card_find(duel, firing->self);
    if (!self || self->zone != ZONE_DISCARD || !card_is_magic(self)) return;
    const CardAbility *ability = card_ability(firing->ability);
    if (firing->in_count || !ability || !ability->sends || ability->zones) return;
    if (game_keeps(firing->state->game, EARLIER_SPELL_DRAWS_ITSELF)) return;
    for (uint32_t i = first; i < duel->base.subjects.count; i++)
        if (duel->base.subjects.items[i] == self->id) array_remove(&duel->base.subjects.raw, sizeof(Subject), i);
}

static void gather_discard(Firing *firing, const void *argument) {
    (void)argument;
    const uint32_t first = ability_state(firing->state)->subjects.count;
    push_zones(firing, BIT(ZONE_DISCARD));
    drop_resolving_spell(firing, first);
}

static void gather_in_zones(Firing *firing, const void *argument) {
    const uint32_t first = ability_state(firing->state)->subjects.count;
    push_zones(firing, *(const uint32_t *)argument);
    drop_resolving_spell(firing, first);
}

static void gather_all_cards(Firing *firing, const void *argument) {
    (void)argument;
    Duel *duel = duel_of(firing->state);
    const uint32_t first = duel->base.subjects.count;
    EACH(const Card, card, duel->cards) {
        const bool is_in_game = zone_is_shared(duel, card->zone) || duel_seat_is_in_play(duel, card->seat);
        if (card->zone != ZONE_SEAT && is_in_game) subjects_push(firing->state, card->id);
    }
    drop_resolving_spell(firing, first);
}

// The zones whose cards are a target's candidates, or 0 for a target of another kind.
static uint32_t zones_of_target(const Duel *duel, const Phrase *target) {
    static const struct {
        void (*gather)(Firing *firing, const void *argument);
        CardZone zone;
    } named[] = {{gather_board, ZONE_BOARD},     {gather_market, ZONE_MARKET},    {gather_hand, ZONE_HAND},
                 {gather_deck, ZONE_DECK},       {gather_discard, ZONE_DISCARD},  {gather_seats, ZONE_SEAT},
                 {gather_secrets, ZONE_SECRETS}, {gather_equipped, ZONE_EQUIPPED}};
    const Term *term = target->term;
    if (!term || term->usage.is_single) return 0;
    if (term->gather == gather_in_zones) return *(const uint32_t *)target->argument;
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (term->gather == named[i].gather) return BIT(named[i].zone);
    if (term->gather == gather_all_cards)
        return (BIT(ZONE_FIRST_DECLARED + duel_game(duel)->zones.count) - 1) & ~BIT(ZONE_SEAT);
    if (term != &target_list_term) return 0;
    uint32_t zones = 0;
    EACH(const Phrase, part, *(const Phrases *)target->argument) {
        const uint32_t more = zones_of_target(duel, part);
        if (!more) return 0;
        zones |= more;
    }
    return zones & (zones - 1) ? zones : 0; // a list is in id order, even of one ordered zone
}

Phrases cards_gather_where(Firing *firing, const Phrase *target, const Phrases *where) {
    Duel *duel = duel_of(firing->state);
    const uint32_t zones = zones_of_target(duel, target), first = duel->base.subjects.count;
    if (!zones) {
        target->term->gather(firing, target->argument);
        return *where;
    }
    CardSelection selection;
    selection_make(&selection, firing, zones, where);
    selection_push(duel, &selection);
    if (zones & BIT(ZONE_DISCARD)) drop_resolving_spell(firing, first);
    return selection.rest;
}

bool cards_count(Firing *firing, const CountArgument *tally, Num *out) {
    Duel *duel = duel_of(firing->state);
    const uint32_t zones = zones_of_target(duel, &tally->target);
    CardSelection selection;
    selection_make(&selection, firing, zones, &tally->where);
    if (!zones || selection.rest.count) return false;
    *out = NUM(selection_count(duel, &selection));
    return true;
}

bool cards_sum(Firing *firing, const CountArgument *tally, Num *out) {
    const uint32_t zones = zones_of_target(duel_of(firing->state), &tally->target);
    CardSelection selection;
    selection_make(&selection, firing, zones, &tally->where);
    return zones && !selection.rest.count && selection_sum(firing, &selection, &tally->of, out);
}

static void gather_slots(Firing *firing, const void *argument) {
    (void)argument;
    const CardRules *rules = duel_rules(duel_of(firing->state));
    EACH_SEAT(seat, seats_in_play(&firing->state->seats))
        for (int32_t slot = 0; slot < rules->columns * rules->rows; slot++)
            subjects_push(firing->state, slot_subject(seat, slot));
}

static void gather_catalog(Firing *firing, const void *argument) {
    (void)argument;
    EACH(const CardTemplate *const, template, duel_game(duel_of(firing->state))->catalog)
        subjects_push(firing->state, SUBJECT_TEMPLATE | (*template)->definition.index);
}

static void gather_bearer(Firing *firing, const void *argument) {
    (void)argument;
    const Card *card = card_find(duel_of(firing->state), firing->self);
    if (card && card->zone == ZONE_EQUIPPED) push_card_if_any(firing, card->partner);
}

static void gather_chosen_card(Firing *firing, const void *argument) {
    if (card_is_present(card_find(duel_of(firing->state), firing->chosen)))
        subjects_push(firing->state, firing->chosen);
    else if (!firing->chosen && firing->ability && card_ability(firing->ability)->targeted)
        gather_present(firing, argument); // to be asked for
}

const Term card_targets[CARD_TARGET_COUNT] = {
    {"owner", "The ability's seat.", .gather = gather_owning_seat,
     .usage = {.kinds = CARD_SEATS, .sides = SIDE_SELF | SIDE_ALLY, .is_single = true}},
    {"opponent", "The enemy seat that is next in turn order; none if there is no enemy.", .gather = gather_opponent,
     .usage = {.kinds = CARD_SEATS, .sides = SIDE_ENEMY, .is_single = true}},
    {"seats", "Every seat that is in play.", .gather = gather_seats, .usage.kinds = CARD_SEATS},
    {"board", "The cards on all boards.", .gather = gather_board, .usage.kinds = CARD_ON_BOARD},
    {"hand", "The cards in all hands.", .gather = gather_hand, .usage.kinds = CARD_OFF_BOARD},
    {"deck", "The cards in all decks, each from the top.", .gather = gather_deck, .usage.kinds = CARD_OFF_BOARD},
    {"discard", "The cards in all discard piles.", .gather = gather_discard, .usage.kinds = CARD_OFF_BOARD},
    {"secrets", "The secrets of all seats.", .gather = gather_secrets, .usage.kinds = CARD_SECRETS},
    {"equipped", "The equipment that is worn on all boards.", .gather = gather_equipped, .usage.kinds = CARD_EQUIPMENT},
    {"market", "The cards in the market.", .gather = gather_market, .usage.kinds = CARD_OFF_BOARD},
    {"all", "Every card, wherever it is.", .gather = gather_all_cards, .usage.kinds = CARD_ANY_CARD},
    {"slots", "The slots of all boards.", .tag = CARD_TAG_POSITION, .gather = gather_slots, .usage.kinds = CARD_SLOTS},
    {"catalog", "Every template but heroes, for create, summon and transform.", .gather = gather_catalog,
     .usage.kinds = CARD_OFF_BOARD},
    {"bearer", "The character that wears it.", .gather = gather_bearer,
     .usage = {.needs = CARD_NEEDS_BEARER, .kinds = CARD_BOARD_CHARACTERS, .is_single = true}},
    {"other", "The event's second party: the defender, the target, the killer or what dealt the damage.",
     .tag = CARD_TAG_REMEMBERED, .gather = gather_other, .usage.is_single = true},
    {"last_played", "The card that was last played.", .tag = CARD_TAG_REMEMBERED, .gather = gather_last_played,
     .usage.is_single = true},
    {"last_targeted", "The last target of an ability.", .tag = CARD_TAG_REMEMBERED, .gather = gather_last_targeted,
     .usage.is_single = true},
    {"last_destroyed", "The card that last died.", .tag = CARD_TAG_REMEMBERED, .gather = gather_last_destroyed,
     .usage.is_single = true},
    {"last_summoned", "The card that was last summoned or created; none if that failed.", .tag = CARD_TAG_REMEMBERED,
     .gather = gather_last_summoned, .usage.is_single = true},
    {"chosen", "A board card or a seat, named in the command.", .tag = CARD_TAG_CHOSEN, .gather = gather_chosen_card,
     .usage = {.kinds = CARD_WITH_HEALTH, .is_single = true}},
    {"ask", "A board card or a seat, for which the game pauses.", .tag = CARD_TAG_ASK, .gather = gather_present,
     .usage = {.kinds = CARD_WITH_HEALTH, .asks = true}},
    {"zone", "The cards in these zones, of every seat; an ordered zone by itself, from the top.",
     TAKES(uint32_t, CARD_ZONES), .gather = gather_in_zones, .usage.refine = card_zone_usage},
};

// An ability that asks is run by choice_offer, and loading refuses this pick anywhere else.
static uint32_t pick_none(Firing *firing, const void *argument, Subjects candidates) {
    (void)firing, (void)argument, (void)candidates;
    return 0;
}

static const Field ask_fields[] = {
    {"count", EXPRESSION, AT(AskPick, count), "How many are chosen.", .initial = NUM_ONE, .flags = FIELD_WHOLE},
    {"among", EXPRESSION, AT(AskPick, among), "How many are offered, drawn at random; 0 offers all.",
     .flags = FIELD_WHOLE},
    {"min", EXPRESSION, AT(AskPick, min), "The seat may stop after this many; by default `count`.",
     .flags = FIELD_WHOLE, .initial = NUM_LIMIT},
};

static const Shape ask_shape = {"asking", "A choice of targets.", SHAPE_OF(AskPick, ask_fields), .shorthand = "count"};

const Term card_picks[CARD_PICK_COUNT] = {
    {"ask", "The ability's seat chooses this many, one by one.", TAKES(AskPick, FIELD_STRUCT, .shape = &ask_shape),
     .tag = CARD_TAG_ASK, .pick = pick_none, .usage.asks = true},
};

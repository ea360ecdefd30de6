// Walks the piles that a selection covers.
#include "rulesets/cards/rules/abilities/selection.h"

#include "ability/run/stats.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/visibility.h"

// False if the selection cannot stand for the condition.
static inline bool selection_add(CardSelection *selection, const Firing *firing, const Phrase *condition) {
    const Term *term = condition->term;
    const SeatMask allies = firing->seat < 0 ? 0 : firing->state->seats.teams[firing->seat];
    if (term->test == condition_own)
        selection->owners &= seat_bit(firing_card_seat(firing));
    else if (term->test == condition_template && !selection->name)
        selection->name = (*(const Definition *const *)condition->argument)->word;
    else if (term->test == condition_ally)
        selection->owners &= allies;
    else if (term->test == condition_enemy)
        selection->owners &= EVERY_SEAT & ~allies;
    else if (term->test == condition_trait && !selection->trait)
        selection->trait = *(const Word *)condition->argument;
    else if (term_tests_type(term))
        selection->types &= BIT(type_tested_by(term));
    else
        return false;
    return true;
}

// It stops at the first condition of another kind, as that may be a host's, which can tell what it is asked about.
void selection_make(CardSelection *selection, const Firing *firing, uint32_t zones, const Phrases *where) {
    *selection = (CardSelection){zones, ANY_OWNER, UINT32_MAX};
    uint32_t covered = 0;
    while (covered < where->count && selection_add(selection, firing, &where->items[covered])) covered++;
    if (covered < where->count) selection->rest = (Phrases){where->items + covered, where->count - covered};
}

static inline bool selection_takes(const Duel *duel, const CardSelection *selection, const Card *card) {
    if (selection->name && card->name != selection->name) return false;
    if (!(selection->types & BIT(card_type(card)))) return false;
    return !selection->trait || card_has_trait(duel, card->id, selection->trait);
}

static inline bool selection_takes_whole_piles(const CardSelection *selection) {
    return !(selection->name | selection->trait) && selection->types == UINT32_MAX;
}

// It is given `count` cards, from `first` on in its pile.
typedef void CardsVisitor(Duel *duel, const Card *first, uint32_t count, void *context);

static ALWAYS_INLINE void visit_pile(Duel *duel, const CardSelection *selection, int32_t seat, CardZone zone,
                                     CardsVisitor *visit, void *context) {
    const CardPile *pile = pile_of(duel, seat, zone);
    if (!pile->count) return;
    const Word name = selection->name;
    if (selection_takes_whole_piles(selection)) {
        visit(duel, card_at(duel, pile->first), pile->count, context);
    } else if (zone_is_supply(duel, zone)) {
        const SupplyIndex *supply = supply_index(duel);
        const CardRun *run = supply->runs.items;
        for (uint32_t left = supply->runs.count; left; left--, run++) {
            if (name && run->name != name) continue;
            const Card *card = card_at(duel, run->first);
            if (selection_takes(duel, selection, card) && card->zone == zone) visit(duel, card, run->count, context);
        }
    } else {
        EACH_CARD(card, duel, seat, zone)
            if (selection_takes(duel, selection, card)) visit(duel, card, 1, context);
    }
}

// Shared zones are kept with seat 0, even once that is out.
static ALWAYS_INLINE void visit_selection(Duel *duel, const CardSelection *selection, CardsVisitor *visit,
                                          void *context) {
    const SeatMask seats = selection->owners & seats_in_play(duel_seats(duel));
    const SeatMask of_shared = selection->owners & NO_OWNER ? seat_bit(0) : 0;
    for (uint32_t zones = selection->zones; zones; zones &= zones - 1) {
        const CardZone zone = (CardZone)int_lowest_bit(zones);
        for (SeatMask left = zone_is_shared(duel, zone) ? of_shared : seats; left; left &= left - 1)
            visit_pile(duel, selection, (int32_t)int_lowest_bit(left), zone, visit, context);
    }
}

static inline void push_cards(Duel *duel, const Card *first, uint32_t count, void *context) {
    (void)context;
    for (Id id = first->id; count; count--, id = card_at(duel, id)->next) subjects_push(duel_state(duel), id);
}

void selection_push(Duel *duel, const CardSelection *selection) {
    const uint32_t first = duel->base.subjects.count, zones = selection->zones;
    visit_selection(duel, selection, push_cards, NULL);
    const uint32_t count = duel->base.subjects.count - first;
    const bool is_ordered = !(zones & (zones - 1)) && (zones & duel_game(duel)->ordered_zones);
    if (count > 1 && !is_ordered) sort_numbers(&duel->base.subjects.items[first], count);
}

static inline void count_cards(Duel *duel, const Card *first, uint32_t count, void *total) {
    (void)duel, (void)first;
    *(uint32_t *)total += count;
}

uint32_t selection_count(Duel *duel, const CardSelection *selection) {
    uint32_t total = 0;
    visit_selection(duel, selection, count_cards, &total);
    return total;
}

enum { SUM_MEMO_SIZE = 32 };

// The copies of a template that are as printed have the same number, so it is read once.
typedef struct CardSum {
    Firing reading;
    const StatName *name;
    Num total, size; // `size` adds up the absolute values
    uint32_t known;  // a bit for each place of the memo that is filled
    const CardTemplate *templates[SUM_MEMO_SIZE];
    Num values[SUM_MEMO_SIZE];
} CardSum;

static inline Num summed_value(CardSum *sum, const Card *card) {
    const uint32_t place = card->name % SUM_MEMO_SIZE;
    const bool is_printed = card_is_as_printed(card);
    if (is_printed && (sum->known & BIT(place)) && sum->templates[place] == card->template) return sum->values[place];
    sum->reading.candidate = card->id;
    const Num value = stat_name_value(&sum->reading, sum->name);
    if (!is_printed) return value;
    sum->known |= BIT(place);
    sum->templates[place] = card->template;
    return sum->values[place] = value;
}

static inline void add_up_cards(Duel *duel, const Card *first, uint32_t count, void *context) {
    CardSum *sum = context;
    for (Id id = first->id; count && sum->size <= NUM_LIMIT; count--, id = card_at(duel, id)->next) {
        const Num value = summed_value(sum, card_at(duel, id));
        sum->total += value;
        sum->size += int_abs(value);
    }
}

// As opposed to a number of its seat or its slot.
static bool is_number_of_card(const StatName *name) {
    if (name->whose != WHOSE_BARE || !name->word || name->resource || name->is_score) return false;
    return !name->stat || name->stat <= &card_stats[CARD_STAT_COST] || name->stat == &card_stats[CARD_STAT_PRICE];
}

bool selection_sum(Firing *firing, const CardSelection *selection, const Expression *of, Num *out) {
    if (!of->phrase.term || !term_is_stat(of->phrase.term) || !is_number_of_card(of->phrase.argument)) return false;
    CardSum sum; // no initialiser, which would clear the memo
    sum.reading = *firing;
    sum.reading.in_where = true;
    sum.name = of->phrase.argument;
    sum.total = sum.size = 0;
    sum.known = 0;
    visit_selection(duel_of(firing->state), selection, add_up_cards, &sum);
    *out = sum.total;
    return sum.size <= NUM_LIMIT; // or else a partial sum may saturate, and the order counts
}

// Finding, counting and adding up the cards of some zones. The conditions that most `where` lists start with, such as
// `own` and `template`, choose the piles to walk and are tested in the walk, with no call to the interpreter.
#ifndef SAND_CARDS_RULES_ABILITIES_SELECTION_H
#define SAND_CARDS_RULES_ABILITIES_SELECTION_H
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/card.h"

enum { NO_OWNER = 1 << SEAT_LIMIT, ANY_OWNER = 2 * NO_OWNER - 1 };

typedef struct CardSelection {
    uint32_t zones;
    uint32_t owners;  // a SeatMask, with NO_OWNER for the cards of shared zones
    uint32_t types;   // a bit for each CardType
    Word name, trait; // 0 for any
    Phrases rest;     // the conditions that it does not cover
} CardSelection;

void selection_make(CardSelection *selection, const Firing *firing, uint32_t zones, const Phrases *where);

// None of these tests `rest`. Cards are pushed in id order, but those of a deck or an ordered zone alone from the top.
void selection_push(Duel *duel, const CardSelection *selection);
uint32_t selection_count(Duel *duel, const CardSelection *selection);
// False unless `of` is a plain stat or counter, and the sum is sure to be the same in any order.
bool selection_sum(Firing *firing, const CardSelection *selection, const Expression *of, Num *out);

// The shortcuts of Language.
Phrases cards_gather_where(Firing *firing, const Phrase *target, const Phrases *where);
bool cards_count(Firing *firing, const CountArgument *tally, Num *out);
bool cards_sum(Firing *firing, const CountArgument *tally, Num *out);

#endif

// Starting piles, buying, and restocking the market.
#ifndef SAND_CARDS_RULES_MARKET_H
#define SAND_CARDS_RULES_MARKET_H
#include "rulesets/cards/rules/card.h"

void piles_lay_out(Duel *duel);
int32_t piles_count_empty(const Duel *duel); // of the level's, in shared zones that all can see
void market_restock(Duel *duel);

Price market_price(const Duel *duel, const Card *card);                              // with the cost of a purchase
Word market_refusal(Duel *duel, int32_t seat, const Card *card, JsonWriter *detail); // of a card that is for sale

// Whether two cards in a shared zone are copies in one pile, so that either will do.
static inline bool cards_are_one_pile(const Card *first, const Card *second) {
    const bool is_changed =
        ((first->flags | second->flags) & IS_ALTERED) || first->bearer.first_counter || second->bearer.first_counter;
    return first->template == second->template && first->zone == second->zone && !is_changed &&
           first->attack == second->attack && first->max_health == second->max_health && first->cost == second->cost;
}

#endif

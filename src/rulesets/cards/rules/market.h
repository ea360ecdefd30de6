// Starting piles, buying, and restocking the market.
#ifndef SAND_CARDS_RULES_MARKET_H
#define SAND_CARDS_RULES_MARKET_H
#include "rulesets/cards/rules/commands.h"

void piles_lay_out(Duel *duel);
void market_restock(Duel *duel);

Price market_price(const Duel *duel, const Card *card);                              // with the cost of a purchase
Word market_refusal(Duel *duel, int32_t seat, const Card *card, JsonWriter *detail); // of a card that is for sale

// A walk over the first card of each run in the supply that a seat may buy now.
typedef struct OfferWalk {
    const CardRun *run, *end;
    Price funds; // what is left for a card's own price, after the cost of a purchase
} OfferWalk;

bool market_begin_offers(Duel *duel, int32_t seat, OfferWalk *walk); // false if it can buy nothing at all

// NULL after the last. It may skip the cards that are not wanted.
static ALWAYS_INLINE const Card *market_next_offer(Duel *duel, OfferWalk *walk, PieceFilter wanted) {
    for (const CardRun *run = walk->run; run != walk->end; run++) {
        if (!(wanted & piece_bit(run->name))) continue;
        const Card *card = card_at(duel, run->first);
        if (!fixed_price_is_within(&card->template->price, &walk->funds)) continue;
        if (!(duel_game(duel)->sale_zones & BIT(card->zone))) continue;
        if (phase_for_card(duel, PHASE_BUY, card) == NO_PHASE) continue;
        walk->run = run + 1;
        return card;
    }
    return NULL;
}

#endif

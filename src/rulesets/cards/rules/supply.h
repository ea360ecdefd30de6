// An index of the supply: the market, and the shared, face-up zones that are for sale or that a level puts piles in.
// They hold hundreds of cards in a few piles, so listing, counting and searching them goes by runs of copies. Taking
// the first card of a run keeps the index. Any other change there drops it, and it is made again when it is next read.
#ifndef SAND_CARDS_RULES_SUPPLY_H
#define SAND_CARDS_RULES_SUPPLY_H
#include "rulesets/cards/rules/card.h"

// Whether two cards in a shared zone are copies in one pile, so that either will do.
static inline bool cards_are_one_pile(const Card *first, const Card *second) {
    const bool is_changed =
        ((first->flags | second->flags) & IS_ALTERED) || first->bearer.first_counter || second->bearer.first_counter;
    return first->template == second->template && first->zone == second->zone && !is_changed &&
           first->attack == second->attack && first->max_health == second->max_health && first->cost == second->cost;
}

void supply_find_runs(Duel *duel);

// Its runs cover CardGame.supply_zones, zone by zone and each in its order. They hold until a card changes or moves.
static inline const SupplyIndex *supply_index(Duel *duel) {
    if (!duel->supply.has_runs || duel_state(duel)->plain) supply_find_runs(duel);
    return &duel->supply;
}

int32_t supply_empty_piles(Duel *duel); // how many of the level's piles in those zones have run out

static inline bool zone_is_supply(const Duel *duel, CardZone zone) {
    return zone == ZONE_MARKET || (zone >= ZONE_FIRST_DECLARED && (duel_game(duel)->supply_zones & BIT(zone)));
}

static inline void supply_forget(Duel *duel) {
    duel->supply.has_runs = duel->supply.has_empty_piles = false;
}

static inline void supply_note_change(Duel *duel, const Card *card) {
    if (zone_is_supply(duel, card->zone)) supply_forget(duel);
}

void supply_note_leaving(Duel *duel, const Card *card); // a card that is still linked into the supply
void supply_validate(const Duel *duel);                 // only without NDEBUG

#endif
